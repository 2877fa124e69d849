//! Tells the columns of a list of pairings by their headings or, without those, by what they hold.

use scorebook_text::folded;
use shakmaty::Color;

use super::Field;
use super::cells::{Line, is_name, is_title, is_versus, rating_in, result_in, without_rating};

pub const WHITE: [&str; 12] = [
    "white", "weiss", "blancs", "blanc", "blancas", "brancas", "bianco", "wit", "hvit", "vit",
    "biale", "belye",
];
pub const BLACK: [&str; 12] = [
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
const OPPONENT: [&str; 5] = ["opponent", "opp", "gegner", "adversaire", "rival"];
const COLOUR: [&str; 6] = ["colour", "color", "clr", "farbe", "couleur", "kleur"];
const DATE: [&str; 4] = ["date", "datum", "fecha", "data"];
const TITLE: [&str; 4] = ["title", "titel", "titre", "tit"];
const TEAM: [&str; 7] = ["club", "team", "school", "verein", "mannschaft", "equipe", "equipo"];
/// Columns that a side's name heads too, as in "White points".
const OF_NO_USE: [&str; 6] = ["id", "fed", "pts", "points", "score", "no"];

#[derive(Clone)]
pub struct Headings {
    pub fields: Vec<Field>,
    pub name_the_colours: bool,
    pub is_by_player: bool,
}

#[derive(Clone, Copy)]
enum Meaning {
    OfTheGame(Field),
    /// With the side, if the heading names it.
    OfASide(fn(Color) -> Field, Option<Color>),
}

/// Whether a cell holds nothing but the word for a column.
pub fn is_a_heading(cell: &str) -> bool {
    let words = [&BOARD[..], &RATING, &RESULT, &OF_NO_USE, &TITLE].concat();
    words.contains(&folded(cell).trim_end_matches('.'))
}

fn meaning(cell: &str) -> Meaning {
    let words = Vec::from_iter(cell.split(|c: char| !c.is_alphabetic()));
    let has = |names: &[&str]| words.iter().any(|word| names.contains(word));
    let side = match () {
        () if has(&BLACK) || has(&OPPONENT) || has(&["blackelo"]) => Some(Color::Black),
        () if has(&WHITE) || has(&["whiteelo"]) => Some(Color::White),
        () => None,
    };
    // "White, John" is a player.
    let known = [&WHITE[..], &BLACK, &OPPONENT, &NAME, &SURNAME, &["s", ""]].concat();
    let only_names_a_side = words.iter().all(|word| known.contains(word));
    let of_a_side = |kind| Meaning::OfASide(kind, side);
    Meaning::OfTheGame(match () {
        () if has(&["fideid"]) || (has(&["fide"]) && has(&["id", "no"])) => {
            return of_a_side(Field::FideId);
        }
        () if has(&OF_NO_USE) && !has(&BOARD) => Field::Unused,
        () if has(&TEAM) && !has(&BOARD) => return of_a_side(Field::Team),
        () if has(&TITLE) => return of_a_side(Field::Title),
        () if has(&FIRST_NAME) && !has(&ROUND) && !has(&BOARD) => {
            return of_a_side(Field::FirstName);
        }
        () if has(&RATING) => return of_a_side(Field::Rating),
        () if has(&WHITE) && has(&BLACK) && only_names_a_side => Field::Players,
        () if only_names_a_side && (side.is_some() || has(&NAME) || has(&SURNAME)) => {
            return of_a_side(Field::Player);
        }
        () if has(&BOARD) => Field::Board,
        () if has(&RESULT) => return of_a_side(Field::Point),
        () if has(&DATE) => Field::Date,
        () if has(&ROUND) => Field::Round,
        () if has(&COLOUR) => Field::Colour,
        () => Field::Unused,
    })
}

/// The columns that a row names, if it is a row of headings.
pub fn headed(row: &[String]) -> Option<Headings> {
    // In `2, White, Black, 0-1`, those are the surnames of two players.
    let is_a_board = |cell: &String| cell.parse::<u8>().is_ok();
    let is_a_result = |cell: &String| {
        cell.len() > 2 && cell.contains(['0', '1', '½']) && result_in(cell).is_some()
    };
    if row.first().is_some_and(is_a_board) || row.iter().any(is_a_result) {
        return None;
    }
    let cells = Vec::from_iter(row.iter().map(|cell| folded(cell)));
    let meanings = Vec::from_iter(cells.iter().map(|cell| meaning(cell)));
    let columns_of = |kind: fn(Color) -> Field| {
        Vec::from_iter(meanings.iter().enumerate().filter_map(|(column, meaning)| match *meaning {
            Meaning::OfASide(its, side) if its(Color::White) == kind(Color::White) => {
                Some((column, side))
            }
            _ => None,
        }))
    };
    let players = columns_of(Field::Player);
    let &(_, named) = players.first()?;
    let &(second, other) =
        players[1..].iter().find(|(_, side)| side.is_none() || *side != named)?;
    let first_side = named.or(other.map(|side| !side)).unwrap_or(Color::White);
    let mut fields = Vec::new();
    for (column, meaning) in meanings.iter().enumerate() {
        let field = match *meaning {
            Meaning::OfTheGame(field) => field,
            Meaning::OfASide(kind, Some(side)) => kind(side),
            // Of two alike, the first is the first player's. A single one goes with the name before it.
            Meaning::OfASide(kind, None) => match columns_of(kind)[..] {
                [_] if kind(first_side) == Field::Point(first_side) => Field::Result,
                [_] if column > second => kind(!first_side),
                [(first, _), ..] if first != column => kind(!first_side),
                _ => kind(first_side),
            },
        };
        fields.push(if fields.contains(&field) { Field::Unused } else { field });
    }
    let any_has = |names: &[&str]| {
        cells
            .iter()
            .flat_map(|cell| cell.split(|c: char| !c.is_alphabetic()))
            .any(|word| names.contains(&word))
    };
    let has_a_colour_column = fields.contains(&Field::Colour);
    Some(Headings {
        fields,
        name_the_colours: has_a_colour_column || any_has(&WHITE) || any_has(&BLACK),
        is_by_player: has_a_colour_column || any_has(&OPPONENT),
    })
}

/// Tells the columns that have no heading by what they hold.
pub fn by_content(rows: &[&Vec<String>], fields: &mut [Field]) {
    let (width, is_headed) = (fields.len(), fields.contains(&Field::Player(Color::White)));
    let count = |column: usize, test: &dyn Fn(&str) -> bool| {
        rows.iter().filter(|row| row.get(column).is_some_and(|cell| test(cell))).count()
    };
    let mostly = |test: &dyn Fn(&str) -> bool| {
        let fits = |&column: &usize| {
            count(column, test) * 2 >= count(column, &|cell| !cell.is_empty()).max(1)
        };
        Vec::from_iter((0..width).filter(fits))
    };
    if !is_headed {
        let mut assign = |column: Option<&usize>, field| {
            column.into_iter().for_each(|&column| fields[column] = field)
        };
        // Short capitals are titles and federations.
        let is_code =
            |cell: &str| cell.len() <= 3 && cell.bytes().all(|byte| byte.is_ascii_uppercase());
        let names =
            mostly(&|cell| is_name(without_rating(cell).0) && !is_code(cell) && !is_versus(cell));
        let ratings = mostly(&|cell| rating_in(cell).is_some());
        // Each side has as many columns as the other, the name before the club.
        for (side, half) in [(Color::White, 0), (Color::Black, 1)] {
            assign(
                names.get(half * names.len() / 2).filter(|_| names.len() > 1),
                Field::Player(side),
            );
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
        let is_a_board = |cell: &str| {
            cell.split_terminator('.').map(|part| part.parse::<u8>().is_ok()).reduce(|a, b| a && b)
        };
        assign(
            mostly(&|cell| is_a_board(cell) == Some(true)).first().filter(|&&column| column == 0),
            Field::Board,
        );
    }
    // Programs put titles before the names, under no heading.
    for column in mostly(&is_title) {
        if let [field @ Field::Unused, Field::Player(side), ..] = &mut fields[column..] {
            *field = Field::Title(*side);
        }
    }
}
