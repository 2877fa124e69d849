use std::time::Duration;

use scorebook_chess::game::{Evaluation, NodeId};
use shakmaty::Color;
use tempfile::TempDir;
use test_support::{game, is_running, move_text, stand_in};

use super::*;

fn question(text: &str) -> Question {
    let game = game(text);
    Question::at(&game, game.line_end(NodeId::ROOT))
}

fn first<T>(analyst: &Analyst, mut wanted: impl FnMut(News) -> Option<T>) -> T {
    let wait = || {
        std::thread::sleep(Duration::from_millis(5));
        analyst.news()
    };
    std::iter::repeat_with(wait).flatten().find_map(&mut wanted).unwrap()
}

#[test]
fn positions_go_out_with_the_history_that_matters() {
    for (text, want) in [
        (
            "e4 {quit\ngo} e5 Nf3 Nf6",
            "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq e6 0 2 moves g1f3 g8f6",
        ),
        ("Nf3 --", "rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R w KQkq - 2 2"),
        (
            "[FEN \"4k3/8/8/8/8/8/8/4K2R w K - 0 1\"] O-O",
            "4k3/8/8/8/8/8/8/4K2R w K - 0 1 moves e1g1",
        ),
        (
            "[Variant \"Chess960\"][FEN \"4k3/8/8/8/8/8/8/1K5R w K - 0 1\"] O-O",
            "4k3/8/8/8/8/8/8/1K5R w K - 0 1 moves b1h1",
        ),
    ] {
        assert_eq!(question(text).command, format!("position fen {want}"));
    }
}

#[test]
fn scores_are_turned_to_whites_side() {
    for (message, want) in [
        (
            "info depth 9 multipv 2 score cp 35 nodes 7 pv e7e5 g1f3",
            Some((1, Evaluation::Centipawns(-35), 2)),
        ),
        ("info  score mate -3 pv f7f6 bad", Some((0, Evaluation::Mate(Color::White, 3), 1))),
        ("info score cp 35 lowerbound pv e7e5", None),
        ("info currmove e7e5", None),
    ] {
        assert_eq!(
            question("e4").line_in(message).unwrap().map(|(rank, line)| (
                rank,
                line.evaluation,
                line.moves.len()
            )),
            want
        );
    }
}

#[test]
fn the_official_download_is_found_by_its_name() {
    let folder = TempDir::new().unwrap();
    let inner = folder.path().join("stockfish");
    std::fs::create_dir(&inner).unwrap();
    std::fs::write(folder.path().join("stockfish-windows-x86-64.zip"), "").unwrap();
    assert_eq!(find::stockfish_in(folder.path()), None);
    for name in ["stockfish-windows-x86-64-avx2", "stockfish-linux-x86-64-universal"] {
        let program = inner.join(format!("{name}{}", std::env::consts::EXE_SUFFIX));
        std::fs::write(&program, "").unwrap();
        assert_eq!(find::stockfish_in(folder.path()).as_ref(), Some(&program));
        std::fs::remove_file(program).unwrap();
    }
}

#[cfg(unix)]
#[test]
fn an_engine_is_told_to_quit_and_what_it_started_ends_with_it() {
    let folder = TempDir::new().unwrap();
    let program = stand_in(folder.path(), "delegates");
    let analyst = Analyst::start(&program, || {}).unwrap();
    first(&analyst, |news| matches!(news, News::Ready(_)).then_some(()));
    assert!(is_running(&program));
    drop(analyst);
    assert!(program.with_extension("heard").exists());
    let has_ended = |_| {
        std::thread::sleep(Duration::from_millis(20));
        !is_running(&program)
    };
    assert!((0..500).any(has_ended));
}

#[cfg(unix)]
#[test]
fn a_book_move_without_a_score_leaves_the_engine_on_and_the_game_unmarked() {
    let folder = TempDir::new().unwrap();
    let mut engine = Reviewer::start(&stand_in(folder.path(), "recites")).unwrap();
    let book = engine.best_line(&question("*"), Reviewer::TIME).unwrap();
    let mut reviewed = game("e4");
    let mut review = Review::new(reviewed.clone().into());
    review.lines = vec![
        book,
        Some(Line { evaluation: Evaluation::Centipawns(-300), depth: 1, moves: Vec::new() }),
    ];
    review.write_into(&mut reviewed);
    assert_eq!(move_text(&reviewed), "1. e4 { [%eval -3.00] } *");
    assert_eq!(review.summary(Color::White).average_loss, 0);
}

#[cfg(unix)]
#[test]
fn an_engine_that_misbehaves_gets_a_message_and_is_ended() {
    let folder = TempDir::new().unwrap();
    for (fault, want) in [
        ("mute", "it does not answer as a UCI engine"),
        ("floods", "it does not answer as a UCI engine"),
        ("crashes", "it stopped unexpectedly"),
        ("hangs", "it has stopped answering"),
        ("cheats", "it suggested “e2e5”, which is no legal move"),
        ("babbles", "it gave a score that is no number"),
    ] {
        let program = stand_in(folder.path(), fault);
        let mut analyst = Analyst::with_timeout(&program, Duration::from_secs(2), || {}).unwrap();
        analyst.analyse(question("*"));
        assert_eq!(
            first(&analyst, |news| if let News::Failed(fault) = news {
                Some(fault.to_string())
            } else {
                None
            }),
            want
        );
        drop(analyst);
        assert!(!is_running(&program), "{fault}");
    }
}

#[test]
fn a_review_marks_what_throws_chances_away() {
    let mut reviewed = game("e4 e5 Qh5 $1 Nc6 Bc4 Nf6 Qxf7#");
    let mut review = Review::new(reviewed.clone().into());
    let scores = [20, 20, 20, -200, -130, -130]
        .map(Evaluation::Centipawns)
        .into_iter()
        .chain([1, 0].map(|moves| Evaluation::Mate(Color::White, moves)));
    review.lines =
        scores.map(|evaluation| Some(Line { evaluation, depth: 1, moves: Vec::new() })).collect();
    review.write_into(&mut reviewed);
    let text = move_text(&reviewed);
    for part in ["Qh5 $1 { [%eval -2.00] }", "Nc6 $6 {", "Bc4 {", "Nf6 $4 { [%eval #1] } 4. Qxf7#"]
    {
        assert!(text.contains(part), "{text}");
    }
    let summary = |side| {
        let own = review.summary(side);
        (own.blunders, own.mistakes, own.inaccuracies, own.average_loss)
    };
    assert_eq!([Color::White, Color::Black].map(summary), [(1, 0, 0, 55), (1, 0, 1, 400)]);
}

#[test]
fn a_review_keeps_what_an_edit_leaves_true() {
    for (edited, has_changed, to_ask) in [
        ("e4 {Best} e5 (c5) Nf3", false, 0),
        ("e4 e5", true, 0),
        ("e4 e5 Nf3 Nc6", true, 1),
        ("e4 c5 Nf3", true, 2),
        ("[FEN \"4k3/4p3/8/8/8/8/4P3/4K1N1 w - - 0 1\"] e4 e5 Nf3", true, 4),
    ] {
        let mut review = Review::new(game("e4 e5 Nf3").into());
        let even =
            || Some(Line { evaluation: Evaluation::Centipawns(0), depth: 1, moves: Vec::new() });
        review.lines.resize_with(4, even);
        let changed = review.take_edited_game(&game(edited).into());
        assert_eq!(
            (changed, review.game().line_after(NodeId::ROOT).count() + 1 - review.lines.len()),
            (has_changed, to_ask),
            "{edited}"
        );
    }
}

#[test]
#[ignore = "needs Stockfish"]
fn stockfish_finds_a_mate_also_by_castling_in_chess960() {
    let program = installed().expect("Stockfish is installed");
    let mut analyst = Analyst::start(&program, || {}).unwrap();
    for (text, winner) in [
        ("f3 e5 g4", Color::Black),
        ("[Variant \"Chess960\"][FEN \"4rkr1/4p1p1/8/8/8/8/8/1K5R w K - 0 1\"] *", Color::White),
    ] {
        analyst.analyse(question(text));
        let mate = |lines: Vec<Line>| {
            Some(lines[0].evaluation).filter(|found| matches!(found, Evaluation::Mate(..)))
        };
        let found = first(&analyst, |news| match news {
            News::Lines(lines) => mate(lines),
            News::Failed(fault) => panic!("{fault}"),
            _ => None,
        });
        assert_eq!(found, Evaluation::Mate(winner, 1));
    }
}

#[test]
fn allowing_mate_is_at_least_a_mistake_unless_the_game_was_decided() {
    for (before, want) in [(0, Some(4)), (-644, Some(2)), (-1_500, None)] {
        let line = |evaluation| Some(Line { evaluation, depth: 1, moves: Vec::new() });
        let mut review = Review::new(game("e4").into());
        review.lines =
            vec![line(Evaluation::Centipawns(before)), line(Evaluation::Mate(Color::Black, 2))];
        assert_eq!(review.marks().next().map(|(_, nag)| nag.0), want, "{before}");
    }
}

#[test]
fn a_review_reads_back_from_its_text_as_far_as_that_fits() {
    let texts = [
        "depth 9 score cp 31 pv e2e4 e7e5",
        "",
        "depth 7 score cp -80 pv b1c3",
        "depth 5 score mate 1 pv d8h4",
        "",
    ];
    let texts = texts.map(String::from);
    let mut review = Review::new(game("f3 e5 g4 Qh4#").into());
    review.read_lines(&texts);
    assert_eq!(review.lines_as_text(), texts);
    let evaluations = Vec::from_iter(review.evaluations().map(|(.., it)| it.to_string()));
    assert_eq!(evaluations, ["+0.31", "−0.80", "#−1", "#−0"]);
    let mut other = Review::new(game("f3 e6 e4 d5").into());
    assert!(other.clone().or_further(&review).lines.is_empty());
    other.read_lines(&[texts[0].clone(), texts[0].clone(), String::new()]);
    assert_eq!(other.lines.len(), 1);
}
