//! What each mark means, and how it is shown on screen and in print.
//!
//! The numbers up to 139 are those of the PGN standard, and the others those that ChessBase and ChessPad write.

use scorebook_text::translated;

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
    (1, "!", tr_later!("Good move")), (2, "?", tr_later!("Mistake")), (3, "!!", tr_later!("Brilliant move")), (4, "??", tr_later!("Blunder")),
    (5, "!?", tr_later!("Interesting move")), (6, "?!", tr_later!("Dubious move")),
    (7, "□", tr_later!("Only move")), (8, "□", tr_later!("No other move is reasonable")), (9, "", tr_later!("This is the worst move")),
    (10, "=", tr_later!("Equal position")), (11, "=", tr_later!("Equal chances in a quiet position")),
    (12, "=", tr_later!("Equal chances in a lively position")), (13, "∞", tr_later!("Unclear position")),
    (14, "⩲", tr_later!("White is slightly better")), (15, "⩱", tr_later!("Black is slightly better")),
    (16, "±", tr_later!("White is better")), (17, "∓", tr_later!("Black is better")),
    (18, "+−", tr_later!("White is winning")), (19, "−+", tr_later!("Black is winning")),
    (20, "+−", tr_later!("White has a crushing advantage")), (21, "−+", tr_later!("Black has a crushing advantage")),
    (22, "⊙", tr_later!("White is in zugzwang")), (23, "⊙", tr_later!("Black is in zugzwang")),
    (24, "", tr_later!("White has a little more space")), (25, "", tr_later!("Black has a little more space")),
    (26, "○", tr_later!("White has more space")), (27, "○", tr_later!("Black has more space")),
    (28, "", tr_later!("White has far more space")), (29, "", tr_later!("Black has far more space")),
    (30, "", tr_later!("White is a little ahead in development")), (31, "", tr_later!("Black is a little ahead in development")),
    (32, "↑↑", tr_later!("White leads in development")), (33, "↑↑", tr_later!("Black leads in development")),
    (34, "", tr_later!("White is far ahead in development")), (35, "", tr_later!("Black is far ahead in development")),
    (36, "↑", tr_later!("White has the initiative")), (37, "↑", tr_later!("Black has the initiative")),
    (38, "", tr_later!("White has a lasting initiative")), (39, "", tr_later!("Black has a lasting initiative")),
    (40, "→", tr_later!("White attacks")), (41, "→", tr_later!("Black attacks")),
    (42, "", tr_later!("White has too little for the material")), (43, "", tr_later!("Black has too little for the material")),
    (44, "=∞", tr_later!("White has compensation")), (45, "=∞", tr_later!("Black has compensation")),
    (46, "", tr_later!("White has more than enough for the material")), (47, "", tr_later!("Black has more than enough for the material")),
    (48, "", tr_later!("White is a little stronger in the centre")), (49, "", tr_later!("Black is a little stronger in the centre")),
    (50, "", tr_later!("White is stronger in the centre")), (51, "", tr_later!("Black is stronger in the centre")),
    (52, "", tr_later!("White rules the centre")), (53, "", tr_later!("Black rules the centre")),
    (54, "", tr_later!("White is a little stronger on the kingside")), (55, "", tr_later!("Black is a little stronger on the kingside")),
    (56, "", tr_later!("White is stronger on the kingside")), (57, "", tr_later!("Black is stronger on the kingside")),
    (58, "", tr_later!("White rules the kingside")), (59, "", tr_later!("Black rules the kingside")),
    (60, "", tr_later!("White is a little stronger on the queenside")), (61, "", tr_later!("Black is a little stronger on the queenside")),
    (62, "", tr_later!("White is stronger on the queenside")), (63, "", tr_later!("Black is stronger on the queenside")),
    (64, "", tr_later!("White rules the queenside")), (65, "", tr_later!("Black rules the queenside")),
    (66, "", tr_later!("White’s back rank is weak")), (67, "", tr_later!("Black’s back rank is weak")),
    (68, "", tr_later!("White’s back rank is safe")), (69, "", tr_later!("Black’s back rank is safe")),
    (70, "", tr_later!("White’s king is exposed")), (71, "", tr_later!("Black’s king is exposed")),
    (72, "", tr_later!("White’s king is safe")), (73, "", tr_later!("Black’s king is safe")),
    (74, "", tr_later!("White’s king stands badly")), (75, "", tr_later!("Black’s king stands badly")),
    (76, "", tr_later!("White’s king stands well")), (77, "", tr_later!("Black’s king stands well")),
    (78, "", tr_later!("White’s pawns are very weak")), (79, "", tr_later!("Black’s pawns are very weak")),
    (80, "", tr_later!("White’s pawns are weak")), (81, "", tr_later!("Black’s pawns are weak")),
    (82, "", tr_later!("White’s pawns are strong")), (83, "", tr_later!("Black’s pawns are strong")),
    (84, "", tr_later!("White’s pawns are very strong")), (85, "", tr_later!("Black’s pawns are very strong")),
    (86, "", tr_later!("White’s knight stands badly")), (87, "", tr_later!("Black’s knight stands badly")),
    (88, "", tr_later!("White’s knight stands well")), (89, "", tr_later!("Black’s knight stands well")),
    (90, "", tr_later!("White’s bishop stands badly")), (91, "", tr_later!("Black’s bishop stands badly")),
    (92, "", tr_later!("White’s bishop stands well")), (93, "", tr_later!("Black’s bishop stands well")),
    (94, "", tr_later!("White’s rook stands badly")), (95, "", tr_later!("Black’s rook stands badly")),
    (96, "", tr_later!("White’s rook stands well")), (97, "", tr_later!("Black’s rook stands well")),
    (98, "", tr_later!("White’s queen stands badly")), (99, "", tr_later!("Black’s queen stands badly")),
    (100, "", tr_later!("White’s queen stands well")), (101, "", tr_later!("Black’s queen stands well")),
    (102, "", tr_later!("White’s pieces work badly together")), (103, "", tr_later!("Black’s pieces work badly together")),
    (104, "", tr_later!("White’s pieces work well together")), (105, "", tr_later!("Black’s pieces work well together")),
    (106, "", tr_later!("White played the opening very badly")), (107, "", tr_later!("Black played the opening very badly")),
    (108, "", tr_later!("White played the opening badly")), (109, "", tr_later!("Black played the opening badly")),
    (110, "", tr_later!("White played the opening well")), (111, "", tr_later!("Black played the opening well")),
    (112, "", tr_later!("White played the opening very well")), (113, "", tr_later!("Black played the opening very well")),
    (114, "", tr_later!("White played the middlegame very badly")), (115, "", tr_later!("Black played the middlegame very badly")),
    (116, "", tr_later!("White played the middlegame badly")), (117, "", tr_later!("Black played the middlegame badly")),
    (118, "", tr_later!("White played the middlegame well")), (119, "", tr_later!("Black played the middlegame well")),
    (120, "", tr_later!("White played the middlegame very well")), (121, "", tr_later!("Black played the middlegame very well")),
    (122, "", tr_later!("White played the ending very badly")), (123, "", tr_later!("Black played the ending very badly")),
    (124, "", tr_later!("White played the ending badly")), (125, "", tr_later!("Black played the ending badly")),
    (126, "", tr_later!("White played the ending well")), (127, "", tr_later!("Black played the ending well")),
    (128, "", tr_later!("White played the ending very well")), (129, "", tr_later!("Black played the ending very well")),
    (130, "", tr_later!("White has a little counterplay")), (131, "", tr_later!("Black has a little counterplay")),
    (132, "⇆", tr_later!("White has counterplay")), (133, "⇆", tr_later!("Black has counterplay")),
    (134, "", tr_later!("White’s counterplay is decisive")), (135, "", tr_later!("Black’s counterplay is decisive")),
    (136, "⊕", tr_later!("White is getting short of time")), (137, "⊕", tr_later!("Black is getting short of time")),
    (138, "⊕", tr_later!("White is short of time")), (139, "⊕", tr_later!("Black is short of time")),
    (140, "", tr_later!("With the idea")), (141, "", tr_later!("Aimed against")), (142, "", tr_later!("Better is")), (143, "", tr_later!("Worse is")),
    (144, "", tr_later!("As good is")), (145, "", tr_later!("The editor adds")), (146, "N", tr_later!("Novelty")),
    (201, "▦", tr_later!("Diagram in print")), (220, "▦", tr_later!("Diagram")), (221, "▦", tr_later!("Diagram from Black’s side")),
    (238, "○", tr_later!("More space")), (239, "⇔", tr_later!("An open file")), (240, "⇗", tr_later!("A diagonal")), (241, "⊞", tr_later!("The centre")),
    (242, "⟫", tr_later!("The kingside")), (243, "⟪", tr_later!("The queenside")), (244, "✕", tr_later!("A weak point")), (245, "⊥", tr_later!("The ending")),
    (246, "", tr_later!("The bishop pair")), (247, "", tr_later!("Bishops of opposite colours")), (248, "", tr_later!("Bishops of the same colour")),
    (249, "", tr_later!("Connected pawns")), (250, "", tr_later!("Isolated pawns")), (251, "", tr_later!("Doubled pawns")),
    (252, "", tr_later!("A passed pawn")), (253, "", tr_later!("More pawns")), (254, "∟", tr_later!("With")), (255, "⌋", tr_later!("Without")),
];

impl Nag {
    pub fn with_meanings() -> impl Iterator<Item = (Self, &'static str)> {
        MEANINGS.iter().map(|&(number, _, meaning)| (Self(number), translated(meaning)))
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
    pub fn in_sentences(nags: &[Self]) -> Option<String> {
        let worded = nags.iter().filter(|nag| matches!(nag.shown(), Some(Shown::Words(_))));
        worded.map(|nag| nag.label() + ".").reduce(|first, next| format!("{first} {next}"))
    }

    /// The mark that says how good the move is.
    pub fn quality(nags: &[Self]) -> Option<Self> {
        nags.iter().copied().filter(|nag| (1..=6).contains(&nag.0)).min()
    }

    fn entry(self) -> Option<(&'static str, &'static str)> {
        // Up to 146 the table has no gaps, which saves the search for nearly every mark.
        let is_own = |entry: &&(u8, _, _)| entry.0 == self.0;
        let in_its_place = MEANINGS.get(usize::from(self.0).wrapping_sub(1)).filter(is_own);
        let &(_, symbol, meaning) = in_its_place.or_else(|| MEANINGS.iter().find(is_own))?;
        Some((symbol, translated(meaning)))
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
        assert_eq!(Nag::in_sentences(&nags).unwrap(), "White’s king is exposed.");
    }
}
