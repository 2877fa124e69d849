//! What Scorebook takes from a PDF: the games attached to it, or the pictures of scanned pages.

use std::io::{self, Cursor, Read};

use flate2::read::ZlibDecoder;
use hayro_syntax::object::stream::ImageDecodeParams;
use hayro_syntax::object::{Dict, Name, Object, Stream};
use hayro_syntax::{Filter, Pdf};
use image::GrayImage;
use scorebook_chess::pgn::NotChess;

use super::picture::PictureError;
use crate::ReadError;
use scorebook_vision::{DecodeError, MOST_PIXELS, decoded};

const MOST_BYTES: usize = 200_000_000;
/// A smaller picture is a logo.
const FEWEST_PIXELS: u64 = 200_000;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum PdfError {
    #[error("{}", tr!("it is a PDF of more than 200 MB, which is the limit"))]
    TooLarge,
    #[error("{}", tr!("it is an encrypted PDF, so save a copy without the password and open that"))]
    Encrypted,
    #[error("{}", tr!("it is a PDF whose end is missing, so copy or download it again"))]
    CutOff,
    #[error("{}", tr!("it is a damaged PDF, so copy or download it again"))]
    Damaged,
    #[error("{}", tr!("the games attached to this PDF are damaged, or larger than the limit of 200 MB"))]
    BadAttachment,
}

pub fn is_pdf(head: &[u8]) -> bool {
    head.starts_with(b"%PDF-")
}

pub fn read(file: impl Read) -> io::Result<Result<Pdf, PdfError>> {
    let mut bytes = Vec::new();
    if file.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)? > MOST_BYTES {
        return Ok(Err(PdfError::TooLarge));
    }
    let has = |part: &[u8], mark: &str| memchr::memmem::find(part, mark.as_bytes()).is_some();
    // The parser would make do with the pages that are left, and say nothing.
    if !has(&bytes[bytes.len().saturating_sub(1024)..], "%%EOF") {
        return Ok(Err(PdfError::CutOff));
    }
    let fault = if has(&bytes, "/Encrypt") { PdfError::Encrypted } else { PdfError::Damaged };
    Ok(Pdf::new(bytes).map_err(|_| fault))
}

/// The text of every attached file whose name ends in `.pgn`.
pub fn attached_games(file: impl Read) -> Result<Vec<u8>, ReadError> {
    let text_of = |object: Object<'_>| {
        let file = object.into_dict()?;
        let name = file.get::<hayro_syntax::object::String<'_>>("F")?;
        name.as_bytes().to_ascii_lowercase().ends_with(b".pgn").then_some(())?;
        let stream =
            file.get::<Dict<'_>>("EF")?.get::<Stream<'_>>("F").filter(unpacks_within_the_limit);
        Some(stream.and_then(|stream| Some(stream.decoded().ok()?.into_owned())))
    };
    let texts: Option<Vec<Vec<u8>>> =
        read(file)??.objects().into_iter().filter_map(text_of).collect();
    match texts.ok_or(PdfError::BadAttachment)? {
        texts if texts.is_empty() => Err(NotChess::Pdf.into()),
        texts => Ok(texts.join(&b'\n')),
    }
}

/// The numbers of the pages that hold a large picture, from 0.
pub fn scanned_pages(pdf: &Pdf) -> Vec<usize> {
    let is_scanned =
        |&page: &usize| largest_picture(&pdf.pages()[page].resources().x_objects, 2).is_some();
    (0..pdf.pages().len()).filter(is_scanned).collect()
}

pub fn picture_on(pdf: &Pdf, page: usize) -> Result<GrayImage, PictureError> {
    let page = pdf.pages().get(page).ok_or(PictureError::NoScan)?;
    let stream = largest_picture(&page.resources().x_objects, 2).ok_or(PictureError::NoScan)?;
    if pixels_in(&stream) > MOST_PIXELS {
        return Err(DecodeError::TooLarge.into());
    }
    let mut picture = match stream.filters()[..] {
        [Filter::DctDecode] => decoded(Cursor::new(stream.raw_data()))?,
        _ => samples_of(&stream).ok_or(DecodeError::Damaged)?,
    };
    // Masks and palettes say which end is black in many ways, and a sheet is mostly paper.
    let (darkest, lightest) =
        picture.iter().fold((255, 0), |(low, high), &grey| (grey.min(low), grey.max(high)));
    if 4 * picture.iter().filter(|&&grey| grey <= darkest + (lightest - darkest) / 4).count()
        > 3 * picture.len()
    {
        image::imageops::invert(&mut picture);
    }
    Ok(picture)
}

fn size_of(stream: &Stream<'_>) -> [u32; 2] {
    ["Width", "Height"].map(|key| stream.dict().get(key).unwrap_or(0))
}

fn pixels_in(stream: &Stream<'_>) -> u64 {
    size_of(stream).map(u64::from).iter().product()
}

/// Scanners that part the ink from the paper give the ink more pixels, often as the mask of another picture.
fn largest_picture<'a>(objects: &Dict<'a>, depth: usize) -> Option<Stream<'a>> {
    let streams = objects.keys().filter_map(|key: Name<'_>| objects.get::<Stream<'a>>(key));
    let candidates = streams.flat_map(|stream| {
        let inner = stream
            .dict()
            .get::<Dict<'a>>("Resources")
            .and_then(|resources| resources.get("XObject"));
        let nested =
            inner.filter(|_| depth > 0).and_then(|inner| largest_picture(&inner, depth - 1));
        [nested, stream.dict().get("Mask"), stream.dict().get("SMask"), Some(stream)]
    });
    candidates.flatten().filter(|stream| pixels_in(stream) >= FEWEST_PIXELS).max_by_key(pixels_in)
}

fn samples_of(stream: &Stream<'_>) -> Option<GrayImage> {
    let ([width, height], stated_bits) =
        (size_of(stream), stream.dict().get("BitsPerComponent").unwrap_or(1));
    unpacks_within_the_limit(stream).then_some(())?;
    let decoded = stream
        .decoded_image(&ImageDecodeParams {
            width,
            height,
            bpc: Some(stated_bits),
            ..ImageDecodeParams::default()
        })
        .ok()?;
    let (width, height, bits) =
        decoded.image_data.as_ref().map_or((width, height, stated_bits), |own| {
            (own.width, own.height, own.bits_per_component)
        });
    let (row_bytes, bits) = (decoded.data.len().checked_div(height as usize)?, usize::from(bits));
    let channels = (row_bytes * 8)
        .checked_div(width as usize * bits)
        .filter(|&channels| channels > 0 && bits.is_power_of_two())?;
    // Of several colours, the second is green or magenta, in which most ink shows well.
    let grey = |x: u32, y: u32| {
        let bit = (x as usize * channels + usize::from(channels > 2)) * bits;
        let (byte, bits) = (decoded.data[y as usize * row_bytes + bit / 8], bits.min(8));
        [(u16::from(byte << (bit % 8) >> (8 - bits)) * 255 / ((1 << bits) - 1)) as u8].into()
    };
    Some(GrayImage::from_fn(width, height, grey))
}

/// The parser itself unpacks a stream however large it gets.
fn unpacks_within_the_limit(stream: &Stream<'_>) -> bool {
    let unpack = || {
        io::copy(
            &mut ZlibDecoder::new(&*stream.raw_data()).take(MOST_BYTES as u64 + 1),
            &mut io::sink(),
        )
    };
    let packs = |filter: &&Filter| {
        matches!(filter, Filter::FlateDecode | Filter::LzwDecode | Filter::RunLengthDecode)
    };
    // No scanner packs twice, and only the first packing can be measured.
    stream.filters().iter().filter(packs).count() <= 1
        && (stream.filters().first() != Some(&Filter::FlateDecode)
            || unpack().is_ok_and(|bytes| bytes <= MOST_BYTES as u64))
}
