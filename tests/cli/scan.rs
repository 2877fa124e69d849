//! `scorebook scan`, on sheets that `training/handwriting/sample_sheet.py` drew.

use std::fs;

use image::{GrayImage, imageops};
use tempfile::TempDir;

use super::{main_lines, run};

const SHEET: &str = "tests/cases/sheets/short.jpg";
const GAME: &str = "e2e4 e7e5 g1f3 b8c6 f1b5 a7a6 b5a4 g8f6 e1g1";

/// One page with one picture, stored from the bottom up. Its resources name a larger one that it does not draw.
fn pdf(picture: &str, data: &[u8]) -> Vec<u8> {
    let drawing = "595 0 0 -842 0 842 cm /A Do";
    let head = format!(
        "%PDF-1.4\n1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj\n2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj\n\
        3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Contents 5 0 R/Resources<</XObject<</A 4 0 R/B 6 0 R>>>>>> endobj\n\
        5 0 obj <</Length {}>>\nstream\n{drawing}\nendstream\nendobj\n\
        6 0 obj <</Subtype/Image/Width 9000/Height 9000/BitsPerComponent 1/Length 0>>\nstream\n\nendstream\nendobj\n\
        4 0 obj <</Subtype/Image/ColorSpace/DeviceGray{picture}/Length {}>>\nstream\n",
        drawing.len(),
        data.len()
    );
    [head.as_bytes(), data, b"\nendstream\nendobj\ntrailer <</Root 1 0 R>>\n%%EOF\n"].concat()
}

#[test]
fn a_sheet_reads_the_same_any_way_up_and_as_a_pdf_draws_it() {
    let folder = TempDir::new().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    let picture = image::open(SHEET).unwrap().into_luma8();
    imageops::rotate180(&picture).save(path("turned.png")).unwrap();
    let size = format!("/Width {}/Height {}/BitsPerComponent", picture.width(), picture.height());
    fs::write(path("raw.pdf"), pdf(&format!("{size} 8"), &imageops::flip_vertical(&picture)))
        .unwrap();
    imageops::rotate90(&picture).save(path("sideways.webp")).unwrap();
    for arguments in [
        &["scan", &path("turned.png")][..],
        &["scan", &path("raw.pdf")],
        &["scan", &path("sideways.webp"), "--other", &path("turned.png")],
    ] {
        let read = run(arguments, "");
        assert_eq!(main_lines(&read.output), [GAME], "{arguments:?}: {}", read.errors);
        assert_eq!(read.status, i32::from(read.errors.contains(": check ")));
        assert!(read.output.contains("[Result \"1-0\"]"));
    }
}

#[test]
fn spanish_on_underlines_is_read_up_to_a_lone_move_in_the_second_block() {
    let read = run(&["scan", "tests/cases/sheets/spanish.jpg"], "");
    assert_eq!(
        main_lines(&read.output),
        ["e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 d1e2 d7d6 e1f1 c8g4 h1g1 d8d7 h2h3"]
    );
    assert!(read.errors.contains("Spanish letters"), "{}", read.errors);
}

#[test]
fn cells_that_fit_no_game_give_no_move() {
    let read = run(&["scan", "tests/cases/sheets/forty-second-page.jpg"], "");
    assert!(read.errors.contains("fit no game"), "{}", read.errors);
    assert_eq!((read.status, main_lines(&read.output)), (1, vec![String::new()]));
}

#[test]
fn what_cannot_be_read_is_told_and_makes_the_status_1() {
    let read = run(&["scan", "tests/cases/sheets/blotted.jpg"], "");
    assert!(read.errors.contains("nothing could be read from 3. on"), "{}", read.errors);
    assert_eq!((read.status, main_lines(&read.output)), (1, vec!["e2e4 e7e5 g1f3 b8c6".into()]));
}

#[test]
fn a_file_that_gives_no_sheet_gets_a_sentence_that_says_what_to_do() {
    let folder = TempDir::new().unwrap();
    let (mut noise, mut grey) = (fastrand::Rng::with_seed(1), std::io::Cursor::new(Vec::new()));
    GrayImage::from_fn(300, 200, |_, _| [noise.u8(..)].into())
        .write_to(&mut grey, image::ImageFormat::Png)
        .unwrap();
    let huge = pdf("/Width 20000/Height 20000/BitsPerComponent 1", b"");
    for (bytes, want) in [
        (&grey.get_ref()[..], "hotograph"),
        (&grey.get_ref()[..900], "damaged"),
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "damaged"),
        (b"1. e4 e5", "save it as JPEG or PNG"),
        (b"", "save it as JPEG or PNG"),
        (&huge, "110 megapixels"),
        (&pdf("/Width 600/Height 600/BitsPerComponent 8/Filter/DCTDecode", b"short"), "damaged"),
        (&pdf("/Width 20/Height 20/BitsPerComponent 1", b""), "without scanned pages"),
    ] {
        let path = folder.path().join("sheet.jpg");
        fs::write(&path, bytes).unwrap();
        let read = run(&["scan", path.to_str().unwrap()], "");
        assert!(read.status == 2 && read.errors.contains(want), "{want}: {}", read.errors);
    }
    assert_eq!(run(&["scan", SHEET, "-o", SHEET], "").status, 2);
}
