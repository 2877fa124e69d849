//! The dialogs for printing, for a diagram and for sharing: the choices on the left, and a preview on the right.

mod choices;
mod diagram;
mod preview;
mod print;
mod share;

use egui::{Align, Context, Label, Layout, ScrollArea, Ui, vec2};
use scorebook_app::{DialogCommand, Product, PublishCommand, PublishDialog, ViewCommand};

use self::preview::Preview;
use crate::ui::dialogs::DrawDialog;
use crate::ui::scene::Scene;
use crate::ui::theme;
use crate::ui::theme::{palette, size, space};
use crate::ui::widgets::{
    button_row, from_the_left, is_breaking_a_line, plain_button, primary_button, take_enter,
    take_escape,
};

const CHOICES_WIDTH: f32 = 328.0;

impl DrawDialog for PublishDialog {
    type Widgets = Preview;

    fn draw(&self, ui: &mut Ui, scene: &mut Scene<'_>, _: &mut (), preview: &mut Preview) {
        let ctx = &ui.ctx().clone();
        let (entered, escaped) = (!is_breaking_a_line(ctx) && take_enter(ctx), take_escape(ctx));
        let product = self.product(scene.app.settings());
        match product {
            Product::Pages => print::show(ctx, scene, self, preview),
            Product::Diagram(_) => diagram::show(ctx, scene, self, preview),
            Product::Shared(_) => share::show(ctx, scene, self, preview),
        }
        scene.send_all((entered && is_ready(self)).then(|| buttons(product).remove(0).1));
        scene.send_all(escaped.then_some(DialogCommand::Close));
    }
}

/// Enter gives the first.
fn buttons(product: Product) -> Vec<(&'static str, PublishCommand)> {
    let (save, copy) =
        ((tr!("Save As…"), PublishCommand::ToFile), (tr!("Copy"), PublishCommand::ToClipboard));
    match product {
        Product::Pages => {
            vec![
                (tr!("Print"), PublishCommand::ToViewer),
                (tr!("Save as PDF…"), PublishCommand::ToFile),
            ]
        }
        Product::Diagram(_) => vec![copy, save],
        Product::Shared(_) if product.file_kind().is_none() => vec![copy],
        Product::Shared(_) if product.can_be_copied() => vec![save, copy],
        Product::Shared(_) => vec![save, (tr!("Try it"), PublishCommand::ToViewer)],
    }
}

fn is_ready(publishing: &PublishDialog) -> bool {
    !matches!(publishing.preview, Some(Err(_)))
}

fn dialog_width(ctx: &Context) -> f32 {
    let room = ctx.content_rect().size();
    (CHOICES_WIDTH + 20.0 + (room.y - 165.0).min(760.0) * 1.05).min(room.x - 70.0)
}

fn choices_and_preview(
    ui: &mut Ui,
    scene: &mut Scene<'_>,
    (publishing, preview): (&PublishDialog, &mut Preview),
    height: f32,
    choices: impl FnOnce(&mut Ui, &mut Scene<'_>),
) {
    ui.horizontal_top(|ui| {
        ui.allocate_ui_with_layout(
            vec2(CHOICES_WIDTH + space::M, height),
            Layout::top_down(Align::Min),
            |ui| {
                ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                    ui.set_width(CHOICES_WIDTH);
                    choices(ui, scene);
                });
            },
        );
        let (_, pane) = ui.allocate_space(vec2(ui.available_width(), height));
        preview.show(ui, scene, publishing, pane);
    });
}

/// Beside the buttons stands what is wrong or left out.
fn foot(ui: &mut Ui, scene: &mut Scene<'_>, publishing: &PublishDialog) {
    button_row(ui, |ui| {
        for (index, (words, command)) in
            buttons(publishing.product(scene.app.settings())).into_iter().enumerate()
        {
            let is_possible = is_ready(publishing) && scene.app.can(&command.clone().into());
            let button = if index == 0 {
                ui.add_enabled(is_possible, primary_button(ui, words))
            } else {
                ui.add_enabled(is_possible, plain_button(words))
            };
            scene.send_all(button.clicked().then_some(command));
        }
        scene.send_all(
            ui.add(plain_button(tr!("Cancel"))).clicked().then_some(DialogCommand::Close),
        );
        let Some(Ok(preview)) = &publishing.preview else { return };
        let (remarks, faults) = (&preview.remarks, preview.remarks.faults.as_ref());
        if let Some(games) = faults.filter(|_| {
            ui.add(plain_button(tr!("Show them")))
                .on_hover_text(tr!("Lists the games that need checking."))
                .clicked()
        }) {
            scene.send(ViewCommand::ShowGames(games.clone()));
        }
        let sentences = [
            remarks.flaws.clone(),
            remarks.left_out.in_words(),
            faults.map(|games| games.description.clone()),
        ];
        let text = Vec::from_iter(sentences.into_iter().flatten()).join(" ");
        from_the_left(ui, |ui| {
            let mut lines = egui::text::LayoutJob::simple(
                text,
                theme::plain(size::SMALL),
                palette(ui).hint,
                ui.available_width(),
            );
            lines.wrap.max_rows = 2;
            ui.add(Label::new(ui.painter().layout_job(lines)));
        });
    });
}
