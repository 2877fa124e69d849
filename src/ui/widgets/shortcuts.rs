//! The keys of a command, as egui matches them and as the user reads them.

use egui::{Context, Key, KeyboardShortcut, Modifiers};

use crate::app::{Listing, Shortcut};

pub fn shortcut(shortcut: Shortcut) -> Option<KeyboardShortcut> {
    let modifiers = Modifiers { command: shortcut.ctrl, shift: shortcut.shift, ..Modifiers::NONE };
    Some(KeyboardShortcut::new(modifiers, Key::from_name(shortcut.key)?))
}

/// "Ctrl+S", or nothing if the command has no keys.
pub fn spelled(ctx: &Context, listing: &Listing) -> String {
    let first = listing.shortcuts.first().copied().and_then(shortcut);
    first.map(|keys| ctx.format_shortcut(&keys)).unwrap_or_default()
}

pub fn tooltip(ctx: &Context, listing: &Listing) -> String {
    let label = listing.label.trim_end_matches('…');
    match spelled(ctx, listing) {
        keys if keys.is_empty() => label.into(),
        keys => format!("{label} ({keys})"),
    }
}
