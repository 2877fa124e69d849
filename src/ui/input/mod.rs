//! Where moves are entered: the move box and the time field, and the buttons under them.

pub mod controls;
pub mod move_box;
mod pending_editor;
pub mod recording_bar;
pub mod time_field;

use egui::{Align, Layout, Ui, vec2};
use scorebook_app::Field;
use scorebook_chess::game::NodeId;
use scorebook_store::GameId;

use crate::ui::scene::Scene;
use crate::ui::widgets::{put_caret_at_end, text_area_id};

#[derive(Default)]
pub struct EntryPanel {
    /// The pending moves whose editor stands in the place of the move box.
    edited: Option<(GameId, NodeId)>,
}

impl EntryPanel {
    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene<'_>, takes_keys: bool) {
        let field = scene.app.input().field();
        let edited = match field {
            Field::Pending { anchor, .. } => Some((anchor.game_id, anchor.node)),
            _ => None,
        };
        if std::mem::replace(&mut self.edited, edited) != edited {
            put_caret_at_end(ui.ctx(), text_area_id());
        }
        match field {
            Field::Pending { text, letters, .. } if takes_keys => {
                pending_editor::show(ui, scene, *letters, text)
            }
            _ => move_and_time(ui, scene, takes_keys && !matches!(field, Field::Comment(..))),
        }
    }
}

fn move_and_time(ui: &mut Ui, scene: &mut Scene<'_>, takes_keys: bool) {
    let with_time = scene.app.side_board().is_none() && time_field::is_wanted(ui, scene);
    ui.horizontal(|ui| {
        let taken = if with_time { time_field::WIDTH + ui.spacing().item_spacing.x } else { 0.0 };
        ui.allocate_ui_with_layout(
            vec2(ui.available_width() - taken, move_box::HEIGHT),
            Layout::top_down(Align::Min),
            |ui| move_box::show(ui, scene, takes_keys),
        );
        if with_time {
            time_field::show(ui, scene);
        }
    });
}
