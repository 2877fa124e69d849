//! Reads UTF-16 as UTF-8, also where games in other encodings were appended before or after it.

use std::io::{self, Read};

use encoding_rs::{Decoder, Encoding};

const PIECE_BYTES: usize = 256 * 1024;
/// Enough to tell what starts at a place.
const LOOKAHEAD: usize = 16;

pub struct Transcoder<R> {
    input: R,
    ended: bool,
    piece: Vec<u8>,
    /// How much of the piece has been converted.
    at: usize,
    output: io::Cursor<Vec<u8>>,
    /// `None` while the bytes are not UTF-16.
    decoder: Option<Decoder>,
    reversible: bool,
}

/// Where a byte order mark starts UTF-16 text amid other text, and in which order.
pub fn find_mark(bytes: &[u8]) -> Option<(usize, &'static Encoding)> {
    memchr::memchr2_iter(0xFF, 0xFE, bytes).find_map(|at| match bytes[at..] {
        [0xFF, 0xFE, 1..=0x7F, 0, ..] | [0xFE, 0xFF, 0, 1..=0x7F, ..] => {
            Some((at, Encoding::for_bom(&bytes[at..])?.0))
        }
        _ => None,
    })
}

impl<R: Read> Transcoder<R> {
    pub(in crate::pgn) fn new(input: R, utf16: Option<&'static Encoding>) -> Self {
        let (piece, output) = Default::default();
        let decoder = utf16.map(Encoding::new_decoder_without_bom_handling);
        Self { input, ended: false, piece, at: 0, output, decoder, reversible: true }
    }

    /// Whether encoding all that has been read, as the file starts, would give its bytes back.
    pub fn is_reversible(&self) -> bool {
        self.reversible
    }

    /// Converts one piece, or its part up to a change of encoding.
    fn convert(&mut self) {
        let mut bytes = &self.piece[self.at..];
        let limit = if self.ended { bytes.len() } else { (bytes.len() - LOOKAHEAD) / 2 * 2 };
        let change = match &self.decoder {
            Some(decoder) => end_of_utf16(bytes, decoder.encoding()),
            None => find_mark(bytes).map(|(at, encoding)| (at, Some(encoding))),
        };
        let change = change.filter(|&(at, _)| at <= limit);
        bytes = &bytes[..change.map_or(limit, |(at, _)| at)];
        let output = match &mut self.decoder {
            Some(decoder) => {
                let mut text = String::with_capacity(2 * bytes.len() + LOOKAHEAD);
                let is_last = self.ended || change.is_some();
                self.reversible &= !decoder.decode_to_string(bytes, &mut text, is_last).2;
                text.into_bytes()
            }
            None => bytes.to_vec(),
        };
        self.output = io::Cursor::new(output);
        if let Some((_, next)) = change {
            self.decoder = next.map(Encoding::new_decoder_without_bom_handling);
            self.reversible = false;
        }
        self.at += bytes.len();
    }
}

/// Where the other byte order starts, or a game in single bytes behind a plain character.
fn end_of_utf16(
    bytes: &[u8],
    own: &'static Encoding,
) -> Option<(usize, Option<&'static Encoding>)> {
    let low_byte = usize::from(own == encoding_rs::UTF_16BE);
    bytes.as_chunks::<2>().0.iter().enumerate().find_map(|(index, unit)| {
        let (at, is_ascii) = (2 * index, unit[low_byte].is_ascii() && unit[1 - low_byte] == 0);
        match Encoding::for_bom(unit) {
            Some((other, _)) if other != own => Some((at, Some(other))),
            _ => (is_ascii && starts_a_game(&bytes[at + 2..])).then_some((at + 2, None)),
        }
    })
}

/// A tag or a first move in single bytes.
fn starts_a_game(rest: &[u8]) -> bool {
    let near = rest[..rest.len().min(LOOKAHEAD)].trim_ascii_start();
    let is_tag = matches!(near, [b'[', b'A'..=b'Z', ..] | [0xEF, 0xBB, 0xBF, b'[', ..])
        && near.windows(2).any(|pair| pair == b" \"");
    is_tag || matches!(near, [b'1', b'.', b' ', b'A'..=b'z', ..])
}

impl<R: Read> Read for Transcoder<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.output.position() == self.output.get_ref().len() as u64
            && !(self.ended && self.at == self.piece.len())
        {
            if !self.ended && self.piece.len() - self.at < 2 * LOOKAHEAD {
                self.piece.drain(..std::mem::take(&mut self.at));
                let mut input = self.input.by_ref().take(PIECE_BYTES as u64);
                self.ended = input.read_to_end(&mut self.piece)? < PIECE_BYTES;
            }
            self.convert();
        }
        self.output.read(buffer)
    }
}
