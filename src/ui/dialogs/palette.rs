//! Finds any command of the table by a few letters of its name.

use egui::{Button, Context, Id, Key, Modifiers, Sense, vec2};

use crate::app::{DialogCommand, DialogKind, Listing, TABLE};
use crate::ui::panels::bars::menu_bar::MENUS;
use crate::ui::scene::Scene;
use crate::ui::widgets::{
    dialog, focus_by_default, quiet, shortcuts, take_enter, take_escape, text_field,
};

const ROWS: usize = 10;
const ROW_HEIGHT: f32 = 28.0;

#[derive(Default)]
pub struct Palette {
    typed: String,
    chosen: usize,
}

impl Palette {
    pub fn show(&mut self, ctx: &Context, scene: &mut Scene<'_>) {
        dialog(ctx, "Find a command", 440.0, |ui| {
            let (entered, escaped) = (take_enter(ctx), take_escape(ctx));
            let [down, up] = [Key::ArrowDown, Key::ArrowUp]
                .map(|key| ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key)));
            focus_by_default(ctx, Id::unique("command"));
            if ui
                .add(
                    text_field(&mut self.typed)
                        .id(Id::unique("command"))
                        .hint_text("Type a few letters"),
                )
                .accessible_name("Command")
                .changed()
            {
                self.chosen = 0;
            }
            let found = self.matches(scene);
            self.chosen =
                (self.chosen + down).saturating_sub(up).min(found.len().saturating_sub(1));
            let mut wanted = found.get(self.chosen).filter(|_| entered);
            ui.spacing_mut().item_spacing.y = 0.0;
            for (index, listing) in
                found.iter().enumerate().skip((self.chosen + 1).saturating_sub(ROWS)).take(ROWS)
            {
                let row = Button::selectable(index == self.chosen, listing.label)
                    .shortcut_text(shortcuts::spelled(ctx, listing))
                    .sense(Sense::CLICK);
                let response = ui.add(row.min_size(vec2(ui.available_width(), ROW_HEIGHT)));
                if index == self.chosen {
                    crate::ui::widgets::announce(&response);
                }
                wanted = wanted.or(response.clicked().then_some(listing));
            }
            // The dialog keeps its height, so that the field stays where it is.
            let (_, rest) = ui.allocate_space(vec2(
                ui.available_width(),
                ROW_HEIGHT * ROWS.saturating_sub(found.len()) as f32,
            ));
            if found.is_empty() {
                ui.place(
                    rest,
                    egui::Label::new(quiet(ui, "No command that can be used now has such a name.")),
                );
            }
            scene.send_all((escaped || wanted.is_some()).then_some(DialogCommand::Close));
            scene.send_all(wanted.map(|listing| listing.command.clone()));
        });
    }

    /// Those whose name starts with the text come first. A menu's name finds its commands.
    fn matches(&self, scene: &Scene<'_>) -> Vec<&'static Listing> {
        let typed = self.typed.trim().to_lowercase();
        let rank = |listing: &Listing| {
            let label = listing.label.to_lowercase();
            let menu = MENUS
                .iter()
                .find(|&&(menu, _)| listing.place.is_some_and(|(place, _)| place == menu))
                .map_or("", |(_, title)| title);
            let has_all = |text: &str| typed.split_whitespace().all(|word| text.contains(word));
            [
                label.starts_with(&typed),
                has_all(&label),
                has_all(&format!("{} {label}", menu.to_lowercase())),
            ]
            .iter()
            .position(|&fits| fits)
        };
        let usable = |listing: &&Listing| {
            listing.command != DialogCommand::Show(DialogKind::Palette).into()
                && rank(listing).is_some()
                && scene.app.can(&listing.command)
        };
        let mut found: Vec<&Listing> = TABLE.iter().filter(usable).collect();
        found.sort_by_key(|listing| rank(listing));
        found
    }
}
