//! The row under the move box: the board, the comment, the steps through the game, and the engine.

use egui::{Popup, Ui, vec2};
use lucide_icons::Icon;
use scorebook_app::{
    BoardCommand, Command, Field, InputCommand, SideCommand, StepCommand, ViewCommand,
};

use crate::ui::panels::move_menu;
use crate::ui::scene::Scene;
use crate::ui::widgets::{IconButton, command_button};

const HEIGHT: f32 = 32.0;

pub fn show(ui: &mut Ui, scene: &mut Scene<'_>) {
    let (app, width) = (scene.app, ui.available_width());
    let small = vec2((width / 11.5).min(36.0).floor(), HEIGHT);
    let large = vec2(((width - 8.0 * small.x) / 2.0 - 4.0).min(72.0).floor(), HEIGHT);
    let gap = ((width - 8.0 * small.x - 2.0 * large.x - 4.0) / 2.0).floor();
    let is_playing = app.board().is_some_and(|board| board.is_autoplaying());
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        let mut add = |ui: &mut Ui, command: Command, icon, is_on| {
            let button = IconButton::of(icon, &command).on(is_on);
            let is_a_step =
                matches!(command, Command::Step(StepCommand::Back | StepCommand::Forward));
            command_button(
                ui,
                scene,
                command,
                if is_a_step { button.sized(large).filled() } else { button.sized(small) },
            );
        };
        add(ui, ViewCommand::Flip.into(), Icon::ArrowUpDown, false);
        let is_commenting = matches!(app.input().field(), Field::Comment(..));
        add(ui, InputCommand::EditCurrentComment.into(), Icon::MessageSquareText, is_commenting);
        // In a variation, the way back matters more.
        match app.can(&StepCommand::MainLine.into()) && app.side_board().is_none() {
            true => add(ui, StepCommand::MainLine.into(), Icon::CornerLeftUp, false),
            false => add(
                ui,
                SideCommand::SwitchTrying.into(),
                Icon::FlaskConical,
                app.side_board().is_some(),
            ),
        }
        ui.add_space(gap);
        add(ui, StepCommand::Start.into(), Icon::ChevronsLeft, false);
        add(ui, StepCommand::Back.into(), Icon::ChevronLeft, false);
        ui.add_space(4.0);
        add(ui, StepCommand::Forward.into(), Icon::ChevronRight, false);
        add(ui, StepCommand::End.into(), Icon::ChevronsRight, false);
        ui.add_space(gap);
        add(
            ui,
            BoardCommand::Autoplay.into(),
            if is_playing { Icon::Pause } else { Icon::Play },
            is_playing,
        );
        add(ui, BoardCommand::SwitchEngine.into(), Icon::Cpu, app.engine().is_some());
        let name = tr!("More for this move");
        let more = ui.add(IconButton::new(Icon::Ellipsis, name).sized(small)).on_hover_text(name);
        Popup::menu(&more).show(|ui| move_menu::show(ui, scene));
    });
}
