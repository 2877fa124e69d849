//! The results of a round as a table for a spreadsheet or an e-mail.

use scorebook_chess::game::{GameResult, Tags};
use shakmaty::Color;

use super::spreadsheet::cell;

/// A tab-separated table, and how many games it has. A game in two parts counts once.
pub fn results_table<'a>(games: impl IntoIterator<Item = &'a Tags>) -> (String, usize) {
    let games = Vec::from_iter(games.into_iter().filter(|tags| !tags.is_continued()));
    let headings =
        [tr!("Board"), tr!("White"), tr!("Rating"), tr!("Result"), tr!("Black"), tr!("Rating")];
    let mut table = headings.join("\t") + "\n";
    for tags in &games {
        let [white, black] = [Color::White, Color::Black]
            .map(|side| [tags.player(side), tags.rating(side)].map(cell).join("\t"));
        table += &format!("{}\t{white}\t{}\t{black}\n", cell(tags.board()), score(tags));
    }
    (table, games.len())
}

/// A spreadsheet takes `1-0` for a date, and leaves `1 – 0` alone.
fn score(tags: &Tags) -> String {
    let points = match tags.result() {
        Some(GameResult::Open) => return String::new(),
        None if !tags.is_forfeit() && !tags.shown_result().contains('½') => {
            return cell(tags.get("Result")).into();
        }
        _ => tags.shown_result().split('-'),
    };
    let mark = if tags.is_forfeit() { "F" } else { "" };
    Vec::from_iter(points.map(|points| format!("{points}{mark}"))).join(" – ")
}
