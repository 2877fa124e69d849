//! A game as a plain move list.

use std::collections::HashSet;

use scorebook_chess::game::{Content, Game, GameResult, Part, PassageOptions, Passages, fen_of};
use scorebook_chess::notation::{Spelling, Style, move_number};
use scorebook_chess::pgn::pending_to_text;

/// Who played, then one row for each pair of moves, with comments and variations indented.
pub fn move_list(game: &Game, spelling: Spelling) -> String {
    let tags = game.tags();
    let start = game.is_set_up().then(|| tr!("From {fen}", fen = fen_of(game.start())));
    let mut lines: Vec<String> =
        [tags.pairing(), tags.occasion(), tags.shown_date(), start].into_iter().flatten().collect();
    if !lines.is_empty() {
        lines.push(String::new());
    }
    let options = PassageOptions {
        in_columns: true,
        in_words: spelling.style == Style::Words,
        as_in_pgn: true,
        folded: &HashSet::new(),
        edited: None,
        remarked: &[],
    };
    let Passages { all, branches } = Passages::of(game, &options);
    for passage in all {
        let indented = |text: String| match passage.branch {
            None => format!("    {text}"),
            Some(index) => format!("{}({text})", "    ".repeat(branches[index].depth)),
        };
        match &passage.content {
            &Content::Row { number, white, black } => {
                let dots = if white.is_some() { "." } else { "..." };
                let moves =
                    [white, black].into_iter().filter_map(|id| game.move_text(id?, spelling));
                lines.push(format!("{number}{dots} {}", Vec::from_iter(moves).join(" ")));
            }
            Content::Text(parts) => {
                let texts = parts.iter().filter_map(|&part| text_of(part, game, spelling));
                lines.push(indented(Vec::from_iter(texts).join(" ")));
            }
            &Content::Pending(id) => {
                let pending = game[id].pending().map(|it| it.in_letters(spelling.language));
                let moves = pending.map(|it| pending_to_text(&it)).unwrap_or_default();
                lines.push(indented(format!("{{{}}}", tr!("Not played: {moves}", moves))));
            }
            Content::Editor | Content::Remarks(_) | Content::Result => {}
        }
    }
    if tags.result() != Some(GameResult::Open) {
        lines.push(tags.shown_result().into());
    }
    lines.iter().flat_map(|line| [line, "\n"]).collect()
}

fn text_of(part: Part, game: &Game, spelling: Spelling) -> Option<String> {
    match part {
        Part::Move { id, numbered } => {
            let number = numbered.then(|| move_number(game.position_before(id)) + " ");
            Some(number.unwrap_or_default() + &game.move_text(id, spelling)?)
        }
        Part::Comment(id, slot) => Some(format!("{{{}}}", game.comment(id, slot).prose())),
        Part::MarksBefore(_) | Part::MarksAfter(_) | Part::Hidden(_) => None,
    }
}
