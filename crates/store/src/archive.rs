//! Unpacks the games in a .zip, .gz or .zst download.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read, Seek, SeekFrom, Write};
use std::path::Path;

use flate2::bufread::MultiGzDecoder;
use ruzstd::decoding::StreamingDecoder;
use ruzstd::decoding::errors::{FrameDecoderError, ReadFrameHeaderError};
use scorebook_chess::pgn::{FileType, NotChess};
use tempfile::SpooledTempFile;
use zip::ZipArchive;
use zip::result::ZipError;

use super::document::backing::spool;
use super::{Progress, ReadError};

const MOST_BYTES: u64 = if cfg!(test) { 2_000_000 } else { 2_000_000_000 };

#[derive(Debug, thiserror::Error)]
pub enum ArchiveError {
    #[error("{}", tr!("it unpacks to more than 2 GB, so unpack it with another program and open the PGN file"))]
    TooLarge,
    #[error("{}", tr!("it is damaged or was not downloaded to its end"))]
    Damaged,
    #[error("{}", tr!("it has a password or an unusual compression, so unpack it with another program"))]
    Unsupported,
    #[error("{}", tr!("it holds no PGN file"))]
    NoGames,
}

/// Whether a file starts like an archive. Looking into a pipe would use it up.
pub fn is_packed(path: &Path) -> bool {
    let head = || head_of(&mut File::open(path)?);
    path.is_file() && head().is_ok_and(|head| FileType::of(&head, path) == Err(NotChess::Archive))
}

/// The text of every PGN file in the archive, one after the other, ready to be read from its start.
pub fn unpack(mut file: File, progress: &Progress) -> Result<SpooledTempFile, ReadError> {
    let (head, length) = (head_of(&mut file)?, file.metadata()?.len());
    file.rewind()?;
    let (packed, mut text) = (BufReader::new(Watched { file, length, progress }), spool());
    match infer::get(&head).map(|kind| kind.extension()) {
        Some("zip") => unzip(packed, &mut text)?,
        Some("gz") => append(MultiGzDecoder::new(packed), &mut text)?,
        Some("zst") => unpack_frames(packed, &mut text)?,
        _ => return Err(NotChess::Archive.into()),
    }
    text.rewind()?;
    Ok(text)
}

fn unzip(packed: impl Read + Seek, text: &mut SpooledTempFile) -> Result<(), ReadError> {
    let refusal = |error| match error {
        ZipError::UnsupportedArchive(_) | ZipError::CompressionMethodNotSupported(_) => {
            ArchiveError::Unsupported
        }
        _ => ArchiveError::Damaged,
    };
    let mut archive = ZipArchive::new(packed).map_err(refusal)?;
    let mut members = Vec::new();
    for index in 0..archive.len() {
        let member = archive.by_index_raw(index).map_err(refusal)?;
        let name = String::from_utf8_lossy(member.name_raw()).to_lowercase();
        // macOS adds a hidden twin of each file.
        if name.ends_with(".pgn")
            && !name.rsplit('/').next().is_some_and(|own| own.starts_with("._"))
        {
            members.push((scorebook_text::in_natural_order(&name), index, member.size()));
        }
    }
    match members.iter().map(|&(.., size)| size).reduce(u64::saturating_add) {
        None => return Err(ArchiveError::NoGames.into()),
        Some(size) if size > MOST_BYTES => return Err(ArchiveError::TooLarge.into()),
        Some(_) => members.sort(),
    }
    for (_, index, _) in members {
        if text.stream_position()? > 0 {
            text.write_all(b"\n\n")?;
        }
        append(archive.by_index(index).map_err(refusal)?, text)?;
    }
    Ok(())
}

/// A file that was packed on several cores has many frames, and some that hold no text.
fn unpack_frames(mut packed: impl BufRead, text: &mut SpooledTempFile) -> Result<(), ReadError> {
    while !packed.fill_buf()?.is_empty() {
        match StreamingDecoder::new(&mut packed) {
            Ok(mut frame) => {
                if text.stream_position()? == 0 {
                    append(&mut frame, text)?
                } else {
                    copy(&mut frame, text)?
                }
                let written = frame.decoder.get_checksum_from_data();
                if written.is_some() && written != frame.decoder.get_calculated_checksum() {
                    return Err(ArchiveError::Damaged.into());
                }
            }
            Err(FrameDecoderError::ReadFrameHeaderError(ReadFrameHeaderError::SkipFrame {
                length,
                ..
            })) => {
                io::copy(&mut packed.by_ref().take(length.into()), &mut io::sink())?;
            }
            Err(FrameDecoderError::WindowSizeTooBig { .. }) => {
                return Err(ArchiveError::Unsupported.into());
            }
            Err(_) => return Err(ArchiveError::Damaged.into()),
        }
    }
    Ok(())
}

/// Adds one file, if its first bytes say that it is text.
fn append(mut file: impl Read, text: &mut SpooledTempFile) -> Result<(), ReadError> {
    let head = head_of(&mut file).map_err(|_| ArchiveError::Damaged)?;
    match FileType::of(&head, Path::new("")) {
        _ if infer::archive::is_tar(&head) => Err(NotChess::Archive.into()),
        Ok(file_type) => copy(file_type.reader(Cursor::new(head).chain(file)), text),
        Err(_) => Err(ArchiveError::NoGames.into()),
    }
}

/// Tells a damaged archive from a full disk.
fn copy(mut from: impl Read, text: &mut SpooledTempFile) -> Result<(), ReadError> {
    let mut piece = vec![0; 1 << 16];
    while let length @ 1.. = from.read(&mut piece).map_err(|_| ArchiveError::Damaged)? {
        if text.stream_position()? + length as u64 > MOST_BYTES {
            return Err(ArchiveError::TooLarge.into());
        }
        text.write_all(&piece[..length])?;
    }
    Ok(())
}

fn head_of(file: &mut impl Read) -> io::Result<Vec<u8>> {
    let mut head = Vec::new();
    file.take(FileType::HEAD_BYTES as u64).read_to_end(&mut head)?;
    Ok(head)
}

/// Reports how far it has been read, and fails once the job is called off.
struct Watched<'a> {
    file: File,
    length: u64,
    progress: &'a Progress,
}

impl Read for Watched<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.progress.step(self.file.stream_position()? as usize, self.length as usize)?;
        self.file.read(buffer)
    }
}

impl Seek for Watched<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.file.seek(to)
    }
}
