//! The bar beside the board that shows who is better.

use egui::{Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo};
use scorebook_app::App;
use shakmaty::Color;

use crate::ui::theme;
use crate::ui::theme::palette;

pub fn show(ui: &Ui, app: &App, rect: Rect, bottom: Color) {
    if app.engine().is_none() && (app.review().is_none() || app.evaluation().is_none()) {
        return;
    }
    // Between two positions it keeps its last height.
    let id = egui::Id::unique("evaluation bar");
    let evaluation = app.evaluation().or_else(|| ui.data(|data| data.get_temp(id)));
    evaluation
        .into_iter()
        .for_each(|evaluation| _ = ui.data_mut(|data| data.insert_temp(id, evaluation)));
    let share = (1.0
        + evaluation.map_or(0.0, |evaluation| evaluation.chances()) * bottom.fold_wb(1.0, -1.0))
        / 2.0;
    let (top, foot) = rect.split_top_bottom_at_fraction(1.0 - share);
    for (part, side) in [(top, !bottom), (foot, bottom)] {
        ui.painter().rect_filled(part, 0, side.fold_wb(theme::WHITE_SIDE, theme::BLACK_SIDE));
    }
    ui.painter().rect_stroke(rect, 0, Stroke::new(1.0, palette(ui).quiet_text), StrokeKind::Inside);
    ui.painter().hline(rect.x_range(), rect.center().y, Stroke::new(2.0, palette(ui).accent));
    let text = evaluation.map(|evaluation| evaluation.to_string()).unwrap_or_default();
    ui.interact(rect, id, Sense::hover())
        .on_hover_text(&text)
        .widget_info(|| WidgetInfo::labeled(Role::Image, true, tr!("Evaluation {text}", text)));
}
