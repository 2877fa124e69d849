//! Pictures of paper sheets: photos, scans, and the pages of scanned PDFs.

use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};

use image::GrayImage;
use scorebook_text::cause;
use scorebook_vision::{DecodeError, check_header, decoded};
use serde::{Deserialize, Serialize};

use super::pdf::{self, PdfError};

/// A larger picture shows nothing more of the handwriting, and is made smaller at once.
const LONGEST_SIDE: u32 = 4_800;

/// A picture file, or a page of a PDF.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PictureSource {
    #[serde(serialize_with = "as_text")]
    pub path: PathBuf,
    /// From 0.
    pub page: Option<usize>,
}

#[derive(Debug, thiserror::Error)]
pub enum PictureError {
    #[error("{}", cause(.0))]
    Io(#[from] io::Error),
    #[error(transparent)]
    Decode(#[from] DecodeError),
    #[error("{}", tr!("it is a PDF without scanned pages, so copy the moves out of it and paste them"))]
    NoScan,
    #[error(transparent)]
    Pdf(#[from] PdfError),
    /// The job has panicked.
    #[error("{}", tr!("Scorebook has a fault"))]
    Fault,
}

/// TOML holds only Unicode. A picture that is not found again is a smaller loss than a draft that cannot be written.
fn as_text<S: serde::Serializer>(path: &Path, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&path.to_string_lossy())
}

impl PictureSource {
    /// The pictures in a file: itself, or each scanned page.
    pub fn all_in(path: &Path) -> Result<Vec<Self>, PictureError> {
        let mut file = BufReader::new(File::open(path)?);
        let source = |page| Self { path: path.into(), page };
        if !pdf::is_pdf(file.fill_buf()?) {
            check_header(file)?;
            return Ok(vec![source(None)]);
        }
        let pages = pdf::scanned_pages(&pdf::read(file)??);
        if pages.is_empty() {
            Err(PictureError::NoScan)
        } else {
            Ok(pages.into_iter().map(Some).map(source).collect())
        }
    }

    /// In grey, and upright as far as the file tells.
    pub fn open(&self) -> Result<GrayImage, PictureError> {
        let file = BufReader::new(File::open(&self.path)?);
        let picture = match self.page {
            Some(page) => pdf::picture_on(&pdf::read(file)??, page)?,
            None => decoded(file)?,
        };
        let shrink = picture.width().max(picture.height()).div_ceil(LONGEST_SIDE);
        let [width, height] =
            [picture.width(), picture.height()].map(|side| side.div_ceil(shrink.max(1)));
        Ok(if shrink > 1 { image::imageops::thumbnail(&picture, width, height) } else { picture })
    }
}
