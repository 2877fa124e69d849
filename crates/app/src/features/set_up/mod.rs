//! A position that is being set up: one to start a game from, or the one after an illegal move.

use scorebook_chess::game::Arrangement;
use scorebook_text::sentence;
use shakmaty::Chess;

use crate::core::commands::{DialogKind, FieldKind, Prepare, Rules, Views};
use crate::core::dialogs::{DialogHost, DialogState};
use crate::core::editor::Editor;
use crate::core::effects::Context;

/// The usual start, in the numbering of Chess960.
const USUAL_START: u32 = 518;

impl DialogKind {
    pub const SET_UP: Self = Self::new(
        "set up",
        || Rules::new(Views::WithGame, Prepare::Commit),
        |host, _| SetUpForm::new(host.editor.position(), None).into(),
    );

    pub const ILLEGAL_MOVE: Self = Self {
        name: "illegal move",
        // The refused move in the box is the one that the dialog is about.
        rules: || Rules::new(Views::WithBoard, Prepare::Field(FieldKind::MoveBox)),
        is_possible: |editor| editor.game().variation_start(editor.cursor()).is_none(),
        open: |DialogHost { editor, input, .. }, _| {
            SetUpForm::new(editor.position(), Some(input.refused_move(editor))).into()
        },
    };
}

#[derive(Clone, Debug, PartialEq)]
pub struct SetUpForm {
    pub arrangement: Arrangement,
    /// Follows the board, except while it is being typed.
    pub fen: String,
    /// Why the typed text is no FEN.
    fen_fault: Option<String>,
    pub start_number: u32,
    /// The illegal move as it was played, if that is what the position is for.
    pub illegal: Option<String>,
}

impl SetUpForm {
    pub fn new(position: &Chess, illegal: Option<String>) -> Self {
        let mut arrangement = Arrangement::of(position);
        if illegal.is_some() {
            arrangement.pass_the_turn();
        }
        let fen = arrangement.fen();
        Self { arrangement, fen, fen_fault: None, start_number: USUAL_START, illegal }
    }

    /// After the pieces or the rights have changed.
    pub fn write_the_fen(&mut self) {
        (self.fen, self.fen_fault) = (self.arrangement.fen(), None);
    }

    /// After the FEN has changed.
    pub fn read_the_fen(&mut self) {
        let read = Arrangement::from_fen(&self.fen).map(|read| self.arrangement = read);
        self.fen_fault = read.err().map(|reason| reason.to_string());
    }

    /// Or the sentence that says why there is none.
    pub fn position(&self) -> Result<Chess, String> {
        match &self.fen_fault {
            Some(reason) => Err(tr!("That is not a FEN: {reason}.", reason)),
            None => self.arrangement.position().map_err(sentence),
        }
    }
}

impl DialogState for SetUpForm {
    type Form = Self;
    type Event = ();

    fn form(&self) -> Self {
        self.clone()
    }

    fn fill(&mut self, form: Self, _: &mut Editor, _: &mut Context<'_>) {
        *self = form;
    }
}
