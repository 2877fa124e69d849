//! Draws page descriptions as a PDF, with real text in embedded fonts.

use std::collections::HashMap;

use krilla::Document;
use krilla::color::{luma, rgb};
use krilla::destination::XyzDestination;
use krilla::embed::{AssociationKind, EmbeddedFile, MimeType};
use krilla::geom::{Path, PathBuilder, Point, Transform};
use krilla::graphic::Graphic;
use krilla::metadata::Metadata;
use krilla::num::NormalizedF32;
use krilla::outline::{Outline, OutlineNode};
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, LineJoin, Paint, Stroke};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph};
use resvg::tiny_skia::PathSegment;
use resvg::usvg;
use shakmaty::Piece;

use super::page::{Area, Grey, Item, Lettering, Page};
use super::pieces;
use crate::PublishError;

pub struct Writer {
    document: Document,
    bookmarks: Outline,
    page_count: usize,
    resources: Resources,
}

/// What the pages share.
#[derive(Default)]
struct Resources {
    /// By the address of the font's bytes, and its index in them.
    fonts: HashMap<(usize, u32), Option<Font>>,
    pieces: HashMap<Piece, Graphic>,
}

impl Writer {
    pub fn new(title: String) -> Self {
        let mut document = Document::new();
        document.set_metadata(Metadata::new().title(title).creator("Scorebook".into()));
        Self { document, bookmarks: Outline::new(), page_count: 0, resources: Resources::default() }
    }

    pub fn add(&mut self, page: &Page) -> Result<(), PublishError> {
        let settings = PageSettings::from_wh(page.width, page.height)
            .ok_or_else(|| PublishError::Encoding("the page has no size".into()))?;
        let mut sheet = self.document.start_page_with(settings);
        let mut surface = sheet.surface();
        page.items.iter().try_for_each(|item| self.resources.draw(&mut surface, item))?;
        surface.finish();
        sheet.finish();
        for (title, (x, y)) in &page.bookmarks {
            self.bookmarks.push_child(OutlineNode::new(
                title.clone(),
                XyzDestination::new(self.page_count, Point::from_xy(*x, *y)),
            ));
        }
        self.page_count += 1;
        Ok(())
    }

    pub fn attach_games(&mut self, pgn: String) {
        self.document.embed_file(EmbeddedFile {
            path: "games.pgn".into(),
            mime_type: MimeType::new("application/x-chess-pgn"),
            description: Some(tr!("The games as PGN").into()),
            association_kind: AssociationKind::Source,
            data: pgn.into_bytes().into(),
            modification_date: None,
            compress: Some(true),
            location: None,
        });
    }

    pub fn finish(mut self) -> Result<Vec<u8>, PublishError> {
        self.document.set_outline(self.bookmarks);
        self.document.finish().map_err(|error| PublishError::Encoding(format!("{error:?}")))
    }
}

impl Resources {
    fn draw(&mut self, surface: &mut Surface<'_>, item: &Item) -> Result<(), PublishError> {
        match item {
            &Item::Fill { area, grey } => {
                paint(surface, outline(area, 0.0), Some(grey_fill(grey)), None)
            }
            &Item::Frame { area, weight, radius } => paint(
                surface,
                outline(area, radius),
                None,
                Some(Stroke { width: weight, ..Stroke::default() }),
            ),
            Item::Text { x, baseline, text, lettering } => {
                self.set(surface, (*x, *baseline), text, *lettering)?
            }
            &Item::Piece { area, piece } => self.piece(surface, area, piece),
            Item::Runs { area, side, runs } => stroke_runs(surface, *area, *side, runs),
            Item::Shape { outlines, colour: [red, green, blue, opacity] } => {
                let fill = Fill {
                    paint: rgb::Color::new(*red, *green, *blue).into(),
                    opacity: NormalizedF32::new(f32::from(*opacity) / 255.0)
                        .unwrap_or(NormalizedF32::ONE),
                    ..Fill::default()
                };
                paint(surface, polygons(outlines), Some(fill), None);
            }
        }
        Ok(())
    }

    fn set(
        &mut self,
        surface: &mut Surface<'_>,
        (mut x, baseline): (f32, f32),
        text: &str,
        lettering: Lettering,
    ) -> Result<(), PublishError> {
        surface.set_fill(Some(grey_fill(lettering.grey)));
        for run in lettering.face.runs(text).iter() {
            surface.set_stroke(lettering.face.stroke_for(run).map(|ems| Stroke {
                paint: grey_fill(lettering.grey).paint,
                width: ems * lettering.size * run.scale,
                line_join: LineJoin::Round,
                ..Stroke::default()
            }));
            let (data, index) = (run.typeface.data, run.typeface.index);
            let font = self
                .fonts
                .entry((data.as_ptr().addr(), index))
                .or_insert_with(|| Font::new(data.into(), index));
            let font = font
                .clone()
                .ok_or_else(|| PublishError::Encoding("a font cannot be read".into()))?;
            let glyphs = run.glyphs.iter().map(|glyph| {
                KrillaGlyph::new(
                    GlyphId::new(glyph.id.into()),
                    glyph.advance,
                    glyph.offset.0,
                    glyph.offset.1,
                    0.0,
                    glyph.text.clone(),
                    None,
                )
            });
            surface.draw_glyphs(
                Point::from_xy(x, baseline),
                &Vec::from_iter(glyphs),
                font,
                &run.text,
                lettering.size * run.scale,
                false,
            );
            x += run.width(lettering.size);
        }
        Ok(())
    }

    fn piece(&mut self, surface: &mut Surface<'_>, area: Area, piece: Piece) {
        let drawing = pieces::drawing(piece);
        let graphic = self.pieces.entry(piece).or_insert_with(|| {
            let mut stream = surface.stream_builder();
            let mut inside = stream.surface();
            paint_group(&mut inside, drawing.root());
            inside.finish();
            Graphic::new(stream.finish(), false)
        });
        let scale = area.width / drawing.size().width();
        surface.push_transform(&Transform::from_row(scale, 0.0, 0.0, scale, area.x, area.y));
        surface.draw_graphic(graphic.clone());
        surface.pop();
    }
}

fn polygons(outlines: &[Vec<(f32, f32)>]) -> Option<Path> {
    // Short numbers are written and compressed much faster, and no printer resolves more.
    let rounded = |length: f32| (length * 16.0).round() / 16.0;
    let mut path = PathBuilder::new();
    for (&(x, y), rest) in outlines.iter().filter_map(|corners| corners.split_first()) {
        path.move_to(rounded(x), rounded(y));
        rest.iter().for_each(|&(x, y)| path.line_to(rounded(x), rounded(y)));
        path.close();
    }
    path.finish()
}

fn stroke_runs(surface: &mut Surface<'_>, area: Area, side: u16, runs: &[[u16; 3]]) {
    let (square, mut path) = (area.width / f32::from(side), PathBuilder::new());
    for [row, start, end] in runs.iter().map(|run| run.map(f32::from)) {
        path.move_to(start, row);
        path.line_to(end, row);
    }
    surface.push_transform(&Transform::from_row(
        square,
        0.0,
        0.0,
        square,
        area.x,
        area.y + square / 2.0,
    ));
    paint(surface, path.finish(), None, Some(Stroke { width: 1.0, ..Stroke::default() }));
    surface.pop();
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
    if area.width == 0.0 || area.height == 0.0 {
        path.line_to(right, bottom);
        return path.finish();
    }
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
