//! The window: the way from input to commands to the next picture.

use std::sync::Arc;

use egui::{Context, ThemePreference, Ui, ViewportCommand};
use scorebook_app::{
    App, Command, Desktop, Field, FileCommand, GamesTab, Request, SettingsCommand, Start,
    SurveyCommand, Theme, WindowCommand,
};

use super::layout::WindowLayout;
use super::platform::input_pacing::InputPacing;
use super::platform::screen_reader::ScreenReader;
use super::scene::Scene;
use super::theme;
use super::widgets::{self, board};
use crate::ui::game_list::find_field_id;
use crate::ui::input::time_field;

pub struct Window {
    pub(super) app: App,
    layout: WindowLayout,
    title: String,
    /// The size, and whether it is maximised.
    shape: Option<([u16; 2], bool)>,
}

impl Window {
    pub fn new(ctx: &Context, start: Start, desktop: Arc<dyn Desktop>) -> Self {
        theme::install(ctx);
        ctx.options_mut(|options| options.zoom_with_keyboard = false);
        ctx.add_plugin(InputPacing::default());
        ctx.add_plugin(ScreenReader);
        let waker = ctx.clone();
        let app = App::new(start, desktop, Arc::new(move || waker.request_repaint()));
        Self { app, layout: WindowLayout::default(), title: String::new(), shape: None }
    }

    fn run(&mut self, ctx: &Context, command: impl Into<Command>) {
        self.app.run(command);
        ctx.request_repaint();
    }

    /// What takes the keys. When that changes, the new fields need a frame to appear.
    fn in_front(&self) -> impl PartialEq + use<> {
        let app = &self.app;
        let editor = match app.input().field() {
            Field::Comment(anchor, _) | Field::Pending { anchor, .. } => Some(anchor.node),
            Field::MoveBox(_) | Field::ClockTime(_) => None,
        };
        (app.dialog.as_ref().map(std::mem::discriminant), app.prompt().is_some(), editor)
    }

    fn take_window_changes(&mut self, ctx: &Context) {
        let maximized = ctx.input(|input| input.viewport().maximized == Some(true));
        let size = ctx.content_rect().size() * ctx.zoom_factor();
        let size = [size.x.round() as u16, size.y.round() as u16];
        // While the zoom changes, the size in points is a frame behind.
        let zoom = self.app.preferences.zoom_factor();
        if zoom != ctx.zoom_factor() {
            ctx.set_zoom_factor(zoom);
        } else if self.shape.replace((size, maximized)) != Some((size, maximized)) {
            self.app.run(SettingsCommand::WindowResized { size, maximized });
        }
        board::set_look(ctx, self.app.settings().board);
        let dropped = ctx.input(|input| {
            Vec::from_iter(input.raw.dropped_files.iter().map(|file| file.path().to_owned()))
        });
        #[cfg(target_os = "macos")]
        let dropped =
            Vec::from_iter(dropped.into_iter().chain(super::platform::macos_finder::take_opened()));
        if !dropped.is_empty() {
            self.run(ctx, FileCommand::OpenDropped(dropped));
        }
    }

    fn tell_the_window(&mut self, ctx: &Context) {
        let focus = |id| ctx.memory_mut(|memory| memory.request_focus(id));
        for request in self.app.take_requests() {
            match request {
                Request::CopyText(text) => ctx.copy_text(text),
                Request::CopyPicture(pixels) => ctx.copy_image(widgets::colour_image(&pixels)),
                Request::Run(WindowCommand::AskForPaste) => {
                    ctx.send_viewport_cmd(ViewportCommand::RequestPaste)
                }
                Request::Run(WindowCommand::FocusSearch) => {
                    if self.app.games().is_some() {
                        self.app.run(SurveyCommand::ShowTab(GamesTab::Games));
                    } else if self.app.settings().panes.is_game_list_folded {
                        self.app.run(SettingsCommand::SwitchGameList);
                    }
                    focus(find_field_id())
                }
                Request::Run(WindowCommand::FocusTime) => focus(time_field::id()),
                Request::Run(WindowCommand::FocusBoard) => focus(board::id()),
                Request::Run(WindowCommand::OpenMenus) => self.layout.menu_keys.open(ctx, 0),
            }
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
        if ctx.input(|input| input.viewport().close_requested()) && !self.app.files.may_close() {
            self.run(ctx, FileCommand::Quit);
            if !self.app.files.may_close() {
                ctx.send_viewport_cmd(ViewportCommand::CancelClose);
                ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
            }
        }
        if let Some(seconds) = self.app.tick(ctx.input(|input| input.time)) {
            ctx.request_repaint_after_secs(seconds as f32);
        }
        if self.app.files.may_close() {
            ctx.send_viewport_cmd(ViewportCommand::Close);
        }
        ctx.set_theme(match self.app.settings().theme {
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
        // Panels learn their heights from a pass, so the first picture would be cut.
        if ctx.cumulative_pass_nr() == 0 {
            ctx.request_discard("the first layout");
        }
        self.take_window_changes(ctx);
        let mut scene = Scene { app: &self.app, commands: Vec::new() };
        self.layout.show(ui, &mut scene);
        widgets::ring_the_focus(ui);
        let was_in_front = self.in_front();
        for command in scene.commands {
            self.run(ctx, command);
        }
        if was_in_front != self.in_front() {
            ctx.memory_mut(|memory| memory.stop_text_input());
            ctx.with_plugin(InputPacing::skip_a_frame);
        }
        self.tell_the_window(ctx);
    }
}
