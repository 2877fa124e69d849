//! The preview of a list of pairings, in which the user says what each column is.

mod table;

use egui::{Id, Label, RichText, ScrollArea, Ui, vec2};
use scorebook_app::{BulkCommand, DialogCommand, FileCommand, Next, PairingsForm};
use scorebook_store::file_name;
use scorebook_text::translated;
use scorebook_tournament::{Colours, DateOrder, ListReading, Pairings};

use crate::ui::dialogs::DrawDialog;
use crate::ui::scene::Scene;
use crate::ui::theme::{palette, space};
use crate::ui::widgets::fields::Fields;
use crate::ui::widgets::{
    button_row, chooser, dialog, plain_button, primary_button, quiet, take_enter, take_escape,
    tick_box,
};

const WIDTH: f32 = 820.0;
const FINDING_HEIGHT: f32 = 20.0;
const MOST_FINDINGS_IN_SIGHT: usize = 4;
const MOST_BYES: usize = 50;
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
            // Without the bars, nothing would show that there are more columns or findings.
            ui.spacing_mut().scroll.dormant_handle_opacity = 0.5;
            // The next list must not start where this one was scrolled to.
            let mut columns = ScrollArea::horizontal();
            if !std::mem::replace(&mut widgets.has_been_shown, true) {
                columns = columns.horizontal_scroll_offset(0.0);
            }
            let questions = questions_height(&form.list, &self.reading);
            columns.show(ui, |ui| table::show(ui, &mut form.list, &self.reading, questions));
            questions_about(ui, &mut form.list, &self.reading);
            findings(ui, &self.reading);
            let ((shared, faults), count) = (form.shared.tags(), self.reading.count());
            if shared.round().is_none() && self.reading.lacks_a_round() {
                ui.label(quiet(ui, tr!("The list does not name its round. Type it above, so that the standings can show it.")).color(palette(ui).hint));
            }
            ui.add_space(space::S);
            button_row(ui, |ui| {
                let (ready, label) = (
                    faults.is_empty() && count > 0 && form.list == self.list,
                    tr!("Import {n} Game" | "Import {n} Games" % count),
                );
                if ui.add_enabled(ready, primary_button(ui, &label)).clicked() || (entered && ready)
                {
                    scene.send(BulkCommand::AddPairings(self.reading.games(&shared)));
                }
                let file = scene.app.editor().document().path().map(file_name);
                let has_games = file.is_some()
                    || scene.app.editor().document().game_count() > 1
                    || scene.app.editor().game().has_moves();
                if has_games
                    && ui.add_enabled(ready, plain_button(tr!("Import into a New File"))).clicked()
                {
                    scene.send(FileCommand::Proceed(Next::NewWith(self.reading.games(&shared))));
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

/// What the questions and the findings take from the table's height.
fn questions_height(list: &Pairings, reading: &ListReading) -> f32 {
    let asked = [list.colours.is_some(), reading.needs_a_date_order, !list.byes.is_empty()];
    let findings = reading.findings.len().min(MOST_FINDINGS_IN_SIGHT) as f32 * FINDING_HEIGHT;
    findings + 34.0 * asked.into_iter().filter(|&is_asked| is_asked).count() as f32
}

/// What the list leaves open.
fn questions_about(ui: &mut Ui, list: &mut Pairings, reading: &ListReading) {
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
    if reading.needs_a_date_order {
        ui.horizontal(|ui| {
            ui.label(tr!("Does the day or the month come first in its dates?"));
            let open = (None, tr!("Leave those dates out."));
            let options = Vec::from_iter(
                DateOrder::ALL.map(|it| (Some(it), it.in_words())).into_iter().chain([open]),
            );
            list.date_order = chooser(ui, tr!("Dates"), 240.0, list.date_order, &options)
                .unwrap_or(list.date_order);
        });
    }
    if !list.byes.is_empty() {
        ScrollArea::horizontal().id_salt("byes").show(ui, |ui| {
            ui.horizontal(|ui| {
                for (name, is_a_bye) in list.byes.iter_mut().take(MOST_BYES) {
                    ui.add(tick_box(is_a_bye, tr!("“{name}” means a bye.", name)));
                }
            })
        });
    }
}

/// All that the games will lack, the problems first.
fn findings(ui: &mut Ui, reading: &ListReading) {
    let mut all = Vec::from_iter(&reading.findings);
    all.sort_by_key(|finding| !finding.is_a_problem());
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().interact_size.y = FINDING_HEIGHT;
        let height = all.len().min(MOST_FINDINGS_IN_SIGHT) as f32 * FINDING_HEIGHT;
        let list = ScrollArea::vertical()
            .id_salt("findings")
            .auto_shrink([false, true])
            .max_height(height)
            .min_scrolled_height(height);
        list.show_rows(ui, FINDING_HEIGHT, all.len(), |ui, rows| {
            for finding in &all[rows] {
                let ink =
                    if finding.is_a_problem() { palette(ui).alarm } else { palette(ui).quiet_text };
                ui.horizontal(|ui| {
                    ui.label(RichText::new(finding.place.to_string()).color(ink));
                    ui.add(
                        Label::new(RichText::new(finding.kind.to_string()).color(ink)).truncate(),
                    );
                });
            }
        });
    });
}
