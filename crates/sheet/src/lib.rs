//! A paper scoresheet as cells in which any text may stand, and the games that it most likely was.

#[macro_use]
extern crate scorebook_text;

mod file;
pub mod handwriting;
mod in_game;
mod ink;
pub mod repair;
mod stored;

use std::collections::HashSet;
use std::sync::Arc;

pub use file::SheetFile;
pub use in_game::{forget_spelling, put_away};
pub use ink::Ink;
use scorebook_chess::game::{Comment, UNKNOWN_MOVE, Written};
use scorebook_chess::notation::{self, Dialect, Language, Ply, Situation, Spelling, is_dash};

/// How many cells it takes to tell a writer's letters and habits.
const ENOUGH_CELLS: usize = 600;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cell {
    pub text: String,
    /// The user vouches for it.
    pub pinned: bool,
    /// The paper's numbers start again at 1 in its row.
    pub starts_page: bool,
    /// The marks, comments and variations that follow it.
    pub remarks: Vec<Written>,
    /// If it was read from a picture, all else that it may say.
    pub ink: Option<Arc<Ink>>,
}

#[derive(Clone, Debug, Default, PartialEq)]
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

fn spelled(ply: Ply, at: Situation<'_>, language: Language) -> String {
    notation::write(ply, at, Spelling { language, ..Spelling::default() })
}
