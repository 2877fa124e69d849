//! The form for players, event, result and any other tag. Every key goes straight into the game.

use egui::text::{CCursor, CCursorRange};
use egui::{
    Align, Button, Context, Id, Label, Layout, Response, RichText, ScrollArea, TextEdit, Ui, vec2,
};

use super::Scene;
use super::theme::palette;
use super::widgets::{
    button_row, dialog, focus_by_default, plain_button, primary_button, quiet, switch, take_enter,
    take_escape, text_field,
};
use crate::app::{Command, DetailsText};
use crate::game::{Tags, Verdict};

const WIDTH: f32 = 560.0;
const GAP: f32 = 10.0;
/// PGN's limit for a tag's value.
const LONGEST_VALUE: usize = 255;

/// Each field's tag, label, hint and share of the row.
const ROWS: [&[(&str, &str, &str, f32)]; 4] = [
    &[("White", "White", "Surname, First name", 0.8), ("WhiteElo", "White’s rating", "", 0.2)],
    &[("Black", "Black", "Surname, First name", 0.8), ("BlackElo", "Black’s rating", "", 0.2)],
    &[("Event", "Event", "", 0.6), ("Round", "Round", "", 0.2), ("Board", "Board", "", 0.2)],
    &[
        ("Site", "Site", "", 0.35),
        ("Date", "Date", "day month year", 0.25),
        ("TimeControl", "Time control (seconds)", "such as 5400+30", 0.4),
    ],
];

pub struct Details {
    text: DetailsText,
    fields: Fields,
    /// Half-typed text is not a fault until the user tries to finish.
    shows_faults: bool,
}

impl Details {
    pub fn new(tags: &Tags) -> Self {
        Self { text: DetailsText::new(tags), fields: Fields::default(), shows_faults: false }
    }

    pub fn show(&mut self, ctx: &Context, scene: &mut Scene<'_>) {
        dialog(ctx, "Game details", WIDTH, |ui| {
            let (mut done, mut cancelled) = (take_enter(ctx), take_escape(ctx));
            focus_by_default(ctx, self.fields.last_focused.unwrap_or(field_id("White")));
            ui.spacing_mut().item_spacing = vec2(GAP, 4.0);
            for row in ROWS {
                self.row(ui, row);
            }
            self.result(ui, scene.app.editor.game().tags());
            self.other_tags(ui);
            let (tags, faults) = self.text.tags();
            if tags != *scene.app.editor.game().tags() {
                scene.send(Command::SetTags(tags));
            }
            let fault =
                faults.first().filter(|_| self.shows_faults).map_or("", |fault| &fault.message);
            ui.add(Label::new(RichText::new(fault).color(palette(ui).alarm)).truncate());
            button_row(ui, |ui| {
                done |= ui.add(primary_button(ui, "Done")).clicked();
                cancelled |= ui.add(plain_button("Cancel")).clicked();
            });
            self.shows_faults = (self.shows_faults || done) && !faults.is_empty();
            if let Some(wrong) = faults.first().and_then(|fault| fault.field).filter(|_| done) {
                ctx.memory_mut(|memory| memory.request_focus(field_id(wrong)));
            }
            if cancelled {
                scene.send(Command::CancelForm);
            } else if done && faults.is_empty() {
                scene.send(Command::CloseForm);
            }
        });
    }

    fn row(&mut self, ui: &mut Ui, fields: &[(&str, &str, &'static str, f32)]) {
        ui.horizontal_top(|ui| {
            for &(name, label, hint, share) in fields {
                let Some(text) = self.text.field(name) else { continue };
                ui.allocate_ui_with_layout(
                    vec2((WIDTH + GAP) * share - GAP, 0.0),
                    Layout::top_down(Align::Min),
                    |ui| {
                        let label = ui.label(quiet(ui, label));
                        self.fields.show(ui, text, field_id(name), hint).labelled_by(label.id);
                    },
                );
            }
        });
        ui.add_space(4.0);
    }

    fn result(&mut self, ui: &mut Ui, tags: &Tags) {
        ui.horizontal(|ui| {
            ui.label(quiet(ui, "Result"));
            ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
                ui.label(quiet(
                    ui,
                    tags.time_control().map(|control| control.to_string()).unwrap_or_default(),
                ));
            });
        });
        let label = |verdict: Verdict| {
            if verdict == Verdict::Open { verdict.in_words() } else { verdict.shown() }
        };
        let options = Verdict::ALL
            .map(|verdict| (verdict, label(verdict), self.text.verdict == Some(verdict)));
        self.text.verdict = switch(ui, &options, vec2(92.0, 29.0)).or(self.text.verdict);
        ui.add_space(6.0);
    }

    /// Always ends in an empty row to type a new tag into.
    fn other_tags(&mut self, ui: &mut Ui) {
        let tags = &mut self.text.other_tags;
        if tags.last().is_none_or(|(name, value)| !name.is_empty() || !value.is_empty()) {
            tags.push(Default::default());
        }
        ui.label(quiet(ui, "Other tags"));
        let height = (ui.ctx().content_rect().height() - 500.0).clamp(66.0, 200.0);
        let mut removed = None;
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
            let last = tags.len() - 1;
            for (index, (name, value)) in tags.iter_mut().enumerate() {
                ui.horizontal(|ui| {
                    for (text, part, width) in
                        [(name, "Name", 160.0), (value, "Value", WIDTH - 222.0)]
                    {
                        ui.allocate_ui(vec2(width, 28.0), |ui| {
                            self.fields
                                .show(ui, text, field_id(part).with(index), part)
                                .accessible_name(format!("{part} of tag {}", index + 1));
                        });
                    }
                    if index < last
                        && ui
                            .add(Button::new("×").frame_when_inactive(false))
                            .accessible_name("Remove tag")
                            .clicked()
                    {
                        removed = Some(index);
                    }
                });
            }
        });
        if let Some(index) = removed {
            tags.remove(index);
        }
    }
}

fn field_id(name: &str) -> Id {
    Id::unique(("details", name))
}

/// Makes the text fields. Reaching one by keyboard selects its text, ready to be typed over.
#[derive(Default)]
struct Fields {
    last_focused: Option<Id>,
}

impl Fields {
    fn show(&mut self, ui: &mut Ui, text: &mut String, id: Id, hint: &'static str) -> Response {
        let length = text.chars().count();
        let reached =
            ui.memory(|memory| memory.has_focus(id)) && self.last_focused.replace(id) != Some(id);
        if reached {
            let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
            state
                .cursor
                .set_char_range(Some(CCursorRange::two(CCursor::new(0), CCursor::new(length))));
            TextEdit::store_state(ui.ctx(), id, state);
        }
        let response =
            ui.add(text_field(text).id(id).hint_text(hint).char_limit(LONGEST_VALUE.max(length)));
        if response.is_pointer_button_down_on() || response.clicked() {
            self.last_focused = Some(id);
        } else if reached {
            response.scroll_to_me(None);
        }
        response
    }
}
