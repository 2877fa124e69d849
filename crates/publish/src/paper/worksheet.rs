//! Positions to solve, each with its task, and the solutions at the back.

use scorebook_chess::game::NodeId;
use shakmaty::Position;

use super::book::Book;
use super::columns::type_area;
use super::exercise::{Exercise, exercises};
use crate::diagram::{Coordinates, Diagram};
use crate::draw::fonts::Face;
use crate::draw::page::{Align, Area, Lettering, Page};
use crate::job::{OnProgress, step};
use crate::outline::{Outline, to_move};
use crate::{Exercises, Job, PublishError};

pub fn title(job: &Job) -> &str {
    job.front.own_title().unwrap_or(tr!("Find the best move"))
}

pub fn pages(job: &Job, on_progress: OnProgress<'_>) -> Result<Vec<Page>, PublishError> {
    let exercises = Vec::from_iter(job.games.iter().flat_map(|game| exercises(game, job.spelling)));
    if exercises.is_empty() {
        return Err(PublishError::NoPositions);
    }
    let (across, down) = match job.options.exercises {
        Exercises::Four => (2, 2),
        Exercises::Six => (2, 3),
        Exercises::Twelve => (3, 4),
    };
    let (mut pages, mut solutions) = (Vec::new(), Book::new(job.options.paper));
    solutions.columns.split();
    for (number, part) in (1..).step_by(across * down).zip(exercises.chunks(across * down)) {
        step(on_progress, number, exercises.len())?;
        let (mut page, area) = empty_page(job);
        let (width, height) = (area.width / across as f32, area.height / down as f32);
        let has_tasks = part.iter().any(|exercise| !exercise.task.is_empty());
        for (index, exercise) in part.iter().enumerate() {
            let (x, y) = (
                area.x + width * (index % across) as f32,
                area.y + height * (index / across) as f32,
            );
            exercise.draw(&mut page, Area { x, y, width, height }, number + index, has_tasks);
            if job.options.solutions {
                let title = tr!("Solution {index}", index = number + index);
                solutions.heading(&title, &title);
                Outline::of(&exercise.solution, job.spelling, None)
                    .paragraphs()
                    .for_each(|it| solutions.paragraph(it));
            }
        }
        pages.push(page);
    }
    pages.extend(solutions.columns.into_pages().into_iter().filter(|_| job.options.solutions));
    Ok(pages)
}

/// With its title and a line for the pupil's name. Also returns the room that is left.
fn empty_page(job: &Job) -> (Page, Area) {
    let (mut page, mut area) = (Page::new(job.options.paper.size()), type_area(job.options.paper));
    let size = area.width / 48.0;
    let mut head = area.take_top(size * 3.8).inset(0.0, 0.0, 0.0, size * 1.2);
    page.text(
        head.take_left(area.width * 0.6).inset(0.0, 0.0, size, 0.0),
        title(job),
        Lettering::plain(size * 1.6).in_face(Face::BookBold),
    );
    page.text(
        head.take_left(size * 4.0),
        tr!("Name"),
        Lettering::plain(size.max(8.0)).in_face(Face::Book),
    );
    page.rule_under(head.inset(0.0, 0.0, 0.0, size * 0.6), 0.5);
    (page, area)
}

impl Exercise {
    /// All boards of a page have one size, so `has_tasks` is about the page.
    fn draw(&self, page: &mut Page, slot: Area, number: usize, has_tasks: bool) {
        let size = (slot.width / 22.0).clamp(7.0, 11.0);
        let (mover, centred) =
            (self.solution.start().turn(), Lettering::plain(size).aligned(Align::Centre));
        let (title, task, answer) =
            (size * 1.7, if has_tasks { size * 2.5 } else { 0.0 }, size * 2.0);
        let side = (slot.height - title - task - answer - size).min(slot.width * 0.88);
        // Arrows would give the solution away.
        let diagram = Diagram {
            bottom: mover,
            shapes: Vec::new(),
            coordinates: Coordinates::Large,
            ..Diagram::of(&self.solution, NodeId::ROOT)
        };
        let (board, mut rest) =
            (side - diagram.rim(side), slot.inset(size * 0.5, 0.0, size * 0.5, 0.0));
        let left = slot.x + (slot.width - board) / 2.0;
        page.text(
            rest.take_top(title),
            &format!("{number}. {}", to_move(mover)),
            centred.in_face(Face::BookBold),
        );
        diagram.draw(page, Area { x: left + board - side, width: side, ..rest.take_top(side) });
        page.text(rest.take_top(task), &self.task, centred.in_face(Face::Book));
        page.rule_under(Area { x: left, width: board, ..rest.take_top(answer) }, 0.5);
    }
}
