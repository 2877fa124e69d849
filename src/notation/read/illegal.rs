//! Says why a well-formed move cannot be played, in words that teach the rule.

use shakmaty::{Bitboard, CastlingSide, Chess, Color, File, Position, Role, Square, attacks};

use super::pattern::{Facts, Pattern};
use crate::notation::Situation;
use crate::notation::words::{listed, role_name, side_name};

pub fn reason(pattern: Pattern, at: Situation<'_>) -> String {
    let position = at.position;
    if position.is_checkmate() {
        return "the game has ended in checkmate".into();
    }
    if position.is_stalemate() {
        return "the game has ended in stalemate".into();
    }
    match pattern {
        Pattern::Null => "a player in check cannot pass".into(),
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
            (true, _) => "that rook has moved or been taken",
            (false, true) => "the king has already moved",
            (false, false) => "the king or that rook has already moved",
        }
        .into();
    }
    let blocker = (castles.path(us, side) & board.occupied()).first();
    if let Some((square, role)) = blocker.and_then(|at| Some((at, board.role_at(at)?))) {
        format!("the {} on {square} is in the way", role_name(role))
    } else if position.is_check() {
        "the king cannot castle out of check".into()
    } else {
        "the king would cross or land on an attacked square".into()
    }
}

fn step_reason(facts: Facts, at: Situation<'_>) -> String {
    let (position, us, board) = (at.position, at.position.turn(), at.position.board());
    let possible_without = |looser| !Pattern::Step(looser).matches(at).is_empty();
    if facts.promotion.is_some() && possible_without(Facts { promotion: None, ..facts }) {
        return "only a pawn on the last rank promotes, to a queen, rook, bishop or knight".into();
    }
    let movers: Vec<(Square, Role)> = (position.us().into_iter())
        .filter_map(|from| Some((from, board.role_at(from)?)))
        .filter(|&(from, role)| facts.fit_mover(role, from, at))
        .collect();
    let kind = facts.role.map_or("piece", role_name);
    if movers.is_empty() {
        return format!(
            "{} has no {}{kind}{}",
            side_name(us),
            owner(facts.wing),
            place(facts.from)
        );
    }
    let target = facts.to.single_square();
    if let Some((to, own)) = target
        .and_then(|to| Some((to, board.role_at(to)?)))
        .filter(|&(to, _)| position.us().contains(to))
    {
        return format!("{}’s own {} is on {to}", side_name(us), role_name(own));
    }
    let reaching = |&(from, role): &(Square, Role)| {
        Some((
            from,
            role,
            (reach(role, from, position) & fitting_targets(facts, role, at)).first()?,
        ))
    };
    match movers.iter().find_map(reaching).filter(|_| !facts.must_check) {
        Some((_, Role::King, to)) => return format!("the king would be in check on {to}"),
        Some(_) if position.is_check() => return "the king would still be in check".into(),
        Some((from, role, _)) => return format!("the {} on {from} is pinned", role_name(role)),
        None => {}
    }
    let goal = match (facts.victim, target) {
        _ if facts.must_check => "give check".into(),
        (Some(victim), _) => {
            format!("take a {}{}{}", owner(facts.victim_wing), role_name(victim), place(facts.to))
        }
        (None, Some(to)) if facts.capture && !position.them().contains(to) => {
            return format!("there is nothing to take on {to}");
        }
        (None, _) if facts.capture => format!("take{}", place(facts.to)),
        (None, _) if facts.to == Bitboard::FULL => "promote".into(),
        (None, _) => format!("reach {}", square_list(facts.to)),
    };
    match movers.as_slice() {
        [(_, Role::King)] => format!("the king cannot {goal}"),
        [(from, role)] if facts.from != Bitboard::FULL || facts.wing.is_some() => {
            format!("the {} on {from} cannot {goal}", role_name(*role))
        }
        _ => format!("no {kind} can {goal}"),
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

fn owner(wing: Option<CastlingSide>) -> &'static str {
    wing.map_or("", |wing| if wing.is_king_side() { "king’s " } else { "queen’s " })
}

/// " on e4", " on the c-file", " on rank 6", or nothing for the whole board.
fn place(squares: Bitboard) -> String {
    let files = File::ALL.into_iter().filter(|&file| squares.is_superset(file));
    let files: Vec<String> = files.map(|file| format!("{file}-file")).collect();
    match squares.first().map(Square::rank) {
        _ if squares == Bitboard::FULL => String::new(),
        _ if !files.is_empty() => format!(" on the {}", listed(&files)),
        Some(rank) if squares.is_superset(rank) => format!(" on rank {rank}"),
        Some(_) => format!(" on {}", square_list(squares)),
        None => " there".into(),
    }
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
