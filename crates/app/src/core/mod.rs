//! What every feature uses: the workspace and its editor, commands, jobs and notices, and the open view and dialog.

pub mod commands;
pub mod desktop;
pub mod dialogs;
pub mod editor;
pub mod effects;
pub mod storage;
pub mod views;
pub mod workspace;
