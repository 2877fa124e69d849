//! The game that handwritten cells most likely are, with the moves that the user should check.

use scorebook_chess::game::{Game, GameResult, Limit, Note, UNKNOWN_MOVE};
use scorebook_chess::notation::{Ply, Situation, Wings};
use shakmaty::{Chess, Move};

use super::entry::{Entry, entries};
use super::lattice::{Path, Step};
use super::move_prior::rated_moves;
use super::search::{search, writings};
use super::slip::{Cost, Slip};
use super::suggestion::{Pick, Suggestion};
use crate::{Cell, Sheet, forget_spelling};

/// A move is asked about if a game without it costs no more than this above the best. The second figure is for a
/// move that is not what its cell looks like most.
const DOUBT: [Cost; 2] = [55, 80];
/// Such a move is also asked about if the strain within so many half-moves of it reaches this sum. There the search
/// may have lost the true game, and then no rival shows that.
const STRAINED: (usize, usize) = (6, 9);
const MOST_PICKS: usize = 4;
const MOST_RIVALS: usize = 400;
/// Moves for more unreadable cells in a row would be an invention.
const MOST_GUESSED: usize = 3;

#[derive(Clone, Debug)]
pub struct Transcript {
    pub moves: Vec<ReadMove>,
    /// How many cells of each sheet it accounts for. The rest could not be read.
    pub read: [usize; 2],
    /// Whether the cells fit a game so badly that none is given. Most often the grid is wrong.
    pub is_no_game: bool,
    /// Before the first move, and after each.
    positions: Vec<(Chess, Wings)>,
}

#[derive(Clone, Debug)]
pub struct ReadMove {
    /// The move that was read, and then the next likeliest ones.
    pub picks: Vec<Pick>,
    /// Its cell on each sheet.
    pub cells: [Option<usize>; 2],
    pub is_in_doubt: bool,
    /// 0 if it is what a cell looks like most, 1 if a cell looks like it too, and else 2.
    strain: usize,
    /// Whether a cell looks like it.
    pub fits: bool,
    /// Whether writing on the first sheet was passed over just before it.
    pub follows_a_stray: bool,
}

impl ReadMove {
    pub fn played(&self) -> Move {
        self.picks[0].played
    }
}

impl Transcript {
    pub fn of(
        start: Situation<'_>,
        sheet: &Sheet,
        is_cancelled: &(dyn Fn() -> bool + Sync),
    ) -> Self {
        let [first, second] = sheet.cells.each_ref().map(|cells| writings(cells));
        let paths = search(start, [&first, &second], sheet.dialects(), MOST_RIVALS, is_cancelled);
        let mut best = paths.first().cloned().unwrap_or(Path { cost: 0, steps: Vec::new() });
        best.steps
            .truncate(supported_length(&best.steps, sheet).min(legible_length(&best.steps, sheet)));
        let found = Suggestion::along(start, best.clone(), sheet);
        let positions = (0..=found.moves.len())
            .map(|ply| found.situation(ply))
            .map(|at| (at.position.clone(), at.wings));
        let mut transcript = Self {
            moves: Vec::new(),
            read: found.read,
            is_no_game: false,
            positions: positions.collect(),
        };
        // What the search passed over at the very end is no move, and so has been read.
        if best.moves().count() == found.moves.len() {
            transcript.read = [0, 1].map(|side| {
                best.steps.iter().filter(|step| step.uses[side].cell.is_some()).count()
            });
        }
        transcript.moves =
            read_moves(&best.steps, sheet).into_iter().take(found.moves.len()).collect();
        if is_an_invention(&transcript.moves, sheet) {
            transcript.positions.truncate(1);
            return Self { moves: Vec::new(), read: [0; 2], is_no_game: true, ..transcript };
        }
        for rival in paths.iter().skip(1) {
            transcript.weigh(&read_moves(&rival.steps, sheet), rival.cost - best.cost);
        }
        doubt_strained_stretches(&mut transcript.moves);
        transcript.fill_up_picks(&entries(&first, sheet.dialect()));
        for read in &mut transcript.moves {
            read.is_in_doubt &= !read.cells[0].is_some_and(|cell| sheet.cells[0][cell].pinned)
                && read.picks.len() > 1;
        }
        transcript
    }

    /// Before a move, or at the end.
    pub fn situation(&self, ply: usize) -> Situation<'_> {
        let (position, wings) = &self.positions[ply.min(self.moves.len())];
        Situation { position, wings: *wings }
    }

    /// The plies to ask about.
    pub fn doubts(&self) -> impl Iterator<Item = usize> {
        (0..self.moves.len()).filter(|&ply| self.moves[ply].is_in_doubt)
    }

    /// The move that was read and its alternatives, in the sheet's language.
    pub fn texts(&self, ply: usize, sheet: &Sheet) -> Vec<String> {
        self.moves[ply]
            .picks
            .iter()
            .map(|pick| sheet.spelled(Ply::Move(pick.played), self.situation(ply)))
            .collect()
    }

    /// Whether both sheets are read to their ends.
    pub fn is_whole(&self, sheet: &Sheet) -> bool {
        self.read == sheet.cells.each_ref().map(Vec::len)
    }

    /// Makes it the moves of a game. One that is still in doubt says so, and what was not read stays pending.
    /// The result counts if the game has none.
    pub fn write_into(
        &self,
        sheet: &Sheet,
        result: Option<GameResult>,
        game: &mut Game,
    ) -> Result<(), Limit> {
        let cell = |(ply, read): (usize, &ReadMove)| {
            let texts = self.texts(ply, sheet);
            let mut cell = Cell::of(&texts[0]);
            let typed = read.cells[0]
                .map(|cell| &sheet.cells[0][cell])
                .filter(|own| own.ink.is_none() && !own.pinned);
            if let Some(typed) = typed.filter(|typed| typed.text != texts[0]) {
                cell.add_comment(&Note::Written(&typed.text).in_pgn());
            }
            if read.is_in_doubt {
                cell.add_comment(&Note::Uncertain(&texts[1..].join(", ")).in_pgn());
            }
            cell
        };
        let mut cells = Vec::from_iter(self.moves.iter().enumerate().map(cell));
        let unread = &sheet.cells[0][self.read[0]..];
        cells.extend(unread.iter().map(|cell| Cell::of(&cell.text)));
        // A guess that happens to be legal must not play, so the first one is unknown.
        match unread.iter().position(|cell| cell.ink.is_some()) {
            Some(first) => cells[self.moves.len() + first].text = UNKNOWN_MOVE.into(),
            None => {
                cells.extend((self.read[1] < sheet.cells[1].len()).then(|| Cell::of(UNKNOWN_MOVE)))
            }
        }
        Sheet { cells: [cells, Vec::new()], language: sheet.language }.write_into(game)?;
        forget_spelling(game);
        if let Some(result) = result.filter(|_| game.tags().result() == Some(GameResult::Open)) {
            game.set_result(result);
        }
        Ok(())
    }

    /// Takes note of another game that the sheets could be.
    fn weigh(&mut self, rival: &[ReadMove], behind: Cost) {
        let shared = self
            .moves
            .iter()
            .zip(rival)
            .take_while(|(ours, theirs)| ours.played() == theirs.played())
            .count();
        let is_the_same = |ours: &ReadMove, theirs: &ReadMove| {
            let [a, b] = [ours, theirs].map(|read| (read.played().role(), read.played().to()));
            a == b && ours.cells == theirs.cells
        };
        if let Some((ours, theirs)) = self.moves.get_mut(shared).zip(rival.get(shared)) {
            add_pick(&mut ours.picks, theirs.picks[0]);
        }
        let Some(last) = self.moves.len().checked_sub(1) else { return };
        for (ply, ours) in self.moves.iter_mut().enumerate().skip(shared.min(last)) {
            let differs = match ply == shared.min(last) {
                true => shared <= last || rival.len() > shared,
                false => {
                    ply < rival.len() && !rival[shared..].iter().any(|it| is_the_same(ours, it))
                }
            };
            ours.is_in_doubt |= differs && behind <= DOUBT[ours.strain.min(1)];
        }
    }

    /// Adds the moves that fit a cell best by themselves, whatever follows.
    fn fill_up_picks(&mut self, entries: &[Entry]) {
        for ply in 0..self.moves.len() {
            let (position, wings) = &self.positions[ply];
            let (choices, read) = (rated_moves(position, [None; 2]), &mut self.moves[ply]);
            let mut costs =
                Vec::from_iter(choices.iter().map(|choice| (choice.cost, choice.played)));
            if let Some(entry) =
                read.cells[0].and_then(|cell| entries.get(cell)).filter(|entry| !entry.pinned)
            {
                for fit in entry.fits(
                    &choices,
                    Situation { position, wings: *wings },
                    Cost::MAX / 8,
                    false,
                ) {
                    costs[fit.index].0 += fit.cost;
                }
            }
            costs.sort_by_key(|&(cost, _)| cost);
            for (_, played) in costs {
                if read.picks.len() < 3 {
                    let own = read.picks[0];
                    add_pick(&mut read.picks, Pick { played, ..own });
                }
            }
        }
    }
}

/// Any scribble can be made into a few legal moves. What the user has answered is never one.
fn is_an_invention(moves: &[ReadMove], sheet: &Sheet) -> bool {
    const FEWEST_JUDGED: usize = 8;
    let (cells, fitting) = (&sheet.cells[0], moves.iter().filter(|read| read.fits).count());
    let breaks_off = 2 * moves.len() < cells.len();
    cells.len() >= FEWEST_JUDGED
        && cells.iter().all(|cell| cell.ink.is_some())
        && (fitting < 4 || 100 * fitting < moves.len() * if breaks_off { 70 } else { 50 })
}

fn doubt_strained_stretches(moves: &mut [ReadMove]) {
    let (reach, limit) = STRAINED;
    for ply in 0..moves.len() {
        let near = &moves[ply.saturating_sub(reach)..moves.len().min(ply + reach + 1)];
        let strain: usize = near.iter().map(|read| read.strain).sum();
        moves[ply].is_in_doubt |= moves[ply].strain > 0 && strain >= limit;
    }
}

fn add_pick(picks: &mut Vec<Pick>, new: Pick) {
    if picks.len() < MOST_PICKS && picks.iter().all(|pick| pick.played != new.played) {
        picks.push(new);
    }
}

/// A move is in doubt from the start unless a cell says it and none says otherwise. So is the one after writing
/// that was passed over, and the first of those that only the other sheet has.
fn read_moves(steps: &[Step], sheet: &Sheet) -> Vec<ReadMove> {
    let (mut moves, mut next_cell) = (Vec::<ReadMove>::new(), 0);
    let (mut follows_a_stray, mut ends_in_a_move) = (false, false);
    for step in steps {
        let cells = step.uses.map(|used| used.cell.map(usize::from));
        if let Some(played) = step.played {
            let is_written = |side: usize| {
                matches!(
                    step.uses[side].slip,
                    None | Some(Slip::Misread | Slip::Smudged | Slip::OriginMissing)
                ) && holds_a_move(step, side, sheet)
            };
            let pick = Pick {
                played,
                cell: cells[0].unwrap_or(next_cell),
                is_inserted: cells[0].is_none(),
            };
            let is_contradicted = (0..2).any(|side| step.uses[side].slip == Some(Slip::Unrelated));
            let leaves_the_sheet =
                cells[0].is_none() && moves.last().is_none_or(|last| last.cells[0].is_some());
            let is_in_doubt = follows_a_stray
                || is_contradicted
                || leaves_the_sheet
                || !(is_written(0) || is_written(1));
            let fits =
                (0..2).any(|side| is_written(side) && step.uses[side].slip != Some(Slip::Smudged));
            let strain = |side: usize| match step.uses[side].slip {
                None if cells[side].is_some() => 0,
                Some(Slip::Misread) => 1,
                _ => 2,
            };
            moves.push(ReadMove {
                picks: vec![pick],
                cells,
                is_in_doubt,
                strain: strain(0).min(strain(1)),
                fits,
                follows_a_stray,
            });
            (follows_a_stray, ends_in_a_move) = (false, false);
        } else if let Some(cell) = cells[0].map(|cell| &sheet.cells[0][cell]) {
            follows_a_stray |=
                cell.text != UNKNOWN_MOVE || cell.ink.as_ref().is_some_and(|ink| ink.has_writing);
            ends_in_a_move |= cell.ink.as_ref().is_none_or(|ink| ink.no_move < 0.5);
        }
        next_cell += usize::from(cells[0].is_some());
    }
    if let Some(last) = moves.last_mut() {
        last.is_in_doubt |= ends_in_a_move;
    }
    moves
}

/// Whether a step reads a cell of a sheet that is not plainly empty or struck out.
fn holds_a_move(step: &Step, side: usize, sheet: &Sheet) -> bool {
    let cell = step.uses[side].cell.map(|cell| &sheet.cells[side][usize::from(cell)]);
    cell.is_some_and(|cell| cell.ink.as_ref().is_none_or(|ink| ink.no_move < 0.9))
}

/// Up to the first long stretch in which nothing is read and moves are guessed.
fn supported_length(steps: &[Step], sheet: &Sheet) -> usize {
    let is_read = |step: &Step| {
        step.played.is_some()
            && (0..2).any(|side| {
                holds_a_move(step, side, sheet) && !step.uses[side].slip.is_some_and(Slip::is_blind)
            })
    };
    let mut length = 0;
    for run in steps.chunk_by(|a, b| is_read(a) == is_read(b)) {
        let unread = run.iter().filter(|step| {
            !is_read(step) && (step.played.is_some() || step.uses[0].cell.is_some())
        });
        if unread.count() > MOST_GUESSED && run.iter().any(|step| step.played.is_some()) {
            break;
        }
        length += run.len();
    }
    length
}

/// Any scribble can be made into some game. So a reading ends where it was best, once too little after that looks
/// like its moves.
fn legible_length(steps: &[Step], sheet: &Sheet) -> usize {
    const TOLERANCE: i32 = 10;
    let (mut sum, mut best) = (0, (0, 0));
    for (index, step) in steps.iter().enumerate() {
        let support = |side: usize| match step.uses[side].slip {
            None | Some(Slip::Misread | Slip::OriginMissing) => 1,
            Some(_) => -2,
        };
        sum +=
            (0..2).filter(|&side| holds_a_move(step, side, sheet)).map(support).max().unwrap_or(0);
        best = best.max((sum, index + 1));
    }
    if best.0 - sum > TOLERANCE { best.1 } else { steps.len() }
}
