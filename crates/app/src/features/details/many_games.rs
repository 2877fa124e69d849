//! The dialog for the details of several games.

use std::collections::BTreeSet;

use scorebook_chess::game::Tags;
use scorebook_store::{Document, GameId, Progress, ReadError};

use super::many_games_text::ManyDetailsText;
use crate::core::commands::DialogCommand;
use crate::core::dialogs::{DialogEvent, DialogState};
use crate::core::editor::Editor;
use crate::core::effects::{Context, JobHandle};

/// The tags of so many games are read within a frame.
const FEW_GAMES: usize = 100;

pub struct ManyDetailsDialog {
    pub count: usize,
    /// Once the games have been read.
    pub text: Option<ManyDetailsText>,
    _reading: Option<JobHandle>,
}

impl ManyDetailsDialog {
    pub(super) fn new(document: Document, ids: Vec<GameId>, cx: &mut Context<'_>) -> Self {
        let count = ids.len();
        let shared = (count <= FEW_GAMES)
            .then(|| document.shared_tags(&ids, &Progress::default()).ok())
            .flatten();
        let read =
            move |progress: &_| DialogEvent::ManyDetails(document.shared_tags(&ids, progress));
        let failed = DialogEvent::ManyDetails(Err(ReadError::Fault));
        let reading = shared.is_none().then(|| cx.start(Some(failed), read));
        Self { count, text: shared.map(ManyDetailsText::new), _reading: reading }
    }
}

impl DialogState for ManyDetailsDialog {
    type Form = Option<ManyDetailsText>;
    /// See [`Document::shared_tags`].
    type Event = Result<(Tags, BTreeSet<String>), ReadError>;

    fn form(&self) -> Self::Form {
        self.text.clone()
    }

    fn fill(&mut self, text: Self::Form, _: &mut Editor, _: &mut Context<'_>) {
        self.text = text;
    }

    fn take_event(&mut self, shared: Self::Event, editor: &Editor, cx: &mut Context<'_>) {
        match shared {
            Ok(shared) => self.text = Some(ManyDetailsText::new(shared)),
            Err(error) => {
                cx.then(DialogCommand::Close);
                cx.reading_failed(editor, tr!("The games cannot be read."), &error);
            }
        }
    }

    fn is_working(&self) -> bool {
        self.text.is_none()
    }
}
