//! Reads the cells of a list of pairings: names, ratings and results.

use scorebook_chess::game::{GameResult, Tags, forfeit};
use scorebook_chess::notation::{is_dash, side_name};
use scorebook_text::folded;
use shakmaty::Color;

const NO_OPPONENT: [&str; 7] =
    ["bye", "not paired", "spielfrei", "freilos", "exempt", "descansa", "nicht ausgelost"];

const TITLES: [&str; 10] = ["GM", "IM", "FM", "CM", "NM", "WGM", "WIM", "WFM", "WCM", "WNM"];
const UNRATED: [&str; 5] = ["unr", "unr.", "unrated", "ung", "nnnn"];

/// "3. Smith, Ann (1640) – Jones, Bo 1-0"
pub struct Line<'a> {
    pub board: &'a str,
    pub white: &'a str,
    pub black: &'a str,
    pub result: &'a str,
}

impl<'a> Line<'a> {
    pub fn parse(text: &'a str) -> Option<Self> {
        let (board, rest) = text.split_at(text.find(|c: char| !c.is_ascii_digit())?);
        let rest = rest.trim_start_matches(['.', ')', ':', ' ']);
        let (white, rest) =
            rest.split_once(&format!(" {} ", rest.split(' ').find(|word| is_versus(word))?))?;
        let result_at =
            rest.match_indices(' ').map(|(at, _)| at).find(|&at| result_in(&rest[at..]).is_some());
        let (black, result) = rest.split_at(result_at.unwrap_or(rest.len()));
        [white, black].iter().all(|name| is_name(without_rating(name).0)).then_some(Self {
            board,
            white,
            black,
            result,
        })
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
    TITLES.contains(&text)
}

/// Parts "Smith (1640)", "Smith 1640" or, with the points so far, "Smith (2.5,1640)" and "Smith (unr. 2.5)".
pub fn without_rating(text: &str) -> (&str, &str) {
    if let Some((name, standing)) = text.strip_suffix(')').and_then(|text| text.rsplit_once('(')) {
        let parts =
            Vec::from_iter(standing.split([',', ' ', ';', ':']).filter(|part| !part.is_empty()));
        let rating = parts.iter().find_map(|part| rating_in(part));
        let is_points = |part: &str| part.replace('½', ".5").parse::<f32>().is_ok();
        let is_unrated = |part: &str| UNRATED.contains(&part.to_lowercase().as_str());
        let belongs =
            |part: &&str| rating_in(part).is_some() || is_points(part) || is_unrated(part);
        // A single small number tells namesakes apart.
        if parts.iter().all(belongs)
            && (parts.len() > 1 || rating.is_some() || is_unrated(standing))
        {
            return (name.trim_end(), rating.unwrap_or_default());
        }
    }
    text.rsplit_once(' ')
        .and_then(|(name, last)| Some((name, rating_in(last)?)))
        .unwrap_or((text, ""))
}

pub fn is_no_opponent(cell: &str) -> bool {
    NO_OPPONENT.contains(&folded(cell).trim_matches(|c: char| !c.is_alphabetic()))
}

pub fn set_player(tags: &mut Tags, side: Color, cell: &str) -> Option<()> {
    let (name, rating) = without_rating(cell);
    let (title, name) =
        name.split_once(' ').filter(|(first, _)| is_title(first)).unwrap_or(("", name));
    name.contains(char::is_alphabetic).then_some(())?;
    tags.set(side_name(side), if is_no_opponent(name) { Tags::BYE } else { name });
    tags.set_if_given(Tags::rating_tag(side), rating);
    set_title(tags, side, title);
    Some(())
}

pub fn set_title(tags: &mut Tags, side: Color, title: &str) {
    let title = title.trim_matches(|c: char| !c.is_alphabetic()).to_uppercase();
    tags.set_if_given(&format!("{}Title", side_name(side)), &title);
}

/// The value of the Result tag, and whether it is a forfeit.
pub fn result_in(text: &str) -> Option<(&'static str, bool)> {
    let played = GameResult::parse(text.trim()).map(|result| (result.in_pgn(), false));
    played.or_else(|| Some((forfeit(text)?, true)))
}

/// Takes a whole result, what a spreadsheet has made of one, or the first player's point.
pub fn set_result(tags: &mut Tags, text: &str) {
    let text = match text {
        "1" | "W" | "1:00" | "01:00" | "1:00:00" | "01:00:00" | "2000-01-01" | "Jan-00" => "1-0",
        "0" | "L" | "0:01" | "00:01" | "0:01:00" | "00:01:00" => "0-1",
        "0.5" | "0,5" | ".5" | "½" | "=" | "D" => "1/2-1/2",
        "1F" | "X" | "+" => "+/-",
        _ => text,
    };
    if let Some((result, is_forfeit)) = result_in(text) {
        tags.set("Result", result);
        tags.set_if_given("Termination", if is_forfeit { "forfeit" } else { "" });
    }
}

/// Takes a result that stands in two columns, of which one may be empty.
pub fn set_points(tags: &mut Tags, white: Option<&str>, black: Option<&str>) {
    let text = match (white, black) {
        (Some("0" | "0F" | "F" | "-"), Some("0" | "0F" | "F")) => "0-0",
        (Some("1"), Some("0F" | "F")) => "+/-",
        (_, Some("1F" | "X" | "+")) | (Some("0F" | "F"), Some("1")) => "-/+",
        (Some(white), Some(black)) if contradict(white, black) => "",
        (Some(point), _) => point,
        (None, Some("1" | "W")) => "0-1",
        (None, Some("0" | "L")) => "1-0",
        (None, point) => {
            point.filter(|point| result_in(point).is_some() || *point == "0.5").unwrap_or_default()
        }
    };
    set_result(tags, text);
}

/// Whether both are points, and no result has those.
fn contradict(white: &str, black: &str) -> bool {
    let is_a_point = |cell: &str| matches!(cell, "1" | "0" | "½" | "0.5" | "0,5" | ".5");
    is_a_point(white)
        && is_a_point(black)
        && GameResult::parse(&format!("{white}-{black}")).is_none()
}
