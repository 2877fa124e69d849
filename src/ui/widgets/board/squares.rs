//! Paints what lies under the pieces: squares, coordinates and marks.

use std::f32::consts::TAU;

use egui::{Align2, Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};
use shakmaty::Square;

use super::{Geometry, Setting};
use crate::ui::theme::{self, SELECTION};

pub fn paint(
    painter: &Painter,
    geometry: Geometry,
    setting: &Setting<'_>,
    selected: Option<Square>,
    pointer: Option<Pos2>,
) {
    let shadow =
        egui::Shadow { offset: [0, 2], blur: 10, spread: 0, color: Color32::from_black_alpha(45) };
    painter.add(shadow.as_shape(geometry.rect, 2));
    // One mesh has no soft edges, so no seams show between the squares.
    let (mut mesh, [light, dark]) =
        (Mesh::default(), theme::square_colours(super::look(painter.ctx()).colours));
    for square in Square::ALL {
        mesh.add_colored_rect(
            geometry.square(square),
            if square.is_light() { light } else { dark },
        );
    }
    for square in setting.last_move.into_iter().flat_map(<[Square; 2]>::from) {
        mesh.add_colored_rect(geometry.square(square), theme::LAST_MOVE);
    }
    if let Some(square) = selected {
        mesh.add_colored_rect(geometry.square(square), SELECTION);
    }
    painter.add(mesh);
    if let Some(king) = setting.check {
        painter.with_clip_rect(geometry.square(king)).add(glow(geometry.square(king)));
    }
    let mut targets: Vec<Square> = setting
        .offers
        .iter()
        .filter(|offer| setting.shows_targets && Some(offer.from) == selected)
        .map(|offer| offer.to)
        .collect();
    targets.sort();
    targets.dedup();
    for target in targets {
        let rect = geometry.square(target);
        if pointer.is_some_and(|at| rect.contains(at)) {
            painter.rect_filled(rect, 0, SELECTION.gamma_multiply(0.6));
        } else if setting.pieces.occupied().contains(target) {
            paint_corners(painter, rect);
        } else {
            painter.circle_filled(rect.center(), 0.16 * geometry.side(), SELECTION);
        }
    }
    if setting.shows_coordinates {
        paint_coordinates(painter, geometry);
    }
}

fn glow(square: Rect) -> Mesh {
    const SPOKES: u32 = 32;
    let mut mesh = Mesh::default();
    mesh.colored_vertex(square.center(), theme::CHECK);
    for spoke in 0..SPOKES {
        let reach = Vec2::angled(TAU * spoke as f32 / SPOKES as f32) * square.width();
        mesh.colored_vertex(square.center() + reach * 0.25, theme::CHECK);
        mesh.colored_vertex(square.center() + reach * 0.64, Color32::TRANSPARENT);
        let (inner, next) = (1 + 2 * spoke, 1 + 2 * ((spoke + 1) % SPOKES));
        mesh.add_triangle(0, inner, next);
        mesh.add_triangle(inner, inner + 1, next + 1);
        mesh.add_triangle(inner, next + 1, next);
    }
    mesh
}

fn paint_corners(painter: &Painter, square: Rect) {
    let mut along = vec2(square.width() * 0.24, 0.0);
    for corner in
        [square.left_top(), square.right_top(), square.right_bottom(), square.left_bottom()]
    {
        let across = vec2(-along.y, along.x);
        painter.add(Shape::convex_polygon(
            vec![corner, corner + along, corner + across],
            SELECTION,
            Stroke::NONE,
        ));
        along = across;
    }
}

fn paint_coordinates(painter: &Painter, geometry: Geometry) {
    let font = theme::plain((geometry.side() * 0.155).clamp(9.0, 16.0).round());
    let inset = vec2(geometry.side() * 0.04, geometry.side() * 0.02);
    for square in Square::ALL {
        let (rect, ink) = (geometry.square(square), theme::COORDINATES);
        let (file, rank) = (square.file().char(), square.rank().char());
        let (at_the_left, at_the_foot) =
            if geometry.sideways { (file, rank) } else { (rank, file) };
        if rect.left() < geometry.rect.left() + 1.0 {
            painter.text(rect.min + inset, Align2::LEFT_TOP, at_the_left, font.clone(), ink);
        }
        if rect.bottom() > geometry.rect.bottom() - 1.0 {
            painter.text(rect.max - inset, Align2::RIGHT_BOTTOM, at_the_foot, font.clone(), ink);
        }
    }
}
