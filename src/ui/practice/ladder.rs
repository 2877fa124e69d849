//! What only the ladder shows: its levels, a level's lesson and report, and the sheet of the last level.

use egui::{Button, Grid, Label, RichText, Ui, vec2};
use lucide_icons::Icon;
use scorebook_app::{PracticeView, ViewCommand};
use scorebook_chess::notation::Spelling;
use scorebook_practice::{Drill, Exercise, Level, Stage};

use crate::ui::scene::Scene;
use crate::ui::theme::{palette, size, space};
use crate::ui::widgets::{announce, paint_icon, piece_letters, quiet, strong};

pub fn levels(ui: &mut Ui, scene: &mut Scene<'_>, practice: &PracticeView) {
    ui.label(strong(tr!("Step by step"), size::TITLE));
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.spacing_mut().button_padding.x = space::S;
    for (index, level) in Level::ALL.into_iter().enumerate() {
        let (exercise, is_passed) = (Exercise::Level(level), practice.has_passed(level));
        let name = format!("{}. {}", index + 1, level.title());
        let is_open = practice.drill.exercise == exercise;
        let fill = if is_open { palette(ui).accent_tint } else { palette(ui).panel };
        let room_for_a_tick = egui::Atom { size: Some(vec2(space::M, 1.0)), ..Default::default() };
        let button = Button::new((&name, egui::Atom::grow(), room_for_a_tick));
        let row = ui.add(button.fill(fill).wrap().min_size(vec2(ui.available_width(), 32.0)));
        if is_passed {
            let at = row.rect.right_center() - vec2(space::M, 0.0);
            paint_icon(ui, at, Icon::Check, size::TITLE, palette(ui).accent);
            let words = tr!("You have passed this level.");
            ui.ctx().accesskit_node_builder(row.id, |node| node.set_description(words));
        }
        scene.send_all(row.clicked().then_some(ViewCommand::StartExercise(exercise)));
    }
}

pub fn lesson(ui: &mut Ui, level: Level, spelling: Spelling) {
    announce(&ui.add(Label::new(RichText::new(level.lesson()).size(size::TEXT)).wrap()));
    if level == Level::Letters {
        piece_letters(ui, spelling.language);
    }
    ui.add_space(space::S);
    ui.label(quiet(ui, tr!("The example on the board is written like this.")));
}

/// What went well, and what to try again.
pub fn report(ui: &mut Ui, drill: &Drill, spelling: Spelling) {
    let skills = drill.skills();
    for (heading, is_missed) in [(tr!("This went well"), false), (tr!("Try this again"), true)] {
        let mut own = skills.iter().filter(|(_, missed)| missed.is_empty() != is_missed).peekable();
        if own.peek().is_some() {
            ui.add_space(space::S);
            ui.label(strong(heading, size::BODY));
        }
        for (skill, missed) in own {
            ui.label(*skill);
            if is_missed {
                let answers = Vec::from_iter(missed.iter().map(|task| task.written(spelling)));
                ui.add(Label::new(quiet(ui, answers.join(",  "))).wrap());
            }
        }
    }
}

/// The moves that have been written so far, as on a scoresheet.
pub fn sheet(ui: &mut Ui, drill: &Drill, spelling: Spelling) {
    let mut cells = Vec::from_iter(drill.done.iter().map(|(task, _)| task.written(spelling)));
    cells.extend((drill.stage == Stage::Solved).then(|| drill.task.written(spelling)));
    let result = cells.get(Level::TASKS as usize - 1).cloned().unwrap_or_default();
    cells.truncate(Level::TASKS as usize - 1);
    cells.resize(Level::TASKS as usize, String::new());
    ui.add_space(space::S);
    let grid = Grid::new("practice sheet").striped(true).min_row_height(18.0);
    grid.spacing(vec2(space::M, 2.0)).min_col_width(76.0).show(ui, |ui| {
        for heading in [tr!("Move"), tr!("White"), tr!("Black")] {
            ui.label(quiet(ui, heading));
        }
        ui.end_row();
        for (index, row) in cells.chunks(2).enumerate() {
            ui.label(quiet(ui, (index + 1).to_string()));
            row.iter().for_each(|cell| _ = ui.label(strong(cell, size::TEXT)));
            ui.end_row();
        }
        ui.label(quiet(ui, tr!("Result")));
        ui.label(strong(result, size::TEXT));
    });
}
