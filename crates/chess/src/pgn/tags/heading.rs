//! What stands above moves in the place of tags: the players and the event, or a bare FEN.
//!
//! ```text
//! Adler (1850) - Böhm (1790) [C50]
//! Club Evening (3), 12.03.2012
//! ```

use crate::game::{Comment, Date, GameResult, Tags};
use crate::notation::{could_be_a_move, is_dash};
use crate::pgn::lexer::{Kind, line_length, tokens};

const LONGEST_LINE: usize = 400;
/// The event, and an annotator or an opening.
const MOST_FURTHER_LINES: usize = 2;

#[derive(Default)]
pub struct Heading {
    pub tags: Tags,
    /// What has no tag, such as the operations of an EPD line.
    pub comment: Comment,
    pub length: usize,
}

/// The heading that the bytes start with. Names count as one only if moves or a FEN follow them.
pub fn heading(bytes: &[u8]) -> Option<Heading> {
    if bytes.starts_with(b"[") {
        return None;
    }
    if let Some(found) = labelled(bytes) {
        return Some(found);
    }
    let (mut found, mut at) = (Heading::default(), 0);
    for index in 0..=MOST_FURTHER_LINES + 1 {
        let rest = &bytes[at..bytes.len().min(at + LONGEST_LINE)];
        let line = String::from_utf8_lossy(&rest[..line_length(rest)]);
        if let Some(length) = found.take_position(&line).filter(|_| line.is_ascii()) {
            return Some(Heading { length: at + length, ..found });
        } else if index > 0 && starts_with_a_move(rest) {
            return Some(found);
        } else if line_length(rest) == LONGEST_LINE
            || tokens(rest).next().is_none_or(|token| token.kind == Kind::Tag)
        {
            return None;
        }
        let plain = line.trim_matches(|c: char| c.is_whitespace() || "#*_".contains(c));
        match index {
            0 => found.take_players(plain)?,
            _ if Heading::default().take_players(plain).is_some() => return None,
            1 if found.tags.get("Event").is_none() && !plain.starts_with('[') => {
                found.take_event(plain)
            }
            _ => found.comment.append(&Comment::new(plain)),
        }
        found.length = at + line_length(rest);
        let gap = bytes[found.length..]
            .iter()
            .take(LONGEST_LINE)
            .take_while(|byte| byte.is_ascii_whitespace());
        at = found.length + gap.count();
    }
    None
}

/// Lines such as `White: Adler (1850)`, of which the first names a usual tag.
fn labelled(bytes: &[u8]) -> Option<Heading> {
    const MOST_LINES: usize = 20;
    let (mut found, mut at) = (Heading::default(), 0);
    for index in 0..MOST_LINES {
        let rest = &bytes[at..bytes.len().min(at + LONGEST_LINE)];
        let line = &rest[..line_length(rest)];
        let name = line
            .iter()
            .take(20)
            .position(|&byte| byte == b':')
            .and_then(|end| str::from_utf8(&line[..end]).ok());
        let Some(name) =
            name.filter(|name| name.starts_with(char::is_alphabetic) && line.len() < LONGEST_LINE)
        else {
            return (index > 0 && starts_with_a_move(rest)).then_some(found);
        };
        let value = String::from_utf8_lossy(&line[name.len() + 1..]);
        match (Tags::canonical(name), value.trim()) {
            (name, _) if index == 0 && (name == "FEN" || !Tags::is_understood(name)) => {
                return None;
            }
            (name, value)
                if !Tags::is_name(name) || found.tags.get(name).is_some_and(|it| it != "*") =>
            {
                found.comment.append(&Comment::new(&format!("{name}: {value}")))
            }
            (side @ ("White" | "Black"), value) => {
                let rated = value
                    .rsplit_once(' ')
                    .filter(|(_, last)| found.take_rating(&format!("{side}Elo"), last).is_empty());
                found.tags.set(side, rated.map_or(value, |(name, _)| name));
            }
            (name, value) => found.tags.set(name, value),
        }
        found.length = at + line.len();
        at = bytes.len() - bytes[found.length..].trim_ascii_start().len();
    }
    None
}

/// Parts "Adler (Black)". Returns whether the mark is Black's.
fn without_colour(text: &str) -> (String, Option<bool>) {
    let marks = [("(White)", false), ("(W)", false), ("(Black)", true), ("(B)", true)];
    match marks.into_iter().find(|(mark, _)| text.contains(mark)) {
        Some((mark, is_black)) => (text.replacen(&format!(" {mark}"), "", 1), Some(is_black)),
        None => (text.into(), None),
    }
}

fn starts_with_a_move(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    let mut words = crate::pgn::phrases(&text);
    words.next().is_some_and(|first| first.kind == Kind::Number)
        && words
            .find(|next| next.kind != Kind::Number)
            .is_some_and(|next| could_be_a_move(next.text(&text)).is_some())
}

impl Heading {
    /// Takes a FEN or a line of EPD, and returns how much of the line that is. Moves may follow on it.
    fn take_position(&mut self, line: &str) -> Option<usize> {
        let text =
            line.strip_prefix("FEN").map_or(line, |rest| rest.trim_start_matches([':', ' ']));
        let fields: Vec<&str> = text.split(' ').take(6).collect();
        let is_a_board = |board: &str| {
            board.matches('/').count() == 7
                && board.chars().all(|c| "/12345678pnbrqkPNBRQK".contains(c))
        };
        if !matches!(fields[..], [board, "w" | "b", ..] if is_a_board(board)) {
            return None;
        }
        let fits = |&(index, field): &(usize, &&str)| {
            let field = field.trim_end_matches(';');
            match index {
                2 => {
                    !field.is_empty() && field.chars().all(|c| "-KQkqABCDEFGHabcdefgh".contains(c))
                }
                3 => field == "-" || field.parse::<shakmaty::Square>().is_ok(),
                4 | 5 => field.parse::<u32>().is_ok(),
                _ => true,
            }
        };
        let fen = fields[..fields.iter().enumerate().take_while(fits).count()].join(" ");
        let rest = &text[fen.len()..];
        self.tags.set("FEN", fen.trim_end_matches(';'));
        if starts_with_a_move(rest.as_bytes()) {
            return Some(line.len() - rest.len());
        }
        self.comment.append(&Comment::new(rest));
        Some(line.trim_end().len())
    }

    /// `Adler (1850) - Böhm (1790) [C50] 1-0`, `Adler (Black) vs Böhm, Leeds, 2008` or `Board 2: Adler 1-0 Böhm`.
    fn take_players(&mut self, line: &str) -> Option<()> {
        let (number, line) = split_off_the_number(line);
        let on_a_board = line.strip_prefix("Board ").and_then(|rest| rest.split_once(": "));
        let (board, line) =
            on_a_board.filter(|(board, _)| board.parse::<u16>().is_ok()).unwrap_or(("", line));
        let result = |word: &str| GameResult::parse(word).filter(|_| word.contains(is_dash));
        let is_versus = |word: &&str| {
            matches!(*word, "vs" | "vs." | "v" | "v.") || word.chars().map(is_dash).eq([true])
        };
        let versus = line
            .split(' ')
            .find(is_versus)
            .or_else(|| line.split(' ').find(|word| result(word).is_some()))?;
        let (white, rest) = line.split_once(&format!(" {versus} "))?;
        let [(white, first_is_black), (rest, second_is_black)] = [white, rest].map(without_colour);
        let (white, rest) = (white.as_str(), rest.as_str());
        // Black's name has a comma if White's has.
        let mut commas = rest.match_indices(',').map(|(at, _)| at);
        let comma = commas.nth(usize::from(white.contains(',')));
        let figure = rest.find(|c: char| c.is_ascii_digit() || "([½".contains(c));
        let (black, rest) =
            rest.split_at(comma.into_iter().chain(figure).min().unwrap_or(rest.len()));
        let (white, white_rating) = white
            .split_at(white.find(|c: char| c.is_ascii_digit() || c == '(').unwrap_or(white.len()));
        let [white, black] = [white, black].map(|name| name.trim_end_matches([' ', ',']));
        if !(is_a_name(white) && is_a_name(black)) {
            return None;
        }
        self.tags.set_if_given("GameNumber", number);
        self.tags.set("White", white);
        self.tags.set("Black", black);
        let after_white = self.take_rating("WhiteElo", white_rating);
        self.comment.append(&Comment::new(after_white));
        let rest = self.take_rating("BlackElo", rest);
        self.tags.set_if_given("Board", board);
        let mut between = result(versus).map(GameResult::in_pgn).unwrap_or_default().to_owned();
        if first_is_black.or(second_is_black.map(|it| !it)) == Some(true) {
            self.tags = self.tags.with_colours_swapped();
            between = Vec::from_iter(between.rsplit('-')).join("-");
        }
        self.tags.set_if_given("Result", &between);
        self.take_event(rest);
        Some(())
    }

    /// Returns what follows the rating.
    fn take_rating<'a>(&mut self, tag: &str, text: &'a str) -> &'a str {
        let (word, rest) = text.split_at(text.find([' ', ',']).unwrap_or(text.len()));
        match word.trim_matches(['(', ')']).parse::<u16>() {
            Ok(rating @ 100..=3999) => {
                self.tags.set(tag, &rating.to_string());
                rest
            }
            _ => text,
        }
    }

    /// `Club Evening (3), 12.03.2012`, with a code for the opening or a result anywhere.
    fn take_event(&mut self, text: &str) {
        let mut others = Vec::new();
        for word in text.split_whitespace() {
            let inside = word.trim_end_matches(',').trim_matches(['(', ')', '[', ']']);
            let is_a_round = inside.starts_with(|c: char| c.is_ascii_digit())
                && inside.split('.').all(|part| part.parse::<u8>().is_ok());
            match GameResult::parse(inside)
                .filter(|_| inside.contains(|c: char| !c.is_alphabetic()))
            {
                Some(result)
                    if self
                        .tags
                        .result()
                        .is_some_and(|known| [result, GameResult::Open].contains(&known)) =>
                {
                    self.tags.set_result(result)
                }
                None if matches!(inside.as_bytes(), [b'A'..=b'E', b'0'..=b'9', b'0'..=b'9'])
                    && self.tags.get("ECO").is_none() =>
                {
                    self.tags.set("ECO", inside)
                }
                None if word.starts_with('(') && is_a_round && self.tags.get("Round").is_none() => {
                    self.tags.set("Round", inside)
                }
                _ => others.push(word),
            }
        }
        let text = others.join(" ");
        let mut event = text.trim_matches([' ', ',']);
        let last_part = [event.rsplit_once(','), event.rsplit_once(' '), Some(("", event))];
        if let Some((before, date)) = last_part
            .into_iter()
            .flatten()
            .find_map(|(before, last)| Some((before, Date::parse(last)?)))
            .filter(|_| self.tags.get("Date").is_none())
        {
            self.tags.set("Date", &date.in_pgn());
            event = before.trim_end_matches([' ', ',']);
        }
        self.tags.set_if_given("Event", event);
    }
}

/// ChessBase puts the game's number in front: `(12) Adler - Böhm`.
fn split_off_the_number(line: &str) -> (&str, &str) {
    let numbered = line.strip_prefix('(').and_then(|rest| rest.split_once(") "));
    numbered.filter(|(number, _)| number.parse::<u32>().is_ok()).unwrap_or(("", line))
}

fn is_a_name(text: &str) -> bool {
    const MOST_WORDS: usize = 5;
    text.starts_with(|c: char| !c.is_lowercase() && (c.is_alphabetic() || !c.is_ascii()))
        && text.chars().all(|c| c.is_alphabetic() || !c.is_ascii() || " ,.-'".contains(c))
        && text.split(' ').count() <= MOST_WORDS
        && (text.chars().count() > 2 || !text.is_ascii() || text == "NN")
        && could_be_a_move(text).is_none()
}
