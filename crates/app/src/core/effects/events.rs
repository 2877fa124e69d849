//! How jobs end. An event carries what it is about, and never means "the current game".

#![warn(clippy::wildcard_enum_match_arm)]

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use image::GrayImage;
use scorebook_live::Signal;
use scorebook_sheet::repair::Suggestion;
use scorebook_store::{Explored, PictureError, PictureSource, ReadError, Survey};
use scorebook_tournament::{Pairings, Standings, TableError};

use crate::core::commands::Prepare;
use crate::core::dialogs::DialogEvent;
use crate::features::broadcast::events::BroadcastEvent;
use crate::features::bulk::events::BulkEvent;
use crate::features::files::events::{FileEvent, Written};
use crate::features::game_list::events::ListEvent;
use crate::features::games::events::GamesEvent;
use crate::features::mistakes::commands::MistakesEvent;
use crate::features::publishing::dialog::MadeClip;
use crate::features::reference::commands::ReferenceEvent;
use crate::features::review::commands::ReviewEvent;
use crate::features::scans::events::ScanEvent;

pub enum Event {
    List(ListEvent),
    Games(GamesEvent),
    Bulk(Box<BulkEvent>),
    Dialog(Box<DialogEvent>),
    PairingsRead(PathBuf, Result<Box<Pairings>, TableError>),
    ClipMade(Box<MadeClip>),
    View(ViewEvent),
    Review(ReviewEvent),
    Reference(ReferenceEvent),
    Mistakes(MistakesEvent),
    Scan(ScanEvent),
    File(Box<FileEvent>),
    Written(Box<Written>),
    /// With the time at which it came.
    Live(Signal, i64),
    Broadcast(BroadcastEvent),
    OpeningsRead,
    /// With the event that tells the job's owner.
    Panicked(Option<Box<Event>>),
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
            | Self::Written(_)
            | Self::List(_)
            | Self::Scan(_)
            | Self::Review(_)
            | Self::Reference(_)
            | Self::Mistakes(_)
            | Self::Games(GamesEvent::OtherPartFound(_) | GamesEvent::Gathered(_))
            | Self::Dialog(_)
            | Self::PairingsRead(..)
            | Self::ClipMade(_)
            | Self::View(
                ViewEvent::RepairsFound(_)
                | ViewEvent::Explored(_)
                | ViewEvent::Surveyed(_)
                | ViewEvent::StandingsMade(..)
                | ViewEvent::AwakeEnded(_)
                | ViewEvent::SoundPlayed(_)
                | ViewEvent::ScoresSaved(_),
            )
            | Self::Live(..)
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
    Review(ReviewEvent),
    Reference(ReferenceEvent),
    Mistakes(MistakesEvent),
    Scan(ScanEvent),
    File(FileEvent),
    Written(Written)
);
