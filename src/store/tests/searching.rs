use super::*;
use crate::notation::tests::position;
use crate::pgn::Column;

const GAMES: &str = r#"
[White "Dvořák, Łukasz"][Black "Ott"][Date "2021.01.05"][Round "10"][Result "0-1"][ECO "B20"] 1. e4 c5 0-1
[White "Петрова, Анна"][Black "DVORAK"][Date "5.3.2019"][Round "2"][Event "Große Meisterschaft"] 1. Nf3 d5 2. d4 1-0
[White "adams"][Round "9"][Result "½-½"] 1. c4 (1. d4 d5 2. Nf3) e5 2. Zz9 ½-½
"#;

fn numbers(document: &Document, query: &str, hits: Option<&PositionHits>, order: Order) -> String {
    let found = document.find(&Query::new(query), hits, order);
    found.into_iter().map(|id| (document.place_of(id).unwrap() + 1).to_string()).collect()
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
        assert_eq!(numbers(&document, query, None, Order::default()), want, "{query}");
    }
}

#[test]
fn games_sort_as_a_person_would_with_the_unknown_last() {
    let (_folder, path) = file_with(GAMES.as_bytes());
    for (column, descending, want) in [
        (Some(Column::White), false, "312"),
        (Some(Column::Round), false, "231"),
        (Some(Column::Date), false, "213"),
        (Some(Column::Date), true, "123"),
        (None, true, "321"),
    ] {
        assert_eq!(
            numbers(&open(&path), "", None, Order { column, descending }),
            want,
            "{column:?}"
        );
    }
}

#[test]
fn a_position_is_found_by_any_move_order_in_any_line_and_in_edited_games() {
    let (_folder, path) = file_with(GAMES.as_bytes());
    let hits =
        open(&path).source().find_position(position("d4 d5 Nf3"), &Progress::default()).unwrap();
    assert_eq!(numbers(&open(&path), "", Some(&hits), Order::default()), "23");
    assert_eq!(numbers(&edited(&path, 0, "d4 d5 Nf3"), "", Some(&hits), Order::default()), "123");
    assert_eq!(numbers(&edited(&path, 1, "e4"), "", Some(&hits), Order::default()), "3");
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
