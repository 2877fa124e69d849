mod accounting;
mod lists;
mod reports;
mod structure;

use scorebook_chess::game::Tags;

use super::*;

fn games_of(list: &Pairings) -> Vec<Tags> {
    let reading = list.read();
    reading.games(&reading.titles)
}

fn described(pairings: &Pairings) -> String {
    let names = ["Board", "White", "WhiteElo", "Black", "BlackElo", "Result"];
    let line = |tags: &Tags| {
        Vec::from_iter(names.iter().filter_map(|name| tags.get(name)).filter(|&value| value != "*"))
            .join("|")
    };
    Vec::from_iter(games_of(pairings).iter().map(line)).join(" / ")
}

fn values(text: &str, name: &str) -> String {
    let list = Pairings::from_text(text).unwrap();
    let games = games_of(&list);
    Vec::from_iter(games.iter().map(|tags| tags.get(name).unwrap_or("?"))).join(" ")
}

/// Each with its line.
fn findings(list: &Pairings, are_problems: bool) -> Vec<String> {
    let wanted = list.read().findings.into_iter().filter(|it| it.is_a_problem() == are_problems);
    wanted.map(|it| format!("{}: {}", it.place.line, it.kind)).collect()
}

fn list(text: &str) -> Pairings {
    Pairings::from_text(text).unwrap_or_else(|| panic!("no list in {text}"))
}
