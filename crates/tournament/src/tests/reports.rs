//! FIDE's tournament reports as programs really write them.

use super::*;

fn player(number: u8, name: &str, points: &str, rounds: &str) -> String {
    format!("001 {number:>4}    m {name:<33} 1800{:28}{points:>4}{:7}{rounds}\n", "", "")
}

#[test]
fn a_name_may_be_padded_by_bytes_or_be_too_long() {
    let long = "Fernández de la Torre y Quiñones, María";
    for (name, spaces) in [
        ("Mäder, Jörg", 20),
        ("Петрова, Анна", 9),
        ("Пет, Анна Ива", 10),
        ("王", 30),
        (long, 0),
        ("Jörg", 29),
    ] {
        let line = player(1, "@", "1.0", "   2 w 1")
            .replace(&format!("{:<33}", "@"), &(name.to_owned() + &" ".repeat(spaces)));
        let list = list(&(line + &player(2, "Li", "0.0", "   1 b 0")));
        assert_eq!(
            (described(&list), list.read().findings),
            (format!("{name}|1800|Li|1800|1-0"), Vec::new())
        );
        assert_eq!(games_of(&list)[0].get("WhiteTitle"), Some("IM"));
    }
}

#[test]
fn the_dates_of_the_rounds_are_found() {
    let players = player(1, "Adler", "2.0", "   2 w 1     2 b 1")
        + &player(2, "Li", "0.0", "   1 b 0     1 w 0");
    let at = |place: usize, dates: &str| format!("042 24/09/2010\n{:<place$}{dates}", "132");
    for (lines, want) in [
        ("042 02/10/2010\n052 24/10/2010".into(), "2010.10.02 ?"),
        ("042 24/09/2010\n052 2010-09-24".into(), "2010.09.24 2010.09.24"),
        (at(91, "10/09/24  10/10/01"), "2010.09.24 2010.10.01"),
        (at(89, "10/09/24  10/10/01"), "2010.09.24 2010.10.01"),
        (at(93, "24.09.10  01.10.10"), "2010.09.24 2010.10.01"),
        (at(102, "10/10/01"), "2010.09.24 2010.10.01"),
        (at(4, "2010/09/25 2010/10/01"), "2010.09.25 2010.10.01"),
    ] {
        assert_eq!(values(&format!("{lines}\n{players}"), "Date"), want, "{lines}");
    }
}

#[test]
fn the_scoring_and_the_teams_are_read() {
    let report = |lines: &str, [win, bye]: [&str; 2]| {
        format!("{lines}\n")
            + &player(1, "Adler", win, "   2 w 1")
            + &player(2, "Li", "0.0", "   1 b 0")
            + &player(3, "Chen", bye, "0000 - U")
    };
    assert_eq!(values(&report("", ["1.0", "0.5"]), "Result"), "1-0 1/2-1/2");
    let football = report("162  W 3.0    D 1.0    L 0.0    P 1.0", ["3.0", "1.0"]);
    assert_eq!(
        [values(&football, "Scoring"), values(&football, "Result")],
        ["3,1,0 3,1,0", "1-0 1/2-1/2"]
    );
    assert_eq!(list(&football).read().findings, []);
    let figures = "KOL     1800    2.0    1.0   1";
    let teams = format!("310   1 {:<31} {figures}     1    3\n013 {:<32}   2", "Köln 2", "York");
    let teams = report(&teams, ["1.0", "1.0"]);
    assert_eq!(
        [values(&teams, "WhiteTeam"), values(&teams, "BlackTeam")],
        ["Köln 2 Köln 2", "York ?"]
    );
}

#[test]
fn namesakes_stay_two_and_no_game_vanishes() {
    let text = [
        player(1, "Lee", "1.0", "   2 w 1"),
        player(2, "Lee", "0.0", "   1 b 0"),
        player(3, "Adler", "1.0", "   4 b 1"),
        player(4, "Chen", "2.0", ""),
        player(4, "Diaz", "0.0", ""),
        "102 Arbiter".into(),
    ];
    let list = list(&text.concat());
    assert_eq!(described(&list), "Lee (#1)|1800|Lee (#2)|1800|1-0 / Chen|1800|Adler|1800|0-1");
    let lines = |are_problems| {
        Vec::from_iter(findings(&list, are_problems).iter().map(|it| it[..1].to_owned()))
    };
    assert_eq!([lines(true).concat(), lines(false).concat()], ["35", "1246"]);
}
