//! The dialog for a game's details. Every key goes into the game, so that a crash loses none.
//!
//! It writes only the tags that the user changes, since an electronic board may write others meanwhile.

pub mod many_games;
pub mod many_games_text;
pub mod text;

use scorebook_chess::game::{Game, NodeId, TagChanges, Tags, Verdict};
use scorebook_store::Roster;

use self::text::DetailsText;
use crate::core::commands::{EditCommand, GamesCommand};
use crate::core::editor::{Checkpoint, Editor};
use crate::core::effects::{Context, DialogEvent, Notice, Ticket};

pub struct DetailsDialog {
    pub text: DetailsText,
    /// The players of the file, for completing names.
    pub roster: Option<Roster>,
    /// What Cancel goes back to. Any other edit closes the dialog, so all edits since are its own.
    checkpoint: Checkpoint,
    first_tags: Tags,
    /// The first tags with the user's changes, and with nobody else's.
    own_tags: Tags,
    has_added_the_game: bool,
    _gathering: Ticket,
}

impl DetailsDialog {
    pub(crate) fn of_the_game(editor: &mut Editor, cx: &mut Context<'_>) -> Self {
        Self::new(editor.checkpoint(), false, editor, cx)
    }

    /// Adds a game for the next board of the current game's round.
    pub(crate) fn of_the_next_board(editor: &mut Editor, cx: &mut Context<'_>) -> Self {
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
            text: DetailsText::new(editor.game().tags()),
            own_tags: editor.game().tags().clone(),
            roster: None,
            checkpoint,
            first_tags: editor.game().tags().clone(),
            has_added_the_game,
            _gathering: cx.start(None, move |_| DialogEvent::RosterGathered(document.roster(id))),
        }
    }

    pub(crate) fn fill(&mut self, text: DetailsText, editor: &mut Editor, cx: &mut Context<'_>) {
        let changes = self.text.tags().0.changes_to(&text.tags().0);
        self.text = text;
        self.write(&changes, editor, cx);
    }

    pub(crate) fn choose_result(
        &mut self,
        result: Verdict,
        editor: &mut Editor,
        cx: &mut Context<'_>,
    ) {
        self.write(&TagChanges(vec![("Result".into(), Some(result.in_pgn().into()))]), editor, cx);
    }

    fn write(&mut self, changes: &TagChanges, editor: &mut Editor, cx: &mut Context<'_>) {
        self.own_tags.apply(changes);
        cx.report(
            editor.edit_by_typing(tr_later!("Game Details"), |game| game.change_tags(changes)),
        );
    }

    pub(crate) fn cancel(self, editor: &mut Editor, cx: &mut Context<'_>) {
        editor.roll_back(self.checkpoint);
        if self.own_tags == self.first_tags {
            return;
        }
        cx.tell(if self.has_added_the_game {
            Notice::passing(tr!("No game was added."))
                .offering_back(tr!("Add it"), GamesCommand::AddWithTags(self.own_tags))
        } else {
            let changes = self.first_tags.changes_to(&self.own_tags);
            let keep = EditCommand::ChangeTags(editor.anchor(NodeId::ROOT), changes);
            Notice::passing(tr!("The changes were taken back."))
                .offering_back(tr!("Keep them"), keep)
        });
    }
}
