//! How a writer spells moves, and so which patterns a text can stand for.

use std::sync::LazyLock;

use shakmaty::{Bitboard, Color, Role};

use super::pattern::{Facts, Pattern};
use crate::notation::characters::{capitalised, figurine_role, normalised};
use crate::notation::styles::suffixes::{special_move, trimmed};
use crate::notation::styles::{algebraic, descriptive, numeric};
use crate::notation::{Language, Spelling, Style};

/// No move is longer, in any style.
const LONGEST_MOVE_BYTES: usize = 48;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Family {
    #[default]
    Algebraic,
    Descriptive,
    Numeric,
}

/// How far letter case can be trusted. Text that is no well-formed move as it stands is always folded.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Case {
    #[default]
    Exact,
    /// `bxc6` is the bishop's move if no pawn can make it.
    Small,
    /// Capitals say nothing, so all readings count alike.
    Capitals,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Dialect {
    pub language: Language,
    /// What most of the moves are written in.
    pub family: Family,
    case: Case,
    /// English and numeric moves count too, wherever the language has no reading of its own.
    supervised: bool,
}

/// The patterns that a text can stand for, in the order in which they are tried.
#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Readings {
    pub first: Vec<Pattern>,
    /// Tried if none of the first fits a legal move.
    pub second: Vec<Pattern>,
    pub family: Family,
}

impl Dialect {
    /// For the move box, which shows its reading before anything is played.
    pub fn typed(language: Language) -> Self {
        Self { language, case: Case::Small, supervised: true, ..Self::default() }
    }

    /// Takes the habits of a writer from the moves of a game.
    pub fn of<'a>(words: impl IntoIterator<Item = &'a str>, language: Language) -> Self {
        let plain = Self { language, family: Family::Numeric, ..Self::default() };
        let (mut families, mut proper, mut small, mut capitals) = ([0; 3], 0, 0, 0);
        for word in words {
            let exact = plain.exact(word, language, Color::White);
            let readings = plain.readings(word, Color::White);
            families[readings.family as usize] += usize::from(!readings.first.is_empty());
            match (exact.first.is_empty(), word.chars().any(char::is_uppercase)) {
                _ if readings.first.is_empty() => {}
                (false, has_capital) => {
                    proper += usize::from(has_capital && word.chars().any(char::is_lowercase))
                }
                (true, false) => small += 1,
                (true, true) => capitals += 1,
            }
        }
        let all = [Family::Numeric, Family::Descriptive, Family::Algebraic];
        let family =
            all.into_iter().max_by_key(|&family| families[family as usize]).unwrap_or_default();
        let case = match small.max(capitals) {
            most if most == 0 || most < proper => Case::Exact,
            most if most == small => Case::Small,
            _ => Case::Capitals,
        };
        Self { language, family, case, supervised: false }
    }

    /// For moves that play only on the user's word.
    pub fn supervised(self) -> Self {
        Self { supervised: true, ..self }
    }

    /// Whether a correct text can leave open which move it means.
    pub fn is_vague(self) -> bool {
        self.family == Family::Descriptive || self.case != Case::Exact
    }

    /// How to name a move to this writer.
    pub fn spelling(self) -> Spelling {
        let style =
            if self.family == Family::Descriptive { Style::Descriptive } else { Style::Short };
        Spelling { language: self.language, ..style.into() }
    }

    pub fn can_read(self, word: &str) -> bool {
        !self.readings(word, Color::White).first.is_empty()
    }

    /// Whether a word means something else than in the other dialect.
    pub fn differs_on(self, word: &str, other: Self) -> bool {
        self.readings(word, Color::White).first != other.readings(word, Color::White).first
    }

    pub(in crate::notation) fn languages(self) -> impl Iterator<Item = Language> {
        let english_too = self.supervised && self.language != Language::ENGLISH;
        [self.language].into_iter().chain(english_too.then_some(Language::ENGLISH))
    }

    pub(super) fn readings(self, text: &str, mover: Color) -> Readings {
        if text.len() > LONGEST_MOVE_BYTES {
            return Readings::default();
        }
        let first_of = |read: &dyn Fn(Language) -> Readings| {
            self.languages()
                .map(read)
                .find(|readings| !readings.first.is_empty())
                .unwrap_or_default()
        };
        let folded = || first_of(&|language| self.folded(text, language, mover));
        let mut readings = first_of(&|language| self.exact(text, language, mover));
        if readings.first.is_empty() {
            return folded();
        }
        // Hardly anyone writes German's B for a pawn, so it cannot overrule the English bishop.
        if self.supervised
            && self.language.piece_at(text).is_some_and(|(role, _)| role == Role::Pawn)
        {
            readings.first.splice(..0, self.exact(text, Language::ENGLISH, mover).first);
        }
        match self.case {
            Case::Small if text.starts_with(char::is_lowercase) => readings.second = folded().first,
            Case::Capitals if !text.contains(|c: char| c.is_lowercase() && c != 'x') => {
                readings.first.extend(folded().first)
            }
            Case::Exact | Case::Small | Case::Capitals => {}
        }
        readings
    }

    /// The text with the capitals that make it a move, if it has others.
    pub(super) fn in_proper_case(self, text: &str) -> String {
        let reads = |text: &String| {
            self.languages()
                .any(|language| !self.exact(text, language, Color::White).first.is_empty())
        };
        [text.to_owned()]
            .into_iter()
            .chain(case_variants(text))
            .find(reads)
            .unwrap_or_else(|| text.into())
    }

    pub(super) fn exact(self, text: &str, language: Language, mover: Color) -> Readings {
        let text = normalised(text);
        let (text, suffixes) = trimmed(&text);
        let of = |family, facts| Readings {
            first: vec![Pattern::Step(facts)],
            second: Vec::new(),
            family,
        };
        let letters = |text: &str| language.piece_at(text);
        if let Some(pattern) = special_move(text) {
            return Readings { first: vec![pattern], ..Readings::default() };
        }
        let described = || {
            let mut facts = descriptive::parse(text, suffixes, mover)
                .filter(|_| language == Language::ENGLISH)?;
            // Books leave out the wing when only the other one's move would be a check.
            if self.family == Family::Descriptive {
                facts.hints.check = Some(suffixes.check);
            }
            Some(facts)
        };
        match algebraic::parse(text, suffixes, &letters) {
            // `QxP ch` is both, and in descriptive notation the check tells which pawn.
            Some(facts)
                if facts.to == Bitboard::FULL
                    && let Some(facts) = described() =>
            {
                of(Family::Descriptive, facts)
            }
            Some(facts) => {
                let mut readings = of(Family::Algebraic, facts);
                // Russian books close a mating move with what looks like a capture sign.
                let mates = text
                    .strip_suffix(['x', 'X'])
                    .and_then(|rest| algebraic::parse(rest, suffixes, &letters));
                readings
                    .first
                    .extend(mates.map(|facts| Pattern::Step(Facts { must_check: true, ..facts })));
                readings
            }
            None => {
                // In any other game, four digits are more likely a year or a rating.
                let numbered = numeric::parse(text)
                    .filter(|_| self.supervised || self.family == Family::Numeric);
                let numbered = numbered.map(|facts| of(Family::Numeric, facts));
                numbered.or_else(|| Some(of(Family::Descriptive, described()?))).unwrap_or_default()
            }
        }
    }

    /// Every reading that some choice of capitals would give.
    fn folded(self, text: &str, language: Language, mover: Color) -> Readings {
        let mut all = Readings::default();
        for variant in case_variants(text).into_iter().filter(|variant| variant != text) {
            let names_a_pawn = matches!(language.piece_at(&variant), Some((Role::Pawn, _)))
                && !variant.starts_with('P');
            let readings = self.exact(&variant, language, mover);
            if !names_a_pawn && !readings.first.is_empty() {
                all.family = if all.first.is_empty() { readings.family } else { all.family };
                all.first.extend(readings.first);
            }
        }
        all
    }
}

/// The piece's letter or the pawn's file first, with and without a piece as the victim, and all capitals.
fn case_variants(text: &str) -> Vec<String> {
    let small = text.to_lowercase();
    let mut variants = vec![capitalised(&small), small.clone()];
    if let Some((mover, victim)) = small.split_once('x') {
        let victim = capitalised(victim);
        // `nxb4` takes on b4; it names no bishop.
        if !victim.contains(|c: char| c.is_ascii_digit()) {
            variants
                .extend([format!("{}x{victim}", capitalised(mover)), format!("{mover}x{victim}")]);
        }
    }
    variants.push(text.to_uppercase());
    variants
}

fn any_letter(text: &str) -> Option<(Role, usize)> {
    static LONGEST_FIRST: LazyLock<Vec<&str>> = LazyLock::new(|| {
        let mut letters: Vec<&str> =
            Language::all().flat_map(Language::letters).map(|(letter, _)| letter).collect();
        letters.sort_by_key(|&letter| (std::cmp::Reverse(letter.len()), letter));
        letters.dedup();
        letters
    });
    let letter = LONGEST_FIRST.iter().find(|&letter| text.starts_with(letter))?;
    Some((if *letter == "P" { Role::Pawn } else { Role::Queen }, letter.len()))
}

/// Whether a word is nothing but a piece, as a figurine or as the letter of any language.
pub fn is_piece_letter(word: &str) -> bool {
    let word = normalised(word);
    let is_figurine = word.chars().count() == 1 && word.chars().all(|c| figurine_role(c).is_some());
    is_figurine || any_letter(&word).is_some_and(|(_, length)| length == word.len())
}

/// The family in which a text is a well-formed move, whatever its language turns out to be.
pub fn could_be_a_move(text: &str) -> Option<Family> {
    if text.len() > LONGEST_MOVE_BYTES {
        return None;
    }
    let english = Dialect::typed(Language::ENGLISH).readings(text, Color::White);
    if !english.first.is_empty() {
        return Some(english.family);
    }
    let is_algebraic = |text: &str| {
        let text = normalised(text);
        let (text, suffixes) = trimmed(&text);
        algebraic::parse(text, suffixes, &any_letter).is_some()
    };
    (is_algebraic(text) || is_algebraic(&capitalised(&text.to_lowercase())))
        .then_some(Family::Algebraic)
}
