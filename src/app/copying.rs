//! What goes to the clipboard.

use shakmaty::{Color, Position};

use super::{App, Notice};
use crate::game::NodeId;

#[derive(Debug, PartialEq)]
pub enum Clipping {
    Text(String),
    Picture(image::RgbaImage),
}

impl App {
    pub(super) fn copy(&mut self, what: &str, text: String) {
        self.copied = Some(Clipping::Text(text));
        self.notice = Some(Notice::passing(format!("Copied {what}.")));
    }

    pub(super) fn line_as_text(&self) -> String {
        let game = self.editor.game();
        let mut line: Vec<NodeId> = game.ancestry(self.editor.cursor()).collect();
        line.pop();
        let spelled = |(index, &id): (usize, &NodeId)| match game.position_before(id).turn() {
            Color::Black if index > 0 => game.move_text(id, self.settings.spelling()),
            _ => game.numbered(id, self.settings.spelling()),
        };
        Vec::from_iter(line.iter().rev().enumerate().filter_map(spelled)).join(" ")
    }
}
