//! What a command needs, and what must happen before it runs. The dispatcher sees to both.

use super::SheetCommand;

pub struct Rules {
    pub views: Views,
    pub prepare: Prepare,
    pub in_front: InFront,
    /// Whether it waits until no file is being read or written.
    pub needs_idle: bool,
}

/// The views in which a command can be used.
pub enum Views {
    All,
    /// Those that show the open game: all but practice.
    WithGame,
    /// Those whose board takes moves: the board view and the recording view.
    WithBoard,
    /// As `WithBoard`, and in the sheet view it stands for this command.
    WithBoardOr(SheetCommand),
    /// All but the recording view.
    WithMenus,
    Board,
    Games,
    Recording,
    Sheet,
    /// The sheet view while it checks a picture.
    Scan,
    Practice,
}

/// What becomes of unfinished input before a command runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prepare {
    /// The input stays. The command leaves its position alone, or sees to the input itself.
    Nothing,
    /// The command works on the text of this field. Text in any other is committed.
    Field(FieldKind),
    /// The input is committed, since the command depends on the game or changes it.
    Commit,
    /// As `Commit`, but the recording view offers half a move back and does not keep it.
    Step,
    /// As `Commit`, and a sheet is put away, since the game is left or put on record.
    Leave,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FieldKind {
    /// In the sheet view, the current cell.
    MoveBox,
    ClockTime,
    Comment,
    Pending,
}

/// What may be open in front of the window when a command is given. Each allows those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum InFront {
    /// A dialog that is open closes.
    Nothing,
    Dialog,
    Prompt,
    FileDialog,
}

impl Rules {
    pub(crate) fn new(views: Views, prepare: Prepare) -> Self {
        Self { views, prepare, in_front: InFront::Nothing, needs_idle: false }
    }

    /// For a command that touches no game.
    pub(crate) fn anywhere(in_front: InFront) -> Self {
        Self::new(Views::All, Prepare::Nothing).even_behind(in_front)
    }

    pub(crate) fn even_behind(self, in_front: InFront) -> Self {
        Self { in_front, ..self }
    }

    pub(crate) fn when_idle(self) -> Self {
        Self { needs_idle: true, ..self }
    }
}
