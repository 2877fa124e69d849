//! How jobs end. An event carries what it is about, and never means "the current game".

#![warn(clippy::wildcard_enum_match_arm)]

use std::io;
use std::path::PathBuf;

use image::{GrayImage, RgbaImage};

use crate::app::commands::{
    Destination, Leftover, Next, PagePreview, Prepare, PrintOrder, PrintOrderError, Purpose,
};
use crate::app::desktop::{FileChoice, FileRequest};
use crate::app::editor::Opened;
use crate::game::Limit;
use crate::handwriting::{Page, ScannedSheet};
use crate::notation::excerpt;
use crate::pgn::Reading;
use crate::sheet::repair::{Suggestion, Transcript};
use crate::store::{
    Consent, Edits, GameId, KeptScans, PictureError, PictureSource, PositionHits, ReadError,
    Roster, SaveError, Saved,
};
use crate::tournament::{Pairings, TableError};

pub enum Event {
    List(ListEvent),
    Games(GamesEvent),
    Dialog(DialogEvent),
    View(ViewEvent),
    Scan(ScanEvent),
    File(Box<FileEvent>),
    OpeningsRead,
    Panicked,
}

pub enum ListEvent {
    RowsFound(Vec<GameId>),
    Indexed(Result<(), ReadError>),
    Checked(Result<(), ReadError>),
    PositionFound(Result<PositionHits, ReadError>),
}

pub enum GamesEvent {
    Pasted(Result<Vec<Reading>, PasteError>),
    OtherPartFound(Option<GameId>),
    /// A table, and how many games it has.
    ResultsGathered(String, usize),
}

#[derive(Debug, thiserror::Error)]
pub enum PasteError {
    #[error("“{}” is no game, no FEN and no move that can be played here", excerpt(.0))]
    NoChess(String),
    #[error("another job is still running")]
    Busy,
    #[error(transparent)]
    Limit(#[from] Limit),
}

pub enum DialogEvent {
    RosterGathered(Roster),
    PairingsRead(PathBuf, Result<Pairings, TableError>),
    PreviewDrawn(Result<PagePreview, PrintOrderError>),
    DiagramDrawn(Option<RgbaImage>),
}

pub enum ViewEvent {
    PhotoRead(PictureSource, Result<GrayImage, PictureError>),
    RepairsFound(Vec<Suggestion>),
    /// Says whether the screen was kept awake until now.
    AwakeEnded(bool),
    SoundPlayed(io::Result<()>),
    ScoresSaved(io::Result<()>),
}

pub enum ScanEvent {
    Listed(Vec<ListedFile>, Destination),
    /// With its side and its place there.
    PageRead(usize, usize, Result<Page, PictureError>),
    Transcribed(Box<ScannedSheet>, Transcript),
}

pub struct ListedFile {
    pub path: PathBuf,
    pub pictures: Result<Vec<PictureSource>, PictureError>,
    pub is_pasted: bool,
}

pub enum FileEvent {
    Chosen(Purpose, FileRequest, FileChoice),
    Opened {
        name: String,
        next: Next,
        leftover: Leftover,
        /// The edits that the user's answer was about.
        agreed_on: Edits,
        scans: Box<KeptScans>,
        outcome: Result<Box<Opened>, ReadError>,
    },
    /// The document was saved, or games were exported or appended.
    Written {
        purpose: Purpose,
        path: PathBuf,
        consent: Consent,
        backup: io::Result<()>,
        /// After a save, with what the disk now holds.
        outcome: Result<Option<Saved>, SaveError>,
    },
    Printed {
        order: Box<PrintOrder>,
        path: PathBuf,
        is_for_the_viewer: bool,
        /// With what could not be printed as it should, if anything.
        outcome: Result<Option<String>, PrintOrderError>,
    },
    /// With the path of its first page.
    ManualClosed(PathBuf, io::Result<()>),
    ViewerClosed(Box<PrintOrder>, PathBuf, io::Result<()>),
}

impl Event {
    /// What becomes of unfinished input before the event is taken in.
    pub fn prepare(&self) -> Prepare {
        match self {
            Self::Games(GamesEvent::Pasted(_)) => Prepare::Leave,
            Self::View(ViewEvent::PhotoRead(..)) => Prepare::Commit,
            // An opened file looks for input itself: there must have been none since the question.
            Self::File(_)
            | Self::List(_)
            | Self::Scan(_)
            | Self::Games(GamesEvent::OtherPartFound(_) | GamesEvent::ResultsGathered(..))
            | Self::Dialog(
                DialogEvent::RosterGathered(_)
                | DialogEvent::PairingsRead(..)
                | DialogEvent::PreviewDrawn(_)
                | DialogEvent::DiagramDrawn(_),
            )
            | Self::View(
                ViewEvent::RepairsFound(_)
                | ViewEvent::AwakeEnded(_)
                | ViewEvent::SoundPlayed(_)
                | ViewEvent::ScoresSaved(_),
            )
            | Self::OpeningsRead
            | Self::Panicked => Prepare::Nothing,
        }
    }
}

macro_rules! into_event {
    ($($variant:ident($own:ty)),*) => {
        $(impl From<$own> for Event {
            fn from(event: $own) -> Self {
                Self::$variant(event.into())
            }
        })*
    };
}

into_event!(
    List(ListEvent),
    Games(GamesEvent),
    Dialog(DialogEvent),
    View(ViewEvent),
    Scan(ScanEvent),
    File(FileEvent)
);
