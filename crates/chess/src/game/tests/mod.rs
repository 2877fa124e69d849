mod recording;

use shakmaty::Square;

use super::*;
use crate::notation::{self, Dialect, Language, Nag, Style};
use crate::pgn::pending_from_text;
use crate::pgn::tests::{game, move_text};

fn find(game: &Game, text: &str) -> NodeId {
    let named = |&id: &NodeId| match game[id].pending() {
        Some(pending) => pending.moves().next() == Some(text),
        None => game.move_text(id, Style::Short.into()).as_deref() == Some(text),
    };
    game.node_ids().find(named).unwrap()
}

fn play(game: &mut Game, after: &str, text: &str) {
    let at = find(game, after);
    let ply = notation::read(text, game[at].situation(), Dialect::default()).unwrap();
    game.play(at, ply).unwrap();
}

#[test]
fn playing_extends_branches_or_reuses() {
    for (text, after, played, want) in [
        ("e4", "e4", "e5", "1. e4 e5 *"),
        ("e4 e5 Nf3", "e4", "c5", "1. e4 e5 ( 1... c5 ) 2. Nf3 *"),
        ("e4 e5 Nf3", "e4", "e5", "1. e4 e5 2. Nf3 *"),
        ("f3 e5 g4", "g4", "Qh4", "1. f3 e5 2. g4 Qh4# 0-1"),
        ("f3 e5 g4 d5", "g4", "Qh4", "1. f3 e5 2. g4 d5 ( 2... Qh4# ) *"),
        (
            "[FEN \"7k/8/5K2/8/8/8/8/6Q1 b - - 0 1\"] Kh7 Qg2 Kh8",
            "Kh8",
            "Qg6",
            "1... Kh7 2. Qg2 Kh8 3. Qg6 1/2-1/2",
        ),
    ] {
        let mut game = game(text);
        play(&mut game, after, played);
        assert_eq!(move_text(&game), want);
    }
}

#[test]
fn lines_can_be_rearranged() {
    const TEXT: &str = "e4 e5 (c5) ({or} e6 d4 (d3)) Nf3";
    type Edit = fn(&mut Game, NodeId);
    let cases: [(Edit, _, _); 5] = [
        (Game::promote, "d4", "1. e4 e5 ( { or } 1... e6 2. d4 ( 2. d3 ) ) ( 1... c5 ) 2. Nf3 *"),
        (Game::promote, "c5", "1. e4 c5 ( 1... e5 2. Nf3 ) ( { or } 1... e6 2. d4 ( 2. d3 ) ) *"),
        (
            Game::make_main_line,
            "d3",
            "1. e4 { or } 1... e6 ( 1... e5 2. Nf3 ) ( 1... c5 ) 2. d3 ( 2. d4 ) *",
        ),
        (Game::delete_from, "e5", "1. e4 c5 ( { or } 1... e6 2. d4 ( 2. d3 ) ) *"),
        (Game::delete_from, "e4", "*"),
    ];
    for (edit, at, want) in cases {
        let mut game = game(TEXT);
        let id = find(&game, at);
        edit(&mut game, id);
        assert_eq!(move_text(&game), want);
    }
}

#[test]
fn a_result_goes_with_the_mate_that_set_it_but_a_resignation_stays() {
    for (text, deleted, want) in [
        ("f3 e5 g4 Qh4# 0-1", "Qh4#", GameResult::Open),
        ("f3 e5 g4 d5 0-1", "d5", GameResult::BlackWins),
    ] {
        let mut game = game(text);
        game.delete_from(find(&game, deleted));
        assert_eq!(game.tags().result(), Some(want));
    }
}

#[test]
fn settling_an_ambiguous_move_lets_the_rest_rejoin() {
    let mut game = game("d4 d5 Nf3 Nf6 Nd2! {quiet} (c4) e6 e3");
    play(&mut game, "Nf6", "Nbd2");
    assert_eq!(
        move_text(&game),
        "1. d4 d5 2. Nf3 Nf6 3. Nbd2 $1 { quiet } ( 3. c4 ) 3... e6 4. e3 *"
    );
}

#[test]
fn pending_moves_never_change_sides_unasked() {
    let mut game = game("e4 e5 d5 {centre} exd4 Qxd4");
    play(&mut game, "e5", "d4");
    let waiting = find(&game, "d5");
    assert!(game[waiting].pending().is_some());
    let prospect = game.prospect(waiting, Language::ENGLISH);
    assert_eq!((prospect.playable, prospect.without_first.as_ref().unwrap().1), (1, 2));
    game.rejoin_without_first(waiting);
    assert_eq!(move_text(&game), "1. e4 e5 2. d4 { centre } 2... exd4 3. Qxd4 *");
}

#[test]
fn edited_pending_moves_rejoin_as_far_as_they_play() {
    let mut game = game("e4 e5 Nf6 Nc6");
    let end = game.rejoin(
        find(&game, "Nf6"),
        pending_from_text("2. Nf3 Nc6 3. ? a6", Language::ENGLISH).as_ref(),
    );
    assert_eq!(move_text(&game), "1. e4 e5 2. Nf3 Nc6 { Rest of the score: ? a6 } *");
    assert_eq!(end, find(&game, "Nc6"));
}

#[test]
fn marks_of_one_kind_replace_each_other() {
    let mut game = game("e4");
    let id = find(&game, "e4");
    for number in [16, 1, 146, 6, 146] {
        game.toggle_mark(id, Nag(number));
    }
    assert_eq!(game.move_text(id, Style::Long.into()).unwrap(), "e2-e4?! ±");
}

#[test]
fn editing_prose_and_shapes_keeps_the_other_commands() {
    let mut game = game("e4 {[%clk 1:26:00] old [%cal Ge2e4,Ca1a2] [%own x]}");
    let id = find(&game, "e4");
    game.set_comment(id, Slot::After, "new {idea}\n[%clk 0]");
    for (brush, from, to) in [
        (Brush::Green, Square::E2, Square::E4),
        (Brush::Red, Square::D5, Square::D5),
        (Brush::Blue, Square::D5, Square::D5),
    ] {
        game.toggle_shape(id, Shape { brush, from, to });
    }
    let want = "[%csl Bd5] [%clk 1:26:00] [%cal Ca1a2] [%own x] new (idea) [%par 1] [ %clk 0]";
    assert_eq!(game[id].after.as_str(), want);
}

#[test]
fn clock_times_are_shown_briefly() {
    for (time, want) in [
        ("1:26:00", Some("1:26:00")),
        ("0:04:55.3", Some("4:55")),
        ("0:00:07", Some("0:07")),
        ("00:14:00", Some("14:00")),
        ("soon", None),
    ] {
        assert_eq!(
            Comment::new(&format!("[%clk {time}]")).clock().map(|time| time.to_string()).as_deref(),
            want
        );
    }
}

#[test]
fn dates_are_read_unless_they_are_ambiguous() {
    for (text, want) in [
        ("2026-12-25", Some("2026.12.25")),
        ("25 Dec 2026", Some("2026.12.25")),
        ("December 5, 2026", Some("2026.12.05")),
        ("5.1.2026", Some("2026.01.05")),
        ("dec 2026", Some("2026.12.??")),
        ("1851.??.??", Some("1851.??.??")),
        ("01/02/2026", None),
        ("2026-02-30", None),
        ("25.12.26", None),
    ] {
        let date = Date::parse(text);
        assert_eq!(date.map(Date::in_pgn).as_deref(), want, "{text}");
        assert_eq!(date.and_then(|date| Date::parse(&date.to_string())), date);
    }
}

#[test]
fn time_controls_are_put_in_words() {
    for (text, want) in [
        ("300+3", Some("5 min + 3 s")),
        ("40/5400+30:1800+30", Some("40 moves in 90 min, then 30 min, + 30 s")),
        ("40/7200:900+30", Some("40 moves in 120 min, then 15 min + 30 s")),
        ("1:30", None),
    ] {
        assert_eq!(TimeControl::parse(text).map(|control| control.to_string()).as_deref(), want);
    }
}

#[test]
fn evaluations_and_material_are_read() {
    for (value, want) in [
        ("0.17", Some("+0.17")),
        ("-1.2,20", Some("−1.20")),
        ("23,14", Some("+0.23")),
        ("#-3", Some("#−3")),
        ("nan", None),
    ] {
        let game = game(&format!("e4 {{[%eval {value}]}}"));
        assert_eq!(
            game.evaluation(game.line_end(NodeId::ROOT)).map(|found| found.to_string()).as_deref(),
            want
        );
    }
    use shakmaty::{Color::White, Position, Role};
    let game = game("e4 d5 exd5 c6 dxc6 Nf6 cxb7 Nbd7 bxa8=Q");
    let end = game.line_end(NodeId::ROOT);
    assert_eq!(game.captures_by(White, end), [Role::Rook, Role::Pawn, Role::Pawn, Role::Pawn]);
    assert_eq!(
        [White, !White].map(|side| material_lead(game[end].position.board(), side)),
        [16, 0]
    );
}

#[test]
fn changes_are_carried_over_to_another_copy() {
    for (own, earlier, later, want) in [
        ("e4 (d4) e5", "e4 e5", "e4 e5 Nf3 {[%clk 1:00:00]}", "e4 (d4) e5 Nf3 {[%clk 1:00:00]}"),
        ("e4 {Best}", "e4", "e4 {[%clk 0:59:00]} 1-0", "e4 {[%clk 0:59:00] Best} 1-0"),
        ("e4 e5 Nf3", "e4", "e4 c5", "e4 c5 (e5 Nf3)"),
        ("e4", "e4 e5", "e4 e5 Nf3", "e4 e5 Nf3"),
        ("e4! e5 Be2", "e4 e5 Be2", "e4 e5 Bc4", "e4! e5 Bc4"),
        ("e4 e5 Be2 Nc6", "e4 e5 Be2", "e4 e5 Bc4", "e4 e5 Bc4 (Be2 Nc6)"),
        ("e4! e5 Ke2", "e4 e5 Ke2", "e4 e5 (e5 Ke2) 0-1", "e4! e5 (e5 Ke2) 0-1"),
    ] {
        let [own, earlier, later, want] = [own, earlier, later, want].map(crate::pgn::tests::game);
        assert_eq!(
            crate::pgn::write(&own.with_changes(&earlier, &later)),
            crate::pgn::write(&want)
        );
        assert_eq!(own.with_changes(&earlier, &earlier), own);
        assert_eq!(earlier.with_changes(&earlier, &later), later);
    }
}
