//! Draws the state and turns input into commands. One widget a file, one theme.

// Each module uses only those above it.
mod theme;

mod scene;

mod widgets;

mod panels;

mod dialogs;

mod views;

mod keys;

mod layout;

mod platform;

mod window;

mod headless;

mod launch;

pub use headless::Headless;
pub use launch::run;

#[cfg(test)]
mod tests;
