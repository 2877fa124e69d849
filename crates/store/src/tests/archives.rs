use std::io::{Cursor, Write};

use super::*;

fn gzipped(text: &[u8]) -> Vec<u8> {
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), Default::default());
    packer.write_all(text).unwrap();
    packer.finish().unwrap()
}

fn zipped(files: &[(&str, &str)]) -> Vec<u8> {
    let mut packer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        packer.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        packer.write_all(text.as_bytes()).unwrap();
    }
    packer.finish().unwrap().into_inner()
}

fn unpacked(bytes: &[u8]) -> Result<Vec<String>, String> {
    let document = Document::open_any(&file_with(bytes).1, None, &Progress::default());
    document
        .inspect(|it| assert!(it.is_packed()))
        .map(|it| all_moves(&it))
        .map_err(|error| error.to_string())
}

#[test]
fn the_games_of_a_download_open() {
    let zstd = |text: &str| {
        ruzstd::encoding::compress_to_vec(
            text.as_bytes(),
            ruzstd::encoding::CompressionLevel::Fastest,
        )
    };
    for packed in [
        gzipped(b"1. e4 *\n\n1. d4 *"),
        [zstd("1. e4 *\n\n"), zstd("1. d4 *")].concat(),
        zipped(&[
            ("a.pgn", "1. e4 *"),
            ("readme.txt", "Hello"),
            ("__MACOSX/._b.pgn", "\0\0"),
            ("b.PGN", "\u{feff}1. d4 *"),
        ]),
    ] {
        assert_eq!(unpacked(&packed).unwrap(), ["1. e4 *", "1. d4 *"]);
    }
}

#[test]
fn a_download_that_cannot_be_opened_says_why() {
    let whole = gzipped(large_text().as_bytes().split_at(100_000).0);
    for (packed, cause) in [
        (whole[..whole.len() / 2].to_vec(), "not downloaded to its end"),
        (gzipped(&vec![b' '; 2_100_000]), "more than 2 GB"),
        (zipped(&[("readme.txt", "Hello")]), "no PGN file"),
    ] {
        assert!(unpacked(&packed).is_err_and(|error| error.contains(cause)), "{cause}");
    }
}
