//! The dialog that makes a picture of the position.

use egui::{Context, Id, Ui, vec2};
use scorebook_app::{PublishCommand, PublishDialog, SettingsCommand};
use scorebook_publish::DiagramSize;

use super::foot;
use super::preview::Preview;
use crate::ui::scene::Scene;
use crate::ui::theme::space;
use crate::ui::widgets::{dialog, focus_by_default, pick, quiet, text_field};

const CHOICES_WIDTH: f32 = 280.0;
const PREVIEW_SIDE: f32 = 360.0;

pub fn show(ctx: &Context, scene: &mut Scene<'_>, printing: &PublishDialog, preview: &mut Preview) {
    dialog(ctx, tr!("Diagram"), CHOICES_WIDTH + space::XL + PREVIEW_SIDE, |ui| {
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(CHOICES_WIDTH);
                choices(ui, scene, &printing.caption);
            });
            ui.add_space(space::L);
            let (_, pane) = ui.allocate_space(vec2(PREVIEW_SIDE, PREVIEW_SIDE));
            preview.show(ui, scene, printing, pane);
        });
        ui.add_space(space::S);
        foot(ui, scene, printing);
    });
}

fn choices(ui: &mut Ui, scene: &mut Scene<'_>, caption: &str) {
    let (label, mut text) = (ui.label(quiet(ui, tr!("Caption"))), caption.to_owned());
    focus_by_default(ui.ctx(), Id::unique("caption"));
    let field = text_field(&mut text)
        .id(Id::unique("caption"))
        .char_limit(120)
        .hint_text(tr!("Such as: White to play"));
    if ui.add(field).labelled_by(label.id).changed() {
        scene.send(PublishCommand::SetCaption(text));
    }
    let mut chosen = scene.app.settings().diagram;
    let looks = [(false, tr!("Colour")), (true, tr!("Black and white"))];
    chosen.black_and_white = pick(ui, tr!("Look"), CHOICES_WIDTH, chosen.black_and_white, looks)
        .unwrap_or(chosen.black_and_white);
    chosen.svg =
        pick(ui, tr!("Format"), CHOICES_WIDTH, chosen.svg, [(false, "PNG"), (true, "SVG")])
            .unwrap_or(chosen.svg);
    let sizes = [
        (DiagramSize::Small, tr!("Small")),
        (DiagramSize::Medium, tr!("Medium")),
        (DiagramSize::Large, tr!("Large")),
    ];
    chosen.size = pick(ui, tr!("Size"), CHOICES_WIDTH, chosen.size, sizes).unwrap_or(chosen.size);
    let size = match chosen.svg {
        true => tr!("An SVG stays sharp when it is enlarged.").into(),
        false => tr!("The picture is {pixels} pixels wide.", pixels = chosen.size.pixels()),
    };
    ui.label(quiet(ui, size));
    if chosen != scene.app.settings().diagram {
        scene.send(SettingsCommand::Diagram(chosen));
    }
}
