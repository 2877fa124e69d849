use scorebook_chess::game::NodeId;
use scorebook_chess::notation::{self, Dialect, Situation, Spelling, Style};
use shakmaty::Square;
use test_support::game;
use test_support::{language, position};

use super::judge::mistake_in;
use super::positions::Positions;
use super::topic::Topic;
use super::*;

fn judged(before: &str, right: &str, typed: &str, spelling: Spelling) -> String {
    let position = position(before);
    let played = notation::read(right, Situation::of(&position), Dialect::default())
        .unwrap()
        .as_move()
        .unwrap();
    mistake_in(typed, played, Situation::of(&position), spelling).unwrap_or_default()
}

fn say(drill: &mut Drill, text: &str, now: i64) {
    drill.answer(&Answer::Text(text.into()), Spelling::default(), now);
}

fn solve(drill: &mut Drill, now: i64) {
    let solution = drill.task.solution(Spelling::default());
    solution.split(", ").for_each(|text| say(drill, text, now));
}

#[test]
fn a_near_miss_is_explained() {
    let (knights, promotion, castling) =
        ("d4 d5 Nf3 Nf6 a3", "8/P7/8/7k/8/8/8/K7 w - - 0 1", "e4 e5 Nf3 Nc6 Bc4 Bc5");
    for (before, right, typed, want) in [
        ("e4 e5 Nf3 a6", "Nxe5", "Nxe5", ""),
        (castling, "O-O", "0-0", ""),
        (promotion, "a8=Q", "a8Q", ""),
        ("e4 e6 e5 d5", "exd6", "exd6 e.p.", ""),
        ("e4 e5 Nf3 a6", "Nxe5", "Ne5", "Right move, but a capture takes an x."),
        ("", "Nf3", "Nxf3", "Right move, but nothing is taken, so it has no x."),
        (knights, "Nbd7", "Nd7", "Both knights can reach d7: say which."),
        (knights, "Nbd7", "Nfd7", "Right square, but it is the knight from b8."),
        (
            knights,
            "Nbd7",
            "N8d7",
            "Right move, but tell the pieces apart by the file if you can, else by the rank, and only then by both.",
        ),
        (
            "",
            "Nf3",
            "Ngf3",
            "Right move, but only one piece of its kind can go there, so leave out where it comes from.",
        ),
        ("", "Nf3", "nf3", "Right move, but pieces are capitals and squares are small letters."),
        ("", "Nf3", "Kf3", "Right square, but it is a knight, which is N."),
        ("", "Nf3", "f3", "Right square, but it is a knight, which is N."),
        (
            "",
            "Nf3",
            "Nf6",
            "Right piece, but look at the square again. The ranks count from White’s side.",
        ),
        (
            "",
            "d4",
            "e4",
            "Right piece, but look at the square again. The files run from White’s left.",
        ),
        ("", "Nf3", "Nf3+", "Right move, but it gives no check."),
        ("", "e4", "Pe4", "Right move, but a pawn has no letter."),
        ("e4 d5", "exd5", "xd5", "Right move, but a pawn’s capture starts with its file alone."),
        ("e4 f5", "Qh5", "Qh5", "Right move, but check takes a +."),
        ("f3 e5 g4", "Qh4", "Qh4+", "Right move, but checkmate takes a #."),
        (promotion, "a8=Q", "a8", "Right square, but say which piece the pawn becomes."),
        (castling, "O-O", "Kg1", "Right move, but castling is written O-O."),
    ] {
        assert_eq!(judged(before, right, typed, Spelling::default()), want, "{typed}");
    }
}

#[test]
fn the_chosen_notation_and_letters_count() {
    let german = Spelling { language: language("de"), ..Spelling::default() };
    for (spelling, typed, want) in [
        (german, "Sf3", ""),
        (german, "Nf3", "Right move, but your piece letters are K D T L S."),
        (
            Style::Long.into(),
            "Nf3",
            "Right move, but long notation also names the square that it comes from.",
        ),
        (Style::Descriptive.into(), "Kt-KB3", ""),
        (
            Style::Descriptive.into(),
            "Nf3",
            "Right move, but this exercise is in this notation: Descriptive.",
        ),
        (Style::Figurine.into(), "Nf3", ""),
    ] {
        assert_eq!(judged("", "Nf3", typed, spelling), want);
    }
}

#[test]
fn every_hard_case_is_reached_and_own_games_come_first() {
    let mut positions = Positions::new(1, &[game("e4 d5 exd5").into()]);
    assert_eq!(positions.with_move(Topic::PawnCapture).unwrap().0, position("e4 d5"));
    (0..2).for_each(|_| _ = positions.with_move(Topic::OriginByBoth));
    assert!(!positions.has_made_one_up);
    for topic in Topic::ALL {
        let (position, played) = positions.with_move(topic).unwrap();
        assert_eq!(Topic::of(played, &position), topic);
    }
    assert!(GUIDE.iter().all(|rule| rule.example().is_some()));
}

#[test]
fn only_a_first_try_scores_and_a_miss_comes_back() {
    for exercise in [Exercise::NameSquare, Exercise::WriteMove, Exercise::WriteCaptures] {
        let mut drill = Drill::new(exercise, Setup::default(), 7, &[]).unwrap();
        solve(&mut drill, 0);
        let missed = drill.task.clone();
        say(&mut drill, "z9", 0);
        assert_eq!((&drill.task, drill.score()), (&missed, 0));
        (0..4).for_each(|_| solve(&mut drill, 0));
        assert_eq!((&drill.task, drill.right, drill.asked, drill.score()), (&missed, 4, 5, 3));
    }
}

#[test]
fn a_missed_square_is_asked_more_often() {
    let mut drill = Drill::new(Exercise::FindSquare, Setup::default(), 3, &[]).unwrap();
    let (hard, mut count) = (drill.task.clone(), 0);
    for _ in 0..640 {
        let Task::Find(square) = drill.task else { panic!() };
        count += usize::from(drill.task == hard);
        drill.answer(
            &if drill.task == hard { Answer::Skip } else { Answer::Square(square) },
            Spelling::default(),
            0,
        );
    }
    assert!(count > 100, "{count}");
}

#[test]
fn a_round_lasts_thirty_seconds_from_its_first_answer() {
    let mut drill =
        Drill::new(Exercise::NameSquare, Setup { timed: true, ..Setup::default() }, 1, &[])
            .unwrap();
    [50_000, 79_999, 80_000].into_iter().for_each(|now| solve(&mut drill, now));
    assert_eq!((drill.is_over, drill.score()), (true, 2));
    drill.answer(&Answer::Square(Square::A1), Spelling::default(), 0);
    assert_eq!(drill.asked, 2);
}

#[test]
fn guessing_follows_one_side_and_a_puzzle_takes_any_mate() {
    let mut drill =
        Drill::guessing(&game("e4 e5 Nf3 Nc6"), NodeId::ROOT, Setup::default()).unwrap();
    ["e5", "e4", "d4", "Nf3"].into_iter().for_each(|text| say(&mut drill, text, 0));
    assert_eq!((drill.is_over, drill.right, drill.asked), (true, 1, 2));
    let mut puzzle = Drill::guessing(
        &game("[FEN \"7k/8/6K1/8/8/8/8/RR6 w - - 0 1\"] Ra8#"),
        NodeId::ROOT,
        Setup::default(),
    )
    .unwrap();
    say(&mut puzzle, "Rb8", 0);
    assert_eq!((puzzle.is_over, puzzle.right), (true, 1));
}

#[test]
fn a_shown_answer_stands_beside_its_own_task() {
    let mut drill = Drill::new(Exercise::WriteMove, Setup::default(), 3, &[]).unwrap();
    let task = drill.task.clone();
    drill.answer(&Answer::Skip, Spelling::default(), 0);
    assert!(
        drill.task == task && drill.feedback.text.contains(&task.solution(Spelling::default()))
    );
    drill.answer(&Answer::Skip, Spelling::default(), 0);
    assert_eq!(
        (drill.task == task, drill.feedback.text.as_str(), drill.right, drill.asked),
        (false, "", 0, 1)
    );
}

fn level(level: Level, seed: u64) -> Drill {
    Drill::new(Exercise::Level(level), Setup::default(), seed, &[]).unwrap()
}

#[test]
fn each_level_has_an_example_and_ten_tasks_that_need_no_later_rule() {
    // The levels teach short notation even where the move list has another.
    let long = Spelling { style: Style::Long, ..Spelling::default() };
    for (seed, own) in (0..3).flat_map(|seed| Level::ALL.map(|level| (seed, level))) {
        let mut drill = level(own, seed);
        assert_eq!(drill.stage, Stage::Example);
        for _ in 0..10 {
            drill.answer(&Answer::Skip, long, 0);
            match &drill.task {
                Task::Write(position, played) | Task::Play(position, played) => {
                    assert!(Level::needed_for(*played, position) <= own, "{:?}", drill.task);
                }
                Task::Result(position, ending::Ending::Mates(winner)) => {
                    assert_eq!(shakmaty::Position::outcome(position).winner(), Some(*winner));
                }
                _ => {}
            }
            drill.answer(&Answer::right_for(&drill.task), long, 0);
            assert_eq!((drill.stage, drill.score()), (Stage::Solved, 0), "{:?}", drill.task);
        }
        drill.answer(&Answer::Skip, long, 0);
        assert_eq!((drill.is_over, drill.asked, drill.score()), (true, 10, 10), "{own:?}");
    }
}

#[test]
fn a_level_marks_the_squares_and_reports_what_was_missed() {
    let (mut drill, spelling) = (level(Level::Squares, 1), Spelling::default());
    drill.answer(&Answer::Skip, spelling, 0);
    let (first, square) = (drill.task.clone(), drill.task.square().unwrap());
    for (given, is_right) in [(square.flip_vertical(), false), (square, true)] {
        drill.answer(&Answer::Square(given), spelling, 0);
        assert_eq!((drill.feedback.square, drill.feedback.is_right), (Some(given), is_right));
    }
    while !drill.is_over {
        drill.answer(&Answer::Skip, spelling, 0);
        drill.answer(&Answer::right_for(&drill.task), spelling, 0);
    }
    assert_eq!(drill.skills(), [("Finding a square", vec![&first]), ("Naming a square", vec![])]);
}

#[test]
fn letters_and_results_are_judged() {
    use shakmaty::{Chess, Color, Role};
    let result = |ending| Task::Result(Chess::new(), ending);
    for (mut task, code, typed, want) in [
        (Task::Letter(Role::Knight), "de", "S", ""),
        (
            Task::Letter(Role::Knight),
            "de",
            "N",
            "That is not its letter. The letters are K D T L S.",
        ),
        (
            Task::Letter(Role::Rook),
            "en",
            "r",
            "That is the right letter, but it is written as a capital.",
        ),
        (Task::Letter(Role::King), "ru", "Кр", ""),
        (result(ending::Ending::Stalemate), "en", "1/2 - 1/2", ""),
        (result(ending::Ending::Resigns(Color::White)), "en", "0:1", ""),
        (
            result(ending::Ending::Resigns(Color::White)),
            "en",
            "1-0",
            "1-0 means that White has won.",
        ),
    ] {
        let spelling = Spelling { language: language(code), ..Spelling::default() };
        let said = match task.judge(&Answer::Text(typed.into()), spelling) {
            task::Judgement::Solved(_) => String::new(),
            task::Judgement::Wrong(text) => text,
            _ => "neither".into(),
        };
        assert_eq!(said, want, "{typed}");
    }
}
