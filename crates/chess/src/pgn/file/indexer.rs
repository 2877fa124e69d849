//! Reads a file of any size as batches of whole games.

use std::io::{self, Read};
use std::ops::Range;

use super::split::next_game;
use crate::game::MAX_BYTES;
use crate::pgn::lexer::braces::LOOKAHEAD;
use crate::pgn::read::remark::count_line_ends;
use crate::pgn::{Charset, RawGame, tokens};

const BATCH_BYTES: usize = 1 << 20;
/// A game counts as ended only with this much after it, so that no cut changes what is found.
const MARGIN: usize = 2 * LOOKAHEAD;

/// Where a game lies in its file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Extent {
    pub range: Range<u64>,
    /// The line on which it starts, from 1.
    pub line: u32,
    /// The bytes before it on that line.
    pub indent: u32,
}

impl Extent {
    pub fn is_too_long(&self) -> bool {
        self.range.end - self.range.start > MAX_BYTES as u64
    }

    /// What is worth reading of it. Of a game past the limit, that is only the tags.
    pub fn readable(&self) -> Range<u64> {
        self.range.start..if self.is_too_long() {
            self.range.start + LOOKAHEAD as u64
        } else {
            self.range.end
        }
    }
}

pub struct Batch {
    /// Where `bytes` starts in the file.
    pub offset: u64,
    pub bytes: Vec<u8>,
    pub extents: Vec<Extent>,
    pub charset: Charset,
}

impl Batch {
    pub fn game(&self, index: usize) -> RawGame<'_> {
        let extent = &self.extents[index];
        let Range { start, end } = extent.readable();
        let bytes = &self.bytes[(start - self.offset) as usize..(end - self.offset) as usize];
        RawGame { bytes, extent, charset: self.charset }
    }

    pub fn games(&self) -> impl Iterator<Item = RawGame<'_>> {
        (0..self.extents.len()).map(|index| self.game(index))
    }
}

pub struct Indexer<R> {
    reader: R,
    ended: bool,
    /// What has been read and not yet handed on.
    buffer: Vec<u8>,
    /// The place of the buffer's start in the file.
    mark: Mark,
    charset: Charset,
    batch_bytes: usize,
    first_prose_line: Option<u32>,
}

#[derive(Clone, Copy)]
struct Mark {
    offset: u64,
    line: u32,
    indent: u32,
}

impl Mark {
    fn pass(&mut self, bytes: &[u8]) {
        let clamped = |count: usize| u32::try_from(count).unwrap_or(u32::MAX);
        self.offset += bytes.len() as u64;
        self.line = self.line.saturating_add(clamped(count_line_ends(bytes)));
        self.indent = match memchr::memrchr2(b'\n', b'\r', bytes) {
            Some(at) => clamped(bytes.len() - at - 1),
            None => self.indent.saturating_add(clamped(bytes.len())),
        };
    }

    fn extent_to(self, end: u64) -> Extent {
        Extent { range: self.offset..end, line: self.line, indent: self.indent }
    }
}

impl<R: Read> Indexer<R> {
    pub fn new(reader: R, charset: Charset) -> Self {
        let mark = Mark { offset: 0, line: 1, indent: 0 };
        Self {
            reader,
            ended: false,
            buffer: Vec::new(),
            mark,
            charset,
            batch_bytes: BATCH_BYTES,
            first_prose_line: None,
        }
    }

    #[cfg(test)]
    pub fn with_batch_bytes(self, batch_bytes: usize) -> Self {
        Self { batch_bytes, ..self }
    }

    /// Whether it is known, without another read, that no game follows.
    pub fn is_finished(&self) -> bool {
        self.ended && self.buffer.trim_ascii().is_empty()
    }

    /// The first line so far with text that belongs to no game.
    pub fn first_prose_line(&self) -> Option<u32> {
        self.first_prose_line
    }

    pub fn next_batch(&mut self) -> io::Result<Option<Batch>> {
        let mut wanted = self.batch_bytes + MARGIN;
        loop {
            self.fill(wanted)?;
            let limit = if self.ended { self.buffer.len() } else { self.buffer.len() - MARGIN };
            let (mut ranges, mut unfinished) = (Vec::<Range<usize>>::new(), None);
            while let Some(range) =
                next_game(&self.buffer, ranges.last().map_or(0, |last| last.end))
            {
                if range.end > limit || range.len() > MAX_BYTES {
                    unfinished = Some(range);
                    break;
                }
                ranges.push(range);
            }
            match unfinished {
                _ if !ranges.is_empty() => return Ok(Some(self.hand_on(ranges))),
                Some(range) if range.len() > MAX_BYTES => {
                    return self.pass_over_long_game(range, limit).map(Some);
                }
                None if self.ended => {
                    self.discard_prose(self.buffer.len());
                    return Ok(None);
                }
                None if self.buffer.len() > 2 * BATCH_BYTES => {
                    let line_start = memchr::memrchr(b'\n', &self.buffer[limit / 2..limit])
                        .map(|at| limit / 2 + at + 1);
                    self.discard_prose(line_start.unwrap_or(limit));
                }
                _ => wanted = self.buffer.len() + self.buffer.len().min(MAX_BYTES / 2),
            }
        }
    }

    fn fill(&mut self, wanted: usize) -> io::Result<()> {
        let missing = wanted.saturating_sub(self.buffer.len());
        if !self.ended && missing > 0 {
            self.buffer.reserve_exact(missing);
            self.ended =
                self.reader.by_ref().take(missing as u64).read_to_end(&mut self.buffer)? < missing;
        }
        Ok(())
    }

    fn hand_on(&mut self, ranges: Vec<Range<usize>>) -> Batch {
        let end = ranges.last().map_or(0, |last| last.end);
        let rest = self.buffer.split_off(end);
        let (bytes, offset) = (std::mem::replace(&mut self.buffer, rest), self.mark.offset);
        self.charset.learn(&bytes);
        let mut passed = 0;
        let mut extents = Vec::with_capacity(ranges.len());
        for range in ranges {
            self.pass_gap(&bytes[passed..range.start]);
            extents.push(self.mark.extent_to(offset + range.end as u64));
            passed = range.end;
            self.mark.pass(&bytes[range]);
        }
        Batch { offset, bytes, extents, charset: self.charset }
    }

    fn pass_gap(&mut self, gap: &[u8]) {
        if self.first_prose_line.is_none()
            && let Some(prose) = tokens(gap).find(|token| gap[token.range.start] != b'%')
        {
            let mut mark = self.mark;
            mark.pass(&gap[..prose.range.start]);
            self.first_prose_line = Some(mark.line);
        }
        self.mark.pass(gap);
    }

    fn discard_prose(&mut self, length: usize) {
        let gap = self.take_from_buffer(length);
        self.pass_gap(&gap);
    }

    /// Never parts a CR from its LF, which would count the line twice.
    fn take_from_buffer(&mut self, length: usize) -> Vec<u8> {
        let parts_line_end = length > 0 && self.buffer[length - 1..].starts_with(b"\r\n");
        self.buffer.drain(..length - usize::from(parts_line_end)).collect()
    }

    /// A game past the limit is not held. If its end is not in sight, the next Event tag ends it.
    fn pass_over_long_game(&mut self, range: Range<usize>, limit: usize) -> io::Result<Batch> {
        self.discard_prose(range.start);
        let (start, head) = (self.mark, self.buffer[..LOOKAHEAD].to_vec());
        let mut end = (range.end <= limit).then_some(range.len());
        let mut length = range.len().min(limit - range.start).max(MAX_BYTES + 1);
        loop {
            let passed = self.take_from_buffer(end.unwrap_or(length));
            self.mark.pass(&passed);
            if end.is_some() {
                let extents = vec![start.extent_to(self.mark.offset)];
                return Ok(Batch {
                    offset: start.offset,
                    bytes: head,
                    extents,
                    charset: self.charset,
                });
            }
            self.fill(BATCH_BYTES)?;
            let mut events = memchr::memmem::find_iter(&self.buffer, b"[Event ");
            let next_game =
                events.find(|&at| at > 0 && matches!(self.buffer[at - 1], b'\n' | b'\r'));
            end = next_game.or(self.ended.then_some(self.buffer.len()));
            length = self.buffer.len().saturating_sub("\n[Event ".len());
        }
    }
}

impl<R: Read> Iterator for Indexer<R> {
    type Item = io::Result<Batch>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_batch().transpose()
    }
}
