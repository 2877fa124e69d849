//! The time that each move took: White's bars go up and Black's down.

use egui::{Frame, Margin, Mesh, Panel, Rect, Role, Sense, Stroke, Ui, WidgetInfo, pos2, vec2};
use scorebook_app::StepCommand;
use scorebook_chess::game::{ClockTime, Game, NodeId};
use shakmaty::{Color, Position};

use crate::ui::panels::tabs::main_line::MainLine;
use crate::ui::scene::Scene;
use crate::ui::theme::palette;

const FEWEST_TIMES: usize = 4;

#[derive(Default)]
pub struct TimeChart {
    bars: MainLine<Option<Bar>>,
}

struct Bar {
    id: NodeId,
    time: ClockTime,
    /// How many whole moves come before it.
    number: u32,
    side: Color,
}

impl TimeChart {
    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene<'_>) {
        let game = scene.app.shown().game();
        let control = game.tags().time_control();
        self.bars.refresh(game, |id| {
            let (time, before) =
                (game.thinking_time(id, control.as_ref())?, game.position_before(id));
            Some(Bar {
                id,
                time,
                number: before.fullmoves().get() - game.start().fullmoves().get(),
                side: before.turn(),
            })
        });
        let bars = Vec::from_iter(self.bars.values.iter().filter_map(|(_, bar)| bar.as_ref()));
        if bars.len() >= FEWEST_TIMES {
            let frame = Frame::new().inner_margin(Margin::symmetric(14, 4));
            Panel::bottom("time chart")
                .frame(frame)
                .show(ui, |ui| Self::chart(ui, scene, game, &bars));
        }
    }

    fn chart(ui: &mut Ui, scene: &mut Scene<'_>, game: &Game, bars: &[&Bar]) {
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), 44.0), Sense::CLICK);
        response
            .widget_info(|| WidgetInfo::labeled(Role::Image, true, tr!("Time used for each move")));
        let width = rect.width() / bars.last().map_or(1, |bar| bar.number + 1).max(30) as f32;
        let longest = bars.iter().map(|bar| bar.time.seconds()).max().unwrap_or(0).max(1) as f32;
        let (palette, middle) = (palette(ui), rect.center().y);
        ui.painter().hline(rect.x_range(), middle, Stroke::new(1.0, palette.line));
        let reach = |bar: &Bar, share: f32| {
            let (left, edge) = (
                rect.left() + bar.number as f32 * width,
                bar.side.fold_wb(rect.top(), rect.bottom()),
            );
            Rect::from_two_pos(
                pos2(left, middle),
                pos2(left + width.max(1.0), middle + (edge - middle) * share),
            )
        };
        // One mesh is drawn far quicker than hundreds of rectangles.
        let mut mesh = Mesh::default();
        let mut paint = |bar: &Bar, ink| {
            let place = reach(bar, (bar.time.seconds() as f32 / longest).max(0.07));
            mesh.add_colored_rect(place.shrink2(vec2(width * 0.1, 0.0)), ink);
        };
        // Of the bars that share a column of pixels, the longest stands for all.
        let column = |bar: &Bar| (bar.number as f32 * width.min(1.0)) as u32;
        for crowd in bars.chunk_by(|a, b| column(a) == column(b)) {
            let longest_of =
                |side| crowd.iter().filter(|bar| bar.side == side).max_by_key(|bar| bar.time);
            for bar in Color::ALL.into_iter().filter_map(longest_of) {
                paint(bar, palette.quiet_text.gamma_multiply(0.55));
            }
        }
        let hovered = response
            .hover_pos()
            .and_then(|at| bars.iter().find(|bar| reach(bar, 1.0).contains(at)));
        let cursor = scene.app.shown().cursor();
        for bar in bars.iter().find(|bar| bar.id == cursor).into_iter().chain(hovered) {
            paint(bar, palette.accent);
        }
        ui.painter().add(mesh);
        let Some(&&Bar { id, time, .. }) = hovered else { return };
        let text = tr!(
            "{played} took {time}",
            played = game.numbered(id, scene.app.settings().brief_spelling()).unwrap_or_default(),
            time = time.in_words()
        );
        if response.on_hover_text_at_pointer(text).clicked() {
            scene.send(StepCommand::GoTo(id));
        }
    }
}
