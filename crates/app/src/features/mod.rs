//! One folder for each feature, with its commands, its state, its dialogs and its tests.

pub mod board;
pub mod broadcast;
pub mod bulk;
pub mod clocks;
pub mod copying;
pub mod details;
pub mod eboard;
pub mod editing;
pub mod engine;
pub mod explorer;
pub mod files;
pub mod game_list;
pub mod games;
pub mod games_view;
pub mod input;
pub mod openings;
pub mod pairings;
pub mod practice;
pub mod preferences;
pub mod publishing;
pub mod reading;
pub mod recording;
pub mod scans;
pub mod set_up;
pub mod sheet;
