//! What a widget works with: the state to draw, and the commands that its input comes to.

use scorebook_app::{App, Command};

pub struct Scene<'a> {
    pub app: &'a App,
    /// They run at the end of the frame.
    pub commands: Vec<Command>,
}

impl Scene<'_> {
    pub fn send(&mut self, command: impl Into<Command>) {
        self.commands.push(command.into());
    }

    pub fn send_all(&mut self, commands: impl IntoIterator<Item: Into<Command>>) {
        self.commands.extend(commands.into_iter().map(Into::into));
    }
}
