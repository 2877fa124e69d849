use scorebook_tournament::{Points, StandingsTable, TieBreaks};

use super::*;

fn rows(games: &[&str], table: StandingsTable) -> Vec<String> {
    let standings = survey_of(&pgn_of(games)).standings("");
    assert_eq!(standings.tables()[0], table);
    (0..standings.row_count(table))
        .map(|row| standings.row(table, row, Points::decimal).join("|"))
        .collect()
}

#[test]
fn a_round_robin_is_a_crosstable_that_sonneborn_berger_orders() {
    let games = [
        "A|B|1. a3 1-0",
        "A|C|1. b3 1/2-1/2",
        "A|D|1. c3 0-1",
        "B|C|1. d3 1/2-1/2",
        "B|D|1. e3 1-0",
        "C|D|1. f3 1-0",
    ];
    let want = [
        "1|C||×|½|½|1|3|2|2.5|1",
        "2|A||½|×|1|0|3|1.5|2.5|2",
        "3|B||½|0|×|1|3|1.5|2|3",
        "4|D||0|1|0|×|3|1|1.5|4",
    ];
    assert_eq!(rows(&games, StandingsTable::Crosstable), want);
}

#[test]
fn a_swiss_shows_each_round_and_an_open_game_counts_for_nothing() {
    let games = [
        "A|B|Round=1|1. a3 1-0",
        "C|D|Round=1|Termination=forfeit|1-0",
        "E|Bye|Round=1|1/2-1/2",
        "C|A|Round=2|1. b3 0-1",
        "B|E|Round=2|1. c3 *",
    ];
    let want = [
        "1|A||4w1|2b1|2|2|1|1|1",
        "2|C||5w1F|1w0|1|1|2.5|0.5|2",
        "3|E||Bye ½|4b*|0|0.5|0.5|0.25|3",
        "4|B||1b0|3w*|1|0|2|0|4",
        "5|D||2b0F||0|0|0|0|5",
    ];
    assert_eq!(rows(&games, StandingsTable::Rounds), want);
}

/// Rank, name, points, games and the tie-breaks of each player.
fn ranked(games: &[impl AsRef<str>], codes: &str) -> Vec<String> {
    let mut document = document_of(&pgn_of(&Vec::from_iter(games.iter().map(AsRef::as_ref))));
    let (order, progress) = (codes.parse::<TieBreaks>().unwrap(), Progress::default());
    document.set_tie_breaks("", &order, &progress).unwrap();
    let standings = document.survey(&Default::default(), &progress).unwrap().standings("");
    standings.as_rows_for_scripts(&order.0).lines().map(|row| row.replace('\t', " ")).collect()
}

/// F withdraws after round 1, E takes a half-point bye and loses by forfeit, and G comes for round 3 only.
fn swiss(date: &str) -> [String; 10] {
    [
        "A|B|Round=1|1-0",
        "C|D|Round=1|1-0",
        "E|F|Round=1|0-1",
        "C|A|Round=2|0-1",
        "B|D|Round=2|1/2-1/2",
        "E|Bye|Round=2|1/2-1/2",
        "A|E|Round=3|Termination=forfeit|1-0",
        "B|C|Round=3|0-1",
        "D|Bye|Round=3|1-0",
        "G|Bye|Round=3|1/2-1/2",
    ]
    .map(|game| game.replace("|Round", &format!("|Date={date}|Round")))
}

#[test]
fn unplayed_rounds_count_by_the_rules_of_the_events_date() {
    // F's score counts as 2 for E. A's forfeit win counts as A's own 3, or as E's ½.
    let older = ["1 A 3 2 5.5 5 2 5.5", "2 C 2 3 5 4.5 1.5 2", "3 D 1.5 2 4 3.5 1.5 1.75"];
    let newer = ["1 A 3 2 3 2.5 0.5 3", "2 C 2 3 5 4.5 1.5 2"];
    let rows = ranked(&swiss("2026.02.28"), "BH,BH/C1,BH/M1,SB");
    assert_eq!(rows[..3], older);
    assert!(rows.contains(&"6 E 0.5 1 3 2.5 0.5 0.25".into()), "{rows:?}");
    for date in ["2026.03.01", "????.??.??", "2026.??.??"] {
        let rows = ranked(&swiss(date), "BH,BH/C1,BH/M1,SB");
        assert_eq!(rows[..2], newer, "{date}");
    }
}

#[test]
fn wins_progress_and_games_with_black_are_counted() {
    let rows = ranked(&swiss("2026.05.01"), "WIN,PS,BPG");
    assert_eq!(rows[..4], ["1 A 3 2 3 6 1", "2 C 2 3 2 4 1", "3 D 1.5 2 1 2 2", "4 F 1 1 1 3 1"]);
}

#[test]
fn the_direct_encounter_decides_only_what_missing_games_could_not_change() {
    let order = |games: &[&str]| {
        let rows = ranked(games, "DE").into_iter().filter(|row| row.contains(['A', 'B', 'C']));
        Vec::from_iter(rows.map(|row| row[..3].to_owned())).join(", ")
    };
    let rest = ["A|X|0-1", "B|Y|0-1", "C|Z|0-1"];
    for (games, want) in [
        (&["C|A|1-0", "C|B|1-0", "A|P|1-0", "A|Q|1-0", "B|R|1-0", "B|S|1-0"][..], "1 C, 2 A, 2 B"),
        (&["C|A|1-0", "C|P|1-0", "A|Q|1-0", "A|R|1-0", "B|S|1-0", "B|T|1-0"], "1 A, 1 B, 1 C"),
        (&["C|B|1-0", "C|A|1-0", "B|A|1-0", "B|P|1-0", "A|Q|1-0", "A|R|1-0"], "1 C, 2 B, 3 A"),
        (
            &["B|A|Termination=forfeit|1-0", "B|P|1-0", "A|Q|1-0", "A|R|1-0", "C|S|1-0", "C|T|1-0"],
            "1 A, 1 B, 1 C",
        ),
    ] {
        assert_eq!(order(&[games, &rest].concat()), want, "{games:?}");
    }
}

#[test]
fn players_are_told_apart_by_their_fide_ids() {
    let games = [
        "Lee|A|Round=1|WhiteFideId=1|1-0",
        "Lee|B|Round=1|WhiteFideId=2|1-0",
        "Li|C|Round=2|WhiteFideId=1|1-0",
        "Ott|D|Round=1|WhiteFideId=3|1/2-0",
        "Ott|A|Round=2|1-0",
    ];
    assert_eq!(ranked(&games, "none")[..3], ["1 Lee 2 2", "2 Ott 1.5 2", "3 Lee 1 1"]);
}

#[test]
fn an_event_may_have_its_own_points_and_a_copy_may_bring_the_result() {
    let games = [
        "A|B|Round=1|Scoring=3,1,0|1. e4 e5 *",
        "A|B|Round=1|1. e4 1-0",
        "C|D|Round=1|Scoring=3,1,0|1/2-1/2",
    ];
    assert_eq!(ranked(&games, "none"), ["1 A 3 1", "2 C 1 1", "2 D 1 1", "4 B 0 1"]);
}

#[test]
fn the_rules_of_version_1_are_read() {
    let text =
        fs::read_to_string(test_support::repository_file("tests/formats/event-rules-v1.pgn"));
    let standings = survey_of(&text.unwrap()).standings("Junior Cup");
    assert_eq!(
        standings.as_rows_for_scripts(&standings.order.0),
        "1\tA\t3\t1\t0\t1\n2\tB\t0\t1\t0\t0\n"
    );
}

#[test]
fn teams_get_match_points() {
    let games = [
        "A|B|Round=1|WhiteTeam=Hull|BlackTeam=York|1. a3 1-0",
        "C|D|Round=1|WhiteTeam=York|BlackTeam=Hull|1. b3 1/2-1/2",
        "A|E|Round=2|WhiteTeam=Hull|BlackTeam=Ely|1. c3 1-0",
        "F|D|Round=2|WhiteTeam=Ely|BlackTeam=Hull|1. d3 1-0",
    ];
    assert_eq!(
        rows(&games, StandingsTable::Teams),
        ["1|Hull|2|3|2.5", "2|Ely|1|1|1", "3|York|1|0|0.5"]
    );
}

#[test]
fn a_copy_and_another_event_do_not_count_and_a_name_is_no_formula() {
    let games =
        ["=A|B|Round=1|1. e4 e5 1-0", "=A|B|Round=1|1. e4 e5 1-0", "=A|B|Event=Blitz|1. d4 1-0"];
    let text = survey_of(&pgn_of(&games)).standings("").as_text(StandingsTable::Rounds);
    assert!(text.contains("\n1\t'=A\t\t2w1\t1\t1\t") && text.contains("unofficial"), "{text}");
}

#[test]
fn players_have_their_score_by_colour() {
    let games = [
        "Müller|Ott|1. a3 1-0",
        "Ott|Müller|1. b3 1/2-1/2",
        "Müller|Bye|1-0",
        "Müller|Eze|1. c3 *",
    ];
    let survey = survey_of(&pgn_of(&games));
    let [found] = survey.find_players("mueller")[..] else { panic!() };
    let player = &survey.players[found];
    assert_eq!((survey.players.len(), player.games), (3, 4));
    assert_eq!(
        [player.score.white, player.score.black].map(|it| (it.wins, it.draws, it.games())),
        [(1, 0, 1), (0, 1, 1)]
    );
}
