//! The choices that are seldom changed. Each takes effect at once.

pub mod notation;

use egui::{Grid, Label, Ui};
use lucide_icons::Icon;
use scorebook_app::{
    BoardColours, DialogCommand, DialogKind, FileCommand, MoveLayout, PreferencesDialog,
    SettingsCommand, Theme,
};
use scorebook_store::file_name;
use scorebook_text::Locale;

use crate::ui::dialogs::DrawDialog;
use crate::ui::scene::Scene;
use crate::ui::theme::{CONTROL, space};
use crate::ui::widgets::{
    IconButton, button_row, chooser, command_button, dialog, fields::text_field, pick,
    plain_button, primary_button, quiet, take_enter, take_escape, tick_box,
};

const CHOICE_WIDTH: f32 = 420.0;

type Row = fn(&mut Ui, &mut Scene<'_>);

impl DrawDialog for PreferencesDialog {
    type Widgets = ();

    fn draw(&self, ui: &mut Ui, scene: &mut Scene<'_>, _: &mut (), _: &mut ()) {
        let ctx = &ui.ctx().clone();
        dialog(ctx, tr!("Preferences"), 540.0, |ui| {
            let closed = take_enter(ctx) || take_escape(ctx);
            let rows: [(&str, Row); _] = [
                (tr!("Language"), language),
                (tr!("Your name"), own_name),
                (tr!("Theme"), theme),
                (tr!("chessboard" => "Board"), board_colours),
                ("", animation),
                ("", square_names),
                (tr!("Layout"), layout),
                (tr!("Notation"), notation),
                (tr!("Zoom"), zoom),
                (tr!("Sound"), sound),
                (tr!("Engine"), engine),
            ];
            Grid::new("preferences")
                .min_col_width(104.0)
                .min_row_height(CONTROL)
                .spacing([space::L, 6.0])
                .show(ui, |ui| {
                    for (name, row) in rows {
                        ui.label(name);
                        ui.horizontal(|ui| {
                            ui.set_width(CHOICE_WIDTH);
                            row(ui, scene);
                        });
                        ui.end_row();
                    }
                });
            ui.add_space(space::S);
            button_row(ui, |ui| {
                if ui.add(primary_button(ui, tr!("Done"))).clicked() || closed {
                    scene.send(DialogCommand::Close);
                }
            });
        });
    }
}

fn language(ui: &mut Ui, scene: &mut Scene<'_>) {
    let named = Locale::all().map(|locale| (Some(locale), locale.name()));
    let all = Vec::from_iter([(None, tr!("Like the system"))].into_iter().chain(named));
    let code = scene.app.settings().window_language.as_deref();
    let now = code.and_then(|code| Locale::from_code(code).ok());
    let chosen = chooser(ui, tr!("Language"), CHOICE_WIDTH, now, &all);
    scene.send_all(chosen.map(SettingsCommand::Language));
}

fn own_name(ui: &mut Ui, scene: &mut Scene<'_>) {
    let mut name = scene.app.settings().own_name.clone();
    let field = text_field(&mut name)
        .char_limit(255)
        .hint_text(tr!("Your games are shown from your side."));
    let field = ui.add(field).accessible_name(tr!("Your name"));
    if field
        .on_hover_text(tr!("If you play under several names, part them with semicolons."))
        .changed()
    {
        scene.send(SettingsCommand::OwnName(name));
    }
}

fn theme(ui: &mut Ui, scene: &mut Scene<'_>) {
    let all = [
        (Theme::System, tr!("Like the system")),
        (Theme::Light, tr!("Light")),
        (Theme::Dark, tr!("Dark")),
    ];
    scene.send_all(
        pick(ui, "", CHOICE_WIDTH, scene.app.settings().theme, all).map(SettingsCommand::Theme),
    );
}

fn board_colours(ui: &mut Ui, scene: &mut Scene<'_>) {
    use BoardColours as C;
    let all = [
        (C::Brown, tr!("Brown")),
        (C::Green, tr!("Green")),
        (C::Blue, tr!("Blue")),
        (C::Grey, tr!("Grey")),
    ];
    scene.send_all(
        pick(ui, "", CHOICE_WIDTH, scene.app.settings().board.colours, all)
            .map(SettingsCommand::Colours),
    );
}

fn animation(ui: &mut Ui, scene: &mut Scene<'_>) {
    if ui
        .add(tick_box(
            &mut !scene.app.settings().board.without_animation,
            tr!("Let the pieces glide"),
        ))
        .changed()
    {
        scene.send(SettingsCommand::SwitchAnimation);
    }
}

fn square_names(ui: &mut Ui, scene: &mut Scene<'_>) {
    let mut is_on = scene.app.settings().board.names_squares;
    if ui.add(tick_box(&mut is_on, tr!("Name the square under the pointer"))).changed() {
        scene.send(SettingsCommand::SwitchSquareNames);
    }
}

fn layout(ui: &mut Ui, scene: &mut Scene<'_>) {
    let all = [
        (None, tr!("Automatic")),
        (Some(MoveLayout::Columns), tr!("Always columns")),
        (Some(MoveLayout::Book), tr!("Always a book")),
    ];
    scene.send_all(
        pick(ui, "", CHOICE_WIDTH, scene.app.settings().move_layout, all)
            .map(SettingsCommand::MoveLayout),
    );
}

fn notation(ui: &mut Ui, scene: &mut Scene<'_>) {
    let spelling = scene.app.settings().spelling();
    command_button(
        ui,
        scene,
        DialogCommand::Show(DialogKind::NOTATION),
        plain_button(tr!("Change…")),
    );
    ui.add(
        Label::new(quiet(ui, format!("{} · {}", spelling.style.name(), spelling.language.name())))
            .truncate(),
    );
}

fn zoom(ui: &mut Ui, scene: &mut Scene<'_>) {
    for (command, icon) in
        [(SettingsCommand::ZoomOut, Icon::Minus), (SettingsCommand::ZoomIn, Icon::Plus)]
    {
        let button = IconButton::of(icon, &command.clone().into()).filled();
        command_button(ui, scene, command, button);
    }
    ui.label(quiet(ui, format!("{:.0}%", scene.app.preferences.zoom_factor() * 100.0)));
}

fn sound(ui: &mut Ui, scene: &mut Scene<'_>) {
    let mut is_on = scene.app.settings().move_sound;
    if ui
        .add(tick_box(&mut is_on, tr!("Play a click for each move in the recording view")))
        .changed()
    {
        scene.send(SettingsCommand::MoveSound(is_on));
    }
}

fn engine(ui: &mut Ui, scene: &mut Scene<'_>) {
    command_button(ui, scene, FileCommand::ChooseEngine, plain_button(tr!("Choose…")));
    let name = scene.app.settings().engine.as_deref().map(file_name);
    ui.add(
        Label::new(quiet(
            ui,
            name.unwrap_or_else(|| tr!("Stockfish is used if it is installed.").into()),
        ))
        .truncate(),
    );
}
