//! A game that is written as one line of text.

use scorebook_chess::notation::is_dash;

use super::cells::{Player, is_name, is_versus};
use super::written_result::{WrittenResult, result_and_remark, result_in};

/// No line of two names is longer.
const MOST_BYTES: usize = 300;

/// "3. Smith, Ann (1640) – Jones, Bo 1-0" or "Smith 1-0 Jones"
pub struct Line<'a> {
    pub board: &'a str,
    pub white: &'a str,
    pub black: &'a str,
    pub result: Option<WrittenResult>,
    /// Such as "on time" or "postponed".
    pub remark: &'a str,
}

impl<'a> Line<'a> {
    pub fn parse(text: &'a str) -> Option<Self> {
        let (board, rest) = text.split_at(
            text.find(|c: char| !c.is_ascii_digit()).filter(|_| text.len() <= MOST_BYTES)?,
        );
        let rest = rest.trim_start_matches(['.', ')', ':', ' ']).trim_end_matches(" *");
        let line = Self::with_the_result_last(rest).filter(Self::has_names);
        let line = line.or_else(|| Self::with_the_result_between(rest).filter(Self::has_names))?;
        Some(Self { board, ..line })
    }

    fn with_the_result_last(text: &'a str) -> Option<Self> {
        let result_at = |(at, _)| Some((&text[..at], result_and_remark(&text[at + 1..])?));
        let (players, result, remark) = match text.match_indices(' ').find_map(result_at) {
            Some((players, (result, remark))) => (players, Some(result), remark),
            None => (without_remark(text).0, None, without_remark(text).1),
        };
        let (white, black) = match players.split(' ').find(|word| is_versus(word)) {
            Some(versus) => players.split_once(&format!(" {versus} "))?,
            // Without a result, Smith-Jones may be one player.
            None => players.split_once(is_dash).filter(|(_, rest)| {
                result.is_some() && remark.is_empty() && !rest.contains(is_dash)
            })?,
        };
        Some(Self { board: "", white, black, result, remark })
    }

    fn with_the_result_between(text: &'a str) -> Option<Self> {
        let gaps = Vec::from_iter(text.match_indices(' ').map(|(at, _)| at));
        let mut spans = [3, 1]
            .into_iter()
            .flat_map(|words| gaps.windows(words + 1).map(move |it| (it[0], it[words])));
        let (start, end) = spans.find(|&(start, end)| {
            result_in(&text[start..end]).is_some_and(|it| !it.is_one_sided)
                && !text[start..end].trim().chars().all(char::is_alphabetic)
        })?;
        let (black, remark) = without_remark(&text[end + 1..]);
        let result = result_and_remark(format!("{} {remark}", &text[start + 1..end]).trim_end())?.0;
        Some(Self {
            board: "",
            white: &text[..start],
            black,
            result: Some(result),
            remark: if result.is_a_forfeit { "" } else { remark },
        })
    }

    fn has_names(&self) -> bool {
        let is_a_handle = |name: &str| {
            name.starts_with(char::is_alphabetic)
                && name.len() > 4
                && name.chars().all(|c| c.is_alphanumeric() || "_-".contains(c))
        };
        [self.white, self.black]
            .iter()
            .map(|it| Player::parse(it).name)
            .all(|name| is_name(name) || is_a_handle(name))
    }
}

/// Parts "Jo Tan adjourned" and "Jo Tan (postponed)". After a comma, a small word is part of the name: "Dam, Piet van".
fn without_remark(text: &str) -> (&str, &str) {
    let is_small =
        |words: &str| words.len() > 4 && words.chars().all(|c| c.is_lowercase() || c == ' ');
    let in_brackets = text.strip_suffix(')').and_then(|rest| rest.rsplit_once(" ("));
    let last_word = text.rsplit_once(' ').filter(|(rest, _)| {
        !rest.contains(',')
            && rest
                .rsplit(' ')
                .next()
                .is_some_and(|word| word.starts_with(char::is_uppercase) && !is_versus(word))
    });
    let is_a_remark = |&(_, words): &(&str, &str)| {
        is_small(words)
            && Player::parse(text).name.ends_with(text.rsplit(' ').next().unwrap_or(text))
    };
    in_brackets.or(last_word).filter(is_a_remark).unwrap_or((text, ""))
}
