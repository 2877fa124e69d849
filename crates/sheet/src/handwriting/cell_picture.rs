//! Cuts a cell out of its page, for the network and for the user. `training/handwriting/cells.py` does the same.

use image::GrayImage;

use super::network::{HEIGHT, WIDTH};
use scorebook_vision::{Point, Quad};

/// A part of the page, in shares of a cell's width and height from its top left corner.
#[derive(Clone, Copy)]
pub struct Frame {
    middle: Point,
    size: Point,
}

impl Frame {
    /// Writing crosses the rules, so a picture shows more than its cell.
    pub const USUAL: Self = Self { middle: Point::new(0.5, 0.55), size: Point::new(1.1, 1.7) };

    /// For a part of the page that is several cells large.
    pub const CLOSE: Self = Self { middle: Point::new(0.5, 0.5), size: Point::new(1.05, 1.4) };

    pub fn towards(self, other: Self, share: f32) -> Self {
        Self {
            middle: self.middle.towards(other.middle, share),
            size: self.size.towards(other.size, share),
        }
    }

    fn at(self, across: f32, down: f32) -> Point {
        self.middle + Point::new((across - 0.5) * self.size.x, (down - 0.5) * self.size.y)
    }
}

/// How dark each pixel is against the paper around it, from 0 to 1, row by row.
pub struct CellPicture(Vec<f32>);

impl CellPicture {
    pub fn cut(page: &GrayImage, cell: &Quad, frame: Frame) -> Self {
        Self(darkness(page, cell, frame, [WIDTH, HEIGHT]))
    }

    /// For a picture in the usual frame: one in which small writing is as large as the network knows it.
    pub fn closer_frame(&self) -> Frame {
        let (rows, columns) = (HEIGHT * 13 / 48..HEIGHT * 33 / 48, WIDTH / 13..WIDTH - WIDTH / 13);
        let inside =
            || rows.clone().flat_map(|row| columns.clone().map(move |column| (row, column)));
        let darkest =
            inside().map(|(row, column)| self.0[row * WIDTH + column]).fold(0.0, f32::max);
        let strokes =
            inside().filter(|(row, column)| self.0[row * WIDTH + column] > 0.35 * darkest);
        let (across, down): (Vec<f32>, Vec<f32>) = strokes
            .map(|(row, column)| {
                Frame::USUAL
                    .at((column as f32 + 0.5) / WIDTH as f32, (row as f32 + 0.5) / HEIGHT as f32)
            })
            .map(|point| (point.x, point.y))
            .unzip();
        let [left, right, top, bottom] =
            [(&across, 0.0), (&across, 1.0), (&down, 0.08), (&down, 0.92)]
                .map(|(values, share)| quantile(values, share));
        let height = (3.4 * (bottom - top)).clamp(0.95, 1.55);
        let width = (1.1 * (right - left) + 0.2).max(height * 0.62).min(1.15);
        let middle = ((left + right) / 2.0).max(width / 2.0 - 0.1).min(1.12 - width / 2.0);
        // Large writing reaches past the part that was measured.
        let level = 0.55 + ((top + bottom) / 2.0 - 0.55) * (1.75 - height).min(0.6) / 0.6;
        Frame { middle: Point::new(middle, level), size: Point::new(width, height) }
    }

    /// Whether the paper between the rules is so even that the network need not look.
    pub fn is_blank(&self) -> bool {
        const FAINTEST_PENCIL: f32 = 0.045;
        self.inside().iter().filter(|&&ink| ink > FAINTEST_PENCIL).count() < 4
    }

    /// How dark its strokes are between the rules.
    pub fn strength(&self) -> f32 {
        let inside = self.inside();
        quantile(&inside, 0.985) - quantile(&inside, 0.7)
    }

    fn inside(&self) -> Vec<f32> {
        let rows = self.0.chunks(WIDTH).skip(HEIGHT * 3 / 10).take(HEIGHT * 4 / 10);
        rows.flat_map(|row| &row[WIDTH / 12..WIDTH - WIDTH / 12]).copied().collect()
    }

    /// On a scale that is the same for faint pencil and for a felt pen.
    pub fn normalised(&self) -> Vec<f32> {
        let strength =
            (self.0.iter().map(|ink| ink * ink).sum::<f32>() / self.0.len() as f32).sqrt();
        self.0.iter().map(|ink| (ink / (strength + 0.02)).ln_1p()).collect()
    }
}

/// The cell upright on white paper, in its own proportions, with faint writing made darker.
pub fn for_showing(page: &GrayImage, cell: &Quad) -> GrayImage {
    const FRAME: Frame = Frame { size: Point::new(1.1, 1.35), ..Frame::USUAL };
    const HEIGHT: usize = 84;
    let proportion = cell.width() * FRAME.size.x / (cell.height() * FRAME.size.y);
    let width = ((HEIGHT as f32 * proportion) as usize).clamp(HEIGHT, 6 * HEIGHT);
    let ink = darkness(page, cell, FRAME, [width, HEIGHT]);
    let middle = &ink[width * HEIGHT / 4..width * HEIGHT * 3 / 4];
    let darkest = quantile(middle, 0.99).max(0.15);
    GrayImage::from_fn(width as u32, HEIGHT as u32, |x, y| {
        let ink = (ink[y as usize * width + x as usize] - 0.02) / darkest;
        [(255.0 - 225.0 * ink.clamp(0.0, 1.0)) as u8].into()
    })
}

fn darkness(page: &GrayImage, cell: &Quad, frame: Frame, [width, height]: [usize; 2]) -> Vec<f32> {
    // Thin strokes would slip between single samples.
    let samples =
        |pixels: f32, wanted: usize| ((pixels / wanted as f32 + 0.7) as usize).clamp(1, 5);
    let (across, down) = (
        samples(cell.width() * frame.size.x, width),
        samples(cell.height() * frame.size.y, height),
    );
    let mut grey = vec![0.0; width * height];
    for row in 0..height * down {
        let ends =
            [0.0, 1.0].map(|share| frame.at(share, (row as f32 + 0.5) / (height * down) as f32));
        let [left, right] = ends.map(|end| cell.at(end.x, end.y));
        let step = (right - left) * ((width * across) as f32).recip();
        let mut point = left + step * 0.5;
        for sum in &mut grey[row / down * width..][..width] {
            for _ in 0..across {
                *sum +=
                    if across * down < 4 { point.grey_in(page) } else { point.nearest_in(page) };
                point = point + step;
            }
        }
    }
    let paper = quantile(&grey, 0.5).max(1.0);
    grey.iter().map(|grey| (1.0 - grey / paper).max(0.0)).collect()
}

/// The value that a share of the values lie below, or 0 if there are none.
pub fn quantile(values: &[f32], share: f32) -> f32 {
    let Some(last) = values.len().checked_sub(1) else { return 0.0 };
    *values
        .to_vec()
        .select_nth_unstable_by((last as f32 * share).round() as usize, f32::total_cmp)
        .1
}
