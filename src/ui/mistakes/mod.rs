//! Practising one's own mistakes: the board, and beside it the player, the question and the answer.

mod stage;

use egui::{CentralPanel, Frame, Label, Margin, Panel, Rect, RichText, ScrollArea, Ui, vec2};
use lucide_icons::Icon;
use scorebook_app::{
    AnswerStage, Learner, MistakeQuestion, MistakesCommand, MistakesView, ReviewCommand,
    SettingsCommand, ViewCommand,
};
use scorebook_chess::notation::{side_label, side_name};
use shakmaty::Position;

use crate::ui::practice::{answer_field, feedback, side_panel};
use crate::ui::scene::Scene;
use crate::ui::theme::{palette, size, space};
use crate::ui::widgets::board::Board;
use crate::ui::widgets::{
    announce, chooser, command_button, command_row, plain_button, primary_button, quiet, strong,
    take_enter, take_escape, tick_box,
};

#[derive(Default)]
pub struct MistakesPanes {
    board: Board,
}

impl MistakesPanes {
    /// Returns the part of the view that notices may cover.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        scene: &mut Scene<'_>,
        view: &MistakesView,
        takes_keys: bool,
    ) -> Rect {
        if takes_keys && !view.typed.is_empty() && take_escape(ui.ctx()) {
            scene.send(MistakesCommand::Type(String::new()));
        }
        side_panel(ui).show(ui, |ui| {
            let foot = Panel::bottom("mistakes foot")
                .frame(Frame::new().outer_margin(Margin { top: 8, ..Margin::ZERO }));
            foot.show_separator_line(false).show(ui, |ui| {
                let buttons = [
                    (MistakesCommand::PrintWorksheet.into(), Icon::Printer, tr!("Worksheet…")),
                    (ViewCommand::StopPractice.into(), Icon::Undo2, tr!("Back to the Game")),
                ];
                command_row(ui, scene, buttons);
            });
            ui.label(strong(tr!("Practise My Mistakes"), size::TITLE));
            ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
                if view.is_starting() {
                    ui.label(quiet(ui, tr!("Reading the file…")));
                    return;
                }
                learner(ui, scene, view);
                ui.separator();
                match &view.question {
                    Some(asked) => question(ui, scene, view, asked, takes_keys),
                    None => without_a_question(ui, scene, view, takes_keys),
                }
            });
        });
        let centre = CentralPanel::default().frame(Frame::new().fill(palette(ui).backdrop));
        centre
            .show(ui, |ui| stage::show(&mut self.board, ui, scene, view.question.as_ref()))
            .response
            .rect
    }
}

fn learner(ui: &mut Ui, scene: &mut Scene<'_>, view: &MistakesView) {
    let label = |(learner, games): &(Learner, usize)| {
        let name = match learner {
            Learner::Named(name) => name.clone(),
            Learner::Unnamed(side) => side_label(*side).into(),
        };
        format!("{name} · {}", tr!("{n} game" | "{n} games" % *games))
    };
    let labels = Vec::from_iter(view.learners.iter().map(label));
    let options = Vec::from_iter(
        view.learners.iter().zip(&labels).map(|((it, _), label)| (Some(it), label.as_str())),
    );
    let chosen = chooser(ui, tr!("Player"), ui.available_width(), view.learner.as_ref(), &options);
    scene.send_all(chosen.flatten().cloned().map(MistakesCommand::ChooseLearner));
    // Once the user has a name, the preferences change it.
    if let (Some(Learner::Named(name)), own) = (&view.learner, &scene.app.settings().own_name)
        && (own.is_empty() || own == name)
    {
        let mut is_me = own == name;
        if ui.add(tick_box(&mut is_me, tr!("This is me. Show my games from my side."))).changed() {
            scene.send(SettingsCommand::OwnName(if is_me { name.clone() } else { String::new() }));
        }
    }
    if !view.unreviewed.is_empty() && !scene.app.reviews.is_running() {
        let count = view.unreviewed.len();
        let label = tr!("Review {n} Game" | "Review {n} Games" % count);
        let button =
            if view.question.is_none() { primary_button(ui, &label) } else { plain_button(&label) };
        if ui.add(button.min_size(vec2(ui.available_width(), 32.0))).clicked() {
            scene.send(ReviewCommand::Games(view.unreviewed.clone()));
        }
    }
}

fn question(
    ui: &mut Ui,
    scene: &mut Scene<'_>,
    view: &MistakesView,
    asked: &MistakeQuestion,
    takes_keys: bool,
) {
    let (mistake, spelling) = (&asked.mistake, scene.app.settings().brief_spelling());
    let (tags, side) = (mistake.game.tags(), side_name(mistake.position().turn()));
    ui.label(quiet(
        ui,
        tr!("Position {number} of {count}", number = view.number(), count = view.position_count()),
    ));
    let about = [tags.pairing(), tags.shown_date()];
    ui.add(
        Label::new(quiet(ui, Vec::from_iter(about.into_iter().flatten()).join(" · "))).truncate(),
    );
    let played = tr!("{side} played {played}", side, played = mistake.played(spelling));
    announce(&ui.add(Label::new(strong(played, size::LARGE)).wrap()));
    if asked.is_answered() {
        feedback(
            ui,
            &asked.feedback,
            matches!(asked.stage, AnswerStage::Solved(_)).then_some(true),
        );
        ui.horizontal_wrapped(|ui| {
            let next = ui.add(primary_button(ui, tr!("Next")).min_size(vec2(96.0, 32.0)));
            if next.clicked() || (takes_keys && take_enter(ui.ctx())) {
                scene.send(MistakesCommand::Next);
                ui.memory_mut(|memory| memory.surrender_focus(next.id));
            }
            let show = plain_button(tr!("Show It in the Game")).min_size(vec2(0.0, 32.0));
            command_button(ui, scene, MistakesCommand::ShowInTheGame, show);
        });
        return;
    }
    ui.add(Label::new(RichText::new(tr!("Play or type a better move.")).size(size::TEXT)).wrap());
    let (text, is_entered) = answer_field(ui, &view.typed, takes_keys);
    scene.send_all(text.map(MistakesCommand::Type));
    scene.send_all(is_entered.then_some(MistakesCommand::Enter));
    if command_button(ui, scene, MistakesCommand::ShowAnswer, plain_button(tr!("Show the Answer")))
        .clicked()
    {
        ui.memory_mut(|memory| memory.stop_text_input());
    }
    feedback(ui, &asked.feedback, matches!(asked.stage, AnswerStage::Asking).then_some(false));
}

fn without_a_question(ui: &mut Ui, scene: &mut Scene<'_>, view: &MistakesView, takes_keys: bool) {
    let (right, count) = (view.results.iter().filter(|&&it| it).count(), view.results.len());
    let is_waiting = !view.unreviewed.is_empty() && scene.app.reviews.is_running();
    let sentence = match (view.position_count(), view.reviewed, view.unreviewed.len()) {
        _ if is_waiting => {
            tr!("The next position comes as soon as the engine has found a mistake.")
        }
        (1.., ..) if right == count => tr!("You have found a good move in every position."),
        (1.., ..) => tr!("The positions that you missed come first next time."),
        (0, 0, 0) => tr!("This player has no game with moves."),
        (0, 0, _) => tr!(
            "The engine has to review the games first. You can start as soon as it has been through one."
        ),
        (0, ..) => tr!("The engine found no mistake of this player’s in the reviewed games."),
    };
    if count > 0 {
        ui.label(strong(tr!("{right} of {count} right", right, count), size::HUGE));
    }
    announce(&ui.add(Label::new(sentence).wrap()));
    if count > 0 && !is_waiting {
        ui.add_space(space::XS);
        command_button(ui, scene, MistakesCommand::Again, primary_button(ui, tr!("Again")));
    } else if takes_keys && !view.unreviewed.is_empty() && !is_waiting && take_enter(ui.ctx()) {
        scene.send(ReviewCommand::Games(view.unreviewed.clone()));
    }
}
