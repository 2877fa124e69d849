//! A game as a list knows it: by its listed tags and the digest of its moves.

use scorebook_chess::game::{GameResult, Tags};
use scorebook_chess::pgn::{Column, Digest, TagTable};
use shakmaty::Color;

#[derive(Clone, Copy)]
pub struct ListedGame<'a> {
    pub table: &'a TagTable,
    pub row: usize,
    /// All zero until the game has been played through.
    pub digest: Digest,
}

/// What is unknown is empty.
impl<'a> ListedGame<'a> {
    pub fn get(self, column: Column) -> &'a str {
        self.table.get(self.row, column)
    }

    pub fn to_tags(self) -> Tags {
        self.table.row(self.row).to_tags()
    }

    pub fn player(self, side: Color) -> &'a str {
        self.get(Column::player(side))
    }

    /// Without the board, which some files write behind it.
    pub fn round(self) -> &'a str {
        let tag = self.get(Column::Round);
        Tags::round_and_board(tag).map_or(tag, |(round, _)| round)
    }

    pub fn board(self) -> &'a str {
        match self.get(Column::Board) {
            "" => Tags::round_and_board(self.get(Column::Round)).map_or("", |(_, board)| board),
            board => board,
        }
    }

    /// The date, if it is known to the day.
    pub fn day(self) -> &'a str {
        Some(self.get(Column::Date)).filter(|date| !date.contains('?')).unwrap_or_default()
    }

    pub fn year(self) -> &'a str {
        let mut parts = self.get(Column::Date).split(|c: char| !c.is_ascii_digit());
        parts.find(|part| part.len() == 4).unwrap_or_default()
    }

    /// `None` for a result that PGN has no sign for.
    pub fn result(self) -> Option<GameResult> {
        let result = self.get(Column::Result);
        GameResult::ALL.into_iter().find(|game_result| game_result.in_pgn() == result)
    }

    /// A side's points, counted in halves, if the game has a result.
    pub fn half_points(self, side: Color) -> Option<u32> {
        match self.result() {
            Some(GameResult::WhiteWins) => Some(side.fold_wb(2, 0)),
            Some(GameResult::BlackWins) => Some(side.fold_wb(0, 2)),
            Some(GameResult::Draw) => Some(1),
            Some(GameResult::Open) => None,
            None => match self.get(Column::Result) {
                Tags::HALF_TO_NIL => Some(side.fold_wb(1, 0)),
                Tags::NIL_TO_HALF => Some(side.fold_wb(0, 1)),
                _ => self.is_forfeit().then_some(0),
            },
        }
    }

    pub fn is_forfeit(self) -> bool {
        Tags::mean_a_forfeit(self.get(Column::Result), self.get(Column::Termination))
    }

    pub fn is_a_bye(self) -> bool {
        Color::ALL.into_iter().any(|side| Tags::means_a_bye(self.player(side)))
    }

    /// Annotated moves under a title, without players or a result.
    pub fn is_analysis(self) -> bool {
        self.digest.is_annotated
            && self.sides().next().is_none()
            && self.result() == Some(GameResult::Open)
            && !self.get(Column::Event).is_empty()
    }

    /// Whether it is the first part of a game that goes on in another.
    pub fn is_continued(self) -> bool {
        !self.get(Column::ContinuedAt).is_empty()
    }

    /// Each side that has a person on it.
    pub fn sides(self) -> impl Iterator<Item = Color> {
        let is_taken = move |&side: &Color| {
            !self.player(side).is_empty() && !Tags::means_a_bye(self.player(side))
        };
        [Color::White, Color::Black].into_iter().filter(is_taken)
    }
}
