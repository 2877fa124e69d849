//! Games in two columns, after a list of contents.

use scorebook_chess::game::Game;

use super::book::{Book, entry};
use crate::draw::fonts::Face;
use crate::draw::page::{Align, Area, Lettering, Page};
use crate::job::{OnProgress, step};
use crate::{Job, PublishError, outline};

pub fn games(job: &Job) -> Vec<&Game> {
    let all = || job.games.iter().map(|game| &**game).collect();
    if job.options.with_notes { all() } else { job.games_to_set() }
}

pub fn pages(job: &Job, on_progress: OnProgress<'_>) -> Result<Vec<Page>, PublishError> {
    let games = games(job);
    let (mut book, are_several) = (Book::new(job.options.paper), games.len() > 1);
    book.front_matter(job);
    let places = if are_several {
        contents(&mut book, &games, job.shared_event().is_some())
    } else {
        Vec::new()
    };
    book.columns.skip(book.columns.size * 1.6);
    book.columns.split();
    let lettering = book.lettering().aligned(Align::Right);
    for (index, game) in games.iter().enumerate() {
        step(on_progress, index, games.len())?;
        let first_page =
            book.game(&job.outline(game), are_several.then(|| (index + 1).to_string()).as_deref());
        if let Some(&(page, area)) = places.get(index) {
            book.columns.page(page).line(area, &(first_page + 1).to_string(), lettering);
        }
    }
    Ok(book.columns.into_pages())
}

/// Returns the page and the place for the page number of each game, which is not known yet.
fn contents(book: &mut Book, games: &[&Game], are_of_one_event: bool) -> Vec<(usize, Area)> {
    let (size, lettering, width) = (book.columns.size, book.lettering(), book.columns.width());
    let row = |(index, game): (usize, &&Game)| {
        let (tags, (page, mut row)) = (game.tags(), book.columns.take(size * 1.7));
        page.rule_under(row, 0.1);
        page.text(
            row.take_left(width * 0.56).inset(0.0, 0.0, size, 0.0),
            &entry(game, Some(&(index + 1).to_string())),
            lettering,
        );
        let occasion = if are_of_one_event {
            tags.get("Round").map(|round| tr!("Round {round}", round))
        } else {
            tags.occasion()
        };
        page.text(
            row.take_left(width * 0.29),
            &occasion.unwrap_or_default(),
            Lettering { size: size * 0.85, ..lettering.in_face(Face::BookItalic) },
        );
        page.line(
            row.take_left(width * 0.08),
            &outline::result(tags),
            lettering.aligned(Align::Centre),
        );
        (book.columns.page_index(), row)
    };
    games.iter().enumerate().map(row).collect()
}
