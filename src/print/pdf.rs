//! Draws page descriptions as a PDF, with real text in embedded fonts.

use std::collections::{BTreeSet, HashMap};

use krilla::Document;
use krilla::color::{luma, rgb};
use krilla::geom::{Path, PathBuilder, Point, Transform};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, LineJoin, Paint, Stroke};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph};
use resvg::tiny_skia::PathSegment;
use resvg::usvg;

use super::fonts::Face;
use super::page::{Area, Grey, Item, Lettering, Page};
use super::pieces;

pub struct Pdf {
    pub bytes: Vec<u8>,
    /// Characters that the font lacks, and that print as boxes.
    missing: BTreeSet<char>,
}

impl Pdf {
    pub fn warning(&self) -> Option<String> {
        let some: String = self.missing.iter().take(20).collect();
        (!some.is_empty())
            .then(|| format!("the font has no letters for “{some}”, so they print as boxes"))
    }
}

#[derive(Debug, thiserror::Error)]
#[error("the PDF could not be made: {0}")]
pub struct PdfError(String);

pub fn draw(title: String, pages: impl Iterator<Item = Page>) -> Result<Pdf, PdfError> {
    let mut document = Document::new();
    document.set_metadata(Metadata::new().title(title).creator("Scorebook".into()));
    let mut typesetter = Typesetter::default();
    for page in pages {
        let settings = PageSettings::from_wh(page.width, page.height);
        let mut sheet = document
            .start_page_with(settings.ok_or_else(|| PdfError("the page has no size".into()))?);
        let mut surface = sheet.surface();
        for item in &page.items {
            match item {
                &Item::Fill { area, grey } => {
                    paint(&mut surface, outline(area, 0.0), Some(grey_fill(grey)), None)
                }
                &Item::Frame { area, weight, radius } => {
                    let stroke = Stroke { width: weight, ..Stroke::default() };
                    paint(&mut surface, outline(area, radius), None, Some(stroke));
                }
                Item::Text { x, baseline, text, lettering } => {
                    typesetter.set(
                        &mut surface,
                        Point::from_xy(*x, *baseline),
                        text,
                        *lettering,
                    )?;
                }
                &Item::Piece { area, piece } => {
                    let drawing = pieces::drawing(piece);
                    let scale = area.width / drawing.size().width();
                    surface.push_transform(&Transform::from_row(
                        scale, 0.0, 0.0, scale, area.x, area.y,
                    ));
                    paint_group(&mut surface, drawing.root());
                    surface.pop();
                }
            }
        }
        surface.finish();
        sheet.finish();
    }
    let bytes = document.finish().map_err(|error| PdfError(format!("{error:?}")))?;
    Ok(Pdf { bytes, missing: typesetter.missing })
}

#[derive(Default)]
struct Typesetter {
    fonts: HashMap<Face, Option<Font>>,
    missing: BTreeSet<char>,
}

impl Typesetter {
    fn set(
        &mut self,
        surface: &mut Surface<'_>,
        start: Point,
        text: &str,
        lettering: Lettering,
    ) -> Result<(), PdfError> {
        let face = lettering.face;
        let font = self.fonts.entry(face).or_insert_with(|| Font::new(face.data().into(), 0));
        let font = font.clone().ok_or_else(|| PdfError("the font cannot be read".into()))?;
        let mut glyphs = Vec::new();
        for glyph in face.shape(text) {
            if glyph.id == 0 {
                self.missing.extend(text[glyph.text.clone()].chars());
            }
            let (x, y) = glyph.offset;
            glyphs.push(KrillaGlyph::new(
                GlyphId::new(glyph.id),
                glyph.advance,
                x,
                y,
                0.0,
                glyph.text,
                None,
            ));
        }
        surface.set_fill(Some(grey_fill(lettering.grey)));
        surface.set_stroke(None);
        surface.draw_glyphs(start, &glyphs, font, text, lettering.size, false);
        Ok(())
    }
}

fn grey_fill(grey: Grey) -> Fill {
    Fill { paint: luma::Color::new(grey).into(), ..Fill::default() }
}

fn paint(
    surface: &mut Surface<'_>,
    path: Option<Path>,
    fill: Option<Fill>,
    stroke: Option<Stroke>,
) {
    if let Some(path) = path {
        surface.set_fill(fill);
        surface.set_stroke(stroke);
        surface.draw_path(&path);
    }
}

fn outline(area: Area, radius: f32) -> Option<Path> {
    /// How far from a corner the control points of a quarter circle lie, in radii.
    const PULL: f32 = 0.448;
    let (left, top, right, bottom) = (area.x, area.y, area.right(), area.bottom());
    let mut path = PathBuilder::new();
    path.move_to(left + radius, top);
    // Each corner clockwise, with the direction in which the outline arrives at it.
    for (x, y, dx, dy) in [
        (right, top, 1.0, 0.0),
        (right, bottom, 0.0, 1.0),
        (left, bottom, -1.0, 0.0),
        (left, top, 0.0, -1.0),
    ] {
        let (dx, dy) = (dx * radius, dy * radius);
        path.line_to(x - dx, y - dy);
        if radius > 0.0 {
            path.cubic_to(
                x - dx * PULL,
                y - dy * PULL,
                x - dy * PULL,
                y + dx * PULL,
                x - dy,
                y + dx,
            );
        }
    }
    path.close();
    path.finish()
}

/// Covers what the bundled pieces use: plain colours, round strokes and no transforms.
fn paint_group(surface: &mut Surface<'_>, group: &usvg::Group) {
    let colour = |paint: &usvg::Paint| match paint {
        usvg::Paint::Color(c) => Some(Paint::from(rgb::Color::new(c.red, c.green, c.blue))),
        _ => None,
    };
    for node in group.children() {
        match node {
            usvg::Node::Group(group) => paint_group(surface, group),
            usvg::Node::Path(shape) => {
                let fill = shape.fill().and_then(|fill| {
                    Some(Fill { paint: colour(fill.paint())?, ..Fill::default() })
                });
                let stroke = shape.stroke().and_then(|stroke| {
                    Some(Stroke {
                        paint: colour(stroke.paint())?,
                        width: stroke.width().get(),
                        line_cap: LineCap::Round,
                        line_join: LineJoin::Round,
                        ..Stroke::default()
                    })
                });
                paint(surface, converted(shape), fill, stroke);
            }
            _ => {}
        }
    }
}

fn converted(shape: &usvg::Path) -> Option<Path> {
    let mut path = PathBuilder::new();
    for segment in shape.data().segments() {
        match segment {
            PathSegment::MoveTo(p) => path.move_to(p.x, p.y),
            PathSegment::LineTo(p) => path.line_to(p.x, p.y),
            PathSegment::QuadTo(a, p) => path.quad_to(a.x, a.y, p.x, p.y),
            PathSegment::CubicTo(a, b, p) => path.cubic_to(a.x, a.y, b.x, b.y, p.x, p.y),
            PathSegment::Close => path.close(),
        }
    }
    path.finish()
}
