//! Tells the columns of a list of pairings by their headings, as far as their cells could not show it.

use scorebook_text::folded;
use shakmaty::Color;

use super::Field;
use super::written_result::result_in;

pub const WHITE: [&str; 12] = [
    "white", "weiss", "blancs", "blanc", "blancas", "brancas", "bianco", "wit", "hvit", "vit",
    "biale", "belye",
];
pub const BLACK: [&str; 13] = [
    "black", "schwarz", "noirs", "noir", "negras", "pretas", "nero", "zwart", "sort", "svart",
    "czarne", "chernye", "chiornye",
];
const NAME: [&str; 8] =
    ["name", "player", "spieler", "teilnehmer", "nom", "nombre", "nome", "naam"];
const FIRST_NAME: [&str; 6] = ["first", "firstname", "given", "vorname", "prenom", "voornaam"];
const SURNAME: [&str; 6] = ["last", "lastname", "surname", "family", "nachname", "achternaam"];
const RATING: [&str; 6] = ["rating", "rtg", "elo", "dwz", "twz", "grade"];
const BOARD: [&str; 6] = ["board", "bo", "bd", "brett", "br", "table"];
const RESULT: [&str; 6] = ["result", "res", "ergebnis", "erg", "resultat", "resultado"];
pub const ROUND: [&str; 7] = ["round", "rd", "runde", "ronde", "ronda", "turno", "tur"];
const OPPONENT: [&str; 5] = ["opponent", "opp", "gegner", "adversaire", "rival"];
const COLOUR: [&str; 6] = ["colour", "color", "clr", "farbe", "couleur", "kleur"];
const DATE: [&str; 4] = ["date", "datum", "fecha", "data"];
const EVENT: [&str; 4] = ["event", "section", "tournament", "group"];
const TITLE: [&str; 4] = ["title", "titel", "titre", "tit"];
const TEAM: [&str; 7] = ["club", "team", "school", "verein", "mannschaft", "equipe", "equipo"];
/// Columns that a side's name heads too, as in "White points".
const OF_NO_USE: [&str; 7] = ["id", "fed", "pts", "points", "score", "no", "nr"];

#[derive(Clone, Default)]
pub struct Headings {
    pub fields: Vec<Field>,
    pub name_the_colours: bool,
    pub is_by_player: bool,
    pub has_the_winner_first: bool,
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

/// Whether a row has several known headings, even if none of them names a player.
pub fn looks_like_headings(row: &[String]) -> bool {
    let is_known = |cell: &&String| {
        is_a_heading(cell) || !matches!(meaning(&in_words(cell)), Meaning::OfTheGame(Field::Unused))
    };
    let is_one_word = |cell: &&String| !cell.is_empty() && !cell.contains(' ');
    !row.iter().any(|cell| cell.contains(char::is_numeric))
        && row.iter().filter(is_one_word).filter(is_known).count() > 2
}

fn meaning(cell: &str) -> Meaning {
    let words = Vec::from_iter(cell.split(|c: char| !c.is_alphabetic()));
    let has = |names: &[&str]| words.iter().any(|word| names.contains(word));
    let side = match () {
        () if has(&BLACK) || has(&OPPONENT) => Some(Color::Black),
        () if has(&WHITE) => Some(Color::White),
        () => None,
    };
    // "White, John" is a player.
    let known = [&WHITE[..], &BLACK, &OPPONENT, &NAME, &SURNAME, &["s", ""]].concat();
    let only_names_a_side = words.iter().all(|word| known.contains(word));
    let of_a_side = |kind| Meaning::OfASide(kind, side);
    Meaning::OfTheGame(match () {
        () if has(&["fideid"]) || (has(&["fide"]) && has(&["id", "no", "nr"])) => {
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
        () if has(&EVENT) => Field::Event,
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
    let cells = Vec::from_iter(row.iter().map(|cell| in_words(cell)));
    let mut meanings = Vec::from_iter(cells.iter().map(|cell| meaning(cell)));
    let side_of_a_player = |meaning: &Meaning| match *meaning {
        Meaning::OfASide(kind, side) if kind(Color::White) == Field::Player(Color::White) => {
            Some(side)
        }
        _ => None,
    };
    let column_of = |heading: &str| cells.iter().position(|cell| cell.replace('_', " ") == heading);
    let winner_and_loser = column_of("winner").zip(column_of("loser"));
    let sides = Vec::from_iter(meanings.iter().filter_map(side_of_a_player));
    // Sites know their players by IDs.
    if let (Some((first, second)), []) =
        (winner_and_loser.or(column_of("white id").zip(column_of("black id"))), &sides[..])
    {
        meanings[first] = Meaning::OfASide(Field::Player, Some(Color::White));
        meanings[second] = Meaning::OfASide(Field::Player, Some(Color::Black));
    } else if Color::ALL.iter().all(|&side| sides.contains(&Some(side))) {
        // Beside those two, "Nom." is a number in Russian and no name in French.
        for meaning in meanings.iter_mut().filter(|it| side_of_a_player(it) == Some(None)) {
            *meaning = Meaning::OfTheGame(Field::Unused);
        }
    }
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
        has_the_winner_first: winner_and_loser.is_some() && sides.is_empty(),
    })
}

/// Folded, and with a space where `WhiteName` or `whiteelo` has none.
pub fn in_words(heading: &str) -> String {
    let (mut parted, mut last) = (String::new(), ' ');
    for c in heading.chars() {
        parted.extend((last.is_lowercase() && c.is_uppercase()).then_some(' '));
        parted.push(c);
        last = c;
    }
    let text = folded(&parted);
    match ["white", "black"].into_iter().find_map(|side| Some((side, text.strip_prefix(side)?))) {
        Some((side, rest))
            if rest == "fideid"
                || [&NAME[..], &RATING, &TITLE, &TEAM, &OF_NO_USE].concat().contains(&rest) =>
        {
            format!("{side} {rest}")
        }
        _ => text,
    }
}
