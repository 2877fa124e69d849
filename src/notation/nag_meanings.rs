//! What each mark means, and how it is shown on screen and in print.
//!
//! The numbers up to 139 are those of the PGN standard, and the others those that ChessBase and ChessPad write.

use super::Nag;

/// How a mark appears beside its move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shown {
    Symbol(&'static str),
    /// Words before the move, such as "Better is".
    Lead(&'static str),
    /// A sentence after the move, without its full stop.
    Words(&'static str),
}

/// Number, symbol and meaning. One without a symbol is shown in words.
#[rustfmt::skip]
const MEANINGS: &[(u8, &str, &str)] = &[
    (1, "!", "Good move"), (2, "?", "Mistake"), (3, "!!", "Brilliant move"), (4, "??", "Blunder"),
    (5, "!?", "Interesting move"), (6, "?!", "Dubious move"),
    (7, "□", "Only move"), (8, "□", "No other move is reasonable"), (9, "", "This is the worst move"),
    (10, "=", "Equal position"), (11, "=", "Equal chances in a quiet position"),
    (12, "=", "Equal chances in a lively position"), (13, "∞", "Unclear position"),
    (14, "⩲", "White is slightly better"), (15, "⩱", "Black is slightly better"),
    (16, "±", "White is better"), (17, "∓", "Black is better"),
    (18, "+−", "White is winning"), (19, "−+", "Black is winning"),
    (20, "+−", "White has a crushing advantage"), (21, "−+", "Black has a crushing advantage"),
    (22, "⊙", "White is in zugzwang"), (23, "⊙", "Black is in zugzwang"),
    (24, "", "White has a little more space"), (25, "", "Black has a little more space"),
    (26, "○", "White has more space"), (27, "○", "Black has more space"),
    (28, "", "White has far more space"), (29, "", "Black has far more space"),
    (30, "", "White is a little ahead in development"), (31, "", "Black is a little ahead in development"),
    (32, "↑↑", "White leads in development"), (33, "↑↑", "Black leads in development"),
    (34, "", "White is far ahead in development"), (35, "", "Black is far ahead in development"),
    (36, "↑", "White has the initiative"), (37, "↑", "Black has the initiative"),
    (38, "", "White has a lasting initiative"), (39, "", "Black has a lasting initiative"),
    (40, "→", "White attacks"), (41, "→", "Black attacks"),
    (42, "", "White has too little for the material"), (43, "", "Black has too little for the material"),
    (44, "=∞", "White has compensation"), (45, "=∞", "Black has compensation"),
    (46, "", "White has more than enough for the material"), (47, "", "Black has more than enough for the material"),
    (48, "", "White is a little stronger in the centre"), (49, "", "Black is a little stronger in the centre"),
    (50, "", "White is stronger in the centre"), (51, "", "Black is stronger in the centre"),
    (52, "", "White rules the centre"), (53, "", "Black rules the centre"),
    (54, "", "White is a little stronger on the kingside"), (55, "", "Black is a little stronger on the kingside"),
    (56, "", "White is stronger on the kingside"), (57, "", "Black is stronger on the kingside"),
    (58, "", "White rules the kingside"), (59, "", "Black rules the kingside"),
    (60, "", "White is a little stronger on the queenside"), (61, "", "Black is a little stronger on the queenside"),
    (62, "", "White is stronger on the queenside"), (63, "", "Black is stronger on the queenside"),
    (64, "", "White rules the queenside"), (65, "", "Black rules the queenside"),
    (66, "", "White’s back rank is weak"), (67, "", "Black’s back rank is weak"),
    (68, "", "White’s back rank is safe"), (69, "", "Black’s back rank is safe"),
    (70, "", "White’s king is exposed"), (71, "", "Black’s king is exposed"),
    (72, "", "White’s king is safe"), (73, "", "Black’s king is safe"),
    (74, "", "White’s king stands badly"), (75, "", "Black’s king stands badly"),
    (76, "", "White’s king stands well"), (77, "", "Black’s king stands well"),
    (78, "", "White’s pawns are very weak"), (79, "", "Black’s pawns are very weak"),
    (80, "", "White’s pawns are weak"), (81, "", "Black’s pawns are weak"),
    (82, "", "White’s pawns are strong"), (83, "", "Black’s pawns are strong"),
    (84, "", "White’s pawns are very strong"), (85, "", "Black’s pawns are very strong"),
    (86, "", "White’s knight stands badly"), (87, "", "Black’s knight stands badly"),
    (88, "", "White’s knight stands well"), (89, "", "Black’s knight stands well"),
    (90, "", "White’s bishop stands badly"), (91, "", "Black’s bishop stands badly"),
    (92, "", "White’s bishop stands well"), (93, "", "Black’s bishop stands well"),
    (94, "", "White’s rook stands badly"), (95, "", "Black’s rook stands badly"),
    (96, "", "White’s rook stands well"), (97, "", "Black’s rook stands well"),
    (98, "", "White’s queen stands badly"), (99, "", "Black’s queen stands badly"),
    (100, "", "White’s queen stands well"), (101, "", "Black’s queen stands well"),
    (102, "", "White’s pieces work badly together"), (103, "", "Black’s pieces work badly together"),
    (104, "", "White’s pieces work well together"), (105, "", "Black’s pieces work well together"),
    (106, "", "White played the opening very badly"), (107, "", "Black played the opening very badly"),
    (108, "", "White played the opening badly"), (109, "", "Black played the opening badly"),
    (110, "", "White played the opening well"), (111, "", "Black played the opening well"),
    (112, "", "White played the opening very well"), (113, "", "Black played the opening very well"),
    (114, "", "White played the middlegame very badly"), (115, "", "Black played the middlegame very badly"),
    (116, "", "White played the middlegame badly"), (117, "", "Black played the middlegame badly"),
    (118, "", "White played the middlegame well"), (119, "", "Black played the middlegame well"),
    (120, "", "White played the middlegame very well"), (121, "", "Black played the middlegame very well"),
    (122, "", "White played the ending very badly"), (123, "", "Black played the ending very badly"),
    (124, "", "White played the ending badly"), (125, "", "Black played the ending badly"),
    (126, "", "White played the ending well"), (127, "", "Black played the ending well"),
    (128, "", "White played the ending very well"), (129, "", "Black played the ending very well"),
    (130, "", "White has a little counterplay"), (131, "", "Black has a little counterplay"),
    (132, "⇆", "White has counterplay"), (133, "⇆", "Black has counterplay"),
    (134, "", "White’s counterplay is decisive"), (135, "", "Black’s counterplay is decisive"),
    (136, "⊕", "White is getting short of time"), (137, "⊕", "Black is getting short of time"),
    (138, "⊕", "White is short of time"), (139, "⊕", "Black is short of time"),
    (140, "", "With the idea"), (141, "", "Aimed against"), (142, "", "Better is"), (143, "", "Worse is"),
    (144, "", "As good is"), (145, "", "The editor adds"), (146, "N", "Novelty"),
    (201, "▦", "Diagram in print"), (220, "▦", "Diagram"), (221, "▦", "Diagram from Black’s side"),
    (238, "○", "More space"), (239, "⇔", "An open file"), (240, "⇗", "A diagonal"), (241, "⊞", "The centre"),
    (242, "⟫", "The kingside"), (243, "⟪", "The queenside"), (244, "✕", "A weak point"), (245, "⊥", "The ending"),
    (246, "", "The bishop pair"), (247, "", "Bishops of opposite colours"), (248, "", "Bishops of the same colour"),
    (249, "", "Connected pawns"), (250, "", "Isolated pawns"), (251, "", "Doubled pawns"),
    (252, "", "A passed pawn"), (253, "", "More pawns"), (254, "∟", "With"), (255, "⌋", "Without"),
];

impl Nag {
    pub fn with_meanings() -> impl Iterator<Item = (Self, &'static str)> {
        MEANINGS.iter().map(|&(number, _, meaning)| (Self(number), meaning))
    }

    pub fn meaning(self) -> Option<&'static str> {
        self.entry().map(|(_, meaning)| meaning)
    }

    /// `None` for a number that has no agreed meaning.
    pub fn shown(self) -> Option<Shown> {
        Some(match self.entry()? {
            (_, words) if (140..=145).contains(&self.0) => Shown::Lead(words),
            ("", words) => Shown::Words(words),
            (symbol, _) => Shown::Symbol(symbol),
        })
    }

    /// The symbol, or else the words, or else the number.
    pub fn label(self) -> String {
        match self.shown() {
            Some(Shown::Symbol(text) | Shown::Lead(text) | Shown::Words(text)) => text.into(),
            None => self.to_string(),
        }
    }

    /// The symbols as they follow a move: `!? ⩲`. Mark 0 says that there is no mark.
    pub fn symbols(nags: &[Self]) -> String {
        let mut sorted = nags.to_vec();
        sorted.retain(|nag| nag.0 > 0 && matches!(nag.shown(), Some(Shown::Symbol(_)) | None));
        sorted.sort();
        let spaced = |(index, nag): (usize, &Self)| match (index, nag.0) {
            (0, 1..=6) => nag.label(),
            _ => format!(" {}", nag.label()),
        };
        sorted.iter().enumerate().map(spaced).collect()
    }

    /// Not so a request for a diagram, or a number that has no known meaning.
    pub fn is_for_the_reader(self) -> bool {
        self.shown().is_some() && self.label() != Self::DIAGRAM.label()
    }

    /// The words that stand before a move.
    pub fn lead(nags: &[Self]) -> Option<String> {
        let leads = nags.iter().filter(|nag| matches!(nag.shown(), Some(Shown::Lead(_))));
        leads.map(|nag| nag.label()).reduce(|first, next| format!("{first} {next}"))
    }

    /// The sentences for the marks that have no symbol.
    pub fn verdicts(nags: &[Self]) -> Option<String> {
        let worded = nags.iter().filter(|nag| matches!(nag.shown(), Some(Shown::Words(_))));
        worded.map(|nag| nag.label() + ".").reduce(|first, next| format!("{first} {next}"))
    }

    /// The mark that says how good the move is.
    pub fn quality(nags: &[Self]) -> Option<Self> {
        nags.iter().copied().filter(|nag| (1..=6).contains(&nag.0)).min()
    }

    fn entry(self) -> Option<(&'static str, &'static str)> {
        // Up to 146 the table has no gaps, which saves the search for nearly every mark.
        if let Some(&(_, symbol, meaning)) =
            MEANINGS.get(usize::from(self.0).wrapping_sub(1)).filter(|entry| entry.0 == self.0)
        {
            return Some((symbol, meaning));
        }
        let index = MEANINGS.binary_search_by_key(&self.0, |&(number, ..)| number).ok()?;
        Some((MEANINGS[index].1, MEANINGS[index].2))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_standard_mark_has_a_meaning_for_its_own_side() {
        assert!(MEANINGS.is_sorted_by_key(|&(number, ..)| number));
        assert!((1..=146).all(|number| Nag(number).shown().is_some()));
        for white in (14..=138).step_by(2) {
            let meaning = Nag(white).meaning().unwrap();
            assert!(meaning.starts_with("White"));
            assert_eq!(Nag(white + 1).meaning().unwrap(), meaning.replace("White", "Black"));
        }
    }

    #[test]
    fn marks_stand_before_on_and_after_their_move() {
        let nags = [70, 14, 142, 0, 5, 11, 190].map(Nag);
        assert_eq!(Nag::lead(&nags).unwrap(), "Better is");
        assert_eq!(Nag::symbols(&nags), "!? = ⩲ $190");
        assert_eq!(Nag::verdicts(&nags).unwrap(), "White’s king is exposed.");
    }
}
