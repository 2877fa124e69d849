//! The dialog with the code that a phone scans to send its photos.

use egui::{Color32, Label, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};
use qrcode::{Color, QrCode};
use scorebook_app::{Command, DialogCommand, DialogKind, PhoneDialog, ViewCommand};
use scorebook_phone::Inbox;
use scorebook_text::cause;

use crate::ui::dialogs::DrawDialog;
use crate::ui::scene::Scene;
use crate::ui::theme::{RADIUS, size, space};
use crate::ui::widgets::{
    announce, button_row, chip, dialog, plain_button, primary_button, quiet, strong, take_enter,
    take_escape,
};

impl DrawDialog for PhoneDialog {
    type Widgets = ();

    fn draw(&self, ui: &mut Ui, scene: &mut Scene<'_>, chosen: &mut usize, (): &mut ()) {
        let ctx = &ui.ctx().clone();
        dialog(ctx, tr!("Photos from a phone"), 560.0, |ui| {
            let is_done = take_enter(ctx) | take_escape(ctx);
            match (&self.inbox, &self.networks) {
                (Some(Ok(inbox)), _) => invitation(ui, inbox),
                (Some(Err(error)), _) => say(
                    ui,
                    tr!("Scorebook cannot listen on this network: {cause}.", cause = cause(error)),
                ),
                (None, Some(_)) => say(
                    ui,
                    tr!(
                        "This computer is on no local network. Turn on the phone’s hotspot, connect this computer to it, and look again."
                    ),
                ),
                (None, None) => {}
            }
            if let Some(networks) = self.networks.as_ref().filter(|networks| networks.len() > 1) {
                ui.label(quiet(ui, tr!("Choose the network that the phone is on.")));
                ui.horizontal_wrapped(|ui| {
                    for (place, network) in networks.iter().enumerate() {
                        let name = format!("{} ({})", network.name, network.address);
                        if chip(ui, &name, place == *chosen).clicked() {
                            *chosen = place;
                        }
                    }
                });
            }
            ui.add_space(space::M);
            button_row(ui, |ui| {
                if ui.add(primary_button(ui, tr!("Done"))).clicked() || is_done {
                    let to_the_pile =
                        Some(Command::from(ViewCommand::ShowScan)).filter(|it| scene.app.can(it));
                    scene.send(to_the_pile.unwrap_or(DialogCommand::Close.into()));
                }
                if ui.add(plain_button(tr!("Look Again"))).clicked() {
                    scene.send(DialogCommand::Show(DialogKind::PHONE));
                }
            });
        });
    }
}

fn say(ui: &mut Ui, text: impl Into<egui::WidgetText>) {
    ui.add(Label::new(text).wrap());
}

fn invitation(ui: &mut Ui, inbox: &Inbox) {
    ui.horizontal_top(|ui| {
        ui.spacing_mut().item_spacing = vec2(space::L, space::S);
        code(ui, inbox.url());
        ui.vertical(|ui| {
            say(ui, tr!("Point the phone’s camera at this code, and take or choose photos on the page that opens."));
            let count = match inbox.photos() {
                0 => tr!("No photo has arrived yet.").into(),
                count => tr!("{n} photo has arrived." | "{n} photos have arrived." % count),
            };
            announce(&ui.label(strong(count, size::BODY)));
            say(ui, quiet(ui, tr!("If the page does not open, put both on the same Wi-Fi, and let Scorebook through this computer’s firewall.")));
            say(ui, quiet(ui, tr!("A hall’s Wi-Fi often keeps devices apart. Then connect this computer to the phone’s hotspot, and look again.")));
        });
    });
    ui.add_space(space::XS);
    ui.add(Label::new(quiet(ui, inbox.url())).selectable(true));
}

/// Black on white in every theme, and in whole pixels, as cameras like it.
fn code(ui: &mut Ui, url: &str) {
    const MARGIN: usize = 4;
    let Ok(code) = QrCode::new(url) else { return };
    let (count, scale) = (code.width(), ui.pixels_per_point());
    let module = (5.0 * scale).round() / scale;
    let (rect, response) =
        ui.allocate_exact_size(Vec2::splat(module * (count + 2 * MARGIN) as f32), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, tr!("The code for the phone")));
    ui.painter().rect_filled(rect, RADIUS, Color32::WHITE);
    for (at, _) in code.to_colors().into_iter().enumerate().filter(|(_, it)| *it == Color::Dark) {
        let place = vec2((at % count + MARGIN) as f32, (at / count + MARGIN) as f32);
        let square = Rect::from_min_size(rect.min + place * module, Vec2::splat(module));
        ui.painter().rect_filled(square, 0, Color32::BLACK);
    }
}
