//! A pane at one side of a view, with a divider that the user can drag.

use egui::{CursorIcon, Frame, Id, Panel, Rangef, Rect, Role, Sense, Stroke, Ui, WidgetInfo};
use scorebook_app::{Panes, SettingsCommand};

use crate::ui::scene::Scene;
use crate::ui::theme::palette;

/// How far to each side a divider can be caught.
const GRIP: f32 = 4.0;

pub struct SidePane {
    /// Of the divider, for screen readers.
    pub name: &'static str,
    pub is_on_the_left: bool,
    /// Until the user drags the divider, and again after a double click on it.
    pub usual_width: f32,
    pub limits: Rangef,
    pub remembered: fn(&mut Panes) -> &mut Option<u16>,
}

impl SidePane {
    pub fn show(
        self,
        ui: &mut Ui,
        scene: &mut Scene<'_>,
        contents: impl FnOnce(&mut Ui, &mut Scene<'_>),
    ) {
        let mut panes = scene.app.settings().panes;
        let within_limits = |width: f32| width.min(self.limits.max).max(self.limits.min).round();
        let width =
            within_limits((self.remembered)(&mut panes).map_or(self.usual_width, f32::from));
        let room = ui.available_rect_before_wrap();
        let (panel, edge, inward) = match self.is_on_the_left {
            true => (Panel::left(self.name), room.left(), 1.0),
            false => (Panel::right(self.name), room.right(), -1.0),
        };
        let panel =
            panel.exact_size(width).resizable(false).frame(Frame::new().fill(palette(ui).panel));
        panel.show(ui, |ui| contents(ui, scene));

        let x = edge + inward * width;
        let grip = Rect::from_x_y_ranges(x - GRIP..=x + GRIP, room.y_range());
        let response = ui.interact(grip, Id::unique(self.name), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Splitter, true, self.name));
        if response.hovered() || response.dragged() {
            ui.ctx().set_cursor_icon(CursorIcon::ResizeHorizontal);
            ui.painter().vline(x - inward, room.y_range(), Stroke::new(2.0, palette(ui).accent));
        }
        if response.double_clicked() {
            *(self.remembered)(&mut panes) = None;
        } else if let Some(at) = response.interact_pointer_pos().filter(|_| response.dragged()) {
            *(self.remembered)(&mut panes) = Some(within_limits((at.x - edge) * inward) as u16);
        }
        if panes != scene.app.settings().panes {
            scene.send(SettingsCommand::Panes(panes));
        }
    }
}
