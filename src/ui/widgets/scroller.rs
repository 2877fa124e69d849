//! Scrolls through rows of one height. egui's own area counts in `f32` points, which after a few
//! hundred thousand rows are too coarse to scroll smoothly.

use egui::emath::GuiRounding;
use egui::{Rect, Role, Sense, Ui, UiBuilder, WidgetInfo, pos2, vec2};

use crate::ui::theme::palette;

const BAR_WIDTH: f32 = 8.0;
const SHORTEST_HANDLE: f32 = 28.0;

#[derive(Default)]
pub struct Scroller {
    /// The row at the top edge, with its fraction.
    top: f64,
}

impl Scroller {
    /// Moves as little as it takes to show a row that is near, and centres one that is not.
    pub fn reveal(&mut self, row: usize, visible_rows: f32) {
        let (row, visible) = (row as f64, f64::from(visible_rows));
        let nearest = self.top.max(row + 1.0 - visible).min(row);
        self.top =
            if (nearest - self.top).abs() > 2.0 { row + 0.5 - visible / 2.0 } else { nearest };
    }

    pub fn scroll_by(&mut self, rows: isize) {
        self.top += rows as f64;
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        count: usize,
        row_height: f32,
        mut show_row: impl FnMut(&mut Ui, usize, Rect),
    ) {
        let visible = f64::from(area.height() / row_height);
        let furthest = (count as f64 - visible).max(0.0);
        if ui.rect_contains_pointer(area) {
            self.top -= f64::from(ui.input(|input| input.smooth_scroll_delta().y) / row_height);
        }
        self.top = self.top.clamp(0.0, furthest);
        let mut rows = ui.new_child(UiBuilder::new().max_rect(area));
        rows.shrink_clip_rect(area);
        for index in self.top as usize..count.min((self.top + visible).ceil() as usize) {
            let y = area.top() + (index as f64 - self.top) as f32 * row_height;
            let corner = pos2(area.left(), y).round_to_pixels(ui.pixels_per_point());
            show_row(&mut rows, index, Rect::from_min_size(corner, vec2(area.width(), row_height)));
        }
        if furthest > 0.0 {
            self.bar(
                ui,
                area.with_min_x(area.right() - BAR_WIDTH),
                (visible / count as f64) as f32,
                furthest,
            );
        }
    }

    fn bar(&mut self, ui: &Ui, track: Rect, visible_share: f32, furthest: f64) {
        let response = ui.interact(track, ui.scope_id().with("bar"), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::ScrollBar, true, tr!("Rows")));
        let length = (track.height() * visible_share).max(SHORTEST_HANDLE).min(track.height());
        let travel = (track.height() - length).max(1.0);
        let handle = |top: f64| {
            Rect::from_min_size(
                track.min + vec2(0.0, travel * (top / furthest) as f32),
                vec2(BAR_WIDTH, length),
            )
        };
        if let Some(pointer) = response.interact_pointer_pos() {
            let beside_the_handle = ui.input(|input| input.pointer.any_pressed())
                && !handle(self.top).y_range().contains(pointer.y);
            let shift = if beside_the_handle {
                pointer.y - handle(self.top).center().y
            } else {
                response.drag_delta().y
            };
            self.top = (self.top + f64::from(shift / travel) * furthest).clamp(0.0, furthest);
            if shift != 0.0 {
                ui.ctx().request_repaint();
            }
        }
        let active = response.hovered() || response.dragged();
        let colour = palette(ui).quiet_text.gamma_multiply(if active { 0.8 } else { 0.35 });
        ui.painter().rect_filled(
            handle(self.top).shrink2(vec2(if active { 1.0 } else { 2.0 }, 0.0)),
            3,
            colour,
        );
    }
}
