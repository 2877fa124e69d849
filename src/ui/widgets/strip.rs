//! A strip across the window, for something that goes on until the user ends it.

use egui::{Align, Color32, Frame, Label, Layout, Margin, Panel, ProgressBar, Ui, vec2};
use lucide_icons::Icon;
use scorebook_app::Command;

use super::{announce, from_the_left, paint_icon, quiet};
use crate::ui::scene::Scene;
use crate::ui::theme::{palette, size, space};

pub struct Strip {
    pub id: &'static str,
    pub icon: Icon,
    /// An error is something that the user must see to.
    pub state: Result<String, String>,
    /// From 0 to 1.
    pub progress: Option<f32>,
}

impl Strip {
    /// The buttons run from the right. Those whose command cannot be given are left out.
    pub fn show(self, ui: &mut Ui, scene: &mut Scene<'_>, buttons: &[(Command, &str)]) {
        let palette = palette(ui);
        let (fill, ink, words): (Color32, Color32, String) = match self.state {
            Ok(words) => (palette.accent_tint, palette.accent, words),
            Err(words) => (palette.alarm_tint, palette.alarm, words),
        };
        Panel::top(self.id)
            .frame(Frame::new().fill(fill).inner_margin(Margin::symmetric(14, 2)))
            .show(ui, |ui| {
                ui.spacing_mut().interact_size.y = 24.0;
                ui.allocate_ui_with_layout(
                    vec2(ui.available_width(), 24.0),
                    Layout::right_to_left(Align::Center),
                    |ui| {
                        for (command, words) in buttons
                            .iter()
                            .filter(|(command, _)| scene.app.can(command))
                            .collect::<Vec<_>>()
                        {
                            let button = egui::Button::new(quiet(ui, *words).color(palette.text))
                                .small()
                                .frame_when_inactive(false);
                            scene.send_all(ui.add(button).clicked().then(|| command.clone()));
                        }
                        if let Some(done) = self.progress {
                            let bar =
                                ProgressBar::new(done).desired_width(140.0).desired_height(5.0);
                            ui.add(bar.fill(ink)).accessible_name(&words);
                        }
                        from_the_left(ui, |ui| {
                            let (_, place) = ui.allocate_space(vec2(space::L, space::L));
                            paint_icon(ui, place.center(), self.icon, size::BODY, ink);
                            announce(&ui.add(Label::new(quiet(ui, words).color(ink)).truncate()));
                        });
                    },
                );
            });
    }
}
