use proptest::prelude::*;
use shakmaty::fen::Fen;
use shakmaty::{CastlingMode, Chess, Position};
use test_support::seeded;

use super::*;

/// A position with its history.
struct Played(Chess, Wings);

impl Played {
    /// From a FEN, or from moves after the usual start.
    fn new(text: &str) -> Self {
        let fen = text.parse::<Fen>().ok();
        let moves = if fen.is_some() { "" } else { text };
        let set_up =
            |fen: Fen| fen.clone().into_position(CastlingMode::detect(fen.as_setup())).unwrap();
        let start: Chess = fen.map(set_up).unwrap_or_default();
        let mut played = Self(start.clone(), Situation::of(&start).wings);
        for word in moves.split_whitespace() {
            played.play(read(word, played.at(), Dialect::default()).unwrap());
        }
        played
    }

    fn at(&self) -> Situation<'_> {
        Situation { position: &self.0, wings: self.1 }
    }

    fn play(&mut self, ply: Ply) {
        *self = Self(ply.after(&self.0), self.1.after(ply));
    }
}

pub fn position(text: &str) -> Chess {
    Played::new(text).0
}

pub fn language(code: &str) -> Language {
    Language::from_code(code).unwrap()
}

fn outcome(at: &str, text: &str, dialect: Dialect) -> String {
    let played = Played::new(at);
    match read(text, played.at(), dialect) {
        Ok(ply) => write(ply, played.at(), Style::Long.into()),
        Err(refusal) => refusal.to_string(),
    }
}

const CASTLES: &str = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1";
const PROMOTES: &str = "1n5k/P7/8/8/8/8/8/K7 w - - 0 1";
const BOTH_TAKE_C3: &str = "d4 Nf6 c4 e6 Nc3 Bb4 Bd2 Bxc3";
const SHUFFLED: &str = "4k3/8/8/8/8/8/8/1R3KR1 w GB - 0 1";
const EN_PASSANT: &str = "e4 f6 e5 d5";
/// The queen's knight is on g5 and the king's on d4.
const CROSSED: &str = "Nc3 a6 Ne4 a5 Ng5 a4 N1f3 b6 Nd4 b5";

#[test]
fn text_means_the_one_move_that_it_fits() {
    for (at, spellings, want) in [
        ("", "e4 E4 e2-e4 e2–e4 e2e4 Pe4 ♙e4 é4 е4 ε4 P-K4 p-k4 P—K.4. e4+", "e2-e4"),
        (
            "",
            "Nf3 nf3 NF3 Ktf3 ktf3 ♘f3 ♞f3 N-f3 Ngf3 N1f3 g1f3 Ng1-f3# Kt-KB3 KKt-B3 N(KN1)-B3",
            "Ng1-f3",
        ),
        ("e4", "P-QB4", "c7-c5"),
        ("", "-- Z0 0000", "--"),
        ("e4 e5", "bb5 B-Kt5 KB-N5", "Bf1-b5"),
        (
            "e4 d5",
            "exd5 ed5 exd ed xd5 e:d5 ed5: e×d5 eхd5 PxP pxp exP KPxQP PxP(Q5) PxP/Q5",
            "e4xd5",
        ),
        ("e4 d5 exd5", "QxP Qxd QxPd5 Qd5 Qd5x qxp", "Qd8xd5"),
        (EN_PASSANT, "exd6e.p. ed6ep exd PxPe.p. PxP(ep) PxQP PxP(Q5)", "e5xd6"),
        ("f3 e5 g4", "Qh4++ Qh4mate Qh4ch Qh4X Q-R5mate Qch.", "Qd8-h4#"),
        (BOTH_TAKE_C3, "bc3 bxB bc", "b2xc3"),
        (BOTH_TAKE_C3, "Bc3 BxB Bxc", "Bd2xc3"),
        ("e4 e6 d4 d5 Nc3 Bb4", "Ne2", "Ng1-e2"),
        (CASTLES, "O-O 0-0 o-o OO 00 О–О Kg1 e1g1 e1h1 CastlesKR Castleskingside K-KN1", "O-O"),
        (CASTLES, "ooo 0—0—0 CastlesQ e1a1", "O-O-O"),
        (CASTLES, "QR-Q1 R-Qsq R–Q.Sq. R(QR1)-Q1", "Ra1-d1"),
        ("e4 e5 Nf3 d6 c3 a6 d4 f5", "P-B4", "c3-c4"),
        (CROSSED, "QN-B3 N(5)-B3", "Ng5-f3"),
        (SHUFFLED, "O-O f1g1", "O-O"),
        ("4k3/8/8/8/8/8/8/5K1R w H - 0 1", "Kg1", "Kf1-g1"),
        (
            PROMOTES,
            "a8=N a8N a8n a8(N) a8/N a8-N a8♘ a8=Kt a7a8n P-R8(Kt) P-R8=N P-R8/N",
            "a7-a8=N",
        ),
        (PROMOTES, "axb8=Q ab8Q axb=Q abQ axN=Q PxN(Q) a7b8q", "a7xb8=Q+"),
        ("8/P7/8/7k/8/8/8/K7 w - - 0 1", "Pqueens", "a7-a8=Q"),
    ] {
        for text in spellings.split(' ') {
            assert_eq!(outcome(at, text, Dialect::default()), want, "{text} after {at}");
        }
    }
}

#[test]
fn a_refusal_gives_the_reason() {
    for (at, text, want) in [
        ("", "Zf3", "“Zf3” cannot be read as a move"),
        ("", "Sf3", "cannot be read as a move"),
        ("", "Кf3", "cannot be read as a move"),
        ("", "Nf9", "cannot be read as a move"),
        ("", "Nf", "cannot be read as a move"),
        ("", "Bg5", "Bg5 is not legal: no bishop can reach g5"),
        ("", "B-N5", "no bishop can reach b5 or g5"),
        ("", "e5", "the pawn on e2 cannot reach e5"),
        ("", "Nxf3", "there is nothing to take on f3"),
        ("", "Nf3:", "there is nothing to take on f3"),
        ("", "NxB", "no knight can take a bishop"),
        ("", "dc", "the pawn on d2 cannot take on the c-file"),
        ("", "Nd2", "White’s own pawn is on d2"),
        ("", "Ncf3", "White has no knight on the c-file"),
        ("", "e4=Q", "to a queen, rook, bishop or knight"),
        ("", "O-O", "the bishop on f1 is in the way"),
        ("e4 d5", "d5", "the pawn on d2 cannot reach d5"),
        ("e4 d5", "PxN", "no pawn can take a knight"),
        ("e4 e6 d4 d5 Nc3 Bb4", "Nxd5", "the knight on c3 is pinned"),
        ("d4 e6 c4 Bb4", "Nf3", "the king would still be in check"),
        ("d4 e6 c4 Bb4", "Kd2", "the king would be in check on d2"),
        ("d4 e6 c4 Bb4", "--", "a player in check cannot pass"),
        ("e4 e5 Ke2 d6", "O-O", "the king has already moved"),
        ("f3 e5 g4 Qh4", "a3", "the game has ended in checkmate"),
        ("5r1k/8/8/2r2P2/8/8/8/K7 b - - 0 1", "Rxf5", "Rxf5 fits two rooks: Rcxf5 or Rfxf5"),
        ("", "N-B3", "N-B3 fits two knights: N-QB3 or N-KB3"),
        (EN_PASSANT, "PxP", "fits two moves: exd6 or exf6"),
        (CASTLES, "Castles", "fits two moves: O-O-O or O-O"),
        (BOTH_TAKE_C3, "BXC3", "fits two pieces: bxc3 or Bxc3"),
        ("4kr2/8/8/8/8/8/8/4K2R w K - 0 1", "O-O", "an attacked square"),
        (PROMOTES, "a8", "which piece does a8 promote to?"),
        (PROMOTES, "P-R8ch", "which piece does P-R8ch promote to?"),
    ] {
        let got = outcome(at, text, Dialect::typed(Language::ENGLISH));
        assert!(got.ends_with(want), "{text} after {at}: {got}");
    }
}

#[test]
fn letter_case_is_folded_only_where_the_rules_say() {
    let (exact, typed) = (Dialect::default(), Dialect::typed(Language::ENGLISH));
    let habit = |words: &str| Dialect::of(words.split(' '), Language::ENGLISH);
    for (at, text, dialect, want) in [
        ("e4 e5", "bc4", typed, "Bf1-c4"),
        ("e4 e5", "bc4", habit("e4 nf3 bc4"), "Bf1-c4"),
        ("e4 e5", "bc4", habit("Nf3 Nc6 qe2 bc4"), "not legal"),
        ("e4 e5", "bc4", exact, "not legal"),
        ("b4 c5", "Bxc5", typed, "not legal"),
        ("b4 c5", "Bxc5", habit("nf3 Bxc5"), "not legal"),
        ("e4 e6 a3", "B-B4", exact, "Bf8-c5"),
        ("e4 e6 a3", "B-B4", habit("E4 E6 A3 B-B4"), "fits two moves"),
    ] {
        let got = outcome(at, text, dialect);
        assert!(got.contains(want), "{text} after {at}: {got}");
    }
}

#[test]
fn in_the_move_box_the_chosen_language_comes_first() {
    const OPEN: &str = "e4 e5 Nf3 Nc6 Bb5 a6";
    for (code, text, want) in [
        ("fr", "Rf1", "Ke1-f1"),
        ("fr", "Tf1", "Rh1-f1"),
        ("fr", "Nc3", "Nb1-c3"),
        ("fr", "Rg1", "O-O"),
        ("de", "sc3", "Nb1-c3"),
        ("de", "Ba4", "Ba4 fits two pieces: a4 or La4"),
        ("de", "bc4", "Bb5-c4"),
        ("ru", "Кc3", "Nb1-c3"),
        ("ru", "Kpe2", "Ke1-e2"),
        ("ru", "сс4", "Bb5-c4"),
        ("hu", "Bf1", "Rh1-f1"),
        ("nl", "Pc3", "Nb1-c3"),
        ("el", "Ιγ3", "Nb1-c3"),
        ("de", "2133", "Nb1-c3"),
    ] {
        assert_eq!(outcome(OPEN, text, Dialect::typed(language(code))), want, "{code}");
    }
}

#[test]
fn completions_narrow_as_the_text_grows() {
    for (at, code, text, want) in [
        ("", "en", "N", "Na3 Nc3 Nf3 Nh3"),
        ("", "en", "ng", "Nf3 Nh3"),
        ("", "en", "♞ f", "Nf3"),
        ("", "en", "e", "e3 e4"),
        ("", "en", "e2-e", "e3 e4"),
        ("", "en", "Kt - K B", "Nf3"),
        ("", "en", "P-K", "b3 b4 e3 e4 f3 f4 g3 g4 h3 h4"),
        ("", "en", "52", "e3 e4"),
        ("", "en", "Nx", ""),
        ("", "en", "Q", ""),
        ("", "de", "Sf", "Nf3"),
        ("e4 e5", "fr", "R", "Ke2"),
        ("e4 d5", "en", "x", "exd5"),
        ("b4 c5", "en", "Bxc", ""),
        ("e4 e5 Nc3 Nc6", "en", "Ne2", "Nce2 Nge2"),
        (CASTLES, "en", "0-0", "O-O O-O-O"),
        (PROMOTES, "en", "a8(", "a8=B a8=N a8=Q a8=R"),
    ] {
        let played = Played::new(at);
        let spelled = |ply| write(ply, played.at(), Spelling::default());
        let got =
            Vec::from_iter(completions(text, played.at(), language(code)).into_iter().map(spelled));
        assert_eq!(got.join(" "), want, "{text} after {at}");
    }
}

#[test]
fn each_style_and_habit_has_its_spelling() {
    let fide = Habits { castling_zeros: true, equals_sign: false, en_passant_shown: true };
    let spelling = |style, code, habits| Spelling { style, language: language(code), habits };
    for (at, text, spelling, want) in [
        ("", "Nf3", spelling(Style::Short, "de", fide), "Sf3"),
        ("", "Nf3", spelling(Style::Long, "el", fide), "Ιη1-ζ3"),
        ("e4", "Nf6", Style::Figurine.into(), "♘f6"),
        ("e4", "Nf6", Style::Descriptive.into(), "N-KB3"),
        ("e4 e5", "Bb5", Style::Descriptive.into(), "B-N5"),
        ("d4 d5 Nf3 Nf6", "Nbd2", Style::Descriptive.into(), "QN-Q2"),
        (CROSSED, "Ngf3", Style::Descriptive.into(), "N(N5)-B3"),
        (EN_PASSANT, "exd6", Style::Descriptive.into(), "PxQP e.p."),
        (EN_PASSANT, "exd6", spelling(Style::Short, "en", fide), "exd6 e.p."),
        (CASTLES, "O-O", spelling(Style::Short, "en", fide), "0-0"),
        (CASTLES, "O-O", Style::Iccf.into(), "5171"),
        (SHUFFLED, "O-O-O", Style::Uci.into(), "f1b1"),
        (PROMOTES, "axb8=Q", spelling(Style::Short, "fr", fide), "axb8D+"),
        (PROMOTES, "axb8=Q", Style::Descriptive.into(), "PxN(Q) ch"),
        (PROMOTES, "a8=N", Style::Iccf.into(), "17184"),
        ("", "Nf3", Style::Words.into(), "Knight from g1 to f3"),
        ("f3 e5 g4", "Qh4", Style::Words.into(), "Queen from d8 to h4, checkmate"),
        (CASTLES, "O-O-O", Style::Words.into(), "Castles queenside"),
        ("e4 d5 c4 a6", "cxd5", Style::Words.into(), "Pawn on c4 takes the pawn on d5"),
        (
            PROMOTES,
            "axb8=R",
            Style::Words.into(),
            "Pawn takes the knight on b8 and becomes a rook, check",
        ),
    ] {
        let played = Played::new(at);
        assert_eq!(
            write(read(text, played.at(), Dialect::default()).unwrap(), played.at(), spelling),
            want
        );
    }
}

#[test]
fn a_null_move_advances_the_counters() {
    let after = position("e4 -- Nf3 --");
    assert_eq!((after.fullmoves().get(), after.halfmoves()), (3, 3));
}

/// Each style that can be read, in each language that it has letters for.
fn readable_spellings(habits: Habits) -> Vec<Spelling> {
    let lettered = Language::all()
        .flat_map(|language| [Style::Short, Style::Long].map(|style| (style, language)));
    let others = [Style::Figurine, Style::Uci, Style::Iccf, Style::Descriptive]
        .map(|style| (style, Language::ENGLISH));
    lettered.chain(others).map(|(style, language)| Spelling { style, language, habits }).collect()
}

const RANDOM_STARTS: [&str; 5] = [
    "",
    CROSSED,
    "r3k2r/1P4P1/8/2PpP3/8/8/1p4p1/R3K2R w KQkq d6 0 20",
    "1Q1Q4/8/1Q1n2pp/6pk/1N1r2pp/8/1N3N1B/K3R1RB w - - 0 1",
    "rk4r1/pppppppp/8/8/8/8/PPPPPPPP/RK4R1 b GAga - 0 1",
];

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn every_legal_move_reads_back_as_itself(
        start in prop::sample::select(RANDOM_STARTS.to_vec()),
        picks in prop_oneof![Just(vec![]), prop::collection::vec(any::<usize>(), 0..6), prop::collection::vec(any::<usize>(), 0..120)],
        (castling_zeros, equals_sign, en_passant_shown) in any::<(bool, bool, bool)>(),
    ) {
        let mut played = Played::new(start);
        for pick in picks {
            let legal = played.0.legal_moves();
            let Some(index) = pick.checked_rem(legal.len()) else { break };
            played.play(Ply::Move(legal[index]));
        }
        for ply in played.0.legal_moves().into_iter().map(Ply::Move) {
            for spelling in readable_spellings(Habits { castling_zeros, equals_sign, en_passant_shown }) {
                let text = write(ply, played.at(), spelling);
                for dialect in [Dialect::of([text.as_str()], spelling.language), Dialect::typed(spelling.language)] {
                    prop_assert_eq!(read(&text, played.at(), dialect), Ok(ply), "{} in {:?}", text, spelling);
                }
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn no_text_reads_as_an_illegal_move(text in "[KQRBNPabcx1-8=()/:+.O0КрС♘é -]{0,9}", code in "en|de|ru|el") {
        let played = Played::new(BOTH_TAKE_C3);
        let read = read(&text, played.at(), Dialect::typed(language(&code))).ok();
        for ply in completions(&text, played.at(), language(&code)).into_iter().chain(read) {
            prop_assert!(ply.is_legal(&played.0));
        }
    }
}

#[test]
fn a_refused_drag_has_its_reason() {
    for (moves, drag, want) in [
        ("", "e2e4", None),
        ("", "e7e5", Some("It is White’s turn.")),
        ("", "e1g1", Some("bishop on f1")),
        ("", "f1c4", Some("cannot reach c4")),
        ("e4 e5 d4 Bb4+", "g1f3", Some("check")),
        ("e4 e5 d4 Bb4+ Nc3 d6", "c3d5", Some("pinned")),
    ] {
        let Played(position, wings) = Played::new(moves);
        let [from, to] = [&drag[..2], &drag[2..]].map(|square| square.parse().unwrap());
        let reason = why_not(from, to, Situation { position: &position, wings });
        let agrees = reason.as_ref().zip(want).is_some_and(|(reason, want)| reason.contains(want));
        assert!(agrees || (reason.is_none() && want.is_none()), "{drag}: {reason:?}");
    }
}
