//! What Scorebook is, and its licence.

use egui::{Label, Ui};
use scorebook_app::AboutDialog;
use scorebook_text::translated;

use super::keys::close_or_open_the_manual;
use crate::ui::dialogs::DrawDialog;
use crate::ui::scene::Scene;
use crate::ui::theme::space;
use crate::ui::widgets::{dialog, quiet, take_enter, take_escape};

const LICENCE: &str = tr_later!(
    "Scorebook is free software under the GNU General Public License, version 3 or later, \
    and comes without any warranty. It contains the fonts Inter and DejaVu, the Lucide icons and the lichess \
    list of openings, each under its own licence. It learned to read handwriting from the Handwritten Chess Scoresheet data set by Eicher, Farmer, Li and Majid."
);

impl DrawDialog for AboutDialog {
    type Widgets = ();

    fn draw(&self, ui: &mut Ui, scene: &mut Scene<'_>, _: &mut (), _: &mut ()) {
        let ctx = &ui.ctx().clone();
        dialog(ctx, concat!("Scorebook ", env!("CARGO_PKG_VERSION")), 420.0, |ui| {
            let closed = take_enter(ctx) || take_escape(ctx);
            let purpose = tr!(
                "Scorebook records chess games, steps through them, saves them as PGN and prints \
            scoresheets. It works offline, and sends nothing anywhere."
            );
            ui.add(Label::new(purpose).wrap());
            ui.add(Label::new(quiet(ui, translated(LICENCE))).wrap());
            ui.add_space(space::S);
            close_or_open_the_manual(ui, scene, closed);
        });
    }
}
