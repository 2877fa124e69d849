//! Turns UTF-16 into UTF-8 as it is read, also where it is only a part of a file.

use std::io::{self, Read};

const PIECE_BYTES: usize = 256 * 1024;
/// Enough to tell what starts at a place.
const LOOKAHEAD: usize = 16;

pub struct Transcoder<R> {
    input: R,
    ended: bool,
    unread: Vec<u8>,
    output: io::Cursor<Vec<u8>>,
    /// `None` while the bytes are not UTF-16.
    big_endian: Option<bool>,
    after_ascii: bool,
    reversible: bool,
}

/// Where a byte order mark starts UTF-16 text amid other text, and whether that is big-endian.
pub fn find_mark(bytes: &[u8]) -> Option<(usize, bool)> {
    memchr::memchr2_iter(0xFF, 0xFE, bytes).find_map(|at| match bytes[at..] {
        [0xFF, 0xFE, 1..=0x7F, 0, ..] => Some((at, false)),
        [0xFE, 0xFF, 0, 1..=0x7F, ..] => Some((at, true)),
        _ => None,
    })
}

impl<R: Read> Transcoder<R> {
    pub(in crate::pgn) fn new(input: R, big_endian: Option<bool>) -> Self {
        let (unread, output) = Default::default();
        Self {
            input,
            ended: false,
            unread,
            output,
            big_endian,
            after_ascii: false,
            reversible: true,
        }
    }

    /// Whether encoding all that has been read, as the file starts, would give its bytes back.
    pub fn is_reversible(&self) -> bool {
        self.reversible
    }

    fn refill(&mut self) -> io::Result<()> {
        let missing = PIECE_BYTES - self.unread.len();
        self.ended = self.ended
            || self.input.by_ref().take(missing as u64).read_to_end(&mut self.unread)? < missing;
        let bytes = std::mem::take(&mut self.unread);
        let limit = if self.ended { bytes.len() } else { bytes.len() - LOOKAHEAD };
        let (mut output, mut at) = (Vec::with_capacity(bytes.len()), 0);
        while at < limit {
            at += match self.big_endian {
                Some(big_endian) => self.convert_one(&bytes[at..], big_endian, &mut output),
                None => self.copy_up_to_a_mark(&bytes[at..], limit - at, &mut output),
            };
        }
        (self.unread, self.output) = (bytes[at..].to_vec(), io::Cursor::new(output));
        Ok(())
    }

    fn copy_up_to_a_mark(&mut self, rest: &[u8], most: usize, output: &mut Vec<u8>) -> usize {
        let mark = find_mark(rest).filter(|&(at, _)| at < most);
        let length = mark.map_or(most, |(at, _)| at);
        output.extend_from_slice(&rest[..length]);
        self.big_endian = mark.map(|(_, big_endian)| big_endian);
        self.reversible &= mark.is_none();
        length
    }

    /// Returns how many bytes it took.
    fn convert_one(&mut self, rest: &[u8], big_endian: bool, output: &mut Vec<u8>) -> usize {
        let in_order = if big_endian { u16::from_be_bytes } else { u16::from_le_bytes };
        let units = rest.as_chunks().0.iter().map(|&pair| in_order(pair));
        match char::decode_utf16(units).next() {
            _ if std::mem::take(&mut self.after_ascii) && starts_other_text(rest) => {
                (self.big_endian, self.reversible) = (None, false);
                0
            }
            Some(Ok('\u{fffe}')) => {
                (self.big_endian, self.reversible) = (Some(!big_endian), false);
                2
            }
            decoded => {
                let c = decoded.and_then(Result::ok);
                (self.after_ascii, self.reversible) =
                    (c.is_some_and(|c| c.is_ascii()), self.reversible && c.is_some());
                let c = c.unwrap_or(char::REPLACEMENT_CHARACTER);
                output.extend_from_slice(c.encode_utf8(&mut [0; 4]).as_bytes());
                rest.len().min(2 * c.len_utf16())
            }
        }
    }
}

/// A tag or a first move in single bytes, as when a game was appended to a file in UTF-16.
fn starts_other_text(rest: &[u8]) -> bool {
    let near = rest[..rest.len().min(LOOKAHEAD)].trim_ascii_start();
    let is_tag = matches!(near, [b'[', b'A'..=b'Z', ..] | [0xEF, 0xBB, 0xBF, b'[', ..])
        && near.windows(2).any(|pair| pair == b" \"");
    is_tag || matches!(near, [b'1', b'.', b' ', b'A'..=b'z', ..])
}

impl<R: Read> Read for Transcoder<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.output.position() == self.output.get_ref().len() as u64
            && !(self.ended && self.unread.is_empty())
        {
            self.refill()?;
        }
        self.output.read(buffer)
    }
}
