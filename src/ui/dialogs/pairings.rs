//! The preview of a list of pairings, in which the user says what each column is.

use egui::{Checkbox, Context, Id, Label, RichText, ScrollArea, Ui, vec2};

use crate::app::{DetailsText, DialogCommand, GamesCommand};
use crate::game::Tags;
use crate::text::counted;
use crate::tournament::{Field, Pairings};
use crate::ui::scene::Scene;
use crate::ui::theme::palette;
use crate::ui::widgets::fields::Fields;
use crate::ui::widgets::{
    button_row, chooser, dialog, plain_button, primary_button, quiet, take_enter, take_escape,
};

const WIDTH: f32 = 820.0;
const ROW_HEIGHT: f32 = 22.0;
const SHARED: [(&str, &str, f32); 4] = [
    ("Event", "Event", 330.0),
    ("Round", "Round", 70.0),
    ("Date", "Date", 130.0),
    ("TimeControl", "Time control", 266.0),
];

pub struct PairingsForm {
    pairings: Pairings,
    shared: DetailsText,
    fields: Fields,
}

impl PairingsForm {
    pub fn new(pairings: &Pairings, current: &Tags) -> Self {
        let shared = DetailsText::new(&pairings.shared_tags(current));
        Self { pairings: pairings.clone(), shared, fields: Fields::default() }
    }

    /// Whether it shows this list, whatever the user has made of its columns.
    pub fn is_for(&self, list: &Pairings) -> bool {
        self.pairings.rows == list.rows
    }

    pub fn show(&mut self, ctx: &Context, scene: &mut Scene<'_>) {
        dialog(ctx, "Import pairings", WIDTH, |ui| {
            let (entered, escaped) = (take_enter(ctx), take_escape(ctx));
            self.fields.focus_first(ctx, Id::unique(("shared", "Event")));
            ui.horizontal_top(|ui| {
                for (name, label, width) in SHARED {
                    let Some(text) = self.shared.field(name) else { continue };
                    ui.allocate_ui_with_layout(
                        vec2(width, 0.0),
                        egui::Layout::top_down(egui::Align::Min),
                        |ui| {
                            let label = ui.label(quiet(ui, label));
                            self.fields
                                .show(ui, text, Id::unique(("shared", name)), "")
                                .labelled_by(label.id);
                        },
                    );
                }
            });
            ui.add_space(6.0);
            ScrollArea::horizontal().show(ui, |ui| self.table(ui));
            let (shared, faults) = self.shared.tags();
            let games = self.pairings.games(&shared);
            ui.add_space(6.0);
            button_row(ui, |ui| {
                let (ready, label) = (
                    faults.is_empty() && !games.is_empty(),
                    format!("Add {}", counted(games.len(), "Game")),
                );
                if ui.add_enabled(ready, primary_button(ui, &label)).clicked() || (entered && ready)
                {
                    scene.send(GamesCommand::AddPairings(games));
                }
                if ui.add(plain_button("Cancel")).clicked() || escaped {
                    scene.send(DialogCommand::Close);
                }
                ui.label(match faults.first() {
                    Some(fault) => RichText::new(fault.to_string()).color(palette(ui).alarm),
                    None => quiet(ui, "Each ticked row becomes a game. Titles and byes do not."),
                });
            });
        });
    }

    fn table(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing = vec2(6.0, 0.0);
        ui.spacing_mut().button_padding = vec2(6.0, 3.0);
        ui.spacing_mut().interact_size.y = ROW_HEIGHT;
        let widths: Vec<f32> = self
            .pairings
            .fields
            .iter()
            .map(|field| match field {
                Field::Players => 420.0,
                Field::Player(_) => 170.0,
                Field::Rating(_) | Field::FirstName(_) => 126.0,
                Field::Unused => 94.0,
                Field::Board | Field::Result | Field::Round => 78.0,
            })
            .collect();
        // A column that is empty throughout is not worth its room.
        let mut shown: Vec<usize> = (0..widths.len())
            .filter(|&column| {
                self.pairings
                    .rows
                    .iter()
                    .any(|row| row.get(column).is_some_and(|cell| !cell.is_empty()))
            })
            .collect();
        // Where not all fit, those in use come first.
        if shown.iter().map(|&column| widths[column] + 6.0).sum::<f32>() > WIDTH {
            shown.sort_by_key(|&column| self.pairings.fields[column] == Field::Unused);
        }
        ui.horizontal(|ui| {
            ui.add_space(28.0);
            for &column in &shown {
                let now = self.pairings.fields[column];
                let chosen = chooser(
                    ui,
                    &format!("Column {}", column + 1),
                    widths[column],
                    now,
                    &Field::ALL.map(|field| (field, field.name())),
                );
                chosen.into_iter().for_each(|field| self.pairings.assign(column, field));
            }
        });
        ui.add_space(4.0);
        let height = (ui.ctx().content_rect().height() - 300.0).clamp(150.0, 400.0);
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).show_rows(
            ui,
            ROW_HEIGHT,
            self.pairings.rows.len(),
            |ui, rows| {
                for row in rows {
                    ui.horizontal(|ui| self.row(ui, row, &shown, &widths));
                }
            },
        );
        ui.add_space(10.0);
    }

    fn row(&mut self, ui: &mut Ui, row: usize, shown: &[usize], widths: &[f32]) {
        let is_game = self.pairings.game_in(row, &Tags::default()).is_some();
        let mut ticked = is_game && !self.pairings.left_out.contains(&row);
        let tick = ui
            .add_enabled_ui(is_game, |ui| {
                ui.add_sized([22.0, ROW_HEIGHT], Checkbox::without_text(&mut ticked))
            })
            .inner;
        if tick.accessible_name(format!("Row {}", row + 1)).changed()
            && !self.pairings.left_out.remove(&row)
        {
            self.pairings.left_out.insert(row);
        }
        for &column in shown {
            let text = self.pairings.rows[row].get(column).map_or("", String::as_str);
            let text = if ticked && self.pairings.fields[column] != Field::Unused {
                text.into()
            } else {
                quiet(ui, text)
            };
            ui.allocate_ui_with_layout(
                vec2(widths[column], ROW_HEIGHT),
                egui::Layout::left_to_right(egui::Align::Center),
                |ui| {
                    ui.set_min_width(widths[column]);
                    ui.add_space(6.0);
                    ui.add(Label::new(text).truncate());
                },
            );
        }
    }
}
