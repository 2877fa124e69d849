use scorebook_chess::game::{Date, GameResult};
use scorebook_chess::pgn::Column;
use shakmaty::Color;
use test_support::position;

use super::*;

const GAMES: &str = r#"
[White "Dvořák, Łukasz"][Black "Ott"][Date "2021.01.05"][Round "10"][Result "0-1"][ECO "B20"] 1. e4 c5 0-1
[White "Петрова, Анна"][Black "DVORAK"][Date "5.3.2019"][Round "2"][Event "Große Meisterschaft"] 1. Nf3 d5 2. d4 1-0
[White "adams"][Round "9"][Result "½-½"] 1. c4 (1. d4 d5 2. Nf3) e5 2. Zz9 ½-½
"#;

fn numbers(document: &Document, filter: &Filter, order: Order) -> String {
    let catalogue = document.full_catalogue(&Progress::default()).unwrap();
    catalogue
        .sorted(catalogue.passing(filter), order)
        .into_iter()
        .map(|place| (place + 1).to_string())
        .collect()
}

fn text(text: &str) -> Filter {
    Filter { text: text.into(), ..Filter::default() }
}

#[test]
fn games_are_found_whatever_the_case_and_accents() {
    let (_folder, path) = file_with(GAMES.as_bytes());
    let mut document = open(&path);
    document.add(Arc::new(game("[White \"Dvorak\"] 1-0")));
    for (query, want) in [
        ("dvorak", "124"),
        ("DVOŘÁK lukasz", "1"),
        ("petrova – dvorak", "2"),
        ("grosse", "2"),
        ("1-0", "24"),
        ("½-½", "3"),
        ("b2", "1"),
        ("2021-01", "1"),
        ("mar 2019", "2"),
        ("nobody", ""),
    ] {
        assert_eq!(numbers(&document, &text(query), Order::default()), want, "{query}");
    }
}

#[test]
fn games_are_filtered_by_what_an_arbiter_knows() {
    let games = r#"
[Event "Leeds Open"][Round "2.1"][White "Müller, Jo"][Black "Ott"][WhiteFideId "24601234"][Date "2026.03.02"] 1. e4 1-0
[Event "Leeds Open"][Round "12"][White "Ott"][Black "Mueller, Jo"][BlackTeam "Hull"][Date "2026.??.??"] 1. e4 1/2-1/2
[Event "York"][Round "2"][White "Eze"][Black "Ott"][Date "2025.12.31"][Termination "forfeit"] 0-1
"#;
    let (_folder, path) = file_with(games.as_bytes());
    let dates = |first, last| Filter { dates: [first, last].map(Date::parse), ..Filter::default() };
    for (filter, want) in [
        (text("leeds round 2"), "1"),
        (text("round 2"), "13"),
        (text("24601234"), "1"),
        (text("mueller"), "12"),
        (text("Müller"), "12"),
        (text("hull"), "2"),
        (Filter { side: Some(Color::Black), ..text("ott") }, "13"),
        (Filter { side: Some(Color::White), ..text("ott leeds") }, "2"),
        (Filter { round: Some("2".into()), ..text("") }, "13"),
        (Filter { result: Some(ResultFilter::Is(GameResult::Draw)), ..text("") }, "2"),
        (Filter { result: Some(ResultFilter::Forfeit), ..text("") }, "3"),
        (dates("2026", ""), "12"),
        (dates("", "2025"), "3"),
        (dates("2026-03-03", "2026-04-01"), "2"),
    ] {
        assert_eq!(numbers(&open(&path), &filter, Order::default()), want, "{filter:?}");
    }
}

#[test]
fn games_sort_as_a_person_would_with_the_unknown_last() {
    let (_folder, path) = file_with(GAMES.as_bytes());
    for (key, descending, want) in [
        (SortKey::Tag(Column::White), false, "312"),
        (SortKey::Tag(Column::Round), false, "231"),
        (SortKey::Tag(Column::Date), false, "213"),
        (SortKey::Tag(Column::Date), true, "123"),
        (SortKey::Moves, true, "213"),
        (SortKey::PlaceInTheFile, true, "321"),
    ] {
        assert_eq!(numbers(&open(&path), &text(""), Order { key, descending }), want, "{key:?}");
    }
}

#[test]
fn a_position_is_found_by_any_move_order_in_any_line_and_in_edited_games() {
    let (_folder, path) = file_with(GAMES.as_bytes());
    let found = |document: Document| {
        let reaching = document.catalogue().reaching(
            vec![0, 1, 2],
            &position("d4 d5 Nf3"),
            &Progress::default(),
        );
        String::from_iter(reaching.unwrap().into_iter().map(|(place, _)| (place + 1).to_string()))
    };
    assert_eq!(found(open(&path)), "23");
    assert_eq!(found(edited(&path, 0, "d4 d5 Nf3")), "123");
    assert_eq!(found(edited(&path, 1, "e4")), "3");
}

#[test]
fn the_moves_from_a_position_are_counted_in_main_lines_with_their_scores() {
    let games = "1. d4 d5 2. Nf3 Nf6 1-0\n\n1. Nf3 d5 2. d4 Nf6 1/2-1/2\n\n1. d4 d5 2. Nf3 c5 *\n\n1. d4 d5 2. Nf3 0-1\n\n1. e4 (1. d4 d5 2. Nf3 e6) *";
    let (_folder, path) = file_with(games.as_bytes());
    let found = open(&path)
        .catalogue()
        .explore((0..5).collect(), position("d4 d5 Nf3"), &Progress::default())
        .unwrap();
    let moves = found
        .moves
        .iter()
        .map(|it| (it.ply.path().unwrap().1.to_string(), it.games, it.score.percent()));
    assert_eq!(
        (found.games, Vec::from_iter(moves)),
        (4, vec![("f6".into(), 2, Some(75)), ("c5".into(), 1, None)])
    );
}

#[test]
fn checking_marks_the_games_with_problems() {
    let (_folder, path) = file_with(GAMES.as_bytes());
    let document = open(&path);
    document.source().check_all(&Progress::default()).unwrap();
    assert_eq!(
        [0, 1, 2].map(|number| document.needs_attention(Original(number))),
        [false, false, true]
    );
}
