//! The cells of a sheet as a command in the comment on the game: `[%sheet 1 de e4 e5 *Sf3 ^Sc6]`,
//! with the format's version and the language.

use scorebook_chess::game::{Game, NodeId};
use scorebook_chess::notation::Language;

use super::Cell;

/// The command's name for the first sheet and for the other player's.
const COMMANDS: [&str; 2] = ["sheet", "othersheet"];
const VERSION: &str = "1";
const PINNED: char = '*';
const STARTS_PAGE: char = '^';

pub fn read(game: &Game, side: usize) -> Option<(Language, Vec<Cell>)> {
    let mut words = game[NodeId::ROOT].after.command_values(COMMANDS[side]).next()?.split(' ');
    words.next().filter(|&version| version == VERSION)?;
    Some((Language::from_code(words.next()?).ok()?, words.map(cell_in).collect()))
}

pub fn write(game: &mut Game, side: usize, language: Language, cells: &[Cell]) {
    let words =
        [VERSION.into(), language.code().into()].into_iter().chain(cells.iter().map(word_for));
    game.set_command(NodeId::ROOT, COMMANDS[side], &Vec::from_iter(words).join(" "));
}

pub fn remove(game: &mut Game, side: usize) {
    game.set_command(NodeId::ROOT, COMMANDS[side], "");
}

fn word_for(cell: &Cell) -> String {
    let flags = [cell.starts_page.then_some(STARTS_PAGE), cell.pinned.then_some(PINNED)];
    let text = cell.text.replace(['[', ']', PINNED, STARTS_PAGE], "?");
    flags.into_iter().flatten().chain(text.chars()).collect()
}

fn cell_in(word: &str) -> Cell {
    Cell {
        pinned: word.contains(PINNED),
        starts_page: word.contains(STARTS_PAGE),
        ..Cell::of(word.trim_start_matches([PINNED, STARTS_PAGE]))
    }
}
