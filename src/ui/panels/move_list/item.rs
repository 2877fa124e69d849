//! The parts that the move list is made of.

use egui::{FontId, Rect};

use crate::app::{Command, StepCommand};
use crate::game::NodeId;
use crate::ui::theme;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Look {
    /// The tint behind comments and variations.
    Band,
    /// The bar beside a variation.
    Rule,
    /// The line under the move of a time control.
    Control,
    Number,
    MainMove,
    /// Stands for the move on the other side of a band.
    Gap,
    SideMove,
    Prose,
    Pending,
    Refusal,
    Action,
    Result,
}

impl Look {
    pub fn font(self) -> FontId {
        match self {
            Self::MainMove | Self::Gap => theme::plain(15.0),
            Self::Result => theme::bold(14.0),
            Self::Action => theme::bold(12.0),
            Self::Number | Self::Refusal => theme::plain(12.5),
            _ => theme::plain(13.0),
        }
    }

    /// Between the text and each side of its rectangle.
    pub fn padding(self) -> f32 {
        match self {
            Self::MainMove | Self::Gap => 10.0,
            Self::Action => 8.0,
            _ => 3.0,
        }
    }
}

pub struct Item {
    pub rect: Rect,
    pub look: Look,
    pub text: String,
    pub clock: Option<String>,
    pub on_click: Option<Command>,
}

impl Item {
    pub fn new(rect: Rect, look: Look, text: impl Into<String>) -> Self {
        Self { rect, look, text: text.into(), clock: None, on_click: None }
    }

    pub fn node(&self) -> Option<NodeId> {
        match self.on_click {
            Some(Command::Step(StepCommand::GoTo(id))) => Some(id),
            _ => None,
        }
    }
}
