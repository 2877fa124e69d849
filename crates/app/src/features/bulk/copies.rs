//! The dialog that shows the copies in the document before they are merged.

use scorebook_store::{Document, ReadError};

use crate::core::commands::{DialogCommand, DialogKind, Merger, Prepare, Rules, Views};
use crate::core::dialogs::{DialogEvent, DialogState};
use crate::core::editor::Editor;
use crate::core::effects::{Context, JobHandle};

impl DialogKind {
    pub const COPIES: Self = Self::new(
        "copies",
        || Rules::new(Views::WithGame, Prepare::Leave),
        |host, cx| CopiesDialog::new(host.editor.document().clone(), cx).into(),
    );
}

pub struct CopiesDialog {
    /// With every pair, those in doubt first.
    pub found: Option<Merger>,
    /// For each pair, whether it is to be merged. Only the user ticks one that is in doubt.
    ticks: Vec<bool>,
    pub search: JobHandle,
}

impl CopiesDialog {
    fn new(document: Document, cx: &mut Context<'_>) -> Self {
        let search = cx.start(Some(DialogEvent::Copies(Err(ReadError::Fault))), move |progress| {
            DialogEvent::Copies(document.full_catalogue(progress).map(|catalogue| {
                let mut pairs = catalogue.copies(None);
                pairs.sort_by_key(|pair| pair.doubt.is_none());
                Merger { catalogue: catalogue.into(), pairs }
            }))
        });
        Self { found: None, ticks: Vec::new(), search }
    }

    /// With the ticked pairs.
    pub fn merger(&self) -> Option<Merger> {
        let Merger { catalogue, pairs } = self.found.as_ref()?;
        let ticked = pairs.iter().zip(&self.ticks).filter(|(_, is_ticked)| **is_ticked);
        Some(Merger {
            catalogue: catalogue.clone(),
            pairs: ticked.map(|(&pair, _)| pair).collect(),
        })
    }
}

impl DialogState for CopiesDialog {
    type Form = Vec<bool>;
    type Event = Result<Merger, ReadError>;

    fn form(&self) -> Vec<bool> {
        self.ticks.clone()
    }

    fn fill(&mut self, ticks: Vec<bool>, _: &mut Editor, _: &mut Context<'_>) {
        self.ticks = ticks;
    }

    fn take_event(&mut self, found: Self::Event, editor: &Editor, cx: &mut Context<'_>) {
        match found {
            Ok(found) => {
                self.ticks = found.pairs.iter().map(|pair| pair.doubt.is_none()).collect();
                self.found = Some(found);
            }
            Err(error) => {
                cx.then(DialogCommand::Close);
                cx.reading_failed(editor, tr!("The games cannot be read."), &error);
            }
        }
    }

    fn is_working(&self) -> bool {
        self.found.is_none()
    }
}
