//! Where text is entered: the move box and the time field, or an editor in their place.

use egui::{Align, Layout, Ui, vec2};

use super::comment_editor::CommentEditor;
use super::{move_box, pending_editor, time_field};
use crate::app::Field;
use crate::game::{NodeId, Slot};
use crate::store::GameId;
use crate::ui::scene::Scene;
use crate::ui::widgets::{put_caret_at_end, text_area_id};

#[derive(Default)]
pub struct EntryPanel {
    /// What the open editor is for: a move's comment, or else pending moves.
    edited: Option<(GameId, NodeId, Option<Slot>)>,
    comment: Option<CommentEditor>,
}

impl EntryPanel {
    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene<'_>, takes_keys: bool) {
        let (field, game) = (scene.app.input().field(), scene.app.editor().game());
        let edited = match field {
            Field::Comment(anchor, slot) => Some((anchor.game_id, anchor.node, Some(*slot))),
            Field::Pending { anchor, .. } => Some((anchor.game_id, anchor.node, None)),
            Field::MoveBox(_) | Field::ClockTime(_) => None,
        };
        if std::mem::replace(&mut self.edited, edited) != edited {
            put_caret_at_end(ui.ctx(), text_area_id());
            self.comment = None;
        }
        match field {
            Field::Comment(anchor, slot) if takes_keys => self
                .comment
                .get_or_insert_with(|| CommentEditor::new(game, anchor.node, *slot))
                .show(ui, scene),
            Field::Pending { anchor, text, .. } if takes_keys => {
                pending_editor::show(ui, scene, anchor.node, text)
            }
            _ => move_and_time(ui, scene, takes_keys),
        }
    }
}

fn move_and_time(ui: &mut Ui, scene: &mut Scene<'_>, takes_keys: bool) {
    let with_time = time_field::is_wanted(ui, scene);
    ui.horizontal(|ui| {
        let taken = if with_time { time_field::WIDTH + ui.spacing().item_spacing.x } else { 0.0 };
        ui.allocate_ui_with_layout(
            vec2(ui.available_width() - taken, 39.0),
            Layout::top_down(Align::Min),
            |ui| move_box::show(ui, scene, takes_keys),
        );
        if with_time {
            time_field::show(ui, scene);
        }
    });
}
