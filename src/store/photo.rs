//! A photo or scan of a paper sheet.

use std::io;
use std::path::{Path, PathBuf};

use image::{DynamicImage, ImageDecoder, ImageError, ImageReader, RgbaImage};

use crate::text::cause;

/// Enough to read handwriting, and no more than any graphics card takes.
const LONGEST_SIDE: u32 = 2048;

pub struct Photo {
    pub path: PathBuf,
    /// Upright, as its EXIF data says.
    pub pixels: RgbaImage,
}

#[derive(Debug, thiserror::Error)]
pub enum PhotoError {
    #[error("{}", cause(.0))]
    Io(io::Error),
    #[error("it is no PNG or JPEG picture")]
    Unsupported,
    #[error("the picture is too large")]
    TooLarge,
    #[error("the picture is damaged")]
    Damaged,
}

impl From<ImageError> for PhotoError {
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

pub fn is_photo(path: &Path) -> bool {
    image::ImageFormat::from_path(path).is_ok_and(|format| format.reading_enabled())
}

impl Photo {
    pub fn open(path: &Path) -> Result<Self, PhotoError> {
        let read = || -> Result<DynamicImage, ImageError> {
            let mut decoder = ImageReader::open(path)?.with_guessed_format()?.into_decoder()?;
            image::Limits::default().reserve(decoder.total_bytes())?;
            let orientation = decoder.orientation()?;
            let mut picture = DynamicImage::from_decoder(decoder)?;
            if picture.width().max(picture.height()) > LONGEST_SIDE {
                picture = picture.thumbnail(LONGEST_SIDE, LONGEST_SIDE);
            }
            picture.apply_orientation(orientation);
            Ok(picture)
        };
        let picture = read()?;
        Ok(Self { path: path.into(), pixels: picture.into_rgba8() })
    }
}
