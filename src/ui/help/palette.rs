//! Finds any command of the table by a few letters of its name.

use egui::{Button, Id, Key, Modifiers, Sense, Ui, vec2};
use scorebook_app::{
    Command, DialogCommand, DialogKind, Listing, PaletteDialog, SettingsCommand, TABLE,
};
use scorebook_text::{Locale, folded, translated};

use crate::ui::dialogs::DrawDialog;
use crate::ui::panels::bars::menu_bar::MENUS;
use crate::ui::scene::Scene;
use crate::ui::widgets::{
    dialog, focus_by_default, quiet, shortcuts, take_enter, take_escape, text_field,
};

const ROWS: usize = 10;
const ROW_HEIGHT: f32 = 28.0;

impl DrawDialog for PaletteDialog {
    type Widgets = ();

    fn draw(&self, ui: &mut Ui, scene: &mut Scene<'_>, form: &mut Self, _: &mut ()) {
        let ctx = &ui.ctx().clone();
        dialog(ctx, tr!("Find a command"), 440.0, |ui| {
            let (entered, escaped) = (take_enter(ctx), take_escape(ctx));
            let [down, up] = [Key::ArrowDown, Key::ArrowUp]
                .map(|key| ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key)));
            focus_by_default(ctx, Id::unique("command"));
            if ui
                .add(
                    text_field(&mut form.typed)
                        .id(Id::unique("command"))
                        .hint_text(tr!("Type a few letters")),
                )
                .accessible_name(tr!("Command"))
                .changed()
            {
                form.chosen = 0;
            }
            let found = matches(&form.typed, scene);
            form.chosen =
                (form.chosen + down).saturating_sub(up).min(found.len().saturating_sub(1));
            let mut wanted = found.get(form.chosen).filter(|_| entered);
            ui.spacing_mut().item_spacing.y = 0.0;
            for (index, entry) in
                found.iter().enumerate().skip((form.chosen + 1).saturating_sub(ROWS)).take(ROWS)
            {
                let row = Button::selectable(index == form.chosen, &entry.label)
                    .shortcut_text(
                        entry
                            .listing
                            .map(|listing| shortcuts::spelled(ctx, listing))
                            .unwrap_or_default(),
                    )
                    .sense(Sense::CLICK);
                let response = ui.add(row.min_size(vec2(ui.available_width(), ROW_HEIGHT)));
                if index == form.chosen {
                    crate::ui::widgets::announce(&response);
                }
                wanted = wanted.or(response.clicked().then_some(entry));
            }
            // The dialog keeps its height, so that the field stays where it is.
            let (_, rest) = ui.allocate_space(vec2(
                ui.available_width(),
                ROW_HEIGHT * ROWS.saturating_sub(found.len()) as f32,
            ));
            if found.is_empty() {
                ui.place(
                    rest,
                    egui::Label::new(quiet(
                        ui,
                        tr!("No command that can be used now has such a name."),
                    )),
                );
            }
            scene.send_all((escaped || wanted.is_some()).then_some(DialogCommand::Close));
            scene.send_all(wanted.map(|entry| entry.command.clone()));
        });
    }
}

fn matches(typed: &str, scene: &Scene<'_>) -> Vec<Entry> {
    let typed = folded(typed.trim());
    let is_usable = |entry: &Entry| {
        entry.command != DialogCommand::Show(DialogKind::PALETTE).into()
            && entry.rank(&typed).is_some()
            && scene.app.can(&entry.command)
    };
    let all = TABLE.iter().map(Entry::listed).chain(Locale::all().map(Entry::language));
    let mut found = Vec::from_iter(all.filter(is_usable));
    found.sort_by_cached_key(|entry| entry.rank(&typed));
    found
}

struct Entry {
    command: Command,
    label: String,
    /// It finds the command too, which helps out of a language that was chosen by mistake.
    english: &'static str,
    listing: Option<&'static Listing>,
}

impl Entry {
    fn listed(listing: &'static Listing) -> Self {
        let Listing { command, english, .. } = listing;
        Self {
            command: command.clone(),
            label: listing.label().into(),
            english,
            listing: Some(listing),
        }
    }

    fn language(locale: Locale) -> Self {
        Self {
            command: SettingsCommand::Language(Some(locale)).into(),
            label: tr!("Language: {name}", name = locale.name()),
            english: "Language",
            listing: None,
        }
    }

    /// Those whose name starts with the text come first. A menu's name finds its commands.
    fn rank(&self, typed: &str) -> Option<usize> {
        let place = self.listing.and_then(|listing| listing.place);
        let menu = MENUS.iter().find(|&&(menu, _)| place.is_some_and(|(own, _)| own == menu));
        let menu = menu.map_or("", |(_, title)| translated(title));
        let has_all = |text: &str| {
            let text = folded(text);
            typed.split_whitespace().all(|word| text.contains(word))
        };
        [
            folded(&self.label).starts_with(typed),
            has_all(&self.label),
            has_all(&format!("{menu} {}", self.label)),
            has_all(&format!("{} {}", self.english, self.label)),
        ]
        .iter()
        .position(|&fits| fits)
    }
}
