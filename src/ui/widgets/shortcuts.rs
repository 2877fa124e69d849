//! The keys of a command, as egui matches them and as the user reads them.

use egui::{Context, Key, KeyboardShortcut, Modifiers};
use scorebook_app::{Listing, Shortcut};

pub fn shortcut(shortcut: Shortcut) -> Option<KeyboardShortcut> {
    let modifiers = Modifiers { command: shortcut.ctrl, shift: shortcut.shift, ..Modifiers::NONE };
    Some(KeyboardShortcut::new(modifiers, Key::from_name(shortcut.key)?))
}

/// "Ctrl+S", or nothing if the command has no keys.
pub fn spelled(ctx: &Context, listing: &Listing) -> String {
    let Some(&keys) = listing.shortcuts.first() else { return String::new() };
    if ctx.os().is_mac() {
        return shortcut(keys).map(|keys| ctx.format_shortcut(&keys)).unwrap_or_default();
    }
    let held = [(keys.ctrl, tr!("key" => "Ctrl")), (keys.shift, tr!("key" => "Shift"))];
    let held = held.into_iter().filter_map(|(is_held, name)| is_held.then_some(name));
    Vec::from_iter(held.chain([key_name(keys.key)])).join("+")
}

/// As it is printed on the keyboard.
fn key_name(key: &'static str) -> &'static str {
    match key {
        "Backspace" => tr!("key" => "Backspace"),
        "Delete" => tr!("key" => "Delete"),
        "Insert" => tr!("key" => "Insert"),
        "Enter" => tr!("key" => "Enter"),
        "Home" => tr!("key" => "Home"),
        "End" => tr!("key" => "End"),
        "PageUp" => tr!("key" => "PageUp"),
        "PageDown" => tr!("key" => "PageDown"),
        "Comma" => tr!("key" => "Comma"),
        "Plus" => tr!("key" => "Plus"),
        "Minus" => tr!("key" => "Minus"),
        "Left" => "←",
        "Right" => "→",
        "Up" => "↑",
        "Down" => "↓",
        other => other,
    }
}

pub fn tooltip(ctx: &Context, listing: &Listing) -> String {
    let label = listing.label().trim_end_matches('…');
    match spelled(ctx, listing) {
        keys if keys.is_empty() => label.into(),
        keys => format!("{label} ({keys})"),
    }
}
