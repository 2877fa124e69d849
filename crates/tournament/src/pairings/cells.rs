//! Reads the cells of a list of pairings: names, ratings and results.

use scorebook_chess::game::{GameResult, Tags, forfeit, half_points, uneven_result};
use scorebook_chess::notation::is_dash;
use scorebook_text::folded;
use shakmaty::Color;

use super::colours::without_colour;

/// Only for lists that show it in no other way. `byes` finds it in any language.
const NO_OPPONENT: [&str; 6] = ["bye", "not paired", "spielfrei", "freilos", "exempt", "descansa"];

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
        let mut gaps = rest.match_indices(' ').map(|(at, _)| at);
        let result_at =
            gaps.find(|&at| result_in(&rest[at..]).is_some() || rest[at..].trim() == "*");
        let (players, result) = rest.split_at(result_at.unwrap_or(rest.len()));
        let (white, black) = match players.split(' ').find(|word| is_versus(word)) {
            Some(versus) => players.split_once(&format!(" {versus} "))?,
            // Without a result, Smith-Jones may be one player.
            None => players
                .split_once(is_dash)
                .filter(|(_, rest)| !result.is_empty() && !rest.contains(is_dash))?,
        };
        let has_names = [white, black].iter().all(|name| is_name(Player::parse(name).name));
        has_names.then_some(Self { board, white, black, result })
    }
}

/// "GM Smith, Ann (2540) (W)"
pub struct Player<'a> {
    pub title: &'a str,
    pub name: &'a str,
    pub rating: &'a str,
    pub colour: Option<Color>,
}

impl<'a> Player<'a> {
    pub fn parse(cell: &'a str) -> Self {
        let (rest, last) = without_colour(cell);
        let (rest, rating) = without_rating(rest);
        let (rest, first) = without_colour(rest);
        let (title, name) =
            rest.split_once(' ').filter(|(first, _)| is_title(first)).unwrap_or(("", rest));
        Self { title, name, rating, colour: first.or(last) }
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

/// Parts "Smith (1640)", "Smith 1640" or, with the points so far, "Smith (2.5,1640)" and "Smith (unr. 2.5)".
fn without_rating(text: &str) -> (&str, &str) {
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrittenResult {
    /// The value of the Result tag.
    pub value: &'static str,
    pub is_a_forfeit: bool,
    /// Whether only the first player's point is written.
    pub is_one_sided: bool,
}

impl WrittenResult {
    pub fn played(result: GameResult) -> Self {
        Self { value: result.in_pgn(), is_a_forfeit: false, is_one_sided: false }
    }

    pub fn write(self, tags: &mut Tags) {
        tags.set("Result", self.value);
        tags.set_if_given("Termination", if self.is_a_forfeit { "forfeit" } else { "" });
    }
}

/// One that is written for both sides.
pub fn result_in(text: &str) -> Option<WrittenResult> {
    let played =
        GameResult::parse(text.trim()).filter(|&it| it != GameResult::Open).map(GameResult::in_pgn);
    let (value, is_a_forfeit) = played
        .or_else(|| uneven_result(text))
        .map(|it| (it, false))
        .or_else(|| Some((forfeit(text)?, true)))?;
    Some(WrittenResult { value, is_a_forfeit, is_one_sided: half_points(text).is_some() })
}

/// Also what a spreadsheet has made of a result, or the first player's point.
pub fn any_result_in(text: &str) -> Option<WrittenResult> {
    let whole = match text {
        "1:00" | "01:00" | "1:00:00" | "01:00:00" | "2000-01-01" | "Jan-00" => "1-0",
        "0:01" | "00:01" | "0:01:00" | "00:01:00" => "0-1",
        _ => text,
    };
    let one_sided = match (text, half_points(text)) {
        ("W", _) | (_, Some(2)) => "1-0",
        ("L", _) | (_, Some(0)) => "0-1",
        ("=" | "D", _) | (_, Some(1)) => "1/2-1/2",
        ("1F" | "X" | "+", _) => "+/-",
        _ => return result_in(whole),
    };
    result_in(one_sided).map(|result| WrittenResult { is_one_sided: true, ..result })
}

/// A result that stands in two columns, of which one may be empty.
pub fn result_of_points(white: &str, black: &str) -> Option<WrittenResult> {
    let is_absent = |point| matches!(point, "0F" | "F" | "-");
    match (white, black) {
        _ if (is_absent(white) || white == "0") && matches!(black, "0" | "0F" | "F") => {
            result_in("0-0")
        }
        ("1" | "1F" | "X" | "+", _) if is_absent(black) => result_in("+/-"),
        (_, "1" | "1F" | "X" | "+") if is_absent(white) => result_in("-/+"),
        ("" | "0", "1F" | "X" | "+") => result_in("-/+"),
        (_, "") => any_result_in(white),
        _ => {
            let for_white = any_result_in(black).map(|theirs| match theirs.value {
                "1-0" if theirs.is_one_sided => "0-1",
                "0-1" if theirs.is_one_sided => "1-0",
                same => same,
            })?;
            match any_result_in(white) {
                None => result_in(for_white).filter(|_| white.is_empty()),
                Some(own) if own.value == for_white => {
                    Some(WrittenResult { is_one_sided: false, ..own })
                }
                Some(_) => result_in(&format!("{white}-{black}")),
            }
        }
    }
}

/// From a cell that names the winner, the winner's colour or a draw.
pub fn result_of_winner(cell: &str, [first, second]: [&str; 2]) -> Option<WrittenResult> {
    let winner = folded(Player::parse(cell).name);
    let is = |player: &str| {
        let name = folded(Player::parse(player).name);
        name == winner || name.split(',').next() == Some(&winner)
    };
    match (is(first), is(second)) {
        (true, false) => Some(WrittenResult::played(GameResult::WhiteWins)),
        (false, true) => Some(WrittenResult::played(GameResult::BlackWins)),
        (true, true) => None,
        (false, false) => match super::colours::colour_in(cell).filter(|_| cell.len() > 1) {
            Some(side) => result_in(side.fold_wb("1-0", "0-1")),
            None => any_result_in(cell).filter(|it| it.value == "1/2-1/2" || !it.is_one_sided),
        },
    }
}
