//! The dialog that asks for the new name of a player or an event.

use scorebook_tournament::NameKind;

use crate::core::dialogs::DialogState;
use crate::core::editor::Editor;
use crate::core::effects::Context;

#[derive(Clone, Debug, PartialEq)]
pub struct RenameDialog {
    pub kind: NameKind,
    pub old: String,
    pub new: String,
}

impl RenameDialog {
    pub(crate) fn new(kind: NameKind, old: String) -> Self {
        Self { kind, new: old.clone(), old }
    }
}

impl DialogState for RenameDialog {
    type Form = Self;
    type Event = ();

    fn form(&self) -> Self {
        self.clone()
    }

    fn fill(&mut self, form: Self, _: &mut Editor, _: &mut Context<'_>) {
        *self = form;
    }
}
