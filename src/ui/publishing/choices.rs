//! The choices that printing and sharing have in common.

use egui::{DragValue, Id, Label, Ui};
use scorebook_app::{PublishCommand, PublishDialog, PublishScope, SettingsCommand};
use scorebook_chess::notation::{Language, Spelling, Style};
use scorebook_publish::{Options, Paper};

use super::CHOICES_WIDTH;
use crate::ui::scene::Scene;
use crate::ui::widgets;
use crate::ui::widgets::{chooser, quiet, text_field, tick_box};

/// Leaves `value` as it is unless another option is chosen.
pub fn pick<T: Copy + PartialEq, const N: usize>(
    ui: &mut Ui,
    label: &str,
    value: &mut T,
    options: [(T, &str); N],
) {
    *value = widgets::pick(ui, label, CHOICES_WIDTH, *value, options).unwrap_or(*value);
}

pub fn explanation(ui: &mut Ui, sentences: &str) {
    ui.add(Label::new(quiet(ui, sentences)).wrap());
}

pub fn games(
    ui: &mut Ui,
    scene: &mut Scene<'_>,
    publishing: &PublishDialog,
    is_offered: impl Fn(PublishScope) -> bool,
) {
    let mut scopes = vec![
        (PublishScope::Game, tr!("This game")),
        (PublishScope::Selection, tr!("The selected games")),
        (PublishScope::Round, tr!("Every game of this round")),
        (PublishScope::File, tr!("The whole file")),
        (PublishScope::Nothing, tr!("No game: an empty header")),
    ];
    scopes.retain(|&(scope, _)| is_offered(scope));
    ui.label(quiet(ui, tr!("Games")));
    let chosen =
        chooser(ui, tr!("Games"), CHOICES_WIDTH, publishing.scope(scene.app.settings()), &scopes);
    scene.send_all(chosen.map(PublishCommand::SetScope));
}

pub fn front_matter(ui: &mut Ui, scene: &mut Scene<'_>, with_introduction: bool) {
    let mut front = scene.app.workspace.front_matter.clone();
    let label = ui.label(quiet(ui, tr!("Title")));
    ui.add(text_field(&mut front.title).id(Id::unique("title")).char_limit(200))
        .labelled_by(label.id);
    if with_introduction {
        let label = ui.label(quiet(ui, tr!("Introduction")));
        let hint = tr!("Shift+Enter starts a new paragraph.");
        ui.add(
            widgets::fields::lines(&mut front.introduction)
                .id(Id::unique("introduction"))
                .desired_rows(2)
                .char_limit(20_000)
                .hint_text(hint),
        )
        .labelled_by(label.id);
    }
    scene.send_all(
        (front != scene.app.workspace.front_matter)
            .then_some(PublishCommand::SetFrontMatter(front)),
    );
}

pub fn paper(ui: &mut Ui, options: &mut Options) {
    let papers = [
        (Paper::A4, "A4"),
        (Paper::A5, "A5"),
        (Paper::Letter, tr!("Letter")),
        (Paper::HalfLetter, tr!("Half-letter")),
    ];
    pick(ui, tr!("Paper"), &mut options.paper, papers);
}

pub fn diagrams(ui: &mut Ui, options: &mut Options) {
    ui.horizontal(|ui| {
        let mut regular = options.diagram_every > 0;
        let label =
            if regular { tr!("Moves between diagrams") } else { tr!("Diagrams at intervals") };
        let tick = ui.add(tick_box(&mut regular, label));
        if tick.on_hover_text(tr!("Moves ▸ Mark for a Diagram puts one after any move.")).changed()
        {
            options.diagram_every = if regular { 10 } else { 0 };
        }
        if regular {
            ui.add(DragValue::new(&mut options.diagram_every).range(1..=99))
                .accessible_name(tr!("Moves between diagrams"));
        }
    });
}

pub fn notes(ui: &mut Ui, options: &mut Options) {
    ui.add(tick_box(&mut options.with_notes, tr!("Notes on what the scoresheet said")));
}

pub fn notation(ui: &mut Ui, scene: &mut Scene<'_>) {
    let spelling = scene.app.settings().spelling();
    ui.label(quiet(ui, tr!("Notation and piece letters")));
    ui.horizontal(|ui| {
        let width = CHOICES_WIDTH / 2.0 - 4.0;
        let style = chooser(
            ui,
            tr!("Notation"),
            width,
            spelling.style,
            &Style::ALL.map(|style| (style, style.name())),
        );
        let language = chooser(
            ui,
            tr!("Piece letters"),
            width,
            spelling.language,
            &Vec::from_iter(
                Language::by_name().into_iter().map(|language| (language, language.name())),
            ),
        );
        let chosen = Spelling {
            style: style.unwrap_or(spelling.style),
            language: language.unwrap_or(spelling.language),
            ..spelling
        };
        scene.send_all((chosen != spelling).then_some(SettingsCommand::Spelling(chosen)));
    });
}
