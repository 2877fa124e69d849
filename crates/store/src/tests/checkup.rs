use scorebook_tournament::{Fault, ToldApart};

use super::*;

fn faults(games: &[&str]) -> Vec<(usize, Fault)> {
    let survey = survey_of(&pgn_of(games));
    let of = |place| survey.faults_of(Original(place)).into_iter().map(move |fault| (place, fault));
    (0..games.len()).flat_map(of).collect()
}

#[test]
fn each_fault_is_found_in_its_game() {
    use Fault as F;
    let sound = "Adler, Ann|Böhm, Bo|Event=Leeds Open|Round=1|1. e4 e5 1-0";
    for (game, want) in [
        ("C|D|1. e4 Ke5 1-0", F::Unplayable),
        ("C|D|1. f3 e5 2. g4 Qh4# 1-0", F::AgainstThePosition),
        ("C|D|PairingResult=0-1|1. d4 1-0", F::AgainstTheList),
        ("Adler, Ann|D|Event=Leeds Open|Round=1|1. d4 1-0", F::TwiceInARound),
        ("Adlre, Ann|D|Event=Leeds Open|Round=2|1. d4 1-0", F::PlayerSpelling),
        ("C|D|Event=Leeds Opne|Round=2|1. d4 1-0", F::EventSpelling),
        ("C|?|1. d4 1-0", F::NoNames),
        ("C|D|1. d4 *", F::NoResult),
        ("C|D|1-0", F::NoMoves),
        (sound, F::Copy),
    ] {
        let found = faults(&[sound, "Eze, Ed|Adler, Ann|Event=Leeds Open|Round=3|1. c4 0-1", game]);
        assert!(
            found.contains(&(2, want)) && found.iter().all(|&(_, fault)| fault == want),
            "{game}: {found:?}"
        );
    }
}

#[test]
fn what_is_usual_at_a_tournament_is_no_fault() {
    let games = [
        "Adler, Ann|Adler, Anna|Event=Open A|Round=1|1. e4 1-0",
        "Chen, Cy|Bye|Event=Open A|Round=1|1-0",
        "Diaz, Di|Eze, Ed|Event=Open A|Round=1|Termination=forfeit|0-1",
        "Diaz, Di|Eze, Ed|Event=Open B|Round=1|1. d4 0-1",
        "Eze, Ed|Diaz, Di|Event=Open B|Round=1|1. c4 0-1",
    ];
    assert_eq!(faults(&games), []);
}

#[test]
fn names_that_were_told_apart_are_left_alone() {
    let (document, mut apart) = (
        document_of(&pgn_of(&["Müller, Jo|A|1. e4 1-0", "Mueller, Jo|B|1. d4 1-0"])),
        ToldApart::default(),
    );
    let pairs =
        |apart: &_| document.survey(apart, &Progress::default()).unwrap().checkup.look_alikes.len();
    assert_eq!(pairs(&apart), 1);
    apart.add("Mueller, Jo", "Müller, Jo");
    assert_eq!(pairs(&apart), 0);
}

#[test]
fn the_pairing_lists_result_of_version_1_is_compared() {
    let survey = survey_of(
        &fs::read_to_string(test_support::repository_file("tests/formats/pairing-result-v1.pgn"))
            .unwrap(),
    );
    assert_eq!(survey.faults_of(Original(0)), [Fault::AgainstTheList]);
}
