//! What a draft keeps beside the games: where the user was, and what was under way.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use scorebook_chess::game::Clocks;
use scorebook_live::camera::{Input, Memory, Pace, Place};
use serde::{Deserialize, Serialize};

use super::scans::KeptScans;
use crate::core::storage::{Folders, keep_picture};

/// Where the user was in the current game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bookmark {
    /// See [`Game::path_to`].
    pub path: Vec<usize>,
    pub flipped: bool,
    /// Unfinished input. While there is any, the draft also holds its game.
    pub typed: String,
    pub typed_in: TypedIn,
    /// Whether the next move belongs behind an unknown one.
    pub behind_a_gap: bool,
    pub correction: Option<KeptCorrection>,
    pub clocks: Option<KeptClocks>,
    /// If the recording view is open, or the sheet view returns to it.
    pub recording: Option<KeptRecording>,
    /// If the sheet view is open.
    pub sheet: Option<KeptSheet>,
    /// If pictures are being read.
    pub scans: Option<KeptScans>,
    pub eboard: Option<KeptEboard>,
    pub camera: Option<KeptCamera>,
    pub broadcast: Option<KeptBroadcast>,
    pub tried: Option<KeptTry>,
}

impl Bookmark {
    /// Whether it holds work of the user's that is in no game yet.
    pub fn has_input(&self) -> bool {
        !self.typed.is_empty()
            || self.tried.is_some()
            || self.scans.as_ref().is_some_and(KeptScans::has_answers)
    }

    /// Drafts up to version 5 name the originals. One that is gone by now keeps its path.
    pub fn keep_pictures(&mut self, folders: &Folders) {
        let mut copies = HashMap::new();
        let mut kept = |path: &Path| -> PathBuf {
            let copy = || keep_picture(path, folders).unwrap_or_else(|_| path.into());
            copies.entry(path.to_owned()).or_insert_with(copy).clone()
        };
        for picture in self.scans.iter_mut().flat_map(KeptScans::pictures_mut) {
            picture.path = kept(&picture.path);
        }
        if let Some(photo) = self.sheet.as_mut().and_then(|sheet| sheet.photo.as_mut()) {
            *photo = kept(Path::new(photo)).to_string_lossy().into();
        }
    }
}

/// The field that unfinished input stands in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TypedIn {
    /// In the sheet view, the current cell.
    #[default]
    MoveBox,
    ClockTime,
    /// The editor for the pending moves that have this rank after the current move.
    Pending(usize),
}

/// A correction that waits for its move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum KeptCorrection {
    /// Of the move with this rank after the current one.
    Replace(usize),
    Insert(usize),
    /// Of the main line's pending move with this rank.
    Pending(usize),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct KeptRecording {
    pub sideways: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct KeptSheet {
    /// Whether the cell is on the other player's sheet.
    pub other: bool,
    pub cell: usize,
    pub photo: Option<String>,
    /// If the photo is in a PDF.
    pub photo_page: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeptClocks {
    /// The place of their game in the document, from 0.
    pub game: usize,
    /// If so, they find their game even when the places have changed.
    #[serde(default)]
    pub of_the_current_game: bool,
    #[serde(flatten)]
    pub clocks: Clocks,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeptEboard {
    pub port: String,
    /// The place of its game in the document, from 0.
    pub game: usize,
    /// The FEN at the end of that game, to know it by if the places have changed.
    pub last_position: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeptCamera {
    pub input: Input,
    pub place: Place,
    pub pace: Pace,
    pub is_on: bool,
    /// When it last saw something new, in milliseconds since 1970.
    pub heard_at: i64,
    /// Earlier ones with moves to check, and last the one that it records.
    pub games: Vec<KeptFilmedGame>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeptFilmedGame {
    /// As for [`KeptEboard`].
    pub game: usize,
    pub last_position: String,
    pub memory: Memory,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeptBroadcast {
    pub folder: String,
    pub event: String,
    pub round: String,
}

/// Moves that are being tried.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeptTry {
    /// The current game with them.
    pub pgn: String,
    pub path: Vec<usize>,
    #[serde(default)]
    pub typed: String,
}
