//! A list of pairings as the user has corrected it, with the details that all its games share.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use scorebook_chess::game::Tags;
use scorebook_store::file_name;
use scorebook_tournament::{ListReading, Pairings, TableError};

use crate::core::commands::{DialogCommand, SettingsCommand};
use crate::core::dialogs::DialogState;
use crate::core::editor::Editor;
use crate::core::effects::{Context, Event, Prompt, Wait};
use crate::features::details::text::{DetailsText, FieldError, shown};

#[derive(Clone, Debug, PartialEq)]
pub struct PairingsForm {
    pub list: Pairings,
    pub shared: DetailsText,
    /// Of the list as it was last filled in.
    pub reading: Arc<ListReading>,
}

impl PairingsForm {
    pub fn new(list: Pairings, current: &Tags) -> Self {
        let reading = Arc::new(list.read());
        Self { shared: DetailsText::new(&reading.shared_tags(current)), list, reading }
    }

    /// The games to import, and what is wrong with the shared details.
    pub fn games(&self) -> (Vec<Tags>, Vec<FieldError>) {
        let (shared, faults) = self.shared.tags();
        (self.reading.games(&shared), faults)
    }
}

impl DialogState for PairingsForm {
    type Form = Self;
    type Event = ();

    fn form(&self) -> Self {
        self.clone()
    }

    fn fill(&mut self, form: Self, _: &mut Editor, _: &mut Context<'_>) {
        self.shared = form.shared;
        if form.list != self.list {
            let before = std::mem::replace(&mut self.reading, form.list.read().into());
            self.list = form.list;
            // A title's date may have become readable, or a ticked row may no longer be a title.
            for (name, _) in before.titles.changes_to(&self.reading.titles).0 {
                if let Some(text) = self.shared.field(&name) {
                    *text = shown(&self.reading.titles, &name);
                }
            }
        }
    }
}

pub(crate) fn read(path: PathBuf, cx: &mut Context<'_>) {
    cx.then(SettingsCommand::RememberFolderOf(path.clone()));
    cx.wait_for(tr!("Reading {file}…", file = file_name(&path)), Wait::Cancellable, move |_| {
        let pairings = Pairings::open(&path).map(Box::new);
        Event::PairingsRead(path, pairings)
    });
}

pub(crate) fn show(path: &Path, read: Result<Box<Pairings>, TableError>, cx: &mut Context<'_>) {
    match read {
        Ok(pairings) => cx.then(DialogCommand::ShowPairings(*pairings)),
        Err(error) => cx.ask(Prompt::could_not_open(&file_name(path), error)),
    }
}
