//! A picture file as grey pixels.

use std::io::{self, BufRead, Seek};

use image::{DynamicImage, GrayImage, ImageDecoder, ImageError, ImageReader};
use scorebook_text::cause;

pub const MOST_PIXELS: u64 = 110_000_000;

#[derive(Debug, thiserror::Error)]
pub enum DecodeError {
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
}

impl From<ImageError> for DecodeError {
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

/// Whether the start of a file says that it can be decoded.
pub fn check_header(file: impl BufRead + Seek) -> Result<(), DecodeError> {
    decoder(file).map(drop)
}

fn decoder<'a>(mut file: impl BufRead + Seek + 'a) -> Result<impl ImageDecoder + 'a, DecodeError> {
    if infer::image::is_heif(file.fill_buf()?) {
        return Err(DecodeError::Heic);
    }
    let decoder = ImageReader::new(file).with_guessed_format()?.into_decoder()?;
    let (width, height) = decoder.dimensions();
    image::Limits::default().reserve(decoder.total_bytes())?;
    match u64::from(width) * u64::from(height) {
        0 => Err(DecodeError::Damaged),
        1..=MOST_PIXELS => Ok(decoder),
        _ => Err(DecodeError::TooLarge),
    }
}

/// Upright as far as the file tells.
pub fn decoded(file: impl BufRead + Seek) -> Result<GrayImage, DecodeError> {
    let mut decoder = decoder(file)?;
    let orientation = decoder.orientation()?;
    let mut grey = DynamicImage::from(on_white(DynamicImage::from_decoder(decoder)?));
    grey.apply_orientation(orientation);
    Ok(grey.into_luma8())
}

/// What is transparent is paper.
pub fn on_white(picture: DynamicImage) -> GrayImage {
    if !picture.color().has_alpha() {
        return picture.into_luma8();
    }
    let both = picture.into_luma_alpha8();
    GrayImage::from_fn(both.width(), both.height(), |x, y| {
        let [grey, alpha] = both[(x, y)].0.map(u16::from);
        [(255 - (255 - grey) * alpha / 255) as u8].into()
    })
}
