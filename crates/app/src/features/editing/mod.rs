//! Edits to the current game, and what the user is told about them.

pub mod commands;
pub mod stepping;

use scorebook_chess::game::{Finish, Game, GameResult, Limit, NodeId};
use scorebook_chess::notation::plies_before;

use crate::core::commands::{EditCommand, GamesCommand};
use crate::core::editor::Editor;
use crate::core::effects::{Context, Notice};
use crate::features::input::Input;
use crate::features::openings::Openings;

pub fn allows(command: &EditCommand, editor: &Editor, input: &Input, openings: &Openings) -> bool {
    use EditCommand as E;
    let (game, cursor) = (editor.game(), editor.cursor());
    match command {
        E::Undo => input.can_undo() || editor.to_undo().is_some(),
        E::UndoStep(step) => !input.is_unfinished() && editor.last_step() == Some(*step),
        E::Redo => !input.is_unfinished() && (editor.to_redo().is_some() || input.can_redo(editor)),
        E::KeepBoth(slip) => editor.finds(&slip.replacement),
        E::TakeBack if input.takes_back_a_pending_move(editor) => true,
        E::TakeBack => {
            let end = game.line_end(NodeId::ROOT);
            end != NodeId::ROOT
                && game.pending_after(end).is_none_or(|(_, pending)| pending.is_only_a_gap())
        }
        E::DeleteFromHere | E::Mark(_) | E::OfferDraw => cursor != NodeId::ROOT,
        E::Confirm => game.is_uncertain(cursor),
        E::Promote | E::MakeMainLine => game.variation_start(cursor).is_some(),
        E::Draw(_) | E::SetResult(_) => true,
        E::Rejoin(id, _) | E::RejoinWithoutFirst(id) | E::RejoinAs(id, _) => {
            game.contains(*id) && game[*id].pending().is_some()
        }
        E::ChangeTags(anchor, _) => editor.finds(anchor),
        E::SwapColours => game.tags().with_colours_swapped() != *game.tags(),
        E::TagOpening => openings
            .of_the_game(editor)
            .is_some_and(|opening| game.tags().get("Opening") != Some(opening.name)),
        E::Finish(finish) => game.obstacle_to(*finish).is_none(),
    }
}

pub fn update(
    command: EditCommand,
    editor: &mut Editor,
    input: &mut Input,
    openings: &Openings,
    cx: &mut Context<'_>,
) {
    use EditCommand as E;
    let outcome = match command {
        E::Undo if input.undo(editor, cx) => return,
        E::Undo | E::UndoStep(_) => {
            input.close_editor(editor);
            return editor.undo();
        }
        E::Redo if input.redo(editor) => return,
        E::Redo => {
            input.close_editor(editor);
            return editor.redo();
        }
        E::KeepBoth(slip) => editor.edit(tr_later!("Keep Both"), |game, _| {
            game.restore_line(&slip.replaced.game, slip.replaced.node)
        }),
        E::TakeBack => {
            let told = match input.takes_back_a_pending_move(editor) {
                true => take_back_a_pending_move(editor, input, cx),
                false => take_back(editor, cx).map(Some),
            };
            let outcome = told.and_then(|told| {
                let Some(told) = told else { return Ok(()) };
                input.reopen_deduced_moves(editor)?;
                cx.tell(Notice::passing(told).offering_undo(editor));
                Ok(())
            });
            input.back_to_the_game(editor);
            outcome
        }
        E::DeleteFromHere => delete_from_here(editor, cx),
        E::Promote => editor.edit(tr_later!("Promote Variation"), Game::promote),
        E::MakeMainLine => editor.edit(tr_later!("Make Main Line"), Game::make_main_line),
        E::Mark(nag) => editor.edit(tr_later!("Mark"), |game, at| game.toggle_mark(at, nag)),
        E::Draw(shape) => {
            editor.edit(tr_later!("Drawing"), |game, at| game.toggle_shape(at, shape))
        }
        E::OfferDraw => editor.edit(tr_later!("Draw Offer"), Game::toggle_draw_offer),
        E::Confirm => editor.edit_and_move(tr_later!("Confirm Uncertain Move"), |game, at| {
            game.confirm(at);
            game.next_uncertain(at)
        }),
        E::Rejoin(id, language) => editor.edit_and_move(tr_later!("Pending Moves"), |game, _| {
            Some(game.rejoin(id, Some(&game[id].pending()?.in_language(language))))
        }),
        E::RejoinWithoutFirst(id) => editor.edit_and_move(tr_later!("Pending Moves"), |game, _| {
            Some(game.rejoin_without_first(id))
        }),
        E::RejoinAs(id, ply) => editor
            .edit_and_move(tr_later!("Pending Moves"), |game, _| game.play(game[id].parent?, ply)),
        E::ChangeTags(_, changes) => {
            editor.edit(tr_later!("Game Details"), |game, _| game.change_tags(&changes))
        }
        E::SwapColours => editor.edit(tr_later!("Swap Colours"), |game, _| {
            game.set_tags(game.tags().with_colours_swapped())
        }),
        E::TagOpening => match openings.of_the_game(editor) {
            Some(opening) => editor.edit(tr_later!("Opening"), |game, _| game.tag_opening(opening)),
            None => Ok(()),
        },
        E::SetResult(result) => editor.edit(tr_later!("Result"), |game, _| game.set_result(result)),
        E::Finish(finish) => end_the_game(finish, editor, cx),
    };
    cx.report(outcome);
}

/// A written result is kept even against the board, since a signed result can stand.
pub fn take_result(
    game_result: GameResult,
    editor: &mut Editor,
    cx: &mut Context<'_>,
) -> Result<(), Limit> {
    editor.edit(tr_later!("Result"), |game, _| game.set_result(game_result))?;
    let on_the_board = editor.game().forced_result();
    if let Some(own) =
        on_the_board.filter(|&own| game_result != GameResult::Open && own != game_result)
    {
        cx.tell(Notice::refusal(tr!(
            "The result is now {result}, but the last position makes it {other}.",
            result = game_result.shown(),
            other = own.shown()
        )));
    }
    Ok(())
}

pub fn announce_result(how: &str, editor: &Editor, cx: &mut Context<'_>) {
    let text = format!("{how}: {}.", editor.game().tags().shown_result());
    cx.tell(Notice::passing(text).offering(tr!("Next board"), GamesCommand::NextBoard));
}

fn end_the_game(finish: Finish, editor: &mut Editor, cx: &mut Context<'_>) -> Result<(), Limit> {
    let mut words = String::new();
    editor.edit_and_move(tr_later!("Result"), |game, _| {
        words = game.finish(finish);
        Some(game.line_end(NodeId::ROOT))
    })?;
    announce_result(&words, editor, cx);
    Ok(())
}

/// Returns what to tell the user.
fn take_back(editor: &mut Editor, cx: &Context<'_>) -> Result<String, Limit> {
    let (game, last) = (editor.game(), editor.game().line_end(NodeId::ROOT));
    let mut text =
        tr!("Took back {played}.", played = game.numbered(last, cx.spelling()).unwrap_or_default());
    if game[last].parent.is_some_and(|parent| game[parent].children.len() > 1) {
        text.extend([" ", tr!("Its variations wait for the next move.")]);
    }
    editor.edit_and_move(tr_later!("Take Back"), |game, _| game.take_back())?;
    Ok(text)
}

fn take_back_a_pending_move(
    editor: &mut Editor,
    input: &mut Input,
    cx: &Context<'_>,
) -> Result<Option<String>, Limit> {
    let game = editor.game();
    let Some((id, pending)) = game.unplaced_moves() else {
        // The unknown move goes on holding the place for its variations.
        input.come_out_of_the_gap();
        return Ok(None);
    };
    let last = pending.in_letters(cx.settings.language).moves().last().map(str::to_owned);
    let half_move =
        plies_before(&game[id].position) + pending.moves().count().saturating_sub(1) as u64;
    let played = format!(
        "{} {}",
        scorebook_chess::notation::move_number_after(half_move),
        last.unwrap_or_default()
    );
    editor.edit(tr_later!("Take Back"), |game, _| game.shorten_pending())?;
    Ok(Some(tr!("Took back {played}.", played)))
}

fn delete_from_here(editor: &mut Editor, cx: &mut Context<'_>) -> Result<(), Limit> {
    let (game, first) = (editor.game(), editor.cursor());
    let mut text = tr!(
        "Deleted from {played}.",
        played = game.numbered(first, cx.spelling()).unwrap_or_default()
    );
    let has_variations = game[first].parent.is_some_and(|parent| game[parent].children.len() > 1);
    if has_variations && game.variation_start(first).is_none() {
        text.extend([" ", tr!("Its variations wait for the next move.")]);
    }
    editor.edit_and_move(tr_later!("Delete from Here"), |game, at| {
        let parent = game[at].parent;
        game.cut_from(at);
        parent
    })?;
    cx.tell(Notice::passing(text).offering_undo(editor));
    Ok(())
}

#[cfg(test)]
mod tests;
