//! The form for players, event, result and any other tag. Every key goes straight into the game.

pub mod many_games;

use egui::{Align, Button, Id, Key, Label, Layout, Modifiers, RichText, ScrollArea, Ui, vec2};
use scorebook_app::{App, DetailsDialog, DetailsText, DialogCommand};
use scorebook_chess::game::GameResult;
use scorebook_chess::notation::side_name;
use scorebook_chess::pgn::Column;
use scorebook_store::{Player, Roster};
use scorebook_text::translated;
use shakmaty::Color;

use crate::ui::clocks;
use crate::ui::dialogs::DrawDialog;
use crate::ui::scene::Scene;
use crate::ui::theme::{palette, space};
use crate::ui::widgets::fields::Fields;
use crate::ui::widgets::{
    button_row, dialog, plain_button, primary_button, quiet, switch, take_enter, take_escape,
};

const WIDTH: f32 = 560.0;
const GAP: f32 = 10.0;
/// How many names are offered for one that is being typed.
const MOST_NAMES: usize = 3;

/// Each field's tag, label, hint and share of the row.
const ROWS: [&[(&str, &str, &str, f32)]; 6] = [
    &[
        ("White", tr_later!("White"), tr_later!("Surname, First name"), 0.8),
        ("WhiteElo", tr_later!("White’s rating"), "", 0.2),
    ],
    &[
        ("Black", tr_later!("Black"), tr_later!("Surname, First name"), 0.8),
        ("BlackElo", tr_later!("Black’s rating"), "", 0.2),
    ],
    &[
        ("Event", tr_later!("Event"), "", 0.6),
        ("Round", tr_later!("Round"), "", 0.2),
        ("Board", tr_later!("Board"), "", 0.2),
    ],
    &[
        ("Site", tr_later!("Site"), "", 0.35),
        ("Date", tr_later!("Date"), tr_later!("day month year"), 0.25),
        ("TimeControl", tr_later!("Time control"), tr_later!("such as 90+30"), 0.4),
    ],
    &[
        ("WhiteTeam", tr_later!("White’s club"), "", 0.55),
        ("WhiteTitle", tr_later!("White’s title"), "", 0.2),
        ("WhiteFideId", tr_later!("White’s FIDE ID"), "", 0.25),
    ],
    &[
        ("BlackTeam", tr_later!("Black’s club"), "", 0.55),
        ("BlackTitle", tr_later!("Black’s title"), "", 0.2),
        ("BlackFideId", tr_later!("Black’s FIDE ID"), "", 0.25),
    ],
];

#[derive(Default)]
pub struct DetailsPanel {
    fields: Fields,
    completion: Option<Completion>,
    /// Half-typed text is not a fault until the user tries to finish.
    shows_faults: bool,
}

/// The name that was typed last, and which of those that fit it stands in its field.
struct Completion {
    side: Color,
    typed: String,
    chosen: Option<usize>,
}

impl DrawDialog for DetailsDialog {
    type Widgets = DetailsPanel;

    fn draw(
        &self,
        ui: &mut Ui,
        scene: &mut Scene<'_>,
        entered: &mut Self::Form,
        widgets: &mut DetailsPanel,
    ) {
        let ctx = &ui.ctx().clone();
        let (form, roster) = (&mut entered.text, self.roster.as_ref());
        dialog(ctx, tr!("Game details"), WIDTH, |ui| {
            let (mut done, mut cancelled) = (take_enter(ctx), take_escape(ctx));
            widgets.fields.focus_first(ctx, field_id("White"));
            ui.spacing_mut().item_spacing = vec2(GAP, 4.0);
            let (usual, rare) = ROWS.split_at(4);
            for row in usual {
                widgets.row(ui, scene.app, form, roster, row);
            }
            entered.chosen_result = result(ui, scene.app);
            let height = (ctx.content_rect().height() - 480.0).clamp(96.0, 280.0);
            ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
                for row in rare {
                    widgets.row(ui, scene.app, form, None, row);
                }
                widgets.other_tags(ui, &mut form.other_tags);
            });
            let (_, faults) = form.tags();
            let fault = faults
                .first()
                .filter(|_| widgets.shows_faults)
                .map(ToString::to_string)
                .unwrap_or_default();
            ui.add(Label::new(RichText::new(fault).color(palette(ui).alarm)).truncate());
            button_row(ui, |ui| {
                done |= ui.add(primary_button(ui, tr!("Done"))).clicked();
                cancelled |= ui.add(plain_button(tr!("Cancel"))).clicked();
            });
            widgets.shows_faults = (widgets.shows_faults || done) && !faults.is_empty();
            if let Some(wrong) = faults.first().and_then(|fault| fault.field()).filter(|_| done) {
                ctx.memory_mut(|memory| memory.request_focus(field_id(wrong)));
            }
            if cancelled {
                scene.send(DialogCommand::Cancel);
            } else if done && faults.is_empty() {
                scene.send(DialogCommand::Close);
            }
        });
    }
}

impl DetailsPanel {
    fn row(
        &mut self,
        ui: &mut Ui,
        app: &App,
        form: &mut DetailsText,
        roster: Option<&Roster>,
        fields: &[(&str, &str, &'static str, f32)],
    ) {
        ui.horizontal_top(|ui| {
            for &(name, label, hint, share) in fields {
                let (label, hint) = (translated(label), translated(hint));
                let side = Color::ALL.into_iter().find(|&side| side_name(side) == name);
                ui.allocate_ui_with_layout(
                    vec2((WIDTH + GAP) * share - GAP, 0.0),
                    Layout::top_down(Align::Min),
                    |ui| {
                        ui.spacing_mut().interact_size.y = 16.0;
                        let label = ui.horizontal(|ui| {
                            let label = ui.label(quiet(ui, label));
                            match (side, form.field(name)) {
                                (Some(side), _) => self.complete_name(ui, app, form, roster, side),
                                (None, Some(text)) if name == "TimeControl" => {
                                    clocks::presets(ui, text)
                                }
                                _ => {}
                            }
                            label.id
                        });
                        if let Some(text) = form.field(name)
                            && self
                                .fields
                                .show(ui, text, field_id(name), hint)
                                .labelled_by(label.inner)
                                .changed()
                        {
                            self.completion = side.map(|side| Completion {
                                side,
                                typed: text.clone(),
                                chosen: None,
                            });
                        }
                    },
                );
            }
        });
        ui.add_space(space::XS);
    }

    /// Offers the file's players whose names fit. Down takes one after the other, each with its details.
    fn complete_name(
        &mut self,
        ui: &mut Ui,
        app: &App,
        form: &mut DetailsText,
        roster: Option<&Roster>,
        side: Color,
    ) {
        let (Some(roster), Some(completion)) =
            (roster, self.completion.as_mut().filter(|completion| completion.side == side))
        else {
            return;
        };
        let (id, players) = (field_id(side_name(side)), roster.like(&completion.typed, MOST_NAMES));
        let has_focus = ui.memory(|memory| memory.has_focus(id));
        let mut taken = None;
        if has_focus
            && !players.is_empty()
            && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::ArrowDown))
        {
            taken = Some(completion.chosen.map_or(0, |index| (index + 1) % players.len()));
        }
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.spacing_mut().button_padding = vec2(5.0, 0.0);
        for (index, player) in players.iter().enumerate() {
            let text = quiet(ui, format!("{}{}", if index == 0 { "↓ " } else { "" }, player.name))
                .color(palette(ui).accent);
            let button = Button::new(text)
                .small()
                .truncate()
                .sense(egui::Sense::CLICK)
                .frame_when_inactive(completion.chosen == Some(index));
            if ui.available_width() > 60.0 && ui.add(button).clicked() {
                taken = Some(index);
            }
        }
        if let Some(index) = taken {
            completion.chosen = Some(index);
            crate::ui::widgets::put_caret_at_end(ui.ctx(), id);
            take_player(app, form, side, players[index], true);
        } else if !has_focus && let Some(player) = roster.named(&completion.typed) {
            self.completion = None;
            take_player(app, form, side, player, false);
        }
    }

    /// Always ends in an empty row to type a new tag into.
    fn other_tags(&mut self, ui: &mut Ui, tags: &mut Vec<(String, String)>) {
        if tags.last().is_none_or(|(name, value)| !name.is_empty() || !value.is_empty()) {
            tags.push(Default::default());
        }
        ui.label(quiet(ui, tr!("Other tags")));
        let mut removed = None;
        let last = tags.len() - 1;
        for (index, (name, value)) in tags.iter_mut().enumerate() {
            ui.horizontal(|ui| {
                let number = index + 1;
                for (text, part, hint, width) in [
                    (name, tr!("Name of tag {number}", number), tr!("of a tag" => "Name"), 160.0),
                    (value, tr!("Value of tag {number}", number), tr!("Value"), WIDTH - 222.0),
                ] {
                    ui.allocate_ui(vec2(width, 28.0), |ui| {
                        self.fields
                            .show(ui, text, field_id(hint).with(index), hint)
                            .accessible_name(part);
                    });
                }
                if index < last
                    && ui
                        .add(Button::new("×").frame_when_inactive(false))
                        .accessible_name(tr!("Remove tag"))
                        .clicked()
                {
                    removed = Some(index);
                }
            });
        }
        if let Some(index) = removed {
            tags.remove(index);
        }
    }
}

fn take_player(app: &App, form: &mut DetailsText, side: Color, player: &Player, was_chosen: bool) {
    if let Some(name) = form.field(side_name(side)).filter(|_| was_chosen) {
        name.clone_from(&player.name);
    }
    for column in [Column::rating, Column::title, Column::fide_id, Column::team] {
        if let Some(text) =
            form.field(column(side).tag()).filter(|text| was_chosen || text.is_empty())
        {
            *text = app.editor().document().detail_of(player, column).unwrap_or_default();
        }
    }
}

/// Returns the one that was clicked.
fn result(ui: &mut Ui, app: &App) -> Option<GameResult> {
    let tags = app.editor().game().tags();
    ui.horizontal_top(|ui| {
        ui.label(quiet(ui, tr!("Result")));
        ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
            let control = tags.time_control().map(|control| control.to_string());
            ui.label(quiet(ui, control.unwrap_or_default()));
        });
    });
    let label = |result: GameResult| {
        if result == GameResult::Open { result.in_words() } else { result.shown() }
    };
    let options =
        GameResult::ALL.map(|result| (result, label(result), tags.result() == Some(result)));
    let chosen = switch(ui, &options, vec2(92.0, 29.0));
    ui.add_space(space::S);
    chosen
}

fn field_id(name: &str) -> Id {
    Id::unique(("details", name))
}
