//! The keys of the games view's tables.

use egui::{Context, Event, FocusDirection, Key, Modifiers};
use scorebook_app::{GamesCommand, ListCommand, Picking, ViewCommand};

use crate::ui::game_list::find_field_id;
use crate::ui::scene::Scene;
use crate::ui::widgets::{is_a_switch_focused, take_enter, take_typing};

/// Takes the presses of a key with exactly these modifiers, and counts them.
pub fn presses(ctx: &Context, held: Modifiers, wanted: Key) -> usize {
    let is_it = |event: &Event| matches!(event, Event::Key { key, pressed: true, modifiers, .. } if *key == wanted && modifiers.matches_exact(held));
    let count = ctx.input_mut(|input| input.events.extract_if(.., |event| is_it(event)).count());
    if count > 0 {
        ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    }
    count
}

/// By how many rows Up and Down have moved.
pub fn rows_moved(ctx: &Context, held: Modifiers) -> isize {
    presses(ctx, held, Key::ArrowDown) as isize - presses(ctx, held, Key::ArrowUp) as isize
}

/// Whether the keys that would move a caret or a switch are free.
pub fn is_nothing_edited(ctx: &Context) -> bool {
    !ctx.text_edit_focused() && !is_a_switch_focused(ctx)
}

pub fn for_the_table(ctx: &Context, scene: &mut Scene<'_>) {
    let (rows, moved) = (scene.app.rows(), rows_moved(ctx, Modifiers::NONE));
    let step = if moved < 0 { ListCommand::Above } else { ListCommand::Below };
    scene.send_all(std::iter::repeat_n(step, moved.unsigned_abs()));
    scene.send_all(
        Some(rows_moved(ctx, Modifiers::SHIFT)).filter(|&rows| rows != 0).map(ListCommand::Extend),
    );
    if ctx.text_edit_focused() {
        return;
    }
    for (key, row) in [(Key::Home, 0), (Key::End, rows.count().saturating_sub(1))] {
        for (held, picking) in
            [(Modifiers::NONE, Picking::Only), (Modifiers::SHIFT, Picking::Range)]
        {
            if presses(ctx, held, key) > 0 {
                scene.send_all(rows.game_in(row).map(|id| ListCommand::Pick(id, picking)));
            }
        }
    }
    if presses(ctx, Modifiers::COMMAND, Key::A) > 0 {
        scene.send(ListCommand::SelectAll);
    }
    if presses(ctx, Modifiers::NONE, Key::Delete) > 0 {
        scene.send(GamesCommand::DeleteSelected);
    }
    if presses(ctx, Modifiers::NONE, Key::Escape) > 0 {
        scene.send(ListCommand::ShowAll);
    }
    if ctx.input(|input| input.modifiers.is_none()) && take_enter(ctx) {
        scene.send(ViewCommand::SwitchGames);
    }
    take_typing(ctx, find_field_id());
}
