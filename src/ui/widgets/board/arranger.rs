//! A board on which pieces go anywhere, with spare pieces above and below it.

use egui::{Id, LayerId, Order, Rect, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2};
use scorebook_chess::game::Arrangement;
use scorebook_chess::notation::role_name;
use shakmaty::{Color, Piece, Square};

use super::pieces::Pieces;
use super::{Geometry, Setting, squares};
use crate::ui::theme::{self, RADIUS, palette};

const GAP: f32 = 6.0;

#[derive(Default)]
pub struct Arranger {
    pieces: Pieces,
    spare_pieces: Pieces,
    /// What a click on a square puts there.
    brush: Option<Piece>,
    /// The piece being dragged, and the square that it came from.
    carried: Option<(Piece, Option<Square>)>,
}

impl Arranger {
    /// Fills the room that it is given.
    pub fn show(&mut self, ui: &Ui, room: Rect, arrangement: &mut Arrangement, bottom: Color) {
        let spare = (room.height() * 0.07).max(40.0).round();
        let rect = super::largest_in(ui, room.shrink2(vec2(0.0, spare + GAP)));
        let geometry = Geometry { rect, bottom, sideways: false };
        let (side, left) = (geometry.side(), rect.center().x - 3.0 * spare);
        self.pieces.prepare(ui.ctx(), side);
        self.spare_pieces.prepare(ui.ctx(), spare);
        self.spares(ui, egui::pos2(left, rect.top() - GAP - spare), !bottom, spare);
        self.spares(ui, egui::pos2(left, rect.bottom() + GAP), bottom, spare);
        self.take_pointer(ui, geometry, arrangement);

        squares::paint(
            ui.painter(),
            geometry,
            &Setting::still(arrangement.board(), bottom),
            None,
            None,
        );
        for (square, piece) in arrangement.board() {
            let in_hand = self.carried.is_some_and(|(_, from)| from == Some(square));
            self.pieces.paint(
                ui.painter(),
                piece,
                geometry.square(square),
                if in_hand { 0.3 } else { 1.0 },
            );
        }
        if let Some(((piece, _), at)) = self.carried.zip(ui.ctx().pointer_latest_pos()) {
            let above_all =
                ui.ctx().layer_painter(LayerId::new(Order::Tooltip, Id::unique("carried")));
            self.pieces.paint(
                &above_all,
                piece,
                Rect::from_center_size(at, Vec2::splat(side)),
                1.0,
            );
        }
    }

    fn spares(&mut self, ui: &Ui, corner: egui::Pos2, owner: Color, side: f32) {
        for (index, role) in shakmaty::Role::ALL.into_iter().rev().enumerate() {
            let (piece, rect) = (
                role.of(owner),
                Rect::from_min_size(corner + vec2(index as f32 * side, 0.0), Vec2::splat(side)),
            );
            let response =
                ui.interact(rect, Id::unique(("spare", piece)), Sense::CLICK | Sense::DRAG);
            let chosen = self.brush == Some(piece);
            response.widget_info(|| {
                WidgetInfo::selected(
                    Role::Button,
                    true,
                    chosen,
                    tr!("Spare {colour} {piece}", colour = owner, piece = role_name(role)),
                )
            });
            if response.clicked() {
                self.brush = Some(piece).filter(|_| !chosen);
            } else if response.drag_started() {
                self.carried = Some((piece, None));
            }
            let outline = if chosen { Stroke::new(3.0, palette(ui).accent) } else { Stroke::NONE };
            ui.painter().rect(
                rect.shrink(1.0),
                RADIUS,
                theme::TILE.gamma_multiply(if chosen || response.hovered() { 1.0 } else { 0.55 }),
                outline,
                StrokeKind::Inside,
            );
            self.spare_pieces.paint(ui.painter(), piece, rect, 1.0);
        }
    }

    fn take_pointer(&mut self, ui: &Ui, geometry: Geometry, arrangement: &mut Arrangement) {
        let response =
            ui.interact(geometry.rect, Id::unique("set-up board"), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, tr!("Set-up board")));
        let pointer = ui.input(|input| input.pointer.clone());
        let square = pointer.latest_pos().and_then(|at| geometry.square_at(at));
        if response.drag_started_by(egui::PointerButton::Primary) {
            let from = pointer.press_origin().and_then(|at| geometry.square_at(at));
            self.carried =
                from.and_then(|from| Some((arrangement.board().piece_at(from)?, Some(from))));
        }
        if let Some((piece, from)) = self.carried.take_if(|_| !pointer.any_down()) {
            from.into_iter().for_each(|from| arrangement.put(from, None));
            square.into_iter().for_each(|to| arrangement.put(to, Some(piece)));
        }
        match square {
            Some(square) if response.secondary_clicked() => arrangement.put(square, None),
            Some(square) if response.clicked() && self.brush.is_some() => {
                arrangement.put(
                    square,
                    self.brush.filter(|_| arrangement.board().piece_at(square) != self.brush),
                );
            }
            _ => {}
        }
    }
}
