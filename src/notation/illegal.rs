//! Says why a well-formed move cannot be played, in words that teach the rule.

use shakmaty::{Bitboard, CastlingSide, Chess, Color, File, Position, Role, Square, attacks};

use super::pattern::{Facts, Pattern};
use super::words::{role_name, side_name};

pub fn reason(pattern: Pattern, position: &Chess) -> String {
    if position.is_checkmate() {
        return "the game has ended in checkmate".into();
    }
    if position.is_stalemate() {
        return "the game has ended in stalemate".into();
    }
    match pattern {
        Pattern::Null => "a player in check cannot pass".into(),
        Pattern::Castle(side) => castling_reason(side, position),
        Pattern::Step(facts) => step_reason(facts, position),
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

fn step_reason(facts: Facts, position: &Chess) -> String {
    let (us, board, to) = (position.turn(), position.board(), facts.to);
    let possible_without = |looser| !Pattern::Step(looser).matches(position).is_empty();
    if facts.capture && possible_without(Facts { capture: false, ..facts }) {
        return format!("there is nothing to take on {to}");
    }
    if facts.promotion.is_some() && possible_without(Facts { promotion: None, ..facts }) {
        return "only a pawn on the last rank promotes, to a queen, rook, bishop or knight".into();
    }
    let movers: Vec<(Square, Role)> = (position.us().into_iter())
        .filter_map(|from| Some((from, board.role_at(from)?)))
        .filter(|&(from, role)| facts.fit_mover(role, from))
        .collect();
    let kind = facts.role.map_or("piece", role_name);
    if movers.is_empty() {
        return format!("{} has no {kind}{}", side_name(us), stated_origin(facts));
    }
    if let Some(own) = board.piece_at(to).filter(|piece| piece.color == us) {
        return format!("{}’s own {} is on {to}", side_name(us), role_name(own.role));
    }
    let reaching = (movers.iter()).find(|&&(from, role)| reach(role, from, position).contains(to));
    match (reaching, movers.as_slice()) {
        (Some((_, Role::King)), _) => format!("the king would be in check on {to}"),
        (Some(_), _) if position.is_check() => "the king would still be in check".into(),
        (Some(_), _)
            if facts.capture && !board.occupied().contains(to) && !en_passant(facts, position) =>
        {
            format!("there is nothing to take on {to}")
        }
        (Some((from, role)), _) => format!("the {} on {from} is pinned", role_name(*role)),
        (None, [(_, Role::King)]) => format!("the king cannot reach {to}"),
        (None, [(from, role)]) if facts.from_file.is_some() => {
            format!("the {} on {from} cannot reach {to}", role_name(*role))
        }
        (None, _) => format!("no {kind} can reach {to}"),
    }
}

fn en_passant(facts: Facts, position: &Chess) -> bool {
    facts.role == Some(Role::Pawn) && position.maybe_ep_square() == Some(facts.to)
}

fn stated_origin(facts: Facts) -> String {
    match (facts.from_file, facts.from_rank) {
        (Some(file), Some(rank)) => format!(" on {file}{rank}"),
        (Some(file), None) => format!(" on the {file}-file"),
        (None, Some(rank)) => format!(" on rank {rank}"),
        (None, None) => String::new(),
    }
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
