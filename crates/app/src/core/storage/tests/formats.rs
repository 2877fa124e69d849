use scorebook_chess::game::{NodeId, Written};
use scorebook_chess::notation::Style;
use scorebook_live::camera::CameraFollower;

use super::*;

#[test]
fn damaged_settings_are_set_aside() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("settings.toml");
    fs::write(&path, "theme = [").unwrap();
    let (settings, warning) = Settings::load(&path);
    assert_eq!((&settings, warning.is_some()), (&Settings::default(), true));
    settings.save(&settings, &path).unwrap();
    let files = fs::read_dir(folder.path()).unwrap();
    assert!(files.flatten().any(|file| fs::read(file.path()).unwrap() == b"theme = ["));
}

/// Copies a sample, since claiming a draft or loading settings may write beside it.
fn sample(name: &str) -> TempDir {
    // The samples name their files from there, and no other test minds the working folder.
    std::env::set_current_dir(repository_file("")).unwrap();
    let copy = TempDir::new().unwrap();
    for file in fs::read_dir(repository_file("tests/formats").join(name)).unwrap().flatten() {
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
    let (Rescued { document, current, warning, .. }, bookmark) =
        Draft::claim(folder.path()).unwrap().restore().unwrap();
    assert_eq!((warning, document.game_count()), (None, 2));
    assert_eq!(
        (current, bookmark.flipped, bookmark.typed.as_str()),
        (Some(Original(1)), true, "Nf")
    );
    assert_eq!((document.id_at(0), all_moves(&document)[1].as_str()), (current, "1. d4 *"));
    let game = document.game(Original(1)).unwrap().0;
    assert_eq!(game.numbered(game.node_at(&bookmark.path), Style::Short.into()).unwrap(), "2. Nf3");
    assert_eq!(game[game.node_at(&[0])].after.prose(), "Rest of the score: on paper");
    let (_, pending) = game.pending_after(game.line_end(NodeId::ROOT)).unwrap();
    assert_eq!(Vec::from_iter(pending.moves()), ["Fb6", "a6"]);
    assert_eq!(pending.language().code(), "fr");
    assert!(
        matches!(&pending.items()[2], Written::Comment(c) if c.as_str() == "[%clk 1:29:00] a\\b")
    );
}

#[test]
fn a_backup_of_version_1_opens() {
    let backups = Backups::within(repository_file("tests/formats/backups-v1")).list();
    assert_eq!((backups.len(), backups[0].original.as_path()), (1, Path::new("/club/round-1.pgn")));
}

#[test]
fn clocks_in_a_draft_of_version_1_run_on() {
    let (_, bookmark) = Draft::claim(sample("draft-v1-clocks").path()).unwrap().restore().unwrap();
    let left =
        |side| bookmark.clocks.as_ref().unwrap().clocks.left(side, 1_798_178_956_000).to_string();
    assert_eq!(shakmaty::Color::ALL.map(left), ["1:30:20", "1:29:50"]);
}

#[test]
fn scores_of_version_1_open_and_only_grow() {
    let folder = sample("scores-v1");
    let (path, mut other_window) = (folder.path().join("scores.toml"), Scores::default());
    other_window.record("write-move", 5);
    other_window.record("play-move", 2);
    other_window.save(&path).unwrap();
    assert_eq!(
        ["find-square-black-timed", "write-move", "play-move"]
            .map(|name| Scores::load(&path).0.best(name)),
        [21, 8, 2]
    );
}

#[test]
fn pending_moves_of_version_2_keep_their_sides() {
    let path = &repository_file("tests/formats/pending-v2.pgn");
    let game = open(path).game(Original(0)).unwrap().0;
    let (_, pending) = game.pending_after(game.line_end(NodeId::ROOT)).unwrap();
    assert_eq!(Vec::from_iter(pending.moves()), ["?", "Nb8-c6", "Bf1-b5"]);
    assert!(pending.has_fixed_sides());
    assert_eq!(scorebook_chess::pgn::write(&game), fs::read_to_string(path).unwrap());
}

#[test]
fn a_draft_of_version_2_opens() {
    let (rescued, bookmark) = Draft::claim(sample("draft-v2").path()).unwrap().restore().unwrap();
    assert_eq!(all_moves(&rescued.document), ["1. e4 e5 { Rest of the score: Nf6 } *"]);
    assert_eq!((bookmark.typed.as_str(), bookmark.typed_in), ("Nf3 Nc6", TypedIn::Pending(0)));
    assert!(rescued.is_the_same_game && bookmark.clocks.unwrap().of_the_current_game);
}

#[test]
fn settings_of_version_2_open() {
    let (settings, warning) = Settings::load(&sample("settings-v2").path().join("settings.toml"));
    assert_eq!((warning, settings.move_layout), (None, Some(MoveLayout::Book)));
    assert_eq!((settings.panes.notation, settings.panes.is_game_list_folded), (Some(480), true));
    assert_eq!((settings.diagram.size.pixels(), settings.sheet_layout.unwrap().blocks), (2160, 3));
}

#[test]
fn settings_of_version_3_open() {
    use scorebook_publish::{Cleaning, Exercises, Format, Pace, ShareOptions};
    let (Settings { printing, sharing, .. }, warning) =
        Settings::load(&sample("settings-v3").path().join("settings.toml"));
    assert_eq!(
        (warning, printing.exercises, printing.copies_for_a_board),
        (None, Exercises::Twelve, 1)
    );
    assert!(printing.with_notes && !printing.solutions);
    let (format, cleaning) = (Format::WebPage, Cleaning::AsItIs);
    assert_eq!(
        sharing,
        ShareOptions { format, cleaning, pace: Pace::Slow, links_the_position: true }
    );
}

#[test]
fn settings_of_version_4_open() {
    let (settings, warning) = Settings::load(&sample("settings-v4").path().join("settings.toml"));
    assert_eq!(
        (warning, settings.locale(scorebook_text::Locale::ENGLISH).name()),
        (None, "Deutsch")
    );
}

#[test]
fn settings_of_version_5_open() {
    let (settings, warning) = Settings::load(&sample("settings-v5").path().join("settings.toml"));
    assert_eq!((warning, settings.own_name.as_str()), (None, "Adler, Anna; anna_a"));
    assert_eq!(settings.reference.as_deref(), Some(Path::new("/club/masters.pgn")));
    assert!(cfg!(windows) || settings.last_place_in(Path::new("/club/season.pgn")).is_some());
}

#[test]
fn scores_of_version_2_open() {
    let (scores, _) = Scores::load(&sample("scores-v2").path().join("scores.toml"));
    assert!(
        scores.last_attempt("463b96181691fc9c").unwrap().was_missed
            && scores.best("write-move") == 8
    );
}

#[test]
fn a_review_of_version_1_is_found_by_its_moves() {
    let review =
        load_review(&test_support::game("1. f3 e5 2. g4 Qh4#").into(), sample("reviews-v1").path());
    let marks = Vec::from_iter(review.marks().map(|(_, mark)| mark.to_string()));
    assert_eq!((review.is_complete(), marks.join(" ").as_str()), (true, "?! ??"));
}

#[test]
fn paragraphs_of_version_1_stay_apart() {
    let path = &repository_file("tests/formats/paragraphs-v1.pgn");
    let game = open(path).game(Original(0)).unwrap().0;
    let comment = &game[game.line_end(NodeId::ROOT)].after;
    assert_eq!(comment.paragraphs(), "The first paragraph.\nThe second one.");
    assert_eq!(scorebook_chess::pgn::write(&game), fs::read_to_string(path).unwrap());
}

#[test]
fn photos_of_version_1_are_sought_beside_their_file() {
    let (path, home) =
        (&repository_file("tests/formats/sheet-photos-v1.pgn"), TempDir::new().unwrap());
    let game = open(path).game(Original(0)).unwrap().0;
    let photos = crate::core::storage::photos_of(
        game.tags(),
        Some(path),
        &Folders::within(home.path(), home.path(), home.path()),
    );
    let folder = path.with_file_name("sheet-photos-v1.sheets");
    assert_eq!(
        Vec::from_iter(photos.into_iter().map(|photo| (photo.path, photo.page))),
        [(folder.join("k3J9aB2xQ0pL.jpg"), None), (folder.join("x7Tq2LmA9bC4.pdf"), Some(2))]
    );
}

#[test]
fn a_draft_of_version_4_opens_with_the_games_that_it_holds_as_text() {
    let (rescued, _) = Draft::claim(sample("draft-v4").path()).unwrap().restore().unwrap();
    assert_eq!(rescued.warning, None);
    let moves = all_moves(&rescued.document);
    assert_eq!(moves[0], "1. e4 e5 2. Nf3 1-0");
    assert_eq!(moves[1..], ["1. e4 e5 1-0"; 51]);
}

#[test]
fn a_draft_of_version_4_keeps_the_board_and_the_broadcast() {
    let (_, bookmark) = Draft::claim(sample("draft-v4-live").path()).unwrap().restore().unwrap();
    assert_eq!(
        (bookmark.eboard.unwrap().port, bookmark.broadcast.unwrap().round),
        ("COM3".into(), "2".into())
    );
}

#[test]
fn a_draft_of_version_5_keeps_the_result_of_its_sheet() {
    let (_, bookmark) = Draft::claim(sample("draft-v5").path()).unwrap().restore().unwrap();
    assert_eq!(
        bookmark.scans.unwrap().sheet.result,
        Some(scorebook_chess::game::GameResult::BlackWins)
    );
}

#[test]
fn a_draft_of_version_7_keeps_its_pile() {
    let (_, bookmark) = Draft::claim(sample("draft-v7").path()).unwrap().restore().unwrap();
    let scans = bookmark.scans.unwrap();
    let [sheet] = &scans.waiting[..] else { panic!("{scans:?}") };
    assert_eq!((sheet.pages[1].len(), sheet.answers.len(), sheet.has_no_original), (1, 1, true));
    assert_eq!(sheet.board.as_ref().unwrap().players, "Adler – Böhm");
}

#[test]
fn a_draft_of_version_7_keeps_what_a_camera_has_seen() {
    let draft = sample("draft-v7-camera");
    let (rescued, bookmark) = Draft::claim(draft.path()).unwrap().restore().unwrap();
    let game = rescued.document.game(rescued.document.id_at(0).unwrap()).unwrap().0;
    let camera = bookmark.camera.unwrap();
    let follower = CameraFollower::remembering(&camera.games[0].memory, &game);
    assert_eq!((camera.input.to_string().as_str(), camera.is_on), ("Integrated Camera", true));
    assert_eq!((follower.taken_back(&game), follower.stills_of(2).is_some()), (0, true));
}

#[test]
fn a_draft_of_version_6_keeps_the_recording_view_and_its_correction() {
    let (rescued, bookmark) = Draft::claim(sample("draft-v6").path()).unwrap().restore().unwrap();
    assert_eq!(all_moves(&rescued.document), ["1. e4 e5 { Rest of the score: ? Nc6 d3 } *"]);
    assert_eq!(
        (bookmark.recording, bookmark.correction, bookmark.behind_a_gap),
        (Some(KeptRecording { sideways: true }), Some(KeptCorrection::Pending(1)), true)
    );
}
