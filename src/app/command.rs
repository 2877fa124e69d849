//! Everything a user can ask for, and the one table behind menus, buttons, keys and help.

use std::path::PathBuf;

use super::files::Purpose;
use super::leaving::{Leftover, Next};
use super::{Form, Picking};
use crate::game::{NodeId, Shape, Slot, Tags, Verdict};
use crate::notation::{Language, Nag, Ply, Spelling};
use crate::store::{Backup, Consent, GameId, Order, Theme};

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    New,
    Open,
    OpenFile(PathBuf),
    ResumeDraft(PathBuf),
    Save,
    SaveAs,
    ExportGame,
    ExportSelection,
    AppendGame,
    RestoreBackup(Backup),
    ExportPdf,
    Print,
    Quit,
    CancelJob,

    Undo,
    Redo,
    CopyGame,
    CopyText,
    CopyLine,
    CopyFen,
    /// The window answers with [`Self::Paste`].
    AskForPaste,
    Paste(String),

    Play(Ply),
    /// Takes back the replacement of a slip, and plays the move as a variation.
    KeepBoth(Ply),
    NullMove,
    Promote,
    MakeMainLine,
    DeleteFromHere,
    Mark(Nag),
    Draw(Shape),
    EditComment,
    SetComment(NodeId, Slot, String),
    SetPending(NodeId, String),
    /// Plays pending moves, read with the letters of this language.
    Rejoin(NodeId, Language),
    RejoinWithoutFirst(NodeId),
    SetTags(Tags),
    SetResult(Verdict),
    AddGame,
    DuplicateGame,
    DeleteGames,

    /// The whole text of the move box, after a key.
    Type(String),
    Submit,
    ClearEntry,
    /// Plays a move that the box offers, in the place of its first word.
    Pick(Ply),

    Start,
    Back,
    Forward,
    End,
    ChooseAbove,
    ChooseBelow,
    GoTo(NodeId),
    Autoplay,
    PreviousGame,
    NextGame,
    PickGame(GameId, Picking),
    SelectAllGames,
    /// The window puts the focus in the field for [`Self::SetQuery`].
    Find,
    SetQuery(String),
    FindPosition,
    SortBy(Order),
    StopSurvey,
    ResumeSurvey,

    Flip,
    SwitchNotation,
    SetSpelling(Spelling),
    SetTheme(Theme),
    WindowResized {
        size: Option<[u16; 2]>,
        maximized: bool,
    },
    Show(Form),
    CloseForm,
    /// Closes a form and takes back what was entered in it.
    CancelForm,
    DismissNotice,

    // Answers to prompts.
    DismissPrompt,
    Proceed(Next),
    SaveThen(Next),
    Leave(Next, Leftover),
    Choose(Purpose),
    UseTypedPath(Purpose, String),
    Write(Purpose, PathBuf, Consent),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Menu {
    File,
    Edit,
    Game,
    View,
    Help,
}

/// Ctrl is Cmd on macOS. No shortcut is a bare letter, since typing goes to the move box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shortcut {
    pub ctrl: bool,
    pub shift: bool,
    pub key: &'static str,
}

const fn key(key: &'static str) -> Shortcut {
    Shortcut { ctrl: false, shift: false, key }
}

const fn ctrl(name: &'static str) -> Shortcut {
    Shortcut { ctrl: true, ..key(name) }
}

const fn ctrl_shift(name: &'static str) -> Shortcut {
    Shortcut { shift: true, ..ctrl(name) }
}

pub struct Listing {
    pub command: Command,
    pub label: &'static str,
    pub shortcuts: &'static [Shortcut],
    /// The menu, and the group within it.
    pub place: Option<(Menu, u8)>,
}

const fn listed(
    menu: Menu,
    group: u8,
    command: Command,
    label: &'static str,
    shortcuts: &'static [Shortcut],
) -> Listing {
    Listing { command, label, shortcuts, place: Some((menu, group)) }
}

const fn unlisted(
    command: Command,
    label: &'static str,
    shortcuts: &'static [Shortcut],
) -> Listing {
    Listing { command, label, shortcuts, place: None }
}

#[rustfmt::skip]
pub static TABLE: &[Listing] = {
    use Command as C;
    use Menu::{Edit, File, Game, Help, View};
    &[
        listed(File, 0, C::New, "New Game", &[ctrl("N")]),
        listed(File, 0, C::Open, "Open…", &[ctrl("O")]),
        listed(File, 1, C::Save, "Save", &[ctrl("S")]),
        listed(File, 1, C::SaveAs, "Save As…", &[ctrl_shift("S")]),
        listed(File, 1, C::ExportGame, "Export This Game…", &[]),
        listed(File, 1, C::ExportSelection, "Export Selected Games…", &[]),
        listed(File, 1, C::AppendGame, "Append This Game to a File…", &[]),
        listed(File, 2, C::Print, "Print", &[ctrl("P")]),
        listed(File, 2, C::ExportPdf, "Export PDF…", &[]),
        listed(File, 3, C::Quit, "Quit", &[ctrl("Q")]),
        listed(Edit, 0, C::Undo, "Undo", &[ctrl("Z")]),
        listed(Edit, 0, C::Redo, "Redo", &[ctrl_shift("Z"), ctrl("Y")]),
        listed(Edit, 1, C::CopyGame, "Copy Game as PGN", &[ctrl("C")]),
        listed(Edit, 1, C::CopyText, "Copy as Text", &[ctrl_shift("T")]),
        listed(Edit, 1, C::CopyLine, "Copy Moves up to Here", &[]),
        listed(Edit, 1, C::CopyFen, "Copy Position as FEN", &[ctrl_shift("C")]),
        listed(Edit, 1, C::AskForPaste, "Paste Game, Moves or FEN", &[ctrl("V")]),
        listed(Edit, 2, C::Find, "Find a Game", &[ctrl("F")]),
        listed(Edit, 2, C::FindPosition, "Find This Position", &[ctrl_shift("F")]),
        listed(Edit, 2, C::SelectAllGames, "Select All Listed Games", &[ctrl_shift("A")]),
        listed(Game, 0, C::Show(Form::Details), "Game Details…", &[ctrl("I")]),
        listed(Game, 1, C::EditComment, "Comment and Marks", &[ctrl("E")]),
        listed(Game, 1, C::Promote, "Promote Variation", &[ctrl("Up")]),
        listed(Game, 1, C::MakeMainLine, "Make Main Line", &[ctrl_shift("Up")]),
        listed(Game, 1, C::DeleteFromHere, "Delete from Here", &[ctrl("Delete")]),
        listed(Game, 1, C::NullMove, "Pass (Null Move)", &[]),
        listed(Game, 2, C::AddGame, "Add Game to This File", &[ctrl_shift("N")]),
        listed(Game, 2, C::DuplicateGame, "Duplicate Game", &[]),
        listed(Game, 2, C::DeleteGames, "Delete Selected Games", &[]),
        listed(Game, 3, C::PreviousGame, "Previous Game", &[key("PageUp")]),
        listed(Game, 3, C::NextGame, "Next Game", &[key("PageDown")]),
        listed(View, 0, C::Flip, "Flip Board", &[ctrl("B")]),
        listed(View, 0, C::SwitchNotation, "Short or Long Notation", &[ctrl("L")]),
        listed(View, 0, C::Show(Form::Notation), "Notation…", &[ctrl_shift("L")]),
        listed(View, 0, C::Autoplay, "Autoplay", &[ctrl("R")]),
        listed(View, 1, C::SetTheme(Theme::Light), "Light", &[]),
        listed(View, 1, C::SetTheme(Theme::Dark), "Dark", &[]),
        listed(View, 1, C::SetTheme(Theme::System), "As the System", &[]),
        listed(Help, 0, C::Show(Form::Help), "Keys and Mouse", &[key("F1")]),
        unlisted(C::Start, "Start", &[key("Home")]),
        unlisted(C::Back, "Back", &[key("Left")]),
        unlisted(C::Forward, "Forward", &[key("Right")]),
        unlisted(C::End, "End", &[key("End")]),
        unlisted(C::ChooseAbove, "Previous Variation", &[key("Up")]),
        unlisted(C::ChooseBelow, "Next Variation", &[key("Down")]),
    ]
};

impl Command {
    pub fn listing(&self) -> Option<&'static Listing> {
        TABLE.iter().find(|listing| listing.command == *self)
    }

    /// Whether it moves to another position of the document, or puts the game on record.
    pub(super) fn leaves_the_position(&self) -> bool {
        use Command as C;
        matches!(
            self,
            C::Save
                | C::SaveAs
                | C::ExportGame
                | C::ExportPdf
                | C::Print
                | C::Paste(_)
                | C::AddGame
                | C::Start
                | C::Back
                | C::Forward
                | C::End
                | C::GoTo(_)
                | C::Autoplay
                | C::PreviousGame
                | C::NextGame
                | C::PickGame(_, Picking::Only)
                | C::DuplicateGame
                | C::DeleteGames
                | C::ExportSelection
                | C::AppendGame
                | C::Show(Form::Comment(..) | Form::Pending(_))
        )
    }
}
