//! The piece letters of each language.

use scorebook_text::translated;
use serde::{Deserialize, Serialize};
use shakmaty::Role;

struct Table {
    /// ISO 639-1.
    code: &'static str,
    name: &'static str,
    /// King, queen, rook, bishop, knight and pawn. Each has the letter that is written,
    /// then any that are also read, such as the Latin look-alike of a Cyrillic letter.
    letters: [&'static [&'static str]; 6],
}

const ROLES: [Role; 6] =
    [Role::King, Role::Queen, Role::Rook, Role::Bishop, Role::Knight, Role::Pawn];

macro_rules! tables {
    ($($code:literal $name:expr, $([$($letter:literal)*])*;)*) => {
        &[$(Table { code: $code, name: $name, letters: [$(&[$($letter),*]),*] }),*]
    };
}

/// Where several languages read a game alike, the first is named.
const TABLES: &[Table] = tables! {
    "en" tr_later!("English"),    ["K"] ["Q"] ["R"] ["B"] ["N" "Kt"] ["P"];
    "de" tr_later!("German"),     ["K"] ["D"] ["T"] ["L"] ["S"] ["B"];
    "fr" tr_later!("French"),     ["R"] ["D"] ["T"] ["F"] ["C"] ["P"];
    "es" tr_later!("Spanish"),    ["R"] ["D"] ["T"] ["A"] ["C"] ["P"];
    "it" tr_later!("Italian"),    ["R"] ["D"] ["T"] ["A"] ["C"] ["P"];
    "pt" tr_later!("Portuguese"), ["R"] ["D"] ["T"] ["B"] ["C"] ["P"];
    "nl" tr_later!("Dutch"),      ["K"] ["D"] ["T"] ["L"] ["P"] ["O" "pi"];
    "pl" tr_later!("Polish"),     ["K"] ["H"] ["W"] ["G"] ["S"] ["P"];
    "cs" tr_later!("Czech"),      ["K"] ["D"] ["V"] ["S"] ["J"] ["P"];
    "hu" tr_later!("Hungarian"),  ["K"] ["V"] ["B"] ["F"] ["H"] ["G"];
    "ro" tr_later!("Romanian"),   ["R"] ["D"] ["T"] ["N"] ["C"] ["P"];
    "tr" tr_later!("Turkish"),    ["Ş" "Ș"] ["V"] ["K"] ["F"] ["A"] ["P"];
    "ru" tr_later!("Russian"),    ["Кр" "Kp" "Кp" "Kр"] ["Ф"] ["Л"] ["С" "C"] ["К" "K"] ["п" "П"];
    "uk" tr_later!("Ukrainian"),  ["Кр" "Kp" "Кp" "Kр"] ["Ф"] ["Т" "T"] ["С" "C"] ["К" "K"] ["п" "П"];
    "bg" tr_later!("Bulgarian"),  ["Ц"] ["Д"] ["Т" "T"] ["О" "O"] ["К" "K"] ["П"];
    "el" tr_later!("Greek"),      ["Ρ" "P"] ["Β" "B"] ["Π"] ["Α" "A"] ["Ι" "I"] ["Σ"];
    "fi" tr_later!("Finnish"),    ["K"] ["D"] ["T"] ["L"] ["R"] ["P"];
    "is" tr_later!("Icelandic"),  ["K"] ["D"] ["H"] ["B"] ["R"] ["P"];
    "et" tr_later!("Estonian"),   ["K"] ["L"] ["V"] ["O"] ["R"] ["P"];
    "af" tr_later!("Afrikaans"),  ["K"] ["D"] ["T"] ["L"] ["R"] ["P"];
    "ca" tr_later!("Catalan"),    ["R"] ["D"] ["T"] ["A"] ["C"] ["P"];
    "da" tr_later!("Danish"),     ["K"] ["D"] ["T"] ["L"] ["S"] ["B"];
    "no" tr_later!("Norwegian"),  ["K"] ["D"] ["T"] ["L"] ["S"] ["B"];
    "sv" tr_later!("Swedish"),    ["K"] ["D"] ["T"] ["L"] ["S"] ["B"];
    "hr" tr_later!("Croatian"),   ["K"] ["D"] ["T"] ["L"] ["S"] ["P"];
    "sr" tr_later!("Serbian"),    ["K"] ["D"] ["T"] ["L"] ["S"] ["P"];
    "sl" tr_later!("Slovene"),    ["K"] ["D"] ["T"] ["L"] ["S"] ["P"];
    "sk" tr_later!("Slovak"),     ["K"] ["D"] ["V"] ["S"] ["J"] ["P"];
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "&str")]
pub struct Language(u8);

#[derive(Debug, thiserror::Error)]
#[error("the codes of the languages are {}", Vec::from_iter(Language::by_name().into_iter().map(Language::code)).join(" "))]
pub struct UnknownLanguage;

impl Language {
    pub const ENGLISH: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..TABLES.len() as u8).map(Self)
    }

    /// One language for each set of letters.
    pub fn distinct() -> impl Iterator<Item = Self> {
        Self::all().filter(|one| {
            Self::all().take(one.0.into()).all(|other| other.table().letters != one.table().letters)
        })
    }

    /// English, then the others in alphabetical order.
    pub fn by_name() -> Vec<Self> {
        let mut all = Vec::from_iter(Self::all());
        all[1..].sort_by_key(|language| language.name());
        all
    }

    pub fn from_code(code: &str) -> Result<Self, UnknownLanguage> {
        let code = if matches!(code, "nb" | "nn") { "no" } else { code };
        Self::all()
            .find(|language| language.code().eq_ignore_ascii_case(code))
            .ok_or(UnknownLanguage)
    }

    /// For a locale such as `de_AT.UTF-8` or `pt-BR`.
    pub fn of_locale(locale: &str) -> Option<Self> {
        Self::from_code(locale.split(['_', '-', '.', '@']).next()?).ok()
    }

    pub fn code(self) -> &'static str {
        self.table().code
    }

    pub fn name(self) -> &'static str {
        translated(self.table().name)
    }

    /// "K D T L S"
    pub fn sample(self) -> String {
        Vec::from_iter(ROLES[..5].iter().map(|&role| self.letter(role))).join(" ")
    }

    pub fn letter(self, role: Role) -> &'static str {
        self.letters().find(|&(_, named)| named == role).map_or("", |(letter, _)| letter)
    }

    /// Whether each capital in an algebraic move is the letter of a piece, or a ring of castling.
    pub fn has_the_letters_of(self, text: &str) -> bool {
        let is_castling = text.starts_with("OO") || text.starts_with("O-");
        let mut capitals = text.char_indices().filter(|(_, c)| c.is_uppercase());
        // Only Russian and Ukrainian have a small letter in the name of a piece.
        (is_castling || capitals.all(|(at, _)| self.piece_at(&text[at..]).is_some()))
            && (!text.contains('p')
                || self
                    .piece_at(text)
                    .is_some_and(|(_, length)| length > 1 && text.starts_with("Kp")))
    }

    /// A move that was written with these letters, with those of another language.
    pub fn translated(self, text: &str, other: Self) -> String {
        let (mut rest, mut translated) = (text, String::new());
        while let Some(c) = rest.chars().next() {
            let piece = self.piece_at(rest).filter(|_| !text.starts_with("O-"));
            let length = piece.map_or(c.len_utf8(), |(_, length)| length);
            translated += piece.map_or(&rest[..length], |(role, _)| other.letter(role));
            rest = &rest[length..];
        }
        translated
    }

    /// Every letter that is read, with its piece.
    pub(super) fn letters(self) -> impl Iterator<Item = (&'static str, Role)> {
        let by_role = self.table().letters.iter().zip(ROLES);
        by_role.flat_map(|(letters, role)| letters.iter().map(move |&letter| (letter, role)))
    }

    /// The piece whose letter starts the text, and the letter's length. `Кр` goes before `К`.
    pub(super) fn piece_at(self, text: &str) -> Option<(Role, usize)> {
        let fitting = self.letters().filter(|(letter, _)| text.starts_with(letter));
        fitting.map(|(letter, role)| (role, letter.len())).max_by_key(|&(_, length)| length)
    }

    pub(super) fn has_greek_files(self) -> bool {
        self.code() == "el"
    }

    fn table(self) -> &'static Table {
        &TABLES[usize::from(self.0)]
    }
}

impl TryFrom<String> for Language {
    type Error = UnknownLanguage;

    fn try_from(code: String) -> Result<Self, UnknownLanguage> {
        Self::from_code(&code)
    }
}

impl From<Language> for &str {
    fn from(language: Language) -> Self {
        language.code()
    }
}
