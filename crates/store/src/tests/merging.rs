use scorebook_tournament::{NameKind, Pairings};

use super::*;

const LONG: &str = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 7. Bb3 d6 8. c3 O-O 9. h3 Nb8 10. d4 Nbd7 1-0";

fn taken_in(ours: &str, theirs: &str) -> (Document, MergeReport) {
    let (mut document, other) = (document_of(&pgn_of(&[ours])), document_of(&pgn_of(&[theirs])));
    let merged =
        document.take_in(&other, &other.ids_of_real_games(), &Progress::default()).unwrap();
    (document, merged)
}

#[test]
fn only_a_sure_copy_is_merged() {
    let (long, others) = (format!("A|B|{LONG}"), format!("C|D|{LONG}"));
    // Ours, theirs, and how many are added and in doubt.
    for (ours, theirs, want) in [
        ("Müller, Jo|Ott, Al|1. e4 e5 1-0", "Jo Mueller|OTT, Al|1. e4 e5 1-0", (0, 0)),
        ("A|B|Round=1|1. e4 e5 2. Nf3 1-0", "A|B|Round=1|1. e4 *", (0, 0)),
        ("A|B|Round=1|1. e4 e5 1-0", "A|B|Round=1|1. e4 e5 0-1", (1, 1)),
        ("A|B|Round=1|1. e4 e5 1-0", "A|B|Round=1|1. e4 c5 1-0", (1, 0)),
        ("A|B|Round=1|1. e4 e5 1-0", "A|B|Round=2|1. e4 1-0", (1, 0)),
        ("A|B|1. e4 e5 1-0", "B|A|1. e4 e5 1-0", (1, 0)),
        (&long, &others, (1, 1)),
        (
            "A|B|Round=1|FEN=4k3/8/8/8/8/8/8/4K2R w K - 0 1|1. Rh2 *",
            "A|B|Round=1|FEN=4k3/8/8/8/8/8/8/4K2R w - - 0 1|1. Rh2 *",
            (1, 0),
        ),
        ("A|B|Round=3.1|1. e4 e5 1-0", "A|B|Round=3.3|1. e4 1-0", (1, 0)),
        ("A|B|Round=3.1|1. e4 e5 1-0", "A|B|Round=3|1. e4 1-0", (0, 0)),
        ("Novak, Petr|Bye|Round=1|1-0", "Novak, Petra|Bye|Round=1|1-0", (1, 0)),
        ("Novak, Petr|BYE|Round=1|1-0", "Petr Novak|Bye|Round=1|1-0", (0, 0)),
        ("Li|B|Round=1|WhiteFideId=1|1. e4 1-0", "Li|B|Round=1|WhiteFideId=2|1. e4 1-0", (1, 0)),
    ] {
        let (document, merged) = taken_in(ours, theirs);
        assert_eq!((merged.added, merged.in_doubt.len()), want, "{ours} and {theirs}");
        assert_eq!(document.game_count(), 1 + want.0);
    }
}

#[test]
fn the_fuller_copy_wins_and_keeps_what_the_other_knew() {
    let (document, merged) = taken_in(
        "A|B|Round=1|Site=Hull|1. e4 {Ours} (1. d4) *",
        "A|B|Round=1|WhiteElo=1500|1. e4 {Theirs} e5 1-0",
    );
    let game = document.game(Original(0)).unwrap().0;
    assert_eq!(move_text(&game), "1. e4 { Theirs Ours } ( 1. d4 ) 1... e5 1-0");
    assert_eq!(
        (game.tags().get("Site"), game.tags().get("WhiteElo"), merged.completed),
        (Some("Hull"), Some("1500"), 1)
    );
}

#[test]
fn a_change_to_the_tags_leaves_the_move_text_as_it_was() {
    let moves = "1.e4   {so}\ne5!? ;rest\n2.Nf3 1-0";
    let (_folder, path) = file_with(
        format!("[Event \"Opne\"]\n[White \"A\"]\n\n{moves}\n\n[Event \"Opne\"]\n\n{moves}\n")
            .as_bytes(),
    );
    let mut document = open(&path);
    assert_eq!(
        document.rename(NameKind::Event, "Opne", "A \"b\" \\", &Progress::default()).unwrap(),
        2
    );
    let mut game = Arc::unwrap_or_clone(document.game(Original(1)).unwrap().0);
    let mut tags = game.tags().clone();
    tags.set("Site", "Hull");
    game.set_tags(tags);
    document.replace(Original(1), game.into());
    save(&mut document, &path);
    let text = fs::read_to_string(&path).unwrap();
    assert_eq!((text.matches(moves).count(), text.matches("Hull").count()), (2, 1), "{text}");
    assert_eq!(open(&path).listed_tags(Original(1)).get("Event"), Some("A \"b\" \\"));
}

#[test]
fn stripping_keeps_what_belongs_to_the_record() {
    let mut document = document_of("1. e4! {Good [%clk 1:29:00]} e5 (1... c5 {Sharp}) 2. Ke3 d6 *");
    document.strip_comments(&[Original(0)], &Progress::default()).unwrap();
    let text = &all_moves(&document)[0];
    assert!(
        ["%clk 1:29:00", "c5", "Ke3", "d6", "$1"].iter().all(|kept| text.contains(kept)),
        "{text}"
    );
    assert!(!text.contains("Good") && !text.contains("Sharp"), "{text}");
}

#[test]
fn a_round_that_is_imported_again_is_filled_in() {
    let mut document =
        document_of(&pgn_of(&["Adler|Böhm|Round=1|1. e4 *", "Chen|Diaz|Round=1|1. d4 1-0"]));
    let list = Pairings::from_text(
        "Board,White,Result,Black\n1,Adler,0-1,Boehm\n2,Chen,0-1,Diaz\n3,Eze,1-0,Fox\n",
    )
    .unwrap();
    let mut shared = scorebook_chess::game::Tags::default();
    shared.set("Round", "1");
    for (added, known) in [(1, 2), (0, 3)] {
        let merged =
            document.take_in_pairings(&list.read().games(&shared), &Progress::default()).unwrap();
        assert_eq!(
            (merged.added, merged.known, merged.in_doubt),
            (added, known, vec![Original(1)])
        );
    }
    assert_eq!(all_moves(&document), ["1. e4 0-1", "1. d4 1-0", "1-0"]);
    assert_eq!(document.listed_tags(Original(1)).get("Board"), Some("2"));
}

#[test]
fn a_new_game_never_takes_the_id_of_one_that_undo_can_bring_back() {
    let mut document = Document::untitled();
    let first = document.add(Arc::new(game("1. e4 *")));
    document.remove([first]);
    assert_ne!(document.add(Arc::new(game("1. d4 *"))), first);
}

#[test]
fn a_new_game_gets_no_board_that_its_round_has_already() {
    let games = ["A|B|Round=1|Board=1|*", "C|Bye|Round=1|Board=2|1-0", "A|C|Round=2|Board=3|*"];
    let document = document_of(&pgn_of(&games));
    assert_eq!(document.next_free_board(&document.listed_tags(Original(0))).board(), Some("3"));
}

#[test]
fn a_list_without_a_round_finds_the_games_of_its_day() {
    let mut document = document_of(&pgn_of(&["Adler|Li|Round=1|Date=2026.03.07|*"]));
    let list = Pairings::from_text(
        "White;Black;Result;Date\nAdler;Li;1-0;2026-03-07\nLi;Adler;;2026-03-07",
    )
    .unwrap();
    let merged = document
        .take_in_pairings(&list.read().games(&list.read().titles), &Progress::default())
        .unwrap();
    assert_eq!((merged.known, merged.completed, merged.added), (1, 1, 1));
}
