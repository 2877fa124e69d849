//! Opens the window, or says in one message why it cannot be opened.

use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use egui::{IconData, Vec2, ViewportBuilder};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::Tree;
use scorebook_app::{Folders, Start};

use super::platform::native_desktop::NativeDesktop;
use super::window::Window;

const SMALLEST_WINDOW: Vec2 = Vec2::new(900.0, 600.0);
const LARGEST_WINDOW: Vec2 = Vec2::splat(8192.0);
const USES_X11_OR_WAYLAND: bool = cfg!(all(unix, not(target_os = "macos")));

const NO_DISPLAY: &str = "Start Scorebook from a desktop. On a machine without one, install xvfb and \
    use xvfb-run; `scorebook convert` and `scorebook print` need no display.";
const OLD_OPENGL: &str = if USES_X11_OR_WAYLAND {
    "That is usual on a remote display. Start Scorebook with LIBGL_ALWAYS_SOFTWARE=1, which needs libgl1-mesa-dri."
} else {
    "That is usual over remote desktop and in a virtual machine. Start Scorebook at the computer itself before you \
    connect, install the maker's graphics driver, or put Mesa's software opengl32.dll and the files that come with it beside scorebook.exe."
};
const PACKAGES: &str = "libx11-6 libx11-xcb1 libxcursor1 libxi6 libxrender1 libxkbcommon0 \
    libxkbcommon-x11-0 libgl1 libegl1 libgl1-mesa-dri libwayland-client0 libwayland-egl1";

#[derive(Debug, thiserror::Error)]
pub enum LaunchError {
    #[error("there is no display to open the window on.\n{NO_DISPLAY}")]
    NoDisplay,
    #[error("the display does not answer.\n{NO_DISPLAY}")]
    DisplayIsSilent,
    #[error("there is no home folder to keep drafts in; set HOME")]
    NoHome,
    #[error("the window cannot be opened: {0}\nIt needs a graphics driver with OpenGL 2 or later.")]
    Graphics(String),
    #[error(
        "the window cannot be opened, because the graphics driver does not offer OpenGL 2.\n{OLD_OPENGL}"
    )]
    OldOpenGl,
    #[error(
        "the window cannot be opened, because the library {0} is missing.\nOn Debian or Ubuntu, install: {PACKAGES}"
    )]
    MissingLibrary(String),
    #[error(
        "the window cannot be opened, because a system library or the OpenGL driver is missing.\nOn Debian or Ubuntu, install: {PACKAGES}"
    )]
    MissingDriver,
    #[error("the window closed through a fault: {0}\nThe next start carries on from the draft.")]
    Crashed(String),
}

impl LaunchError {
    /// From what the windowing crates said when no window could be opened.
    fn from_cause(cause: String) -> Self {
        // Either no context of that version is made, or egui refuses the one that it gets.
        if cause.starts_with("glutin error") || cause.starts_with("egui_glow") {
            return Self::OldOpenGl;
        }
        if !USES_X11_OR_WAYLAND {
            return Self::Graphics(cause);
        }
        if cause.contains("connection to X server") || cause.contains("wayland compositor") {
            return Self::DisplayIsSilent;
        }
        let mut words =
            cause.split(|c: char| !c.is_ascii_alphanumeric() && !matches!(c, '.' | '-'));
        match words.find(|word| word.starts_with("lib") && word.contains(".so")) {
            Some(library) => Self::MissingLibrary(library.into()),
            None => Self::MissingDriver,
        }
    }
}

pub fn run(file: Option<PathBuf>) -> Result<(), LaunchError> {
    open(file).inspect_err(|error| {
        // There it is started without a terminal to say so in.
        if !USES_X11_OR_WAYLAND {
            rfd::MessageDialog::new()
                .set_title("Scorebook")
                .set_description(scorebook_text::sentence(error.to_string().trim_end_matches('.')))
                .show();
        }
    })
}

fn icon() -> Option<IconData> {
    const SIDE: u32 = 64;
    let drawing =
        Tree::from_str(include_str!("../../assets/icon.svg"), &Default::default()).ok()?;
    let (mut pixmap, scale) = (Pixmap::new(SIDE, SIDE)?, SIDE as f32 / drawing.size().width());
    resvg::render(&drawing, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    Some(IconData { rgba: pixmap.take_demultiplied(), width: SIDE, height: SIDE })
}

fn open(file: Option<PathBuf>) -> Result<(), LaunchError> {
    #[cfg(target_os = "macos")]
    super::platform::macos_finder::listen();
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    if USES_X11_OR_WAYLAND
        && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set)
    {
        return Err(LaunchError::NoDisplay);
    }
    let folders = Folders::of_the_user().ok_or(LaunchError::NoHome)?;
    let start = Start::new(folders, file.as_deref(), sys_locale::get_locale().as_deref());
    let size = Vec2::from(start.settings.window_size.map(f32::from));
    let viewport = ViewportBuilder::default()
        .with_title("Scorebook")
        .with_app_id("scorebook")
        // An empty icon leaves the app bundle's in the Dock.
        .with_icon(icon().filter(|_| !cfg!(target_os = "macos")).unwrap_or_default())
        .with_min_inner_size(SMALLEST_WINDOW)
        .with_inner_size(size.clamp(SMALLEST_WINDOW, LARGEST_WINDOW))
        .with_maximized(start.settings.maximized);
    let options = eframe::NativeOptions {
        viewport,
        dithering: false,
        // Quit in winit's menu ends the program unasked. Without it, Cmd+Q arrives as a key.
        #[cfg(target_os = "macos")]
        event_loop_builder: Some(Box::new(|builder| {
            winit::platform::macos::EventLoopBuilderExtMacOS::with_default_menu(builder, false);
        })),
        ..Default::default()
    };

    // The windowing crates panic when a library that they load is missing.
    static OPENED: AtomicBool = AtomicBool::new(false);
    let report_panic = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if OPENED.load(Ordering::Relaxed) {
            report_panic(panic);
        }
    }));
    let create: eframe::AppCreator<'_> = Box::new(|context| {
        OPENED.store(true, Ordering::Relaxed);
        // eframe would paint before it shows the window, and X11 throws such a picture away.
        if let Some(window) = context.winit_window().filter(|_| USES_X11_OR_WAYLAND) {
            window.set_visible(true);
            // A window manager ignores the wish for a window that is not shown yet.
            window.set_maximized(start.settings.maximized);
        }
        #[cfg(target_os = "macos")]
        super::platform::macos_finder::wake(&context.egui_ctx);
        Ok(Box::new(Window::new(
            &context.egui_ctx,
            start,
            Arc::new(NativeDesktop::new(context.winit_window().cloned())),
        )))
    });
    let cause = match panic::catch_unwind(AssertUnwindSafe(|| {
        eframe::run_native("Scorebook", options, create)
    })) {
        Ok(Ok(())) => return Ok(()),
        Ok(Err(error)) => error.to_string(),
        Err(panic) => panic.downcast::<String>().map(|text| *text).unwrap_or_default(),
    };
    if OPENED.load(Ordering::Relaxed) {
        return Err(LaunchError::Crashed(cause));
    }
    Err(LaunchError::from_cause(cause))
}
