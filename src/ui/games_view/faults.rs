//! What should be put right before the file is sent: a line for all games, and the ways out for one.

use egui::{Button, CursorIcon, Label, RichText, Sense, Ui, vec2};
use lucide_icons::Icon;
use scorebook_app::{
    BulkCommand, Command, DialogCommand, DialogKind, GamesTab, GamesView, SurveyCommand,
    ViewCommand,
};
use scorebook_chess::game::Tags;
use scorebook_tournament::Fault;

use crate::ui::scene::Scene;
use crate::ui::theme;
use crate::ui::theme::{palette, size, space};
use crate::ui::widgets::{command_button, paint_icon, quiet, strong, warning_frame};

/// Each sentence lists its own games. A collection is sent nowhere, so only its moves matter.
pub fn banner(ui: &mut Ui, scene: &mut Scene<'_>, view: &GamesView) {
    let Some(survey) = &view.survey else { return };
    let is_sent_on = survey.tournaments.fill_the_file;
    let matters = |(fault, _): &&(Fault, usize)| {
        is_sent_on || matches!(fault, Fault::Unplayable | Fault::ToCheck)
    };
    let found = Vec::from_iter(survey.checkup.found.iter().filter(matters).copied());
    let Some(&(first, _)) = found.first() else { return };
    let ink = palette(ui).hint;
    warning_frame(ui).show(ui, |ui| {
        ui.horizontal_top(|ui| {
            let (_, icon) = ui.allocate_space(vec2(size::TITLE, 26.0));
            paint_icon(ui, icon.center(), Icon::TriangleAlert, size::TITLE, ink);
            let room = ui.available_width() - 104.0;
            ui.allocate_ui(vec2(room, 0.0), |ui| {
                ui.set_width(room);
                ui.vertical(|ui| {
                    ui.add_space(space::XS);
                    ui.spacing_mut().interact_size.y = 18.0;
                    ui.horizontal_wrapped(|ui| {
                        ui.spacing_mut().item_spacing = vec2(5.0, 0.0);
                        if is_sent_on {
                            let heading =
                                RichText::new(tr!("Check this before you send the file."));
                            ui.label(heading.font(theme::medium(size::BODY)).color(ink));
                        }
                        for &(fault, games) in &found {
                            let sentence =
                                Label::new(RichText::new(fault.in_words(games)).color(ink))
                                    .sense(Sense::click());
                            let sentence =
                                ui.add(sentence).on_hover_cursor(CursorIcon::PointingHand);
                            if sentence.on_hover_text(tr!("List only these games")).clicked() {
                                scene.send(SurveyCommand::ListFault(Some(fault)));
                            }
                        }
                    });
                    ui.add_space(space::XS);
                });
            });
            ui.spacing_mut().button_padding.x = space::S;
            let show = Button::new(strong(tr!("Show them"), size::BODY).color(ink))
                .frame_when_inactive(false)
                .wrap_mode(egui::TextWrapMode::Extend);
            command_button(
                ui,
                scene,
                SurveyCommand::ListFault((!is_sent_on).then_some(first)),
                show,
            );
        });
    });
}

/// For the current game, if it is the only one selected.
pub fn remedies(ui: &mut Ui, scene: &mut Scene<'_>, view: &GamesView) {
    let (editor, Some(survey)) = (scene.app.editor(), &view.survey) else { return };
    if !scene.app.rows().is_only_the_current_game_selected() {
        return;
    }
    let mut faults = survey.faults_of(editor.id());
    if faults.contains(&Fault::NoMoves) {
        faults.retain(|&fault| fault != Fault::NoResult);
    }
    for fault in faults.into_iter().take(2) {
        let (sentence, ways_out) = remedy(fault, editor.game().tags());
        warning_frame(ui).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.add(Label::new(quiet(ui, sentence).color(palette(ui).hint)).wrap());
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().button_padding.x = space::S;
                for (words, command) in ways_out {
                    command_button(
                        ui,
                        scene,
                        command,
                        Button::new(RichText::new(words).font(theme::medium(size::SMALL))),
                    );
                }
            });
        });
    }
}

fn remedy(fault: Fault, tags: &Tags) -> (String, Vec<(&'static str, Command)>) {
    let open = (tr!("Open the game"), ViewCommand::SwitchGames.into());
    let details = (tr!("Edit the details"), DialogCommand::Show(DialogKind::DETAILS).into());
    let names = (tr!("Compare the names"), SurveyCommand::ShowTab(GamesTab::Players).into());
    let (sentence, way_out) = match fault {
        Fault::AgainstTheList => {
            let listed = tags.get(Tags::PAIRING_RESULT).unwrap_or_default();
            let ways_out = vec![
                (tr!("Use the list’s result"), BulkCommand::TakeListedResult.into()),
                (tr!("Keep the game’s result"), BulkCommand::KeepOwnResult.into()),
            ];
            return (tr!("The pairing list gives the result as {listed}.", listed), ways_out);
        }
        Fault::Unplayable => (tr!("Some of its moves cannot be read or played."), open),
        Fault::ToCheck => (tr!("Some of its moves were not read for certain."), open),
        Fault::AgainstThePosition => (tr!("The result contradicts the final position."), details),
        Fault::Copy => (
            tr!("This looks like a copy of another game."),
            (tr!("Compare the copies"), DialogCommand::Show(DialogKind::COPIES).into()),
        ),
        Fault::TwiceInARound => {
            (tr!("One of the players has another game in this round."), details)
        }
        Fault::PlayerSpelling => (tr!("Other games spell one of the players differently."), names),
        Fault::EventSpelling => (tr!("Other games spell the event differently."), names),
        Fault::NoNames => (tr!("A player’s name is missing."), details),
        Fault::NoResult => (tr!("The game has no result."), details),
        Fault::NoMoves => (
            tr!("The game has no moves yet."),
            (tr!("Type in its sheet"), ViewCommand::SwitchSheet.into()),
        ),
    };
    (sentence.into(), vec![way_out])
}
