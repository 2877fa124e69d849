//! Positions to solve, six to a page, with the solutions at the back.

use shakmaty::Position;

use super::Options;
use super::booklet::Booklet;
use super::columns::type_area;
use super::diagram::Diagram;
use super::draw::fonts::Face;
use super::draw::page::{Area, Lettering, Page};
use crate::game::{Game, NodeId, Tags};
use crate::notation::{Spelling, side_name};

const ACROSS: usize = 2;
const DOWN: usize = 3;
/// How far the solution goes for a position from the middle of a game.
const SOLUTION_PLIES: usize = 5;

/// Each as a game that starts from its position: a set-up game, and each marked position of any game.
pub fn exercises(game: &Game) -> Vec<Game> {
    let from_the_middle = |id: NodeId| {
        let mut exercise = Game::starting_from(&game[id].position, Tags::default()).ok()?;
        game.line_after(id)
            .take(SOLUTION_PLIES)
            .try_fold(NodeId::ROOT, |at, next| exercise.play(at, game[next].ply()?));
        Some(exercise)
    };
    let marked =
        game.node_ids().filter(|&id| game[id].wants_a_diagram()).filter_map(from_the_middle);
    game.is_set_up().then(|| game.clone()).into_iter().chain(marked).collect()
}

pub fn pages(exercises: &[Game], options: Options, spelling: Spelling) -> Vec<Page> {
    let mut pages: Vec<Page> = exercises
        .chunks(ACROSS * DOWN)
        .enumerate()
        .map(|(index, part)| page(part, index * ACROSS * DOWN, options))
        .collect();
    let mut solutions = Booklet::new(options, spelling);
    for (index, exercise) in exercises.iter().enumerate() {
        let title = format!("Solution {}", index + 1);
        solutions.heading(&title, title.clone(), exercise.tags());
        solutions.moves(exercise, false);
    }
    pages.extend(solutions.into_pages(false));
    pages
}

fn page(exercises: &[Game], before: usize, options: Options) -> Page {
    let (mut page, mut area) = (Page::new(options.paper.size()), type_area(options.paper));
    let size = area.width / 48.0;
    let book = Lettering::plain(size.max(8.0)).in_face(Face::Book);
    let mut head = area.take_top(size * 3.4).inset(0.0, 0.0, 0.0, size * 1.4);
    page.text(
        head.take_left(area.width / 2.0),
        "Find the best move",
        Lettering::plain(size * 1.6).in_face(Face::BookBold),
    );
    page.text(head.take_left(size * 4.0), "Name", book);
    page.rule_under(head, 0.5);
    let (width, height) = (area.width / ACROSS as f32, area.height / DOWN as f32);
    for (index, exercise) in exercises.iter().enumerate() {
        let mut slot = Area {
            x: area.x + width * (index % ACROSS) as f32,
            y: area.y + height * (index / ACROSS) as f32,
            width,
            height,
        };
        let (mover, side) =
            (exercise.start().turn(), (height - size * 5.0).min(width - size * 2.0));
        slot.width = side;
        page.text(
            slot.take_top(size * 1.6),
            &format!("{}. {} to move", before + index + 1, side_name(mover)),
            book.in_face(Face::BookBold),
        );
        // Arrows would give the solution away.
        Diagram { bottom: mover, shapes: Vec::new(), ..Diagram::of(exercise, NodeId::ROOT) }
            .draw(&mut page, slot.take_top(side));
        page.rule_under(slot.take_top(size * 2.2), 0.5);
    }
    page
}
