//! The dialog that sets the clocks, at the start or to match the real ones.

pub mod time_chart;

use egui::{Id, Label, Ui};
use scorebook_app::{ClockCommand, ClocksText, DialogCommand};
use scorebook_chess::game::{ClockTime, TimeControl};
use scorebook_chess::notation::side_name;
use shakmaty::Color;

use crate::ui::dialogs::DrawDialog;
use crate::ui::panels::bars::menu_bar::prepare_menu;
use crate::ui::panels::player::take_clicked_clock;
use crate::ui::scene::Scene;
use crate::ui::theme::{palette, space};
use crate::ui::widgets::fields::Fields;
use crate::ui::widgets::{
    button_row, dialog, plain_button, primary_button, quiet, take_enter, take_escape,
};

#[derive(Default)]
pub struct ClocksPanel {
    /// The side whose clock was clicked to open the dialog.
    clicked: Option<Color>,
    fields: Fields,
}

impl DrawDialog for ClocksText {
    type Widgets = ClocksPanel;

    fn draw(&self, ui: &mut Ui, scene: &mut Scene<'_>, form: &mut Self, widgets: &mut ClocksPanel) {
        let ctx = &ui.ctx().clone();
        let app = scene.app;
        widgets.clicked = take_clicked_clock(ctx).or(widgets.clicked);
        dialog(ctx, tr!("Clocks"), 460.0, |ui| {
            let (entered, escaped) = (take_enter(ctx), take_escape(ctx));
            let has_a_control =
                app.own_clocks().is_some() || app.editor().game().tags().time_control().is_some();
            widgets.fields.focus_first(
                ctx,
                if has_a_control {
                    Id::unique(widgets.clicked.unwrap_or(Color::White))
                } else {
                    Id::unique("control")
                },
            );
            widgets.control(ui, form);
            let left = [Color::White, Color::Black].map(|side| app.time_left(side));
            ui.columns(2, |columns| {
                widgets.time(&mut columns[0], form, Color::White, left[0]);
                widgets.time(&mut columns[1], form, Color::Black, left[1]);
            });
            ui.add_space(space::S);
            button_row(ui, |ui| {
                let [run, pause] = [true, false].map(|running| {
                    form.setting(left).map(|(times, control)| ClockCommand::Set {
                        times,
                        control,
                        running,
                    })
                });
                if ui.add_enabled(run.is_some(), primary_button(ui, tr!("Start Clocks"))).clicked()
                    || entered
                {
                    scene.send_all(run);
                }
                if ui
                    .add_enabled(pause.is_some(), plain_button(tr!("Set Without Starting")))
                    .clicked()
                {
                    scene.send_all(pause);
                }
                if app.own_clocks().is_some()
                    && ui.add(plain_button(tr!("Remove Clocks"))).clicked()
                {
                    scene.send(ClockCommand::Remove);
                }
                if ui.add(plain_button(tr!("Cancel"))).clicked() || escaped {
                    scene.send(DialogCommand::Close);
                }
            });
        });
    }
}

impl ClocksPanel {
    fn control(&mut self, ui: &mut Ui, form: &mut ClocksText) {
        let label = ui.horizontal(|ui| {
            let label = ui.label(quiet(ui, tr!("Time control")));
            presets(ui, &mut form.control);
            label
        });
        self.fields
            .show(ui, &mut form.control, Id::unique("control"), tr!("such as 90+30"))
            .labelled_by(label.inner.id);
        reading(ui, form.control().map(|control| control.map(|control| control.to_string())));
    }

    fn time(&mut self, ui: &mut Ui, form: &mut ClocksText, side: Color, left: Option<ClockTime>) {
        let default = form.default_time(left);
        let hint = default.map(|time| time.to_string()).unwrap_or_default();
        let label = ui.label(quiet(ui, tr!("{side}’s time", side = side_name(side))));
        let text = &mut form.times[side.fold_wb(0, 1)];
        self.fields.show(ui, text, Id::unique(side), &hint).labelled_by(label.id);
        reading(ui, form.time(side, left).map(|time| time.or(default).map(ClockTime::in_words)));
    }
}

/// The menu of the usual time controls. It writes the chosen one into a field's text.
pub fn presets(ui: &mut Ui, text: &mut String) {
    ui.spacing_mut().button_padding = egui::vec2(5.0, 0.0);
    // Typing is as quick for those who use keys, and Tab should lead from field to field.
    let button = egui::Button::new(quiet(ui, tr!("Presets ▾")).color(palette(ui).accent))
        .small()
        .frame_when_inactive(false)
        .sense(egui::Sense::CLICK);
    egui::containers::menu::MenuButton::from_button(button).ui(ui, |ui| {
        prepare_menu(ui);
        for preset in TimeControl::PRESETS
            .into_iter()
            .filter_map(TimeControl::parse)
            .map(|control| control.to_string())
        {
            if ui.button(&preset).clicked() {
                *text = preset;
            }
        }
    });
}

/// The line under a field: what its text means, or what is wrong with it.
fn reading(ui: &mut Ui, reading: Result<Option<String>, impl ToString>) {
    let text = match reading {
        Ok(words) => quiet(ui, words.unwrap_or_default()).color(palette(ui).accent),
        Err(error) => quiet(ui, error.to_string()).color(palette(ui).alarm),
    };
    ui.add(Label::new(text).wrap());
}
