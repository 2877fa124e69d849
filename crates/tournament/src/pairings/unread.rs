//! What a list of pairings says and its games lack, so that nothing is left out in silence.

use scorebook_chess::game::{GameResult, Tags};
use shakmaty::Color;

use super::cells::{is_no_opponent, is_versus};
use super::{Field, Pairings, date_in};

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unread {
    #[error("{}", tr!("“{cell}” is not understood as a result or a date, so it is left out.", cell = _0))]
    Cell(String),
    #[error("{}", tr!("“{row}” is not understood as a game, so it is left out.", row = _0))]
    Row(String),
    #[error("{}", tr!("The list gives two different results for {players}, so both are left out.", players = _0))]
    Results(String),
}

impl Pairings {
    pub fn unread(&self) -> Vec<Unread> {
        let (mut unread, none) = (Vec::new(), Tags::default());
        for row in (0..self.rows.len()).filter(|row| !self.left_out.contains(row)) {
            match self.game_in(row, &none) {
                Some(tags) => {
                    let is_open = tags.result() == Some(GameResult::Open);
                    let date = self.cell(row, Field::Date).filter(|cell| date_in(cell).is_none());
                    let result = self.written_result(row).filter(|_| is_open);
                    unread
                        .extend(result.into_iter().chain(date.map(String::from)).map(Unread::Cell));
                }
                None if self.looks_like_a_game(row) => {
                    let cells =
                        self.rows[row].iter().map(String::as_str).filter(|cell| !cell.is_empty());
                    unread.push(Unread::Row(Vec::from_iter(cells).join(" ")));
                }
                None => {}
            }
        }
        if self.is_by_player {
            let (_, disputed) = self.each_once(self.game_of_each_row(&none));
            unread.extend(disputed.iter().filter_map(Tags::pairing).map(Unread::Results));
        }
        unread
    }

    fn written_result(&self, row: usize) -> Option<String> {
        let points = || {
            let [white, black] =
                [Color::White, Color::Black].map(|side| self.cell(row, Field::Point(side)));
            Some(format!("{}-{}", white?, black?))
        };
        let result = self.cell(row, Field::Result).map(String::from).or_else(points);
        result.filter(|text| text.contains(char::is_alphanumeric) && !is_versus(text))
    }

    /// A numbered line with a dash in it, a board with two players, or a result with one.
    fn looks_like_a_game(&self, row: usize) -> bool {
        let is_a_pairing = |line: &str| {
            let digits = line.bytes().take_while(u8::is_ascii_digit).count();
            (1..=3).contains(&digits) && line.split(' ').any(is_versus)
        };
        let players = Color::ALL.map(|side| self.cell(row, Field::Player(side)));
        let has_a_board =
            self.cell(row, Field::Board).is_some_and(|board| board.parse::<f32>().is_ok());
        let has_a_result = self.written_result(row).is_some_and(|result| result != "0");
        match players {
            [Some(one), Some(other)] => {
                has_a_board && !is_no_opponent(one) && !is_no_opponent(other)
            }
            [Some(_), None] | [None, Some(_)] => has_a_result,
            [None, None] => self.cell(row, Field::Players).is_some_and(is_a_pairing),
        }
    }
}
