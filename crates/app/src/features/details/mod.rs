//! The dialog for a game's details. Every key goes into the game, so that a crash loses none.
//!
//! It writes only the tags that the user changes, since an electronic board may write others meanwhile.

pub mod many_games;
pub mod many_games_text;
pub mod text;

use scorebook_chess::game::{Game, GameResult, NodeId, Tags};
use scorebook_store::Roster;

use self::many_games::ManyDetailsDialog;
use self::text::DetailsText;
use crate::core::commands::{DialogKind, EditCommand, GamesCommand, Prepare, Rules, Views};
use crate::core::dialogs::{DialogEvent, DialogHost, DialogState};
use crate::core::editor::{Checkpoint, Editor, StepKind};
use crate::core::effects::{Context, JobHandle, Notice};

impl DialogKind {
    /// Of the current game, or of several that are selected.
    pub const DETAILS: Self = Self::new(
        "details",
        || Rules::new(Views::WithGame, Prepare::Nothing),
        |host, cx| {
            let rows = host.list.rows(host.editor);
            if rows.is_only_the_current_game_selected() {
                return DetailsDialog::new(host.editor.checkpoint(), false, host.editor, cx).into();
            }
            ManyDetailsDialog::new(host.editor.document().clone(), rows.selected(), cx).into()
        },
    );

    /// Adds a game for the next board of the current game's round, and shows its details.
    pub const NEXT_BOARD: Self = Self::new(
        "next board",
        || Rules::new(Views::WithGame, Prepare::Leave),
        |DialogHost { editor, list, .. }, cx| {
            list.show_all_games();
            let (checkpoint, tags) =
                (editor.checkpoint(), editor.document().next_free_board(editor.game().tags()));
            editor.add_games(tr_later!("Next Game"), vec![Game::from_the_usual_start(tags)], false);
            DetailsDialog::new(checkpoint, true, editor, cx).into()
        },
    );
}

#[derive(Clone, Debug, PartialEq)]
pub struct DetailsForm {
    pub text: DetailsText,
    /// The result that was clicked just now. The game's own is shown, since a board may write it.
    pub chosen_result: Option<GameResult>,
}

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
    _gathering: JobHandle,
}

impl DetailsDialog {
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
            _gathering: cx.start(None, move |_| DialogEvent::Details(document.roster(id))),
        }
    }
}

impl DialogState for DetailsDialog {
    type Form = DetailsForm;
    type Event = Roster;

    fn form(&self) -> DetailsForm {
        DetailsForm { text: self.text.clone(), chosen_result: None }
    }

    fn fill(&mut self, form: DetailsForm, editor: &mut Editor, cx: &mut Context<'_>) {
        let mut changes = self.text.tags().0.changes_to(&form.text.tags().0);
        changes.0.extend(
            form.chosen_result.map(|result| ("Result".into(), Some(result.in_pgn().into()))),
        );
        self.text = form.text;
        self.own_tags.apply(&changes);
        cx.report(
            editor.edit_by_typing(StepKind::TypingDetails, |game| game.change_tags(&changes)),
        );
    }

    fn take_event(&mut self, roster: Roster, _: &Editor, _: &mut Context<'_>) {
        self.roster = Some(roster);
    }

    fn cancel(&mut self, editor: &mut Editor, cx: &mut Context<'_>) {
        editor.roll_back(self.checkpoint);
        if self.own_tags == self.first_tags {
            return;
        }
        cx.tell(if self.has_added_the_game {
            Notice::passing(tr!("No game was added."))
                .offering_back(tr!("Add it"), GamesCommand::AddWithTags(self.own_tags.clone()))
        } else {
            let changes = self.first_tags.changes_to(&self.own_tags);
            let keep = EditCommand::ChangeTags(editor.anchor(NodeId::ROOT), changes);
            Notice::passing(tr!("The changes were taken back."))
                .offering_back(tr!("Keep them"), keep)
        });
    }
}
