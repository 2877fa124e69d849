//! The dialog that records how a game ended.

use crate::core::commands::{DialogKind, Prepare, Rules, Views};
use crate::core::dialogs::DialogState;

impl DialogKind {
    pub const ENDING: Self = Self::new(
        "ending",
        || Rules::new(Views::WithGame, Prepare::Commit),
        |_, _| EndingDialog.into(),
    );
}

/// Each of its buttons is an edit, so it holds nothing.
pub struct EndingDialog;

impl DialogState for EndingDialog {
    type Form = ();
    type Event = ();

    fn form(&self) {}
}
