//! The dialog that shows the copies in the document before they are merged.

use scorebook_store::{Document, ReadError};

use crate::core::commands::Merger;
use crate::core::effects::{Context, DialogEvent, Ticket};

pub struct CopiesDialog {
    /// With every pair, those in doubt first.
    pub found: Option<Merger>,
    /// For each pair, whether it is to be merged. Only the user ticks one that is in doubt.
    pub ticks: Vec<bool>,
    pub search: Ticket,
}

impl CopiesDialog {
    pub(crate) fn new(document: Document, cx: &mut Context<'_>) -> Self {
        let search =
            cx.start(Some(DialogEvent::CopiesFound(Err(ReadError::Fault))), move |progress| {
                DialogEvent::CopiesFound(document.full_catalogue(progress).map(|catalogue| {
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

    pub(crate) fn show(&mut self, found: Merger) {
        self.ticks = found.pairs.iter().map(|pair| pair.doubt.is_none()).collect();
        self.found = Some(found);
    }
}
