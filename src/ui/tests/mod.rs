//! The whole window, driven by pointer and keys without a display.

mod board;
mod camera;
mod games;
mod languages;
mod live;
mod pairings;
mod panels;
mod practice;
mod reading;
mod recording;
mod sharing;
mod sheet;
mod studying;
mod tour;
mod without_a_mouse;

use std::ops::{Deref, DerefMut};

use egui::{Event, Key, Modifiers, PointerButton, Pos2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use scorebook_app::testing::Home;
use scorebook_app::{App, Dialog};
use shakmaty::Color;

use super::widgets::board::Geometry;
use super::window::Window;

struct Screen {
    harness: Harness<'static, Window>,
    home: Home,
}

impl Screen {
    fn showing(pgn: &str) -> Self {
        Self::sized([1200.0, 700.0], pgn)
    }

    fn sized(size: [f32; 2], pgn: &str) -> Self {
        let home = Home::new();
        let start = home.start(Some(&home.file("test.pgn", pgn)));
        let builder = Harness::builder().with_size(size).with_step_dt(0.05).with_max_steps(200);
        let desktop = home.desktop.clone();
        let harness =
            builder.build_eframe(|context| Window::new(&context.egui_ctx, start, desktop));
        let mut screen = Self { harness, home };
        screen.run();
        screen
    }

    /// Lets the window come to rest, the work on other threads included.
    fn run(&mut self) {
        let is_at_rest = |app: &App| {
            let list = &app.workspace.list;
            list.index_job.is_none()
                && !list.is_sorting()
                && app.busy().is_none()
                && !(app.reviews.is_running() || app.reference.is_working())
                && app.mistakes().is_none_or(|view| !view.is_working())
                && !app.dialog.as_ref().is_some_and(Dialog::is_working)
                && app.games().is_none_or(|view| !view.is_working())
                && app.board().is_none_or(|view| view.explorer.progress().is_none())
        };
        self.harness.run_ok();
        self.state_mut().app.wait_until(is_at_rest);
        self.state_mut().app.wait_for_suggestions();
        self.harness.run();
    }

    fn wait_for(&mut self, done: impl Fn(&App) -> bool) {
        self.state_mut().app.wait_until(done);
        self.run();
    }

    fn app(&self) -> &App {
        &self.state().app
    }

    fn centre(&self, square: &str) -> Pos2 {
        let bottom = if self.app().workspace.flipped { Color::Black } else { Color::White };
        Geometry {
            rect: self.get_by_label("Board").rect(),
            bottom,
            sideways: self.app().recording().is_some_and(|view| view.sideways),
        }
        .square(square.parse().unwrap())
        .center()
    }

    fn drag_with(&mut self, button: PointerButton, modifiers: Modifiers, from: &str, to: &str) {
        for (square, pressed) in [(from, true), (to, false)] {
            let pos = self.centre(square);
            self.hover_at(pos);
            self.event(Event::PointerButton { pos, button, pressed, modifiers });
            self.run();
        }
    }

    fn drag(&mut self, from: &str, to: &str) {
        self.drag_with(PointerButton::Primary, Modifiers::NONE, from, to);
    }

    fn click_squares(&mut self, squares: &str) {
        squares.split(' ').for_each(|square| self.drag(square, square));
    }

    fn click(&mut self, label: &str) {
        self.get_by_label(label).click();
        self.run();
    }

    fn press(&mut self, modifiers: Modifiers, key: Key) {
        self.key_press_modifiers(modifiers, key);
        self.run();
    }

    /// All keys arrive within one frame. `⏎` is Enter, `⇥` Tab, `←` Left, `⌫` Backspace, and `^` puts Ctrl on the next.
    fn type_at_once(&mut self, keys: &str) {
        let mut chars = keys.chars();
        while let Some(c) = chars.next() {
            let (modifiers, key) = match c {
                '⏎' => (Modifiers::NONE, Key::Enter),
                '⇥' => (Modifiers::NONE, Key::Tab),
                '←' => (Modifiers::NONE, Key::ArrowLeft),
                '⌫' => (Modifiers::NONE, Key::Backspace),
                '^' => {
                    (Modifiers::COMMAND, Key::from_name(&String::from_iter(chars.next())).unwrap())
                }
                _ => {
                    self.input_mut().events.push(Event::Text(c.into()));
                    continue;
                }
            };
            let stroke =
                |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
            self.input_mut().events.extend([stroke(true), stroke(false)]);
        }
        self.run();
    }
}

impl Deref for Screen {
    type Target = Harness<'static, Window>;

    fn deref(&self) -> &Self::Target {
        &self.harness
    }
}

impl DerefMut for Screen {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.harness
    }
}

#[test]
fn egui_knows_every_key_in_the_table() {
    for &keys in scorebook_app::TABLE.iter().flat_map(|listing| listing.shortcuts) {
        assert!(super::widgets::shortcuts::shortcut(keys).is_some(), "{keys:?}");
    }
}
