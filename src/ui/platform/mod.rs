//! What ties the window to the operating system.

pub mod headless;
pub mod input_pacing;
pub mod launch;
#[cfg(target_os = "macos")]
pub mod macos_finder;
pub mod native_desktop;
