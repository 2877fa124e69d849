//! What stands before the games: the standings, and the list of games to which their names lead.

use std::collections::{HashMap, HashSet};

use scorebook_chess::game::Game;
use scorebook_tournament::name_key;
use shakmaty::Color;

use crate::Job;
use crate::outline::{self, Table};
use crate::text::escaped;

/// The number of each player in the list, by the key of their name.
type Players = HashMap<String, usize>;

impl Job {
    /// A page with one game has no list.
    pub(super) fn lists(&self, on_the_page: Option<&[&Game]>) -> String {
        let mut players = Players::new();
        let list = on_the_page.map(|games| self.list_of(games, &mut players));
        self.tables().iter().map(|it| table(it, &players)).chain(list).collect()
    }

    /// Every game with its result. Those that the page has are links.
    fn list_of(&self, on_the_page: &[&Game], players: &mut Players) -> String {
        let mut list =
            format!("<h2 id=\"games\">{}</h2>\n<table class=\"games\">\n", escaped(tr!("Games")));
        let (mut linked, are_mixed) =
            (on_the_page.iter().zip(1..).peekable(), self.shared_event().is_none());
        let (mut last_occasion, mut anchored) = (None, HashSet::new());
        for game in &self.games {
            let tags = game.tags();
            let parts = [
                tags.get("Event").filter(|_| are_mixed).map(String::from),
                tags.round().map(|round| tr!("Round {round}", round)),
            ];
            let occasion =
                parts.into_iter().flatten().reduce(|event, round| format!("{event} · {round}"));
            if occasion != last_occasion {
                let heading = occasion.as_deref().unwrap_or(tr!("Other games"));
                list += &format!("<tr><th colspan=\"2\">{}\n", escaped(heading));
                last_occasion = occasion;
            }
            let mut pairing = escaped(tags.pairing().as_deref().unwrap_or(tr!("Game")));
            if let Some((_, number)) = linked.next_if(|(next, _)| std::ptr::eq(**next, &**game)) {
                pairing = format!("<a href=\"#game-{number}\">{pairing}</a>");
            }
            let (mut numbers, mut anchors) = (Vec::new(), String::new());
            for name in Color::ALL.into_iter().filter_map(|side| tags.player(side)) {
                let next = players.len() + 1;
                let number = *players.entry(name_key(name)).or_insert(next);
                numbers.push(format!("player-{number}"));
                // Without the script, a name leads to the player's first game.
                if anchored.insert(number) {
                    anchors += &format!(
                        "<span id=\"player-{number}\" data-name=\"{}\"></span>",
                        escaped(name)
                    );
                }
            }
            let (numbers, result) = (numbers.join(" "), escaped(&outline::result(tags)));
            list += &format!("<tr class=\"{numbers}\"><td>{anchors}{pairing}<td>{result}\n");
        }
        list + "</table>\n"
    }
}

/// The points follow the name, so that a phone shows them without scrolling.
fn table(table: &Table, players: &Players) -> String {
    let row = |tag: &str, cells: &[String]| {
        let cell = |(column, text): (usize, &String)| {
            let after_the_title = text.split_once(' ').map_or("", |(_, name)| name);
            let mut numbers = [text, after_the_title]
                .into_iter()
                .filter(|it| !it.is_empty())
                .filter_map(|it| players.get(&name_key(it)));
            match column {
                Table::NAMES
                    if tag == "td"
                        && let Some(number) = numbers.next() =>
                {
                    format!("<td><a href=\"#player-{number}\">{}</a>", escaped(text))
                }
                _ if column == table.points => format!("<{tag} class=\"points\">{}", escaped(text)),
                _ => format!("<{tag}>{}", escaped(text)),
            }
        };
        let mut cells = Vec::from_iter(cells.iter().enumerate().map(cell));
        cells[Table::NAMES + 1..=table.points].rotate_right(1);
        format!("<tr>{}\n", cells.concat())
    };
    format!(
        "<section><h2>{}</h2>\n<div class=\"wide\" tabindex=\"0\" style=\"--ems:{:.0}\"><table class=\"standings\">\n{}{}</table></div>\n\
        <p class=\"note\">{}</p></section>\n",
        escaped(&table.heading),
        width_in_ems(table),
        row("th", &table.columns),
        String::from_iter(table.rows.iter().map(|cells| row("td", cells))),
        escaped(&table.notes),
    )
}

/// A generous guess, from which the style sheet takes the size of type that fits the screen or the paper.
fn width_in_ems(table: &Table) -> f32 {
    const LETTER: f32 = 0.64;
    const PADDING: f32 = 0.7;
    let letters = |column: usize| {
        let texts = table
            .rows
            .iter()
            .map(|row| row[column].as_str())
            .chain(table.columns[column].split(' '));
        texts.map(|text| text.chars().count()).max().unwrap_or(0)
    };
    (0..table.columns.len()).map(|column| letters(column) as f32 * LETTER + PADDING).sum()
}
