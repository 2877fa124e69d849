//! Pictures of paper sheets: photos, scans, and the pages of scanned PDFs.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Seek};
use std::path::{Path, PathBuf};

use image::{DynamicImage, GrayImage, ImageDecoder, ImageError, ImageReader};
use scorebook_text::cause;
use serde::{Deserialize, Serialize};

use super::pdf::{self, PdfError};

pub const MOST_PIXELS: u64 = 110_000_000;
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
    #[error("{}", tr!("it is no JPEG, PNG or PDF, so save it as one of those and open that"))]
    Unsupported,
    #[error("{}", tr!("it is a HEIC photo, so export it as JPEG, or set the camera to Most Compatible"))]
    Heic,
    #[error("{}", tr!("it has more than 110 megapixels, so save a smaller copy and open that"))]
    TooLarge,
    #[error("{}", tr!("the picture is damaged, so copy it or take it again"))]
    Damaged,
    #[error("{}", tr!("it is a PDF without scanned pages, so copy the moves out of it and paste them"))]
    NoScan,
    #[error(transparent)]
    Pdf(#[from] PdfError),
    /// The job has panicked.
    #[error("{}", tr!("Scorebook has a fault"))]
    Fault,
}

impl From<ImageError> for PictureError {
    fn from(error: ImageError) -> Self {
        match error {
            ImageError::IoError(error) if error.kind() != io::ErrorKind::UnexpectedEof => {
                Self::Io(error)
            }
            ImageError::Unsupported(_) => Self::Unsupported,
            ImageError::Limits(_) => Self::TooLarge,
            _ => Self::Damaged,
        }
    }
}

/// TOML holds only Unicode. A picture that is not found again is a smaller loss than a draft that cannot be written.
fn as_text<S: serde::Serializer>(path: &Path, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&path.to_string_lossy())
}

/// Whether a file is a picture of any kind or a PDF, by its name or its first bytes.
pub fn may_hold_pictures(path: &Path) -> bool {
    if image::ImageFormat::from_path(path).is_ok_and(|format| format.reading_enabled()) {
        return true;
    }
    // Looking into a pipe would use it up.
    let head = path.is_file().then(|| BufReader::new(File::open(path)?).fill_buf().map(infer::get));
    let kind = head.and_then(Result::ok).flatten();
    // The marks of rarer kinds are so short that a text may start with one.
    kind.is_some_and(|kind| {
        ["jpg", "png", "heif", "avif", "webp", "gif", "tif", "pdf"].contains(&kind.extension())
    })
}

impl PictureSource {
    /// The pictures in a file: itself, or each scanned page.
    pub fn all_in(path: &Path) -> Result<Vec<Self>, PictureError> {
        let mut file = BufReader::new(File::open(path)?);
        let source = |page| Self { path: path.into(), page };
        if !pdf::is_pdf(file.fill_buf()?) {
            return decoder(file).map(|_| vec![source(None)]);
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

fn decoder<'a>(mut file: impl BufRead + Seek + 'a) -> Result<impl ImageDecoder + 'a, PictureError> {
    if infer::image::is_heif(file.fill_buf()?) {
        return Err(PictureError::Heic);
    }
    let decoder = ImageReader::new(file).with_guessed_format()?.into_decoder()?;
    let (width, height) = decoder.dimensions();
    image::Limits::default().reserve(decoder.total_bytes())?;
    match u64::from(width) * u64::from(height) {
        0 => Err(PictureError::Damaged),
        1..=MOST_PIXELS => Ok(decoder),
        _ => Err(PictureError::TooLarge),
    }
}

pub(super) fn decoded(file: impl BufRead + Seek) -> Result<GrayImage, PictureError> {
    let mut decoder = decoder(file)?;
    let orientation = decoder.orientation()?;
    let mut grey = DynamicImage::from(on_white(DynamicImage::from_decoder(decoder)?));
    grey.apply_orientation(orientation);
    Ok(grey.into_luma8())
}

/// What is transparent is paper.
pub(super) fn on_white(picture: DynamicImage) -> GrayImage {
    if !picture.color().has_alpha() {
        return picture.into_luma8();
    }
    let both = picture.into_luma_alpha8();
    GrayImage::from_fn(both.width(), both.height(), |x, y| {
        let [grey, alpha] = both[(x, y)].0.map(u16::from);
        [(255 - (255 - grey) * alpha / 255) as u8].into()
    })
}
