//! The index of a reference on the disk: a header and the parts, each behind its length and its CRC-32.

use std::fs::{self, File};
use std::io::{self, BufReader, BufWriter, Read, Write};
use std::path::Path;

use scorebook_chess::pgn::CodePage;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Part;
use crate::{Fingerprint, replace_file};

/// An index of any other version is built again.
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
pub struct Header {
    version: u32,
    of: Fingerprint,
    pub code_page: Option<CodePage>,
    parts: usize,
}

impl Header {
    pub fn new(of: Fingerprint, code_page: Option<CodePage>, parts: usize) -> Self {
        Self { version: VERSION, of, code_page, parts }
    }
}

/// `None` unless it is whole, and for this file.
pub fn read(path: &Path, of: Fingerprint) -> Option<(Header, Vec<Part>)> {
    let mut file = BufReader::new(File::open(path).ok()?);
    let header =
        read_record::<Header>(&mut file).filter(|it| it.version == VERSION && it.of == of)?;
    let parts = (0..header.parts).map(|_| read_record(&mut file)).collect::<Option<_>>()?;
    Some((header, parts))
}

pub fn write(path: &Path, header: &Header, parts: &[Part]) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    replace_file(path, |file| {
        let mut file = BufWriter::new(file);
        write_record(&mut file, header)?;
        parts.iter().try_for_each(|part| write_record(&mut file, part))?;
        file.flush()
    })
}

fn read_record<T: DeserializeOwned>(file: &mut impl Read) -> Option<T> {
    let (mut length, mut crc32, mut bytes) = ([0; 8], [0; 4], Vec::new());
    file.read_exact(&mut length).and_then(|()| file.read_exact(&mut crc32)).ok()?;
    file.take(u64::from_le_bytes(length)).read_to_end(&mut bytes).ok()?;
    (crc32fast::hash(&bytes).to_le_bytes() == crc32).then(|| postcard::from_bytes(&bytes).ok())?
}

fn write_record(file: &mut impl Write, record: &impl Serialize) -> io::Result<()> {
    let bytes = postcard::to_allocvec(record).map_err(io::Error::other)?;
    file.write_all(&(bytes.len() as u64).to_le_bytes())?;
    file.write_all(&crc32fast::hash(&bytes).to_le_bytes())?;
    file.write_all(&bytes)
}
