use proptest::prelude::*;
use test_support::seeded;

use super::*;

/// Writes a draft and lets go of it, as a crash would. Returns the folder of drafts.
fn leave_draft(home: &TempDir, document: Document, current: GameId) -> PathBuf {
    let drafts = home.path().join("drafts");
    Draft::create(&drafts)
        .unwrap()
        .write(&Snapshot { document, current, bookmark: Bookmark::default() })
        .unwrap();
    drafts
}

fn restored(drafts: &Path) -> Rescued {
    Draft::unclaimed(drafts)[0].restore().unwrap().0
}

#[test]
fn a_draft_outlives_whatever_happens_to_its_file() {
    let cases: [(Option<&str>, &[&str], usize, bool); 4] = [
        (Some("1. e4 * 1. d4 *"), &["1. e4 *", "1. d4 d5 *"], 1, false),
        (Some("1. e4 * 1. d4 d5 *"), &["1. e4 *", "1. d4 d5 *"], 1, false),
        (Some("1. e4 * 1. c4 *"), &["1. e4 *", "1. c4 *", "1. d4 d5 *"], 2, true),
        (None, &["1. d4 d5 *"], 0, true),
    ];
    for (later, want, place, warns) in cases {
        let (home, path) = file_with(b"1. e4 * 1. d4 *");
        let drafts = leave_draft(&home, edited(&path, 1, "d4 d5"), Original(1));
        later.map_or_else(|| fs::remove_file(&path), |text| fs::write(&path, text)).unwrap();
        let Rescued { document, current, warning, .. } = restored(&drafts);
        assert_eq!(all_moves(&document), want);
        assert_eq!((current, warning.is_some()), (document.id_at(place), warns));
    }
}

#[test]
fn a_draft_finds_its_game_deep_in_a_large_file() {
    let (home, path) = file_with(large_text().as_bytes());
    let document = open(&path);
    document.source().index_all(&Progress::default()).unwrap();
    assert_eq!(
        restored(&leave_draft(&home, document, Original(29_000))).current,
        Some(Original(29_000))
    );
}

#[test]
fn a_damaged_draft_gives_what_it_still_holds_and_replaces_nothing() {
    for (extension, length, want) in
        [("toml", 5, "1. e4 e5 *"), ("pgn", 98, "1. e4 *"), ("pgn", 0, "*")]
    {
        let (home, path) = file_with(b"1. c4 *");
        let drafts = leave_draft(&home, edited(&path, 0, "e4 e5"), Original(0));
        let folder = Draft::unclaimed(&drafts)[0].summary().unwrap().folder;
        let mut files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
        let file =
            files.find(|file| file.extension().is_some_and(|found| found == extension)).unwrap();
        fs::File::options().write(true).open(file).unwrap().set_len(length).unwrap();
        let Rescued { document, warning, .. } = restored(&drafts);
        assert_eq!((all_moves(&document), document.path()), (vec![want.into()], None));
        assert!(warning.unwrap().contains("damaged"));
    }
}

#[test]
fn a_draft_that_cannot_be_read_now_is_not_taken_for_damaged() {
    let (home, path) = file_with(b"1. c4 *");
    let draft =
        Draft::unclaimed(&leave_draft(&home, edited(&path, 0, "e4 e5"), Original(0))).remove(0);
    let mut files =
        fs::read_dir(draft.summary().unwrap().folder).unwrap().map(|entry| entry.unwrap().path());
    let games = files.find(|file| file.extension().is_some_and(|found| found == "pgn")).unwrap();
    // Reading a folder fails for every user.
    fs::remove_file(&games).and_then(|()| fs::create_dir(&games)).unwrap();
    assert!(draft.restore().is_err());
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
fn a_draft_that_cannot_be_locked_is_left_alone() {
    let drafts = TempDir::new().unwrap();
    fs::create_dir_all(drafts.path().join("1").join("lock")).unwrap();
    assert!(Draft::unclaimed(drafts.path()).is_empty());
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn draft_and_file_hold_the_games_after_any_edits_saves_and_undos(steps in prop::collection::vec((0..5_u8, 0..20_usize), 0..12)) {
        let (home, path) = file_with(b"[Event \"a\"] a3 *\n\n[Event \"b\"] b3 *\n\n[Event \"c\"] c3 *\n");
        let (mut document, mut history) = (open(&path), Vec::new());
        for (number, (kind, pick)) in steps.into_iter().enumerate() {
            let (id, fresh) = (document.id_at(pick % document.game_count()).unwrap(), Arc::new(game(&format!("e4 {{{number}}}"))));
            history.push(document.edits().clone());
            match kind {
                0 => document.replace(id, fresh),
                1 => _ = document.add(fresh),
                2 => document.remove([id]),
                3 => document.set_edits(history[pick % history.len()].clone()),
                _ => {
                    save(&mut document, &path);
                    prop_assert_eq!(all_moves(&open(&path)), all_moves(&document));
                }
            }
        }
        let current = document.id_at(document.game_count() / 2).unwrap();
        let rescued = restored(&leave_draft(&home, document.clone(), current));
        prop_assert_eq!(rescued.document.game(rescued.current.unwrap()).unwrap().0, document.game(current).unwrap().0);
        // A game whose deletion was saved and then undone comes back at the end.
        let [mut ours, mut theirs] = [&document, &rescued.document].map(all_moves);
        ours.sort();
        theirs.sort();
        prop_assert_eq!(ours, theirs);
    }
}
