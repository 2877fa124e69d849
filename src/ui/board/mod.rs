//! The board. It knows no chess: the caller says what stands where and which moves are on offer.

mod animation;
mod arranger;
mod arrows;
mod geometry;
mod gesture;
mod offers;
mod pieces;
mod promotion;
mod squares;

use egui::{CursorIcon, Id, LayerId, Order, Rect, Role, Sense, Ui, WidgetInfo};
use shakmaty::{Color, Move, Square};

pub use self::arranger::Arranger;
pub use self::arrows::Arrow;
pub use self::geometry::Geometry;
pub use self::offers::offers;

use self::animation::Animation;
use self::gesture::Gesture;
use self::offers::Offer;
use self::pieces::Pieces;
use crate::game::Shape;

pub struct Setting<'a> {
    pub pieces: &'a shakmaty::Board,
    pub bottom: Color,
    pub sideways: bool,
    /// Whether a selected piece shows where it can go.
    pub shows_targets: bool,
    pub mover: Color,
    pub offers: Vec<Offer>,
    pub last_move: Option<(Square, Square)>,
    pub check: Option<Square>,
    pub arrows: Vec<Arrow>,
    /// A promotion that was typed without its piece.
    pub promotions: Vec<Move>,
}

impl<'a> Setting<'a> {
    /// Pieces to look at, with nothing marked and no move on offer.
    pub fn still(pieces: &'a shakmaty::Board, bottom: Color) -> Self {
        Self {
            pieces,
            bottom,
            sideways: false,
            shows_targets: true,
            mover: bottom,
            offers: Vec::new(),
            last_move: None,
            check: None,
            arrows: Vec::new(),
            promotions: Vec::new(),
        }
    }
}

pub enum Action {
    Play(Move),
    Draw(Shape),
    DeclinePromotion,
}

#[derive(Default)]
pub struct Board {
    gesture: Gesture,
    animation: Animation,
    pieces: Pieces,
}

impl Board {
    pub fn show(&mut self, ui: &Ui, rect: Rect, setting: &Setting<'_>) -> Option<Action> {
        let geometry = Geometry { rect, bottom: setting.bottom, sideways: setting.sideways };
        let response = ui.interact(rect, Id::unique("board"), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, "Board"));
        let now = ui.input(|input| input.time);
        if self.animation.follow(setting.pieces, setting.mover, self.gesture.dropped(), now) {
            self.gesture = Gesture::default();
        }
        let action = self.gesture.update(ui, &response, geometry, setting);
        self.pieces.prepare(ui.ctx(), geometry.side());

        let painter = ui.painter();
        squares::paint(painter, geometry, setting, self.gesture.selected(), response.hover_pos());
        let lifted = self.gesture.lifted();
        let dropped = self.gesture.dropped();
        for sprite in self.animation.sprites(geometry, now) {
            let in_hand = lifted.map(|(from, _)| from).or(dropped.map(|(from, _)| from))
                == Some(sprite.square);
            self.pieces.paint(
                painter,
                sprite.piece,
                sprite.rect,
                if in_hand { 0.3 } else { sprite.opacity },
            );
        }
        for arrow in setting.arrows.iter().copied().chain(self.gesture.drawing().map(Arrow::from)) {
            arrow.paint(painter, geometry);
        }
        let carried = lifted.or(dropped.map(|(from, to)| (from, geometry.square(to).center())));
        if let Some((piece, at)) =
            carried.and_then(|(from, at)| Some((setting.pieces.piece_at(from)?, at)))
        {
            let above_all = ui.ctx().layer_painter(LayerId::new(Order::Tooltip, response.id));
            self.pieces.paint(
                &above_all,
                piece,
                Rect::from_center_size(at, egui::Vec2::splat(geometry.side())),
                1.0,
            );
        }
        if let Some(chooser) = self.gesture.promotion() {
            chooser.paint(ui, geometry, &self.pieces, setting.mover, response.hover_pos());
        }

        let hovered = response.hover_pos().and_then(|at| geometry.square_at(at));
        if lifted.is_some() {
            ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
        } else if setting.offers.iter().any(|offer| Some(offer.from) == hovered) {
            ui.ctx().set_cursor_icon(CursorIcon::Grab);
        }
        if self.animation.is_running(now) {
            ui.ctx().request_repaint();
        }
        action
    }
}
