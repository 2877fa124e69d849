//! The dialogs for the settings. Each choice is a command that acts at once, so they hold nothing.

use crate::core::commands::{DialogKind, InFront, Rules};
use crate::core::dialogs::DialogState;

impl DialogKind {
    pub const NOTATION: Self =
        Self::new("notation", || Rules::anywhere(InFront::Nothing), |_, _| NotationDialog.into());

    pub const PREFERENCES: Self = Self::new(
        "preferences",
        || Rules::anywhere(InFront::Nothing),
        |_, _| PreferencesDialog.into(),
    );
}

/// How moves are spelled.
pub struct NotationDialog;

impl DialogState for NotationDialog {
    type Form = ();
    type Event = ();

    fn form(&self) {}
}

/// All other settings.
pub struct PreferencesDialog;

impl DialogState for PreferencesDialog {
    type Form = ();
    type Event = ();

    fn form(&self) {}
}
