//! Reads the cells of a list of pairings that are about a player: names, ratings and titles.

use scorebook_chess::notation::is_dash;
use scorebook_text::folded;
use shakmaty::Color;

use super::colours::without_colour;

/// Only for lists that show it in no other way. `byes` finds it in any language.
const NO_OPPONENT: [&str; 7] =
    ["bye", "not paired", "default", "spielfrei", "freilos", "exempt", "descansa"];

/// With the letters that older reports have for them.
const TITLES: [(&str, &str); 10] = [
    ("GM", "G"),
    ("IM", "M"),
    ("FM", "F"),
    ("CM", "C"),
    ("NM", "NM"),
    ("WGM", "WG"),
    ("WIM", "WM"),
    ("WFM", "WF"),
    ("WCM", "WC"),
    ("WNM", "WNM"),
];
const UNRATED: [&str; 5] = ["unr", "unr.", "unrated", "ung", "nnnn"];

/// "GM Smith, Ann (2540) (W)"
pub struct Player<'a> {
    pub title: &'a str,
    pub name: &'a str,
    pub rating: &'a str,
    pub team: &'a str,
    pub colour: Option<Color>,
}

impl<'a> Player<'a> {
    pub fn parse(cell: &'a str) -> Self {
        let (rest, last) = without_colour(cell);
        let (rest, rating, team) = without_rating(rest);
        let (rest, first) = without_colour(rest);
        let (title, name) =
            rest.split_once(' ').filter(|(first, _)| is_title(first)).unwrap_or(("", rest));
        Self { title, name, rating, team, colour: first.or(last) }
    }
}

pub fn is_versus(word: &str) -> bool {
    matches!(word, "vs" | "vs." | "v" | "v." | ":")
        || (!word.is_empty() && word.chars().all(is_dash))
}

pub fn is_name(text: &str) -> bool {
    let belongs = |c: char| !c.is_ascii() || c.is_alphabetic() || " ,.-'()".contains(c);
    text.chars().all(belongs) && text.chars().filter(|c| c.is_alphabetic()).nth(1).is_some()
}

/// The figure of a rating, which may be marked as provisional: `1640P`, `1640P12`, `1640/12`, `1640*`.
pub fn rating_in(text: &str) -> Option<&str> {
    let (figure, mark) =
        text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
    let mark = mark.trim_start().trim_end_matches(|c: char| c.is_ascii_digit());
    let is_a_rating = figure.parse::<u16>().is_ok_and(|rating| (100..=4000).contains(&rating));
    let is_marked = matches!(mark, "P" | "p" | "/" | "*" | "?" | "E" | "e" | "F" | "N" | "K");
    (is_a_rating && (figure == text || is_marked)).then_some(figure)
}

pub fn is_title(text: &str) -> bool {
    TITLES.iter().any(|&(title, _)| title == text)
}

/// Parts "Smith (1640)", "Smith 1640" or, with the points so far and a team's code, "Smith (2.5,HULL,1640)".
fn without_rating(text: &str) -> (&str, &str, &str) {
    if let Some((name, standing)) = text.strip_suffix(')').and_then(|text| text.rsplit_once('(')) {
        let parts =
            Vec::from_iter(standing.split([',', ' ', ';', ':']).filter(|part| !part.is_empty()));
        let rating = parts.iter().find_map(|part| rating_in(part));
        let is_points =
            |part: &str| part.replace('½', ".5").parse::<f32>().is_ok_and(f32::is_finite);
        let is_unrated = |part: &str| UNRATED.contains(&part.to_lowercase().as_str());
        let others = Vec::from_iter(
            parts.iter().filter(|it| !(rating_in(it).is_some() || is_points(it) || is_unrated(it))),
        );
        // A single whole number tells namesakes apart.
        let is_a_standing = parts.len() > 1
            || rating.is_some()
            || is_unrated(standing)
            || standing.contains(['.', '½']);
        match others[..] {
            [] if is_a_standing => return (name.trim_end(), rating.unwrap_or_default(), ""),
            [team] if parts.len() > 2 => {
                return (name.trim_end(), rating.unwrap_or_default(), team);
            }
            _ => {}
        }
    }
    let rated = text.rsplit_once(' ').and_then(|(name, last)| Some((name, rating_in(last)?, "")));
    rated.unwrap_or((text, "", ""))
}

pub fn is_no_opponent(cell: &str) -> bool {
    NO_OPPONENT.contains(&folded(cell).trim_matches(|c: char| !c.is_alphabetic()))
}

/// Whether a cell only says that it has nothing to say.
pub fn is_a_blank(cell: &str) -> bool {
    cell.chars().all(|c| c == '0' || !c.is_alphanumeric())
        || UNRATED.iter().any(|it| it.eq_ignore_ascii_case(cell))
}

pub fn title_in(cell: &str) -> Option<String> {
    let letters = cell.trim_matches(|c: char| !c.is_alphabetic()).to_uppercase();
    let known = TITLES.iter().find(|(_, short)| *short == letters);
    known.map(|(title, _)| (*title).into()).or((!letters.is_empty()).then_some(letters))
}
