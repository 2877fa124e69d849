use proptest::prelude::*;
use shakmaty::{Position, Square};

mod accounting;
mod dialects;
mod files;
mod numbers;

use test_support::seeded;

use super::read::remark::Remarks;
use super::*;
use crate::game::{Brush, Builder, Game, Limit, NodeId, Shape, Slot};
use crate::notation::{Language, Nag, Ply};

pub fn readings(text: &str) -> Vec<Reading> {
    read_all(text.as_bytes(), None).unwrap()
}

pub fn game(text: &str) -> Game {
    readings(text).remove(0).game
}

/// The written game without its tags, on one line.
pub fn move_text(game: &Game) -> String {
    let text = write(game);
    Vec::from_iter(text.split_once("\n\n").unwrap().1.split_whitespace()).join(" ")
}

#[test]
fn output_is_in_export_format() {
    let text = "[Zone \"b\"]\n[White \"A \\\"Ace\\\" \\\\\"]\n[Board \"4\"]\n\n1.e4!? e5{ok}2.Nf3(2.f4)Nc6 1-0";
    let want = "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n\
        [White \"A \\\"Ace\\\" \\\\\"]\n[Black \"?\"]\n[Result \"1-0\"]\n[Board \"4\"]\n[Zone \"b\"]\n\n\
        1. e4 $5 1... e5 { ok } 2. Nf3 ( 2. f4 ) 2... Nc6 1-0\n";
    assert_eq!(write(&game(text)), want);
}

#[test]
fn what_pgn_reader_would_drop_is_read() {
    for (text, want) in [
        ("1. e2-e4 e5 2. Ng1-f3 nc6 *", "1. e4 e5 2. Nf3 Nc6 *"),
        ("1. e4 e5\n\n2. Nf3 *", "1. e4 e5 2. Nf3 *"),
        ("1. e4 ; open\r1... e5 +- ½-½", "1. e4 { open } 1... e5 $18 1/2-1/2"),
        ("1. e4 a6 2. e5 d5 3. exd6 e.p. *", "1. e4 a6 2. e5 d5 3. exd6 *"),
        ("1. e4 -- 2. d4 1-0 {resigns}", "1. e4 -- 2. d4 { resigns } 1-0"),
        ("1. e4 (1. d4 1-0) e5 *", "1. e4 ( 1. d4 { 1-0 } ) 1... e5 *"),
        ("1. e4 ({or} 1. d4) {yet} e5 *", "1. e4 ( { or } 1. d4 ) { yet } 1... e5 *"),
        ("1. e4 0.25 e5 0.3 *", "1. e4 { [%eval 0.25] } 1... e5 { [%eval 0.3] } *"),
        ("(1. d4) 1. e4 ({why}) *", "1. e4 { why } ( 1. d4 ) *"),
        ("{a} 1. e4 {b} {[%x 1]} {c} *", "{ a } 1. e4 { b [%x 1] c } *"),
    ] {
        let reading = readings(text).remove(0);
        assert_eq!((move_text(&reading.game).as_str(), reading.remarks), (want, vec![]));
    }
}

#[test]
fn words_give_a_result_only_where_they_end_the_game() {
    for (ending, want) in [
        ("Black resigns", "1-0"),
        ("and White resigned.", "0-1"),
        ("and Black wins.", "0-1"),
        ("White wins", "1-0"),
        ("; if he takes, White wins", "*"),
        ("; Black resigns", "*"),
        ("If he takes, White wins.", "*"),
    ] {
        let text = format!("[Event \"a\"]\n\n1. e4 e5 2. Nf3 {ending}");
        let results =
            [game(&text).tags().clone(), tags_in(&text)].map(|tags| tags.shown_result().to_owned());
        assert_eq!(results, [want; 2], "{ending}");
    }
}

#[test]
fn a_problem_names_its_place_and_loses_nothing() {
    for (text, want, problem) in [
        (
            "1. e4 e5\n2. Zf3 Nc6 3. d4 *",
            "1. e4 e5 { Rest of the score: Zf3 Nc6 d4 } *",
            "2:4: “Zf3”",
        ),
        (
            "1. e4 (1. Bg5 e5) e5 *",
            "1. e4 ( { Rest of the score: Bg5 e5 } ) 1... e5 *",
            "1:11: Bg5",
        ),
        (
            "1. Ke2? {50%} (1. e4) e5 *",
            "{ Rest of the score: Ke2 $2 \\( 50\\% \\) ( e4 ) e5 } *",
            "1:4: Ke2",
        ),
        ("1. e4 {é} ) e5 *", "1. e4 { é } 1... e5 *", "1:11: “)”"),
        ("1. e4 (1. d4 1-0", "1. e4 ( 1. d4 ) 1-0", "1:7: the variation"),
        ("1. e4 {open e5 *", "1. e4 { open e5 * } *", "1:7: the comment"),
        ("[Result \"1-0\"]\r\n\r\n1. e4 0-1", "1. e4 1-0", "3:7: the moves end in 0-1"),
        (
            "[FEN \"8/8/8/8/8/8/8/8 w - - 0 1\"]\n1. e4 *",
            "{ Rest of the score: e4 } *",
            "1:1: the position",
        ),
    ] {
        let Reading { game, remarks } = readings(text).remove(0);
        assert_eq!(move_text(&game), want);
        assert_eq!(remarks.len(), 1, "{remarks:?}");
        assert!(remarks[0].to_string().starts_with(problem), "{}", remarks[0]);
        let again = readings(&write(&game)).remove(0);
        assert_eq!(again.game, game);
        assert!(again.remarks.iter().all(|remark| remark.severity == Severity::Note));
    }
}

#[test]
fn a_double_forfeit_does_not_swallow_castling() {
    let text = "[Result \"0-0\"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. 0-0";
    assert!(move_text(&game(text)).contains("4. O-O"));
}

#[test]
fn games_are_told_apart() {
    for (text, want) in [
        ("", 0),
        ("{ only a remark }", 0),
        ("1. e4 1-0 1. d4 0-1", 2),
        ("[Event \"a\"]\n\n[Event \"b\"]\n\n1. e4 *", 2),
        ("[Event \"a\"]\n\n[Site \"b\"]\n\n1. e4 *", 1),
        ("[Event \"a\"]\n1. e4\n[Event \"b\"]\n1. d4 *", 2),
        ("1. e4 {quoting\n[Event \"b\"]\n1-0} e5 *", 1),
        ("1. e4 {open\n\n[Event \"b\"]\n1. d4 {shut} *", 2),
        ("\u{feff}% export\n[Event \"3rd \"Open\"\"]\n[Round 2]\n\n1. e4 *\n\n; end", 1),
    ] {
        assert_eq!(readings(text).len(), want, "{text}");
    }
}

#[test]
fn remarks_count_lines_from_the_start_of_the_file() {
    let second = readings("1. e4 *\n\n[Event \"b\"]\n\n1. d4 d4 *").remove(1);
    assert_eq!((second.remarks[0].line, second.remarks[0].column), (5, 7));
}

#[test]
fn a_game_starts_where_its_tags_say() {
    let shuffled = game("[fen \"4k3/8/8/8/8/8/8/1R3KR1 w KQ - 0 9\"]\n\n9. O-O-O Ke7 *");
    assert_eq!(move_text(&shuffled), "9. O-O-O Ke7 *");
    assert_eq!(shuffled.tags().get("Variant"), Some("Chess960"));
    assert_eq!(shuffled.tags().get("SetUp"), Some("1"));
    let no_rooks = game("[FEN \"4k3/8/8/8/8/8/8/4K3 b KQkq - 0 27\"]\n\nKe7 *");
    assert_eq!(move_text(&no_rooks), "27... Ke7 *");
    assert_eq!(no_rooks.tags().get("FEN"), Some("4k3/8/8/8/8/8/8/4K3 b - - 0 27"));
}

#[test]
fn a_game_past_a_limit_is_refused() {
    for (text, want) in [
        ("Nf3 Nf6 Ng1 Ng8 ".repeat(5_001), Limit::Plies),
        (format!("e4 {}", "{Rest of the score: a} ".repeat(20_000)), Limit::Plies),
        (format!("e4 {}", "(d4 ".repeat(501)), Limit::Depth),
    ] {
        assert_eq!(read_all(text.as_bytes(), None).err(), Some(want));
    }
}

#[test]
fn a_comment_that_looks_like_something_else_stays_a_comment() {
    for prose in ["Rest of the score: e5", "\\Rest of the score: e5", "[ %clk 1:00:00]"] {
        let mut game = game("1. e4 *");
        let id = game.line_end(NodeId::ROOT);
        game.set_comment(id, Slot::After, prose);
        assert_eq!(self::game(&write(&game))[id].after.prose(), prose);
    }
}

const STARTS: [&str; 4] = [
    "*",
    "[FEN \"r3k2r/1P4P1/8/3pP3/8/8/1p4p1/R3K2R w KQkq d6 0 20\"] *",
    "[FEN \"7k/5Q2/8/6K1/8/8/8/8 w - - 0 1\"] *",
    "[Variant \"Chess960\"][FEN \"rk4r1/pppppppp/8/8/8/8/PPPPPPPP/RK4R1 b GAga - 0 1\"] *",
];

/// Text made of all that means something in PGN.
pub fn awkward_text(most_parts: usize) -> impl Strategy<Value = String> {
    let parts = "e4 e5 d4 d5 Nf3 Nc6 Bb5 Nd2 O-O 0-0 -- 1. 2... 12 0 . $1 $300 $ ! ? ?! +- = e.p. \
        Sf3 Cf3 ♘ N P - K 4 x (Q) (=) 1) , \
        1-0 * ½-½ { } {a} ( ) ( ) [ ] [%clk [%cal [Event \"x\"] \" \\ \\( % ; é 象 \u{a0} \u{85}";
    let mut parts: Vec<&str> = parts.split(' ').collect();
    parts.extend([
        "\n",
        "\n\n",
        "\r",
        "\t",
        "Rest of the score:",
        "\n[Event \"e\"]\n",
        "[FEN \"x\"]",
    ]);
    let part = (prop::sample::select(parts), prop::bool::weighted(0.7));
    prop::collection::vec(part, 0..most_parts).prop_map(|parts| {
        parts.into_iter().flat_map(|(part, spaced)| [part, if spaced { " " } else { "" }]).collect()
    })
}

/// Any game that editing can make.
fn any_game() -> impl Strategy<Value = Game> {
    let edit = (0..20_u8, any::<u16>(), any::<u16>(), awkward_text(8));
    let start = prop::sample::select(STARTS.to_vec());
    (start, prop::collection::vec(edit, 0..70)).prop_map(|(start, edits)| {
        let mut game = game(start);
        for (kind, place, pick, text) in edits {
            apply_edit(&mut game, kind, place.into(), pick.into(), &text);
        }
        game
    })
}

fn apply_edit(game: &mut Game, kind: u8, place: usize, pick: usize, text: &str) {
    let ids: Vec<NodeId> = game.node_ids().chain([NodeId::ROOT]).collect();
    let id = ids[place % ids.len()];
    let legal = game[id].position.legal_moves();
    let ply = pick.checked_rem(legal.len()).map_or(Ply::Null, |index| Ply::Move(legal[index]));
    let language = Language::all().nth(pick % 3).unwrap();
    let square = |number: usize| Square::ALL[number % 64];
    match kind {
        0 => game.promote(id),
        1 => game.make_main_line(id),
        2 if id != NodeId::ROOT => game.delete_from(id),
        3 => game.set_comment(id, Slot::Before, text),
        4 | 5 => game.set_comment(id, Slot::After, text),
        6 => game.toggle_mark(id, Nag(pick as u8)),
        7 => game.toggle_shape(
            id,
            Shape { brush: Brush::Red, from: square(pick), to: square(pick / 8) },
        ),
        8 => _ = game.play(id, Ply::Null),
        9 => {
            let mut tags = game.tags().clone();
            tags.set(["White", "Result", "Own_1", "event", "FEN", "no name"][pick % 6], text);
            game.set_tags(tags);
        }
        10 | 11 if game[id].pending().is_some() => {
            _ = game.rejoin(id, pending_from_text(text, language).as_ref())
        }
        12 if game[id].pending().is_some() => _ = game.rejoin_without_first(id),
        10..=12 => _ = game.graft(id, &read_fragment(text, game[id].situation()).unwrap().game),
        _ => _ = game.play(id, ply),
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_game_tree_survives_writing_and_reading(game in any_game()) {
        let text = write(&game);
        prop_assert!(reads_back(&text, &game), "{text}");
        let mut again = readings(&text);
        prop_assert_eq!(again.len(), 1, "{}", text);
        prop_assert!(again.remove(0).game == game, "{text}");
        let fits = |line: &str| line.chars().count() <= 79 || !line.trim_start().contains(' ');
        prop_assert!(text.split_once("\n\n").unwrap().1.lines().all(fits), "{text}");
    }

    #[test]
    fn both_readers_agree_on_standard_games(game in any_game()) {
        let text = write(&game);
        let builder = Builder::new(Game::new(game.tags().clone()).unwrap());
        let offset = text.find("\n\n").unwrap();
        let forgiven = read::forgiving::read(&text, offset, builder, None, false, &mut Remarks::default());
        prop_assert!(forgiven.unwrap().0 == game, "{text}");
    }
}
