use crate::tests::{SheetCommand as S, *};

fn typed(home: &Home, keys: &str) -> App {
    let mut app = home.app(None);
    app.run(ViewCommand::SwitchSheet);
    app.keys(keys);
    app
}

#[test]
fn typing_is_never_stopped_and_nothing_changes_without_consent() {
    let home = Home::new();
    let mut app = typed(&home, "1. e4 1:29 e5 Nf6 Nc6 B?5 a6 Nxe5 1-0 ");
    app.wait_for_suggestions();
    assert_eq!(
        app.moves(),
        "1. e4 { [%clk 1:29:00] } 1... e5 { Rest of the score: Nf6 Nc6 B?5 a6 Nxe5 } 1-0"
    );
    app.run(MessageCommand::AcceptOffer);
    let repaired = "1. e4 { [%clk 1:29:00] } 1... e5 2. Nf3 { Written: Nf6 } 2... Nc6 3. Bb5 { Written: B?5 } 3... a6 4. Nxe5 1-0";
    assert_eq!(app.moves(), repaired);
    app.run(EditCommand::Undo);
    assert_eq!(app.cells(), "e4 e5 Nf6 Nc6 B?5 a6 Nxe5");
}

#[test]
fn cells_shift_and_the_game_follows() {
    let home = Home::new();
    let mut app = typed(&home, "e4 Nf3 Nf3 Nc6 ");
    run!(app, S::GoTo(0, 1), S::Delete(1), Correction::Insert);
    assert_eq!(app.cells(), "e4 ? Nf3 Nc6");
    app.keys("e5");
    run!(app, StepCommand::End, ViewCommand::SwitchSheet);
    assert_eq!(app.moves(), "1. e4 e5 2. Nf3 Nc6 *");
}

#[test]
fn both_sheets_and_their_spelling_survive_a_crash() {
    let home = Home::new();
    let mut app = typed(&home, "e4 d5 ed Dd5 Sc6 ");
    run!(app, StepCommand::Back, S::Pin, S::OtherSheet);
    app.keys("e4 d5 exd5 Dx");
    drop(app);
    let mut app = home.app(None);
    assert_eq!((app.cells().as_str(), app.input().typed()), ("e4 d5 exd5", "Dx"));
    app.run(S::OtherSheet);
    let sheet = &app.sheet().unwrap().sheet;
    assert_eq!(
        (app.cells().as_str(), sheet.language.code(), sheet.cells[0][4].pinned),
        ("e4 d5 ed Dd5 Sc6", "de", true)
    );
}

#[test]
fn a_sheet_that_plays_is_saved_as_a_plain_game() {
    let home = Home::new();
    let mut app = typed(&home, "e4 d5 ed Dd5");
    home.will_choose(FileChoice::Path(home.path("game.pgn")));
    run!(app, FileCommand::Save);
    app.wait_until(|app| !app.editor().document().has_unsaved_edits());
    assert!(home.read("game.pgn").contains("\n1. e4 d5 2. exd5 Qxd5 *"));
}

#[test]
fn the_view_opens_on_any_game_and_keeps_its_remarks() {
    let home = Home::new();
    let mut app = home.app(Some(&home.file(
        "a.pgn",
        "{Club} 1. e4 $1 {best} (1. d4 d5) 1... e5 2. Nf6 {why} Nc6 (2... d6) 3. Nxe5 *",
    )));
    app.run(ViewCommand::SwitchSheet);
    app.keys("Nf3 ");
    assert_eq!(
        app.moves(),
        "{ Club } 1. e4 $1 { best } ( 1. d4 d5 ) 1... e5 2. Nf3 { why } 2... Nc6 ( 2... d6 ) 3. Nxe5 *"
    );
}

#[test]
fn an_uncertain_move_is_settled_by_the_user() {
    let home = Home::new();
    let mut app = typed(&home, "d4 d5 Nf3 Nf6 Nd2 e6 ");
    app.wait_for_suggestions();
    let pick = app.sheet().unwrap().suggestions[0].doubts[0].picks[1];
    run!(app, S::Settle(pick, "Nfd2".into()), ViewCommand::SwitchSheet);
    assert_eq!(app.moves(), "1. d4 d5 2. Nf3 Nf6 3. Nfd2 { Written: Nd2 } 3... e6 *");
}

#[test]
fn a_stored_sheet_of_version_1_opens() {
    let home = Home::new();
    let mut app = home
        .app(Some(&home.file("a.pgn", include_str!("../../../../../tests/formats/sheet-v1.pgn"))));
    app.run(ViewCommand::SwitchSheet);
    let sheet = &app.sheet().unwrap().sheet;
    assert_eq!(
        (
            app.cells().as_str(),
            sheet.cells[0][2].pinned,
            sheet.cells[0][4].starts_page,
            sheet.cells[1].len()
        ),
        ("e4 d5 ed Dd5 Sc6", true, true, 3)
    );
}

#[test]
fn a_photo_stands_upright_by_its_exif_data() {
    use image::ImageEncoder;
    let home = Home::new();
    let mut encoder =
        image::codecs::jpeg::JpegEncoder::new(fs::File::create(home.path("sheet.jpg")).unwrap());
    let quarter_turn = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    encoder.set_exif_metadata(quarter_turn.to_vec()).unwrap();
    encoder.write_image(&[200; 32], 8, 4, image::ExtendedColorType::L8).unwrap();
    let mut app = home.app(None);
    run!(app, FileCommand::OpenFile(home.path("sheet.jpg")));
    app.wait_for_suggestions();
    assert_eq!(app.scans().unwrap().pages[0][0].page().unwrap().picture.dimensions(), (4, 8));
    run!(app, FileCommand::OpenFile(home.file("text.png", "no picture")));
    assert_eq!(app.prompt().unwrap().title, "Could not open text.png");
}

#[test]
fn the_other_player_may_write_in_another_language() {
    for other in ["d4 Cf6 c4 e6 Cc3 Fb4 Dc2 ", "d4 Sf6 c4 e6 Sc3 Lb4 Dc2 "] {
        let home = Home::new();
        let mut app = typed(&home, "d4 Nf6 c4 e6 Nc3 Bb4 Qc2 ");
        app.run(S::OtherSheet);
        app.keys(other);
        app.wait_for_suggestions();
        let view = app.sheet().unwrap();
        assert_eq!(
            (view.sheet.language.code(), view.suggestions[0].headline(&view.sheet).as_str()),
            ("en", "The sheets agree")
        );
    }
}

#[test]
fn what_a_sheet_overrules_or_drops_is_told() {
    use SheetCommand::{Delete, GoTo, OtherSheet};
    let told = |app: &App| app.told();
    let homes = [(); 3].map(|()| Home::new());
    let mut app = typed(&homes[0], "f3 e5 g4 Qh4# 1-0 ");
    assert!(told(&app).contains("the last position makes it 0"));
    app.run(GoTo(0, 0));
    app.keys("f4 ");
    assert_eq!(told(&app), "Replaced f3 with f4.");

    let mut app = typed(&homes[1], "e4 e5 1-0 ");
    app.run(OtherSheet);
    app.keys("e4 e5 0-1 ");
    assert!(told(&app).starts_with("The sheets differ") && app.moves().ends_with("1. e4 e5 1-0"));

    let mut app =
        homes[2].app(Some(&homes[2].file("a.pgn", "1. e4 e5 {solid} (1... c5 {sharp}) *")));
    run!(app, ViewCommand::SwitchSheet, GoTo(0, 1), Delete(1));
    assert_eq!(app.moves(), "1. e4 { solid } *");
    assert!(told(&app).contains("variations"));
}

#[test]
fn played_moves_that_a_cell_leaves_pending_keep_their_sides() {
    let home = Home::new();
    let mut app = home.app(Some(&home.file("a.pgn", "1. e4 e5 2. Nf3 Nc6 *")));
    run!(app, ViewCommand::SwitchSheet, S::GoTo(0, 2));
    app.keys("Nf6 ");
    assert_eq!(app.moves(), "1. e4 e5 { Rest of the score: 2. Nf6 Nc6 } *");
}

#[test]
fn the_sheet_keeps_the_users_letters_after_a_correction_and_after_undo() {
    let home = Home::new();
    let mut app = home.app(None);
    let spanish = scorebook_chess::notation::Language::from_code("es").unwrap();
    let spelling =
        scorebook_chess::notation::Spelling { language: spanish, ..app.settings().spelling() };
    run!(app, SettingsCommand::Spelling(spelling));
    app.keys("e4 e5 Cf3 Cc6 Ab5 a6 Axc6 dxc6 Re2 Ag4 Te1 h6 Rf1 ");
    let bishop = app.editor().game().line_after(NodeId::ROOT).nth(4).unwrap();
    run!(app, StepCommand::GoTo(bishop), Correction::Replace);
    app.keys("Ac4 ");
    let (corrected, cells) =
        (app.moves(), "e4 e5 Cf3 Cc6 Ac4 a6 Ab5xCc6 d7xAc6 Re1-e2 Ac8-g4 Th1-e1 h7-h6 Re2-f1");
    run!(app, ViewCommand::SwitchSheet, S::GoTo(0, 12));
    assert_eq!(app.cells(), cells);
    app.keys("Rf1 ");
    assert!(app.moves().contains("Rh1-e1 h7-h6 Kf1"), "{}", app.moves());
    run!(app, S::GoTo(0, 4));
    app.keys("Ab5 ");
    assert!(app.moves().ends_with("5. Ke2 Bg4 6. Re1 h6 7. Kf1 *"), "{}", app.moves());
    run!(app, EditCommand::Undo, EditCommand::Undo);
    assert_eq!((app.moves(), app.cells().as_str()), (corrected, cells));
    run!(app, EditCommand::Undo);
    assert!(app.cells().ends_with("Te1 h6 Rf1"), "{}", app.cells());
}
