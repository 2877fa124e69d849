//! Turns key presses into the commands of the table, unless a text field needs them.

use egui::{Context, Event, FocusDirection, Key, KeyboardShortcut, Popup, TextEdit};
use scorebook_app::{
    Command, CopyCommand, Correction, EditCommand, GamesCommand, InputCommand, ScanCommand, TABLE,
};

use super::scene::Scene;
use super::widgets::shortcuts::shortcut;
use super::widgets::{self, board};
use crate::ui::input::move_box;

/// Who has first claim on the keys that edit text.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Typing {
    Nowhere,
    InMoveBox,
    InField,
}

pub fn handle(ctx: &Context, scene: &mut Scene<'_>) {
    let focused = ctx.memory(|memory| memory.focused());
    let typing =
        match (ctx.text_edit_focused() && focused != Some(move_box::id()), scene.app.typed()) {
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
        Event::Copy if !has_selection => Some(CopyCommand::Pgn.into()),
        Event::Paste(text) if typing == Typing::Nowhere => {
            Some(GamesCommand::Paste(text.clone()).into())
        }
        Event::PasteImage(picture) => {
            let [width, height] = picture.resolution().map(|side| side as u32);
            let pixels = picture.pixels().iter().flat_map(|pixel| pixel.to_srgba_unmultiplied());
            Some(
                ScanCommand::Paste(
                    image::RgbaImage::from_raw(width, height, pixels.collect())?.into(),
                )
                .into(),
            )
        }
        Event::Key { key, physical_key, pressed: true, modifiers, .. } => {
            // egui goes by the key's place for letters that are not Latin, but Greek and Hebrew have punctuation on Q.
            let is_q = matches!((key, physical_key), (Key::Semicolon | Key::Slash, Some(Key::Q)));
            let key = if is_q { &Key::Q } else { key };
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

/// Whether a field that is being typed in needs the command's keys for itself.
fn edits_text(command: &Command, typing: Typing) -> bool {
    use EditCommand as E;
    match command {
        Command::Step(_)
        | Command::Edit(E::DeleteFromHere | E::TakeBack)
        | Command::Correct(Correction::Remove) => typing != Typing::Nowhere,
        Command::Input(InputCommand::Choose(_))
        | Command::Correct(_)
        | Command::Edit(E::Promote | E::MakeMainLine | E::Undo | E::Redo) => {
            typing == Typing::InField
        }
        _ => false,
    }
}
