//! The strip that shows how far the review of some games has come.

use egui::Ui;
use lucide_icons::Icon;
use scorebook_app::ReviewCommand;

use crate::ui::scene::Scene;
use crate::ui::widgets::strip::Strip;

pub fn show(ui: &mut Ui, scene: &mut Scene<'_>) {
    let reviews = &scene.app.reviews;
    let Some(batch) = reviews.batch.as_ref().filter(|_| scene.app.recording().is_none()) else {
        return;
    };
    let (number, count) = (batch.number(), batch.game_count());
    let words = match (reviews.is_running(), count) {
        (true, 1) => tr!("The engine is reviewing a game.").into(),
        (true, _) => tr!("The engine is reviewing game {number} of {count}.", number, count),
        (false, 1) => tr!("The review has stopped.").into(),
        (false, _) => tr!("The review has stopped at game {number} of {count}.", number, count),
    };
    let buttons = [
        (ReviewCommand::Stop.into(), tr!("Stop")),
        (ReviewCommand::Dismiss.into(), tr!("Close")),
        (ReviewCommand::Resume.into(), tr!("Resume")),
    ];
    let strip = Strip {
        id: "review",
        icon: Icon::ChartLine,
        state: Ok(words),
        progress: Some(batch.fraction()),
    };
    strip.show(ui, scene, &buttons);
}
