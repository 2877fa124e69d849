//! The time that each move took: White's bars go up and Black's down.

use std::sync::Arc;

use egui::{Frame, Margin, Panel, Rect, Role, Sense, Stroke, Ui, WidgetInfo, pos2, vec2};
use shakmaty::Position;

use crate::app::StepCommand;
use crate::game::{ClockTime, Game, NodeId};
use crate::ui::scene::Scene;
use crate::ui::theme::palette;

const FEWEST_TIMES: usize = 4;

#[derive(Default)]
pub struct TimeChart {
    game: Option<Arc<Game>>,
    times: Vec<(NodeId, ClockTime)>,
}

impl TimeChart {
    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene<'_>) {
        let game = scene.app.editor().game();
        if !self.game.as_ref().is_some_and(|shown| Arc::ptr_eq(shown, game)) {
            (self.game, self.times) = (Some(game.clone()), game.thinking_times());
        }
        if self.times.len() >= FEWEST_TIMES {
            let frame = Frame::new().inner_margin(Margin::symmetric(14, 4));
            Panel::bottom("time chart").frame(frame).show(ui, |ui| self.bars(ui, scene, game));
        }
    }

    fn bars(&self, ui: &mut Ui, scene: &mut Scene<'_>, game: &Game) {
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), 44.0), Sense::CLICK);
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, "Time used for each move"));
        let number = |id| {
            (game.position_before(id).fullmoves().get() - game.start().fullmoves().get()) as f32
        };
        let width =
            rect.width() / self.times.last().map_or(1.0, |&(id, _)| number(id) + 1.0).max(30.0);
        let longest =
            self.times.iter().map(|(_, time)| time.seconds()).max().unwrap_or(0).max(1) as f32;
        let (palette, middle) = (palette(ui), rect.center().y);
        ui.painter().hline(rect.x_range(), middle, Stroke::new(1.0, palette.line));
        let mut hovered = None;
        for &(id, time) in &self.times {
            let (left, edge) = (
                rect.left() + number(id) * width,
                game.position_before(id).turn().fold_wb(rect.top(), rect.bottom()),
            );
            let reach = |share: f32| {
                Rect::from_two_pos(
                    pos2(left, middle),
                    pos2(left + width, middle + (edge - middle) * share),
                )
            };
            let under_the_pointer = response.hover_pos().is_some_and(|at| reach(1.0).contains(at));
            hovered = hovered.or(under_the_pointer.then_some((id, time)));
            let ink = if under_the_pointer || id == scene.app.editor().cursor() {
                palette.accent
            } else {
                palette.quiet_text.gamma_multiply(0.55)
            };
            ui.painter().rect_filled(
                reach((time.seconds() as f32 / longest).max(0.07)).shrink2(vec2(width * 0.1, 0.0)),
                1,
                ink,
            );
        }
        let Some((id, time)) = hovered else { return };
        let text = format!(
            "{} took {}",
            game.numbered(id, scene.app.settings().brief_spelling()).unwrap_or_default(),
            time.in_words()
        );
        if response.on_hover_text_at_pointer(text).clicked() {
            scene.send(StepCommand::GoTo(id));
        }
    }
}
