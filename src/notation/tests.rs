use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use shakmaty::fen::Fen;
use shakmaty::{CastlingMode, Chess, Position};

use super::*;

/// The same cases on every run, and no files left behind.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1851),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// A position given as a FEN, or as moves from the start.
pub fn position(text: &str) -> Chess {
    if let Ok(fen) = text.parse::<Fen>() {
        let mode = CastlingMode::detect(fen.as_setup());
        return fen.into_position(mode).unwrap();
    }
    text.split_whitespace().fold(Chess::new(), |position, word| {
        read(word, &position, Origin::Text).unwrap().after(&position)
    })
}

fn outcome(at: &str, text: &str, origin: Origin) -> String {
    let position = position(at);
    match read(text, &position, origin) {
        Ok(ply) => write(ply, &position, Style::Long),
        Err(refusal) => refusal.to_string(),
    }
}

const CASTLES: &str = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1";
const PROMOTES: &str = "1n5k/P7/8/8/8/8/8/K7 w - - 0 1";
const BOTH_TAKE_C3: &str = "d4 Nf6 c4 e6 Nc3 Bb4 Bd2 Bxc3";
const SHUFFLED: &str = "4k3/8/8/8/8/8/8/1R3KR1 w GB - 0 1";

#[test]
fn text_means_the_one_move_that_it_fits() {
    for (at, text, want) in [
        ("", "e4", "e2-e4"),
        ("", "E4", "e2-e4"),
        ("", "e2-e4", "e2-e4"),
        ("", "g1f3", "Ng1-f3"),
        ("", "nf3", "Ng1-f3"),
        ("", "Ng1-f3#", "Ng1-f3"),
        ("", "--", "--"),
        ("e4 e5", "bb5", "Bf1-b5"),
        ("e4 d5", "ed5", "e4xd5"),
        ("e4 a6 e5 d5", "exd6e.p.", "e5xd6"),
        (BOTH_TAKE_C3, "bc3", "b2xc3"),
        (BOTH_TAKE_C3, "Bc3", "Bd2xc3"),
        ("e4 e6 d4 d5 Nc3 Bb4", "Ne2", "Ng1-e2"),
        (CASTLES, "0-0", "O-O"),
        (CASTLES, "ooo", "O-O-O"),
        (CASTLES, "Kg1", "O-O"),
        (CASTLES, "e1a1", "O-O-O"),
        (SHUFFLED, "O-O", "O-O"),
        ("4k3/8/8/8/8/8/8/5K1R w H - 0 1", "Kg1", "Kf1-g1"),
        (PROMOTES, "a8=N", "a7-a8=N"),
        (PROMOTES, "a7b8q", "a7xb8=Q+"),
    ] {
        assert_eq!(outcome(at, text, Origin::Text), want, "{text} after {at}");
    }
}

#[test]
fn a_refusal_gives_the_reason() {
    for (at, text, want) in [
        ("", "Zf3", "“Zf3” cannot be read as a move"),
        ("", "Nf9", "cannot be read as a move"),
        ("", "Bg5", "Bg5 is not legal: no bishop can reach g5"),
        ("", "e5", "the pawn on e2 cannot reach e5"),
        ("", "Nxf3", "there is nothing to take on f3"),
        ("", "Nd2", "White’s own pawn is on d2"),
        ("", "Ncf3", "White has no knight on the c-file"),
        ("", "e4=Q", "to a queen, rook, bishop or knight"),
        ("", "O-O", "the bishop on f1 is in the way"),
        ("e4 d5", "d5", "the pawn on d2 cannot reach d5"),
        ("e4 e6 d4 d5 Nc3 Bb4", "Nxd5", "the knight on c3 is pinned"),
        ("d4 e6 c4 Bb4", "Nf3", "the king would still be in check"),
        ("d4 e6 c4 Bb4", "Kd2", "the king would be in check on d2"),
        ("d4 e6 c4 Bb4", "--", "a player in check cannot pass"),
        ("e4 e5 Ke2 d6", "O-O", "the king has already moved"),
        ("f3 e5 g4 Qh4", "a3", "the game has ended in checkmate"),
        ("d4 d5 Nf3 Nf6", "Nd2", "Nd2 fits two knights: Nbd2 or Nfd2"),
        (BOTH_TAKE_C3, "BXC3", "fits two pieces: bxc3 or Bxc3"),
        ("4kr2/8/8/8/8/8/8/4K2R w K - 0 1", "O-O", "an attacked square"),
        (PROMOTES, "a8", "a8 needs a piece: which does the pawn promote to?"),
    ] {
        let got = outcome(at, text, Origin::MoveBox);
        assert!(got.ends_with(want), "{text} after {at}: {got}");
    }
}

#[test]
fn only_the_move_box_takes_a_small_b_for_the_bishop() {
    assert_eq!(outcome("e4 e5", "bc4", Origin::MoveBox), "Bf1-c4");
    assert!(outcome("e4 e5", "bc4", Origin::Text).contains("not legal"));
    for origin in [Origin::Text, Origin::MoveBox] {
        assert!(outcome("b4 c5", "Bxc5", origin).contains("not legal"));
    }
}

#[test]
fn completions_narrow_as_the_text_grows() {
    for (at, text, want) in [
        ("", "N", "Na3 Nc3 Nf3 Nh3"),
        ("", "ng", "Nf3 Nh3"),
        ("", "e", "e3 e4"),
        ("", "e2-e", "e3 e4"),
        ("", "Nx", ""),
        ("", "Q", ""),
        ("b4 c5", "Bxc", ""),
        ("e4 e5 Nc3 Nc6", "Ne2", "Nce2 Nge2"),
        (CASTLES, "0-0", "O-O O-O-O"),
    ] {
        let position = position(at);
        let spelled = |ply| write(ply, &position, Style::Short);
        let got: Vec<_> = completions(text, &position).into_iter().map(spelled).collect();
        assert_eq!(got.join(" "), want, "{text} after {at}");
    }
}

#[test]
fn moves_are_spelled_out() {
    for (at, text, want) in [
        ("", "Nf3", "Knight from g1 to f3"),
        ("f3 e5 g4", "Qh4", "Queen from d8 to h4, checkmate"),
        (CASTLES, "O-O-O", "Castles queenside"),
        (PROMOTES, "axb8=R", "Pawn takes the knight on b8 and becomes a rook, check"),
    ] {
        let position = position(at);
        let ply = read(text, &position, Origin::Text).unwrap();
        assert_eq!(in_words(ply, &position), want);
    }
}

#[test]
fn a_null_move_advances_the_counters() {
    let after = position("e4 -- Nf3 --");
    assert_eq!((after.fullmoves().get(), after.halfmoves()), (3, 3));
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn every_legal_move_reads_back_as_itself(picks in prop::collection::vec(any::<usize>(), 0..160)) {
        let mut position = Chess::new();
        for pick in picks {
            let legal = position.legal_moves();
            for ply in legal.iter().copied().map(Ply::Move) {
                for style in [Style::Short, Style::Long] {
                    let text = write(ply, &position, style);
                    prop_assert_eq!(read(&text, &position, Origin::MoveBox), Ok(ply));
                }
            }
            let Some(index) = pick.checked_rem(legal.len()) else { break };
            position.play_unchecked(legal[index]);
        }
    }
}
