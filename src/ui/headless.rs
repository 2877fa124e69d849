//! The whole window without a display, for the benchmarks.

use std::path::Path;
use std::sync::Arc;

use eframe::App as _;
use egui::{Context, Event, Key, Modifiers, RawInput, Rect, pos2, vec2};

use super::platform::native_desktop::NativeDesktop;
use super::window::Window;
use crate::app::{Start, TABLE};
use crate::store::Folders;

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
        let start = Start::new(Folders::within(home, home, home), file);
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
        if let Some(listing) = TABLE.iter().find(|listing| listing.label == label) {
            self.window.app.run(listing.command.clone());
        }
    }

    pub fn type_text(&mut self, text: &str) {
        self.events.push(Event::Text(text.into()));
    }

    pub fn paste(&mut self, text: &str) {
        self.events.push(Event::Paste(text.into()));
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

    /// Whether the games are still being played through in the background.
    pub fn is_checking(&self) -> bool {
        self.window.app.workspace.list.scan.is_some()
    }
}
