//! Lets the user mark the grid on a page: four corners, and the numbers of blocks and rows.

use std::sync::Arc;

use egui::{
    CursorIcon, DragValue, Id, Key, Label, Modifiers, Rect, Role, Sense, Stroke, Ui, Vec2,
    WidgetInfo, vec2,
};
use scorebook_app::ScanCommand;
use scorebook_sheet::handwriting::{GridLayout, MOST_BLOCKS, MOST_ROWS, Page};
use scorebook_text::translated;

use crate::ui::scene::Scene;
use crate::ui::sheet::photo::Placement;
use crate::ui::theme;
use crate::ui::theme::{size, space};
use crate::ui::widgets::{
    button_row, pick, plain_button, primary_button, quiet, strong, take_enter, take_escape,
};

const CORNERS: [&str; 4] = [
    tr_later!("Top left corner"),
    tr_later!("Top right corner"),
    tr_later!("Bottom right corner"),
    tr_later!("Bottom left corner"),
];

pub struct Adjusting {
    page: Arc<Page>,
    layout: GridLayout,
}

impl Adjusting {
    pub fn of(page: &Arc<Page>) -> Self {
        Self {
            page: page.clone(),
            layout: page.layout.filter(GridLayout::is_possible).unwrap_or_default(),
        }
    }

    pub fn is_for(&self, page: &Arc<Page>) -> bool {
        Arc::ptr_eq(&self.page, page)
    }

    /// Says whether the user is done.
    pub fn form(&mut self, ui: &mut Ui, scene: &mut Scene<'_>, takes_keys: bool) -> bool {
        ui.set_max_width(ui.available_width().min(380.0));
        ui.spacing_mut().item_spacing.y = space::S;
        ui.label(strong(tr!("Mark the grid"), size::TITLE));
        let advice = tr!(
            "Turn the picture upright. Then drag the four corners around all rows for moves, with their numbers and without the heading."
        );
        ui.add(Label::new(advice).wrap());
        let counts: [_; MOST_BLOCKS] = [(1, "1"), (2, "2"), (3, "3"), (4, "4")];
        self.layout.blocks =
            pick(ui, tr!("Blocks of moves side by side"), 220.0, self.layout.blocks, counts)
                .unwrap_or(self.layout.blocks);
        let label = ui.label(quiet(ui, tr!("Rows in each block")));
        ui.horizontal(|ui| {
            let fewer = ui.button("−").accessible_name(tr!("Fewer rows")).clicked();
            ui.add(DragValue::new(&mut self.layout.rows).range(1..=MOST_ROWS).speed(0.1))
                .labelled_by(label.id);
            let more = ui.button("+").accessible_name(tr!("More rows")).clicked();
            self.layout.rows =
                (self.layout.rows + usize::from(more) - usize::from(fewer)).clamp(1, MOST_ROWS);
        });
        let is_possible = self.layout.is_possible();
        let note = if is_possible {
            tr!("This grid is also tried on the next sheets.")
        } else {
            tr!("The corners must go round the grid without crossing.")
        };
        ui.add(Label::new(quiet(ui, note)).wrap());
        let (mut reads, mut cancels) =
            (takes_keys && take_enter(ui.ctx()), takes_keys && take_escape(ui.ctx()));
        button_row(ui, |ui| {
            reads |= ui.add_enabled(is_possible, primary_button(ui, tr!("Read"))).clicked();
            cancels |= ui.add(plain_button(tr!("Cancel"))).clicked();
        });
        if reads && is_possible {
            scene.send(ScanCommand::SetLayout(self.layout));
        }
        cancels || (reads && is_possible)
    }

    /// The grid over the picture. Its rows stay level when the picture is turned.
    pub fn show_on(&mut self, ui: &Ui, place: &Placement) {
        let corners = &mut self.layout.corners;
        let rightward = |first: &usize| {
            let along =
                place.on_screen(corners.0[(first + 1) % 4]) - place.on_screen(corners.0[*first]);
            (along.normalized().x * 100.0) as i32
        };
        let first = (0..4).rev().max_by_key(rightward).unwrap_or(0);
        if !ui.input(|input| input.pointer.any_down()) && corners.is_convex() {
            corners.0.rotate_left(first);
        }
        for (corner, name) in corners.0.iter_mut().zip(CORNERS.map(translated)) {
            let grip = Rect::from_center_size(place.on_screen(*corner), Vec2::splat(26.0));
            let response = ui
                .interact(grip, Id::unique(name), Sense::drag())
                .on_hover_cursor(CursorIcon::Move);
            response.widget_info(|| WidgetInfo::labeled(Role::Slider, true, name));
            let mut shift = response.drag_delta();
            if response.has_focus() {
                let arrows = egui::EventFilter {
                    horizontal_arrows: true,
                    vertical_arrows: true,
                    ..Default::default()
                };
                ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, arrows));
                crate::ui::widgets::keep_the_arrows(ui.ctx(), response.id);
                for (key, way) in [
                    (Key::ArrowLeft, vec2(-2.0, 0.0)),
                    (Key::ArrowRight, vec2(2.0, 0.0)),
                    (Key::ArrowUp, vec2(0.0, -2.0)),
                    (Key::ArrowDown, vec2(0.0, 2.0)),
                ] {
                    shift += way
                        * ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key))
                            as f32;
                }
            }
            if shift != Vec2::ZERO {
                *corner = place
                    .share_at(response.interact_pointer_pos().unwrap_or(grip.center() + shift));
            }
        }
        let GridLayout { corners, blocks, rows } = self.layout;
        let line = |from: (f32, f32), to: (f32, f32), width| {
            let ends = [from, to]
                .map(|(across, down)| place.on_screen(corners.in_perspective(across, down)));
            place.painter.line_segment(ends, Stroke::new(width, theme::CURRENT_CELL));
        };
        if corners.is_convex() {
            for share in (0..=rows).map(|row| row as f32 / rows as f32) {
                line((0.0, share), (1.0, share), 1.0);
            }
            for share in (0..=blocks).map(|block| block as f32 / blocks as f32) {
                line((share, 0.0), (share, 1.0), 2.0);
            }
        }
        for corner in corners.0 {
            place.painter.circle(
                place.on_screen(corner),
                8.0,
                theme::WHITE_SIDE.gamma_multiply(0.6),
                Stroke::new(2.5, theme::CURRENT_CELL),
            );
        }
    }
}
