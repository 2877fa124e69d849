//! Points and quadrilaterals on a picture.

use std::ops::{Add, Mul, Sub};

use image::GrayImage;
use serde::{Deserialize, Serialize};

/// The pixel in column 0 and row 0 has its middle at 0.5, 0.5.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

/// The corners as its text is read: top left, top right, bottom right and bottom left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Quad(pub [Point; 4]);

impl Point {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub fn towards(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }

    pub fn length(self) -> f32 {
        self.x.hypot(self.y)
    }

    pub fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }

    /// The grey of the nearest pixel.
    #[inline]
    pub fn nearest_in(self, picture: &GrayImage) -> f32 {
        let (x, y) =
            ((self.x as u32).min(picture.width() - 1), (self.y as u32).min(picture.height() - 1));
        picture.as_raw()[y as usize * picture.width() as usize + x as usize].into()
    }

    /// The grey of a picture here, between its pixels. Outside, it is that of the nearest edge.
    #[inline]
    pub fn grey_in(self, picture: &GrayImage) -> f32 {
        let (width, height) = (picture.width() as usize, picture.height() as usize);
        let x = (self.x - 0.5).clamp(0.0, (width - 1) as f32);
        let y = (self.y - 0.5).clamp(0.0, (height - 1) as f32);
        let (left, top) = (x as usize, y as usize);
        let (right, bottom) = ((left + 1).min(width - 1), (top + 1).min(height - 1));
        let pixels = picture.as_raw().as_slice();
        let along = |row: usize| {
            let first = f32::from(pixels[row * width + left]);
            first + (f32::from(pixels[row * width + right]) - first) * (x - left as f32)
        };
        let upper = along(top);
        upper + (along(bottom) - upper) * (y - top as f32)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl Quad {
    /// The rectangle around some points, with a margin, whose top edge runs in a direction.
    pub fn around(points: &[Point], direction: Point, margin: f32) -> Self {
        let across = direction * direction.length().recip();
        let down = Point::new(-across.y, across.x);
        let extent = |axis: Point| {
            let places = points.iter().map(|point| point.x * axis.x + point.y * axis.y);
            (
                places.clone().fold(f32::MAX, f32::min) - margin,
                places.fold(f32::MIN, f32::max) + margin,
            )
        };
        let ((left, right), (top, bottom)) = (extent(across), extent(down));
        Self(
            [(left, top), (right, top), (right, bottom), (left, bottom)]
                .map(|(x, y)| across * x + down * y),
        )
    }

    /// For one that is convex.
    pub fn contains(&self, point: Point) -> bool {
        (0..4).all(|at| (self.0[(at + 1) % 4] - self.0[at]).cross(point - self.0[at]) >= 0.0)
    }

    /// The point at shares of the width and the height. For a cell, which is too small to need perspective.
    pub fn at(&self, across: f32, down: f32) -> Point {
        let [a, b, c, d] = self.0;
        a.towards(b, across).towards(d.towards(c, across), down)
    }

    /// The same for a rectangle that is seen in perspective.
    #[inline]
    pub fn in_perspective(&self, across: f32, down: f32) -> Point {
        let [a, b, c, d] = self.0;
        let (skew, right, bottom) = (a - b + c - d, b - c, d - c);
        let [g, h] = [skew.cross(bottom), right.cross(skew)].map(|part| part / right.cross(bottom));
        let far = (b - a + b * g) * across + (d - a + d * h) * down + a;
        far * (g * across + h * down + 1.0).recip()
    }

    pub fn width(&self) -> f32 {
        (self.at(1.0, 0.5) - self.at(0.0, 0.5)).length()
    }

    pub fn height(&self) -> f32 {
        (self.at(0.5, 1.0) - self.at(0.5, 0.0)).length()
    }

    /// Whether its corners go round clockwise without a dent, as those of a sheet of paper do.
    pub fn is_convex(&self) -> bool {
        let edge = |index: usize| self.0[(index + 1) % 4] - self.0[index % 4];
        (0..4).all(|index| edge(index).cross(edge(index + 1)) > 0.0)
    }

    pub fn stretched(&self, x: f32, y: f32) -> Self {
        Self(self.0.map(|corner| Point::new(corner.x * x, corner.y * y)))
    }
}
