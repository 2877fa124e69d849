//! Who has White, where the list does not show it or shows it in a column.

use scorebook_chess::game::Tags;
use scorebook_text::folded;
use shakmaty::Color;

use super::headings::{BLACK, WHITE};

/// On which boards the player who is named first has White.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colours {
    Always,
    OddBoards,
    EvenBoards,
    Never,
}

impl Colours {
    pub const ALL: [(Self, &str); 4] = [
        (Self::Always, tr_later!("The first player has White.")),
        (Self::OddBoards, tr_later!("The first player has White on odd boards.")),
        (Self::EvenBoards, tr_later!("The first player has White on even boards.")),
        (Self::Never, tr_later!("The first player has Black.")),
    ];

    /// In a team match, `2.3` is board 3. Without a board, the game's place in the list counts.
    pub(super) fn of_the_first(self, board: Option<&str>, place: usize) -> Color {
        let number = board.and_then(|board| board.rsplit('.').next()?.parse().ok());
        let is_odd = number.unwrap_or(place) % 2 == 1;
        Color::from_white(match self {
            Self::Always => true,
            Self::OddBoards => is_odd,
            Self::EvenBoards => !is_odd,
            Self::Never => false,
        })
    }
}

pub fn colour_in(cell: &str) -> Option<Color> {
    match folded(cell).as_str() {
        "w" => Some(Color::White),
        "b" | "s" => Some(Color::Black),
        word if WHITE.contains(&word) => Some(Color::White),
        word if BLACK.contains(&word) => Some(Color::Black),
        _ => None,
    }
}

/// Parts "Smith (W)" or "Smith [black]".
pub fn without_colour(cell: &str) -> (&str, Option<Color>) {
    let marked = cell.strip_suffix([')', ']']).and_then(|rest| rest.rsplit_once(['(', '[']));
    let found = marked.and_then(|(name, mark)| Some((name.trim_end(), Some(colour_in(mark)?))));
    found.filter(|(name, _)| !name.is_empty()).unwrap_or((cell, None))
}

/// The same game with the players on each other's side.
pub fn swapped(tags: &Tags) -> Tags {
    let mut new = tags.with_colours_swapped();
    if let Some((white, black)) = tags.get("Result").and_then(|result| result.split_once('-')) {
        new.set("Result", &format!("{black}-{white}"));
    }
    new
}
