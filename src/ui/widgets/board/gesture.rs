//! What the pointer is doing on the board: selecting, dragging, drawing or choosing a promotion.

use egui::{Event, Key, Modifiers, PointerButton, Popup, Pos2, Response, Ui};
use scorebook_chess::game::{Brush, Shape};
use shakmaty::Square;

use super::promotion::Chooser;
use super::{Action, Geometry, Setting};

const DRAG_STARTS_AFTER: f32 = 3.0;

#[derive(Default)]
pub enum Gesture {
    #[default]
    Idle,
    Selected(Square),
    Holding {
        from: Square,
        pressed_at: Pos2,
        /// Where the piece is, once the press has become a drag.
        carried_to: Option<Pos2>,
        /// A second click on a selected piece lets go of it.
        was_selected: bool,
    },
    /// The move is sent, and the piece waits on its square for the new position.
    Dropped {
        from: Square,
        to: Square,
    },
    /// The press was on a square with nothing to pick up.
    Touching(Square),
    Promoting(Chooser),
    /// The chooser is open for as long as the setting asks for it.
    Asked(Chooser),
    Drawing(Shape),
}

impl Gesture {
    pub fn selected(&self) -> Option<Square> {
        match *self {
            Self::Selected(from) | Self::Holding { from, .. } => Some(from),
            _ => None,
        }
    }

    pub fn lifted(&self) -> Option<(Square, Pos2)> {
        match *self {
            Self::Holding { from, carried_to, .. } => Some((from, carried_to?)),
            _ => None,
        }
    }

    pub fn dropped(&self) -> Option<(Square, Square)> {
        match *self {
            Self::Dropped { from, to } => Some((from, to)),
            _ => None,
        }
    }

    pub fn promotion(&self) -> Option<&Chooser> {
        match self {
            Self::Promoting(chooser) | Self::Asked(chooser) => Some(chooser),
            _ => None,
        }
    }

    pub fn drawing(&self) -> Option<Shape> {
        match *self {
            Self::Drawing(shape) => Some(shape),
            _ => None,
        }
    }

    pub fn update(
        &mut self,
        ui: &Ui,
        board: &Response,
        geometry: Geometry,
        setting: &Setting<'_>,
    ) -> Option<Action> {
        // A piece that still waits had its move refused.
        if self.dropped().is_some() || ui.input(|input| input.key_pressed(Key::Escape)) {
            *self = Self::Idle;
        }
        if !setting.promotions.is_empty() {
            *self = Self::Asked(Chooser::new(&setting.promotions));
        } else if matches!(self, Self::Asked(_)) {
            *self = Self::Idle;
        }
        let reachable = board.contains_pointer() && !Popup::is_any_open(ui.ctx());
        let mut action = None;
        for event in ui.input(|input| input.events.clone()) {
            match event {
                Event::PointerMoved(at) => self.move_to(at, geometry),
                Event::PointerButton { pos, button, pressed: true, modifiers } => {
                    let square = geometry.square_at(pos).filter(|_| reachable);
                    action = action.or(self.press(button, square, pos, modifiers, setting));
                }
                Event::PointerButton { pos, pressed: false, .. } => {
                    self.move_to(pos, geometry);
                    // A whole drag may arrive in one frame, and its end says more than its start.
                    let released = self.release(geometry.square_at(pos), setting);
                    action = if matches!(action, None | Some(Action::Touch(_))) {
                        released.or(action)
                    } else {
                        action
                    };
                }
                _ => {}
            }
        }
        action
    }

    /// A click by key. Drawing takes one for each end of the arrow.
    pub fn tap(&mut self, square: Square, draws: bool, setting: &Setting<'_>) -> Option<Action> {
        match (draws, self.drawing()) {
            (true, None) => self.press(
                PointerButton::Secondary,
                Some(square),
                Pos2::ZERO,
                Modifiers::NONE,
                setting,
            ),
            (true, Some(shape)) => {
                *self = Self::Idle;
                Some(Action::Draw(Shape { to: square, ..shape }))
            }
            (false, _) => self
                .press(PointerButton::Primary, Some(square), Pos2::ZERO, Modifiers::NONE, setting)
                .or(self.release(Some(square), setting)),
        }
    }

    fn press(
        &mut self,
        button: PointerButton,
        square: Option<Square>,
        at: Pos2,
        modifiers: Modifiers,
        setting: &Setting<'_>,
    ) -> Option<Action> {
        let before = std::mem::take(self);
        let square = square?;
        match (button, before) {
            (PointerButton::Primary, Self::Promoting(chooser)) => {
                return chooser.choice_at(square).map(Action::Play);
            }
            (PointerButton::Primary, Self::Asked(chooser)) => {
                return Some(
                    chooser.choice_at(square).map_or(Action::DeclinePromotion, Action::Play),
                );
            }
            (PointerButton::Primary, Self::Selected(from)) if is_offered(setting, from, square) => {
                return self.make_move(from, square, setting);
            }
            (PointerButton::Primary, before)
                if setting.pieces.color_at(square) == Some(setting.mover)
                    && !setting.offers.is_empty() =>
            {
                let was_selected = before.selected() == Some(square);
                *self =
                    Self::Holding { from: square, pressed_at: at, carried_to: None, was_selected };
            }
            (PointerButton::Primary, _) => {
                *self = Self::Touching(square);
                return Some(Action::Touch(square));
            }
            (PointerButton::Secondary, Self::Idle | Self::Selected(_)) => {
                *self =
                    Self::Drawing(Shape { brush: brush_for(modifiers), from: square, to: square });
            }
            _ => {}
        }
        None
    }

    fn move_to(&mut self, at: Pos2, geometry: Geometry) {
        match self {
            Self::Holding { pressed_at, carried_to, .. }
                if carried_to.is_some() || pressed_at.distance(at) >= DRAG_STARTS_AFTER =>
            {
                *carried_to = Some(at);
            }
            Self::Drawing(shape) => shape.to = geometry.square_at(at).unwrap_or(shape.to),
            _ => {}
        }
    }

    fn release(&mut self, square: Option<Square>, setting: &Setting<'_>) -> Option<Action> {
        match (std::mem::take(self), square) {
            (Self::Holding { from, was_selected: false, .. }, Some(to)) if to == from => {
                *self = Self::Selected(from)
            }
            (Self::Holding { from, carried_to: Some(_), .. }, Some(to)) => {
                let action = self.make_move(from, to, setting);
                if action.is_some() {
                    *self = Self::Dropped { from, to };
                } else if from != to && self.promotion().is_none() {
                    return Some(Action::Refused(from, to));
                }
                return action;
            }
            (Self::Drawing(shape), Some(_)) => return Some(Action::Draw(shape)),
            (Self::Touching(from), Some(to)) if from != to => {
                return Some(Action::Refused(from, to));
            }
            (Self::Holding { .. } | Self::Touching(_) | Self::Drawing(_), _) => {}
            (unconcerned, _) => *self = unconcerned,
        }
        None
    }

    fn make_move(&mut self, from: Square, to: Square, setting: &Setting<'_>) -> Option<Action> {
        let fitting = setting.offers.iter().filter(|offer| (offer.from, offer.to) == (from, to));
        match Vec::from_iter(fitting.map(|offer| offer.plays)).as_slice() {
            [] => {}
            &[only] => return Some(Action::Play(only)),
            promotions => *self = Self::Promoting(Chooser::new(promotions)),
        }
        None
    }
}

fn is_offered(setting: &Setting<'_>, from: Square, to: Square) -> bool {
    setting.offers.iter().any(|offer| (offer.from, offer.to) == (from, to))
}

fn brush_for(modifiers: Modifiers) -> Brush {
    match (modifiers.shift, modifiers.alt) {
        (false, false) => Brush::Green,
        (true, false) => Brush::Red,
        (false, true) => Brush::Blue,
        (true, true) => Brush::Yellow,
    }
}
