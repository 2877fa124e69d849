use std::io::Write;

use scorebook_chess::pgn::CodePage;

use super::*;

const HEAD: &[u8] =
    b"% archive\r\nClub games\r\n[White \"M\xfcller\"]\r\n1.e4   e5 1-0\r\n\r\n\r\n";
const MIDDLE: &[u8] = b"[White \"B\"]\r\n\r\n1. d4 *\r\n\r\n";
const TAIL: &[u8] = b"[White \"C\"]\r\n\r\n1.c4 {never closed";

/// Three games in odd shape: Latin-1, CR LF, and text that export format would change.
fn odd_file() -> (TempDir, PathBuf) {
    file_with(&[HEAD, MIDDLE, TAIL].concat())
}

fn in_latin1(text: &str) -> Vec<u8> {
    let text = scorebook_chess::pgn::write(&game(text)).replace('\n', "\r\n") + "\r\n";
    CodePage::from_label("latin1").unwrap().encode(&text).unwrap()
}

#[test]
fn untouched_games_stay_byte_for_byte_and_edits_take_their_encoding() {
    let (_folder, path) = odd_file();
    let mut document = edited(&path, 1, "d4 {früh}");
    document.add(Arc::new(game("g3 {new}")));
    save(&mut document, &path);
    let want = [HEAD, &in_latin1("d4 {früh}"), TAIL, b"\r\n\r\n", &in_latin1("g3 {new}")].concat();
    assert_eq!(fs::read(&path).unwrap(), want[..want.len() - 2]);
    assert!(!document.has_unsaved_edits());
}

#[test]
fn undoing_past_a_save_gives_the_original_bytes_back() {
    let (_folder, path) = odd_file();
    let mut document = open(&path);
    let untouched = document.edits().clone();
    document.remove([Original(1)]);
    save(&mut document, &path);
    assert_eq!(fs::read(&path).unwrap(), [HEAD, TAIL].concat());
    document.set_edits(untouched);
    save(&mut document, &path);
    assert_eq!(fs::read(&path).unwrap(), [HEAD, MIDDLE, TAIL].concat());
}

#[test]
fn a_letter_that_the_encoding_lacks_needs_consent_to_utf8() {
    let (_folder, path) = odd_file();
    let mut document = edited(&path, 1, "[White \"Dvořák\"] d4");
    assert_eq!(
        try_save(&document, &path).unwrap_err().to_string(),
        "it is in windows-1252, which has no “ř”"
    );
    assert_eq!(fs::read(&path).unwrap(), [HEAD, MIDDLE, TAIL].concat());
    let consent = Consent { turn_into_utf8: true, ..Consent::default() };
    document.mark_saved(
        document.save(&path, consent, &Backups::default(), &Progress::default()).unwrap(),
    );
    save(&mut document, &path);
    let text = fs::read_to_string(&path).unwrap();
    assert!(
        text.starts_with("% archive\r\nClub games\r\n[White \"Müller\"]\r\n1.e4   e5")
            && text.contains("Dvořák")
    );
}

#[test]
fn utf16_stays_utf16_at_any_size() {
    let utf16 = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(u16::to_be_bytes));
    for text in [
        "\u{feff}1. e4 {𝄞 é} *\n\n".to_owned(),
        format!("\u{feff}{}", large_text().replace("Open", "象棋")),
    ] {
        let (_folder, path) = file_with(&utf16(&text));
        let mut document = open(&path);
        document.add(Arc::new(game("d4 {Дебют}")));
        save(&mut document, &path);
        assert!(
            fs::read(&path).unwrap()
                == utf16(&(text + &scorebook_chess::pgn::write(&game("d4 {Дебют}"))))
        );
    }
}

#[test]
fn a_large_file_opens_at_its_first_games_and_saves_whole() {
    let text = large_text();
    let (_folder, path) = file_with(text.as_bytes());
    let mut document = edited(&path, 0, "d4");
    assert!(!document.source().is_indexed() && document.game_count() < 30_000);
    save(&mut document, &path);
    let second_game = text[1..].find("[Event").unwrap();
    assert!(
        fs::read_to_string(&path).unwrap()
            == scorebook_chess::pgn::write(&game("d4")) + &text[second_game..]
    );
    assert_eq!(document.listed_tags(Original(29_999)).get("White"), Some("P29999"));
}

#[test]
fn a_large_file_that_changed_is_never_read_at_stale_offsets() {
    let (folder, path) = file_with(large_text().as_bytes());
    let document = edited(&path, 0, "d4");
    fs::write(&path, format!("1. c4 *\n\n{}", large_text())).unwrap();
    assert!(matches!(document.game(Original(5)), Err(ReadError::Changed)));
    assert!(matches!(
        try_save(&document, &folder.path().join("b.pgn")),
        Err(SaveError::Disk(ReadError::Changed))
    ));
    let mut rescued = document.reopened(Original(0), None);
    save(&mut rescued.document, &path);
    assert_eq!((rescued.document.game_count(), rescued.current), (30_002, Some(GameId::Added(0))));
}

#[test]
fn a_file_that_a_second_window_saved_is_not_overwritten_unasked() {
    for text in ["1. e4 *".to_owned(), large_text()] {
        let (_folder, path) = file_with(text.as_bytes());
        let document = edited(&path, 0, "d4");
        save(&mut edited(&path, 0, "c4"), &path);
        let first_game = || move_text(&open(&path).game(Original(0)).unwrap().0);
        assert!(matches!(try_save(&document, &path), Err(SaveError::ChangedOnDisk)));
        assert_eq!(first_game(), "1. c4 *");
        document
            .save(
                &path,
                Consent { overwrite_changes: true, ..Consent::default() },
                &Backups::default(),
                &Progress::default(),
            )
            .unwrap();
        assert_eq!(first_game(), "1. d4 *");
    }
}

#[test]
fn after_a_fault_the_edits_can_be_saved_elsewhere() {
    let read_only = |path: &Path| {
        let mut permissions = fs::metadata(path).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(path, permissions).unwrap();
        path.to_owned()
    };
    let vanished = |path: &Path| {
        fs::remove_dir_all(path.parent().unwrap()).unwrap();
        path.to_owned()
    };
    type Fault = fn(&Path) -> PathBuf;
    let mut faults: Vec<(Fault, &str)> = vec![(read_only, "the file is read-only")];
    // Windows may keep a folder for as long as a file in it is open.
    if cfg!(unix) {
        faults.push((vanished, "there is no such file or folder"));
    }
    if cfg!(target_os = "linux") {
        faults.push((|_| "/dev/full".into(), "the disk is full"));
    }
    for (fault, cause) in faults {
        let ((_folder, path), (_other, elsewhere)) =
            (file_with(large_text().as_bytes()), file_with(b""));
        let mut document = edited(&path, 0, "d4");
        assert_eq!(try_save(&document, &fault(&path)).unwrap_err().to_string(), cause);
        assert!(!path.exists() || fs::read_to_string(&path).unwrap() == large_text());
        save(&mut document, &elsewhere);
        assert!(
            fs::read_to_string(&elsewhere)
                .unwrap()
                .contains("1. d4 *\n\n[Event \"Open\"]\n[White \"P1\"]")
        );
    }
}

#[test]
fn a_write_that_fails_half_way_leaves_the_file_and_no_litter() {
    let (folder, path) = file_with(b"1. e4 *");
    let failed = replace_file(&path, |file| {
        file.write_all(b"half").and(Err::<(), _>(std::io::ErrorKind::StorageFull.into()))
    });
    assert!(failed.is_err() && fs::read(&path).unwrap() == b"1. e4 *");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn saving_keeps_a_link_and_the_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let (folder, path) = file_with(b"1. e4 *");
    let link = folder.path().join("link.pgn");
    symlink(&path, &link).unwrap();
    fs::set_permissions(&path, PermissionsExt::from_mode(0o640)).unwrap();
    save(&mut edited(&link, 0, "d4"), &link);
    assert!(
        link.is_symlink() && fs::metadata(&path).unwrap().permissions().mode() & 0o777 == 0o640
    );
    assert_eq!(all_moves(&open(&path)), ["1. d4 *"]);
}

#[test]
fn a_game_without_a_result_does_not_swallow_its_new_neighbour() {
    let (_folder, path) =
        file_with(b"[White \"A\"]\n\n[White \"X\"]\n\n1. b3 *\n\n[Black \"Y\"]\n\n1. g3 *");
    let mut document = open(&path);
    document.remove([Original(1)]);
    save(&mut document, &path);
    assert_eq!(all_moves(&open(&path)), ["*", "1. g3 *"]);
}

#[test]
fn a_file_with_bytes_that_are_no_utf16_is_saved_only_as_utf8() {
    let utf16 = Vec::from_iter("\u{feff}1. e4 {é} *\n".encode_utf16().flat_map(u16::to_le_bytes));
    let (_folder, path) = file_with(&[utf16.as_slice(), b"\0\xD8\n\0"].concat());
    assert!(matches!(try_save(&open(&path), &path), Err(SaveError::NeedsUtf8 { .. })));
    let consent = Consent { turn_into_utf8: true, ..Consent::default() };
    open(&path).save(&path, consent, &Backups::default(), &Progress::default()).unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), "\u{feff}1. e4 {é} *\n\u{fffd}\n");
}
