//! The whole window without a display, for the benchmarks.

use std::path::Path;
use std::sync::Arc;

use eframe::App as _;
use egui::{Context, Event, Key, Modifiers, RawInput, Rect, pos2, vec2};
use scorebook_app::{BulkCommand, Folders, Start, TABLE};
use scorebook_tournament::NameKind;

use super::platform::native_desktop::NativeDesktop;
use super::window::Window;

pub struct Headless {
    ctx: Context,
    window: Window,
    events: Vec<Event>,
    width: f32,
}

impl Headless {
    /// Starts as the program does, with drafts and settings in a folder of their own.
    pub fn start(home: &Path, file: Option<&Path>) -> Self {
        let ctx = Context::default();
        let start = Start::new(Folders::within(home, home, home), file, None);
        Self {
            window: Window::new(&ctx, start, Arc::new(NativeDesktop::new(None))),
            ctx,
            events: Vec::new(),
            width: 1366.0,
        }
    }

    /// All that a frame does before it is painted.
    pub fn frame(&mut self) {
        let screen_rect = Some(Rect::from_min_size(pos2(0.0, 0.0), vec2(self.width, 768.0)));
        let input = RawInput {
            screen_rect,
            events: std::mem::take(&mut self.events),
            ..RawInput::default()
        };
        let mut frame = eframe::Frame::_new_kittest();
        let mut output = self.ctx.run_ui(input, |ui| {
            self.window.logic(ui.ctx(), &mut frame);
            self.window.ui(ui, &mut frame);
        });
        std::hint::black_box(
            self.ctx.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point),
        );
        output.drop_without_applying_deltas();
    }

    /// A key by egui's name for it, for the next frame.
    pub fn press(&mut self, key: &str, ctrl: bool) {
        let modifiers = if ctrl { Modifiers::COMMAND } else { Modifiers::NONE };
        let stroke =
            |key| Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers };
        self.events.extend(Key::from_name(key).map(stroke));
    }

    /// A command by its label.
    pub fn run(&mut self, label: &str) {
        if let Some(listing) = TABLE.iter().find(|listing| listing.english == label) {
            self.window.app.run(listing.command.clone());
        }
    }

    pub fn type_text(&mut self, text: &str) {
        self.events.push(Event::Text(text.into()));
    }

    pub fn paste(&mut self, text: &str) {
        self.events.push(Event::Paste(text.into()));
    }

    /// Turns the wheel over the middle of the window.
    pub fn scroll(&mut self, points: f32) {
        self.events.push(Event::PointerMoved(pos2(self.width / 2.0, 400.0)));
        self.events.push(Event::MouseWheel {
            unit: egui::MouseWheelUnit::Point,
            delta: vec2(0.0, -points),
            phase: egui::TouchPhase::Move,
            source: egui::MouseWheelSource::Trackpad,
            modifiers: Modifiers::NONE,
        });
    }

    pub fn rename_event(&mut self, old: &str, new: &str) {
        self.window.app.run(BulkCommand::Rename(NameKind::Event, old.into(), new.into()));
    }

    pub fn add_games_of(&mut self, file: &Path) {
        self.window.app.run(BulkCommand::AddFile(file.into()));
    }

    pub fn resize(&mut self, width: f32) {
        self.width = width;
    }

    pub fn listed_games(&self) -> usize {
        self.window.app.rows().count()
    }

    /// Whether the list is still being filled, found or sorted.
    pub fn is_listing(&self) -> bool {
        !self.window.app.editor().document().source().is_indexed()
            || self.window.app.workspace.list.is_sorting()
    }

    /// Whether a change, the games view or the Position tab is still waiting for its thread.
    pub fn is_working(&self) -> bool {
        let app = &self.window.app;
        app.busy().is_some()
            || app.games().is_some_and(|view| view.is_working())
            || app.board().is_some_and(|view| view.explorer.progress().is_some())
    }

    /// How many games the Position tab has found.
    pub fn games_with_the_position(&self) -> usize {
        let found = self.window.app.board().and_then(|view| view.explorer.found.as_ref());
        found.map_or(0, |found| found.games)
    }

    /// Whether the games are still being played through in the background.
    pub fn is_checking(&self) -> bool {
        self.window.app.workspace.list.index_job.is_some()
    }
}
