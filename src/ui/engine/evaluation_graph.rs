//! The evaluation through the game, from a review or from the file. Up is good for White.

use std::collections::HashMap;

use egui::{Frame, Margin, Mesh, Panel, Role, Sense, Stroke, Ui, WidgetInfo, pos2, vec2};
use scorebook_app::StepCommand;
use scorebook_chess::game::{Evaluation, NodeId};

use crate::ui::panels::tabs::main_line::MainLine;
use crate::ui::scene::Scene;
use crate::ui::theme;
use crate::ui::theme::palette;
use crate::ui::widgets::paint_mark_shape;

const FEWEST_POINTS: usize = 3;

#[derive(Default)]
pub struct EvaluationGraph {
    /// The evaluations that the game holds.
    stored: MainLine<Option<Evaluation>>,
}

impl EvaluationGraph {
    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene<'_>) {
        let game = scene.app.shown().game();
        let at_the_end = |id: NodeId| {
            game[id].children.is_empty().then(|| Evaluation::at_the_end(&game[id].position))?
        };
        self.stored.refresh(game, |id| game.evaluation(id).or_else(|| at_the_end(id)));
        let review = scene.app.review();
        let points: Vec<(usize, Evaluation)> = match review {
            Some(review) => {
                review.evaluations().map(|(index, _, evaluation)| (index, evaluation)).collect()
            }
            None => self
                .stored
                .values
                .iter()
                .enumerate()
                .filter_map(|(index, &(_, evaluation))| Some((index, evaluation?)))
                .collect(),
        };
        if review.is_some() || points.len() >= FEWEST_POINTS {
            Panel::bottom("evaluation graph")
                .frame(Frame::new().inner_margin(Margin::symmetric(14, 4)))
                .show(ui, |ui| self.curve(ui, scene, &points));
        }
    }

    fn curve(&self, ui: &mut Ui, scene: &mut Scene<'_>, points: &[(usize, Evaluation)]) {
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), 52.0), Sense::CLICK);
        response.widget_info(|| {
            WidgetInfo::labeled(Role::Image, true, tr!("Evaluation through the game"))
        });
        let (palette, step) =
            (palette(ui), rect.width() / (self.stored.values.len() - 1).max(1) as f32);
        let x = |index: usize| rect.left() + step * index as f32;
        let point = |index, evaluation: Evaluation| {
            pos2(x(index), rect.center().y - evaluation.chances() * rect.height() / 2.0)
        };
        let mut curve =
            Vec::from_iter(points.iter().map(|&(index, evaluation)| point(index, evaluation)));
        // No file has an evaluation for the start, and the gap must not look like a lead for Black.
        if let Some(&first) = curve.first() {
            curve.insert(0, pos2(rect.left(), first.y));
        }
        let judged = rect.with_max_x(curve.last().map_or(rect.left(), |last| last.x));
        let mut mesh = Mesh::default();
        for (corner, point) in (0..).step_by(2).zip(&curve) {
            [*point, pos2(point.x, rect.bottom())]
                .into_iter()
                .for_each(|at| mesh.colored_vertex(at, theme::WHITE_SIDE));
            (corner.max(2) - 2..corner)
                .for_each(|first| mesh.add_triangle(first, first + 1, first + 2));
        }
        let painter = ui.painter();
        painter.rect_filled(rect, 0, palette.button);
        painter.rect_filled(judged, 0, theme::BLACK_SIDE.lerp_to_gamma(theme::WHITE_SIDE, 0.3));
        painter.add(mesh);
        painter.hline(rect.x_range(), rect.center().y, Stroke::new(1.0, egui::Color32::GRAY));
        painter.line(curve, Stroke::new(1.0, theme::BLACK_SIDE));
        painter.rect_stroke(rect, 0, Stroke::new(1.0, palette.line), egui::StrokeKind::Outside);
        if let Some(index) = self
            .stored
            .values
            .iter()
            .position(|&(id, _)| id == scene.app.shown().cursor())
            .filter(|&index| index > 0)
        {
            painter.vline(x(index), rect.y_range(), Stroke::new(2.0, palette.accent));
        }
        if let Some(review) = scene.app.review() {
            let marks = HashMap::<_, _>::from_iter(review.marks());
            for (index, id, evaluation) in review.evaluations() {
                let Some(&mark) = marks.get(&id) else { continue };
                let centre = rect.shrink(4.0).clamp(point(index, evaluation));
                let outline = Stroke::new(1.0, theme::WHITE_SIDE);
                paint_mark_shape(painter, centre, 3.5, mark, theme::badge_colour(mark), outline);
            }
        }
        let nearest = response
            .hover_pos()
            .and_then(|at| points.iter().min_by_key(|&&(index, _)| (x(index) - at.x).abs() as u32));
        let Some((&(id, _), evaluation)) = nearest
            .and_then(|&(index, evaluation)| Some((self.stored.values.get(index)?, evaluation)))
        else {
            return;
        };
        let name = scene
            .app
            .shown()
            .game()
            .numbered(id, scene.app.settings().brief_spelling())
            .unwrap_or_else(|| tr!("Start").into());
        if response.on_hover_text_at_pointer(format!("{name}   {evaluation}")).clicked() {
            scene.send(StepCommand::GoTo(id));
        }
    }
}
