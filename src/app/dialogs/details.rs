//! The dialog for a game's details. Every key goes into the game, so that a crash loses none.

use crate::app::commands::{EditCommand, GamesCommand};
use crate::app::editor::{Checkpoint, Editor};
use crate::app::effects::{Context, DialogEvent, Notice, Ticket};
use crate::game::{Game, NodeId, Tags};
use crate::store::Roster;

pub struct DetailsDialog {
    /// The players of the file, for completing names.
    pub roster: Option<Roster>,
    /// What Cancel goes back to. Any other edit closes the dialog, so all edits since are its own.
    checkpoint: Checkpoint,
    first_tags: Tags,
    has_added_the_game: bool,
    _gathering: Ticket,
}

impl DetailsDialog {
    pub(super) fn of_the_game(editor: &mut Editor, cx: &mut Context<'_>) -> Self {
        Self::new(editor.checkpoint(), false, editor, cx)
    }

    /// Adds a game for the next board of the current game's round.
    pub(super) fn of_the_next_board(editor: &mut Editor, cx: &mut Context<'_>) -> Self {
        let (checkpoint, tags) =
            (editor.checkpoint(), editor.document().next_free_board(editor.game().tags()));
        editor.add_games(tr_later!("Next Game"), vec![Game::from_the_usual_start(tags)], false);
        Self::new(checkpoint, true, editor, cx)
    }

    fn new(
        checkpoint: Checkpoint,
        has_added_the_game: bool,
        editor: &Editor,
        cx: &mut Context<'_>,
    ) -> Self {
        let (document, id) = (editor.document().clone(), editor.id());
        Self {
            roster: None,
            checkpoint,
            first_tags: editor.game().tags().clone(),
            has_added_the_game,
            _gathering: cx.start(move |_| DialogEvent::RosterGathered(document.roster(id))),
        }
    }

    pub(super) fn cancel(self, editor: &mut Editor, cx: &mut Context<'_>) {
        let typed = editor.game().tags().clone();
        editor.roll_back(self.checkpoint);
        if typed == self.first_tags {
            return;
        }
        cx.tell(if self.has_added_the_game {
            Notice::passing(tr!("No game was added."))
                .offering_back(tr!("Add it"), GamesCommand::AddWithTags(typed))
        } else {
            let keep = EditCommand::SetTags(editor.anchor(NodeId::ROOT), typed);
            Notice::passing(tr!("The changes were taken back."))
                .offering_back(tr!("Keep them"), keep)
        });
    }
}
