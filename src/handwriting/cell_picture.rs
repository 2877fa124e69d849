//! Cuts a cell out of its page, for the network and for the user. `training/handwriting/cells.py` does the same.

use image::GrayImage;

use super::geometry::Quad;
use super::network::{HEIGHT, WIDTH};

/// Writing crosses the rules, so a picture shows more than its cell. These are shares of the cell's size.
const SIDE_MARGIN: f32 = 0.05;
const TOP_MARGIN: f32 = 0.3;
const BOTTOM_MARGIN: f32 = 0.4;

/// How dark each pixel is against the paper around it, from 0 to 1, row by row.
pub struct CellPicture(Vec<f32>);

impl CellPicture {
    /// `shift` and `zoom` move and widen the cut upward and downward, in shares of the cell's height.
    pub fn cut(page: &GrayImage, cell: &Quad, shift: f32, zoom: f32) -> Self {
        let rows = (shift - TOP_MARGIN - zoom, 1.0 + shift + BOTTOM_MARGIN + zoom);
        Self(darkness(page, cell, rows, [WIDTH, HEIGHT]))
    }

    /// Whether the paper between the rules is so even that the network need not look.
    pub fn is_blank(&self) -> bool {
        const FAINTEST_PENCIL: f32 = 0.045;
        let rows = self.0.chunks(WIDTH).skip(HEIGHT * 3 / 10).take(HEIGHT * 4 / 10);
        let inside = rows.flat_map(|row| &row[WIDTH / 12..WIDTH - WIDTH / 12]);
        inside.filter(|&&ink| ink > FAINTEST_PENCIL).count() < 4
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
    const ROWS: (f32, f32) = (-0.15, 1.25);
    const HEIGHT: usize = 84;
    let proportion = cell.width() * (1.0 + 2.0 * SIDE_MARGIN) / (cell.height() * (ROWS.1 - ROWS.0));
    let width = ((HEIGHT as f32 * proportion) as usize).clamp(HEIGHT, 6 * HEIGHT);
    let ink = darkness(page, cell, ROWS, [width, HEIGHT]);
    let middle = &ink[width * HEIGHT / 4..width * HEIGHT * 3 / 4];
    let darkest = quantile(middle, 0.99).max(0.15);
    GrayImage::from_fn(width as u32, HEIGHT as u32, |x, y| {
        let ink = (ink[y as usize * width + x as usize] - 0.02) / darkest;
        [(255.0 - 225.0 * ink.clamp(0.0, 1.0)) as u8].into()
    })
}

fn darkness(
    page: &GrayImage,
    cell: &Quad,
    (top, bottom): (f32, f32),
    [width, height]: [usize; 2],
) -> Vec<f32> {
    let span = 1.0 + 2.0 * SIDE_MARGIN;
    // Thin strokes would slip between single samples.
    let samples =
        |pixels: f32, wanted: usize| ((pixels / wanted as f32).round() as usize).clamp(1, 4);
    let (across, down) =
        (samples(cell.width() * span, width), samples(cell.height() * (bottom - top), height));
    let mut grey = vec![0.0; width * height];
    for row in 0..height * down {
        let y = top + (bottom - top) * (row as f32 + 0.5) / (height * down) as f32;
        let (left, right) = (cell.at(-SIDE_MARGIN, y), cell.at(1.0 + SIDE_MARGIN, y));
        for column in 0..width * across {
            let point = left.towards(right, (column as f32 + 0.5) / (width * across) as f32);
            grey[row / down * width + column / across] += point.grey_in(page);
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
