//! Parts of a picture at the size that a network wants.

use image::{GrayImage, imageops};
use rayon::prelude::*;

use crate::Quad;

/// Made smaller by a whole factor, so that its longer side has at most so many pixels.
pub fn shrunk(picture: &GrayImage, longest_side: u32) -> GrayImage {
    let (width, height) = picture.dimensions();
    match width.max(height).div_ceil(longest_side) {
        0 | 1 => picture.clone(),
        factor => imageops::thumbnail(picture, width.div_ceil(factor), height.div_ceil(factor)),
    }
}

/// A rectangle that is seen in perspective, as if from straight above.
pub fn straightened(picture: &GrayImage, part: &Quad, [width, height]: [u32; 2]) -> GrayImage {
    // Thin lines would slip between single samples.
    let samples = (part.width() / width as f32).round().clamp(1.0, 4.0) as u32;
    let share = |pixel: u32, sample: u32, side: u32| {
        (pixel as f32 + (sample as f32 + 0.5) / samples as f32) / side as f32
    };
    let pixel = |x, y| {
        let grey = |sample: u32| {
            part.in_perspective(
                share(x, sample % samples, width),
                share(y, sample / samples, height),
            )
            .grey_in(picture)
        };
        ((0..samples.pow(2)).map(grey).sum::<f32>() / samples.pow(2) as f32 + 0.5) as u8
    };
    let mut straight = GrayImage::new(width, height);
    straight.par_chunks_mut(width.max(1) as usize).enumerate().for_each(|(y, row)| {
        (0..).zip(row).for_each(|(x, grey)| *grey = pixel(x, y as u32));
    });
    straight
}

/// Of each pixel with its surroundings, on a scale that shows a faint line as well as a black one.
pub fn contrast(picture: &GrayImage) -> Vec<f32> {
    let blurred = imageops::fast_blur(picture, 5.0);
    let pixels =
        picture.iter().zip(blurred.iter()).map(|(&own, &around)| [own, around].map(f32::from));
    pixels.map(|[own, around]| ((own - around) / (around + 20.0) * 16.0).asinh()).collect()
}
