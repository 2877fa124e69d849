//! Turns the network's scores into the texts that a cell may hold, each with its chance.
//!
//! The network names a character or a blank for each column. A text's chance is the sum over all ways to
//! spread it over the columns, as in connectionist temporal classification (CTC).

use std::collections::{BTreeMap, BinaryHeap};
use std::sync::LazyLock;

use scorebook_chess::game::GameResult;

use crate::Ink;

/// The first is the blank. `O` is also the zero, and `~` is writing that is no move.
pub const ALPHABET: &str = "_abcdefgh12345678KQRBNPOx+#=-DTLSFCAHWGVJIФЛДЦПp½~";
/// Below this share of the best text's chance, a slip of the pen explains any move better.
pub const NEGLIGIBLE: f32 = 1e-6;
const RESULTS: [(&str, GameResult); 4] = [
    ("1-O", GameResult::WhiteWins),
    ("O-1", GameResult::BlackWins),
    ("½-½", GameResult::Draw),
    ("½", GameResult::Draw),
];
const MOST_TEXTS: usize = 400;
const MOST_STARTS: usize = 1_500;

/// The shapes of a written move, by their classes of characters.
static SHAPES: LazyLock<Shapes> = LazyLock::new(|| {
    let mut moves = Vec::from(["OO", "O-O", "OOO", "O-O-O", "ff", "fxf", "xfr"].map(String::from));
    for (starts, ends) in [
        (&["", "f", "fx", "fr", "fr-", "frx"][..], &["", "P", "=P"][..]),
        (&["P", "Px", "P-", "Pf", "Pfx", "Pr", "Prx", "Pfr", "Pfr-", "Pfrx", "Pp", "Ppx"], &[""]),
    ] {
        moves.extend(
            starts.iter().flat_map(|start| ends.iter().map(move |end| format!("{start}fr{end}"))),
        );
    }
    let mut shapes = Shapes::default();
    for shape in moves {
        shapes.add(&shape);
        shapes.add(&(shape + "+"));
    }
    shapes
});

#[derive(Default)]
struct Shapes {
    is_whole: bool,
    /// Each class as places in the alphabet.
    next: Vec<(Vec<usize>, Shapes)>,
}

impl Shapes {
    fn add(&mut self, shape: &str) {
        let Some(class) = shape.chars().next() else { return self.is_whole = true };
        let places = ALPHABET.chars().enumerate().filter(|(_, c)| members(class).contains(*c));
        let class = Vec::from_iter(places.map(|(place, _)| place));
        if self.next.iter().all(|(known, _)| *known != class) {
            self.next.push((class.clone(), Self::default()));
        }
        if let Some((_, rest)) = self.next.iter_mut().find(|(known, _)| *known == class) {
            rest.add(&shape[1..]);
        }
    }
}

fn members(class: char) -> &'static str {
    match class {
        'P' => "KQRBNPODTLSFCAHWGVJIФЛДЦП",
        'f' => "abcdefgh",
        'r' => "12345678",
        'x' => "x",
        '-' => "-",
        '=' => "=",
        'O' => "O",
        'p' => "p",
        _ => "+",
    }
}

/// What the network makes of one cell.
pub struct Chances {
    /// For each character of the alphabet, its chance in each column.
    by_character: Vec<(char, Vec<f32>)>,
}

/// The start of a text, with the chance that the columns up to each one spell just that.
struct Start {
    text: String,
    ending_in_a_blank: Vec<f32>,
    ending_in_its_last: Vec<f32>,
}

impl Start {
    fn chance(&self) -> f32 {
        let last = self.ending_in_a_blank.len() - 1;
        self.ending_in_a_blank[last] + self.ending_in_its_last[last]
    }

    /// The chance that a character could begin after so many columns. A doubled one needs a blank between.
    fn ready(&self, next: char) -> impl Iterator<Item = f32> {
        let joins = if self.text.ends_with(next) { 0.0 } else { 1.0 };
        self.ending_in_a_blank
            .iter()
            .zip(&self.ending_in_its_last)
            .map(move |(blank, last)| blank + last * joins)
    }
}

impl Chances {
    pub fn of(columns: &[Vec<f32>]) -> Self {
        let mut by_character = Vec::from_iter(ALPHABET.chars().map(|c| (c, Vec::new())));
        for scores in columns {
            let best = scores.iter().copied().fold(f32::MIN, f32::max);
            let all: f32 = scores.iter().map(|score| (score - best).exp()).sum();
            for ((_, chances), score) in by_character.iter_mut().zip(scores) {
                // A floor keeps the products clear of the slow, tiny floats.
                chances.push(((score - best).exp() / all).max(1e-9));
            }
        }
        Self { by_character }
    }

    /// With the texts down to a share of the best one's chance.
    pub fn ink(&self, negligible: f32) -> Ink {
        let moves = self.likeliest_moves(negligible);
        let results = RESULTS.map(|(text, _)| self.of_text(text));
        let no_other: f32 = self.of_character('~').iter().map(|chance| 1.0 - chance).product();
        let no_move = self.of_text("") + (1.0 - no_other) + results.iter().sum::<f32>();
        let plain = self.column_by_column();
        let (result, chance) = self.likeliest_result();
        let result = (chance > 0.5).then_some(result);
        let is_a_remnant = !plain.is_empty() && !plain.contains(['~', '½']) && result.is_none();
        Ink {
            remnant: is_a_remnant.then(|| (plain.clone(), self.of_text(&plain))),
            moves,
            no_move: no_move.min(1.0),
            result,
            has_writing: true,
        }
    }

    /// With its chance.
    pub fn likeliest_result(&self) -> (GameResult, f32) {
        let all = RESULTS.map(|(text, result)| (result, self.of_text(text)));
        all.into_iter().fold(all[0], |best, other| if other.1 > best.1 { other } else { best })
    }

    fn of_character(&self, wanted: char) -> &[f32] {
        self.by_character.iter().find(|(c, _)| *c == wanted).map_or(&[], |(_, chances)| chances)
    }

    /// Counts the look-alikes that mean the same in a move: some players write files as capitals.
    fn in_a_move(&self, wanted: char) -> Vec<f32> {
        let twin = match wanted {
            'a' | 'c' | 'd' | 'f' | 'g' | 'h' => wanted.to_ascii_uppercase(),
            'C' => 'c',
            '+' => '#',
            _ => return self.of_character(wanted).into(),
        };
        self.of_character(wanted)
            .iter()
            .zip(self.of_character(twin))
            .map(|(own, twin)| own + twin)
            .collect()
    }

    fn empty_start(&self) -> Start {
        let mut ending_in_a_blank = vec![1.0];
        for (column, blank) in self.of_character('_').iter().enumerate() {
            ending_in_a_blank.push(flushed(ending_in_a_blank[column] * blank));
        }
        Start {
            text: String::new(),
            ending_in_its_last: vec![0.0; ending_in_a_blank.len()],
            ending_in_a_blank,
        }
    }

    fn extended(&self, start: &Start, next: char, chances: &[f32]) -> Start {
        let (mut blank, mut last) = (vec![0.0; chances.len() + 1], vec![0.0; chances.len() + 1]);
        for (column, (ready, chance)) in start.ready(next).zip(chances).enumerate() {
            blank[column + 1] =
                flushed((blank[column] + last[column]) * self.by_character[0].1[column]);
            last[column + 1] = flushed((last[column] + ready) * chance);
        }
        Start {
            text: format!("{}{next}", start.text),
            ending_in_a_blank: blank,
            ending_in_its_last: last,
        }
    }

    fn of_text(&self, text: &str) -> f32 {
        text.chars()
            .fold(self.empty_start(), |start, c| self.extended(&start, c, self.of_character(c)))
            .chance()
    }

    /// The likeliest character of each column, whether or not that makes a move.
    fn column_by_column(&self) -> String {
        let best = |column: usize| {
            self.by_character
                .iter()
                .max_by(|a, b| a.1[column].total_cmp(&b.1[column]))
                .map(|(c, _)| *c)
        };
        let mut characters = Vec::from_iter((0..self.by_character[0].1.len()).filter_map(best));
        characters.dedup();
        characters.into_iter().filter(|&c| c != '_').collect()
    }

    /// Follows the likeliest start first. No text is likelier than its start, so none that matters is missed.
    fn likeliest_moves(&self, negligible: f32) -> Vec<(String, f32)> {
        let in_moves = Vec::from_iter(ALPHABET.chars().map(|c| (c, self.in_a_move(c))));
        let (mut starts, mut waiting) = (vec![(self.empty_start(), &*SHAPES)], BinaryHeap::new());
        let (mut found, mut least) = (Vec::new(), negligible * 1e-3);
        while let Some((start, shapes)) = starts.last().filter(|_| starts.len() < MOST_STARTS) {
            if shapes.is_whole && start.chance() > least {
                least = least.max(start.chance() * negligible);
                found.push((start.text.clone(), start.chance()));
            }
            for (branch, (class, _)) in shapes.next.iter().enumerate() {
                for &index in class {
                    let (c, chances) = &in_moves[index];
                    let chance: f32 =
                        start.ready(*c).zip(chances).map(|(ready, chance)| ready * chance).sum();
                    // The bits of positive floats are in the order of their values.
                    waiting.extend((chance > least).then_some((
                        chance.to_bits(),
                        starts.len() - 1,
                        branch,
                        index,
                    )));
                }
            }
            let Some((_, from, branch, index)) =
                waiting.pop().filter(|next| f32::from_bits(next.0) > least)
            else {
                break;
            };
            let ((start, shapes), (c, chances)) = (&starts[from], &in_moves[index]);
            starts.push((self.extended(start, *c, chances), &shapes.next[branch].1));
        }
        found.sort_by(|a, b| b.1.total_cmp(&a.1));
        found.retain(|&(_, chance)| chance >= least);
        found.truncate(MOST_TEXTS);
        found
    }
}

/// What several cuts of one cell say together. A text must do well in most of them, and none has a veto.
pub fn blended(inks: &[Ink]) -> Ink {
    let (root, count) = (f32::cbrt, inks.len() as f32);
    let mut sums = BTreeMap::<&str, f32>::new();
    for (text, chance) in inks.iter().flat_map(|ink| &ink.moves) {
        *sums.entry(text).or_default() += root(*chance);
    }
    let mean = |sum: f32| (sum / count).powi(3);
    let no_move = mean(inks.iter().map(|ink| root(ink.no_move)).sum());
    let accounted_for = inks
        .iter()
        .map(|ink| ink.no_move + ink.moves.iter().map(|(_, chance)| chance).sum::<f32>())
        .sum::<f32>()
        / count;
    let scale = accounted_for.min(1.0)
        / (no_move + sums.values().copied().map(mean).sum::<f32>()).max(f32::MIN_POSITIVE);
    let mut moves =
        Vec::from_iter(sums.into_iter().map(|(text, sum)| (text.to_owned(), mean(sum) * scale)));
    moves.sort_by(|a, b| b.1.total_cmp(&a.1));
    moves.truncate(MOST_TEXTS);
    let remnants = || inks.iter().filter_map(|ink| ink.remnant.as_ref());
    let agreed = |(text, _): &(String, f32)| {
        (
            text.clone(),
            mean(remnants().filter(|other| other.0 == *text).map(|other| root(other.1)).sum()),
        )
    };
    let remnant = remnants().map(agreed).max_by(|a, b| a.1.total_cmp(&b.1));
    Ink {
        moves,
        remnant,
        no_move: no_move * scale,
        has_writing: inks.iter().any(|ink| ink.has_writing),
        result: inks.iter().find_map(|ink| ink.result).filter(|_| no_move * scale > 0.5),
    }
}

fn flushed(chance: f32) -> f32 {
    if chance < 1e-25 { 0.0 } else { chance }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each column is equally likely to be any of its characters.
    fn ink(columns: &str) -> Ink {
        let scores = |column: &str| {
            Vec::from_iter(ALPHABET.chars().map(|c| if column.contains(c) { 40.0 } else { 0.0 }))
        };
        Chances::of(&Vec::from_iter(columns.split(' ').map(scores))).ink(NEGLIGIBLE)
    }

    #[test]
    fn a_text_has_the_chance_of_all_ways_to_spread_it_over_the_columns() {
        for (columns, want) in [
            ("N N _ f 3", &[("Nf3", 1.0)][..]),
            ("_ N_ N_ f 3", &[("Nf3", 0.75), ("f3", 0.25)]),
            ("O _ O #", &[("OO+", 1.0)]),
            ("Q F 4", &[("Qf4", 1.0)]),
            ("N 4", &[]),
        ] {
            let mut found = ink(columns).moves;
            found.retain(|(_, chance)| *chance > 0.01);
            let rounded = found
                .iter()
                .map(|(text, chance)| (text.as_str(), (chance * 100.0).round() / 100.0));
            assert_eq!(Vec::from_iter(rounded), want, "{columns}");
        }
    }

    #[test]
    fn a_blank_a_word_and_a_result_are_no_move() {
        for (columns, is_a_move, result) in [
            ("_ _", false, None),
            ("e ~ 4", false, None),
            ("O - 1", false, Some("0-1")),
            ("N 4", true, None),
        ] {
            let ink = ink(columns);
            assert_eq!(
                (ink.no_move < 0.5, ink.result),
                (is_a_move, result.and_then(GameResult::parse)),
                "{columns}"
            );
        }
    }
}
