//! What ties the window to the operating system.

mod awake;
pub mod input_pacing;
#[cfg(target_os = "macos")]
pub mod macos_finder;
pub mod native_desktop;
pub mod screen_reader;
mod sound;
mod zenity;
