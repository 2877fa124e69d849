//! Tells when two names of players or events may be one name, spelled in two ways.

use std::collections::HashMap;
use std::ops::Range;

use rayon::prelude::*;
use scorebook_chess::game::Tags;
use scorebook_text::folded;
use shakmaty::Color;
use smallvec::SmallVec;

/// The distinct spellings in a column, numbered in the order of their keys.
pub struct Names<'a> {
    pub spellings: Vec<&'a str>,
    pub keys: Vec<String>,
    /// The number of each value that was given.
    pub numbers: Vec<u32>,
}

impl<'a> Names<'a> {
    pub fn of(values: impl Iterator<Item = &'a str>) -> Self {
        let mut known = HashMap::new();
        let mut numbers = Vec::from_iter(values.map(|value| {
            let next = known.len() as u32;
            *known.entry(value).or_insert(next)
        }));
        let mut sorted: Vec<_> =
            known.into_par_iter().map(|(spelling, old)| (key(spelling), spelling, old)).collect();
        sorted.par_sort_unstable();
        let mut renumbered = vec![0; sorted.len()];
        for (new, &(.., old)) in (0..).zip(&sorted) {
            renumbered[old as usize] = new;
        }
        numbers.iter_mut().for_each(|number| *number = renumbered[*number as usize]);
        let (keys, spellings) =
            sorted.into_iter().map(|(key, spelling, _)| (key, spelling)).unzip();
        Self { spellings, keys, numbers }
    }

    /// The key of the value that was given at this place.
    pub fn key_at(&self, place: usize) -> &str {
        &self.keys[self.numbers[place] as usize]
    }

    /// The pairs of spellings that pass a test. Only those that share a word, or are one word, are tried.
    pub fn pairs(&self, are_alike: fn(&str, &str) -> bool) -> Vec<(usize, usize)> {
        let mut by_word: Vec<(&str, usize)> = Vec::new();
        for (number, key) in self.keys.iter().enumerate().filter(|(_, key)| !key.is_empty()) {
            let mut words = key.split(' ').filter(|word| word.len() > 2).peekable();
            let first = words.next();
            by_word.extend(words.peek().is_none().then_some(("", number)));
            by_word.extend(first.into_iter().chain(words).map(|word| (word, number)));
        }
        by_word.par_sort_unstable();
        let alike = |&(a, b): &(usize, usize)| a != b && are_alike(&self.keys[a], &self.keys[b]);
        let mut pairs: Vec<_> = (0..by_word.len())
            .into_par_iter()
            .flat_map_iter(|at| {
                let (word, number) = by_word[at];
                let near = by_word[neighbours(at, by_word.len())].iter();
                near.take_while(move |other| other.0 == word).map(move |other| (number, other.1))
            })
            .filter(alike)
            .collect();
        pairs.sort_unstable();
        pairs.dedup();
        pairs
    }
}

/// The places after one in a sorted list that it is compared with. In a short list that is all of them.
pub fn neighbours(at: usize, length: usize) -> Range<usize> {
    const COMPARISONS: usize = 1_000_000;
    at + 1..length.min(at + 1 + (COMPARISONS / length).max(4))
}

/// The words of a name in alphabetical order, without case, accents or punctuation.
/// It is empty for what names nobody.
pub fn key(name: &str) -> String {
    let mut plain = folded(name);
    let mut last = ' ';
    // Müller, Mueller and Muller.
    plain.retain(|c| {
        let before = std::mem::replace(&mut last, c);
        c != '\'' && !(c == 'e' && matches!(before, 'a' | 'o' | 'u'))
    });
    let words = plain.split(|c: char| !c.is_ascii_alphanumeric());
    let mut words = Words::from_iter(words.filter(|word| !word.is_empty()));
    words.sort_unstable();
    if matches!(words[..], ["nn"] | ["n", "n"]) { String::new() } else { words.join(" ") }
}

type Words<'a> = SmallVec<[&'a str; 6]>;

/// Whether two keys differ by no more than a slip, or by first names that are cut short or left out.
pub fn may_be_one_player(one: &str, other: &str) -> bool {
    if one == other {
        return true;
    }
    let (shared, [mut fewer, mut more]) = unshared_words(one, other);
    if fewer.len() > more.len() {
        (fewer, more) = (more, fewer);
    }
    if let ([a], [b]) = (&fewer[..], &more[..])
        && is_a_slip(a, b)
    {
        return true;
    }
    if shared < 2 || !fewer.iter().chain(&more).all(|word| is_a_plain_word(word)) {
        return false;
    }
    fewer.iter().all(|word| {
        let longer = more.iter().position(|full| full.starts_with(word) || word.starts_with(full));
        longer.map(|at| more.remove(at)).is_some()
    })
}

/// Whether two keys differ by no more than a slip. Another number or section is another event.
pub fn may_be_one_event(one: &str, other: &str) -> bool {
    let (_, [ours, theirs]) = unshared_words(one, other);
    match (&ours[..], &theirs[..]) {
        ([], []) => true,
        ([a], [b]) => is_a_slip(a, b),
        _ => false,
    }
}

/// The length of the longest word that both have, and the words that each has left.
fn unshared_words<'a>(one: &'a str, other: &'a str) -> (usize, [Words<'a>; 2]) {
    let (mut ours, mut theirs, mut longest) = (Words::new(), Words::from_iter(other.split(' ')), 0);
    for word in one.split(' ') {
        match theirs.iter().position(|&their| their == word) {
            Some(at) => longest = longest.max(theirs.remove(at).len()),
            None => ours.push(word),
        }
    }
    (longest, [ours, theirs])
}

/// No number, whether in digits or in Roman letters.
fn is_a_plain_word(word: &str) -> bool {
    let is_roman = word.len() > 1 && word.bytes().all(|byte| b"ivx".contains(&byte));
    !is_roman && word.bytes().all(|byte| byte.is_ascii_alphabetic())
}

/// One letter that is wrong, missing or in the place of the next, in a word that is long enough to tell.
fn is_a_slip(one: &str, other: &str) -> bool {
    let same = one.bytes().zip(other.bytes()).take_while(|(a, b)| a == b).count();
    let is_one_edit = match (&one.as_bytes()[same..], &other.as_bytes()[same..]) {
        ([a, b, ours @ ..], [c, d, theirs @ ..]) if (a, b) == (d, c) && ours == theirs => true,
        ([_, ours @ ..], [_, theirs @ ..]) if ours == theirs => true,
        (ours, theirs) => ours.get(1..) == Some(theirs) || theirs.get(1..) == Some(ours),
    };
    is_one_edit && one.len().min(other.len()) >= 4 && is_a_plain_word(one) && is_a_plain_word(other)
}

/// The names under which one person plays, parted by semicolons. Their spelling and word order do not matter.
pub struct PlayerNames(Vec<String>);

impl PlayerNames {
    pub fn new(names: &str) -> Self {
        Self(names.split(';').chain([names]).map(key).filter(|key| !key.is_empty()).collect())
    }

    pub fn has(&self, name: &str) -> bool {
        !self.0.is_empty() && self.0.contains(&key(name))
    }

    pub fn side_in(&self, tags: &Tags) -> Option<Color> {
        Color::ALL.into_iter().find(|&side| tags.player(side).is_some_and(|name| self.has(name)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_of_one_player_are_told_from_other_players() {
        for (one, other, want) in [
            ("Müller, Hans", "Hans MUELLER", true),
            ("O'Neil,J.", "ONeil, Jane", true),
            ("Smith", "Smith, John", true),
            ("Smith, John", "Smiht, John", true),
            ("Philips", "Phillips", true),
            ("Петрова, Анна", "Petrova, Anna", true),
            ("Smith, John", "Smith, Jane", false),
            ("Player A", "Player B", false),
            ("Player 1", "Player 12", false),
            ("Engine", "Engine 8", false),
            ("Lee, A", "Lea, A", false),
            ("A. Jones", "A. Brown", false),
            ("", "Smith", false),
        ] {
            for (a, b) in [(one, other), (other, one)] {
                assert_eq!(may_be_one_player(&key(a), &key(b)), want, "{a} and {b}");
            }
            let found = Names::of([one, other].into_iter()).pairs(may_be_one_player);
            assert_eq!(!found.is_empty(), want, "{one} and {other}");
        }
    }

    #[test]
    fn another_number_or_section_is_another_event() {
        for (one, other, want) in [
            ("Leeds Open 2026", "leeds open, 2026", true),
            ("Winter Open", "Wintre Open", true),
            ("Leeds Open 2026", "Leeds Open 2025", false),
            ("Leeds Open", "Leeds Open B", false),
            ("XVIII Memorial", "XVII Memorial", false),
        ] {
            assert_eq!(may_be_one_event(&key(one), &key(other)), want, "{one} and {other}");
        }
    }
}
