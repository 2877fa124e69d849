//! The cells, in blocks of twenty rows as on paper.

use egui::{
    Align2, Frame, Id, Key, Modifiers, Rect, Role, ScrollArea, Sense, Stroke, StrokeKind, TextEdit,
    Ui, UiBuilder, WidgetInfo, pos2, vec2,
};
use scorebook_app::{Command, InputCommand, SheetCommand, SheetView};
use scorebook_chess::notation::{Ply, side_label};
use shakmaty::Position;

use crate::ui::input::move_box;
use crate::ui::scene::Scene;
use crate::ui::theme;
use crate::ui::theme::{palette, size};
use crate::ui::widgets::{one_line, paint_line, put_caret_at_end};

const BLOCK_ROWS: usize = 20;
const NUMBER_WIDTH: f32 = 30.0;
const GAP: f32 = 8.0;

#[derive(Default)]
pub struct Grid {
    scrolled_for: Option<(usize, usize)>,
    /// The text that the field had, to tell when the program has put another there.
    typed: String,
}

impl Grid {
    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene<'_>, view: &SheetView, takes_keys: bool) {
        if takes_keys {
            take_keys(ui, scene, view);
        }
        let (cells, start) = (&view.sheet.cells[view.side], scene.app.editor().game().start());
        let skipped = start.turn().fold_wb(0, 1);
        let across = ((ui.available_width() / 200.0) as usize).clamp(1, 3);
        let size = vec2(
            (ui.available_width() + GAP) / across as f32 - GAP,
            ((ui.available_height() - 2.0) / BLOCK_ROWS as f32).clamp(21.0, 32.0),
        )
        .floor();
        let page_height = size.y * BLOCK_ROWS as f32 + if across > 1 { GAP } else { 0.0 };
        let pages = ((cells.len() + skipped) / 2) / (BLOCK_ROWS * across) + 1;
        ScrollArea::vertical().auto_shrink(false).animated(false).show(ui, |ui| {
            let (_, whole) =
                ui.allocate_space(vec2(ui.available_width(), page_height * pages as f32 - GAP));
            let mut number = start.fullmoves().get() as usize;
            for row in 0..pages * across * BLOCK_ROWS {
                let (block, first) = (row / BLOCK_ROWS, (2 * row).checked_sub(skipped));
                let corner = vec2(
                    (block % across) as f32 * (size.x + GAP),
                    (block / across) as f32 * page_height + (row % BLOCK_ROWS) as f32 * size.y,
                );
                let rect = Rect::from_min_size(whole.min + corner, size);
                let indices = [first, Some(2 * row + 1 - skipped)];
                let starts_page = indices
                    .iter()
                    .flatten()
                    .any(|&index| cells.get(index).is_some_and(|cell| cell.starts_page));
                number = if starts_page { 1 } else { number + usize::from(row > 0) };
                if ui.is_rect_visible(rect) || indices.contains(&Some(view.cell)) {
                    let (white, black) = paint_row(ui, rect, number, starts_page);
                    for ((index, rect), side) in indices
                        .into_iter()
                        .zip([white, black])
                        .zip([shakmaty::Color::White, shakmaty::Color::Black])
                    {
                        if let Some(index) = index {
                            self.cell(
                                ui,
                                scene,
                                view,
                                index,
                                rect,
                                &format!("{number} {}", side_label(side)),
                            );
                        }
                    }
                }
            }
        });
    }

    fn cell(
        &mut self,
        ui: &mut Ui,
        scene: &mut Scene<'_>,
        view: &SheetView,
        index: usize,
        rect: Rect,
        name: &str,
    ) {
        let text = view.sheet.cells[view.side].get(index).map_or("", |cell| &cell.text);
        let response = ui.interact(rect, Id::unique(("cell", index)), Sense::CLICK);
        response.widget_info(|| WidgetInfo::labeled(Role::Cell, true, format!("{name}: {text}")));
        if response.double_clicked() {
            scene.send(SheetCommand::Edit);
        } else if response.clicked() && ui.input(|input| input.modifiers.shift) {
            scene.send(SheetCommand::Select(index));
        } else if response.clicked() {
            scene.send(SheetCommand::GoTo(view.side, index));
        }
        if view.selection().contains(&index) {
            ui.painter().rect_filled(rect.shrink(0.5), 0, palette(ui).accent_tint);
        }
        let is_current = index == view.cell;
        if !is_current || scene.app.input().typed().is_empty() {
            paint_cell(ui, view, index, rect);
        }
        if is_current {
            ui.painter().rect_stroke(
                rect,
                3,
                Stroke::new(2.0, palette(ui).accent),
                StrokeKind::Inside,
            );
            if self.scrolled_for.replace((view.side, index)) != Some((view.side, index)) {
                ui.scroll_to_rect(rect.expand2(vec2(0.0, rect.height())), None);
            }
            self.field(ui, scene, rect, name);
        }
    }

    fn field(&mut self, ui: &mut Ui, scene: &mut Scene<'_>, rect: Rect, name: &str) {
        if self.typed != scene.app.input().typed() {
            self.typed = scene.app.input().typed().into();
            put_caret_at_end(ui.ctx(), move_box::id());
        }
        let field = TextEdit::singleline(&mut self.typed)
            .id(move_box::id())
            .font(theme::bold(size::BODY))
            .frame(Frame::NONE)
            .return_key(None)
            .align(Align2::LEFT_CENTER);
        // Until something is typed, clicks are the cell's.
        let width = if scene.app.input().typed().is_empty() { 2.0 } else { rect.width() - 10.0 };
        let inside = Rect::from_min_size(rect.min + vec2(5.0, 0.0), vec2(width, rect.height()));
        let response = ui
            .new_child(UiBuilder::new().max_rect(inside))
            .add_sized(inside.size(), field.desired_width(width));
        if response.accessible_name(tr!("Move {name}", name)).changed() {
            scene.send(InputCommand::Type(self.typed.clone()));
        }
    }
}

fn take_keys(ui: &Ui, scene: &mut Scene<'_>, view: &SheetView) {
    move_box::take_keys(ui, scene);
    if ui.memory(|memory| memory.has_focus(move_box::id())) && scene.app.input().typed().is_empty()
    {
        for (key, step) in
            [(Key::ArrowLeft, -1), (Key::ArrowRight, 1), (Key::ArrowUp, -2), (Key::ArrowDown, 2)]
        {
            if ui.input_mut(|input| input.consume_key(Modifiers::SHIFT, key)) {
                scene.send(SheetCommand::Select(view.cell.saturating_add_signed(step)));
            }
        }
        let pressed = |key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        if pressed(Key::Enter) {
            scene.send(InputCommand::Submit);
        } else if pressed(Key::Delete) {
            scene.send(SheetCommand::Delete(1));
        } else if view.cell > 0 && pressed(Key::Backspace) {
            scene.send_all([SheetCommand::Step(-1), SheetCommand::Edit].map(Command::Sheet));
        }
    }
}

/// Returns White's cell and Black's.
fn paint_row(ui: &Ui, rect: Rect, number: usize, starts_page: bool) -> (Rect, Rect) {
    let (painter, palette) = (ui.painter(), palette(ui));
    let (gutter, both) = rect.split_left_right_at_x(rect.left() + NUMBER_WIDTH);
    let (white, black) = both.split_left_right_at_x(both.center().x.round());
    for (part, fill) in [(gutter, palette.gutter), (white, palette.panel), (black, palette.panel)] {
        painter.rect(part, 0, fill, Stroke::new(1.0, palette.line), StrokeKind::Middle);
    }
    if starts_page {
        painter.hline(rect.x_range(), rect.top(), Stroke::new(2.0, palette.quiet_text));
    }
    painter.text(
        gutter.right_center() - vec2(5.0, 0.0),
        Align2::RIGHT_CENTER,
        number,
        theme::plain(size::SMALL),
        palette.quiet_text,
    );
    (white, black)
}

/// What is written, and at the right what the suggestion makes of it.
fn paint_cell(ui: &Ui, view: &SheetView, index: usize, rect: Rect) {
    let (palette, cell, suggestion) =
        (palette(ui), view.sheet.cells[view.side].get(index), view.suggestion());
    let changes = || {
        suggestion
            .into_iter()
            .flat_map(|found| &found.changes)
            .filter(|change| (change.sheet, change.cell) == (view.side, index))
    };
    let change = changes().find(|change| !change.is_left_out());
    let in_doubt = view.side == 0
        && suggestion.is_some_and(|found| {
            found
                .doubts
                .iter()
                .any(|doubt| doubt.picks[0].cell == index && !doubt.picks[0].is_inserted)
        });
    let read = suggestion
        .map_or(if view.side == 0 { view.playing() } else { usize::MAX }, |found| {
            found.read[view.side]
        });
    let is_stuck = cell.is_some() && index == read;
    if change.is_some() || is_stuck {
        ui.painter().rect_filled(
            rect.shrink(1.0),
            0,
            if is_stuck { palette.alarm_tint } else { palette.hint_tint },
        );
    }
    if changes().any(|change| change.is_left_out()) {
        let wedge = vec![
            rect.left_top(),
            rect.left_top() + vec2(12.0, 0.0),
            rect.left_top() + vec2(0.0, 12.0),
        ];
        ui.painter().add(egui::Shape::convex_polygon(wedge, palette.hint, Stroke::NONE));
        ui.painter().hline(rect.x_range(), rect.top() + 1.0, Stroke::new(2.0, palette.hint));
    }
    let Some(cell) = cell else { return };
    let meant = suggestion.zip(change).and_then(|(found, change)| {
        Some(view.sheet.spelled(Ply::Move(change.played?), found.situation(change.ply)))
    });
    // A move that is only out of order needs no second spelling.
    let aside =
        meant.map(|meant| if meant == cell.text { "↑↓".into() } else { meant }).unwrap_or_default()
            + if cell.pinned {
                "✓"
            } else if in_doubt {
                "?"
            } else if is_stuck {
                "!"
            } else {
                ""
            };
    let ink = if cell.pinned {
        palette.accent
    } else if is_stuck {
        palette.alarm
    } else {
        palette.hint
    };
    let aside = paint_line(
        ui,
        rect.right_center() - vec2(4.0, 0.0),
        Align2::RIGHT_CENTER,
        one_line(ui, &aside, theme::bold(size::SMALL), ink, rect.width() * 0.6),
    );
    let ink = if index > read || change.is_some() { palette.quiet_text } else { palette.text };
    let line = one_line(
        ui,
        &cell.text,
        theme::plain(if change.is_some() { 11.5 } else { 14.0 }),
        ink,
        rect.width() - aside.width() - 12.0,
    );
    let written =
        paint_line(ui, pos2(rect.left() + 7.0, rect.center().y), Align2::LEFT_CENTER, line);
    if change.is_some() {
        ui.painter().hline(written.x_range(), written.center().y + 0.5, Stroke::new(1.0, ink));
    }
}
