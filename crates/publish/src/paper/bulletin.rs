//! A tournament's bulletin: the standings, and then each round with its results and its games.

use std::collections::HashMap;

use scorebook_chess::game::Game;
use scorebook_text::in_natural_order;
use shakmaty::Color;

use super::book::Book;
use crate::cleaning::is_worth_sending;
use crate::draw::fonts::Face;
use crate::draw::page::{Align, Page};
use crate::job::{OnProgress, step};
use crate::outline::{self, Table};
use crate::{Job, PublishError, Shown};

pub fn pages(job: &Job, on_progress: OnProgress<'_>) -> Result<Vec<Page>, PublishError> {
    let (mut book, mut done, games) = (Book::new(job.options.paper), 0, in_the_order_of_play(job));
    book.front_matter(job);
    for games in games.chunk_by(|a, b| event(a) == event(b)) {
        let name = event(games[0]);
        let standings = job.standings.iter().find(|standings| standings.event == name);
        if standings.is_some() {
            book.columns.join();
        }
        if !name.is_empty() && job.shown_title().is_none_or(|title| title != name) {
            book.section(name);
        }
        standings.into_iter().flat_map(Table::all_of).for_each(|table| book.table(table));
        book.columns.skip(book.columns.size * 1.4);
        book.columns.split();
        for games in games.chunk_by(|a, b| a.tags().round() == b.tags().round()) {
            results(&mut book, games);
            for game in games {
                done += 1;
                step(on_progress, done, job.games.len())?;
                if is_worth_sending(game) {
                    book.game(&job.outline(game), game.tags().board());
                }
            }
        }
    }
    Ok(book.columns.into_pages())
}

/// A game that stands only among the results has no words there.
pub fn attachment(job: &Job) -> String {
    let shown = |game: &Game| match is_worth_sending(game) {
        true => game.clone(),
        false => game.main_line_only(),
    };
    let games = Vec::from_iter(job.games.iter().map(|game| shown(game)));
    Job::hidden_pgn(&Vec::from_iter(&games), Shown::Book)
}

fn event(game: &Game) -> &str {
    game.tags().get("Event").unwrap_or_default()
}

/// Events stay in their order. Within each, games go by round and board.
fn in_the_order_of_play(job: &Job) -> Vec<&Game> {
    let mut games = Vec::from_iter(job.games.iter().map(|game| &**game));
    let firsts = HashMap::<_, _>::from_iter(
        games.iter().enumerate().rev().map(|(at, game)| (event(game), at)),
    );
    games.sort_by_cached_key(|game| {
        let [round, board] = [game.tags().round(), game.tags().board()]
            .map(|it| (it.is_none(), it.map(in_natural_order)));
        (firsts[event(game)], round, board)
    });
    games
}

fn results(book: &mut Book, games: &[&Game]) {
    book.section(
        &games[0].tags().round().map_or(tr!("Results").into(), |round| tr!("Round {round}", round)),
    );
    let (size, lettering) = (book.columns.size, book.lettering());
    let has_boards = games.iter().any(|game| game.tags().board().is_some());
    for tags in games.iter().map(|game| game.tags()).filter(|tags| !tags.is_continued()) {
        let (page, mut row) = book.columns.take(size * 1.6);
        page.rule_under(row, 0.1);
        if has_boards {
            page.line(
                row.take_left(size * 2.0).inset(0.0, 0.0, size * 0.4, 0.0),
                tags.board().unwrap_or_default(),
                lettering,
            );
        }
        let name = |side| tags.player(side).unwrap_or(tr!("Unknown"));
        let width = (row.width - size * 4.8) / 2.0;
        page.text(row.take_left(width), name(Color::White), lettering);
        page.text(row.take_right(width), name(Color::Black), lettering);
        let result = Some(outline::result(tags)).filter(|result| !result.is_empty());
        let bold = lettering.in_face(Face::BookBold).aligned(Align::Centre);
        page.line(
            row.inset(size * 0.4, 0.0, size * 0.4, 0.0),
            result.as_deref().unwrap_or("–"),
            bold,
        );
    }
}
