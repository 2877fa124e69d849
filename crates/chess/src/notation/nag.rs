//! Marks on a move: the numeric annotation glyphs of PGN.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Nag(pub u8);

/// The symbols in plain text, which must do without ⩲ and ⩱ since few fonts have them.
#[rustfmt::skip]
const KNOWN: &[(u8, &str)] = &[
    (1, "!"), (2, "?"), (3, "!!"), (4, "??"), (5, "!?"), (6, "?!"), (7, "□"), (10, "="),
    (13, "∞"), (14, "+="), (15, "=+"), (16, "±"), (17, "∓"), (18, "+−"), (19, "−+"), (22, "⊙"),
    (23, "⊙"), (32, "↑↑"), (33, "↑↑"), (36, "↑"), (37, "↑"), (40, "→"), (41, "→"), (44, "=∞"),
    (45, "=∞"), (132, "⇆"), (133, "⇆"), (138, "⊕"), (139, "⊕"), (140, "∆"), (142, "≥"), (146, "N"),
    (201, "▦"),
];

/// How keyboards and books spell the assessments of a position.
const ALSO_WRITTEN: &[(u8, &str)] = &[
    (14, "⩲"),
    (14, "²"),
    (15, "³"),
    (17, "µ"),
    (17, "μ"),
    (14, "+/="),
    (15, "⩱"),
    (15, "=/+"),
    (16, "+/-"),
    (17, "-/+"),
    (18, "+-"),
    (18, "+--"),
    (19, "-+"),
    (19, "--+"),
    (13, "~"),
    (3, "‼"),
    (4, "⁇"),
    (5, "⁉"),
    (6, "⁈"),
];

impl Nag {
    pub const BLUNDER: Self = Self(4);
    pub const DUBIOUS: Self = Self(6);
    pub const INTERESTING: Self = Self(5);
    pub const MISTAKE: Self = Self(2);
    pub const BETTER_IS: Self = Self(142);
    pub const DIAGRAM: Self = Self(201);
    pub const NOVELTY: Self = Self(146);
    pub const ON_MOVE: [Self; 7] = [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];
    pub const ON_POSITION: [Self; 8] =
        [Self(18), Self(16), Self(14), Self(10), Self(13), Self(15), Self(17), Self(19)];

    /// Reads a result on a move or position. The other symbols do not say whose they are.
    pub fn from_symbol(symbol: &str) -> Option<Self> {
        let symbol = symbol.replace(super::is_dash, "-");
        let mut spellings = KNOWN.iter().chain(ALSO_WRITTEN).copied();
        let (number, _) = spellings.find(|&(_, spelling)| spelling == symbol)?;
        Some(Self(number)).filter(|nag| nag.rivals().is_some())
    }

    /// Whether a text is one of the symbols that do not say whose they are, such as ↑ or =∞.
    pub fn is_sideless_symbol(text: &str) -> bool {
        !text.is_ascii() && KNOWN.iter().any(|&(_, symbol)| symbol == text.replace('/', ""))
    }

    /// Whether both give a result on the same thing, so that a move should carry only one.
    pub fn excludes(self, other: Self) -> bool {
        self.rivals().is_some_and(|rivals| rivals.contains(&other))
    }

    fn rivals(self) -> Option<&'static [Self]> {
        let groups: [&'static [Self]; 2] = [&Self::ON_MOVE, &Self::ON_POSITION];
        groups.into_iter().find(|group| group.contains(&self))
    }

    /// The marks as they follow a move in plain text: `!? ±`.
    pub fn suffix(nags: &[Self]) -> String {
        let mut sorted = nags.to_vec();
        sorted.sort();
        let spaced = |(index, nag): (usize, &Self)| match (index, nag.0) {
            (0, 1..=6) => nag.to_string(),
            _ => format!(" {nag}"),
        };
        sorted.iter().enumerate().map(spaced).collect()
    }
}

impl fmt::Display for Nag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match KNOWN.iter().find(|&&(number, ..)| number == self.0) {
            Some((_, symbol)) => f.write_str(symbol),
            None => write!(f, "${}", self.0),
        }
    }
}
