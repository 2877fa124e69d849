mod hidden_copies;
mod move_lists;
mod paper;
mod sharing;

use scorebook_chess::notation::Style;
use test_support::game;

use super::*;

/// Out of order, and with a forfeit.
const WEEKEND: [&str; 4] = [
    r#"[Event "Open"][Round "2"][White "Ann"][Black "Cy"][Result "+/-"]"#,
    r#"[Event "Open"][Round "1"][White "Ann"][Black "Bo"] e4 e5 1-0"#,
    r#"[Event "Open"][Round "1"][White "Cy"][Black "Di"] d4 d5 1/2-1/2"#,
    r#"[Event "Open"][Round "2"][White "Bo"][Black "Di"] c4 e5 0-1"#,
];

fn job(games: &[&str], options: Options) -> Job {
    Job::new(games.iter().map(|text| game(text).into()).collect(), options, Style::Short.into())
}

fn a4() -> Options {
    Options { paper: Paper::A4, ..Options::default() }
}

fn assert_in_order(mut text: &str, parts: &[&str]) {
    for part in parts {
        text = text.split_once(part).unwrap_or_else(|| panic!("no {part} in {text}")).1;
    }
}
