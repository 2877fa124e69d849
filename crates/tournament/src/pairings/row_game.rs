//! Reads one row as a game, and notes which of its cells that has used.

use scorebook_chess::game::Tags;
use scorebook_chess::notation::side_name;
use shakmaty::{ByColor, Color};

use super::Field;
use super::cells::{Player, is_a_blank, is_versus, rating_in, title_in};
use super::colours::{colour_in, without_colour};
use super::dates::{DateOrder, date_in};
use super::line::Line;
use super::titles::round_number;
use super::written_result::{
    WrittenResult, any_result_in, result_and_remark, result_of_points, result_of_winner,
};
use crate::table::Row;

/// With the player who is named first as White.
pub struct RowGame {
    pub tags: Tags,
    pub result: Option<WrittenResult>,
    /// The first player's, if the row shows it.
    pub colour: Option<Color>,
    /// For each column, whether its cell has gone into the game.
    pub used: Vec<bool>,
}

/// The only way to a cell's text, so that a cell counts as used only if it was understood.
struct Cells<'a> {
    row: &'a Row,
    fields: &'a [Field],
    used: Vec<bool>,
}

impl<'a> Cells<'a> {
    fn peek(&self, field: Field) -> &'a str {
        self.fields
            .iter()
            .position(|&known| known == field)
            .map_or("", |column| self.row.cell(column))
    }

    fn take<T>(&mut self, field: Field, read: impl FnOnce(&'a str) -> Option<T>) -> Option<T> {
        let column = self.fields.iter().position(|&known| known == field)?;
        let value = read(Some(self.row.cell(column)).filter(|cell| !cell.is_empty())?);
        self.used[column] = value.is_some();
        value
    }

    /// For a detail that a list may fill with a dash or a zero where there is none.
    fn take_detail<T>(
        &mut self,
        field: Field,
        read: impl FnOnce(&'a str) -> Option<T>,
    ) -> Option<T> {
        self.take(field, |cell| if is_a_blank(cell) { Some(None) } else { read(cell).map(Some) })?
    }
}

impl RowGame {
    /// `None` unless the row has two players, or one with a point and nobody to play.
    pub fn read(row: &Row, fields: &[Field], dates: Option<DateOrder>) -> Option<Self> {
        let mut cells = Cells { row, fields, used: vec![false; fields.len()] };
        let (mut tags, line) = (Tags::default(), cells.take(Field::Players, Line::parse));
        let names = ByColor::new_with(|side| {
            let in_the_line = line.as_ref().map(|line| side.fold_wb(line.white, line.black));
            let has_a_letter = |cell: &&str| Player::parse(cell).name.contains(char::is_alphabetic);
            let name = cells.take(Field::Player(side), |cell| match cell {
                _ if has_a_letter(&cell) => Some(Some(cell)),
                _ => is_a_blank(cell).then_some(None),
            });
            name.flatten().or(in_the_line)
        });
        names.white.or(names.black)?;
        let result = read_result(&mut cells, names).or(line.as_ref().and_then(|line| line.result));
        let has_only_a_point = result.is_some_and(|it| it.is_one_sided)
            && is_a_blank(cells.peek(Field::Player(Color::Black)));
        names.white?;
        let mut marks = ByColor::default();
        for side in Color::ALL {
            let name = names[side].or(has_only_a_point.then_some(Tags::BYE))?;
            marks[side] = read_player(&mut cells, side, Player::parse(name), &mut tags);
        }
        // Two players cannot have one colour.
        if marks.white.is_some() && marks.white == marks.black {
            return None;
        }
        let (board, on_the_board) =
            cells.take(Field::Board, |cell| Some(without_colour(cell))).unwrap_or_default();
        let colour = cells
            .take_detail(Field::Colour, colour_in)
            .or(marks.white)
            .or(marks.black.map(|it| !it))
            .or(on_the_board);
        let in_the_line = line.as_ref().map(|line| (line.board, line.remark)).unwrap_or_default();
        tags.set_if_given(
            "Board",
            if board.is_empty() { in_the_line.0 } else { board.trim_end_matches('.') },
        );
        let remark = result_and_remark(cells.peek(Field::Result))
            .map_or(in_the_line.1, |(_, remark)| remark);
        if let Some(round) = cells.take(Field::Round, Some) {
            tags.set(
                "Round",
                &round_number(round).map_or(round.into(), |number| number.to_string()),
            );
        }
        tags.set_if_given("Event", cells.take(Field::Event, Some).unwrap_or_default());
        if let Some(date) = cells.take_detail(Field::Date, |cell| date_in(cell, dates)) {
            tags.set("Date", &date.in_pgn());
        }
        if let Some(result) = result {
            result.write(&mut tags);
        }
        // How a game ended, or why it has not, is what that tag is for.
        let ending = [tags.get("Termination"), Some(remark).filter(|it| !it.is_empty())];
        tags.set_if_given("Termination", &Vec::from_iter(ending.into_iter().flatten()).join(", "));
        Some(Self { tags, result, colour, used: cells.used })
    }
}

/// Returns the colour that stands beside the name, if any.
fn read_player(
    cells: &mut Cells<'_>,
    side: Color,
    player: Player<'_>,
    tags: &mut Tags,
) -> Option<Color> {
    let side_name = side_name(side);
    match cells.take(Field::FirstName(side), Some) {
        Some(first_name) => tags.set(side_name, &format!("{}, {first_name}", player.name)),
        None => tags.set(side_name, player.name),
    }
    let rating = cells.take_detail(Field::Rating(side), rating_in);
    tags.set_if_given(Tags::rating_tag(side), rating.unwrap_or(player.rating));
    let title = cells.take_detail(Field::Title(side), title_in);
    tags.set_if_given(&format!("{side_name}Title"), title.as_deref().unwrap_or(player.title));
    let id = cells.take_detail(Field::FideId(side), |cell| cell.parse::<u64>().ok().map(|_| cell));
    tags.set_if_given(&format!("{side_name}FideId"), id.unwrap_or_default());
    tags.set_if_given(
        &format!("{side_name}Team"),
        cells.take_detail(Field::Team(side), Some).unwrap_or(player.team),
    );
    player.colour
}

/// A list may give it in several ways. One that contradicts the first is not used, and so is named.
fn read_result(cells: &mut Cells<'_>, names: ByColor<Option<&str>>) -> Option<WrittenResult> {
    let mut found: Option<WrittenResult> = None;
    let mut take = |cells: &mut Cells<'_>, field, read: &dyn Fn(&str) -> Option<WrittenResult>| {
        cells.take(field, |cell| match read(cell) {
            Some(result) => (found.get_or_insert(result).value == result.value).then_some(()),
            None => (!cell.contains(char::is_alphanumeric) || is_versus(cell)).then_some(()),
        });
    };
    let players = [names.white, names.black].map(Option::unwrap_or_default);
    take(cells, Field::Result, &|cell| {
        any_result_in(cell)
            .or_else(|| Some(result_and_remark(cell)?.0))
            .or_else(|| result_of_winner(cell, players))
    });
    let [white, black] = Color::ALL.map(|side| cells.peek(Field::Point(side)));
    for side in Color::ALL {
        take(cells, Field::Point(side), &|_| result_of_points(white, black));
    }
    take(cells, Field::Winner, &|cell| result_of_winner(cell, players));
    found
}
