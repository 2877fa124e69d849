//! The form for the details of several games.

use egui::{Align, Id, Label, Layout, RichText, Ui, vec2};
use scorebook_app::{BulkCommand, DialogCommand, ManyDetailsDialog, ManyDetailsText};
use scorebook_text::translated;

use crate::ui::dialogs::DrawDialog;
use crate::ui::scene::Scene;
use crate::ui::theme::{palette, space};
use crate::ui::widgets::fields::Fields;
use crate::ui::widgets::{
    button_row, dialog, plain_button, primary_button, quiet, take_enter, take_escape,
};

const WIDTH: f32 = 560.0;
/// In the order of the text's fields: each label, and its share of the row.
const ROWS: [&[(&str, f32)]; 3] = [
    &[(tr_later!("Event"), 0.7), (tr_later!("Round"), 0.3)],
    &[(tr_later!("Site"), 0.4), (tr_later!("Date"), 0.3), (tr_later!("Time control"), 0.3)],
    &[(tr_later!("White’s club"), 0.5), (tr_later!("Black’s club"), 0.5)],
];

#[derive(Default)]
pub struct ManyDetailsPanel {
    fields: Fields,
    shows_faults: bool,
}

impl DrawDialog for ManyDetailsDialog {
    type Widgets = ManyDetailsPanel;

    fn draw(
        &self,
        ui: &mut Ui,
        scene: &mut Scene<'_>,
        text: &mut Self::Form,
        widgets: &mut ManyDetailsPanel,
    ) {
        let ctx = &ui.ctx().clone();
        let count = self.count;
        dialog(ctx, &tr!("Details of {n} game" | "Details of {n} games" % count), WIDTH, |ui| {
            let (mut done, mut cancelled) = (take_enter(ctx), take_escape(ctx));
            let rule = tr!(
                "Only what you change is changed, in every selected game. A question mark clears a detail."
            );
            ui.add(
                Label::new(quiet(
                    ui,
                    if text.is_some() { rule } else { tr!("The games are being read.") },
                ))
                .wrap(),
            );
            if let Some(text) = text {
                widgets.fields.focus_first(ctx, field_id(translated(ROWS[0][0].0)));
                rows(ui, &mut widgets.fields, text);
            }
            let changes = text.as_ref().map(ManyDetailsText::changes);
            let fault = changes
                .iter()
                .find_map(|changes| changes.as_ref().err())
                .filter(|_| widgets.shows_faults);
            ui.add(
                Label::new(
                    RichText::new(fault.map(ToString::to_string).unwrap_or_default())
                        .color(palette(ui).alarm),
                )
                .truncate(),
            );
            button_row(ui, |ui| {
                let button =
                    primary_button(ui, &tr!("Change {n} game" | "Change {n} games" % count));
                done |= ui.add_enabled(changes.is_some(), button).clicked();
                cancelled |= ui.add(plain_button(tr!("Cancel"))).clicked();
            });
            widgets.shows_faults =
                (widgets.shows_faults || done) && matches!(changes, Some(Err(_)));
            match changes {
                _ if cancelled => scene.send(DialogCommand::Close),
                Some(Ok(changes)) if done && changes.is_empty() => scene.send(DialogCommand::Close),
                Some(Ok(changes)) if done => scene.send(BulkCommand::SetDetails(changes)),
                _ => {}
            }
        });
    }
}

fn rows(ui: &mut Ui, fields: &mut Fields, text: &mut ManyDetailsText) {
    let mut field = |ui: &mut Ui, text: &mut String, label: &str, hint: &str, share: f32| {
        ui.allocate_ui_with_layout(
            vec2((WIDTH + space::S) * share - space::S, 0.0),
            Layout::top_down(Align::Min),
            |ui| {
                ui.spacing_mut().item_spacing.y = space::XS;
                let name = ui.label(quiet(ui, label));
                fields.show(ui, text, field_id(label), hint).labelled_by(name.id);
            },
        );
    };
    let mut place = 0;
    for row in ROWS {
        ui.horizontal_top(|ui| {
            for &(label, share) in row {
                let hint =
                    if text.differs(text.fields[place].0) { tr!("Differs by game") } else { "" };
                field(ui, &mut text.fields[place].1, translated(label), hint, share);
                place += 1;
            }
        });
    }
    ui.horizontal_top(|ui| {
        field(ui, &mut text.other_tag.0, tr!("Another tag"), tr!("such as Annotator"), 0.4);
        field(ui, &mut text.other_tag.1, tr!("Value"), "", 0.6);
    });
}

fn field_id(label: &str) -> Id {
    Id::unique(("details of several games", label))
}
