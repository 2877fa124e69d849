//! Commands that open dialogs, and those that are given inside any of them.

use std::fmt;
use std::path::PathBuf;

use scorebook_store::Document;
use scorebook_tournament::{NameKind, Pairings};

use super::{Dialog, DialogHost, Form};
use crate::core::commands::{InFront, Prepare, Rules, Views};
use crate::core::editor::Editor;
use crate::core::effects::Context;

/// A way to open a dialog. Each feature adds its own as constants.
#[derive(Clone, Copy)]
pub struct DialogKind {
    /// Tells it from the others.
    pub(crate) name: &'static str,
    pub(crate) rules: fn() -> Rules,
    pub(crate) is_possible: fn(&Editor) -> bool,
    pub(crate) open: fn(DialogHost<'_>, &mut Context<'_>) -> Dialog,
}

impl DialogKind {
    pub(crate) const fn new(
        name: &'static str,
        rules: fn() -> Rules,
        open: fn(DialogHost<'_>, &mut Context<'_>) -> Dialog,
    ) -> Self {
        Self { name, rules, is_possible: |_| true, open }
    }
}

impl PartialEq for DialogKind {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl fmt::Debug for DialogKind {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.name)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum DialogCommand {
    Show(DialogKind),
    ShowPairings(Pairings),
    /// Shows the pairings in a file, once it has been read.
    OpenPairings(PathBuf),
    /// Asks for the new name of a player or an event.
    ShowRename(NameKind, String),
    /// Prints the games of another document as exercises.
    ShowWorksheet(Box<Document>),
    /// All that the open dialog's fields hold, after a key or a click.
    Fill(Form),
    Close,
    /// Closes the dialog and takes back what it has changed.
    Cancel,
}

impl DialogCommand {
    pub(crate) fn rules(&self) -> Rules {
        match self {
            Self::Show(kind) => (kind.rules)(),
            Self::ShowPairings(_) | Self::OpenPairings(_) => {
                Rules::new(Views::WithGame, Prepare::Nothing)
            }
            Self::ShowRename(..) => Rules::new(Views::WithGame, Prepare::Leave),
            Self::ShowWorksheet(_) => Rules::new(Views::All, Prepare::Nothing).when_idle(),
            Self::Fill(_) | Self::Close | Self::Cancel => Rules::anywhere(InFront::Dialog),
        }
    }
}
