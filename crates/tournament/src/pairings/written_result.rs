//! The ways in which a list of pairings writes a result.

use scorebook_chess::game::{GameResult, Tags, forfeit, half_points, uneven_result};
use scorebook_text::folded;

use super::cells::Player;

/// Behind a result, these say that the game was not played.
const UNPLAYED: [&str; 8] = ["default", "forfeit", "forfait", "kampflos", "wo", "w.o", "ff", "r"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrittenResult {
    /// The value of the Result tag.
    pub value: &'static str,
    pub is_a_forfeit: bool,
    /// Whether only the first player's point is written.
    pub is_one_sided: bool,
}

impl WrittenResult {
    pub fn played(result: GameResult) -> Self {
        Self { value: result.in_pgn(), is_a_forfeit: false, is_one_sided: false }
    }

    pub fn write(self, tags: &mut Tags) {
        tags.set("Result", self.value);
        tags.set_if_given("Termination", if self.is_a_forfeit { "forfeit" } else { "" });
    }
}

/// One that is written for both sides.
pub fn result_in(text: &str) -> Option<WrittenResult> {
    let played =
        GameResult::parse(text.trim()).filter(|&it| it != GameResult::Open).map(GameResult::in_pgn);
    let (value, is_a_forfeit) = played
        .or_else(|| uneven_result(text))
        .map(|it| (it, false))
        .or_else(|| Some((forfeit(text)?, true)))?;
    Some(WrittenResult { value, is_a_forfeit, is_one_sided: half_points(text).is_some() })
}

/// Also what a spreadsheet has made of a result, or the first player's point.
pub fn any_result_in(text: &str) -> Option<WrittenResult> {
    let whole = match text {
        "1:00" | "01:00" | "1:00:00" | "01:00:00" | "2000-01-01" | "Jan-00" => "1-0",
        "X - X" | "X-X" => "1/2-1/2",
        "0:01" | "00:01" | "0:01:00" | "00:01:00" => "0-1",
        _ => text,
    };
    let one_sided = match (text, half_points(text)) {
        ("W" | "Win" | "win" | "Won", _) | (_, Some(2)) => "1-0",
        ("L" | "Loss" | "loss" | "Lost", _) | (_, Some(0)) => "0-1",
        ("=" | "D", _) | (_, Some(1)) => "1/2-1/2",
        ("1F" | "X" | "+", _) => "+/-",
        _ => return result_in(whole),
    };
    result_in(one_sided).map(|result| WrittenResult { is_one_sided: true, ..result })
}

/// A result that stands in two columns, of which one may be empty.
pub fn result_of_points(white: &str, black: &str) -> Option<WrittenResult> {
    let is_absent = |point| matches!(point, "0F" | "F" | "-");
    match (white, black) {
        _ if (is_absent(white) || white == "0") && matches!(black, "0" | "0F" | "F") => {
            result_in("0-0")
        }
        ("1" | "1F" | "X" | "+", _) if is_absent(black) => result_in("+/-"),
        (_, "1" | "1F" | "X" | "+") if is_absent(white) => result_in("-/+"),
        ("" | "0", "1F" | "X" | "+") => result_in("-/+"),
        (_, "") => any_result_in(white),
        _ => {
            let for_white = any_result_in(black).map(|theirs| match theirs.value {
                "1-0" if theirs.is_one_sided => "0-1",
                "0-1" if theirs.is_one_sided => "1-0",
                same => same,
            })?;
            match any_result_in(white) {
                None => result_in(for_white).filter(|_| white.is_empty()),
                Some(own) if own.value == for_white => {
                    Some(WrittenResult { is_one_sided: false, ..own })
                }
                Some(_) => result_in(&format!("{white}-{black}")),
            }
        }
    }
}

/// From a cell that names the winner, the winner's colour or a draw.
pub fn result_of_winner(cell: &str, [first, second]: [&str; 2]) -> Option<WrittenResult> {
    let winner = folded(Player::parse(cell).name);
    let is = |player: &str| {
        let name = folded(Player::parse(player).name);
        name == winner || name.split(',').next() == Some(&winner)
    };
    match (is(first), is(second)) {
        (true, false) => Some(WrittenResult::played(GameResult::WhiteWins)),
        (false, true) => Some(WrittenResult::played(GameResult::BlackWins)),
        (true, true) => None,
        (false, false) => match super::colours::colour_in(cell.trim_end_matches(" wins")) {
            Some(side) => result_in(side.fold_wb("1-0", "0-1")),
            None => any_result_in(cell).filter(|it| it.value == "1/2-1/2" || !it.is_one_sided),
        },
    }
}

/// A result and the words behind it, as in "0-1 on time". A word for a forfeit is taken into the result.
pub fn result_and_remark(text: &str) -> Option<(WrittenResult, &str)> {
    let ends = text.char_indices().map(|(at, _)| at).take(12).chain([text.len()]);
    let splits = ends.map(|at| text.split_at(at)).filter(|(written, rest)| {
        let is_a_word = rest.trim_start().starts_with(|c: char| c.is_alphabetic() || c == '(');
        rest.is_empty()
            || (is_a_word
                && written.trim().chars().count() > 2
                && !written.contains(char::is_alphabetic))
    });
    let (result, rest) =
        splits.filter_map(|(written, rest)| Some((result_in(written)?, rest))).last()?;
    let remark = rest.trim().trim_matches(['(', ')', '.']);
    if UNPLAYED.contains(&remark.to_lowercase().as_str()) {
        return Some((WrittenResult { is_a_forfeit: true, ..result }, ""));
    }
    Some((result, remark))
}
