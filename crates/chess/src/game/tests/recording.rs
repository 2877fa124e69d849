//! Corrections, draws, endings, time and positions.

use proptest::prelude::*;
use shakmaty::Color::{Black, White};
use shakmaty::{CastlingSide, Chess, Position};
use test_support::seeded;

use super::*;
use crate::notation::Ply;

fn end(game: &Game) -> NodeId {
    game.line_end(NodeId::ROOT)
}

fn from(fen: &str, moves: &str) -> Game {
    game(&format!("[FEN \"{fen}\"]\n{moves} *"))
}

fn corrected(text: &str, first: &str, removed: usize, new: &str) -> Game {
    let mut game = game(text);
    let first = find(&game, first);
    let mut position = game.position_before(first).clone();
    let read = |text| {
        let ply =
            notation::read(text, notation::Situation::of(&position), Dialect::default()).unwrap();
        position = ply.after(&position);
        ply
    };
    let patch = Patch::Moves(new.split_whitespace().map(read).collect());
    game.correct(first, removed, &patch).unwrap();
    game
}

#[test]
fn a_correction_keeps_what_still_plays_and_leaves_the_rest_pending() {
    for (text, first, removed, new, want) in [
        (
            "e4 e5 Nf3 {why} Nc6 $1 (d6) d4",
            "Nf3",
            1,
            "Nc3",
            "1. e4 e5 2. Nc3 { why } 2... Nc6 $1 ( 2... d6 ) 3. d4 *",
        ),
        (
            "e4 e5 Nf3 Nc6 Nxe5 Nxe5",
            "Nf3",
            1,
            "a3",
            "1. e4 e5 2. a3 Nc6 { Rest of the score: 3. Nf3xPe5 Nc6xNe5 } *",
        ),
        ("e4 e5 Bb5 a6", "Bb5", 0, "Nf3 Nc6", "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 *"),
        ("e4 e5 h3 h6 Nf3", "h3", 2, "", "1. e4 e5 2. Nf3 *"),
        ("e4 e5 h3 Nc6 Nf3", "h3", 1, "", "1. e4 e5 { Rest of the score: 2. ? Nb8-c6 Ng1-f3 } *"),
        // The same text would now be a capture, or another knight's move.
        (
            "e4 a6 Nf3 h6 Ne5",
            "a6",
            1,
            "e5",
            "1. e4 e5 2. Nf3 h6 { Rest of the score: 3. Nf3-e5 } *",
        ),
        (
            "e4 e5 Nc3 a6 Nce2",
            "Nc3",
            1,
            "a3",
            "1. e4 e5 2. a3 a6 { Rest of the score: 3. Nc3-e2 } *",
        ),
    ] {
        assert_eq!(move_text(&corrected(text, first, removed, new)), want);
    }
}

#[test]
fn pending_moves_rejoin_when_they_fit_again() {
    let mut removed = corrected("e4 e5 h3 Nc6 Nf3 {c} Nf6", "h3", 1, "");
    play(&mut removed, "e5", "a3");
    assert_eq!(move_text(&removed), "1. e4 e5 2. a3 Nc6 3. Nf3 { c } 3... Nf6 *");

    let mut back = corrected("e4 e5 Nf3 Nc6 Nxe5 Nxe5", "Nf3", 1, "a3");
    let knight =
        notation::read("Nf3", back.situation_before(find(&back, "a3")), Dialect::default())
            .unwrap();
    back.correct(find(&back, "a3"), 1, &Patch::Moves(vec![knight]));
    assert_eq!(move_text(&back), "1. e4 e5 2. Nf3 Nc6 3. Nxe5 Nxe5 *");
}

#[test]
fn a_move_that_becomes_unknown_keeps_its_comments() {
    let mut game = game("1. e4 (1. d4) {Yet} e5 {so} 2. Nf3 *");
    game.correct(
        find(&game, "e5"),
        1,
        &Patch::Text(crate::game::Pending::of_one_move(UNKNOWN_MOVE)),
    );
    let text = move_text(&game);
    assert!(text.contains("Yet") && text.contains("so"), "{text}");
}

#[test]
fn no_removal_makes_a_variation_the_game() {
    for (text, first, removed, want) in [
        ("e4 e5 Nf3 (Bc4 Bc5) Nc6 Bb5", "Nf3", 1, "2. ? ( Bc4 Bc5 ) Nb8-c6 Bf1-b5"),
        ("e4 e5 Nf3 (Bc4 Bc5)", "Nf3", 1, "2. ? ( Bc4 Bc5 )"),
        ("e4 e5 Nf3 (Bc4) Nc6 (d6) Nxe5", "Nf3", 2, "2. Nf3xPe5 ( Bc4 ) ( ? d7-d6 )"),
        ("e4 e5 Nf3 Nc6 (d6 d4)", "Nf3", 2, "2. ? ( ? d7-d6 d2-d4 )"),
    ] {
        let game = corrected(text, first, removed, "");
        assert_eq!(move_text(&game), format!("1. e4 e5 {{ Rest of the score: {want} }} *"));
    }
}

#[test]
fn variations_come_back_with_the_move_that_replaces_one_taken_back() {
    for (played, want) in [
        ("d5", "1. f3 e5 2. g4 d5 ( 2... Nc6 3. e4 ) *"),
        ("Nc6", "1. f3 e5 2. g4 Nc6 { Rest of the score: 3. ? ( e4 ) } *"),
    ] {
        let mut game = game("f3 e5 g4 Qh4# {mate} (Nc6 e4) 0-1");
        game.take_back();
        assert_eq!(move_text(&game), "1. f3 e5 2. g4 { Rest of the score: 2... ? ( Nc6 e4 ) } *");
        play(&mut game, "g4", played);
        assert_eq!(move_text(&game), want);
    }
}

#[test]
fn a_pending_move_is_never_handed_to_the_other_side() {
    // White's knight has taken the one that was to go from c6 to d4, and could go there itself.
    let corrected = corrected("e4 e5 Nf3 Nc6 Nxe5 h6 d3 Nd4 a3", "d3", 1, "Nxc6");
    let mut game = game(&crate::pgn::write(&corrected));
    play(&mut game, "Nxc6", "a6");
    assert!(move_text(&game).ends_with("4. Nxc6 a6 { Rest of the score: 5. ? Nc6-d4 a2-a3 } *"));
    let waiting = find(&game, "?");
    let prospect = game.prospect(waiting, Language::ENGLISH);
    assert_eq!(
        (
            prospect.playable,
            prospect.instead.len(),
            prospect.without_first.as_ref().map_or(0, |offer| offer.1)
        ),
        (0, 0, 1)
    );
    game.rejoin_without_first(waiting);
    assert!(move_text(&game).ends_with("4. Nxc6 a6 5. a3 *"));
}

#[test]
fn castling_that_waits_stays_with_its_king() {
    let mut game = corrected("e4 e5 Nf3 Nf6 Bc4 Bc5 h3 O-O", "h3", 1, "");
    assert_eq!(game.prospect(find(&game, "?"), Language::ENGLISH).playable, 0);
    play(&mut game, "Bc5", "d3");
    assert!(move_text(&game).ends_with("3. Bc4 Bc5 4. d3 O-O *"));
}

#[test]
fn a_move_that_would_now_be_another_waits_for_the_user() {
    let mut game = corrected("e4 a6 Nf3 h6 Ne5 b5", "a6", 1, "e5");
    let instead = game.prospect(find(&game, "Nf3-e5"), Language::ENGLISH).instead;
    game.play(end(&game), instead[0]);
    assert_eq!((instead.len(), move_text(&game).as_str()), (1, "1. e4 e5 2. Nf3 h6 3. Nxe5 b5 *"));
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn no_correction_loses_a_move(picks in prop::collection::vec(0..200_usize, 4..50), at in 0..50_usize, removed in 0..3_usize, new in prop::collection::vec(0..200_usize, 0..3)) {
        let choose = |position: &Chess, pick: usize| {
            let legal = position.legal_moves();
            pick.checked_rem(legal.len()).map(|index| Ply::Move(legal[index]))
        };
        let mut game = game("*");
        for pick in picks {
            choose(&game[end(&game)].position, pick).and_then(|ply| game.play(end(&game), ply));
        }
        let line: Vec<NodeId> = game.line_after(NodeId::ROOT).collect();
        let (first, removed) = (line[at % line.len()], removed.min(line.len() - at % line.len()));
        let mut position = game.position_before(first).clone();
        let plies: Vec<Ply> = new.into_iter().map_while(|pick| choose(&position, pick).inspect(|ply| position = ply.after(&position))).collect();
        let want = line.len() - removed + plies.len();
        let end_side = game[end(&game)].position.turn();
        let keeps_its_end = at % line.len() + removed < line.len();
        game.correct(first, removed, &Patch::Moves(plies)).unwrap();
        let pending = game.pending_after(end(&game)).map_or(Vec::new(), |(_, pending)| pending.moves().collect());
        let known = pending.iter().filter(|&&text| text != UNKNOWN_MOVE).count();
        prop_assert_eq!(game.line_after(NodeId::ROOT).count() + known, want);
        prop_assert!(!keeps_its_end || game[end(&game)].position.turn() ^ (pending.len() % 2 == 1) == end_side);
        prop_assert!(crate::pgn::reads_back(&crate::pgn::write(&game), &game));
    }
}

#[test]
fn positions_are_the_same_only_with_the_same_rights() {
    let shuffle = "Nf3 Nf6 Ng1 Ng8";
    for (game, want) in [
        (game(&format!("{shuffle} {shuffle}")), 3),
        // The first time, the rooks could still castle.
        (game("Nf3 Nf6 Rg1 Rg8 Rh1 Rh8 Rg1 Rg8 Rh1 Rh8"), 2),
        // The first time, d5 could be taken en passant.
        (game(&format!("e4 e6 e5 d5 {shuffle} {shuffle}")), 2),
        // A double step that no pawn can take changes nothing.
        (game(&format!("e4 e5 {shuffle} {shuffle}")), 3),
        // Nor does one whose taker is pinned.
        (from("4r1k1/3p4/8/4P3/8/8/8/4K3 b - - 0 1", "d5 Kd1 Kh8 Ke1 Kg8 Kd1 Kh8 Ke1 Kg8"), 3),
        // The same pieces, with the other side to move.
        (from("7k/8/8/8/8/8/P7/K7 w - - 0 1", "Kb1 Kg8 Kb2 Kh8 Ka1"), 1),
    ] {
        assert_eq!(game.occurrences(end(&game)).len(), want, "{}", move_text(&game));
    }
}

#[test]
fn a_draw_is_claimed_now_or_with_the_next_move() {
    let rook = |halfmoves| format!("7k/8/8/8/8/8/R7/K7 w - - {halfmoves} 80");
    for (game, want) in [
        (game("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6"), None),
        (game("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1"), Some((Ground::Repetition, true, 2))),
        (game("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8"), Some((Ground::Repetition, false, 3))),
        (from(&rook(98), ""), None),
        (from(&rook(99), ""), Some((Ground::FiftyMoves, true, 0))),
        (from(&rook(100), ""), Some((Ground::FiftyMoves, false, 0))),
        // Only pawn moves are left.
        (from("8/8/8/8/8/2k5/P1q5/K7 w - - 99 80", ""), None),
    ] {
        let claim = game
            .claim_at(end(&game))
            .map(|claim| (claim.ground, claim.by.is_some(), claim.proof.len()));
        assert_eq!(claim, want, "{}", move_text(&game));
    }
}

#[test]
fn some_positions_end_the_game_by_themselves() {
    let four_times = "Nf3 Nf6 Ng1 Ng8 ".repeat(3);
    for (mut game, last, want) in [
        (game(&format!("{four_times} Nf3 Nf6")), "Ng1", "*"),
        (game(&format!("{four_times} Nf3 Nf6 Ng1")), "Ng8", "1/2-1/2"),
        (from("7k/8/6K1/8/8/8/R7/8 w - - 148 90", ""), "Rb2", "*"),
        (from("7k/8/6K1/8/8/8/R7/8 w - - 149 90", ""), "Rb2", "1/2-1/2"),
        (from("7k/8/6K1/8/8/8/R7/8 w - - 149 90", ""), "Ra8", "1-0"),
        (from("7k/8/8/8/8/8/r7/KB6 w - - 0 1", ""), "Kxa2", "1/2-1/2"),
        // Two knights can mate, and so can bishops on opposite colours.
        (from("7k/8/8/8/8/8/r7/KNN5 w - - 0 1", ""), "Kxa2", "*"),
        (from("5b1k/8/8/8/8/8/r7/KB6 w - - 0 1", ""), "Kxa2", "*"),
        (from("4b2k/8/8/8/8/8/r7/KB6 w - - 0 1", ""), "Kxa2", "1/2-1/2"),
    ] {
        let ply = notation::read(last, game[end(&game)].situation(), Dialect::default()).unwrap();
        game.play(end(&game), ply);
        assert_eq!(game.tags().raw("Result"), Some(want), "{}", move_text(&game));
    }
}

#[test]
fn finishing_sets_result_and_termination() {
    let (bare_king, knight_and_pawn) =
        ("7k/8/8/8/8/8/Q7/K7 w - - 0 9", "6nk/8/8/8/8/8/P7/K7 w - - 0 9");
    for (mut game, finish, want) in [
        (game("e4 e5"), Finish::Resignation(Black), "1-0 normal White wins"),
        (game("e4 e5"), Finish::LossOnTime(White), "0-1 time forfeit Black wins on time"),
        (game("e4 e5"), Finish::Agreement, "1/2-1/2 normal Draw"),
        (game("*"), Finish::Forfeit(Black), "1-0 forfeit White wins by forfeit"),
        (game("*"), Finish::DoubleForfeit, "0-0 forfeit Both players forfeit"),
        (from(bare_king, ""), Finish::LossOnTime(White), "1/2-1/2 time forfeit Draw, time ran out"),
        (from(bare_king, ""), Finish::Resignation(White), "1/2-1/2 normal Draw"),
        (from(bare_king, ""), Finish::LossOnTime(Black), "1-0 time forfeit White wins on time"),
        // The pawn could hem in its own king.
        (
            from(knight_and_pawn, ""),
            Finish::LossOnTime(White),
            "0-1 time forfeit Black wins on time",
        ),
    ] {
        assert_eq!(game.obstacle_to(finish), None);
        game.finish(finish);
        let tags = game.tags();
        assert_eq!(
            format!(
                "{} {} {}",
                tags.raw("Result").unwrap(),
                tags.raw("Termination").unwrap(),
                tags.result_in_words()
            ),
            want
        );
    }
    for (moves, finish) in [
        ("e4", Finish::Agreement),
        ("e4 e5", Finish::Claim),
        ("f3 e5 g4 Qh4", Finish::Resignation(Black)),
    ] {
        assert!(game(moves).obstacle_to(finish).is_some(), "{moves}");
    }
}

#[test]
fn time_controls_are_read_as_people_write_them() {
    for (typed, want) in [
        ("90+30", Some("5400+30")),
        ("180+2", Some("180+2")),
        ("40/90, 30, +30", Some("40/5400+30:1800+30")),
        ("40 moves in 90 minutes, then 30, with 30 seconds a move", Some("40/5400+30:1800+30")),
        ("40/2h, 20/1h, 15 min + 30 s", Some("40/7200:20/3600:900+30")),
        ("G/60 d5", Some("3600+5d")),
        ("40/5400+30:1800+30", Some("40/5400+30:1800+30")),
        ("90, 30", None),
        ("soon", None),
    ] {
        assert_eq!(
            TimeControl::from_typed(typed).map(|control| control.in_pgn()).as_deref(),
            want,
            "{typed}"
        );
    }
    for control in TimeControl::PRESETS.map(|preset| TimeControl::parse(preset).unwrap()) {
        assert_eq!(TimeControl::from_typed(&control.to_string()), Some(control));
    }
    let repeating = TimeControl::parse("40/7200:20/3600").unwrap();
    assert_eq!(
        [40, 41, 61].map(|number| repeating.control_move_from(number)),
        [Some(40), Some(60), Some(80)]
    );
}

#[test]
fn the_time_control_settles_hours_against_minutes() {
    for (text, written, want) in [
        ("[TimeControl \"5400+30\"] e4", "1:29", "1:29:00"),
        ("[TimeControl \"300+3\"] e4", "1:29", "1:29"),
        ("[TimeControl \"5400+30\"] e4 {[%clk 0:03:00]} e5 Nf3", "1:29", "1:29"),
        ("[TimeControl \"5400+30\"] e4 {[%clk 0:03:00]} e5", "1:29", "1:29:00"),
        ("[TimeControl \"2/600:3600\"] e4 {[%clk 0:03:00]} e5 Nf3", "1:02", "1:02:00"),
        ("[TimeControl \"300+3\"] e4", "0:04", "0:04"),
        ("[TimeControl \"1/5400:1800\"] e4 {[%clk 1:19:00]} e5 Nf3", "1:44", "1:44:00"),
        ("e4", "89", "1:29:00"),
        ("e4", "4:55", "4:55"),
    ] {
        let game = game(text);
        assert_eq!(game.clock_readings(end(&game), written)[0].to_string(), want, "{text}");
    }
}

#[test]
fn clocks_count_increment_delay_and_the_next_period() {
    let positions = Vec::from_iter(["", "e4", "e4 e5", "e4 e5 Nf3"].map(notation::tests::position));
    for (control, want) in [
        ("60", [50, 40]),
        ("60+5", [55, 50]),
        ("60+3d", [53, 46]),
        ("60+20d", [60, 60]),
        ("2/60:100", [50, 140]),
    ] {
        let control = TimeControl::parse(control);
        let mut clocks = Clocks::new([ClockTime::from_seconds(60); 2], 0, control.as_ref());
        clocks.set_running(true, 0);
        let stamps = [0, 1, 2].map(|index| {
            let now = 10_000 * (index as i64 + 1);
            let stamp = clocks.press(&positions[index], control.as_ref(), now).unwrap().seconds();
            clocks.catch_up(index as u64 + 1, control.as_ref(), now);
            stamp
        });
        assert_eq!([stamps[0], stamps[2]], want);
    }
}

#[test]
fn an_impossible_position_is_explained() {
    for (fen, want) in [
        ("8/8/8/8/8/8/8/K7 w - - 0 1", "Black has no king"),
        ("k7/8/8/8/8/8/8/K6K w - - 0 1", "White has more than one king"),
        ("k6P/8/8/8/8/8/8/K7 w - - 0 1", "the pawn on h8 stands on the first or last rank"),
        ("8/8/8/8/8/8/k7/K7 w - - 0 1", "the kings stand next to each other"),
        (
            "k7/8/8/8/8/8/R7/K7 w - - 0 1",
            "Black is in check from the rook on a2, but it is White’s move",
        ),
    ] {
        assert_eq!(Arrangement::from_fen(fen).unwrap().position().unwrap_err().to_string(), want);
    }
}

#[test]
fn rights_follow_the_pieces_and_chess960_has_its_numbers() {
    let mut arrangement = Arrangement::from_fen("r3k3/8/8/3pP3/8/8/8/R3K2R w KQq d6 0 7").unwrap();
    arrangement.put(Square::H1, None);
    arrangement.put(Square::E5, None);
    assert_eq!(arrangement.may_castle(White, CastlingSide::KingSide), None);
    assert_eq!(arrangement.fen(), "r3k3/8/8/3p4/8/8/8/R3K3 w Qq - 0 7");
    for (number, want) in [(0, "bbqnnrkr"), (518, "rnbqkbnr"), (959, "rkrnnqbb")] {
        assert_eq!(&Arrangement::chess960_start(number).unwrap().fen()[..8], want);
    }
    assert_eq!(Arrangement::chess960_start(960), None);
}

#[test]
fn an_alternative_with_fixed_sides_fixes_those_of_the_line_that_it_joins() {
    let mut game = game("e4 e5 Nf6 Nc6");
    let alternative = Step::Pending(Pending::of_one_move("Bf1-c4").with_fixed_sides(true));
    game.restructure(|game| game.append(end(game), alternative));
    play(&mut game, "e5", "d4");
    assert_eq!(
        move_text(&game),
        "1. e4 e5 2. d4 { Rest of the score: 2... ? Nf6 ( Bf1-c4 ) Nc6 } *"
    );
}

#[test]
fn the_time_that_a_move_took_counts_as_two_clock_readings_do() {
    let game = crate::pgn::tests::game(
        "e4 {[%emt 0:00:07]} e5 {[%clk 0:10:00]} Nf3 {[%emt 0:01:30]} Nc6 {[%clk 0:09:00]}",
    );
    let times = game.thinking_times().into_iter().map(|(_, time)| time.in_words());
    assert_eq!(Vec::from_iter(times), ["7 s", "1 min 30 s", "1 min"]);
}

impl Game {
    pub fn thinking_times(&self) -> Vec<(NodeId, ClockTime)> {
        let control = self.tags().time_control();
        let timed = |id| Some((id, self.thinking_time(id, control.as_ref())?));
        self.line_after(NodeId::ROOT).filter_map(timed).collect()
    }
}
