//! From bytes to text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotText {
    #[error("it is in UTF-16; save it as UTF-8 in a text editor and open it again")]
    Utf16,
    #[error("it is not a text file, so it cannot be PGN")]
    Binary,
}

pub fn check_is_text(bytes: &[u8]) -> Result<(), NotText> {
    match bytes {
        [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] => Err(NotText::Utf16),
        _ if bytes.starts_with(b"%PDF-") => Err(NotText::Binary),
        _ if bytes.iter().take(4096).any(|&byte| byte == 0) => Err(NotText::Binary),
        _ => Ok(()),
    }
}

/// Decodes one game. Files are often pasted together, so each game gets its own guess.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    if let Ok(text) = str::from_utf8(bytes) {
        return text.into();
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let guess = detector.guess(None, Utf8Detection::Deny);
    // The file was split byte by byte, which a multi-byte guess would contradict.
    let encoding = if guess.is_single_byte() { guess } else { encoding_rs::WINDOWS_1252 };
    encoding.decode_without_bom_handling(bytes).0
}
