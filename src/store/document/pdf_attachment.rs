//! The games that a PDF carries as an attachment.

use std::io::Read;

use lopdf::{Document, LoadOptions, Object};

use crate::pgn::NotChess;
use crate::store::ReadError;

const MOST_BYTES: usize = 200_000_000;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum PdfError {
    #[error("it is a PDF of more than 200 MB, which is the limit")]
    TooLarge,
    #[error("it is an encrypted PDF, so save a copy without the password and open that")]
    Encrypted,
    #[error("it is a PDF whose end is missing, so copy or download it again")]
    CutOff,
    #[error("it is a damaged PDF, so copy or download it again")]
    Damaged,
    #[error("the games attached to this PDF are damaged, or larger than the limit of 200 MB")]
    BadAttachment,
}

pub fn is_pdf(head: &[u8]) -> bool {
    head.starts_with(b"%PDF-")
}

/// The text of every attached file whose name ends in `.pgn`.
pub fn attached_games(pdf: impl Read) -> Result<Vec<u8>, ReadError> {
    let mut bytes = Vec::new();
    if pdf.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)? > MOST_BYTES {
        return Err(PdfError::TooLarge.into());
    }
    let has = |part: &[u8], mark: &str| memchr::memmem::find(part, mark.as_bytes()).is_some();
    let fault = match () {
        () if !has(&bytes[bytes.len().saturating_sub(1024)..], "%%EOF") => Some(PdfError::CutOff),
        () if has(&bytes, "/Encrypt") => Some(PdfError::Encrypted),
        () => None,
    };
    let options = LoadOptions { max_decompressed_size: Some(MOST_BYTES), ..LoadOptions::default() };
    let Ok(document) = Document::load_mem_with_options(&bytes, options) else {
        return Err(fault.unwrap_or(PdfError::Damaged).into());
    };
    let text_of = |object: &Object| {
        let file = object.as_dict().ok()?;
        file.get(b"F").ok()?.as_str().ok()?.to_ascii_lowercase().ends_with(b".pgn").then_some(())?;
        let streams = file.get_deref(b"EF", &document).ok()?.as_dict().ok()?;
        let stream = streams.get_deref(b"F", &document).and_then(Object::as_stream);
        Some(stream.and_then(|stream| stream.get_plain_content_with_limit(MOST_BYTES)))
    };
    let texts: Result<Vec<Vec<u8>>, _> = document.objects.values().filter_map(text_of).collect();
    match (texts, fault) {
        (Ok(texts), _) if !texts.is_empty() => Ok(texts.join(&b'\n')),
        // A PDF that opens without a password has been decrypted.
        (Ok(_), Some(PdfError::Encrypted)) if !document.is_encrypted() => Err(NotChess::Pdf.into()),
        (Ok(_), None) => Err(NotChess::Pdf.into()),
        (_, fault) => Err(fault.unwrap_or(PdfError::BadAttachment).into()),
    }
}
