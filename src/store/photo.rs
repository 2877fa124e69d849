//! A photo or scan of a paper sheet.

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

pub fn is_photo(path: &Path) -> bool {
    image::ImageFormat::from_path(path).is_ok_and(|format| format.reading_enabled())
}

impl Photo {
    pub fn open(path: &Path) -> Result<Self, String> {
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
        let picture = read().map_err(|error| match error {
            ImageError::IoError(error) if error.kind() != std::io::ErrorKind::UnexpectedEof => {
                cause(&error)
            }
            ImageError::Unsupported(_) => "it is no PNG or JPEG picture".into(),
            ImageError::Limits(_) => "the picture is too large".into(),
            _ => "the picture is damaged".into(),
        })?;
        Ok(Self { path: path.into(), pixels: picture.into_rgba8() })
    }
}
