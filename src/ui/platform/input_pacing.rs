//! Keeps fast input in order.
//!
//! egui hands a frame all the input that has piled up, and each widget picks out its own. Keys typed
//! ahead of a slow frame would then act on a state that is out of date, or be lost with a field's
//! focus. So whatever can change the state ends its frame, and the rest waits for the next.

use std::collections::VecDeque;

use egui::{Context, Event, Key, Modifiers, Plugin, RawInput};

#[derive(Default)]
pub struct InputPacing {
    waiting: VecDeque<Event>,
    /// A dialog takes a frame to appear before it can take keys.
    frames_to_skip: u8,
    /// As they were at the last event that came in.
    modifiers: Modifiers,
}

impl InputPacing {
    pub fn skip_a_frame(&mut self) {
        self.frames_to_skip = 1;
    }
}

impl Plugin for InputPacing {
    fn debug_name(&self) -> &'static str {
        "pacing"
    }

    fn input_hook(&mut self, _: &Context, input: &mut RawInput) {
        for event in input.events.drain(..) {
            if let Event::ModifiersChanged(now) = event {
                self.modifiers = now;
            }
            let modifiers = self.modifiers;
            self.waiting.push_back(match event {
                // On Windows, egui takes Ctrl+Shift+Delete for Shift+Delete.
                Event::Cut if modifiers.command && modifiers.shift => Event::Key {
                    key: Key::Delete,
                    physical_key: None,
                    pressed: true,
                    repeat: false,
                    modifiers,
                },
                other => other,
            });
        }
        if self.frames_to_skip > 0 {
            self.frames_to_skip -= 1;
        } else {
            input.events.extend(self.waiting.drain(..frame_length(&self.waiting)));
        }
    }

    fn on_end_pass(&mut self, ui: &mut egui::Ui) {
        if !self.waiting.is_empty() || self.frames_to_skip > 0 {
            ui.ctx().request_repaint();
        }
    }
}

fn frame_length(events: &VecDeque<Event>) -> usize {
    let mut typed = false;
    let mut acted: Option<&Event> = None;
    let belongs_to_the_next = |event| match (event, acted) {
        // A key that is held down must not fall behind.
        (&Event::Key { key, .. }, Some(Event::Key { key: held, .. }))
            if key == *held && repeats(key) =>
        {
            false
        }
        (_, Some(_)) => true,
        (Event::Text(text), None) => std::mem::replace(&mut typed, true) && text == " ",
        (_, None) if acts(event) => {
            acted = Some(event);
            typed
        }
        (_, None) => false,
    };
    events.iter().position(belongs_to_the_next).unwrap_or(events.len())
}

fn repeats(key: Key) -> bool {
    matches!(key, Key::ArrowLeft | Key::ArrowRight | Key::PageUp | Key::PageDown)
}

fn acts(event: &Event) -> bool {
    match event {
        Event::Key { key, pressed: true, modifiers, .. } => {
            use Key::{
                ArrowDown, ArrowUp, Backspace, Delete, End, Enter, Escape, Home, Insert, Tab,
            };
            let is_function_key = key.name().len() > 1 && key.name().starts_with('F');
            let edits = is_function_key
                || matches!(
                    key,
                    ArrowUp
                        | ArrowDown
                        | Backspace
                        | Delete
                        | End
                        | Enter
                        | Escape
                        | Home
                        | Insert
                        | Tab
                );
            modifiers.command || edits || repeats(*key)
        }
        Event::PointerButton { .. }
        | Event::Copy
        | Event::Cut
        | Event::Paste(_)
        | Event::PasteImage(_) => true,
        _ => false,
    }
}
