//! Which piece letters a handwritten sheet uses.

use std::sync::Arc;

use rayon::prelude::*;
use scorebook_chess::notation::{Language, Situation};

use super::ink_costs::cost_of_the_likeliest;
use super::search::{cost_of_a_scout, writings};
use super::slip::Cost;
use crate::{Cell, Ink, Sheet};

/// The usual letters are taken unless others fit better by this much. English ones get half of it.
const HEAD_START: Cost = 60;
/// Only so many languages are played through, and only those whose letters fit within a margin of the best.
const MOST_TRIED: usize = 4;
const MARGIN: Cost = 250;

/// The one in which the cells make the likeliest game. Letters alone mislead: an R is a rook or a king.
pub fn likeliest_language(start: Situation<'_>, inks: &[&Arc<Ink>], usual: Language) -> Language {
    let by_the_letters = |language: Language| {
        let head_start = match language {
            _ if language == usual => HEAD_START,
            Language::ENGLISH => HEAD_START / 2,
            _ => 0,
        };
        let cost: Cost = inks.iter().map(|ink| cost_of_the_likeliest(ink, language)).sum();
        (cost - head_start, language)
    };
    let others = Language::distinct().filter(|language| language.sample() != usual.sample());
    let mut tried = Vec::from_iter([usual].into_iter().chain(others).map(by_the_letters));
    tried.sort_by_key(|&(cost, _)| cost);
    let least = tried[0].0;
    tried.truncate(tried.partition_point(|&(cost, _)| cost <= least + MARGIN).min(MOST_TRIED));
    let as_a_game = |&(cost, language): &(Cost, Language)| {
        let cells = Vec::from_iter(inks.iter().map(|&ink| Cell::of_ink(ink.clone(), language)));
        let sheet = Sheet { cells: [cells, Vec::new()], language };
        cost + cost_of_a_scout(start, &writings(&sheet.cells[0]), sheet.dialect())
    };
    match tried[..] {
        [(_, only)] => only,
        _ => tried.into_par_iter().min_by_key(as_a_game).map_or(usual, |(_, language)| language),
    }
}
