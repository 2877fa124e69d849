//! How this feature's jobs end.

use std::io;
use std::path::PathBuf;

use scorebook_sheet::handwriting::Page;
use scorebook_store::{PictureError, PictureSource};

use crate::core::commands::Destination;

pub enum ScanEvent {
    Listed(Vec<ListedFile>, Destination),
    /// With its side and its place there.
    PageRead(usize, usize, Result<Page, PictureError>),
    Transcribed(Box<super::ScanReading>),
    SearchFailed,
    /// From a phone.
    Received(Vec<PictureSource>),
    Pile(Box<super::pile::Finding>),
}

pub struct ListedFile {
    pub path: PathBuf,
    pub pictures: Result<Vec<PictureSource>, PictureError>,
    pub is_pasted: bool,
    /// If no copy could be kept, the pictures are read from the file itself.
    pub copy_failure: Option<io::Error>,
}
