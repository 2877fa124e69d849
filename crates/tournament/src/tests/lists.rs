use test_support::file_with;

use super::*;

#[test]
fn lists_are_read_whatever_parts_their_cells() {
    let want = "1|Adler, Ann|1640|Böhm, Bo|1712 / 2|Chen, Cy|1500|White, Di|1480";
    for text in [
        "Board,White,Rating,Black,Rating\n1,\"Adler, Ann\",1640,\"Böhm, Bo\",1712\n2,\"Chen, Cy\",1500,\"White, Di\",1480\n",
        "1;Adler, Ann;1640;Böhm, Bo;1712\r\n2;Chen, Cy;1500;White, Di;1480\r\n3;Eze, Ed;1400;bye;\r\n",
        "Club Open\nRound 3\n\nBo.\tNo.\t\tName\tRtg\tPts.\tResult\tPts.\tName\tRtg\n1\t4\tFM\tAdler, Ann\t1640\t2\t\t2\tBöhm, Bo\t1712\n2\t7\t\tChen, Cy\t1500\t1\t\t1\tWhite, Di\t1480",
        "1.0;Adler, Ann;1.640;Böhm, Bo;1 712\n２;Chen, Cy;1500.0;White, Di;1,480",
        "1. Adler, Ann (1640) - Böhm, Bo (1712)\n2. Chen, Cy (1500) – White, Di (1480)",
        "1  Adler, Ann   1640   Böhm, Bo    1712\n2  Chen, Cy     1500   White, Di   1480",
        "| Brett | Schwarz | DWZ Schwarz | Weiß | DWZ Weiß |\n|--|--|--|--|--|\n|1|Böhm, Bo|1712|Adler, Ann|1640|\n|2|White, Di|1480|Chen, Cy|1500|",
    ] {
        assert_eq!(
            Pairings::from_text(text).as_ref().map(described).as_deref(),
            Some(want),
            "{text}"
        );
    }
}

#[test]
fn results_forfeits_and_titles_are_taken() {
    let pairings = Pairings::from_text(
        "Club Open, Round 3\nWhite;Result;Black\nAdler;½ - ½;Böhm\nChen;+ - -;Diaz\nEze;;Fox",
    )
    .unwrap();
    assert_eq!(described(&pairings), "Adler|Böhm|1/2-1/2 / Chen|Diaz|1-0 / Eze|Fox");
    assert!(games_of(&pairings)[1].is_forfeit());
    assert_eq!(pairings.read().titles.occasion().unwrap(), "Club Open, round 3");
}

#[test]
fn files_are_read_in_any_encoding() {
    let csv = |names| format!("White;Black\n{names}\n");
    let utf16 = |text: String| {
        Vec::from_iter(format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes))
    };
    for (names, bytes) in [
        ("Müller;Sørensen", encoding_rs::WINDOWS_1252.encode(&csv("Müller;Sørensen")).0.to_vec()),
        (
            "Петрова Анна;Смирнов Иван",
            encoding_rs::WINDOWS_1251.encode(&csv("Петрова Анна;Смирнов Иван")).0.to_vec(),
        ),
        (
            "山田太郎;佐藤さくら",
            encoding_rs::SHIFT_JIS.encode(&csv("山田太郎;佐藤さくら")).0.to_vec(),
        ),
        ("Müller;王", utf16(csv("Müller;王"))),
    ] {
        let (_folder, path) = file_with(&bytes);
        assert_eq!(described(&Pairings::open(&path).unwrap()), names.replace(';', "|"));
    }
    assert_eq!(
        Pairings::open(&file_with(b"1\n2\n").1).unwrap_err().to_string(),
        "it holds no row with two names"
    );
}

#[test]
fn a_spreadsheet_is_read() {
    let pairings =
        Pairings::open(&test_support::repository_file("tests/cases/pairings.xlsx")).unwrap();
    assert_eq!(described(&pairings), "1|Adler, Ann|1640|Böhm, Bo|1712 / 2|Chen, Cy|1500|Diaz, Di");
}

#[test]
fn the_layouts_of_pairing_programs_are_read() {
    for (text, want) in [
        (
            "Bd;Res;White;Res;Black\n1;1;Ann Adler (2.0,1850);0;Bo Li (1.5,unr.)\n2;0;Cy Chen (1.0,900);1;Di Diaz (1.0,1400)",
            "1|Ann Adler|1850|Bo Li|1-0 / 2|Cy Chen|900|Di Diaz|1400|0-1",
        ),
        (
            "White first name;White last name;Black first name;Black last name\nAnn;Adler;Bo;Li",
            "Adler, Ann|Li, Bo",
        ),
    ] {
        assert_eq!(Pairings::from_text(text).as_ref().map(described).as_deref(), Some(want));
    }
    let titles =
        Pairings::from_text("Open 2026\nRound 3 on 2026/12/20 at 19:00\nWhite;Black\nAdler;Li")
            .unwrap()
            .read()
            .titles;
    assert_eq!(titles.get("Date"), Some("2026.12.20"));
}

#[test]
fn each_round_has_its_own_date() {
    let list = |first, second| {
        format!("{first}\nWhite;Black\nAdler;Li\n{second}\nBlack;White\nAdler;Chen")
    };
    for (text, dates) in [
        (list("Round 1 on 2026-03-07", "Round 2 on 2026-03-14"), "2026.03.07 2026.03.14"),
        (list("Round 1 on 2026-03-07", "Round 2"), "2026.03.07 ?"),
        (list("Rapid, 2026-03-07\nRound 1", "Round 2"), "2026.03.07 2026.03.07"),
        (list("Printed 2026-01-01\nRound 1", "Round 2"), "? ?"),
    ] {
        let got = ["Round", "White", "Date"].map(|name| values(&text, name));
        assert_eq!(got, ["1 2", "Adler Chen", dates], "{text}");
    }
}

#[test]
fn cells_keep_their_meaning() {
    for (text, want) in [
        (
            "1  Adler, Ann          Böhm, Bo   1712\n2  Chen, Cy     1500   Diaz, Di   1480",
            "1|Adler, Ann|Böhm, Bo|1712 / 2|Chen, Cy|1500|Diaz, Di|1480",
        ),
        ("Res;Black;Res;White\n1;Adler (1640P12);0;Li (1500 2½)", "Li|1500|Adler|1640|0-1"),
        ("Player;Colour;Opponent;Result\nAdler;B;Li;1\nLi;W;Adler;0", "Li|Adler|0-1"),
        ("White;Black;Result\nbye;GM Adler;0-1\nLi;not paired;0", "Adler|Bye|1-0"),
    ] {
        assert_eq!(described(&Pairings::from_text(text).unwrap()), want, "{text}");
    }
    let text = "Board,White,Black,Result\n1,Adler,Li,1-0\n2,White,Black,0-1";
    assert_eq!(
        described(&Pairings::from_text(text).unwrap()),
        "1|Adler|Li|1-0 / 2|White|Black|0-1"
    );
}

#[test]
fn what_is_left_out_is_named_and_no_result_is_guessed() {
    let player = |number: u8, name: &str, round: &str| {
        format!("001 {number:>4}      {name:<66} 1.0    1  {round}")
    };
    let report = [player(1, "Adler", "   2 w 1"), player(2, "Li", "   1 b 1")].join("\n");
    for (text, games, named) in [
        (
            "White;Black;Result;Date\nAdler;Li;2:1;3/4/2026",
            "Adler|Li",
            &["“2:1”", "“3/4/2026”"][..],
        ),
        (
            "White;Res;Black;Res\nAdler;1;Li;1\nChen;½;Diaz;½",
            "Adler|Li / Chen|Diaz|1/2-1/2",
            &["“1 1”"],
        ),
        (&report, "Adler|Li", &["“1-1”"]),
        (
            "Board,White,Elo,Black\n1,Adler,,Li\n2,Gray, Gus,1300,Eze\n3,Fox,,bye",
            "1|Adler|Li",
            &["“2 Gray Gus"],
        ),
        (
            "1. Adler - Li 1-0\n2. Chen - Diaz 0-7\n3. Eze - Fox",
            "1|Adler|Li|1-0 / 3|Eze|Fox",
            &["“2. Chen"],
        ),
        ("White;Black;Result\nAdler;Li;\nChen;;1-0\nDiaz;;", "Adler|Li", &["“Chen 1-0”"]),
        ("Player;Colour;Opponent;Result\nAdler;W;Li;1\nLi;B;Adler;1", "Adler|Li", &["Adler – Li"]),
    ] {
        let list = Pairings::from_text(text).unwrap();
        let told = findings(&list, true);
        assert_eq!((described(&list).as_str(), told.len()), (games, named.len()), "{told:?}");
        assert!(told.iter().zip(named).all(|(told, named)| told.contains(named)), "{told:?}");
    }
}

#[test]
fn the_colours_of_a_team_match_can_alternate() {
    let text = "1;North 2;-;South;2:0\n1.1;Adler;-;Böhm;1-0\n1.2;Chen;-;Diaz;1-0";
    let mut list = Pairings::from_text(text).unwrap();
    assert_eq!(list.colours.replace(Colours::OddBoards), Some(Colours::Always));
    assert_eq!(described(&list), "1.1|Adler|Böhm|1-0 / 1.2|Diaz|Chen|0-1");
    assert_eq!(games_of(&list)[1].get("WhiteTeam"), Some("South"));
}
