//! A game's main line as the cells of a paper scoresheet, in which any text may stand.
//!
//! The game itself holds the sheet: as moves as far as they play, and then as pending moves.
//! What those cannot hold is a command in the comment on the game, until the sheet is put away.

use std::collections::HashSet;

use super::{Builder, ClockTime, Comment, Game, Limit, NodeId, UNKNOWN_MOVE, Written};
use crate::notation::{self, Dialect, Language, Ply, Situation, Spelling, exact_text, is_dash};

/// One for each player's sheet: `[%sheet 1 de e4 e5 *Sf3 ^Sc6]`, with the format's version and the language.
const COMMANDS: [&str; 2] = ["sheet", "othersheet"];
const VERSION: &str = "1";
const PINNED: char = '*';
const STARTS_PAGE: char = '^';
/// To tell a writer's letters and habits.
const ENOUGH_CELLS: usize = 600;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cell {
    pub text: String,
    /// The user vouches for it.
    pub pinned: bool,
    /// The paper's numbers start again at 1 in its row.
    pub starts_page: bool,
    /// The marks, comments and variations that follow it.
    pub remarks: Vec<Written>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sheet {
    /// The cells that are the game, and those of the other player's sheet.
    pub cells: [Vec<Cell>; 2],
    pub language: Language,
}

impl Cell {
    pub fn of(text: &str) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    /// A cell for each move of the line itself, with its index among the items, after the remarks before the first.
    pub fn all_in(items: impl IntoIterator<Item = Written>) -> (Vec<Written>, Vec<(usize, Self)>) {
        let (mut lead, mut cells, mut depth) = (Vec::new(), Vec::<(usize, Self)>::new(), 0_usize);
        for (index, item) in items.into_iter().enumerate() {
            depth = (depth + usize::from(item == Written::OpenVariation))
                .saturating_sub(usize::from(item == Written::CloseVariation));
            match (item, cells.last_mut()) {
                (Written::Move(text), Some((_, last)))
                    if depth == 0 && notation::is_afterword(&text) =>
                {
                    last.text += &text
                }
                (Written::Move(text), _) if depth == 0 => cells.push((index, Self::of(&text))),
                (remark, Some((_, last))) => last.remarks.push(remark),
                (remark, None) => lead.push(remark),
            }
        }
        (lead, cells)
    }

    /// On paper, a dash is a move that was not written down.
    pub fn with_blank_as_unknown(self) -> Self {
        if self.text.chars().all(is_dash) {
            Self { text: UNKNOWN_MOVE.into(), ..self }
        } else {
            self
        }
    }

    pub fn add_comment(&mut self, text: &str) {
        let variations = self.remarks.iter().position(|remark| *remark == Written::OpenVariation);
        self.remarks
            .insert(variations.unwrap_or(self.remarks.len()), Written::Comment(Comment::new(text)));
    }

    fn stored(&self) -> String {
        let flags = [self.starts_page.then_some(STARTS_PAGE), self.pinned.then_some(PINNED)];
        flags
            .into_iter()
            .flatten()
            .chain(self.text.replace(['[', ']', PINNED, STARTS_PAGE], "?").chars())
            .collect()
    }

    fn from_stored(word: &str) -> Self {
        Self {
            pinned: word.contains(PINNED),
            starts_page: word.contains(STARTS_PAGE),
            ..Self::of(word.trim_start_matches([PINNED, STARTS_PAGE]))
        }
    }
}

impl Sheet {
    pub fn spelled(&self, ply: Ply, at: Situation<'_>) -> String {
        spelled(ply, at, self.language)
    }

    pub fn dialect(&self) -> Dialect {
        Dialect::of(self.texts(), self.language).supervised()
    }

    /// For each sheet. The other player may write in another language: one whose letters fit clearly better.
    pub fn dialects(&self) -> [Dialect; 2] {
        const CLEARLY: usize = 2;
        let words = self.cells[1].iter().map(|cell| cell.text.as_str()).take(ENOUGH_CELLS);
        let moves: HashSet<&str> =
            words.clone().filter(|word| notation::could_be_a_move(word).is_some()).collect();
        let misfits = |language| {
            moves.iter().filter(|word| !Dialect::of([], language).can_read(word)).count()
        };
        let own = misfits(self.language);
        let best = (own >= CLEARLY)
            .then(|| Language::distinct().min_by_key(|&language| misfits(language)))
            .flatten();
        let language = best
            .filter(|&language| misfits(language) * 4 + CLEARLY <= own)
            .unwrap_or(self.language);
        [self.dialect(), Dialect::of(words, language).supervised()]
    }

    /// The moves of the first sheet, as far as they play.
    pub fn plies(&self, start: Situation<'_>) -> Vec<Ply> {
        let (mut position, mut wings, dialect) =
            (start.position.clone(), start.wings, self.dialect());
        let play = |cell: &Cell| {
            let ply = notation::read(&cell.text, Situation { position: &position, wings }, dialect)
                .ok()?;
            (position, wings) = (ply.after(&position), wings.after(ply));
            Some(ply)
        };
        self.cells[0].iter().map_while(play).collect()
    }

    /// Takes the language whose letters fit best, and of several the one in which most plays.
    pub fn detect_language(&mut self, start: Situation<'_>, preferred: Language) {
        let words: HashSet<&str> =
            self.texts().filter(|word| notation::could_be_a_move(word).is_some()).collect();
        let misfits = |language| {
            words.iter().filter(|word| !Dialect::of([], language).can_read(word)).count()
        };
        let (mut fewest, mut best) = (misfits(preferred), vec![preferred]);
        for language in Language::distinct().take(if fewest > 0 { usize::MAX } else { 0 }) {
            match misfits(language) {
                count if count < fewest => (fewest, best) = (count, vec![language]),
                count if count == fewest && best[0] != preferred => best.push(language),
                _ => {}
            }
        }
        let playing = |&language: &Language| Self { language, ..self.clone() }.plies(start).len();
        self.language = best.into_iter().rev().max_by_key(playing).unwrap_or(preferred);
    }

    fn texts(&self) -> impl Iterator<Item = &str> {
        self.cells[usize::from(self.cells[0].is_empty())]
            .iter()
            .map(|cell| cell.text.as_str())
            .take(ENOUGH_CELLS)
    }
}

impl Game {
    /// Moves that were not typed into a sheet are spelled in the given language.
    pub fn sheet(&self, language: Language) -> Sheet {
        let line: Vec<NodeId> = self.line_after(NodeId::ROOT).collect();
        let [first, second] = COMMANDS.map(|name| self.stored_sheet(name));
        let pending =
            self.pending_after(self.line_end(NodeId::ROOT)).map(|(_, pending)| pending.language());
        let language = pending
            .or(first.as_ref().or(second.as_ref()).map(|(language, _)| *language))
            .unwrap_or(language);
        let main: HashSet<NodeId> = line.iter().copied().collect();
        let spell = |id, ply| {
            if main.contains(&id) {
                spelled(ply, self.situation_before(id), language)
            } else {
                exact_text(ply, self.position_before(id))
            }
        };
        let (lead, cells) = Cell::all_in(self.as_written(&self[NodeId::ROOT].children, spell).0);
        let cells = cells.into_iter().map(|(_, cell)| cell).collect();
        let mut sheet =
            Sheet { cells: [cells, second.map(|(_, cells)| cells).unwrap_or_default()], language };
        if let Some(first) = sheet.cells[0].first_mut() {
            first.remarks.splice(..0, lead);
        }
        // The game may have been edited elsewhere since.
        let stored = first
            .map(|(_, cells)| cells)
            .filter(|cells| cells.len() == sheet.cells[0].len())
            .unwrap_or_default();
        let as_stored = Sheet { cells: [stored, Vec::new()], language };
        let agreeing = as_stored
            .plies(self[NodeId::ROOT].situation())
            .into_iter()
            .zip(&line)
            .take_while(|&(ply, &id)| self[id].ply() == Some(ply))
            .count();
        for (index, (cell, stored)) in
            sheet.cells[0].iter_mut().zip(&as_stored.cells[0]).enumerate()
        {
            (cell.pinned, cell.starts_page) = (stored.pinned, stored.starts_page);
            if index < agreeing {
                cell.text.clone_from(&stored.text);
            }
        }
        sheet
    }

    /// Puts a sheet in the place of all moves.
    pub fn take_sheet(&mut self, sheet: &Sheet) -> Result<(), Limit> {
        let start = self[NodeId::ROOT].situation();
        let plies = sheet.plies(start);
        let mut builder = Builder::new(Self::with_start(self.tags.clone(), start));
        builder.set_dialect(sheet.dialect());
        builder.hold_to_exact_moves();
        let (mut times, mut is_plain) = (Vec::new(), true);
        for (index, cell) in sheet.cells[0].iter().enumerate() {
            // A move that a correction has left pending must not turn into another.
            let ply = plies.get(index).copied().filter(|&ply| {
                !builder.is_stalled() && is_as_fixed(cell, ply, builder.situation(), sheet.language)
            });
            is_plain &= !cell.pinned
                && !cell.starts_page
                && ply.is_none_or(|ply| {
                    cell.text == spelled(ply, builder.situation(), sheet.language)
                });
            match ply {
                Some(ply) => builder.play(ply)?,
                None => builder.leave_pending(cell.text.clone()),
            }
            for remark in &cell.remarks {
                match remark {
                    Written::Comment(time)
                        if ply.is_some()
                            && builder.depth() == 0
                            && ClockTime::is_written(time.as_str()) =>
                    {
                        times.push((index, time.as_str()))
                    }
                    _ if let Err(super::Fault::Limit(limit)) = builder.push(remark.clone()) => {
                        return Err(limit);
                    }
                    _ => {}
                }
            }
        }
        let mut new = builder.finish();
        new.node_mut(NodeId::ROOT).after = self[NodeId::ROOT].after.clone();
        let line: Vec<NodeId> = new.line_after(NodeId::ROOT).collect();
        for (id, time) in times.into_iter().map(|(index, time)| (line[index], time)) {
            new.set_clock(id, new.clock_readings(id, time).first().copied());
        }
        let is_needed = [
            !is_plain || (sheet.language != Language::ENGLISH && !line.is_empty()),
            !sheet.cells[1].is_empty(),
        ];
        for ((name, cells), is_needed) in COMMANDS.into_iter().zip(&sheet.cells).zip(is_needed) {
            let words = [VERSION.into(), sheet.language.code().into()]
                .into_iter()
                .chain(cells.iter().map(Cell::stored));
            new.node_mut(NodeId::ROOT)
                .after
                .set_command(name, &Vec::from_iter(words.filter(|_| is_needed)).join(" "));
        }
        self.restructure(|game| *game = new);
        Ok(())
    }

    /// Forgets how the moves were spelled, once they all play.
    pub fn put_sheet_away(&mut self) {
        if self.pending_after(self.line_end(NodeId::ROOT)).is_none()
            && self.stored_sheet(COMMANDS[0]).is_some()
        {
            self.forget_sheet();
        }
    }

    pub fn forget_sheet(&mut self) {
        self.node_mut(NodeId::ROOT).after.set_command(COMMANDS[0], "");
    }

    fn stored_sheet(&self, name: &str) -> Option<(Language, Vec<Cell>)> {
        let mut words = self[NodeId::ROOT].after.command_values(name).next()?.split(' ');
        words.next().filter(|&version| version == VERSION)?;
        Some((Language::from_code(words.next()?).ok()?, words.map(Cell::from_stored).collect()))
    }
}

fn spelled(ply: Ply, at: Situation<'_>, language: Language) -> String {
    notation::write(ply, at, Spelling { language, ..Spelling::default() })
}

fn is_as_fixed(cell: &Cell, ply: Ply, at: Situation<'_>, language: Language) -> bool {
    language != Language::ENGLISH
        || notation::Exact::parse(&cell.text)
            .is_none_or(|exact| exact.same_move(at.position) == Some(ply))
}
