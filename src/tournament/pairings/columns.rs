//! Tells the columns of a list of pairings by their headings or, without those, by what they hold.

use shakmaty::Color;

use super::Field;
use super::cells::{Line, is_name, is_rating, is_versus, result_in, without_rating};
use crate::text::folded;
use crate::tournament::spreadsheet::Rows;

const WHITE: [&str; 12] = [
    "white", "weiss", "blancs", "blanc", "blancas", "brancas", "bianco", "wit", "hvit", "vit",
    "biale", "belye",
];
const BLACK: [&str; 12] = [
    "black", "schwarz", "noirs", "noir", "negras", "pretas", "nero", "zwart", "sort", "svart",
    "czarne", "chernye",
];
const NAME: [&str; 8] =
    ["name", "player", "spieler", "teilnehmer", "nom", "nombre", "nome", "naam"];
const FIRST_NAME: [&str; 6] = ["first", "firstname", "given", "vorname", "prenom", "voornaam"];
const SURNAME: [&str; 6] = ["last", "lastname", "surname", "family", "nachname", "achternaam"];
const RATING: [&str; 8] = ["rating", "rtg", "elo", "dwz", "twz", "whiteelo", "blackelo", "grade"];
const BOARD: [&str; 10] =
    ["board", "bo", "bd", "brett", "br", "table", "tisch", "mesa", "ech", "bord"];
const RESULT: [&str; 8] =
    ["result", "res", "ergebnis", "erg", "resultat", "resultado", "risultato", "uitslag"];
pub const ROUND: [&str; 6] = ["round", "rd", "runde", "ronde", "ronda", "turno"];
/// Columns that a side's name heads too, as in "White club".
const OF_NO_USE: [&str; 9] = ["club", "team", "id", "fed", "pts", "points", "score", "title", "no"];

/// The columns that a row names, if it is a row of headings.
pub fn headed(row: &[String]) -> Option<Vec<Field>> {
    let mut fields: Vec<Field> = Vec::new();
    for cell in row.iter().map(|cell| folded(cell)) {
        let has = |names: &[&str]| {
            cell.split(|c: char| !c.is_alphabetic()).any(|word| names.contains(&word))
        };
        let next = |kind: fn(Color) -> Field| {
            kind(Color::from_white(!has(&BLACK) && !fields.contains(&kind(Color::White))))
        };
        // "White, John" is a player.
        let known = [&WHITE[..], &BLACK, &NAME, &SURNAME, &["s", ""]].concat();
        let only_names_a_side =
            cell.split(|c: char| !c.is_alphabetic()).all(|word| known.contains(&word));
        let field = match () {
            () if has(&OF_NO_USE) && !has(&BOARD) => Field::Unused,
            () if has(&FIRST_NAME) && !has(&ROUND) && !has(&BOARD) => next(Field::FirstName),
            () if has(&RATING) => next(Field::Rating),
            () if has(&WHITE) && has(&BLACK) && only_names_a_side => Field::Players,
            () if (has(&WHITE) || has(&BLACK) || has(&NAME) || has(&SURNAME))
                && only_names_a_side =>
            {
                next(Field::Player)
            }
            () if has(&BOARD) => Field::Board,
            () if has(&RESULT) => Field::Result,
            () if has(&ROUND) => Field::Round,
            () => Field::Unused,
        };
        fields.push(if fields.contains(&field) { Field::Unused } else { field });
    }
    let has_both = Color::ALL.iter().all(|&side| fields.contains(&Field::Player(side)));
    has_both.then_some(fields)
}

pub fn by_content(rows: &Rows, width: usize) -> Vec<Field> {
    let count = |column: usize, test: &dyn Fn(&str) -> bool| {
        rows.iter().filter(|row| row.get(column).is_some_and(|cell| test(cell))).count()
    };
    let mostly = |test: &dyn Fn(&str) -> bool| {
        let fits = |&column: &usize| {
            count(column, test) * 2 >= count(column, &|cell| !cell.is_empty()).max(1)
        };
        Vec::from_iter((0..width).filter(fits))
    };
    let mut fields = vec![Field::Unused; width];
    let mut assign = |column: Option<&usize>, field| {
        column.into_iter().for_each(|&column| fields[column] = field)
    };
    // Short capitals are titles and federations.
    let is_code =
        |cell: &str| cell.len() <= 3 && cell.bytes().all(|byte| byte.is_ascii_uppercase());
    let names =
        mostly(&|cell| is_name(without_rating(cell).0) && !is_code(cell) && !is_versus(cell));
    let ratings = mostly(&is_rating);
    // Each side has as many columns as the other, the name before the club.
    for (side, half) in [(Color::White, 0), (Color::Black, 1)] {
        assign(names.get(half * names.len() / 2).filter(|_| names.len() > 1), Field::Player(side));
        assign(
            ratings.get(half * ratings.len() / 2).filter(|_| ratings.len() > 1),
            Field::Rating(side),
        );
    }
    assign(
        mostly(&|cell| Line::parse(cell).is_some()).first().filter(|_| names.len() < 2),
        Field::Players,
    );
    assign(mostly(&|cell| cell.len() > 2 && result_in(cell).is_some()).first(), Field::Result);
    assign(
        mostly(&|cell| cell.trim_end_matches('.').parse::<u8>().is_ok())
            .first()
            .filter(|&&column| column == 0),
        Field::Board,
    );
    fields
}
