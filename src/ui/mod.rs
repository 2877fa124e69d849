//! Draws the state and turns input into commands. One widget a file, one theme.

mod analysis;
mod board;
mod clock_form;
mod comment_editor;
mod details;
mod ending;
mod evaluation_graph;
mod fields;
#[cfg(target_os = "macos")]
mod finder;
mod forms;
mod game_header;
mod game_list;
mod guide;
mod headless;
mod help;
mod keys;
mod launch;
mod menu_bar;
mod menu_keys;
mod messages;
mod move_box;
mod move_list;
mod native;
mod navigation;
mod notation_form;
mod pacing;
mod pairings;
mod palette;
mod parts;
mod pending_editor;
mod player;
mod practice_view;
mod print_form;
mod recording_bar;
mod recording_view;
mod set_up;
mod sheet_view;
mod stage;
mod status_bar;
mod theme;
mod time_chart;
mod widgets;
mod window;

pub use headless::Headless;
pub use launch::run;

use crate::app::{App, Command};

/// What a widget works with: the state to draw, and the commands that its input comes to.
struct Scene<'a> {
    app: &'a App,
    commands: Vec<Command>,
}

impl Scene<'_> {
    fn send(&mut self, command: Command) {
        self.commands.push(command);
    }
}

#[cfg(test)]
mod tests;
