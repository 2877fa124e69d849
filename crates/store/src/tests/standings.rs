use scorebook_tournament::{Points, StandingsTable};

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
        "1|C||×|½|½|1|2|3|4|2.5|1",
        "2|A||½|×|1|0|1.5|3|4.5|2.5|2",
        "3|B||½|0|×|1|1.5|3|4.5|2|3",
        "4|D||0|1|0|×|1|3|5|1.5|4",
    ];
    assert_eq!(rows(&games, StandingsTable::Crosstable), want);
}

#[test]
fn in_a_swiss_an_unplayed_game_counts_as_one_against_the_players_own_score() {
    let games = [
        "A|B|Round=1|1. a3 1-0",
        "C|D|Round=1|Termination=forfeit|1-0",
        "E|Bye|Round=1|1/2-1/2",
        "C|A|Round=2|1. b3 0-1",
        "B|E|Round=2|1. c3 *",
    ];
    let want = [
        "1|A||4w1|2b1|2|2|1|1|1",
        "2|C||5w1F|1w0|1|1|3|1|2",
        "3|E||Bye ½|4b*|0.5|0|0.5|0.25|3",
        "4|B||1b0|3w*|0|1|2|0|4",
        "5|D||2b0F||0|0|0|0|5",
    ];
    assert_eq!(rows(&games, StandingsTable::Rounds), want);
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
