//! Opens the menus from the keyboard, and goes from one to the next.

use egui::containers::menu::MenuState;
use egui::{Context, Event, FocusDirection, Id, Key, Modifiers, Popup, Response};

use super::menu_bar::MENUS;

/// The ids of each title and of its menu, as they were last shown.
#[derive(Default)]
pub struct MenuKeys(Vec<(Id, Id)>);

impl MenuKeys {
    pub fn remember(&mut self, titles: &[Response]) {
        self.0 = titles.iter().map(|title| (title.id, Popup::default_response_id(title))).collect();
    }

    /// Call it before the menus are shown.
    pub fn handle(&self, ctx: &Context) {
        if let Some(index) = take_initial(ctx).or_else(|| self.take_step(ctx)) {
            self.open(ctx, index);
        }
    }

    pub fn open(&self, ctx: &Context, index: usize) {
        if let Some(&(title, menu)) = self.0.get(index) {
            Popup::open_id(ctx, menu);
            ctx.memory_mut(|memory| {
                memory.move_focus(FocusDirection::None);
                memory.request_focus(title);
            });
        }
    }

    /// → enters a submenu and ← leaves it, and egui does both.
    fn take_step(&self, ctx: &Context) -> Option<usize> {
        let index = self.0.iter().position(|&(_, menu)| Popup::is_id_open(ctx, menu))?;
        let (title, menu) = self.0[index];
        let focused = ctx.memory(|memory| memory.focused()).and_then(|id| ctx.read_response(id));
        let is_in_a_submenu =
            focused.is_some_and(|widget| widget.id != title && widget.layer_id.id != menu);
        let shows_a_submenu = MenuState::from_id(ctx, menu, |state| state.open_item.is_some());
        let take = |key| ctx.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        if !shows_a_submenu && take(Key::ArrowRight) {
            return Some((index + 1) % self.0.len());
        }
        (!is_in_a_submenu && take(Key::ArrowLeft))
            .then(|| (index + self.0.len() - 1) % self.0.len())
    }
}

/// Alt with the first letter of a title in English, so that the keys are the same in every language.
/// On macOS those keys type characters.
fn take_initial(ctx: &Context) -> Option<usize> {
    if ctx.os().is_mac() {
        return None;
    }
    ctx.input_mut(|input| {
        let (at, index) = input.events.iter().enumerate().find_map(|(at, event)| match event {
            Event::Key { key, pressed: true, modifiers: Modifiers::ALT, .. } => {
                Some((at, MENUS.iter().position(|(_, title)| title[..1] == *key.name())?))
            }
            _ => None,
        })?;
        // The letter arrives as text too.
        let has_text = matches!(input.events.get(at + 1), Some(Event::Text(_)));
        input.events.drain(at..=at + usize::from(has_text));
        Some(index)
    })
}
