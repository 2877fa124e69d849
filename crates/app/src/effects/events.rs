//! How jobs end. An event carries what it is about, and never means "the current game".

#![warn(clippy::wildcard_enum_match_arm)]

use std::collections::BTreeSet;
use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use image::GrayImage;
use scorebook_chess::game::{Limit, Tags};
use scorebook_chess::notation::excerpt;
use scorebook_chess::pgn::Reading;
use scorebook_live::Signal;
use scorebook_sheet::handwriting::{Page, ScannedSheet};
use scorebook_sheet::repair::{Suggestion, Transcript};
use scorebook_store::{
    Consent, Edits, Explored, GameId, Intake, KeptScans, Overview, PictureError, PictureSource,
    ReadError, Roster, SaveError, Saved, Subset, Survey,
};
use scorebook_tournament::{Pairings, Standings, TableError};

use crate::commands::{BulkCommand, Destination, Leftover, Merger, Next, Prepare, Purpose};
use crate::desktop::{FileChoice, FileRequest};
use crate::editor::Opened;
use crate::publishing::{Clip, PublishOrder, PublishOrderError, PublishPreview, Published};

pub enum Event {
    List(ListEvent),
    Games(GamesEvent),
    Bulk(Box<BulkEvent>),
    Dialog(DialogEvent),
    View(ViewEvent),
    Scan(ScanEvent),
    File(Box<FileEvent>),
    /// With the time at which it came.
    Eboard(Signal, i64),
    Broadcast(BroadcastEvent),
    OpeningsRead,
    /// With the event that tells the job's owner.
    Panicked(Option<Box<Event>>),
}

pub enum ListEvent {
    RowsFound(Result<Vec<GameId>, ReadError>),
    OverviewMade(Overview),
    Indexed(Result<(), ReadError>),
    Checked(Result<(), ReadError>),
}

pub enum GamesEvent {
    Pasted(Result<Vec<Reading>, PasteError>),
    OtherPartFound(Option<GameId>),
    /// What goes to the clipboard, and the sentence that says what it is.
    Gathered(Result<(Clip, String), ReadError>),
}

/// The live file has been written, or not.
pub struct BroadcastEvent {
    /// The games that have gone out with moves.
    pub gone_out: BTreeSet<GameId>,
    /// How many games the round has.
    pub outcome: Result<usize, ReadError>,
}

/// The end of a change to many games.
pub struct BulkEvent {
    pub command: BulkCommand,
    /// The edits that the change was made to.
    pub base: Edits,
    pub outcome: Result<BulkChange, ReadError>,
}

pub struct BulkChange {
    pub edits: Edits,
    /// In sentences.
    pub told: String,
    /// The game to go to, if not the current one.
    pub shown: Option<GameId>,
    pub to_look_at: Option<Subset>,
}

#[derive(Debug, thiserror::Error)]
pub enum PasteError {
    #[error("{}", tr!("“{text}” is not a game, a FEN or a move that can be played here", text = excerpt(_0)))]
    NoChess(String),
    #[error("{}", tr!("another job is still running"))]
    Busy,
    #[error(transparent)]
    Limit(#[from] Limit),
}

pub enum DialogEvent {
    RosterGathered(Roster),
    /// See [`scorebook_store::Document::shared_tags`].
    SharedTagsRead(Result<(Tags, BTreeSet<String>), ReadError>),
    CopiesFound(Result<Merger, ReadError>),
    PairingsRead(PathBuf, Result<Pairings, TableError>),
    PreviewDrawn(Result<PublishPreview, PublishOrderError>),
    /// See [`PublishOrder::clip`].
    ClipMade(Result<(Clip, &'static str, Published), PublishOrderError>),
}

pub enum ViewEvent {
    PhotoRead(PictureSource, Result<GrayImage, PictureError>),
    RepairsFound(Vec<Suggestion>),
    Explored(Result<Box<Explored>, ReadError>),
    Surveyed(Result<Arc<Survey>, ReadError>),
    /// With their event.
    StandingsMade(String, Box<Standings>),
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
    SearchFailed,
}

pub struct ListedFile {
    pub path: PathBuf,
    pub pictures: Result<Vec<PictureSource>, PictureError>,
    pub is_pasted: bool,
    /// If no copy could be kept, the pictures are read from the file itself.
    pub copy_failure: Option<io::Error>,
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
        backup_failure: Option<String>,
        outcome: Result<Wrote, SaveError>,
    },
    Published {
        order: Box<PublishOrder>,
        path: PathBuf,
        is_for_the_viewer: bool,
        outcome: Result<Published, PublishOrderError>,
    },
    /// With the path of its first page.
    ManualClosed(PathBuf, io::Result<()>),
    ViewerClosed(Box<PublishOrder>, PathBuf, io::Result<()>),
}

pub enum Wrote {
    /// With what the disk now holds.
    Document(Saved),
    /// Some of its games. What became of them is known if the file had games of its own.
    Games { intake: Option<Intake>, faults: Option<Subset> },
}

impl Event {
    /// What becomes of unfinished input before the event is taken in.
    pub fn prepare(&self, is_typing: bool) -> Prepare {
        match self {
            // Half a move must not be played, so the change gives way.
            Self::Bulk(_) if is_typing => Prepare::Nothing,
            Self::Games(GamesEvent::Pasted(_)) | Self::Bulk(_) => Prepare::Leave,
            Self::View(ViewEvent::PhotoRead(..)) => Prepare::Commit,
            // An opened file looks for input itself: there must have been none since the question.
            Self::File(_)
            | Self::List(_)
            | Self::Scan(_)
            | Self::Games(GamesEvent::OtherPartFound(_) | GamesEvent::Gathered(_))
            | Self::Dialog(
                DialogEvent::RosterGathered(_)
                | DialogEvent::SharedTagsRead(_)
                | DialogEvent::CopiesFound(_)
                | DialogEvent::PairingsRead(..)
                | DialogEvent::PreviewDrawn(_)
                | DialogEvent::ClipMade(_),
            )
            | Self::View(
                ViewEvent::RepairsFound(_)
                | ViewEvent::Explored(_)
                | ViewEvent::Surveyed(_)
                | ViewEvent::StandingsMade(..)
                | ViewEvent::AwakeEnded(_)
                | ViewEvent::SoundPlayed(_)
                | ViewEvent::ScoresSaved(_),
            )
            | Self::Eboard(..)
            | Self::Broadcast(_)
            | Self::OpeningsRead
            | Self::Panicked(_) => Prepare::Nothing,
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
    Bulk(BulkEvent),
    Broadcast(BroadcastEvent),
    List(ListEvent),
    Games(GamesEvent),
    Dialog(DialogEvent),
    View(ViewEvent),
    Scan(ScanEvent),
    File(FileEvent)
);
