//! Says why a well-formed move cannot be played, in words that teach the rule.

use shakmaty::{Bitboard, CastlingSide, Chess, Color, File, Position, Role, Square, attacks};

use super::pattern::{Facts, Pattern};
use crate::notation::Situation;
use crate::notation::words::{listed, role_name, side_name};

pub fn reason(pattern: Pattern, at: Situation<'_>) -> String {
    let position = at.position;
    if position.is_checkmate() {
        return tr!("the game has ended in checkmate").into();
    }
    if position.is_stalemate() {
        return tr!("the game has ended in stalemate").into();
    }
    match pattern {
        Pattern::Null => tr!("a player in check cannot pass").into(),
        Pattern::Castle(side) => {
            let still_allowed = CastlingSide::ALL
                .into_iter()
                .find(|&side| position.castles().has(position.turn(), side));
            castling_reason(side.or(still_allowed).unwrap_or(CastlingSide::KingSide), position)
        }
        Pattern::Step(facts) => step_reason(facts, at),
    }
}

fn castling_reason(side: CastlingSide, position: &Chess) -> String {
    let (us, board, castles) = (position.turn(), position.board(), position.castles());
    if !castles.has(us, side) {
        let home = Square::from_coords(File::E, us.backrank());
        let away = castles.mode().is_standard() && board.king_of(us) != Some(home);
        return match (castles.has_color(us), away) {
            (true, _) => tr!("that rook has moved or been taken"),
            (false, true) => tr!("the king has already moved"),
            (false, false) => tr!("the king or that rook has already moved"),
        }
        .into();
    }
    let blocker = (castles.path(us, side) & board.occupied()).first();
    if let Some((square, role)) = blocker.and_then(|at| Some((at, board.role_at(at)?))) {
        tr!("the {piece} on {square} is in the way", piece = role_name(role), square)
    } else if position.is_check() {
        tr!("the king cannot castle out of check").into()
    } else {
        tr!("the king would cross or land on an attacked square").into()
    }
}

fn step_reason(facts: Facts, at: Situation<'_>) -> String {
    let (position, us, board) = (at.position, at.position.turn(), at.position.board());
    let possible_without = |looser| !Pattern::Step(looser).matches(at).is_empty();
    if facts.promotion.is_some() && possible_without(Facts { promotion: None, ..facts }) {
        return tr!("only a pawn on the last rank promotes, to a queen, rook, bishop or knight")
            .into();
    }
    let movers: Vec<(Square, Role)> = (position.us().into_iter())
        .filter_map(|from| Some((from, board.role_at(from)?)))
        .filter(|&(from, role)| facts.fit_mover(role, from, at))
        .collect();
    let (side, kind) = (side_name(us), facts.role.map_or("piece", role_name));
    if movers.is_empty() {
        let (paired, place) = (kind, place(facts.from));
        let lack = match facts.wing {
            Some(CastlingSide::KingSide) => {
                tr!("{side} has no king’s {paired} {place}", side, paired, place)
            }
            Some(CastlingSide::QueenSide) => {
                tr!("{side} has no queen’s {paired} {place}", side, paired, place)
            }
            None => tr!("{side} has no {kind} {place}", side, kind, place),
        };
        return without_gaps(&lack);
    }
    let target = facts.to.single_square();
    if let Some((to, own)) = target
        .and_then(|to| Some((to, board.role_at(to)?)))
        .filter(|&(to, _)| position.us().contains(to))
    {
        return tr!("{side}’s own {piece} is on {to}", side, piece = role_name(own), to);
    }
    let reaching = |&(from, role): &(Square, Role)| {
        Some((
            from,
            role,
            (reach(role, from, position) & fitting_targets(facts, role, at)).first()?,
        ))
    };
    match movers.iter().find_map(reaching).filter(|_| !facts.must_check) {
        Some((_, Role::King, to)) => return tr!("the king would be in check on {to}", to),
        Some(_) if position.is_check() => return tr!("the king would still be in check").into(),
        Some((from, role, _)) => {
            return tr!("the {piece} on {from} is pinned", piece = role_name(role), from);
        }
        None => {}
    }
    let goal = match (facts.victim, target) {
        _ if facts.must_check => Goal::Check,
        (Some(victim), _) => Goal::Take(victim_in_words(victim, facts)),
        (None, Some(to)) if facts.capture && !position.them().contains(to) => {
            return tr!("there is nothing to take on {to}", to);
        }
        (None, _) if facts.capture => Goal::Take(place(facts.to)),
        (None, _) if facts.to == Bitboard::FULL => Goal::Promote,
        (None, _) => Goal::Reach(square_list(facts.to)),
    };
    without_gaps(&match *movers.as_slice() {
        [(_, Role::King)] => goal.beyond_the_king(),
        [(from, role)] if facts.from != Bitboard::FULL || facts.wing.is_some() => {
            goal.beyond_one(role_name(role), from)
        }
        _ => goal.beyond_all(kind),
    })
}

/// What the text asks of a piece.
enum Goal {
    Check,
    /// What or where, as far as the text says.
    Take(String),
    Promote,
    Reach(String),
}

impl Goal {
    fn beyond_the_king(self) -> String {
        match self {
            Self::Check => tr!("the king cannot give check").into(),
            Self::Take(target) => tr!("the king cannot take {target}", target),
            Self::Promote => tr!("the king cannot promote").into(),
            Self::Reach(squares) => tr!("the king cannot reach {squares}", squares),
        }
    }

    fn beyond_one(self, piece: &str, from: Square) -> String {
        match self {
            Self::Check => tr!("the {piece} on {from} cannot give check", piece, from),
            Self::Take(target) => {
                tr!("the {piece} on {from} cannot take {target}", piece, from, target)
            }
            Self::Promote => tr!("the {piece} on {from} cannot promote", piece, from),
            Self::Reach(squares) => {
                tr!("the {piece} on {from} cannot reach {squares}", piece, from, squares)
            }
        }
    }

    fn beyond_all(self, kind: &str) -> String {
        match self {
            Self::Check => tr!("no {kind} can give check", kind),
            Self::Take(target) => tr!("no {kind} can take {target}", kind, target),
            Self::Promote => tr!("no {kind} can promote", kind),
            Self::Reach(squares) => tr!("no {kind} can reach {squares}", kind, squares),
        }
    }
}

/// The squares that fit what the text says about the target.
fn fitting_targets(facts: Facts, mover: Role, at: Situation<'_>) -> Bitboard {
    let position = at.position;
    let mut targets = facts.to & !position.us();
    if facts.capture {
        let victims = facts.victim.map_or(position.them(), |role| position.their(role));
        let takes_a_pawn =
            mover == Role::Pawn && facts.victim.is_none_or(|role| role == Role::Pawn);
        targets &=
            victims | Bitboard::from_iter(position.maybe_ep_square().filter(|_| takes_a_pawn));
    }
    if facts.promotion.is_some() {
        targets &= Bitboard::BACKRANKS;
    }
    targets & facts.victim_wing.map_or(Bitboard::FULL, |wing| at.wings.squares_of(wing))
}

fn victim_in_words(victim: Role, facts: Facts) -> String {
    let (piece, place) = (role_name(victim), place(facts.to));
    // Translators: This is the target of “cannot take {target}”. The place may be empty.
    match facts.victim_wing {
        Some(CastlingSide::KingSide) => tr!("a king’s {paired} {place}", paired = piece, place),
        Some(CastlingSide::QueenSide) => tr!("a queen’s {paired} {place}", paired = piece, place),
        None => tr!("a {piece} {place}", piece, place),
    }
}

/// "on e4", "on the c-file", "on rank 6", or nothing for the whole board.
fn place(squares: Bitboard) -> String {
    let files = File::ALL.into_iter().filter(|&file| squares.is_superset(file));
    let files: Vec<String> = files.map(|file| tr!("{letter}-file", letter = file)).collect();
    match squares.first().map(Square::rank) {
        _ if squares == Bitboard::FULL => String::new(),
        _ if !files.is_empty() => tr!("on the {files}", files = listed(&files)),
        Some(rank) if squares.is_superset(rank) => tr!("on rank {rank}", rank),
        Some(_) => tr!("on {squares}", squares = square_list(squares)),
        None => tr!("there").into(),
    }
}

/// An empty place leaves a space too many.
fn without_gaps(text: &str) -> String {
    Vec::from_iter(text.split(' ').filter(|word| !word.is_empty())).join(" ")
}

fn square_list(squares: Bitboard) -> String {
    listed(&Vec::from_iter(squares.into_iter().map(|square| square.to_string())))
}

/// The squares that a piece could go to if its king's safety did not matter.
fn reach(role: Role, from: Square, position: &Chess) -> Bitboard {
    let (us, occupied) = (position.turn(), position.board().occupied());
    let attacked = attacks::attacks(from, role.of(us), occupied);
    if role != Role::Pawn {
        return attacked;
    }
    let ahead = |square: Square| {
        let next = square.offset(if us == Color::White { 8 } else { -8 });
        next.filter(|&next| !occupied.contains(next))
    };
    let at_home = from.rank().distance(us.backrank()) == 1;
    let pushes = [ahead(from), ahead(from).filter(|_| at_home).and_then(ahead)];
    let targets = position.them() | Bitboard::from_iter(position.maybe_ep_square());
    (attacked & targets) | Bitboard::from_iter(pushes.into_iter().flatten())
}
