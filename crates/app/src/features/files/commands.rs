//! Commands that open, save and leave documents.

use std::path::PathBuf;

use scorebook_chess::game::Tags;
use scorebook_chess::pgn::CodePage;
use scorebook_store::{Backup, Consent, Document, GameId};

use crate::core::commands::{Destination, InFront, Prepare, Rules, Views};
use crate::features::publishing::PublishOrder;

#[derive(Clone, Debug, PartialEq)]
pub enum FileCommand {
    New,
    Open,
    OpenFile(PathBuf),
    OpenDropped(Vec<PathBuf>),
    ResumeDraft(PathBuf),
    ImportPairings,
    Save,
    SaveAs,
    ExportSelection,
    /// Asks whether to a file that exists or to a new one.
    AddSelectionToAFile,
    AppendSelection,
    AddGamesOfAFile,
    RestoreBackup(Backup),
    ChooseEngine,
    ShowManual,
    Quit,

    // The later steps of those above, as prompts and finished jobs ask for them.
    /// Leaves the document, after asking about unsaved edits.
    Proceed(Next),
    SaveThen(Next),
    /// Disconnects the electronic board and ends the broadcast first.
    StopLiveThen(Next),
    Leave(Next, Leftover),
    /// Opens a file dialog.
    Choose(FilePurpose),
    UseTypedPath(FilePurpose, String),
    Write(FilePurpose, PathBuf, Consent),
    SendToViewer(Box<PublishOrder>),
}

impl FileCommand {
    pub(crate) fn rules(&self) -> Rules {
        let rules = match self {
            Self::Quit => {
                return Rules::new(Views::All, Prepare::Leave).even_behind(InFront::Prompt);
            }
            Self::Open | Self::ImportPairings | Self::AddGamesOfAFile | Self::RestoreBackup(_) => {
                Rules::new(Views::WithGame, Prepare::Nothing)
            }
            Self::New
            | Self::OpenFile(_)
            | Self::OpenDropped(_)
            | Self::ResumeDraft(_)
            | Self::Save
            | Self::SaveAs
            | Self::ExportSelection
            | Self::AddSelectionToAFile
            | Self::AppendSelection => Rules::new(Views::WithGame, Prepare::Leave),
            Self::Proceed(_) | Self::SaveThen(_) | Self::StopLiveThen(_) | Self::Leave(..) => {
                Rules::new(Views::All, Prepare::Leave)
            }
            Self::Choose(purpose) | Self::UseTypedPath(purpose, _) | Self::Write(purpose, ..) => {
                Rules::new(Views::All, purpose.prepare())
            }
            Self::ChooseEngine | Self::ShowManual => Rules::new(Views::All, Prepare::Nothing),
            Self::SendToViewer(_) => Rules::anywhere(InFront::Dialog),
        };
        rules.when_idle()
    }
}

/// What the open document is left for.
#[derive(Clone, Debug, PartialEq)]
pub enum Next {
    New,
    /// A new file for the games of a list of pairings.
    NewWith(Vec<Tags>),
    Open(PathBuf),
    /// The folder of a draft.
    Resume(PathBuf),
    /// The same file afresh, with the unsaved edits. A code page overrides the guess.
    Reload(Option<CodePage>),
    Restore(Backup),
    Quit,
}

/// What becomes of unsaved edits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leftover {
    KeepAsDraft,
    Discard,
}

/// What a file is being chosen for. It holds the games as they were when the user asked.
#[derive(Clone, Debug, PartialEq)]
pub enum FilePurpose {
    Open,
    ImportPairings,
    /// To show beside a sheet that is typed.
    Photo,
    Scan(Destination),
    Engine,
    Reference,
    /// Of a game that a camera has seen.
    Film,
    PictureFolder,
    /// The folder for a live file.
    Broadcast,
    /// With what the user was about to do when asked to save.
    Save(Option<Next>),
    Export(Box<Document>, Vec<GameId>),
    /// To add games to a file that is not open.
    Append(Box<Document>, Vec<GameId>),
    /// To add its games to the open document.
    AddGames,
    Publish(Box<PublishOrder>),
}

impl FilePurpose {
    fn prepare(&self) -> Prepare {
        match self {
            Self::Save(_) => Prepare::Leave,
            Self::Open
            | Self::ImportPairings
            | Self::Photo
            | Self::Scan(_)
            | Self::Engine
            | Self::Reference
            | Self::Film
            | Self::PictureFolder
            | Self::Broadcast
            | Self::Export(..)
            | Self::Append(..)
            | Self::AddGames
            | Self::Publish(_) => Prepare::Nothing,
        }
    }
}
