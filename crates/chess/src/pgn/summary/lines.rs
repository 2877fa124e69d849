//! The moves of many games at two bytes each, to find a position among them without reading PGN.

use shakmaty::{Chess, Move, Position, Square};

use super::placement::Placement;
use crate::game::{Game, Visit};
use crate::notation::Ply;
use crate::pgn::RawGame;
use crate::pgn::read::fast_check::Passed;

// A code has six bits for each square and four for its kind. Kinds up to 6 are the role promoted to.
pub(super) const EN_PASSANT: u16 = 7;
pub(super) const CASTLING: u16 = 8;
pub(super) const NULL: u16 = 9;
const OPEN: u16 = 10;
const CLOSE: u16 = 11;

#[derive(Debug, Default)]
pub struct Lines {
    codes: Vec<u16>,
    /// Where the codes of each game end.
    ends: Vec<u32>,
    /// The games that start from a position of their own, by their row.
    starts: Vec<(usize, Placement)>,
}

/// How a game reaches a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reached {
    /// With the move that was played next, the first time.
    InTheMainLine(Option<MoveCode>),
    InAVariation,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct MoveCode(pub(super) u16);

impl MoveCode {
    pub fn ply_in(self, position: &Chess) -> Option<Ply> {
        let legal = position.legal_moves().into_iter().map(Ply::Move);
        legal.chain([Ply::Null]).find(|&ply| code_of(Passed::Ply(ply)) == self.0)
    }
}

pub(super) fn code_of(passed: Passed) -> u16 {
    let code = |from: Square, to: Square, kind: u16| from as u16 | (to as u16) << 6 | kind << 12;
    match passed {
        Passed::Ply(Ply::Move(Move::Normal { from, to, promotion, .. })) => {
            code(from, to, promotion.map_or(0, |role| role as u16))
        }
        Passed::Ply(Ply::Move(Move::EnPassant { from, to })) => code(from, to, EN_PASSANT),
        Passed::Ply(Ply::Move(Move::Castle { king, rook })) => code(king, rook, CASTLING),
        Passed::Ply(Ply::Null | Ply::Move(Move::Put { .. })) => NULL << 12,
        Passed::OpenVariation => OPEN << 12,
        Passed::CloseVariation => CLOSE << 12,
    }
}

impl Lines {
    pub fn push_raw(&mut self, raw: RawGame<'_>) {
        let start = self.codes.len();
        if raw.play_through(|passed, _| self.codes.push(code_of(passed))).is_none() {
            self.codes.truncate(start);
            if let Ok(reading) = raw.read(None) {
                return self.push(&reading.game);
            }
        }
        self.ends.push(self.codes.len() as u32);
    }

    pub fn push(&mut self, game: &Game) {
        if game.is_set_up() {
            self.starts.push((self.ends.len(), Placement::of(game.start())));
        }
        let passed = game.walk().filter_map(|visit| match visit {
            Visit::Node(id) => game[id].ply().map(Passed::Ply),
            Visit::OpenVariation => Some(Passed::OpenVariation),
            Visit::CloseVariation => Some(Passed::CloseVariation),
        });
        self.codes.extend(passed.map(code_of));
        self.ends.push(self.codes.len() as u32);
    }

    pub fn shrink_to_fit(&mut self) {
        self.codes.shrink_to_fit();
    }

    /// For each game, how it reaches these pieces with this side to move.
    pub fn reaching(&self, position: &Chess) -> Vec<Option<Reached>> {
        let (wanted, usual) = (Placement::of(position), Placement::USUAL);
        let (mut starts, mut from) = (self.starts.iter().peekable(), 0);
        let search = |(row, &end): (usize, &u32)| {
            let start = starts.next_if(|(own, _)| *own == row).map_or(usual, |&(_, start)| start);
            let codes = &self.codes[from..end as usize];
            from = end as usize;
            search(start, codes, &wanted)
        };
        self.ends.iter().enumerate().map(search).collect()
    }
}

fn search(mut now: Placement, codes: &[u16], wanted: &Placement) -> Option<Reached> {
    let (mut before, mut outer_lines) = (now, Vec::new());
    let (mut is_in_a_variation, pieces) = (false, wanted.occupied.count_ones());
    let branches = codes.contains(&(OPEN << 12));
    for &code in codes {
        match code >> 12 {
            OPEN => outer_lines.push((std::mem::replace(&mut now, before), before)),
            CLOSE => (now, before) = outer_lines.pop()?,
            _ => {
                if outer_lines.is_empty() && now == *wanted {
                    return Some(Reached::InTheMainLine(Some(MoveCode(code))));
                }
                if outer_lines.is_empty() && now.occupied.count_ones() < pieces {
                    break;
                }
                if branches {
                    before = now;
                }
                now.play(code);
                is_in_a_variation |= !outer_lines.is_empty() && now == *wanted;
            }
        }
    }
    if now == *wanted {
        Some(Reached::InTheMainLine(None))
    } else {
        is_in_a_variation.then_some(Reached::InAVariation)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{NodeId, Tags, looks_the_same};

    #[test]
    fn it_agrees_with_the_tree_on_random_games_with_variations() {
        let (mut dice, mut lines) = (fastrand::Rng::with_seed(7), Lines::default());
        let games = [(); 12].map(|()| {
            let (mut game, mut nodes) =
                (Game::from_the_usual_start(Tags::default()), vec![NodeId::ROOT]);
            for _ in 0..260 {
                let at =
                    nodes[nodes.len() - 1 - usize::from(nodes.len() > 1 && dice.u8(..12) == 0)];
                let ply = dice.choice(game[at].position.legal_moves()).map(Ply::Move);
                nodes.extend(ply.and_then(|ply| game.play(at, ply)));
            }
            lines.push(&game);
            game
        });
        for (row, game) in games.iter().enumerate() {
            for id in game.node_ids().step_by(3) {
                let wanted = &game[id].position;
                let mut main_line = [NodeId::ROOT].into_iter().chain(game.line_after(NodeId::ROOT));
                let first = main_line.find(|&id| looks_the_same(&game[id].position, wanted));
                let next = first.map(|_| main_line.next().and_then(|id| game[id].ply()));
                let found = lines.reaching(wanted);
                match found[row].unwrap() {
                    Reached::InTheMainLine(code) => {
                        assert_eq!(
                            Some(code.and_then(|code| code.ply_in(&game[first.unwrap()].position))),
                            next
                        )
                    }
                    Reached::InAVariation => assert_eq!(first, None),
                }
                for (other, found) in games.iter().zip(found) {
                    assert_eq!(found.is_some(), other.find_position(wanted).is_some());
                }
            }
        }
    }
}
