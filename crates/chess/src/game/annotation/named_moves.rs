//! The moves that a comment names, such as "better was 12… Nf6 13. Bg5", and where in the game they belong.

use std::ops::Range;
use std::sync::Arc;

use shakmaty::Chess;

use crate::game::{Game, NodeId};
use crate::notation::{self, Dialect, Language, Ply, Situation, plies_before};

/// A longer row of moves is cut into several, of which only the first can be placed.
const LONGEST_LINE: usize = 200;
/// How many of a comment's earlier lines a numbered move may branch from.
const LINES_REMEMBERED: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub struct NamedMove {
    /// With its number and its marks.
    pub range: Range<usize>,
    pub line: NamedLine,
}

/// Legal moves from a node of the game, of which so many lead to the named one.
#[derive(Clone, Debug, PartialEq)]
pub struct NamedLine {
    pub from: NodeId,
    pub plies: Arc<[Ply]>,
    pub count: usize,
}

impl NamedLine {
    pub fn of(ply: Ply, from: NodeId) -> Self {
        Self { from, plies: [ply].into(), count: 1 }
    }
}

/// A line that is being read, with the position before each move and after the last.
#[derive(Clone)]
struct Branch {
    from: NodeId,
    plies: Vec<Ply>,
    positions: Vec<Chess>,
}

impl Branch {
    fn at(game: &Game, from: NodeId) -> Self {
        Self { from, plies: Vec::new(), positions: vec![game[from].position.clone()] }
    }

    fn end(&self) -> &Chess {
        &self.positions[self.plies.len()]
    }

    /// Up to where this half-move of the game is due.
    fn cut_before(&self, half_move: u64) -> Option<Self> {
        let count = self.positions.iter().position(|it| plies_before(it) == half_move)?;
        let (plies, positions) = (self.plies[..count].into(), self.positions[..=count].into());
        Some(Self { from: self.from, plies, positions })
    }

    fn read(&self, word: &str, language: Language) -> Option<Ply> {
        let read = |language| {
            notation::read(word, Situation::of(self.end()), Dialect::typed(language)).ok()
        };
        let is_as_written = |ply: &Ply| {
            ply.as_move().is_some_and(|it| it.is_capture() || !word.contains(['x', ':', '×']))
        };
        read(language).or_else(|| read(Language::ENGLISH)).filter(is_as_written)
    }
}

impl Game {
    /// In a comment at a node. A move without a number counts only if it cannot be the name of a square.
    pub fn moves_named_in(&self, text: &str, at: NodeId, language: Language) -> Vec<NamedMove> {
        let (mut branches, mut found) = (Vec::<Branch>::new(), Vec::new());
        let (mut number, mut goes_on) = (None, false);
        for (range, word) in words_in(text) {
            let (own_number, rest) = split_number(word);
            number = own_number.map(|half_move| (half_move, range.start)).or(number);
            if rest.is_empty() {
                // The dots of "12. … Nf6" stand apart.
                let are_dots = own_number.is_none() && word.starts_with(['.', '…']);
                number = number.map(|(half_move, start)| (half_move | u64::from(are_dots), start));
                continue;
            }
            let (number, word) =
                (number.take(), rest.trim_end_matches(['!', '?', '±', '∓', '⩲', '⩱', '∞']));
            let is_due = |last: &&Branch| {
                let fits =
                    number.is_none_or(|(half_move, _)| half_move == plies_before(last.end()));
                goes_on && fits && last.plies.len() < LONGEST_LINE
            };
            let next = branches.last().filter(is_due).filter(|_| looks_like_a_move(word));
            let mut ply = next.and_then(|last| last.read(word, language));
            if ply.is_none() && looks_like_a_move(word) {
                let starts = match number {
                    Some((half_move, _)) => self.branches_before(half_move, at, &branches),
                    None if goes_on => Vec::new(),
                    None if word.trim_end_matches(['+', '#']).len() < 3 => {
                        Vec::from_iter(self.branch_of_a_variation(word, at, language))
                    }
                    None => self.ancestry(at).take(2).map(|id| Branch::at(self, id)).collect(),
                };
                let first = starts.into_iter().find_map(|it| Some((it.read(word, language)?, it)));
                ply = first.as_ref().map(|&(ply, _)| ply);
                branches.extend(first.map(|(_, branch)| branch));
            }
            goes_on = ply.is_some() && !text[range.end..].starts_with([',', ';', '.', ')']);
            let index = branches.len().saturating_sub(1);
            if let Some((ply, branch)) = ply.zip(branches.last_mut()) {
                branch.positions.push(ply.after(branch.end()));
                branch.plies.push(ply);
                let start = number.map_or(range.start, |(_, start)| start);
                found.push((start..range.end, index, branch.plies.len()));
            }
        }
        let lines =
            Vec::from_iter(branches.into_iter().map(|it| (it.from, Arc::<[Ply]>::from(it.plies))));
        let named = |(range, index, count): (_, usize, _)| {
            let (from, plies) = lines[index].clone();
            NamedMove { range, line: NamedLine { from, plies, count } }
        };
        found.into_iter().map(named).collect()
    }

    /// "a4 was best" names a move and not a square where the game has a4 as a variation.
    fn branch_of_a_variation(&self, word: &str, at: NodeId, language: Language) -> Option<Branch> {
        let branch = Branch::at(self, self[at].parent?);
        let variation = self.child_with(branch.from, branch.read(word, language)?)?;
        (variation != at).then_some(branch)
    }

    /// The places where a half-move could be played: in the comment's own lines, the latest first, and in the game.
    fn branches_before(&self, half_move: u64, at: NodeId, earlier: &[Branch]) -> Vec<Branch> {
        let own =
            earlier.iter().rev().take(LINES_REMEMBERED).filter_map(|it| it.cut_before(half_move));
        let mut line = self.ancestry(at).chain(self.line_after(at));
        let in_the_game = line.find(|&id| {
            self[id].pending().is_none() && plies_before(&self[id].position) == half_move
        });
        own.chain(in_the_game.map(|id| Branch::at(self, id))).collect()
    }
}

/// Without the brackets and the punctuation around them.
fn words_in(text: &str) -> impl Iterator<Item = (Range<usize>, &str)> {
    let is_a_gap = |c: char| c.is_whitespace() || "()[],;\"“”„«»/".contains(c);
    text.split(is_a_gap).filter(|word| !word.is_empty()).map(|whole| {
        let ends_a_sentence = whole.trim_end_matches('.').ends_with(|c: char| !c.is_ascii_digit())
            || whole.contains(char::is_alphabetic);
        let word = if ends_a_sentence { whole.trim_end_matches(['.', ':']) } else { whole };
        let start = word.as_ptr() as usize - text.as_ptr() as usize;
        (start..start + word.len(), word)
    })
}

/// The half-move that a number such as `12.` or `12...` names, from 0, and the word without it or its dots.
fn split_number(word: &str) -> (Option<u64>, &str) {
    let dotted = word.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = dotted.trim_start_matches(['.', '…']);
    let (digits, dots) = (&word[..word.len() - dotted.len()], &dotted[..dotted.len() - rest.len()]);
    match digits.parse::<u16>() {
        Ok(number @ 1..) if !dots.is_empty() => {
            (Some(2 * (u64::from(number) - 1) + u64::from(dots != ".")), rest)
        }
        _ if digits.is_empty() => (None, rest),
        _ => (None, word),
    }
}

/// The move box takes shorter forms too, such as `ed` and `bc`, which in a comment are words.
fn looks_like_a_move(word: &str) -> bool {
    let names_a_square =
        word.as_bytes().windows(2).any(|pair| matches!(pair, [b'a'..=b'h', b'1'..=b'8']));
    word.len() <= 12 && (names_a_square || word.starts_with("O-O") || word.starts_with("0-0"))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::notation::Style;

    /// Each as it is written, and the moves that lead to it from the start.
    fn named(text: &str, language: &str) -> Vec<String> {
        let game = crate::pgn::read_text("1. e4 e5 2. Nf3 Nc6 3. Bb5 (3. c3) a6 4. Ba4 *").unwrap();
        let language = Language::of_locale(language).unwrap();
        let all = game.moves_named_in(text, game.node_at(&[0; 5]), language);
        let spelled = |NamedMove { range, line }| {
            let mut game = game.clone();
            let mut plies = line.plies[..line.count].iter();
            let end = plies.try_fold(line.from, |at, &ply| game.play(at, ply)).unwrap();
            let mut moves = Vec::from_iter(
                game.ancestry(end).filter_map(|id| game.move_text(id, Style::Short.into())),
            );
            moves.reverse();
            format!("{}={}", &text[range], moves[4.min(moves.len() - 1)..].join(" "))
        };
        all.into_iter().map(spelled).collect()
    }

    #[test]
    fn moves_are_placed_by_their_numbers_and_squares_stay_words() {
        for (text, want) in [
            ("Also 3.Bc4 Bc5 4. c3!.", &["3.Bc4=Bc4", "Bc5=Bc4 Bc5", "4. c3!=Bc4 Bc5 c3"][..]),
            (
                "(3...Nf6 4.O-O) or 3. ... d6",
                &["3...Nf6=Bb5 Nf6", "4.O-O=Bb5 Nf6 O-O", "3. ... d6=Bb5 d6"],
            ),
            ("3. d4 exd4, and not 3… d6", &["3. d4=d4", "exd4=d4 exd4", "3… d6=d4 d6"]),
            ("Later 4.Bxc6 wins a tempo", &["4.Bxc6=Bb5 a6 Bxc6"]),
            ("Instead Bc4, or now Nge7.", &["Bc4=Bc4", "Nge7=Bb5 Nge7"]),
            ("The pawn on d6 and the a6 square. A bad cab, ed.", &[]),
            ("3. Bxc4 and 9. Nc3 and 3. Ke3 e4 are not possible. In 1972. 1-0", &[]),
            ("c3 was best, and d3 is weak.", &["c3=c3"]),
            ("2. f4 is a gambit", &["2. f4=f4"]),
        ] {
            assert_eq!(named(text, "en"), want, "{text}");
        }
        assert_eq!(named("3. Lc4 Nf6", "de"), ["3. Lc4=Bc4", "Nf6=Bc4 Nf6"]);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..Default::default() })]
        #[test]
        fn whatever_is_named_can_be_played(text in "([0-9.… (),é]|Nf6|d4|Bc4|O-O|a6|3\\.){0,30}") {
            named(&text, "en");
        }
    }
}
