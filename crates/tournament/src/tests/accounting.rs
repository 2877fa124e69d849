//! Whatever a list holds, each word of it is in a game or in a finding.

use proptest::prelude::*;
use test_support::seeded;

use super::*;

const LISTS: [&str; 6] = [
    "Cup\nRound 2\nBo.;White;Rtg;Pts;Result;Pts;Black;Rtg\n1;Adler;1900;1;1-0;1;Li;1800\n2;Chen;1700;0;½-½;0;Diaz;1600\n3;Eze;1500;0;1;;bye;",
    "Round 1\n1. Adler - Li 1-0\n2. Chen - Diaz\nMinor\n1. Eze - Fox 0-1",
    "Player;Colour;Opponent;Board;Date\nAdler;W;Li;1;3/4/2026\nLi;B;Adler;1;3/4/2026\nChen;BYE",
    "1;North;-;South;2:0\n1.1;Adler;-;Li;1-0\n1.2;Chen;-;Diaz;1-0",
    "Round 1\nWhite;Club;Black;Winner\nAdler;Hull;Li;Li\nRound 2\nNo.;Black;White\n1;Chen;Adler",
    "Stol;Bijeli;Crni;Rezultat\n1;Adler;Li;1-0\n2;Chen;Diaz;0-1",
];

/// Puts a word that is nowhere else into a row, a cell or a column of its own, or beside a cell's text.
fn mutate(rows: &mut Vec<Vec<String>>, (way, row, column): (u8, usize, usize), word: &str) {
    let row = row % rows.len();
    let column = column % rows[row].len();
    match way {
        0 => rows.insert(row, vec![word.into()]),
        1 => rows.push(vec![format!("{}. {word}", column + 1)]),
        2 => rows[row].insert(column, word.into()),
        3 => rows[row].push(word.into()),
        4 => rows[row][column] = word.into(),
        5 => rows[row][column] += &format!(" {word}"),
        _ => rows
            .iter_mut()
            .filter(|row| row.len() > column)
            .for_each(|row| row.insert(column, word.into())),
    }
}

/// The cells that a list claims to have used or named, and that are neither in a game nor in their finding.
fn unaccounted(list: &Pairings, is_traced: impl Fn(&str) -> bool) -> Vec<String> {
    let reading = list.read();
    let in_games = format!("{:?}", reading.games(&reading.titles)).to_lowercase();
    let mut lost = Vec::new();
    for (row, fates) in list.rows().iter().zip(&reading.fates) {
        assert_eq!(row.cells.len(), fates.len());
        for (column, cell) in row.filled() {
            for word in cell.split([' ', ';']).filter(|word| is_traced(word)) {
                let is_there = match fates[column] {
                    Fate::Used => in_games.contains(&word.to_lowercase()),
                    Fate::Named(at) => match &reading.findings[at] {
                        Finding { kind: FindingKind::UnusedColumn(number, _), .. } => {
                            *number == column + 1
                        }
                        finding => {
                            finding.place == row.place && finding.kind.to_string().contains(word)
                        }
                    },
                };
                let is_named_elsewhere = reading.findings.iter().any(|it| {
                    (it.place == row.place || matches!(it.kind, FindingKind::TakenForABye(_)))
                        && it.kind.to_string().contains(word)
                });
                let heads_a_column = list.is_a_row_of_headings(row);
                lost.extend(
                    (!is_there && !is_named_elsewhere && !heads_a_column).then(|| cell.to_owned()),
                );
            }
        }
    }
    lost
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn every_word_that_is_put_into_a_list_is_used_or_named(
        text in prop::sample::select(&LISTS[..]),
        changes in prop::collection::vec((0..7_u8, any::<usize>(), any::<usize>()), 1..5),
    ) {
        let mut rows = Vec::from_iter(text.lines().map(|line| Vec::from_iter(line.split(';').map(String::from))));
        for (change, word) in changes.into_iter().zip(["Zqa", "Zqb", "Zqc", "Zqd"]) {
            mutate(&mut rows, change, word);
        }
        let text = Vec::from_iter(rows.iter().map(|row| row.join(";"))).join("\n");
        if let Some(list) = Pairings::from_text(&text) {
            let cells = format!("{:?}", list.rows());
            prop_assert_eq!(cells.matches("Zq").count(), text.matches("Zq").count(), "{}", text);
            prop_assert_eq!(unaccounted(&list, |word| word.starts_with("Zq")), [""; 0], "{}", text);
        }
    }

    #[test]
    fn any_list_gives_games_with_two_players_and_accounts_for_each_name(
        text in "((White|Black|Name|Res|Rtg|Colour|Round 2|Adler|Böhm|bye|GM|001 |1\\.1|1640|½|1-0|3/4/26|\\(|\\)| - )[;\t\n ]{1,3}){0,40}",
    ) {
        if let Some(list) = Pairings::from_text(&text) {
            prop_assert!(games_of(&list).iter().all(|tags| tags.get("White").and(tags.get("Black")).is_some()), "{}", text);
            prop_assert_eq!(unaccounted(&list, |word| word == "Böhm"), [""; 0], "{}", text);
        }
    }
}
