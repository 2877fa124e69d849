//! The keys, the guide to notation, the search for a command, and what Scorebook is.

use crate::core::commands::{DialogKind, InFront, Rules};
use crate::core::dialogs::DialogState;
use crate::core::editor::Editor;
use crate::core::effects::Context;

impl DialogKind {
    pub const ABOUT: Self =
        Self::new("about", || Rules::anywhere(InFront::Nothing), |_, _| AboutDialog.into());

    pub const GUIDE: Self =
        Self::new("guide", || Rules::anywhere(InFront::Nothing), |_, _| GuideDialog.into());

    pub const KEYS: Self =
        Self::new("keys", || Rules::anywhere(InFront::Nothing), |_, _| KeysDialog.into());

    pub const PALETTE: Self = Self::new(
        "palette",
        || Rules::anywhere(InFront::Nothing),
        |_, _| PaletteDialog::default().into(),
    );
}

/// What Scorebook is, and its licence.
pub struct AboutDialog;

impl DialogState for AboutDialog {
    type Form = ();
    type Event = ();

    fn form(&self) {}
}

/// The rules of notation, shown on a board.
pub struct GuideDialog;

impl DialogState for GuideDialog {
    type Form = ();
    type Event = ();

    fn form(&self) {}
}

/// What the keys and the mouse do.
pub struct KeysDialog;

impl DialogState for KeysDialog {
    type Form = ();
    type Event = ();

    fn form(&self) {}
}

/// Finds a command by a few letters of its name.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PaletteDialog {
    pub typed: String,
    /// Among the commands that fit.
    pub chosen: usize,
}

impl DialogState for PaletteDialog {
    type Form = Self;
    type Event = ();

    fn form(&self) -> Self {
        self.clone()
    }

    fn fill(&mut self, form: Self, _: &mut Editor, _: &mut Context<'_>) {
        *self = form;
    }
}
