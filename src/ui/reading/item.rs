//! The parts that the move list is made of.

use egui::{FontId, Rect};
use lucide_icons::Icon;
use scorebook_app::Command;
use scorebook_chess::game::NodeId;

use crate::ui::theme;
use crate::ui::theme::size;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Look {
    /// The line under the move of a time control.
    Control,
    /// The number of a row.
    RowNumber,
    /// A move in a row.
    Cell,
    /// Stands for the move on the other side of an interruption.
    Gap,
    MainMove,
    SideMove,
    Prose,
    /// A move in a comment, which lies over its words.
    NamedMove,
    /// Move numbers, labels, marks in words and pending moves.
    Quiet,
    /// The arrow that folds a branch, and whether it has.
    Fold(bool),
    /// How many moves are folded away.
    Pill,
    /// What a transcription noted, and whether the move is in doubt.
    Note(bool),
    /// The tint behind a remark, and whether that is a problem.
    Card(bool),
    Reason,
    Action,
}

impl Look {
    pub fn font(self) -> FontId {
        match self {
            Self::MainMove => theme::bold(size::TEXT),
            Self::Cell | Self::SideMove => theme::medium(size::TEXT),
            Self::Pill | Self::Action => theme::medium(size::SMALL),
            Self::Reason => theme::medium(size::BODY),
            Self::RowNumber | Self::Quiet => theme::plain(size::BODY),
            _ => theme::plain(size::TEXT),
        }
    }

    /// Between the text and each side of its rectangle.
    pub fn padding(self) -> f32 {
        match self {
            Self::Cell | Self::Gap | Self::Action | Self::Pill => 8.0,
            Self::MainMove | Self::SideMove | Self::Prose | Self::Quiet => 3.5,
            Self::NamedMove => 0.0,
            _ => 2.5,
        }
    }

    pub fn icon(self) -> Option<Icon> {
        match self {
            Self::Fold(true) => Some(Icon::ChevronRight),
            Self::Fold(false) => Some(Icon::ChevronDown),
            Self::Note(true) => Some(Icon::CircleQuestionMark),
            Self::Note(false) => Some(Icon::PencilLine),
            _ => None,
        }
    }
}

#[derive(Clone)]
pub struct Item {
    pub rect: Rect,
    pub look: Look,
    /// For an icon, its name and tooltip.
    pub text: String,
    /// Stands before a move in running text.
    pub number: Option<String>,
    /// The move that it is.
    pub node: Option<NodeId>,
    /// The move that it is said of.
    pub about: Option<NodeId>,
    pub on_click: Vec<Command>,
}

impl Item {
    /// It has no place yet.
    pub fn new(look: Look, text: impl Into<String>) -> Self {
        let (rect, text, on_click) = (Rect::NOTHING, text.into(), Vec::new());
        Self { rect, look, text, number: None, node: None, about: None, on_click }
    }

    pub fn at(self, rect: Rect) -> Self {
        Self { rect, ..self }
    }

    pub fn sending(mut self, command: impl Into<Command>) -> Self {
        self.on_click.push(command.into());
        self
    }
}
