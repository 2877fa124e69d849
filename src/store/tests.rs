use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use tempfile::TempDir;

use super::*;
use crate::game::{NodeId, Written};
use crate::notation::Style;
use crate::pgn::tests::{game, move_text};

/// Three games in odd shape: Latin-1, CR LF, and text that export format would change.
const ODD_FILE: &[u8] = b"% archive\r\n[White \"M\xfcller\"]\r\n1.e4   e5 1-0\r\n\r\n\r\n\
    [White \"B\"]\r\n\r\n1. d4 *\r\n\r\n[White \"C\"]\r\n\r\n1.c4 {never closed";

fn file_with(bytes: &[u8]) -> (TempDir, PathBuf) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("club.pgn");
    fs::write(&path, bytes).unwrap();
    (folder, path)
}

fn save(document: &mut Document, path: &Path) {
    let saved = document.save(path, Overwrite::OnlyOurs).unwrap();
    document.mark_saved(saved);
}

fn all_moves(document: &Document) -> Vec<String> {
    (0..document.game_count()).map(|index| move_text(&document.game(index).unwrap().0)).collect()
}

fn edited(path: &Path, index: usize, moves: &str) -> Document {
    let mut document = Document::open(path).unwrap();
    document.put(index, Arc::new(game(moves)));
    document
}

/// Writes a draft and lets go of it, as a crash would.
fn leave_draft(drafts: &Path, document: Document, game: usize) {
    let bookmark = Bookmark { game, ..Bookmark::default() };
    Draft::create(drafts).unwrap().write(&Snapshot { document, bookmark }).unwrap();
}

fn restored(drafts: &Path) -> (Snapshot, Option<String>) {
    Draft::unclaimed(drafts)[0].restore().unwrap()
}

#[test]
fn saving_leaves_the_other_games_byte_for_byte() {
    let (_folder, path) = file_with(ODD_FILE);
    let mut document = edited(&path, 1, "d4 d5");
    document.put(3, Arc::new(game("g3 {new}")));
    save(&mut document, &path);
    let written = |moves| crate::pgn::write(&game(moves)).replace('\n', "\r\n");
    let (head, tail) = (
        b"% archive\r\n[White \"M\xfcller\"]\r\n1.e4   e5 1-0\r\n\r\n\r\n",
        b"\r\n[White \"C\"]\r\n\r\n1.c4 {never closed\r\n\r\n",
    );
    assert_eq!(
        fs::read(&path).unwrap(),
        [head, written("d4 d5").as_bytes(), tail, written("g3 {new}").as_bytes()].concat()
    );
    assert!(!document.has_unsaved_edits());
}

#[test]
fn undoing_past_a_save_gives_the_original_bytes_back() {
    let (_folder, path) = file_with(ODD_FILE);
    let mut document = Document::open(&path).unwrap();
    let untouched = document.edits().clone();
    document.put(0, Arc::new(game("a3")));
    save(&mut document, &path);
    document.set_edits(untouched);
    assert!(document.has_unsaved_edits());
    save(&mut document, &path);
    assert_eq!(fs::read(&path).unwrap(), ODD_FILE);
}

#[test]
fn a_file_that_changed_meanwhile_is_not_overwritten_unasked() {
    let (_folder, path) = file_with(b"1. e4 *");
    let document = edited(&path, 0, "d4");
    fs::write(&path, "1. c4 *").unwrap();
    assert!(matches!(document.save(&path, Overwrite::OnlyOurs), Err(SaveError::ChangedOnDisk)));
    assert_eq!(fs::read(&path).unwrap(), b"1. c4 *");
    document.save(&path, Overwrite::Anything).unwrap();
    assert_eq!(all_moves(&Document::open(&path).unwrap()), ["1. d4 *"]);
}

#[test]
fn a_read_only_file_stays_as_it_is() {
    let (_folder, path) = file_with(b"1. e4 *");
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    let error = edited(&path, 0, "d4").save(&path, Overwrite::OnlyOurs).unwrap_err();
    assert_eq!(error.to_string(), "the file is read-only");
    assert_eq!(fs::read(&path).unwrap(), b"1. e4 *");
}

#[cfg(unix)]
#[test]
fn saving_through_a_link_keeps_the_link() {
    let (folder, path) = file_with(b"1. e4 *");
    let link = folder.path().join("link.pgn");
    std::os::unix::fs::symlink(&path, &link).unwrap();
    save(&mut edited(&link, 0, "d4"), &link);
    assert!(link.is_symlink());
    assert_eq!(all_moves(&Document::open(&path).unwrap()), ["1. d4 *"]);
}

#[test]
fn a_draft_follows_edits_that_were_undone_past_a_save() {
    let (folder, path) = file_with(b"1. e4 * 1. d4 *");
    let mut document = Document::open(&path).unwrap();
    let untouched = document.edits().clone();
    document.put(0, Arc::new(game("a3")));
    document.put(2, Arc::new(game("b3")));
    save(&mut document, &path);
    document.set_edits(untouched);
    leave_draft(&folder.path().join("drafts"), document, 0);
    let (mut snapshot, _) = restored(&folder.path().join("drafts"));
    save(&mut snapshot.document, &path);
    assert_eq!(all_moves(&Document::open(&path).unwrap()), ["1. e4 *", "1. d4 *"]);
}

#[test]
fn a_draft_outlives_whatever_happens_to_its_file() {
    let cases: [(Option<&str>, &[&str], usize, bool); 4] = [
        (Some("1. e4 * 1. d4 *"), &["1. e4 *", "1. d4 d5 *"], 1, false),
        (Some("1. e4 * 1. d4 d5 *"), &["1. e4 *", "1. d4 d5 *"], 1, false),
        (Some("1. e4 * 1. c4 *"), &["1. e4 *", "1. c4 *", "1. d4 d5 *"], 2, true),
        (None, &["1. d4 d5 *"], 0, true),
    ];
    for (later, want, current, warns) in cases {
        let (folder, path) = file_with(b"1. e4 * 1. d4 *");
        let drafts = folder.path().join("drafts");
        leave_draft(&drafts, edited(&path, 1, "d4 d5"), 1);
        later.map_or_else(|| fs::remove_file(&path), |text| fs::write(&path, text)).unwrap();
        let (Snapshot { document, bookmark }, warning) = restored(&drafts);
        assert_eq!(all_moves(&document), want);
        assert_eq!((bookmark.game, warning.is_some()), (current, warns));
    }
}

#[test]
fn a_draft_with_a_damaged_record_still_gives_its_games() {
    let (folder, path) = file_with(b"1. e4 *");
    let drafts = folder.path().join("drafts");
    leave_draft(&drafts, edited(&path, 0, "e4 e5"), 0);
    let offer = Draft::unclaimed(&drafts)[0].offer().unwrap();
    fs::write(offer.folder.join("draft.toml"), "versi").unwrap();
    let (snapshot, warning) = restored(&drafts);
    assert_eq!(all_moves(&snapshot.document), ["1. e4 e5 *"]);
    assert!(warning.unwrap().contains("damaged"));
}

#[test]
fn two_windows_never_share_a_draft() {
    let drafts = TempDir::new().unwrap();
    let held = Draft::create(drafts.path()).unwrap();
    assert!(Draft::unclaimed(drafts.path()).is_empty());
    drop(held);
    assert_eq!(Draft::unclaimed(drafts.path()).len(), 1);
}

#[test]
fn damaged_settings_are_set_aside() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("settings.toml");
    fs::write(&path, "theme = [").unwrap();
    let (settings, warning) = Settings::load(&path);
    assert_eq!((&settings, warning.is_some()), (&Settings::default(), true));
    settings.save(&path).unwrap();
    let files = fs::read_dir(folder.path()).unwrap();
    assert!(files.flatten().any(|file| fs::read(file.path()).unwrap() == b"theme = ["));
}

/// Copies a sample, since claiming a draft or loading settings may write beside it.
fn sample(name: &str) -> TempDir {
    let copy = TempDir::new().unwrap();
    for file in fs::read_dir(Path::new("tests/formats").join(name)).unwrap().flatten() {
        fs::copy(file.path(), copy.path().join(file.file_name())).unwrap();
    }
    copy
}

#[test]
fn settings_of_version_1_open() {
    let (settings, warning) = Settings::load(&sample("settings-v1").path().join("settings.toml"));
    assert_eq!(warning, None);
    assert_eq!((settings.notation, settings.theme), (Style::Long, Theme::Dark));
    assert_eq!((settings.language.code(), settings.habits.castling_zeros), ("de", true));
    assert_eq!((settings.window_size, settings.maximized), ([1366, 768], true));
    assert_eq!(
        (settings.last_folder(), settings.recent_files().len()),
        (Some(Path::new("/club")), 2)
    );
}

#[test]
fn a_draft_of_version_1_opens() {
    let folder = sample("draft-v1");
    let (Snapshot { document, bookmark }, warning) =
        Draft::claim(folder.path()).unwrap().restore().unwrap();
    assert_eq!((warning, document.game_count()), (None, 2));
    assert_eq!((bookmark.game, bookmark.flipped, bookmark.typed.as_str()), (1, true, "Nf"));
    let game = document.game(1).unwrap().0;
    assert_eq!(game.numbered(game.follow(&bookmark.path), Style::Short.into()).unwrap(), "2. Nf3");
    assert_eq!(game[game.follow(&[0])].after.prose(), "Rest of the score: on paper");
    let (_, pending) = game.pending_after(game.line_end(NodeId::ROOT)).unwrap();
    assert_eq!(Vec::from_iter(pending.moves()), ["Fb6", "a6"]);
    assert_eq!(pending.language().code(), "fr");
    assert!(
        matches!(&pending.items()[2], Written::Comment(c) if c.as_str() == "[%clk 1:29:00] a\\b")
    );
}
