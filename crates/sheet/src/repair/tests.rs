use proptest::prelude::*;
use scorebook_chess::notation::{Language, Situation};
use shakmaty::Chess;
use test_support::seeded;
use test_support::{game, move_text};

use super::*;
use crate::{Cell, Sheet};

const PLAYED: &str =
    "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6 O-O f6 d4 exd4 Nxd4 c5 Nb3 Qxd1 Rxd1 Bg4 f3 Be6";

fn sheet(first: &str, second: &str) -> Sheet {
    let cell = |word: &str| Cell {
        pinned: word.starts_with('*'),
        ..Cell::of(word.trim_start_matches('*'))
    };
    let mut sheet = Sheet {
        cells: [first, second].map(|text| text.split_whitespace().map(cell).collect()),
        ..Sheet::default()
    };
    sheet.detect_language(Situation::of(&Chess::new()), Language::ENGLISH);
    sheet
}

fn found(sheet: &Sheet) -> Vec<Suggestion> {
    suggestions(Situation::of(&Chess::new()), sheet, &|| false)
}

fn texts(sheet: &Sheet) -> String {
    Vec::from_iter(sheet.cells[0].iter().map(|cell| cell.text.as_str())).join(" ")
}

#[test]
fn each_kind_of_slip_is_found_and_named() {
    for (right, written, want) in [
        ("Nf3", "Nf6", "2. Nf6 was probably Nf3 (rank counted from the other side)"),
        ("Bb5", "Bg5", "3. Bg5 was probably Bb5 (file counted from the other side)"),
        // Legal as it stands, and noticed only later.
        ("Nf3", "Nh3", "2. Nh3 was probably Nf3 (look-alike character)"),
        ("Bb5", "Ba5", "3. Ba5 was probably Bb5 (neighbouring square)"),
        ("Rxd1", "Kxd1", "9. Kxd1 was probably Rxd1 (look-alike character)"),
        ("Nb3", "Bb3", "8. Bb3 was probably Nb3 (wrong piece)"),
        ("Nf3", "N?3", "2. N?3 was probably Nf3 (smudged)"),
        ("O-O", "?", "5. ? was probably O-O (illegible)"),
        ("O-O", "O-O-O", "5. O-O-O was probably O-O (the other castling)"),
        ("Nc6 Bb5", "Bb5", "2… Nc6 was probably left out"),
        ("Nf3 Nc6 Bb5", "Bb5", "2. Nf3 was probably left out; 2… Nc6 was probably left out"),
        ("a6", "a6 a6", "a6 before move 4 is probably written twice"),
        (
            "Nf3 Nc6",
            "Nc6 Nf3",
            "2. Nf3 is probably written in the wrong order; 2… Nc6 is probably written in the wrong order",
        ),
    ] {
        let sheet = sheet(&PLAYED.replacen(right, written, 1), "");
        let best = &found(&sheet)[0];
        assert_eq!(
            Vec::from_iter(best.changes.iter().map(|change| best.explanation(change, &sheet)))
                .join("; "),
            want
        );
        assert_eq!(texts(&best.applied(&sheet)), PLAYED);
    }
}

#[test]
fn a_sheet_that_plays_through_is_left_alone() {
    assert!(found(&sheet("e4 e5 Qh5 Nf6 Qxf7 Kxf7", "")).is_empty());
}

#[test]
fn any_notation_and_language_is_mended_in_its_own_letters() {
    for (written, want) in [
        ("e4 e5 Sf6 Sc6 Lb5 a6 Sxe5", "2. Sf6 was probably Sf3: then all 4 moves play"),
        (
            "P-K4 P-K4 N-KB6 N-QB3 B-N5 P-QR3 NxP",
            "2. N-KB6 was probably Nf3: then all 4 moves play",
        ),
        ("e4 e5 nf6 nc6 bb5 a6 nxe5", "2. nf6 was probably Nf3: then all 4 moves play"),
        ("e2-e4 e7-e5 Ng1-f6 Nb8-c6 Nf3xe5", "2. Ng1-f6 was probably Nf3: then all 3 moves play"),
    ] {
        let sheet = sheet(written, "");
        assert_eq!(found(&sheet)[0].headline(&sheet), want);
    }
}

#[test]
fn marks_choose_among_moves_and_an_open_choice_is_uncertain() {
    let marked = sheet("e4 d5 B?5+ c6", "");
    assert_eq!(texts(&found(&marked)[0].applied(&marked)), "e4 d5 Bb5+ c6");
    let open = sheet("d4 d5 Nf3 Nf6 Nd2 e6", "");
    let best = &found(&open)[0];
    assert_eq!(
        best.doubt_in_words(&best.doubts[0], &open).split(':').next(),
        Some("3. Nbd2 is uncertain")
    );
    assert!(best.pick_texts(&best.doubts[0], &open).contains(&"Nfd2".into()));
}

#[test]
fn a_pinned_cell_is_never_changed() {
    let pinned = sheet(&PLAYED.replacen("Nf3", "*Nh3", 1), "");
    assert!(
        found(&pinned)
            .iter()
            .all(|found| found.applied(&pinned).cells[0].iter().any(|cell| cell.text == "Nh3"))
    );
}

#[test]
fn the_other_sheet_supplies_what_this_one_lacks() {
    let both = sheet("e4 e5 ? ? Bb5 a6 h3", "e4 e5 Nc3 Nc6 Bb4 a6 h3 h6");
    let mut repaired = game("*");
    found(&both)[0].applied(&both).write_into(&mut repaired).unwrap();
    let want = "1. e4 e5 2. Nc3 { Written: ? } 2... Nc6 { Written: ? } 3. Bb5 { Other sheet: Bb4 } 3... a6 4. h3 h6 { Not on the sheet. } *";
    assert_eq!(move_text(&repaired), want);
}

#[test]
fn moves_in_no_order_are_not_mended_into_a_game() {
    let shuffled =
        sheet("Nxd4 f3 Be6 Rxd1 a6 Bxc6 Nb3 O-O Bg4 c5 Qxd1 dxc6 Nf3 exd4 Bb5 f6 Nc6 d4 e5 e4", "");
    assert!(found(&shuffled)[0].moves.len() < 3);
}

#[test]
fn no_game_is_invented() {
    for (written, plies) in [
        ("e4 e5 ? ?", 2),
        ("e4 e5 Nf3 lorem ipsum dolor sit amet", 3),
        ("e4 e5 ? ? ? ? ? ? ? ? Nf3", 2),
        ("Rxh7+ Kxd2 Qxa8 Bxb1 Rxe8# Nxh2+ Kxg7 Rxa1", 0),
    ] {
        let sheet = sheet(written, "");
        let best = &found(&sheet)[0];
        assert_eq!(
            (best.moves.len(), best.applied(&sheet), best.stop(&sheet).is_some()),
            (plies, sheet.clone(), true),
            "{written}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn whatever_is_written_is_kept(words in prop::collection::vec("(e4|e5|Nf3|Nc6|O-O|[KNRa-h1-8x?+=é♘-]{1,6})", 1..8), other in prop::collection::vec("(e4|e5|[Na-h1-8?]{1,3})", 0..3)) {
        let sheet = sheet(&words.join(" "), &other.join(" "));
        for suggestion in found(&sheet).iter().take(2) {
            let (applied, mut repaired) = (suggestion.applied(&sheet), game("*"));
            prop_assert!(applied.plies(suggestion.situation(0)).len() >= suggestion.moves.len());
            applied.write_into(&mut repaired).unwrap();
            let kept = format!("{applied:?}");
            prop_assert!(words.iter().all(|word| kept.contains(word.as_str())), "{kept}");
        }
    }
}
