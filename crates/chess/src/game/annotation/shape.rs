//! Arrows and circles, which a comment holds as `[%cal Ge2e4]` and `[%csl Rd5]`.

use shakmaty::Square;

use crate::game::Comment;

const ARROWS: &str = "cal";
const CIRCLES: &str = "csl";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    Green,
    Red,
    Blue,
    Yellow,
}

impl Brush {
    pub const ALL: [Self; 4] = [Self::Green, Self::Red, Self::Blue, Self::Yellow];

    /// Red, green, blue and opacity, on screen and on paper.
    pub fn colour(self) -> [u8; 4] {
        match self {
            Self::Green => [21, 120, 27, 175],
            Self::Red => [176, 30, 30, 175],
            Self::Blue => [10, 70, 180, 165],
            Self::Yellow => [230, 143, 0, 195],
        }
    }

    pub fn letter(self) -> char {
        match self {
            Self::Green => 'G',
            Self::Red => 'R',
            Self::Blue => 'B',
            Self::Yellow => 'Y',
        }
    }
}

/// An arrow, or a circle if it ends where it starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    pub brush: Brush,
    pub from: Square,
    pub to: Square,
}

impl Shape {
    pub fn all_in(comment: &Comment) -> impl Iterator<Item = Self> {
        let entries = entries(comment, CIRCLES).chain(entries(comment, ARROWS));
        entries.filter_map(Self::parse)
    }

    /// Entries that are not understood, such as other colours, stay as they are.
    pub(in crate::game) fn toggle_in(self, comment: &mut Comment) {
        let (letter, from, to) = (self.brush.letter(), self.from, self.to);
        let (command, entry) = if from == to {
            (CIRCLES, format!("{letter}{from}"))
        } else {
            (ARROWS, format!("{letter}{from}{to}"))
        };
        let mut kept: Vec<&str> = entries(comment, command).collect();
        let erases = kept.contains(&entry.as_str());
        kept.retain(|old| Self::parse(old).is_none_or(|old| (old.from, old.to) != (from, to)));
        if !erases {
            kept.push(&entry);
        }
        let value = kept.join(",");
        comment.set_command(command, &value);
    }

    fn parse(entry: &str) -> Option<Self> {
        let brush = Brush::ALL.into_iter().find(|brush| entry.starts_with(brush.letter()))?;
        let from = entry.get(1..3)?.parse().ok()?;
        let to = match entry.get(3..)? {
            "" => from,
            square => square.parse().ok()?,
        };
        Some(Self { brush, from, to })
    }
}

fn entries<'a>(comment: &'a Comment, command: &'a str) -> impl Iterator<Item = &'a str> {
    let entries = comment.command_values(command).flat_map(|value| value.split(','));
    entries.map(str::trim).filter(|entry| !entry.is_empty())
}
