//! The choices for printing and sharing. They are also stored in the settings.

use serde::{Deserialize, Serialize};

use super::Cleaning;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PageLayout {
    #[default]
    Scoresheet,
    Booklet,
    Worksheet,
    Bulletin,
}

/// How many a page of a worksheet has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Exercises {
    Four,
    #[default]
    Six,
    Twelve,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Paper {
    A4,
    A5,
    Letter,
    HalfLetter,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Grid {
    #[default]
    ThreeColumns,
    TwoColumns,
    Large,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    pub layout: PageLayout,
    pub paper: Paper,
    pub grid: Grid,
    /// Only the header is filled in.
    pub blank: bool,
    /// Of each blank sheet.
    pub copies: u16,
    /// Two small sheets on a page, for cutting.
    pub two_up: bool,
    pub clock_columns: bool,
    pub final_position: bool,
    pub qr_code: bool,
    /// In a booklet, a diagram after so many moves. 0 gives only the marked ones.
    pub diagram_every: u16,
    /// Whether the notes of a transcription stay in.
    pub with_notes: bool,
    pub exercises: Exercises,
    pub solutions: bool,
    /// What the window takes for `copies` when it prints the sheets of several games.
    pub copies_for_a_board: u16,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    #[default]
    Pgn,
    WebPage,
    Word,
    Text,
    Bulletin,
    Animation,
    Link,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Pace {
    Slow,
    #[default]
    Medium,
    Fast,
}

/// Documents take their paper, diagrams and notes from the [`Options`] for printing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ShareOptions {
    pub format: Format,
    /// Of PGN.
    pub cleaning: Cleaning,
    pub pace: Pace,
    /// Rather than the moves.
    pub links_the_position: bool,
}

impl Format {
    pub fn is_for_one_game(self) -> bool {
        matches!(self, Self::Animation | Self::Link)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct DiagramOptions {
    pub black_and_white: bool,
    /// Rather than PNG.
    pub svg: bool,
    pub size: DiagramSize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum DiagramSize {
    Small,
    /// Sharp in print at 10 cm.
    #[default]
    Medium,
    Large,
}

impl DiagramSize {
    /// How it compares with the medium size.
    pub fn scale(self) -> f32 {
        match self {
            Self::Small => 0.5,
            Self::Medium => 1.0,
            Self::Large => 2.0,
        }
    }

    /// The width of a PNG.
    pub fn pixels(self) -> u32 {
        (1080.0 * self.scale()) as u32
    }
}

impl Default for Options {
    fn default() -> Self {
        Self {
            layout: PageLayout::default(),
            paper: Paper::of_the_locale(),
            grid: Grid::default(),
            blank: false,
            copies: 1,
            two_up: false,
            clock_columns: false,
            final_position: true,
            qr_code: true,
            diagram_every: 0,
            with_notes: false,
            exercises: Exercises::default(),
            solutions: true,
            copies_for_a_board: 2,
        }
    }
}

impl Options {
    pub const MOST_COPIES: u16 = 200;

    pub fn is_blank(&self) -> bool {
        self.blank && self.layout == PageLayout::Scoresheet
    }
}

impl Paper {
    /// Width and height in points.
    pub fn size(self) -> (f32, f32) {
        match self {
            Self::A4 => (595.276, 841.89),
            Self::A5 => (419.528, 595.276),
            Self::Letter => (612.0, 792.0),
            Self::HalfLetter => (396.0, 612.0),
        }
    }

    /// The whole sheet of the same family, on its side.
    pub fn landscape(self) -> (f32, f32) {
        let (width, height) =
            if matches!(self, Self::A4 | Self::A5) { Self::A4 } else { Self::Letter }.size();
        (height, width)
    }

    fn of_the_locale() -> Self {
        let set = ["LC_ALL", "LC_PAPER", "LANG"]
            .into_iter()
            .find_map(|name| std::env::var(name).ok().filter(|value| !value.is_empty()));
        Self::used_in(&set.or_else(sys_locale::get_locale).unwrap_or_default())
    }

    /// For a locale such as `en_US.UTF-8` or `es-MX`.
    pub(super) fn used_in(locale: &str) -> Self {
        const LETTER: [&str; 14] =
            ["BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"];
        if locale.split(['_', '-', '.', '@']).any(|part| LETTER.contains(&part)) {
            Self::Letter
        } else {
            Self::A4
        }
    }
}

impl Grid {
    pub fn blocks_and_rows(self) -> (usize, usize) {
        match self {
            Self::ThreeColumns => (3, 20),
            Self::TwoColumns => (2, 30),
            Self::Large => (2, 15),
        }
    }
}
