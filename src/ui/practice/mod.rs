//! An exercise: the board, and beside it the question, the answer and the score.

mod ladder;
mod parts;
mod stage;

use egui::{CentralPanel, Frame, Label, Margin, Panel, RichText, ScrollArea, Ui, vec2};
use scorebook_app::{Command, PracticeCommand, PracticeView, ViewCommand};
use scorebook_practice::{Answer, Drill, Exercise, Level, Stage};

pub use self::parts::{answer_field, feedback, side_panel};
use crate::ui::scene::Scene;
use crate::ui::theme;
use crate::ui::theme::{palette, size, space};
use crate::ui::widgets::board::Board;
use crate::ui::widgets::{
    announce, pick, plain_button, primary_button, quiet, strong, take_enter, take_escape,
    with_figurines,
};

#[derive(Default)]
pub struct PracticePanes {
    board: Board,
    /// When the exercise came to its end.
    over_since: Option<f64>,
}

impl PracticePanes {
    /// Returns the part of the view that notices may cover.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        scene: &mut Scene<'_>,
        practice: &PracticeView,
        takes_keys: bool,
    ) -> egui::Rect {
        let is_typing = !practice.typed.is_empty() && !practice.drill.is_over;
        if takes_keys && is_typing && take_escape(ui.ctx()) {
            scene.send(PracticeCommand::Type(String::new()));
        }
        let panel = Frame::new().fill(palette(ui).panel);
        let (drill, level) = (&practice.drill, practice.drill.exercise.level());
        let spelling = drill.spelling(scene.app.settings().spelling());
        if level.is_some() {
            let list = Panel::left("ladder").exact_size(200.0).resizable(false);
            list.frame(panel.inner_margin(Margin::symmetric(10, 14))).show(ui, |ui| {
                ScrollArea::vertical().show(ui, |ui| ladder::levels(ui, scene, practice))
            });
        }
        side_panel(ui).show(ui, |ui| {
            Panel::bottom("exercise setup")
                .frame(Frame::NONE)
                .show_separator_line(false)
                .show(ui, |ui| setup(ui, scene, &practice.drill));
            let title = Command::View(ViewCommand::StartExercise(practice.drill.exercise))
                .listing()
                .map_or("", |listing| listing.label());
            ui.label(strong(level.map_or(title, Level::title), size::TITLE));
            score(ui, scene, practice);
            ui.add_space(space::S);
            if practice.drill.is_over {
                self.ending(ui, scene, practice, takes_keys)
            } else {
                self.over_since = None;
                Self::question(ui, scene, practice, takes_keys)
            }
            let is_right = drill.feedback.is_right;
            feedback(
                ui,
                &drill.feedback.text,
                (is_right || !drill.shows_the_solution).then_some(is_right),
            );
            ScrollArea::vertical().min_scrolled_height(0.0).show(ui, |ui| {
                match level {
                    Some(_) if drill.is_over => ladder::report(ui, drill, spelling),
                    Some(Level::WholeGame) if drill.stage != Stage::Example => {
                        ladder::sheet(ui, drill, spelling)
                    }
                    _ => {}
                }
                for line in practice.story_so_far(scene.app.settings().brief_spelling()) {
                    announce(&ui.add(Label::new(line).wrap()));
                }
            });
        });
        CentralPanel::default()
            .frame(panel.fill(palette(ui).backdrop))
            .show(ui, |ui| stage::show(&mut self.board, ui, scene, drill))
            .response
            .rect
    }

    fn question(ui: &mut Ui, scene: &mut Scene<'_>, practice: &PracticeView, takes_keys: bool) {
        let drill = &practice.drill;
        let spelling = drill.spelling(scene.app.settings().spelling());
        let (instruction, mut subject) = drill.task.question(spelling);
        match drill.exercise.level().filter(|_| drill.stage == Stage::Example) {
            Some(level) => ladder::lesson(ui, level, spelling),
            None => _ = ui.add(Label::new(RichText::new(instruction).size(size::TEXT)).wrap()),
        }
        if drill.stage != Stage::Asking {
            subject = drill.task.written(spelling);
        }
        let size = match subject.chars().count() {
            ..=16 => size::GIANT,
            17..=19 => size::HUGE,
            _ => size::TEXT,
        };
        announce(&if size < size::HUGE {
            ui.add(Label::new(strong(subject, size)).wrap())
        } else {
            ui.label(with_figurines(ui, &subject, theme::bold(size), palette(ui).text))
        });
        if drill.has_used_up_the_file() {
            ui.label(quiet(ui, tr!("The file has no more positions. These are made up.")));
        }
        if drill.stage != Stage::Asking {
            let label = if drill.stage == Stage::Example {
                tr!("to begin" => "Start")
            } else {
                tr!("Next")
            };
            let button = ui.add(primary_button(ui, label).min_size(vec2(96.0, 38.0)));
            if button.clicked() || (takes_keys && take_enter(ui.ctx())) {
                scene.send(PracticeCommand::Answer(Answer::Skip));
                ui.memory_mut(|memory| memory.surrender_focus(button.id));
            }
            return;
        }
        if drill.task.takes_text() {
            let (text, is_entered) = answer_field(ui, &practice.typed, takes_keys);
            scene.send_all(text.map(PracticeCommand::Type));
            scene.send_all(is_entered.then_some(PracticeCommand::Enter));
        }
        if ui
            .add(plain_button(if drill.exercise == Exercise::FindSquare {
                tr!("Skip")
            } else if drill.shows_the_solution {
                tr!("Next")
            } else {
                tr!("Show the Answer")
            }))
            .clicked()
        {
            scene.send(PracticeCommand::Answer(Answer::Skip));
            ui.memory_mut(|memory| memory.stop_text_input());
        }
    }

    fn ending(
        &mut self,
        ui: &mut Ui,
        scene: &mut Scene<'_>,
        practice: &PracticeView,
        takes_keys: bool,
    ) {
        let drill = &practice.drill;
        let level = drill.exercise.level();
        let is_passed = level.is_some() && drill.right >= Level::PASS;
        ui.label(if is_passed && level == Some(Level::WholeGame) {
            tr!("You can keep score of a game now.")
        } else if is_passed {
            tr!("You have passed this level.")
        } else if level.is_some() {
            tr!("With eight right answers you pass this level.")
        } else if practice.has_set_a_best {
            tr!("A new best score!")
        } else if drill.setup.timed {
            tr!("Time is up.")
        } else {
            tr!("That was the last move.")
        });
        announce(&ui.label(strong(
            tr!("{right} of {count} right", right = drill.right, count = drill.asked),
            size::HUGE,
        )));
        // An Enter that was meant for the last answer must not wipe the score away.
        let now = ui.input(|input| input.time);
        let has_been_seen = now - *self.over_since.get_or_insert(now) > 1.0;
        let entered = takes_keys && has_been_seen && take_enter(ui.ctx());
        let next = Command::Practice(PracticeCommand::NextGame);
        let has_next = drill.exercise == Exercise::GuessMove && scene.app.can(&next);
        let again = (tr!("Again"), Command::Practice(PracticeCommand::Restart(drill.setup)));
        let mut ways_on =
            Vec::from_iter(has_next.then_some((tr!("Next Game"), next)).into_iter().chain([again]));
        if let Some(next) = level.and_then(Level::next) {
            let start = ViewCommand::StartExercise(Exercise::Level(next));
            ways_on.insert(usize::from(!is_passed), (tr!("Next Level"), start.into()));
        }
        ui.horizontal(|ui| {
            for (index, (label, command)) in ways_on.into_iter().enumerate() {
                let button =
                    if index == 0 { primary_button(ui, label) } else { plain_button(label) };
                if ui.add(button).clicked() || (index == 0 && entered) {
                    scene.send(command);
                }
            }
        });
    }
}

fn score(ui: &mut Ui, scene: &Scene<'_>, practice: &PracticeView) {
    let drill = &practice.drill;
    if drill.exercise.level().is_some() {
        let text = match drill.stage {
            Stage::Example => tr!("An example").into(),
            _ => tr!(
                "Task {number} of {count}",
                number = (drill.asked + 1).min(Level::TASKS),
                count = Level::TASKS
            ),
        };
        ui.label(quiet(ui, text));
        return;
    }
    let mut parts = vec![match practice.seconds_left(scene.app.now()) {
        Some(seconds) if drill.has_started() => tr!("{seconds} s left", seconds),
        Some(seconds) => tr!("{seconds} s from your first answer", seconds),
        None => tr!("{right} of {count} right", right = drill.right, count = drill.asked),
    }];
    parts.extend(practice.best().map(|best| match drill.setup.timed {
        true => tr!("{score} right  ·  best {best}", score = drill.score(), best),
        false => tr!("{score} in a row  ·  best {best}", score = drill.score(), best),
    }));
    ui.label(quiet(ui, parts.join("  ·  ")));
}

fn setup(ui: &mut Ui, scene: &mut Scene<'_>, drill: &Drill) {
    let (mut setup, width) = (drill.setup, ui.available_width());
    let mut choose = |flag: &mut bool, off, on| {
        *flag = pick(ui, "", width, *flag, [(false, off), (true, on)]).unwrap_or(*flag)
    };
    let is_free = drill.exercise.level().is_none();
    if is_free {
        choose(&mut setup.without_coordinates, tr!("With coordinates"), tr!("No coordinates"));
    }
    if is_free && drill.exercise != Exercise::GuessMove {
        choose(&mut setup.from_blacks_side, tr!("From White’s side"), tr!("From Black’s side"));
        choose(&mut setup.timed, tr!("Untimed"), tr!("30 seconds"));
        if !drill.exercise.is_about_squares() {
            choose(&mut setup.from_the_file, tr!("Made-up positions"), tr!("From the open file"));
        }
    }
    if setup != drill.setup {
        scene.send(PracticeCommand::Restart(setup));
    }
    if ui.add(plain_button(tr!("Back to the Game")).min_size(vec2(width, 30.0))).clicked() {
        scene.send(ViewCommand::StopPractice);
    }
}
