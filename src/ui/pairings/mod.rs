//! The preview of a list of pairings, in which the user says what each column is.

use egui::{Id, Label, RichText, ScrollArea, Ui, vec2};
use scorebook_app::{BulkCommand, DialogCommand, FileCommand, Next, PairingsForm};
use scorebook_store::file_name;
use scorebook_text::translated;
use scorebook_tournament::{Colours, Field, Pairings};

use crate::ui::dialogs::DrawDialog;
use crate::ui::scene::Scene;
use crate::ui::theme::{palette, space};
use crate::ui::widgets::fields::Fields;
use crate::ui::widgets::{
    button_row, chooser, dialog, plain_button, primary_button, quiet, take_enter, take_escape,
    tick_box,
};

const WIDTH: f32 = 820.0;
const ROW_HEIGHT: f32 = 22.0;
const SHARED: [(&str, &str, f32); 5] = [
    ("Event", tr_later!("Event"), 250.0),
    ("Site", tr_later!("Site"), 170.0),
    ("Round", tr_later!("Round"), 60.0),
    ("Date", tr_later!("Date"), 120.0),
    ("TimeControl", tr_later!("Time control"), 188.0),
];

#[derive(Default)]
pub struct PairingsPanel {
    fields: Fields,
    has_been_shown: bool,
}

impl DrawDialog for PairingsForm {
    type Widgets = PairingsPanel;

    fn draw(
        &self,
        ui: &mut Ui,
        scene: &mut Scene<'_>,
        form: &mut Self,
        widgets: &mut PairingsPanel,
    ) {
        let ctx = &ui.ctx().clone();
        dialog(ctx, tr!("Import pairings"), WIDTH, |ui| {
            let (entered, escaped) = (take_enter(ctx), take_escape(ctx));
            widgets.fields.focus_first(ctx, Id::unique(("shared", "Event")));
            ui.horizontal_top(|ui| {
                for (name, label, width) in SHARED {
                    let Some(text) = form.shared.field(name) else { continue };
                    ui.allocate_ui_with_layout(
                        vec2(width, 0.0),
                        egui::Layout::top_down(egui::Align::Min),
                        |ui| {
                            let label = ui.label(quiet(ui, translated(label)));
                            widgets
                                .fields
                                .show(ui, text, Id::unique(("shared", name)), "")
                                .labelled_by(label.id);
                        },
                    );
                }
            });
            ui.add_space(space::S);
            // The next list must not start where this one was scrolled to.
            let mut columns = ScrollArea::horizontal();
            if !std::mem::replace(&mut widgets.has_been_shown, true) {
                columns = columns.horizontal_scroll_offset(0.0);
            }
            columns.show(ui, |ui| table(ui, &mut form.list));
            doubts(ui, &mut form.list);
            let (games, faults) = form.games();
            if games.iter().any(|game| game.round().is_none()) {
                ui.label(quiet(ui, tr!("The list does not name its round. Type it above, so that the standings can show it.")).color(palette(ui).hint));
            }
            ui.add_space(space::S);
            button_row(ui, |ui| {
                let (ready, label) = (
                    faults.is_empty() && !games.is_empty(),
                    tr!("Import {n} Game" | "Import {n} Games" % games.len()),
                );
                if ui.add_enabled(ready, primary_button(ui, &label)).clicked() || (entered && ready)
                {
                    scene.send(BulkCommand::AddPairings(games.clone()));
                }
                let file = scene.app.editor().document().path().map(file_name);
                let has_games = file.is_some()
                    || scene.app.editor().document().game_count() > 1
                    || scene.app.editor().game().has_moves();
                if has_games
                    && ui.add_enabled(ready, plain_button(tr!("Import into a New File"))).clicked()
                {
                    scene.send(FileCommand::Proceed(Next::NewWith(games)));
                }
                if ui.add(plain_button(tr!("Cancel"))).clicked() || escaped {
                    scene.send(DialogCommand::Close);
                }
                ui.label(match faults.first() {
                    Some(fault) => RichText::new(fault.to_string()).color(palette(ui).alarm),
                    None => match file {
                        Some(file) => quiet(ui, tr!("They go into {file}, with no copies.", file)),
                        None if has_games => {
                            quiet(ui, tr!("They join the open games, with no copies."))
                        }
                        None => quiet(ui, tr!("The games will go into a new file.")),
                    },
                });
            });
        });
    }
}

/// What the list leaves open.
fn doubts(ui: &mut Ui, list: &mut Pairings) {
    if let Some(now) = list.colours {
        ui.horizontal(|ui| {
            ui.label(tr!("This list does not show the colours."));
            let chosen = chooser(
                ui,
                tr!("Colours"),
                430.0,
                now,
                &Colours::ALL.map(|(colours, words)| (colours, translated(words))),
            );
            list.colours = chosen.or(Some(now));
        });
    }
    if let Some(unread) = list.unread().first() {
        let text = unread.to_string();
        ui.add(Label::new(RichText::new(text).color(palette(ui).alarm)).truncate());
    }
}

fn table(ui: &mut Ui, list: &mut Pairings) {
    ui.spacing_mut().item_spacing = vec2(6.0, 0.0);
    ui.spacing_mut().button_padding = vec2(6.0, 3.0);
    ui.spacing_mut().interact_size.y = ROW_HEIGHT;
    let widths: Vec<f32> = list
        .fields
        .iter()
        .map(|field| match field {
            Field::Players => 420.0,
            Field::Player(_) => 170.0,
            Field::Rating(_)
            | Field::FirstName(_)
            | Field::FideId(_)
            | Field::Team(_)
            | Field::Point(_) => 126.0,
            Field::Title(_) => 110.0,
            Field::Unused | Field::Date => 94.0,
            Field::Board | Field::Result | Field::Round | Field::Colour => 78.0,
        })
        .collect();
    // A column that is empty throughout is not worth its room.
    let mut shown: Vec<usize> = (0..widths.len())
        .filter(|&column| {
            list.rows.iter().any(|row| row.get(column).is_some_and(|cell| !cell.is_empty()))
        })
        .collect();
    // Where not all fit, the names and the result come first.
    if shown.iter().map(|&column| widths[column] + 6.0).sum::<f32>() > WIDTH {
        shown.sort_by_key(|&column| match list.fields[column] {
            Field::Unused => 2,
            Field::Title(_) | Field::FideId(_) | Field::Team(_) => 1,
            _ => 0,
        });
    }
    ui.horizontal(|ui| {
        ui.add_space(space::XL);
        for &column in &shown {
            let now = list.fields[column];
            let chosen = chooser(
                ui,
                &tr!("Column {number}", number = column + 1),
                widths[column],
                now,
                &Field::ALL.map(|field| (field, field.name())),
            );
            chosen.into_iter().for_each(|field| list.assign(column, field));
        }
    });
    ui.add_space(space::XS);
    let height = (ui.ctx().content_rect().height() - 340.0).clamp(150.0, 400.0);
    ScrollArea::vertical().max_height(height).min_scrolled_height(height).show_rows(
        ui,
        ROW_HEIGHT,
        list.rows.len(),
        |ui, rows| {
            for row in rows {
                ui.horizontal(|ui| show_row(ui, list, row, &shown, &widths));
            }
        },
    );
    ui.add_space(space::M);
}

fn show_row(ui: &mut Ui, list: &mut Pairings, row: usize, shown: &[usize], widths: &[f32]) {
    let is_game = list.holds_a_game(row);
    let mut ticked = is_game && !list.left_out.contains(&row);
    let tick = ui
        .add_enabled_ui(is_game, |ui| ui.add_sized([22.0, ROW_HEIGHT], tick_box(&mut ticked, "")))
        .inner;
    if tick.accessible_name(tr!("Row {number}", number = row + 1)).changed()
        && !list.left_out.remove(&row)
    {
        list.left_out.insert(row);
    }
    for &column in shown {
        let text = list.rows[row].get(column).map_or("", String::as_str);
        let text = if ticked && list.fields[column] != Field::Unused {
            text.into()
        } else {
            quiet(ui, text)
        };
        ui.allocate_ui_with_layout(
            vec2(widths[column], ROW_HEIGHT),
            egui::Layout::left_to_right(egui::Align::Center),
            |ui| {
                ui.set_min_width(widths[column]);
                ui.add_space(space::S);
                ui.add(Label::new(text).truncate());
            },
        );
    }
}
