//! Whole games in the notations and layouts that people use.

use super::{game, move_text, readings};
use crate::game::NodeId;
use crate::notation::Language;
use crate::notation::tests::language;
use crate::pgn::*;

fn read_with_remarks(text: &str) -> (String, String) {
    let mut all = readings(text);
    assert_eq!(all.len(), 1, "{text}");
    let Reading { game, remarks } = all.remove(0);
    (move_text(&game), Vec::from_iter(remarks.iter().map(ToString::to_string)).join("\n"))
}

#[test]
fn what_stands_around_the_moves_does_not_matter() {
    for text in [
        "e4 e5 Nf3 Nc6",
        "1 e4 e5 2 Nf3 Nc6",
        "1) e4 e5 2) Nf3 Nc6",
        "(1) e4 e5 (2) Nf3 Nc6",
        "[1] e4 e5 [2] Nf3 Nc6",
        "1e4 e5 2Nf3 Nc6",
        "1.- e4, e5, 2.- Nf3,Nc6",
        "1.\te4\te5\r\n2.\u{a0}Nf3\u{2009}Nc6",
        "1. e4 1. … e5 2. Nf3 2. – Nc6",
        "1. e2 - e4 e7 – e5 2. ♘ f3 ♞\u{fe0e} c6",
        "1. e4 e5 2. N f3 N c6",
        "1. E4 E5 2. NF3 NC6",
    ] {
        assert_eq!(
            read_with_remarks(text),
            ("1. e4 e5 2. Nf3 Nc6 *".into(), String::new()),
            "{text}"
        );
    }
}

#[test]
fn marks_and_results_are_read_attached_or_apart() {
    for (text, want) in [
        (
            "e4!± e5?!+- Nf3+= Nc6= Bb5 -/+ a6∞ Ba4 +–",
            "1. e4 $1 $16 1... e5 $6 $18 2. Nf3 $14 2... Nc6 $10 3. Bb5 $17 3... a6 $13 4. Ba4 $18 *",
        ),
        ("e4 f5 Qh5!+ g6 N 3. Qe2(=) TN", "1. e4 f5 2. Qh5+ $1 2... g6 $146 3. Qe2 $146 { (=) } *"),
        ("e4(d4)e5(c5)", "1. e4 ( 1. d4 ) 1... e5 ( 1... c5 ) *"),
        ("e4 a6 e5 d5 ed e. p. 1:0", "1. e4 a6 2. e5 d5 3. exd6 1-0"),
        ("e4 d5 2 ed 2 Q x d5 0 – 1", "1. e4 d5 2. exd5 Qxd5 0-1"),
        ("e4 1/2", "1. e4 1/2-1/2"),
        ("e4 ½:½", "1. e4 1/2-1/2"),
        ("e4 0.5-0.5", "1. e4 1/2-1/2"),
        ("e4 0,5 - 0,5", "1. e4 1/2-1/2"),
        ("e4 1-0.", "1. e4 1-0"),
    ] {
        assert_eq!(read_with_remarks(text), (want.into(), String::new()));
    }
}

#[test]
fn a_promotion_may_stand_apart_from_its_square() {
    for promotion in
        ["a8(Q)", "a8 (Q)", "a8 = Q", "a8= Q", "a8 Q", "a8(D)", "P - R 8 ( Q )", "P queens"]
    {
        let text = format!("[FEN \"8/P7/8/7k/8/8/8/K7 w - - 0 1\"] 1. {promotion} 1... h5h4");
        assert_eq!(read_with_remarks(&text).0, "1. a8=Q Kh4 *", "{promotion}");
    }
}

#[test]
fn spaced_descriptive_moves_are_told_apart() {
    let text = "1 P - K 4 P - K 4 2 Kt - K B 3 Q Kt - B 3 3 B - Kt 5 P - Q R 3 4 B x Kt Q P x B \
        5 Kt x P Q - Q 5 6 Kt - K B 3 (Kt - Kt 4) Q x K P ch 7 Q - K 2 Q x Q dis. ch. 8 K x Q B - K Kt 5 \
        9 R - K sq Castles Q R 10 K - B 1 R (Q 1) - K 1";
    let want = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6 dxc6 5. Nxe5 Qd4 6. Nf3 ( 6. Ng4 ) 6... Qxe4+ \
        7. Qe2 Qxe2+ 8. Kxe2 Bg4 9. Re1 O-O-O 10. Kf1 Re8 *";
    assert_eq!(
        read_with_remarks(text),
        (want.into(), "1:3: note: the moves are read as descriptive notation".into())
    );
}

#[test]
fn a_vague_notation_is_settled_only_where_one_move_is_left() {
    for (text, want, remark) in [
        ("P-K4 P-K3 P-Q4 P-Q4 B-Kt5", "3. Bg5 *", "descriptive"),
        ("P-K4 P-K3 P-Q4 P-Q4 B-Kt5 ch", "3. Bb5+ *", "descriptive"),
        ("P-Kt3 P-K4 B-Kt2 P-Q4 BxQP", "3. Bxd5 *", "note: P-Kt3 is read as P-KN3, the only way"),
        (
            "P-Kt3 P-K4 B-Kt2 P-Q4",
            "{ Rest of the score: P-Kt3 P-K4 B-Kt2 P-Q4 } *",
            "fits two pawns",
        ),
        ("d4 nf6 c4 e6 nc3 bb4 bd2 bxc3 bxc3", "5. bxc3 *", ""),
        ("d4 nf6 c4 e6 nc3 bb4 bd2 bxc3 bxc3 d5 b3", "5. Bxc3 d5 6. b3 *", "bxc3 is read as Bxc3"),
        ("P - K 4 P - K 3 P - Q 4 B - Kt 5 ch B - Q 2 B x B ch K x B", "4. Kxd2 *", "descriptive"),
        ("P - K 4 P - Q Kt 3 P - Q 4 P - Q R 3 B x R P B x B", "3. Bxa6 Bxa6 *", "descriptive"),
        ("d4 d5 Nf3 Nf6 Nd2 e6 Nc3", "{ Rest of the score: Nd2 e6 Nc3 } *", "fits two knights"),
    ] {
        let (moves, remarks) = read_with_remarks(text);
        assert!(moves.ends_with(want) && remarks.contains(remark), "{text}: {moves} {remarks}");
    }
}

#[test]
fn the_language_is_found_by_playing_and_never_by_a_slip() {
    for (text, want, remark) in [
        (
            "e4 e5 Cf3 Cc6 Fc4 Fc5 Rf1",
            "4. Kf1 *",
            "note: the moves are read with French letters (R D T F C)",
        ),
        ("e4 e5 sf3 sc6 lb5", "3. Bb5 *", "German"),
        ("e4 e5 Re2 Re7 Re3", "3. Ke3 *", "French"),
        ("5254 5755 7163", "2. Nf3 *", "ICCF"),
        (
            "e4 e5 Pf3",
            "2. f3 *",
            "note: Pf3 is read as English; in Dutch (nl) it would be another move",
        ),
        (
            "e4 e5 Sf3 Sc6 Lg5 a6",
            "Nc6 { Rest of the score (de): Lg5 a6 } *",
            "Lg5 is not legal: no bishop can reach g5",
        ),
        ("1. e4 e5; 7. Nf3", "{ 7. Nf3 } *", "note: “;” starts a comment"),
        ("e4 e5 Nc4", "{ Rest of the score: Nc4 } *", "no knight can reach c4"),
        ("e4 e5 Bg4 d6", "{ Rest of the score: Bg4 d6 } *", "no bishop can reach g4"),
        ("e4 e5 Sf3 Nc6 Bb5", "{ Rest of the score: Sf3 Nc6 Bb5 } *", "“Sf3” cannot be read"),
        ("e4 e5 Nf3 2836", "{ Rest of the score: 2836 } *", "“2836” cannot be read"),
        ("e4 e5 Nf3 N f6", "{ Rest of the score: N f6 } *", "“N” cannot be read"),
        (
            "e4 e5 Se2 d6",
            "1. e4 e5 { Rest of the score: Se2 d6 } *",
            "is the game in German (de) or Czech (cs)?",
        ),
    ] {
        let (moves, remarks) = read_with_remarks(text);
        assert!(moves.ends_with(want) && remarks.contains(remark), "{text}: {moves} {remarks}");
    }
}

#[test]
fn a_given_language_is_not_questioned() {
    for (text, code, want) in [
        ("e4 e5 Se2", "cs", "Be2 *"),
        ("Nf3 Nf6", "ro", "(ro): Nf3 Nf6 } *"),
        ("Be4 Be5", "de", "e4 e5 *"),
    ] {
        let read = read_all(text.as_bytes(), Some(language(code))).unwrap().remove(0);
        assert!(move_text(&read.game).ends_with(want), "{}", move_text(&read.game));
    }
}

#[test]
fn undecided_moves_offer_each_language_that_fits() {
    let game = game("e4 e5 Se2 d6");
    let (id, _) = game.pending_after(game.line_end(NodeId::ROOT)).unwrap();
    assert_eq!(
        game.prospect(id, Language::ENGLISH).languages,
        [(language("de"), 2), (language("cs"), 2)]
    );
}
