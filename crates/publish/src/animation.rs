//! A line of a game as an animated GIF, with the players' names.
//!
//! All frames share one small palette, and each holds only the pixels that have changed.

use std::borrow::Cow;
use std::collections::HashMap;

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use rayon::prelude::*;
use scorebook_chess::game::{Brush, Game, GameResult, NodeId};
use scorebook_chess::notation::{self, Ply, Spelling};
use scorebook_text::Locale;
use shakmaty::Color;

use super::diagram::Diagram;
use super::draw::fonts::Face;
use super::draw::page::{Align, Area, Lettering, Page};
use super::job::{OnProgress, step};
use super::{Pace, PublishError, outline};

/// With these, a square is 72 pixels wide and no edge of one is blurred.
const WIDTH: u16 = 624;
const HEIGHT: u16 = 688;
const DIAGRAM: Area = Area { x: 0.0, y: 48.0, width: 600.0, height: 600.0 };
const BATCH_FRAMES: usize = 16;
/// The index of the colour that lets the frame before show through.
const UNCHANGED: u8 = 0;

pub struct Animation<'a> {
    pub game: &'a Game,
    /// A frame for each, from the start.
    pub line: Vec<NodeId>,
    pub bottom: Color,
    pub in_colour: bool,
    pub spelling: Spelling,
    pub pace: Pace,
}

impl Animation<'_> {
    pub fn gif(&self, on_progress: OnProgress<'_>) -> Result<Vec<u8>, PublishError> {
        let palette = palette(self.in_colour);
        let mut encoder = Encoder::new(Vec::new(), WIDTH, HEIGHT, palette.as_flattened())
            .map_err(PublishError::of_encoding)?;
        encoder.set_repeat(Repeat::Infinite).map_err(PublishError::of_encoding)?;
        let locale = Locale::current();
        let mut shown = vec![UNCHANGED; usize::from(WIDTH) * usize::from(HEIGHT)];
        for first in (0..self.line.len()).step_by(BATCH_FRAMES) {
            step(on_progress, first, self.line.len())?;
            let batch = first..self.line.len().min(first + BATCH_FRAMES);
            let drawn: Option<Vec<_>> = batch
                .into_par_iter()
                .map(|index| indexed(&locale.speak(|| self.frame(index)), &palette))
                .collect();
            for (index, pixels) in (first..).zip(drawn.ok_or(PublishError::NoPicture)?) {
                let frame =
                    Frame { delay: self.hundredths_on(index), ..difference(&shown, &pixels) };
                encoder.write_frame(&frame).map_err(PublishError::of_encoding)?;
                shown = pixels;
            }
        }
        encoder.into_inner().map_err(PublishError::of_encoding)
    }

    pub fn frame(&self, index: usize) -> Page {
        let (game, id, mut page) =
            (self.game, self.line[index], Page::new((WIDTH.into(), HEIGHT.into())));
        let diagram = Diagram {
            bottom: self.bottom,
            in_colour: self.in_colour,
            last_move: game[id].ply().and_then(Ply::path),
            ..Diagram::of(game, id)
        };
        diagram.draw(&mut page, DIAGRAM);
        let played = game[id]
            .ply()
            .map(|ply| notation::numbered(ply, game.situation_before(id), self.spelling));
        let is_uncertain = game.is_uncertain(id);
        let played = played
            .map(|played| if is_uncertain { tr!("{played} is uncertain", played) } else { played });
        let has_ended = id == game.line_end(NodeId::ROOT)
            && game.pending_after(id).is_none()
            && game.tags().result() != Some(GameResult::Open);
        let result = has_ended.then(|| outline::result(game.tags()));
        for (side, y, remark, room) in [
            (!self.bottom, 8.0, result, 150.0),
            (self.bottom, DIAGRAM.bottom(), played, if is_uncertain { 280.0 } else { 150.0 }),
        ] {
            let mut bar = Area { y, height: 34.0, ..DIAGRAM }.inset(
                diagram.rim(DIAGRAM.width),
                0.0,
                0.0,
                0.0,
            );
            page.text(
                bar.take_right(room),
                &remark.unwrap_or_default(),
                Lettering::plain(20.0).aligned(Align::Right),
            );
            let name = outline::player(game.tags(), side).unwrap_or_default();
            page.text(
                bar.inset(0.0, 0.0, 8.0, 0.0),
                &name,
                Lettering::plain(20.0).in_face(Face::Bold),
            );
        }
        page
    }

    fn hundredths_on(&self, index: usize) -> u16 {
        match self.pace {
            _ if index + 1 == self.line.len() => 400,
            Pace::Slow => 200,
            Pace::Medium => 100,
            Pace::Fast => 50,
        }
    }
}

/// The colours that a diagram has, with the shades that smooth the edges between them.
fn palette(in_colour: bool) -> Vec<[u8; 3]> {
    let rgb = |[red, green, blue, _]: [u8; 4]| [red, green, blue];
    let mix = |one: [u8; 3], other: [u8; 3], share: f32| {
        [0, 1, 2].map(|at| {
            (f32::from(one[at]) * (1.0 - share) + f32::from(other[at]) * share).round() as u8
        })
    };
    let (outline, white_piece, black_piece, lines) =
        ([31, 28, 25], [253, 251, 245], [51, 48, 44], [217, 211, 199]);
    let squares = Diagram::square_colours(in_colour).map(rgb);
    // The first is never used, since it stands for an unchanged pixel.
    let mut palette = vec![[255; 3], outline];
    let edges = squares.map(|square| (square, outline)).into_iter();
    for (one, other) in
        edges.chain([([255; 3], [0; 3]), (white_piece, outline), (black_piece, lines)])
    {
        palette.extend([0.0, 0.33, 0.67].map(|share| mix(one, other, share)));
    }
    palette.push(lines);
    for ink in Brush::ALL.map(|brush| Diagram::ink(brush, in_colour)) {
        let grounds = squares.into_iter().chain([white_piece, black_piece]);
        palette.extend(grounds.map(|ground| mix(ground, rgb(ink), f32::from(ink[3]) / 255.0)));
    }
    palette
}

/// Each pixel as the index of the nearest colour.
fn indexed(page: &Page, palette: &[[u8; 3]]) -> Option<Vec<u8>> {
    let nearest = |pixel: [u8; 4]| {
        let distance = |colour: [u8; 3]| -> u32 {
            colour.iter().zip(pixel).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
        };
        (1..palette.len()).min_by_key(|&index| distance(palette[index])).unwrap_or(1) as u8
    };
    let (picture, mut known, mut indices) =
        (page.pixels(HEIGHT.into())?, HashMap::new(), Vec::new());
    for run in picture.as_chunks().0.chunk_by(|a, b| a == b) {
        let index = *known.entry(run[0]).or_insert_with(|| nearest(run[0]));
        indices.resize(indices.len() + run.len(), index);
    }
    Some(indices)
}

/// The smallest rectangle with all that has changed.
fn difference(old: &[u8], new: &[u8]) -> Frame<'static> {
    let width = usize::from(WIDTH);
    let changed =
        (0..new.len()).filter(|&at| old[at] != new[at]).map(|at| (at % width, at / width));
    let bounds = changed
        .map(|(x, y)| [x, y, x, y])
        .reduce(|[left, top, right, _], [x, y, ..]| [left.min(x), top, right.max(x), y]);
    let [left, top, right, bottom] = bounds.unwrap_or_default();
    let places = (top..=bottom).flat_map(|y| y * width + left..=y * width + right);
    Frame {
        left: left as u16,
        top: top as u16,
        width: (right - left + 1) as u16,
        height: (bottom - top + 1) as u16,
        dispose: DisposalMethod::Keep,
        transparent: Some(UNCHANGED),
        buffer: Cow::Owned(
            places.map(|at| if old[at] == new[at] { UNCHANGED } else { new[at] }).collect(),
        ),
        ..Frame::default()
    }
}
