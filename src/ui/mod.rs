//! Draws the state and turns input into commands. One widget a file, one theme.

mod dialogs;
mod keys;
mod layout;
mod panels;
mod platform;
mod theme;
mod views;
mod widgets;
mod window;

pub use platform::headless::Headless;
pub use platform::launch::run;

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
