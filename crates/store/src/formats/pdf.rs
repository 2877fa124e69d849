//! Opens a PDF, and takes out the games that are attached to it.

use std::io::{self, Read};

use flate2::read::ZlibDecoder;
use hayro::hayro_syntax::object::{self, Dict, Object, Stream};
use hayro::hayro_syntax::{Filter, Pdf};
use scorebook_chess::pgn::NotChess;

use crate::ReadError;

const MOST_BYTES: usize = 200_000_000;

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
        let name = file.get::<object::String<'_>>("F")?;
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

/// The parser itself unpacks a stream however large it gets.
pub(super) fn unpacks_within_the_limit(stream: &Stream<'_>) -> bool {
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
