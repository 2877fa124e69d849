//! Turns key presses into the commands of the table, unless a text field needs them.

use egui::{Context, Event, FocusDirection, Key, KeyboardShortcut, Modifiers, Popup, TextEdit};

use super::Scene;
use super::panels::move_box;
use super::widgets::{self, board};
use crate::app::{Command, Correction, Listing, Shortcut, TABLE};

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

/// Who has first claim on the keys that edit text.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Typing {
    Nowhere,
    InMoveBox,
    InField,
}

pub fn handle(ctx: &Context, scene: &mut Scene<'_>) {
    let focused = ctx.memory(|memory| memory.focused());
    let typing = match (
        ctx.text_edit_focused() && focused != Some(move_box::id()),
        scene.app.entry.text(),
    ) {
        (true, _) => Typing::InField,
        (false, "") => Typing::Nowhere,
        (false, _) => Typing::InMoveBox,
    };
    let selection = focused.and_then(|id| TextEdit::load_state(ctx, id)?.cursor.char_range());
    let has_selection =
        typing != Typing::Nowhere && selection.is_some_and(|range| !range.is_empty());
    let in_menu = Popup::is_any_open(ctx);
    let has_own_arrows = focused == Some(board::id()) || widgets::is_a_switch_focused(ctx);
    let command_for = |event: &Event| match event {
        Event::Copy if !has_selection => Some(Command::CopyGame),
        Event::Paste(text) if typing == Typing::Nowhere => Some(Command::Paste(text.clone())),
        Event::Key { key, pressed: true, modifiers, .. } => {
            let presses = |keys: KeyboardShortcut| {
                keys.logical_key == *key && modifiers.matches_exact(keys.modifiers)
            };
            let mut listings = TABLE.iter();
            let listing = listings.find(|listing| {
                listing.shortcuts.iter().copied().filter_map(shortcut).any(presses)
            })?;
            let is_an_arrow =
                matches!(key, Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown);
            let for_the_widget = (in_menu || (has_own_arrows && is_an_arrow)) && !modifiers.command;
            (!for_the_widget && !edits_text(&listing.command, typing))
                .then(|| listing.command.clone())
        }
        _ => None,
    };
    let sent = scene.commands.len();
    ctx.input_mut(|input| {
        input.events.retain(|event| command_for(event).map(|command| scene.send(command)).is_none())
    });
    if scene.commands.len() > sent {
        ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        Popup::close_all(ctx);
    }
}

fn edits_text(command: &Command, typing: Typing) -> bool {
    use Command as C;
    match command {
        C::Start
        | C::Back
        | C::Forward
        | C::End
        | C::DeleteFromHere
        | C::TakeBack
        | C::Correct(Correction::Remove) => typing != Typing::Nowhere,
        C::ChooseAbove | C::ChooseBelow | C::Promote | C::MakeMainLine | C::Undo | C::Redo => {
            typing == Typing::InField
        }
        _ => false,
    }
}
