//! Draws a page description as SVG, and from that as pixels.

use std::collections::HashSet;

use image::{ImageFormat, RgbaImage};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Tree};
use scorebook_chess::notation::role_name;
use skrifa::outline::OutlinePen;

use super::page::{Area, Item, Lettering, Page};
use super::pieces;

impl Page {
    /// Letters are outlines, so that it looks the same without the font.
    pub fn svg(&self) -> String {
        self.scaled_svg(1.0)
    }

    pub fn scaled_svg(&self, scale: f32) -> String {
        let (shown_width, shown_height) = (self.width * scale, self.height * scale);
        let (width, height) = (self.width, self.height);
        let mut svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" width=\"{shown_width}\" height=\"{shown_height}\" viewBox=\"0 0 {width} {height}\">\n"
        );
        svg += &rectangle(self.area(), "fill=\"#fff\"");
        let mut defined = HashSet::new();
        for item in &self.items {
            svg += &match item {
                &Item::Fill { area, grey } => {
                    rectangle(area, &format!("fill=\"rgb({grey},{grey},{grey})\""))
                }
                &Item::Frame { area, weight, .. } if area.width == 0.0 || area.height == 0.0 => {
                    format!(
                        "<path d=\"M{} {}l{} {}\" stroke=\"#000\" stroke-width=\"{weight}\"/>\n",
                        area.x, area.y, area.width, area.height
                    )
                }
                &Item::Frame { area, weight, radius } => rectangle(
                    area,
                    &format!(
                        "rx=\"{radius}\" fill=\"none\" stroke=\"#000\" stroke-width=\"{weight}\""
                    ),
                ),
                Item::Text { x, baseline, text, lettering } => {
                    letters((*x, *baseline), text, *lettering)
                }
                &Item::Piece { area, piece } => {
                    let (name, scale) = (
                        format!("{}-{}", piece.color, role_name(piece.role)),
                        area.width / pieces::drawing(piece).size().width(),
                    );
                    let definition = if defined.insert(piece) {
                        format!("<defs>{}</defs>\n", pieces::definition(piece, &name))
                    } else {
                        String::new()
                    };
                    format!(
                        "{definition}<use xlink:href=\"#{name}\" transform=\"translate({} {}) scale({scale})\"/>\n",
                        area.x, area.y
                    )
                }
                Item::Runs { area, side, runs } => {
                    let bar =
                        |[row, start, end]: &[u16; 3]| format!("M{start} {row}H{end}v1H{start}Z");
                    format!(
                        "<path d=\"{}\" transform=\"translate({} {}) scale({})\"/>\n",
                        String::from_iter(runs.iter().map(bar)),
                        area.x,
                        area.y,
                        area.width / f32::from(*side)
                    )
                }
                Item::Shape { outlines, colour: [red, green, blue, opacity] } => {
                    let outline = |corners: &Vec<(f32, f32)>| {
                        format!(
                            "M{}Z",
                            Vec::from_iter(corners.iter().map(|(x, y)| format!("{x:.2} {y:.2}")))
                                .join(" ")
                        )
                    };
                    format!(
                        "<path d=\"{}\" fill=\"rgb({red},{green},{blue})\" fill-opacity=\"{:.2}\"/>\n",
                        String::from_iter(outlines.iter().map(outline)),
                        f32::from(*opacity) / 255.0
                    )
                }
            };
        }
        svg + "</svg>\n"
    }

    /// With so many pixels on its longer side.
    pub fn pixels(&self, longest: u32) -> Option<RgbaImage> {
        let scale = longest as f32 / self.width.max(self.height);
        let mut pixmap =
            Pixmap::new((self.width * scale).round() as u32, (self.height * scale).round() as u32)?;
        pixmap.fill(resvg::tiny_skia::Color::WHITE);
        resvg::render(
            &Tree::from_str(&self.svg(), &Options::default()).ok()?,
            Transform::from_scale(scale, scale),
            &mut pixmap.as_mut(),
        );
        RgbaImage::from_raw(pixmap.width(), pixmap.height(), pixmap.take())
    }

    pub fn png(&self, longest: u32) -> Option<Vec<u8>> {
        let mut bytes = std::io::Cursor::new(Vec::new());
        self.pixels(longest)?.write_to(&mut bytes, ImageFormat::Png).ok()?;
        Some(bytes.into_inner())
    }
}

fn rectangle(Area { x, y, width, height }: Area, look: &str) -> String {
    format!("<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" {look}/>\n")
}

fn letters(
    (mut x, baseline): (f32, f32),
    text: &str,
    Lettering { face, size, grey, .. }: Lettering,
) -> String {
    let (mut paths, ink) = (String::new(), format!("rgb({grey},{grey},{grey})"));
    for run in face.runs(text).iter() {
        let size = size * run.scale;
        let scale = size / run.typeface.units_per_em();
        let mut pen = Pen { path: String::new(), origin: (x, baseline), scale };
        for glyph in &run.glyphs {
            pen.origin = (x + glyph.offset.0 * size, baseline - glyph.offset.1 * size);
            run.typeface.draw(glyph.id, &mut pen);
            x += glyph.advance * size;
        }
        let stroke = face.stroke_for(run).map(|ems| {
            format!(" stroke=\"{ink}\" stroke-linejoin=\"round\" stroke-width=\"{}\"", ems * size)
        });
        paths +=
            &format!("<path d=\"{}\" fill=\"{ink}\"{}/>\n", pen.path, stroke.unwrap_or_default());
    }
    paths
}

struct Pen {
    path: String,
    origin: (f32, f32),
    scale: f32,
}

impl Pen {
    fn add(&mut self, command: char, points: &[(f32, f32)]) {
        self.path.push(command);
        for (x, y) in points {
            self.path += &format!(
                "{:.2} {:.2} ",
                self.origin.0 + x * self.scale,
                self.origin.1 - y * self.scale
            );
        }
    }
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.add('M', &[(x, y)]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.add('L', &[(x, y)]);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.add('Q', &[(x1, y1), (x, y)]);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.add('C', &[(x1, y1), (x2, y2), (x, y)]);
    }

    fn close(&mut self) {
        self.add('Z', &[]);
    }
}
