//! What a handwritten cell may say.

use std::sync::Arc;

use scorebook_chess::game::{GameResult, UNKNOWN_MOVE};
use scorebook_chess::notation::Language;

use super::Cell;

/// A text that is less likely than this, beside a blank, says nothing about the move.
const FAINTEST: f32 = 0.002;

#[derive(Clone, Debug, PartialEq)]
pub struct Ink {
    /// Every well-formed move in any language that it could be, with its chance. The likeliest is first.
    pub moves: Vec<(String, f32)>,
    /// What it looks like most, even where that is only part of a move.
    pub remnant: Option<(String, f32)>,
    /// The chance that it is empty, struck out, a word or a result.
    pub no_move: f32,
    pub result: Option<GameResult>,
    /// Whether there are strokes in it, whatever they say.
    pub has_writing: bool,
}

impl Ink {
    pub fn blank() -> Self {
        Self { moves: Vec::new(), remnant: None, no_move: 1.0, result: None, has_writing: false }
    }

    /// That it was meant as a move. Writing that is neither a move nor anything else counts half.
    pub fn move_chance(&self) -> f32 {
        let well_formed =
            self.moves.iter().map(|(_, chance)| chance).sum::<f32>().min(1.0 - self.no_move);
        (well_formed + 1.0 - self.no_move) / 2.0
    }

    /// From 0 to 1: how clearly it says one move.
    pub fn legibility(&self) -> f32 {
        self.moves.first().map_or(0.0, |(_, chance)| chance.min(1.0).sqrt())
    }

    /// The one that the likeliest text names last.
    pub fn likeliest_square(&self) -> Option<[u8; 2]> {
        let pairs = self.moves.first()?.0.as_bytes().array_windows();
        pairs.copied().rfind(|pair| matches!(pair, [b'a'..=b'h', b'1'..=b'8'] | [b'-', b'O']))
    }

    pub(super) fn moves_in(&self, language: Language) -> impl Iterator<Item = &(String, f32)> {
        self.moves.iter().filter(move |(text, _)| language.has_the_letters_of(text))
    }
}

impl Cell {
    /// Its text is the likeliest one.
    pub fn of_ink(ink: Arc<Ink>, language: Language) -> Self {
        let well_formed = ink.moves_in(language).next();
        let beats_it = |(text, chance): &&(String, f32)| {
            language.has_the_letters_of(text)
                && well_formed.is_none_or(|(_, other)| *chance > 2.0 * other)
        };
        let best = ink
            .remnant
            .as_ref()
            .filter(beats_it)
            .or(well_formed)
            .filter(|(_, chance)| *chance > FAINTEST * ink.no_move);
        Self { ink: Some(ink.clone()), ..Self::of(best.map_or(UNKNOWN_MOVE, |(text, _)| text)) }
    }
}
