//! What a column of a list of pairings may be.

use scorebook_chess::notation::side_label;
use shakmaty::Color;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Unused,
    Board,
    Player(Color),
    /// Where it has a column of its own.
    FirstName(Color),
    Rating(Color),
    Title(Color),
    FideId(Color),
    Team(Color),
    /// Both names, with a dash between them.
    Players,
    Result,
    /// One side's half of the result.
    Point(Color),
    /// The name of the player who won, or a word for a draw.
    Winner,
    Round,
    Date,
    /// The event or its section.
    Event,
    /// In a list by player: the colour of the one who is otherwise taken for White.
    Colour,
}

impl Field {
    pub const ALL: [Self; 23] = [
        Self::Unused,
        Self::Board,
        Self::Player(Color::White),
        Self::Rating(Color::White),
        Self::Player(Color::Black),
        Self::Rating(Color::Black),
        Self::Players,
        Self::Result,
        Self::Winner,
        Self::Round,
        Self::Date,
        Self::Event,
        Self::Colour,
        Self::FirstName(Color::White),
        Self::FirstName(Color::Black),
        Self::Title(Color::White),
        Self::Title(Color::Black),
        Self::FideId(Color::White),
        Self::FideId(Color::Black),
        Self::Team(Color::White),
        Self::Team(Color::Black),
        Self::Point(Color::White),
        Self::Point(Color::Black),
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Unused => tr!("Not used"),
            Self::Board => tr!("Board"),
            Self::Player(side) => side_label(side),
            Self::Rating(side) => side.fold_wb(tr!("White’s rating"), tr!("Black’s rating")),
            Self::FirstName(side) => {
                side.fold_wb(tr!("White’s first name"), tr!("Black’s first name"))
            }
            Self::Title(side) => side.fold_wb(tr!("White’s title"), tr!("Black’s title")),
            Self::FideId(side) => side.fold_wb(tr!("White’s FIDE ID"), tr!("Black’s FIDE ID")),
            Self::Team(side) => side.fold_wb(tr!("White’s club"), tr!("Black’s club")),
            Self::Point(side) => side.fold_wb(tr!("White’s result"), tr!("Black’s result")),
            Self::Players => tr!("White – Black"),
            Self::Result => tr!("Result"),
            Self::Winner => tr!("Winner"),
            Self::Event => tr!("Event"),
            Self::Round => tr!("Round"),
            Self::Date => tr!("Date"),
            Self::Colour => tr!("Colour"),
        }
    }
}
