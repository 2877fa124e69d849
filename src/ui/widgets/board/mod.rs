//! The board. It knows no chess: the caller says what stands where and which moves are on offer.

mod animation;
mod arranger;
mod arrows;
mod badge;
mod cursor;
mod geometry;
mod gesture;
mod offers;
mod pieces;
mod promotion;
mod squares;

pub use arranger::Arranger;
pub use arrows::Arrow;
use egui::{CursorIcon, Id, LayerId, Order, Rect, Role, Sense, Ui, WidgetInfo};
pub use geometry::Geometry;
pub use offers::{Offer, offers, plain_offers};
pub use pieces::paint_small_piece;
use scorebook_app::BoardLook;
use scorebook_chess::game::Shape;
use scorebook_chess::notation::{Nag, names_of};
use shakmaty::{Color, Move, Square};

use self::animation::Animation;
use self::cursor::Cursor;
use self::gesture::Gesture;
use self::pieces::Pieces;

pub struct Setting<'a> {
    pub pieces: &'a shakmaty::Board,
    pub bottom: Color,
    pub sideways: bool,
    /// Whether a selected piece shows where it can go.
    pub shows_targets: bool,
    pub shows_coordinates: bool,
    pub mover: Color,
    pub offers: Vec<Offer>,
    pub last_move: Option<(Square, Square)>,
    pub check: Option<Square>,
    pub arrows: Vec<Arrow>,
    /// The mark on the last move.
    pub badge: Option<Nag>,
    /// A promotion that was typed without its piece.
    pub promotions: Vec<Move>,
}

impl<'a> Setting<'a> {
    fn geometry(&self, rect: Rect) -> Geometry {
        Geometry { rect, bottom: self.bottom, sideways: self.sideways }
    }

    /// Pieces to look at, with nothing marked and no move on offer.
    pub fn still(pieces: &'a shakmaty::Board, bottom: Color) -> Self {
        Self {
            pieces,
            bottom,
            sideways: false,
            shows_targets: true,
            shows_coordinates: true,
            mover: bottom,
            offers: Vec::new(),
            last_move: None,
            check: None,
            arrows: Vec::new(),
            badge: None,
            promotions: Vec::new(),
        }
    }
}

/// Of the board that takes moves.
pub fn id() -> Id {
    Id::unique("board")
}

/// Whole pixels for each square keep every edge and piece sharp.
pub fn largest_in(ui: &Ui, room: Rect) -> Rect {
    let scale = ui.pixels_per_point();
    let size =
        egui::Vec2::splat((room.size().min_elem() * scale / 8.0).floor().max(1.0) * 8.0 / scale);
    Rect::from_min_size(
        egui::emath::GuiRounding::round_to_pixels(room.center() - size / 2.0, scale),
        size,
    )
}

/// For every board in the window.
pub fn set_look(ctx: &egui::Context, look: BoardLook) {
    ctx.data_mut(|data| data.insert_temp(id(), look));
}

fn look(ctx: &egui::Context) -> BoardLook {
    ctx.data(|data| data.get_temp(id())).unwrap_or_default()
}

pub enum Action {
    Play(Move),
    /// A drag from one square to another that is not on offer.
    Refused(Square, Square),
    Draw(Shape),
    DeclinePromotion,
    /// A click on a square that led to nothing else.
    Touch(Square),
}

#[derive(Default)]
pub struct Board {
    gesture: Gesture,
    animation: Animation,
    pieces: Pieces,
    cursor: Cursor,
}

impl Board {
    /// Only to look at.
    pub fn show_still(&mut self, ui: &Ui, rect: Rect, setting: &Setting<'_>) {
        let response = ui.interact(rect, ui.scope_id().with("still board"), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, tr!("Position")));
        self.animation.refresh(setting.pieces, setting.mover, None, ui.input(|input| input.time));
        self.paint(ui, &response, setting);
    }

    pub fn show(&mut self, ui: &Ui, rect: Rect, setting: &Setting<'_>) -> Option<Action> {
        let geometry = setting.geometry(rect);
        cursor::name_squares(ui, geometry, setting);
        let response = ui.interact(rect, id(), Sense::click_and_drag());
        response
            .widget_info(|| WidgetInfo::labeled(Role::Canvas, true, tr!("chessboard" => "Board")));
        if self.animation.refresh(
            setting.pieces,
            setting.mover,
            self.gesture.dropped(),
            ui.input(|input| input.time),
        ) {
            self.gesture = Gesture::default();
        }
        let by_keys = self
            .cursor
            .take_keys(ui, &response, geometry)
            .and_then(|(square, draws)| self.gesture.tap(square, draws, setting));
        let action = self.gesture.update(ui, &response, geometry, setting).or(by_keys);
        self.paint(ui, &response, setting);
        self.cursor.paint(ui, &response, geometry, setting);
        let hovered = response.hover_pos().and_then(|at| geometry.square_at(at));
        if let Some(square) = hovered.filter(|_| {
            look(ui.ctx()).names_squares && setting.shows_coordinates && !response.dragged()
        }) {
            response.on_hover_text_at_pointer(names_of(square));
        }
        action
    }

    fn paint(&mut self, ui: &Ui, response: &egui::Response, setting: &Setting<'_>) {
        let geometry = setting.geometry(response.rect);
        let now =
            if look(ui.ctx()).without_animation { f64::MAX } else { ui.input(|input| input.time) };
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
        badge::paint(painter, geometry, setting);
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
    }
}
