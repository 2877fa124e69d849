use crate::core::storage::Theme;
use crate::tests::*;

#[test]
fn the_next_start_carries_on_where_a_crash_left_off() {
    let home = Home::new();
    let mut app = home.app(Some(&home.file("club.pgn", "1. c4 * 1. e4 e5 *")));
    run!(
        app,
        ListCommand::Below,
        StepCommand::Forward,
        ViewCommand::Flip,
        SettingsCommand::SwitchNotation,
        SettingsCommand::Theme(Theme::Dark),
    );
    app.keys("c5 Nf3 d6 ");
    app.run(StepCommand::Back);
    app.keys("Nc");
    drop(app);
    let app = home.app(None);
    assert_eq!(app.moves(), "1. e4 e5 ( 1... c5 2. Nf3 d6 ) *");
    assert_eq!(
        (app.editor().number(), app.at().as_str(), app.input().typed(), app.workspace.flipped),
        (2, "2. Nf3", "Nc", true)
    );
    assert_eq!((app.settings().notation, app.settings().theme), (Style::Long, Theme::Dark));
    assert_eq!(app.saving_status(), "Draft kept, not yet saved to club.pgn");
    assert_eq!((app.prompt(), app.notices()), (None, &[][..]));
}

#[test]
fn an_edit_to_a_database_outlasts_a_crash_and_saving_asks_for_a_pgn_file() {
    let (home, sample) = (Home::new(), test_support::repository_file("tests/cases/databases/club"));
    for ending in ["si4", "sg4", "sn4"] {
        std::fs::copy(sample.with_extension(ending), home.path("club").with_extension(ending))
            .unwrap();
    }
    let mut app = home.app(Some(&home.path("club.sn4")));
    app.wait_until(|app| app.editor().document().game_count() == 3);
    app.keys("d4 ");
    let edited = app.all_moves();
    assert!(edited[0].contains("( 1. d4 )"), "{edited:?}");
    drop(app);
    let mut app = home.app(None);
    app.wait_until(|app| app.editor().document().game_count() == 3);
    assert_eq!(app.all_moves(), edited);
    app.run(FileCommand::Save);
    assert_eq!(app.prompt().unwrap().title, "Save as a PGN file?");
}

#[test]
fn starting_on_another_file_keeps_the_draft_and_offers_it() {
    let home = Home::new();
    home.app(None).keys("e4 ");
    let mut app = home.app(Some(&home.file("other.pgn", "1. d4 *")));
    assert_eq!(app.moves(), "1. d4 *");
    app.accept_offer();
    assert_eq!((app.moves().as_str(), app.files.other_drafts.listed.len()), ("1. e4 *", 0));
}

#[test]
fn a_second_window_gets_a_draft_of_its_own() {
    let home = Home::new();
    let mut first = home.app(None);
    first.keys("e4 ");
    assert!(first.draft_is_on_disk());
    let mut second = home.app(None);
    second.keys("d4 ");
    drop((first, second));
    let mut again = [home.app(None), home.app(None)].map(|app| app.moves());
    again.sort();
    assert_eq!(again, ["1. d4 *", "1. e4 *"]);
}

#[test]
fn new_open_and_quit_ask_about_unsaved_moves() {
    let home = Home::new();
    let mut app = home.app(None);
    app.keys("e4 ");
    for command in [
        FileCommand::New,
        FileCommand::OpenFile(home.file("other.pgn", "1. d4 *")),
        FileCommand::Quit,
    ] {
        run!(app, command);
        app.answer_with("Cancel");
        assert_eq!((app.moves().as_str(), app.files.may_close()), ("1. e4 *", false));
    }
    run!(app, FileCommand::Quit);
    app.answer_with("Save");
    assert!(!app.files.may_close(), "the save dialog was cancelled");
    home.will_choose(FileChoice::Path(home.path("A vs. B")));
    run!(app, FileCommand::Quit);
    app.answer_with("Save");
    assert!(app.files.may_close() && home.read("A vs. B.pgn").ends_with("1. e4 *\n"));
}

#[test]
fn a_kept_draft_comes_back_and_a_discarded_one_does_not() {
    for (command, answer, want) in [
        (FileCommand::Quit, "Keep Draft", "1. e4 *"),
        (FileCommand::Quit, "Discard", "*"),
        (FileCommand::New, "Keep Draft", "1. e4 *"),
        (FileCommand::New, "Discard", "*"),
    ] {
        let home = Home::new();
        let mut app = home.app(None);
        app.keys("e4 ");
        run!(app, command);
        app.answer_with(answer);
        drop(app);
        assert_eq!(home.app(None).moves(), want);
    }
}

#[test]
fn a_move_made_while_a_file_loads_is_asked_about() {
    let home = Home::new();
    let mut app = home.app(None);
    app.run(FileCommand::OpenFile(home.file("other.pgn", "1. d4 *")));
    app.keys("e4 ");
    app.wait_until(|app| app.busy().is_none());
    assert!(app.prompt().is_some() && app.moves() == "1. e4 *");
}

#[test]
fn a_file_that_cannot_be_opened_changes_nothing() {
    let home = Home::new();
    let mut app = home.app(None);
    app.keys("e4 ");
    run!(app, FileCommand::OpenFile(home.file("photo.pgn", "PNG\0\0")));
    app.answer_with("Discard");
    assert_eq!(app.prompt().unwrap().title, "Could not open photo.pgn");
    drop(app);
    assert_eq!(home.app(None).moves(), "1. e4 *");
}

#[test]
fn a_failed_save_says_why_and_offers_another_place() {
    let home = Home::new();
    let mut app = home.app(None);
    app.keys("e4 ");
    home.will_choose(FileChoice::Path(home.path("gone/a.pgn")));
    run!(app, FileCommand::Save);
    assert!(app.prompt().unwrap().text.starts_with("There is no such file or folder."));
    assert!(app.editor().document().has_unsaved_edits());
    home.will_choose(FileChoice::Path(home.path("a.pgn")));
    app.answer_with("Save Elsewhere…");
    assert_eq!(app.saving_status(), "Saved in a.pgn");
    assert_eq!(app.settings().recent_files(), [home.path("a.pgn")]);
}

#[test]
fn a_failed_draft_says_why_and_is_not_offered_as_a_way_out() {
    let home = Home::new();
    home.file("data", "in the way");
    let mut app = home.app(None);
    app.keys("e4 ");
    app.wait_until(|app| app.files.draft_failure().is_some());
    assert!(app.saving_status().starts_with("Not saved, and no draft: "));
    run!(app, FileCommand::Quit);
    assert!(app.prompt().unwrap().answers.iter().all(|(label, _)| *label != "Keep Draft"));
    app.answer_with("Cancel");
    fs::remove_file(home.path("data")).unwrap();
    app.keys("e5 ");
    drop(app);
    assert_eq!(home.app(None).moves(), "1. e4 e5 *");
}

#[test]
fn without_a_dialog_a_path_is_asked_for_and_replacing_is_confirmed() {
    let home = Home::new();
    let mut app = home.app(None);
    app.keys("e4 ");
    home.will_choose(FileChoice::NoDialog);
    run!(app, FileCommand::Save);
    let path = home.file("old.pgn", "1. d4 *");
    run!(
        app,
        MessageCommand::TypePath(path.to_string_lossy().into()),
        MessageCommand::AnswerWithPath
    );
    assert_eq!(home.read("old.pgn"), "1. d4 *");
    app.answer_with("Replace");
    assert!(home.read("old.pgn").contains("1. e4 *"));
}

#[test]
fn exporting_writes_one_game_and_never_over_the_open_file() {
    let home = Home::new();
    let club = home.file("club.pgn", "1. c4 * [White \"../A: \\\"B\\\"\"] 1. e4 *");
    let mut app = home.app(Some(&club));
    home.will_choose(FileChoice::Path(club));
    run!(app, ListCommand::Below, FileCommand::ExportSelection);
    home.will_choose(FileChoice::Path(home.path("one.pgn")));
    app.answer_with("Choose Another…");
    assert!(home.read("club.pgn").contains("c4") && !home.read("one.pgn").contains("c4"));
    assert_eq!(app.editor().document_name(), "club.pgn");
    assert_eq!(home.desktop.requests.lock().unwrap()[0].name.as_deref(), Some("A B.pgn"));
}

#[test]
fn printing_without_a_viewer_says_where_the_pdf_is() {
    let home = Home::new();
    let mut app = home.app(Some(&home.file("a.pgn", "1. e4 *")));
    run!(app, DialogCommand::Show(DialogKind::PRINT), PublishCommand::ToViewer);
    app.wait_until(|app| app.notices().iter().any(|notice| notice.tone == Tone::Warning));
    let pdf = home.path("cache").join("prints").join("Game.pdf");
    assert!(app.told().ends_with(pdf.to_str().unwrap()));
    assert!(fs::read(pdf).unwrap().starts_with(b"%PDF"));
}

#[test]
fn printing_goes_to_another_file_while_the_last_cannot_be_replaced() {
    let home = Home::new();
    let prints = home.path("cache").join("prints");
    // No system replaces a folder, as Windows does not replace a file that a viewer holds.
    fs::create_dir_all(prints.join("Game.pdf")).unwrap();
    let mut app = home.app(Some(&home.file("a.pgn", "1. e4 *")));
    run!(app, DialogCommand::Show(DialogKind::PRINT), PublishCommand::ToViewer);
    assert!(fs::read(prints.join("2 Game.pdf")).unwrap().starts_with(b"%PDF"));
}

#[test]
fn a_draft_that_was_never_written_does_not_hide_the_one_before() {
    let home = Home::new();
    home.app(None).keys("e4 ");
    drop(crate::core::storage::Draft::create(&home.path("data").join("drafts")).unwrap());
    assert_eq!(home.app(None).moves(), "1. e4 *");
}

#[test]
fn a_saved_pdf_opens_as_untitled_games_and_the_choices_are_remembered() {
    let home = Home::new();
    let mut app =
        home.app(Some(&home.file("club.pgn", "[White \"A\"] 1. e4 *\n\n[White \"B\"] 1. d4 *")));
    let options = scorebook_publish::Options {
        layout: scorebook_publish::PageLayout::Booklet,
        ..app.settings().printing
    };
    run!(
        app,
        DialogCommand::Show(DialogKind::PRINT),
        SettingsCommand::Printing(options),
        PublishCommand::SetScope(PublishScope::File),
    );
    app.wait_until(
        |app| matches!(&app.dialog, Some(Dialog::Publish(print)) if !print.is_working()),
    );
    let Some(Dialog::Publish(print)) = &app.dialog else { panic!() };
    assert!(
        matches!(&print.preview, Some(Ok(preview)) if matches!(preview.look, Look::Picture(_, 1)))
    );
    home.will_choose(FileChoice::Path(home.path("book")));
    run!(app, PublishCommand::ToFile);
    drop(app);
    let app = home.app(Some(&home.path("book.pdf")));
    assert_eq!(
        (
            app.editor().document().game_count(),
            app.editor().document().path(),
            app.moves().as_str()
        ),
        (2, None, "1. e4 *")
    );
    assert_eq!(app.settings().printing, options);
}

#[test]
fn a_diagram_goes_to_the_clipboard_as_a_picture() {
    let home = Home::new();
    let mut app = home.app(None);
    run!(app, DialogCommand::Show(DialogKind::DIAGRAM), PublishCommand::ToClipboard);
    assert!(
        matches!(&app.take_requests()[..], [Request::CopyPicture(picture)] if picture.width() == 1080)
    );
}

#[test]
fn a_pdf_that_cannot_be_read_gets_its_reason() {
    let pdf = crate::tests::losses::printed("1. d4 *");
    for (bytes, reason) in [
        (&pdf[..pdf.len() / 2], "end is missing"),
        (b"%PDF-1.7\ntrailer << /Encrypt 5 0 R >>\n%%EOF", "encrypted"),
        (b"%PDF-1.7\n%%EOF", "damaged"),
    ] {
        let error =
            scorebook_store::games_in_stream(bytes, "a.pdf".as_ref()).err().unwrap().to_string();
        assert!(error.contains(reason), "{error}");
    }
    let endless = std::io::Read::chain(&pdf[..], std::io::repeat(b' '));
    let error =
        scorebook_store::games_in_stream(endless, "a.pdf".as_ref()).err().unwrap().to_string();
    assert!(error.contains("more than 200 MB"), "{error}");
}

#[test]
fn only_a_first_start_takes_its_piece_letters_from_the_locale() {
    let home = Home::new();
    let letters = |locale| home.start_in(Some(locale), None).settings.language.code();
    for (locale, want) in [("de_AT.UTF-8", "de"), ("es-MX", "es"), ("C", "en"), ("ja-JP", "en")] {
        assert_eq!(letters(locale), want, "{locale}");
    }
    let start = home.start(None);
    start.settings.save(&Settings::default(), &start.folders.settings_file).unwrap();
    assert_eq!(letters("de-DE"), "en");
}

#[test]
fn a_draft_that_a_dying_window_still_holds_is_offered_once_it_is_free() {
    let home = Home::new();
    let mut dying = home.app(None);
    dying.keys("e4 ");
    assert!(dying.draft_is_on_disk());
    let mut app = home.app(None);
    let is_listed = |app: &App| app.workspace.list.index_job.is_none();
    app.wait_until(is_listed);
    assert!(app.tick(0.0).is_some() && app.notices().is_empty());
    drop(dying);
    home.let_pass(1);
    assert_eq!(app.tick(1.0), None);
    app.wait_until_the_drafts_are_listed();
    app.accept_offer();
    assert_eq!(app.moves(), "1. e4 *");

    let mut second = home.app(None);
    second.wait_until(is_listed);
    home.let_pass(11);
    assert_eq!(second.tick(0.0), None, "a window that lives on is not watched for good");
}
