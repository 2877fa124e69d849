//! The window: the way from input to commands to the next picture.

use std::sync::Arc;

use egui::{Context, ThemePreference, Ui, ViewportCommand};

use super::layout::Parts;
use super::panels::game_list::find_field_id;
use super::panels::recording_bar::time_field_id;
use super::platform::input_pacing::Pacing;
use super::widgets::{self, board};
use super::{Scene, theme};
use crate::app::{App, Clipping, ClockCommand, Command, Desktop, Start};
use crate::store::Theme;

pub struct Window {
    pub(super) app: App,
    parts: Parts,
    title: String,
    /// The size, and whether it is maximised.
    shape: Option<([u16; 2], bool)>,
}

impl Window {
    pub fn new(ctx: &Context, start: Start, desktop: Arc<dyn Desktop>) -> Self {
        theme::install(ctx);
        ctx.options_mut(|options| options.zoom_with_keyboard = false);
        ctx.add_plugin(Pacing::default());
        let waker = ctx.clone();
        let app = App::new(start, desktop, Arc::new(move || waker.request_repaint()));
        Self { app, parts: Parts::default(), title: String::new(), shape: None }
    }

    fn run(&mut self, ctx: &Context, command: Command) {
        match command {
            Command::AskForPaste => ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Command::Find if self.app.can(&command) => {
                ctx.memory_mut(|memory| memory.request_focus(find_field_id()))
            }
            Command::Clock(ClockCommand::AskForTime) if self.app.can(&command) => {
                ctx.memory_mut(|memory| memory.request_focus(time_field_id()))
            }
            Command::FocusBoard => ctx.memory_mut(|memory| memory.request_focus(board::id())),
            Command::OpenMenus if self.app.can(&command) => self.parts.menu_keys.open(ctx, 0),
            command => self.app.run(command),
        }
        ctx.request_repaint();
    }

    fn follow_the_window(&mut self, ctx: &Context) {
        let maximized = ctx.input(|input| input.viewport().maximized == Some(true));
        let size = ctx.content_rect().size() * ctx.zoom_factor();
        let size = [size.x.round() as u16, size.y.round() as u16];
        // While the zoom changes, the size in points is a frame behind.
        let zoom = self.app.zoom_factor();
        if zoom != ctx.zoom_factor() {
            ctx.set_zoom_factor(zoom);
        } else if self.shape.replace((size, maximized)) != Some((size, maximized)) {
            self.app.run(Command::WindowResized { size, maximized });
        }
        board::set_look(ctx, self.app.settings.board);
        let dropped =
            ctx.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()));
        #[cfg(target_os = "macos")]
        let dropped = dropped.or_else(super::platform::macos_finder::take_opened);
        if let Some(path) = dropped {
            self.run(ctx, Command::OpenFile(path));
        }
    }

    fn tell_the_window(&mut self, ctx: &Context) {
        match self.app.copied.take() {
            Some(Clipping::Text(text)) => ctx.copy_text(text),
            Some(Clipping::Picture(pixels)) => ctx.copy_image(widgets::colour_image(&pixels)),
            None => {}
        }
        let title = self.app.title();
        if title != self.title {
            ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }
}

impl eframe::App for Window {
    /// Also runs while the window is hidden, when closing it must still be guarded.
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        if ctx.input(|input| input.viewport().close_requested()) && !self.app.may_close {
            self.run(ctx, Command::Quit);
            if !self.app.may_close {
                ctx.send_viewport_cmd(ViewportCommand::CancelClose);
                ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
            }
        }
        if let Some(seconds) = self.app.tick(ctx.input(|input| input.time)) {
            ctx.request_repaint_after_secs(seconds as f32);
        }
        if self.app.may_close {
            ctx.send_viewport_cmd(ViewportCommand::Close);
        }
        ctx.set_theme(match self.app.settings.theme {
            Theme::System => ThemePreference::System,
            Theme::Light => ThemePreference::Light,
            Theme::Dark => ThemePreference::Dark,
        });
    }

    /// Shows in the hairline gaps between panels at a fractional scale.
    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        visuals.window_stroke.color.to_normalized_gamma_f32()
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let ctx = &ui.ctx().clone();
        self.follow_the_window(ctx);
        let mut scene = Scene { app: &self.app, commands: Vec::new() };
        self.parts.show(ui, &mut scene);
        widgets::ring_the_focus(ui);
        let dialog_before = (self.app.form, self.app.prompt.is_some());
        for command in scene.commands {
            self.run(ctx, command);
        }
        if dialog_before != (self.app.form, self.app.prompt.is_some()) {
            ctx.memory_mut(|memory| memory.stop_text_input());
            ctx.with_plugin(Pacing::skip_a_frame);
        }
        self.tell_the_window(ctx);
    }
}
