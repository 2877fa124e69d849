//! Each word and each figure of a game is used, kept or named.

use proptest::prelude::*;
use test_support::seeded;

use super::{move_text, readings};
use crate::pgn::{Charset, Indexer, Severity, cross_check, write};

/// The moves as they are written out, and how many problems there were.
fn read(text: &str) -> (String, usize) {
    cross_check(text.as_bytes());
    let [reading] = &readings(text)[..] else { panic!("not one game: {text}") };
    let problems = reading.remarks.iter().filter(|remark| remark.severity != Severity::Note);
    (move_text(&reading.game), problems.count())
}

#[test]
fn a_figure_beside_a_move_is_kept() {
    for (text, want) in [
        (
            "1. e4 59 e5 58 2. Nf3 57 Nc6 2 3. Bb5 3",
            "1. e4 { 59 } 1... e5 { 58 } 2. Nf3 { 57 } 2... Nc6 { 2 } 3. Bb5 { 3 } *",
        ),
        ("1. e4 (12) e5 2. Nf3 Nc6 (7)", "1. e4 { (12) } 1... e5 2. Nf3 Nc6 { (7) } *"),
        ("1. e4 e5 2. Nf3 Nc6 1924. 1-0", "1. e4 e5 2. Nf3 Nc6 { 1924. } 1-0"),
        ("1. e4 e5 2. Nf3 Nc6 1... 3. Bb5", "1. e4 e5 2. Nf3 Nc6 3. Bb5 *"),
        ("1. e4 (1) e5 (1) 2. Nf3 (2)", "1. e4 { (1) } 1... e5 { (1) } 2. Nf3 { (2) } *"),
        ("(1) e4 e5 (2) Nf3", "1. e4 e5 2. Nf3 *"),
        ("1. e4 e5 2. Nf3 3. 4. 5.", "1. e4 e5 2. Nf3 *"),
        ("1 e4 1 e5 2 Nf3 Nc6 3", "1. e4 e5 2. Nf3 Nc6 *"),
    ] {
        assert_eq!(read(text), (want.into(), 0), "{text}");
    }
}

#[test]
fn what_stands_in_the_place_of_a_move_stops_the_line() {
    for (text, want) in [
        ("1. e4 e5 2. 93 Nf6 3. Bg2", "1. e4 e5 { Rest of the score: 93 Nf6 Bg2 } *"),
        ("1. e4 66 2. d4 Bb7", "1. e4 { Rest of the score: 66 d4 Bb7 } *"),
        ("1. e4 e5 2. Nf3 Nc6 2. f4 exf4", "1. e4 e5 2. Nf3 Nc6 { Rest of the score: f4 exf4 } *"),
        ("(1. d4) 1. e5 e6", "{ Rest of the score: e5 ( d4 ) e6 } *"),
        ("1... a5", "{ Rest of the score: 1. ? a5 } *"),
    ] {
        assert_eq!(read(text), (want.into(), 1), "{text}");
    }
}

#[test]
fn prose_before_the_first_move_is_its_comment() {
    for prose in [
        "A fine game.",
        "Played in 1924, in 25 moves.",
        "12th round, board 3",
        "1924 was his year",
        "Game 5: the decider",
    ] {
        let text = format!("[Event \"a\"]\n\n{prose}\n\n1. e4 e5 *");
        assert_eq!(read(&text), (format!("{{ {prose} }} 1. e4 e5 *"), 0));
    }
}

#[test]
fn layouts_are_undone() {
    let (castled, start) = ("1. g3 g6 2. Bg2 Bg7 3. Nf3 Nf6 4. O-O", "1. e4 e5 2. Nf3");
    for (text, want) in [
        (format!("{castled} 4. O-O d6 5. d3"), format!("{castled} d6 5. d3 *")),
        (format!("{castled} 4. O-O 5. d3"), format!("{castled} O-O 5. d3 *")),
        ("1: g3-g6 2: Bg2-Bg7 3: Nf3-Nf6 4: O-O-O-O".into(), format!("{castled} O-O *")),
        ("1: e2-e4 e7-e5 2: Ng1-f3".into(), format!("{start} *")),
        ("1. e4 e5 2. Nf3 D d6".into(), format!("{start} $201 2... d6 *")),
        ("1. e4 e5 2. Sf3 D e7".into(), format!("{start} Qe7 *")),
        ("Zug;Schwarz;Weiß\n1;e5;e4\n2;;Nf3".into(), format!("{start} *")),
        (
            "\"e4\",\"e5\",\"1\",\"open, as ever\"\r\n\"Nf3\",\"\",\"2\",\"1-0\"".into(),
            "1. e4 e5 { open, as ever } 2. Nf3 1-0".into(),
        ),
        (
            "[Event \"a\"]\n\nNo\tWhite\tMin\tBlack\n1\te4\t2\te5\n2\tNf3\t3".into(),
            "1. e4 { 2 } 1... e5 2. Nf3 { 3 } *".into(),
        ),
    ] {
        assert_eq!(read(&text), (want, 0), "{text}");
    }
}

#[test]
fn tags_are_read_as_people_type_them() {
    let text = "[Event: \"Cup\"]\n[Event Date \"2026\"]\n[Site = \"Hull\"]\n[White Smith \"Ace\"]\n[Black=\"Li\"]\n\
        [Black Elo \"1500\"]\n[Time Control \"300\"]\n[Room: 4]\n\n1. e4 ½-0";
    let [reading] = &readings(text)[..] else { panic!() };
    let names = [
        "Event",
        "EventDate",
        "Site",
        "White",
        "Black",
        "BlackElo",
        "TimeControl",
        "Room",
        "Result",
    ];
    let values = names.map(|name| reading.game.tags().get(name).unwrap_or("?"));
    assert_eq!(values, ["Cup", "2026", "Hull", "Smith \"Ace", "Li", "1500", "300", "4", "1/2-0"]);
    assert_eq!(reading.remarks, []);
}

#[test]
fn a_heading_gives_each_game_its_own_players_and_result() {
    let text = "Board 1: Adler 0-1 Böhm\n1. e4 e5\nChen (Black) 1-0 Diaz\n1. d4 d5\n\nEze (1500) vs Fox (W)\n1. c4\n\n\
        White: Gil (1850)\nBlack: Hart\nRoom no: 4\nResult: 0-1\n1 b3";
    let described = |reading: crate::pgn::Reading| {
        let names = ["Board", "White", "WhiteElo", "Black", "BlackElo", "Event"];
        let tags = Vec::from_iter(names.iter().filter_map(|name| reading.game.tags().get(name)));
        format!("{}: {}", tags.join(" "), move_text(&reading.game))
    };
    let want = [
        "1 Adler Böhm: 1. e4 e5 0-1",
        "Diaz Chen: 1. d4 d5 0-1",
        "Fox Eze 1500: 1. c4 *",
        "Gil 1850 Hart: { Room no: 4 } 1. b3 0-1",
    ];
    assert_eq!(Vec::from_iter(readings(text).into_iter().map(described)), want);
}

#[test]
fn second_bytes_that_look_like_braces_swallow_no_move() {
    for (encoding, words) in [
        (encoding_rs::SHIFT_JIS, "本筋ではない。マイナスの表"),
        (encoding_rs::GBK, "白方的開局很好，黑方應該進攻。"),
    ] {
        let text = format!("[White \"{words}\"]\n\n1. e4 {{{words}}} e5 {{{words}}} 2. Nf3 *\n\n")
            .repeat(2);
        let all = crate::pgn::read_all(&encoding.encode(&text).0, None).unwrap();
        assert_eq!(
            Vec::from_iter(all.iter().map(|it| &it.game)),
            Vec::from_iter(readings(&text).iter().map(|it| &it.game))
        );
    }
}

const GAMES: [&str; 7] = [
    "[Event \"Cup\"] \n\n 1. e4 e5 2. Nf3 {Best.} Nc6 ( 2... d6 3. d4 ) 3. Bb5 $1 a6 1-0",
    "Adler - Böhm \n Cup, 2026 \n 1 e4 e5 \n 2 Nf3 Nc6 \n 3 Bb5 a6",
    "[Event \"Cup\"] \n\n A fine game. 1. e4 e5 and now 2. Nf3 Nc6 Black resigns",
    "1 , e4 , e5 , good \n 2 , Nf3 , Nc6 , \n 3 , Bb5 , a6 ,",
    "1. P-K4 P-K4 2. Kt - KB3 Kt-QB3 3. B-Kt5 P-QR3",
    "1. e4 e5 3. Bb5 a6 \n 2. Nf3 Nc6 4. Ba4 Nf6",
    "[FEN \"4k3/8/8/8/8/8/4P3/4K3 w - - 0 1\"] \n\n 41. e4 1:29 Ke7 +0.2 42. e5 *",
];

proptest! {
    #![proptest_config(seeded(800))]

    /// A dotted number before a move is evidence, and so is used even where it is wrong.
    #[test]
    fn whatever_is_put_into_a_game_is_kept_or_named(
        game in prop::sample::select(&GAMES[..]),
        changes in prop::collection::vec((any::<prop::sample::Index>(), 0..6_usize), 1..4),
    ) {
        let (mut words, mut marks) = (Vec::from_iter(game.split(' ').map(String::from)), Vec::new());
        let first = game.split(' ').position(|word| word.ends_with(']')).map_or(0, |at| at + 1);
        for ((place, form), (word, figure)) in changes.into_iter().zip([("Zqa", 77), ("Zqb", 88), ("Zqc", 99)]) {
            let forms = [word.into(), format!("{figure}"), format!("({figure})"), format!("{{{word}}}"), format!("{figure}th"), format!("({word} said)")];
            marks.push(if forms[form].contains(word) { word.into() } else { figure.to_string() });
            words.insert(first + place.index(words.len() - first + 1), forms[form].clone());
        }
        let text = words.join(" ");
        cross_check(text.as_bytes());
        let mut indexer = Indexer::new(text.as_bytes(), Charset::default());
        let (mut kept, mut between) = (String::new(), text.clone().into_bytes());
        for batch in indexer.by_ref().flatten() {
            for game in batch.games() {
                let reading = game.read(None).unwrap();
                kept += &format!("{} {:?}", write(&reading.game), reading.remarks);
                between[game.extent.range.start as usize..game.extent.range.end as usize].fill(b' ');
            }
        }
        if indexer.first_prose_line().is_some() {
            kept += &String::from_utf8_lossy(&between);
        }
        for mark in marks {
            prop_assert!(kept.contains(&mark), "{} is lost in: {}\n{}", mark, text, kept);
        }
    }
}
