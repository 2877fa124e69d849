//! The games that a PDF carries as an attachment.

use std::io::Read;

use lopdf::{Document, LoadOptions, Object};

use crate::pgn::NotChess;
use crate::store::ReadError;

const MOST_BYTES: usize = 200_000_000;

pub fn is_pdf(head: &[u8]) -> bool {
    head.starts_with(b"%PDF-")
}

/// The text of every attached file whose name ends in `.pgn`.
pub fn attached_games(pdf: impl Read) -> Result<Vec<u8>, ReadError> {
    let mut bytes = Vec::new();
    pdf.take(MOST_BYTES as u64).read_to_end(&mut bytes)?;
    let options = LoadOptions { max_decompressed_size: Some(MOST_BYTES), ..LoadOptions::default() };
    let document = Document::load_mem_with_options(&bytes, options).map_err(|_| NotChess::Pdf)?;
    let text_of = |object: &Object| {
        let file = object.as_dict().ok()?;
        file.get(b"F").ok()?.as_str().ok()?.to_ascii_lowercase().ends_with(b".pgn").then_some(())?;
        let stream = file
            .get_deref(b"EF", &document)
            .ok()?
            .as_dict()
            .ok()?
            .get_deref(b"F", &document)
            .ok()?;
        stream.as_stream().ok()?.get_plain_content_with_limit(MOST_BYTES).ok()
    };
    let texts: Vec<Vec<u8>> = document.objects.values().filter_map(text_of).collect();
    if texts.is_empty() { Err(NotChess::Pdf.into()) } else { Ok(texts.join(&b'\n')) }
}
