//! Pictures of paper sheets: photos, scans, and the pages of scanned PDFs.

use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};

use image::GrayImage;
use scorebook_text::cause;
use scorebook_vision::{DecodeError, decoded, pages_in, shrunk};
use serde::{Deserialize, Serialize};

use super::pdf::{self, PdfError};
use super::scanned_pdf;

/// A larger picture shows nothing more of the handwriting, and is made smaller at once.
const LONGEST_SIDE: u32 = 4_800;

/// A picture file, or a page of a PDF or a TIFF.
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
        let is_a_pdf = pdf::is_pdf(file.fill_buf()?);
        let pages = guarded(|| match is_a_pdf {
            true => scanned_pdf::pages_in(&pdf::read(file)??),
            false => Ok(pages_in(file)?),
        })?;
        let has_pages = is_a_pdf || pages.len() > 1;
        let source = |page| Self { path: path.into(), page: has_pages.then_some(page) };
        Ok(pages.into_iter().map(source).collect())
    }

    /// In grey, and upright as far as the file tells.
    pub fn open(&self) -> Result<GrayImage, PictureError> {
        let (mut file, page) = (BufReader::new(File::open(&self.path)?), self.page.unwrap_or(0));
        let picture = guarded(|| match pdf::is_pdf(file.fill_buf()?) {
            true => scanned_pdf::rendered(&pdf::read(file)??, page),
            false => Ok(decoded(file, page)?),
        })?;
        Ok(shrunk(&picture, LONGEST_SIDE))
    }
}

/// A decoder that panics on a stranger's file costs only that file.
fn guarded<T>(decode: impl FnOnce() -> Result<T, PictureError>) -> Result<T, PictureError> {
    catch_unwind(AssertUnwindSafe(decode)).unwrap_or(Err(DecodeError::Damaged.into()))
}
