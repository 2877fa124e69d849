//! Tells the columns of a list of pairings by what they hold, in whatever language they are headed.

use std::collections::HashSet;

use scorebook_chess::game::half_points;
use shakmaty::Color;

use super::Field;
use super::cells::{Player, is_name, is_title, is_versus, rating_in};
use super::colours::{colour_in, without_colour};
use super::dates::is_a_date;
use super::headings::in_words;
use super::line::Line;
use super::written_result::{result_and_remark, result_in, result_of_points, result_of_winner};
use crate::table::Row;

/// Gives meanings to the columns that have none yet.
pub struct Content<'a> {
    /// Each with whether it is the first below a heading.
    pub rows: Vec<(&'a Row, bool)>,
    pub headings: Option<&'a Row>,
    pub is_by_player: bool,
    pub fields: &'a mut [Field],
}

impl Content<'_> {
    pub fn tell_columns(mut self) {
        if self.headings.is_none() {
            self.find_players();
        }
        if let Some(players) = self.player_columns() {
            // The lines between the games would blur what a column holds.
            let mut starts = false;
            self.rows.retain_mut(|(row, is_first)| {
                starts |= *is_first;
                let is_a_game = players.iter().all(|&column| !row.cell(column).is_empty());
                let is_a_title = row.filled().nth(1).is_none();
                (*is_first, starts) = (starts, is_a_title || (starts && !is_a_game));
                is_a_game
            });
        }
        self.find_ratings();
        self.find_result();
        self.find_board_and_round();
        // Birthdays differ, and the days of games do not.
        let repeats = |column: &usize| {
            2 * HashSet::<&str>::from_iter(self.cells(*column).filter(|cell| is_a_date(cell))).len()
                <= self.rows.len().max(2)
        };
        let dates = self.mostly(|cell| cell.len() > 5 && is_a_date(cell)).into_iter().find(repeats);
        self.assign(dates, Field::Date);
        let has_both_colours = |column: &usize| {
            Color::ALL
                .iter()
                .all(|&side| self.cells(*column).any(|cell| colour_in(cell) == Some(side)))
        };
        let colours = self
            .mostly(|cell| cell.len() == 1 && colour_in(cell).is_some())
            .into_iter()
            .find(has_both_colours);
        self.assign(colours, Field::Colour);
        // Programs put titles before the names, under no heading.
        for column in self.mostly(is_title) {
            if let Some(&Field::Player(side)) = self.fields.get(column + 1) {
                self.assign(Some(column), Field::Title(side));
            }
        }
    }

    fn cells(&self, column: usize) -> impl Iterator<Item = &str> + Clone {
        self.rows.iter().map(move |(row, _)| row.cell(column)).filter(|cell| !cell.is_empty())
    }

    fn unused(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.fields.len()).filter(|&column| self.fields[column] == Field::Unused)
    }

    /// The unused columns in which at least half of the filled cells pass.
    fn mostly(&self, test: impl Fn(&str) -> bool) -> Vec<usize> {
        let fits = |&column: &usize| {
            2 * self.cells(column).filter(|cell| test(cell)).count()
                >= self.cells(column).count().max(1)
        };
        self.unused().filter(fits).collect()
    }

    fn column(&self, field: Field) -> Option<usize> {
        self.fields.iter().position(|&known| known == field)
    }

    fn assign(&mut self, column: Option<usize>, field: Field) {
        if let (Some(column), None) = (column, self.column(field)) {
            self.fields[column] = field;
        }
    }

    fn player_columns(&self) -> Option<[usize; 2]> {
        Some([self.column(Field::Player(Color::White))?, self.column(Field::Player(Color::Black))?])
    }

    fn find_players(&mut self) {
        // Short capitals are titles and federations.
        let is_code =
            |cell: &str| cell.len() <= 3 && cell.bytes().all(|byte| byte.is_ascii_uppercase());
        let mut names = self.mostly(|cell| {
            is_name(Player::parse(cell).name)
                && !is_code(cell)
                && !is_versus(cell)
                && result_in(cell).is_none()
        });
        if let [first, second, .., last] = names[..]
            && self.names_the_winner(last, [first, second])
        {
            names.pop();
        }
        let ratings = self.mostly(|cell| rating_in(cell).is_some());
        let lines = self.mostly(|cell| Line::parse(cell).is_some());
        // Each side has as many columns as the other, the name before the club.
        for (side, half) in [(Color::White, 0), (Color::Black, 1)] {
            let of_the_side =
                |all: &[usize]| all.get(half * all.len() / 2).copied().filter(|_| all.len() > 1);
            self.assign(of_the_side(&names), Field::Player(side));
            self.assign(of_the_side(&ratings), Field::Rating(side));
        }
        self.assign(lines.first().copied().filter(|_| names.len() < 2), Field::Players);
    }

    /// Under unknown headings, two columns of high figures are ratings, unless they could be years of birth.
    fn find_ratings(&mut self) {
        let figure = |cell: &str| rating_in(cell)?.parse::<u16>().ok();
        let is_no_year = |column: usize| {
            self.cells(column).filter_map(figure).any(|it| !(1920..2040).contains(&it))
        };
        let has_none = Color::ALL.iter().all(|&side| self.column(Field::Rating(side)).is_none());
        let mut columns =
            self.mostly(|cell| cell == "0" || figure(cell).is_some_and(|it| it >= 1000));
        columns.retain(|&column| self.cells(column).any(|cell| cell != "0"));
        if let ([one, other], Some([white, black]), true) =
            (&columns[..], self.player_columns(), has_none)
            && (is_no_year(*one) || is_no_year(*other))
        {
            let first = Color::from_white(white < black);
            self.assign(Some(*one), Field::Rating(first));
            self.assign(Some(*other), Field::Rating(!first));
        }
    }

    fn names_the_winner(&self, column: usize, players: [usize; 2]) -> bool {
        let result = |(row, _): &(&Row, bool)| {
            let cell = Some(row.cell(column))
                .filter(|cell| cell.len() > 1 && cell.contains(char::is_alphabetic))?;
            result_of_winner(cell, players.map(|it| row.cell(it)))
        };
        let results = self.rows.iter().filter_map(result);
        results.clone().any(|it| it.value != "1/2-1/2")
            && 3 * results.count() >= 2 * self.cells(column).count()
    }

    fn find_result(&mut self) {
        let own = [Field::Result, Field::Point(Color::White), Field::Point(Color::Black)]
            .map(|it| self.column(it));
        let players = self.player_columns();
        let is_for_winners =
            |column: &usize| players.is_some_and(|players| self.names_the_winner(*column, players));
        let winners = own[0].into_iter().chain(self.unused()).find(is_for_winners);
        if own[0].is_some() && winners == own[0] {
            return self.assign(winners, Field::Winner);
        }
        if own.iter().any(Option::is_some) {
            return;
        }
        let is_whole = |cell: &str| result_in(cell).is_some_and(|it| !it.is_one_sided);
        let is_any = |cell: &str| result_and_remark(cell).is_some() || half_points(cell).is_some();
        let whole =
            self.mostly(is_any).into_iter().find(|&column| self.cells(column).any(is_whole));
        self.assign(whole, Field::Result);
        if whole.is_some() {
            return;
        }
        self.assign(winners, Field::Winner);
        let points = self.mostly(|cell| half_points(cell).is_some());
        let mut pairs =
            points.iter().flat_map(|&one| points.iter().map(move |&other| [one, other]));
        if let Some([one, other]) =
            pairs.find(|&[one, other]| one < other && self.share_the_point(one, other))
        {
            let first = Color::from_white(players.is_none_or(|[white, black]| white < black));
            self.assign(Some(one), Field::Point(first));
            self.assign(Some(other), Field::Point(!first));
        } else if let ([only], Some(headings)) = (&points[..], self.headings) {
            // A single column of ones and zeros could be anything, or the points so far.
            let heading = in_words(headings.cell(*only));
            let is_a_score = heading.contains("score")
                && self.cells(*only).all(|cell| half_points(cell).is_some());
            self.assign(
                is_a_score.then_some(*only),
                Field::Point(Color::from_white(!heading.contains("black"))),
            );
        }
    }

    /// Whether two columns add up to a result in every game. The points so far do not, except by rare chance.
    fn share_the_point(&self, one: usize, other: usize) -> bool {
        let pairs = self.rows.iter().map(|(row, _)| (row.cell(one), row.cell(other)));
        let is_a_figure = |cell: &str| {
            !cell.is_empty() && cell.chars().all(|c| c.is_numeric() || ".,/".contains(c))
        };
        let pairs = pairs.filter(|(one, other)| is_a_figure(one) && is_a_figure(other));
        let results = Vec::from_iter(
            pairs.map(|(one, other)| result_of_points(one, other).map(|it| it.value)),
        );
        let count =
            |values: &[&str]| results.iter().flatten().filter(|it| values.contains(it)).count();
        !results.contains(&None)
            && count(&["1-0", "0-1"]) > 0
            && 10 * count(&["1-0", "0-1", "1/2-1/2"]) >= 9 * results.len()
    }

    /// Boards count up and start again below a heading or with a new round. Rounds stay the same for a while.
    fn find_board_and_round(&mut self) {
        let is_a_board = |cell: &str| {
            without_colour(cell).0.split_terminator('.').all(|part| part.parse::<u16>().is_ok())
        };
        let first_name =
            self.fields.iter().position(|it| matches!(it, Field::Player(_) | Field::Players));
        for column in
            self.mostly(is_a_board).into_iter().filter(|&it| it < first_name.unwrap_or(0).min(2))
        {
            let number = |(row, is_first): &(&Row, bool)| {
                Some((row.cell(column).trim_end_matches('.').parse::<u16>().ok()?, *is_first))
            };
            let numbers = Vec::from_iter(self.rows.iter().filter_map(number));
            let steps =
                numbers.windows(2).filter(|pair| !pair[1].1).map(|pair| (pair[0].0, pair[1].0));
            let counts_up = steps
                .clone()
                .all(|(last, next)| next == last.saturating_add(1) || (next == 1 && last > 1));
            let stays =
                steps.clone().all(|(last, next)| next == last || next == last.saturating_add(1));
            let is_first_and_unheaded = column == 0 && self.headings.is_none();
            let is_for_boards = column == 0 || self.fields[0] == Field::Round;
            if stays && !counts_up && numbers[0].0 > 0 && numbers[0].0 < 100 && column == 0 {
                self.assign(Some(column), Field::Round);
            } else if is_first_and_unheaded || (counts_up && is_for_boards && !self.is_by_player) {
                self.assign(Some(column), Field::Board);
            }
        }
    }
}
