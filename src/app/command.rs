//! Everything a user can ask for.

use std::path::PathBuf;

use shakmaty::Chess;

use super::files::Purpose;
use super::leaving::{Leftover, Next};
use super::{
    ClockCommand, Correction, Form, Listing, Picking, PracticeCommand, PrintCommand, SheetCommand,
    StudyCommand, TABLE, ViewCommand,
};
use crate::game::{Finish, NodeId, Shape, Slot, Tags, Verdict};
use crate::notation::{Language, Nag, Ply, Spelling};
use crate::store::{Backup, Consent, GameId, Order};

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
    Print(PrintCommand),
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
    Correct(Correction),
    /// Deletes the last move of the main line.
    TakeBack,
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
    /// Plays pending moves, with this move for the first.
    RejoinAs(NodeId, Ply),
    SetTags(Tags),
    SetResult(Verdict),
    OfferDraw,
    Finish(Finish),
    Clock(ClockCommand),
    Sheet(SheetCommand),
    SetUp(Box<Chess>),
    /// Records an illegal move that stood, and goes on from the position after it.
    BreakOff(String, Box<Chess>),
    OtherPart,
    /// Goes to the next game that waits for its moves, or adds one.
    NextBoard,
    ImportPairings,
    AddPairings(Vec<Tags>),
    CopyResults,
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
    RecordingView,
    TurnBoard,
    SwitchSound,
    SwitchNotation,
    SetSpelling(Spelling),
    View(ViewCommand),
    Practice(PracticeCommand),
    Study(StudyCommand),
    /// The window gives the board the focus.
    FocusBoard,
    /// The window opens the first menu.
    OpenMenus,
    SampleGame,
    WindowResized {
        size: [u16; 2],
        maximized: bool,
    },
    Show(Form),
    CloseForm,
    /// Closes a form and takes back what was entered in it.
    CancelForm,
    DismissNotice,
    AcceptOffer,

    // Answers to prompts.
    DismissPrompt,
    Proceed(Next),
    SaveThen(Next),
    Leave(Next, Leftover),
    Choose(Purpose),
    UseTypedPath(Purpose, String),
    Write(Purpose, PathBuf, Consent),
}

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
                | C::Print(PrintCommand::Show { .. })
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
                | C::SampleGame
                | C::Study(StudyCommand::AddLine(_))
                | C::NextBoard
                | C::OtherPart
                | C::AddPairings(_)
                | C::SetUp(_)
                | C::RecordingView
                | C::TakeBack
                | C::Correct(
                    Correction::Replace
                        | Correction::Insert
                        | Correction::Remove
                        | Correction::RemovePair
                )
                | C::Show(Form::Comment(..) | Form::Pending(_))
        )
    }
}
