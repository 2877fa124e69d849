//! Reads the cells of a list of pairings: names, ratings and results.

use shakmaty::Color;

use crate::game::{Tags, Verdict, forfeit};
use crate::notation::{is_dash, side_name};
use crate::text::folded;

const NO_OPPONENT: [&str; 7] =
    ["bye", "not paired", "spielfrei", "freilos", "exempt", "descansa", "nicht ausgelost"];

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

pub fn is_rating(text: &str) -> bool {
    text.parse::<u16>().is_ok_and(|rating| (100..=4000).contains(&rating))
}

/// Parts "Smith (1640)", "Smith 1640" or, with the points so far, "Smith (2.5,1640)".
pub fn without_rating(text: &str) -> (&str, &str) {
    if let Some((name, standing)) = text.strip_suffix(')').and_then(|text| text.rsplit_once(" ("))
        && let Some((points, rating)) = standing.split_once(',')
        && points.parse::<f32>().is_ok()
    {
        return (name, Some(rating.trim()).filter(|rating| is_rating(rating)).unwrap_or_default());
    }
    let parted = text.rsplit_once(' ').map(|(name, last)| (name, last.trim_matches(['(', ')'])));
    parted.filter(|(_, rating)| is_rating(rating)).unwrap_or((text, ""))
}

pub fn set_player(tags: &mut Tags, side: Color, cell: &str) -> Option<()> {
    let (name, rating) = without_rating(cell);
    if !name.contains(char::is_alphabetic)
        || NO_OPPONENT.contains(&folded(name).trim_matches(|c: char| !c.is_alphabetic()))
    {
        return None;
    }
    tags.set(side_name(side), name);
    tags.set_if_given(Tags::rating_tag(side), rating);
    Some(())
}

/// The value of the Result tag, and whether it is a forfeit.
pub fn result_in(text: &str) -> Option<(&'static str, bool)> {
    let played = Verdict::parse(text.trim()).map(|verdict| (verdict.in_pgn(), false));
    played.or_else(|| Some((forfeit(text)?, true)))
}

pub fn set_result(tags: &mut Tags, text: &str) {
    // Some programs list each side's point, White's first.
    let text = match text {
        "1" => "1-0",
        "0" => "0-1",
        _ => text,
    };
    if let Some((result, is_forfeit)) = result_in(text) {
        tags.set("Result", result);
        tags.set_if_given("Termination", if is_forfeit { "forfeit" } else { "" });
    }
}
