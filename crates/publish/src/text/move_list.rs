//! A game as a plain move list.

use scorebook_chess::game::{Game, Verdict, fen_of};
use scorebook_chess::notation::Spelling;
use scorebook_chess::pgn::pending_to_text;

use super::rows::{Block, Paragraph, Span, blocks_of};

/// Who played, then one row for each pair of moves, with comments and variations indented.
pub fn move_list(game: &Game, spelling: Spelling) -> String {
    let tags = game.tags();
    let start = game.is_set_up().then(|| tr!("From {fen}", fen = fen_of(game.start())));
    let mut lines: Vec<String> =
        [tags.pairing(), tags.occasion(), tags.shown_date(), start].into_iter().flatten().collect();
    if !lines.is_empty() {
        lines.push(String::new());
    }
    for block in blocks_of(game, spelling.style) {
        match block {
            Block::Row { number, white, black } => {
                let dots = if white.is_some() { "." } else { "..." };
                let moves =
                    [white, black].into_iter().filter_map(|id| game.move_text(id?, spelling));
                lines.push(format!("{number}{dots} {}", Vec::from_iter(moves).join(" ")));
            }
            Block::Aside(paragraphs) => {
                lines.extend(paragraphs.iter().map(|p| paragraph(game, p, spelling)))
            }
        }
    }
    if tags.verdict() != Some(Verdict::Open) {
        lines.push(tags.shown_result().into());
    }
    lines.iter().flat_map(|line| [line, "\n"]).collect()
}

fn paragraph(game: &Game, paragraph: &Paragraph, spelling: Spelling) -> String {
    let spelled = |span: &Span| match span {
        Span::Move { .. } => span.text(game, spelling),
        Span::Comment { .. } => format!("{{{}}}", span.text(game, spelling)),
        Span::Pending(id) => {
            format!(
                "{{{}}}",
                tr!(
                    "Not played: {moves}",
                    moves = game[*id]
                        .pending()
                        .map(|it| pending_to_text(&it.in_letters(spelling.language)))
                        .unwrap_or_default()
                )
            )
        }
    };
    let text = Vec::from_iter(paragraph.spans.iter().map(spelled)).join(" ");
    match paragraph.depth {
        0 => format!("    {text}"),
        depth => format!("{}({text})", "    ".repeat(depth)),
    }
}
