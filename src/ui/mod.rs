//! Draws the state and turns input into commands. One widget a file, one theme.

mod dialogs;
mod headless;
mod keys;
mod launch;
mod layout;
mod panels;
mod platform;
mod scene;
mod theme;
mod widgets;
mod window;

// One folder for each feature of the application.
mod board;
mod bulk;
mod camera;
mod clocks;
mod details;
mod eboard;
mod ending;
mod engine;
mod explorer;
mod game_list;
mod games_view;
mod help;
mod input;
mod mistakes;
mod pairings;
mod phone;
mod practice;
mod preferences;
mod publishing;
mod reading;
mod recording;
mod scans;
mod set_up;
mod sheet;

pub use headless::Headless;
pub use launch::run;

#[cfg(test)]
mod tests;
