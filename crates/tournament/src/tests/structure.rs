//! Lists that only their structure explains.

use super::*;

#[test]
fn a_column_is_the_result_because_its_cells_are_results() {
    let want = "Adler|Li|1-0 / Chen|Diaz|1/2-1/2 / Eze|Fox|0-1";
    for (heading, cells) in [
        ("Outcome", ["1-0", "½", "0:1"]),
        ("Who won", ["Adler", "Draw", "FOX"]),
        ("Result", ["Adler", "½-½", "Fox"]),
        ("Winner", ["White", "=", "Black"]),
        ("Score", ["1", "0.5", "0"]),
        ("Black score", ["0", "0.5", "1"]),
        ("A;B", ["1;0", "0,5;0,5", "0;1"]),
    ] {
        let [a, b, c] = cells;
        let list =
            list(&format!("White;Black;{heading}\nAdler;Li;{a}\nChen;Diaz;{b}\nEze;Fox;{c}"));
        assert_eq!(
            (described(&list).as_str(), list.read().findings),
            (want, Vec::new()),
            "{heading}"
        );
    }
}

#[test]
fn the_points_so_far_are_no_result() {
    for rows in
        ["Adler;1;1;Li\nChen;1;0;Diaz\nEze;0;0;Fox", "Adler;½;½;Li", "Adler;2;1½;Li\nChen;1;0;Diaz"]
    {
        let list = list(&format!("White;Pts;Pts;Black\n{rows}"));
        assert!(games_of(&list).iter().all(|game| game.get("Result") == Some("*")), "{rows}");
        assert_eq!(findings(&list, false)[0], "2: Column 2, with “Pts”, is not used.");
    }
}

#[test]
fn odd_results_are_kept() {
    let text = "White;Result;Black\nAdler;½-0;Li\nChen;0 - ½;Diaz\nEze;- - -;Fox\nGil;---;Hart";
    assert_eq!(values(text, "Result"), "1/2-0 0-1/2 0-0 *");
    assert_eq!(values("1. Adler (B) - Li (W) ½-0", "Result"), "0-1/2");
}

#[test]
fn a_bye_is_found_in_any_language() {
    let rated = |last| {
        format!(
            "Pöytä;Nro;Valkea;Elo;Tulos;Musta;Elo;Nro\n1;1;Adler;1900;1-0;Li;1800;2\n2;3;Chen;1700;0-1;Diaz;1600;4\n{last}"
        )
    };
    let plain = |last| format!("White;Black;Result\nAdler;Li;1-0\nChen;Diaz;0-1\n{last}");
    for (text, opponents) in [
        (rated("3;5;Eze;1500;1;Vapaa;;"), "Li Diaz Bye"),
        (rated("3;5;Eze;1500;1-0;Vapaa Kierros;;"), "Li Diaz Bye"),
        (rated("3;5;Eze;1500;0;ei paria;;"), "Li Diaz"),
        (plain("Eze;Volno;1"), "Li Diaz Bye"),
        (plain("Eze;;½"), "Li Diaz Bye"),
        (plain("Eze;Volno;1-0\nFox;Volno;½-½"), "Li Diaz Bye Bye"),
        (plain("Eze;Half Point Bye;"), "Li Diaz Bye"),
        // These are people.
        (rated("3;5;Eze;1500;1-0;de Vries;;6"), "Li Diaz de Vries"),
        (rated("3;5;Eze;1500;½;Fox;;6"), "Li Diaz Fox"),
        (plain("Eze;Bye, Tom;1-0"), "Li Diaz Bye, Tom"),
        (plain("Eze;jo smith;1-0"), "Li Diaz jo smith"),
        ("White;Black;Result\nAdler;Master;1-0\nChen;Master;½-½".into(), "Master Master"),
    ] {
        assert_eq!(values(&text, "Black"), opponents, "{text}");
        assert_eq!(findings(&list(&text), true), [""; 0], "{text}");
    }
    let mut guessed = list(&plain("Eze;Volno;1"));
    assert_eq!(findings(&guessed, false), ["4: “Volno” is taken for a bye, and not for a player."]);
    guessed.byes.insert("Volno".into(), false);
    assert!(described(&guessed).ends_with("Eze|Volno|1-0"));
}

#[test]
fn headings_and_titles_are_no_games() {
    let want = "1|Adler|Li|1-0 / 2|Chen|Diaz|0-1";
    for text in [
        "Stol;Bijeli;Crni;Rezultat\n1;Adler;Li;1-0\n2;Chen;Diaz;0-1",
        "Доска;Белые;Чёрные;Итог\n1;Adler;Li;1-0\n2;Chen;Diaz;0-1",
        "board,whitename,blackname,result\n1,Adler,Li,1-0\n2,Chen,Diaz,0-1",
        "Spring Cup - Final Day\n1 Adler v Li 1-0\n2 Chen-Diaz 0-1",
    ] {
        assert_eq!(
            (described(&list(text)).as_str(), findings(&list(text), true)),
            (want, Vec::new()),
            "{text}"
        );
    }
    let aligned = "Bo  White       Black       Res\n 1  Player A    Player B    1-0\n 2  Player C    Player D    0-1";
    assert_eq!(described(&list(aligned)), "1|Player A|Player B|1-0 / 2|Player C|Player D|0-1");
}

#[test]
fn a_title_above_other_players_starts_a_section_and_above_the_same_a_round() {
    let (open, minor, again) = ("1. Adler - Li\n2. Chen - Diaz", "1. Eze - Fox", "1. Li - Chen");
    for (text, events, rounds) in [
        (format!("Open\n{open}\nMinor\n{minor}"), "Open Open Minor", "? ? ?"),
        (format!("Cup\nOpen\n{open}\nMinor\n{minor}"), "Cup, Open Cup, Open Cup, Minor", "? ? ?"),
        (format!("Round 2: Open\n{open}\nRound 2: Minor\n{minor}"), "Open Open Minor", "2 2 2"),
        (format!("Group 1\n{open}\nGroup 2\n{minor}"), "Group 1 Group 1 Group 2", "? ? ?"),
        (format!("Cup\nKierros 1\n{open}\nKierros 2\n{again}"), "Cup Cup Cup", "1 1 2"),
        (format!("Cup\n{open}\nAfter lunch\n{again}"), "Cup Cup Cup", "? ? ?"),
    ] {
        assert_eq!([values(&text, "Event"), values(&text, "Round")], [events, rounds], "{text}");
    }
}

#[test]
fn the_whole_column_decides_whether_the_day_comes_first() {
    let text = |one, other| format!("White;Black;Date\nAdler;Li;{one}\nChen;Diaz;{other}");
    for (one, other, want) in [
        ("3/4/2026", "17/4/2026", "2026.04.03 2026.04.17"),
        ("3/4/26", "4/17/26 19:00", "2026.03.04 2026.04.17"),
        ("3.4.26", "5/5/2026", "2026.04.03 2026.05.05"),
        ("3/4/2026", "10/4/2026", "? ?"),
    ] {
        assert_eq!(values(&text(one, other), "Date"), want);
    }
    let mut open = list(&text("3/4/2026", "10/4/2026"));
    assert!(open.read().needs_a_date_order && findings(&open, true).len() == 1);
    open.date_order = Some(DateOrder::MonthFirst);
    assert_eq!(
        (games_of(&open)[1].get("Date"), open.read().findings),
        (Some("2026.10.04"), Vec::new())
    );
}

#[test]
fn a_finding_names_the_line_of_the_file() {
    let text =
        "Cup\r\n\r\nWhite;Black;Result\r\n\r\n\r\nAdler;Li;adj\r\nChen;Diaz;1-0\r\nPrizes at six";
    assert_eq!(findings(&list(text), true), ["6: “adj” is not understood, so it is left out."]);
    assert_eq!(findings(&list(text), false), ["8: “Prizes at six” is not used."]);
}

#[test]
fn lists_are_read_as_people_and_programs_lay_them_out() {
    let want = "Ann Lee|Bob Ray|1-0 / Cy Fox|Di Poe|0-1";
    let numbered = "1|Ann Lee|1200|Bob Ray|1105|1-0";
    for (text, want) in [
        ("Ann Lee 1-0 Bob Ray\nCy Fox 0 - 1 Di Poe (default)", want),
        ("Ann Lee - Bob Ray +:- (kampflos)\nCy Fox - Di Poe 0-1 on time", want),
        ("White,Black,Result,White,Black,Result\nAnn Lee,Bob Ray,W,Cy Fox,Di Poe,B", want),
        (
            "status,winner,white_id,black_id\nmate,white,Ann Lee,Bob Ray\nresign,black,Cy Fox,Di Poe",
            want,
        ),
        (
            "Player,Opponent,Colour,Result\nAnn Lee,Bob Ray,White,Win\nAnn Lee,Cy Fox,Black,Loss\nAnn Lee,Di Poe,White,0-1",
            "Ann Lee|Bob Ray|1-0 / Cy Fox|Ann Lee|1-0 / Ann Lee|Di Poe|0-1",
        ),
        (
            "Board  White                          Black\n 102. ___ Patel, Raj (1.0,ADAM,980)     ___ Wu, Li (1.0,LINC,nnnn)",
            "102|Patel, Raj|980|Wu, Li",
        ),
        ("Winner,Loser\nAnn Lee,Bob Ray", "Ann Lee|Bob Ray|1-0"),
        ("ann_99 vs Bob2010 1-0\nCy Fox - Di Poe adjourned", "ann_99|Bob2010|1-0 / Cy Fox|Di Poe"),
        (
            "Board;Home;Result;Away\n1 (B);Ann Lee;1-0;Bob Ray\n2 (W);Cy Fox;1-0;Di Poe",
            "1|Bob Ray|Ann Lee|0-1 / 2|Cy Fox|Di Poe|1-0",
        ),
        (
            "Bo.;Ном.;White;Рейт;Result;Black;Рейт;Ном.\n1;4;Ann Lee;1200;1-0;Bob Ray;1105;7",
            numbered,
        ),
        (
            "Bd  Res  White               Res  Black\n1   1    Ann Lee (1200 3.0)  0    Bob Ray (1105 3.0)",
            numbered,
        ),
        (
            "Board  White                      Black\n 1. ___ Ann Lee (1.0,LINC,1200)   ___ Bob Ray (1.0,WASH,1105)",
            "1|Ann Lee|1200|Bob Ray|1105",
        ),
        (
            "Sc | Bianco    Pti  | Ris.  | Nero      Pti\n 1 | Ann Lee  (1.0) | 1 - 0 | Bob Ray  (1.0)",
            "1|Ann Lee|Bob Ray|1-0",
        ),
    ] {
        assert_eq!(
            (described(&list(text)).as_str(), findings(&list(text), true)),
            (want, Vec::new()),
            "{text}"
        );
    }
    assert_eq!(
        values("Ann Lee 1-0 Bob Ray (default)\nCy Fox - Di Poe 0-1 on time", "Termination"),
        "forfeit on time"
    );
    assert_eq!(values("Hi all,\nAnn Lee 1-0 Bob Ray", "Event"), "?");
    for title in ["Round 2 - 14 Jan 2025", "Runda 2 - 2025-01-14", "2. forduló 2025. 01. 14."] {
        let text = format!("Chess-results.com\nCup\n{title}\nWhite;Black\nAnn Lee;Bob Ray");
        assert_eq!(
            ["Event", "Round", "Date"].map(|name| values(&text, name)),
            ["Cup", "2", "2025.01.14"]
        );
    }
}

#[test]
fn a_whole_result_in_blacks_own_row_is_not_guessed() {
    let alone = "Player;Colour;Opponent;Result\nAdler;B;Li;0-1";
    assert_eq!(
        (described(&list(alone)).as_str(), findings(&list(alone), true).len()),
        ("Li|Adler", 1)
    );
    let both = list(&format!("{alone}\nLi;W;Adler;0-1"));
    assert_eq!((described(&both).as_str(), both.read().findings), ("Li|Adler|0-1", Vec::new()));
}
