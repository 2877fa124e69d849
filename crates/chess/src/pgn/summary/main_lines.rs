//! The main lines of very many games, searched for a position in a few milliseconds.
//!
//! A pawn never returns to its home square. So the order in which a game's pawns leave home rules
//! most games out, and only the rest are played through. Late in a game, when nearly all have left,
//! a filter of its pawn structures does that instead.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use shakmaty::{Chess, Square};

use super::lines::{MoveCode, code_of};
use super::placement::Placement;
use crate::game::{Game, GameResult, NodeId};
use crate::pgn::RawGame;
use crate::pgn::read::fast_check::Passed;

/// Each variation of a repertoire is kept from the start, so long ones would fill the memory.
const LONGEST_VARIATION: usize = 120;
/// From so many pawns that have left home, the pawn structures are kept.
const LATE_STAGE: u32 = 14;

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct MainLines {
    codes: Vec<u16>,
    lines: Vec<Line>,
    /// The positions that lines have of their own, by their index.
    starts: HashMap<u32, Placement>,
}

#[derive(Debug, Serialize, Deserialize)]
struct Line {
    /// Four bits for each pawn that leaves home, the first lowest. The last fills the rest.
    departures: u64,
    /// The union of [`Placement::pawn_signature`] from the [`LATE_STAGE`] on.
    late_pawns: u64,
    /// Where its codes end.
    end: u32,
    /// Of its game.
    row: u32,
    fewest_pieces: u8,
    is_set_up: bool,
}

/// The positions of one game, made ready for [`MainLines::last_shared`].
pub struct Trail {
    /// Each with its half-move, in the order of their occupied squares.
    positions: Vec<(Placement, usize)>,
    /// For each number of pawns that have left home: those pawns, and the last half-move with them.
    stages: [Option<(u16, usize)>; 17],
}

impl Trail {
    pub fn of<'a>(positions: impl IntoIterator<Item = &'a Chess>) -> Self {
        let mut positions = Vec::from_iter(positions.into_iter().map(Placement::of).zip(0..));
        let mut stages = [None; 17];
        for (placement, half_move) in &positions {
            let gone = placement.pawns_gone();
            stages[gone.count_ones() as usize] = Some((gone, *half_move));
        }
        positions
            .sort_by_key(|(placement, half_move)| (placement.occupied, usize::MAX - half_move));
        Self { positions, stages }
    }

    fn last_visit_to(&self, now: &Placement) -> Option<usize> {
        let first = self.positions.partition_point(|(it, _)| it.occupied < now.occupied);
        let mut alike =
            self.positions[first..].iter().take_while(|(it, _)| it.occupied == now.occupied);
        alike.find(|(it, _)| it == now).map(|&(_, half_move)| half_move)
    }
}

impl MainLines {
    /// A game without a result may be a repertoire, so its variations count as well.
    pub fn push(&mut self, row: usize, raw: RawGame<'_>, result: Option<GameResult>) {
        let (first, mut depth, mut branches) = (self.codes.len(), 0, false);
        let is_plain = raw.play_through(|passed, _| match passed {
            Passed::Ply(_) if depth == 0 => self.codes.push(code_of(passed)),
            Passed::Ply(_) => branches = true,
            Passed::OpenVariation => depth += 1,
            Passed::CloseVariation => depth -= 1,
        });
        let is_a_repertoire = result.is_none_or(|result| result == GameResult::Open);
        if is_plain.is_some() && !(branches && is_a_repertoire) {
            return self.end_line(row, None);
        }
        self.codes.truncate(first);
        let Ok(reading) = raw.read(None) else { return };
        let (game, end) = (&reading.game, reading.game.line_end(NodeId::ROOT));
        self.push_line_to(end, game, row);
        let depth = |id| game.ancestry(id).take(LONGEST_VARIATION + 2).count() - 1;
        let is_last = |&id: &NodeId| match depth(id) {
            LONGEST_VARIATION => true,
            depth => depth < LONGEST_VARIATION && game.continuations(id).next().is_none(),
        };
        let moves =
            game.node_ids().filter(|&id| is_a_repertoire && id != end && game[id].ply().is_some());
        for id in moves.filter(is_last) {
            self.push_line_to(id, game, row);
        }
    }

    fn push_line_to(&mut self, end: NodeId, game: &Game, row: usize) {
        let first = self.codes.len();
        self.codes.extend(
            game.ancestry(end).filter_map(|id| Some(code_of(Passed::Ply(game[id].ply()?)))),
        );
        self.codes[first..].reverse();
        self.end_line(row, game.is_set_up().then(|| Placement::of(game.start())));
    }

    fn end_line(&mut self, row: usize, start: Option<Placement>) {
        let first = self.lines.last().map_or(0, |last| last.end as usize);
        let mut now = start.unwrap_or(Placement::USUAL);
        let (mut gone, mut departures, mut late_pawns) = (now.pawns_gone(), 0, 0);
        for &code in &self.codes[first..] {
            now.play(code);
            let leaving = home_pawns_on(code) & !gone;
            if leaving != 0 {
                let shift = 4 * gone.count_ones();
                let rest = (u64::from(leaving.trailing_zeros()) * 0x1111_1111_1111_1111) << shift;
                departures = departures & !(u64::MAX << shift) | rest;
                gone |= leaving;
            }
            if gone.count_ones() >= LATE_STAGE {
                late_pawns |= now.pawn_signature();
            }
        }
        self.starts.extend(start.map(|start| (self.lines.len() as u32, start)));
        self.lines.push(Line {
            departures,
            late_pawns,
            end: self.codes.len() as u32,
            row: row as u32,
            fewest_pieces: now.occupied.count_ones() as u8,
            is_set_up: start.is_some(),
        });
    }

    pub fn shrink_to_fit(&mut self) {
        self.codes.shrink_to_fit();
        self.lines.shrink_to_fit();
    }

    /// Shows `visit` the row of each line that has these pieces with this side to move, and its next move.
    pub fn reaching(&self, position: &Chess, mut visit: impl FnMut(usize, Option<MoveCode>)) {
        let wanted = Placement::of(position);
        let (gone, pieces) = (wanted.pawns_gone(), wanted.occupied.count_ones() as u8);
        let stage = gone.count_ones();
        let pawns = if stage >= LATE_STAGE { wanted.pawn_signature() } else { 0 };
        let has_the_pawns = |line: &Line| {
            let mut stages = line.stages().take(stage as usize + 1);
            line.late_pawns & pawns == pawns
                && stages.try_fold(0, |_, own| (own & !gone == 0).then_some(own)) == Some(gone)
        };
        for (index, line) in self.lines.iter().enumerate() {
            if line.fewest_pieces <= pieces && (line.is_set_up || has_the_pawns(line)) {
                self.play_through(index, gone, |now, next| {
                    let is_it = *now == wanted;
                    if is_it {
                        visit(line.row as usize, next);
                    }
                    is_it
                });
            }
        }
    }

    /// The last half-move of a trail after which any line has its position, if that is later than the one known.
    pub fn last_shared(&self, trail: &Trail, mut known: Option<usize>) -> Option<usize> {
        for (index, line) in self.lines.iter().enumerate() {
            let shared = line
                .stages()
                .zip(trail.stages)
                .filter_map(|(own, stage)| stage.filter(|it| it.0 == own));
            let last = if line.is_set_up { Some((u16::MAX, usize::MAX)) } else { shared.last() };
            if let Some((gone, _)) = last.filter(|&(_, half_move)| Some(half_move) > known) {
                self.play_through(index, gone, |now, _| {
                    known = known.max(trail.last_visit_to(now));
                    false
                });
            }
        }
        known
    }

    /// Until `is_found` says so, or a pawn leaves home that is not among those that may.
    fn play_through(
        &self,
        index: usize,
        may_go: u16,
        mut is_found: impl FnMut(&Placement, Option<MoveCode>) -> bool,
    ) {
        let line = &self.lines[index];
        let first = index.checked_sub(1).map_or(0, |before| self.lines[before].end);
        let own_start = line.is_set_up.then(|| self.starts.get(&(index as u32))).flatten();
        let mut now = *own_start.unwrap_or(&Placement::USUAL);
        for &code in &self.codes[first as usize..line.end as usize] {
            if is_found(&now, Some(MoveCode(code)))
                || (!line.is_set_up && home_pawns_on(code) & !may_go != 0)
            {
                return;
            }
            now.play(code);
        }
        is_found(&now, None);
    }
}

impl Line {
    /// The pawns that have left home: none, then the first, then the first two, and so on.
    fn stages(&self) -> impl Iterator<Item = u16> {
        let (departures, mut gone) = (self.departures, 0);
        (0..=16).map(move |count| {
            if count > 0 {
                gone |= 1 << (departures >> (4 * (count - 1)) & 15);
            }
            gone
        })
    }
}

/// The pawns whose home squares a move leaves or reaches. See [`Placement::pawns_gone`].
fn home_pawns_on(code: u16) -> u16 {
    let squares: u64 = 1 << (code & 63) | 1 << (code >> 6 & 63);
    u16::from((squares >> Square::A2 as u8) as u8)
        | u16::from((squares >> Square::A7 as u8) as u8) << 8
}
