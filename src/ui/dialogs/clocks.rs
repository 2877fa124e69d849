//! The dialog that sets the clocks, at the start or to match the real ones.

use egui::{Context, Id, Label, RichText, Ui};
use shakmaty::Color;

use crate::app::{App, ClockCommand, Command, typed_control};
use crate::game::{ClockTime, TimeControl};
use crate::notation::side_name;
use crate::ui::Scene;
use crate::ui::panels::menu_bar::prepare_menu;
use crate::ui::theme::palette;
use crate::ui::widgets::fields::Fields;
use crate::ui::widgets::{
    button_row, dialog, plain_button, primary_button, quiet, take_enter, take_escape,
};

const FIRST_SIDE: &str = "first clock to set";

/// Makes the dialog, when it next opens, put the focus on a side's time.
pub fn start_at(ctx: &Context, side: Color) {
    ctx.data_mut(|data| data.insert_temp(Id::unique(FIRST_SIDE), side.is_white()));
}

pub struct ClockForm {
    control: String,
    /// White's and Black's. An empty one leaves its clock as it is.
    times: [String; 2],
    first_side: Color,
    fields: Fields,
}

impl ClockForm {
    pub fn new(app: &App) -> Self {
        let control = app
            .editor
            .game()
            .tags()
            .time_control()
            .map(|control| control.to_string())
            .unwrap_or_default();
        Self {
            control,
            times: Default::default(),
            first_side: Color::White,
            fields: Fields::default(),
        }
    }

    pub fn show(&mut self, ctx: &Context, scene: &mut Scene<'_>) {
        let app = scene.app;
        self.first_side = ctx
            .data_mut(|data| data.remove_temp(Id::unique(FIRST_SIDE)))
            .map_or(self.first_side, Color::from_white);
        dialog(ctx, "Clocks", 460.0, |ui| {
            let (entered, escaped) = (take_enter(ctx), take_escape(ctx));
            self.fields.focus_first(
                ctx,
                if app.own_clocks().is_some() || app.editor.game().tags().time_control().is_some() {
                    Id::unique(self.first_side)
                } else {
                    Id::unique("control")
                },
            );
            let label = ui.horizontal(|ui| {
                let label = ui.label(quiet(ui, "Time control"));
                presets(ui, &mut self.control);
                label
            });
            self.fields
                .show(ui, &mut self.control, Id::unique("control"), "such as 90+30")
                .labelled_by(label.inner.id);
            let control = Some(self.control.trim())
                .filter(|text| !text.is_empty())
                .map(typed_control)
                .transpose();
            reading(
                ui,
                control
                    .as_ref()
                    .map(|control| control.as_ref().map(ToString::to_string).unwrap_or_default())
                    .map_err(String::as_str),
            );

            let (mut times, mut complete) = ([None; 2], control.is_ok());
            let control = control.ok().flatten();
            ui.columns(2, |columns| {
                for (index, side) in [Color::White, Color::Black].into_iter().enumerate() {
                    let (ui, text) = (&mut columns[index], &mut self.times[index]);
                    let now =
                        app.time_left(side).or(control.as_ref().map(TimeControl::first_allowance));
                    let label = ui.label(quiet(ui, format!("{}’s time", side_name(side))));
                    self.fields
                        .show(
                            ui,
                            text,
                            Id::unique(side),
                            &now.map(|time| time.to_string()).unwrap_or_default(),
                        )
                        .labelled_by(label.id);
                    let distance = |time: &ClockTime| {
                        time.seconds().abs_diff(now.map_or(u32::MAX, ClockTime::seconds))
                    };
                    times[index] =
                        ClockTime::readings(text.trim()).into_iter().min_by_key(distance);
                    let time = if text.trim().is_empty() { now } else { times[index] };
                    complete &= time.is_some();
                    reading(
                        ui,
                        time.map(ClockTime::in_words)
                            .or(text.is_empty().then(String::new))
                            .ok_or("Write 89, 1:29 or 1:29:30."),
                    );
                }
            });
            ui.add_space(6.0);
            button_row(ui, |ui| {
                let set = |running| {
                    Command::Clock(ClockCommand::Set { times, control: control.clone(), running })
                };
                if ui.add_enabled(complete, primary_button(ui, "Run")).clicked()
                    || (entered && complete)
                {
                    scene.send(set(true));
                }
                if ui.add_enabled(complete, plain_button("Set Paused")).clicked() {
                    scene.send(set(false));
                }
                if app.own_clocks().is_some() && ui.add(plain_button("Put Away")).clicked() {
                    scene.send(Command::Clock(ClockCommand::Remove));
                }
                if ui.add(plain_button("Cancel")).clicked() || escaped {
                    scene.send(Command::CloseForm);
                }
            });
        });
    }
}

/// The menu of the usual time controls. It writes the chosen one into a field's text.
pub fn presets(ui: &mut Ui, text: &mut String) {
    ui.spacing_mut().button_padding = egui::vec2(5.0, 0.0);
    // Typing is as quick for those who use keys, and Tab should lead from field to field.
    let button = egui::Button::new(quiet(ui, "Presets ▾").color(palette(ui).accent))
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

fn reading(ui: &mut Ui, reading: Result<String, &str>) {
    let text = reading.map_or_else(
        |fault| quiet(ui, fault).color(palette(ui).alarm),
        |words| RichText::color(quiet(ui, words), palette(ui).accent),
    );
    ui.add(Label::new(text).truncate());
}
