//! Reading pictures of sheets and checking them. `training/handwriting/sample_sheet.py` drew the pictures.

use std::path::PathBuf;

use scorebook_publish::{Job, Options};
use scorebook_sheet::handwriting::{GridLayout, Point, Quad};

use crate::testing::sheet;
use crate::tests::*;

const ROUND: &str = "[Round \"1\"][White \"A\"] 1. d4 1-0\n\n[Round \"1\"][White \"B\"] *\n\n[Round \"1\"][White \"C\"] *\n";
/// What `short.jpg` says.
const SHORT: &str = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O 1-0";

const FIRST: ScanCommand = ScanCommand::Pile(PileCommand::Open);

/// Runs each command, and waits for the reading that follows.
macro_rules! check {
    ($app:ident, $($command:expr),+ $(,)?) => {{
        $(run!($app, $command); $app.wait_for_suggestions();)+
    }};
}

fn open(pictures: &[PathBuf]) -> ScanCommand {
    ScanCommand::Open(pictures.into(), Destination::Queue)
}

/// Too small to hold a sheet, and so read at once.
fn empty_picture(home: &Home) -> PathBuf {
    image::GrayImage::new(4, 4).save(home.path("empty.png")).unwrap();
    home.path("empty.png")
}

fn typing(text: &str) -> InputCommand {
    InputCommand::Type(text.into())
}

#[test]
fn a_queue_fills_the_waiting_games_and_nothing_is_a_game_until_it_is_accepted() {
    let home = Home::new();
    let mut app = home.app(Some(&home.file("round.pgn", ROUND)));
    check!(app, open(&[sheet("short.jpg"), sheet("german.jpg")]), GamesCommand::NextBoard);
    assert_eq!((app.editor().number(), app.workspace.has_unsaved_work()), (2, true));
    check!(app, GamesCommand::NextBoard);
    assert_eq!(app.read_moves(), "d4 d5 Sf3 Lf5 c4 e6 Db3 Sc6 Ld2 Tb8 Sc3 Le7");
    check!(app, MessageCommand::Dismiss(app.notices()[0].id), MessageCommand::AcceptOffer);
    let german = "1. d4 d5 2. Nf3 Bf5 3. c4 e6 4. Qb3 Nc6 5. Bd2 Rb8 6. Nc3 Be7 *";
    let plain = |moves: &String| {
        Vec::from_iter(
            moves
                .split(['{', '}'])
                .step_by(2)
                .flat_map(str::split_whitespace)
                .filter(|word| !word.ends_with("...")),
        )
        .join(" ")
    };
    assert_eq!(Vec::from_iter(app.all_moves().iter().map(plain)), ["1. d4 1-0", SHORT, german]);
    assert!(app.board().is_some());
}

#[test]
fn answers_outlive_a_kill_a_look_at_the_board_and_an_undone_acceptance() {
    let home = Home::new();
    let mut app = home.app(None);
    check!(app, open(&[empty_picture(&home), empty_picture(&home)]), FIRST, typing("e4 c5 Nf"));
    check!(app, ViewCommand::SwitchSheet, ViewCommand::SwitchSheet);
    assert!(app.draft_is_on_disk());
    drop(app);

    let mut app = home.app(None);
    app.wait_for_suggestions();
    assert_eq!(
        (app.read_moves().as_str(), app.typed(), app.moves().as_str()),
        ("e4 c5", "Nf", "*")
    );
    check!(app, typing("Nf3"), InputCommand::Submit, ScanCommand::Accept);
    assert_eq!(
        (app.all_moves(), app.read_moves()),
        (vec!["1. e4 c5 2. Nf3 *".into()], String::new())
    );
    check!(app, EditCommand::Undo, EditCommand::Undo);
    assert_eq!((app.read_moves().as_str(), app.moves().as_str()), ("e4 c5", "*"));
    assert_eq!(app.workspace.scans.kept.waiting.len(), 1);
}

#[test]
fn answers_are_asked_about_before_leaving_and_offered_back_after_skipping() {
    let home = Home::new();
    let mut app = home.app(None);
    check!(app, open(&[empty_picture(&home)]), typing("e4 "), FileCommand::New);
    assert_eq!(app.prompt().unwrap().title, "Keep your answers about this sheet?");
    app.answer_with("Cancel");
    check!(app, ScanCommand::Skip);
    assert!(app.board().is_some());
    check!(app, MessageCommand::AcceptOffer, FileCommand::New);
    app.answer_with("Keep Draft");
    check!(app, FileCommand::ResumeDraft(app.files.other_drafts.listed[0].folder.clone()));
    assert_eq!(app.read_moves(), "e4");
}

#[test]
fn undo_and_redo_go_through_answers_sheets_and_edits_in_their_order() {
    let home = Home::new();
    let mut app = home.app(Some(&home.file("round.pgn", ROUND)));
    let state = |app: &App| {
        (
            app.all_moves(),
            app.workspace.scans.kept.sheet.answers.clone(),
            app.workspace.scans.kept.sheet.pages.clone(),
            app.workspace.scans.kept.waiting.len(),
        )
    };
    let steps: [Command; _] = [
        open(&vec![empty_picture(&home); 5]).into(),
        FIRST.into(),
        typing("e4 ").into(),
        ScanCommand::Accept.into(),
        ScanCommand::Skip.into(),
        EditCommand::SetResult(scorebook_chess::game::GameResult::parse("0-1").unwrap()).into(),
        ScanCommand::TakeNextPicture(1).into(),
        typing("c4 ").into(),
        ScanCommand::Accept.into(),
        typing("g3 ").into(),
        ScanCommand::Stop.into(),
    ];
    let mut states = vec![state(&app)];
    for step in steps {
        check!(app, step);
        states.push(state(&app));
    }
    assert_eq!(app.all_moves(), ["1. d4 1-0", "1. e4 *", "1. c4 0-1"]);
    for want in states.iter().rev().skip(1) {
        check!(app, EditCommand::Undo);
        assert_eq!(state(&app), *want);
    }
    for want in &states[1..] {
        check!(app, EditCommand::Redo);
        assert_eq!(state(&app), *want);
    }
}

#[test]
fn a_sheet_never_replaces_moves_and_text_that_is_no_move_stays() {
    let home = Home::new();
    let mut app = home.app(None);
    app.keys("d4 ");
    check!(app, open(&[empty_picture(&home)]), typing("e4 hello e5 "));
    assert_eq!((app.typed(), app.can(&ScanCommand::Accept.into())), ("hello e5", false));
    check!(app, InputCommand::Cancel, ScanCommand::Accept);
    assert_eq!(app.all_moves(), ["1. d4 *", "1. e4 *"]);
}

#[test]
fn a_typed_answer_may_have_a_number_before_it_and_dots_behind_it() {
    let home = Home::new();
    let mut app = home.app(None);
    check!(app, open(&[empty_picture(&home)]), typing("1.e4 1...a6 2. e5 d5 3.exd6e.p. "));
    assert_eq!(app.read_moves(), "e4 a6 e5 d5 exd6");
}

#[test]
fn a_typed_answer_stays_with_its_move_when_the_user_goes_to_another() {
    let home = Home::new();
    let mut app = home.app(None);
    check!(
        app,
        open(&[sheet("short.jpg")]),
        ScanCommand::GoTo(5),
        typing("a5"),
        ScanCommand::GoTo(1)
    );
    assert_eq!((app.read_moves().as_str(), app.typed()), ("e4 e5 Nf3 Nc6 Bb5 a5 Ba4 Nf6 O-O", ""));
    check!(app, typing("N"), ScanCommand::GoTo(4));
    assert_eq!((app.scans().unwrap().kept.ply, app.typed()), (1, "N"));
    check!(app, ScanCommand::Pick(0));
    assert_eq!(app.typed(), "");
}

#[test]
fn a_typed_result_goes_with_the_sheet_to_another_game() {
    let home = Home::new();
    let mut app = home.app(Some(&home.file("round.pgn", ROUND)));
    check!(
        app,
        open(&[empty_picture(&home)]),
        typing("e4 0-1 "),
        ListCommand::Below,
        ScanCommand::Accept
    );
    assert_eq!(app.all_moves(), ["1. d4 1-0", "*", "1. e4 0-1"]);
}

#[test]
fn an_answer_holds_and_the_rest_is_read_again() {
    let home = Home::new();
    let mut app = home.app(None);
    check!(
        app,
        open(&[sheet("short.jpg")]),
        ScanCommand::GoTo(5),
        typing("a5"),
        InputCommand::Submit
    );
    assert_eq!(app.read_moves(), "e4 e5 Nf3 Nc6 Bb5 a5 Ba4 Nf6 O-O");
    check!(app, EditCommand::Undo);
    assert_eq!(app.read_moves(), "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O");
}

#[test]
fn a_stretch_that_cannot_be_read_stays_pending() {
    let home = Home::new();
    let mut app = home.app(None);
    check!(app, open(&[sheet("blotted.jpg")]));
    assert_eq!(
        (
            app.read_moves().as_str(),
            app.workspace.scans.reading.as_ref().unwrap().questions().last()
        ),
        ("e4 e5 Nf3 Nc6", Some(4))
    );
    check!(app, ScanCommand::Accept);
    assert_eq!(app.editor().game().line_after(NodeId::ROOT).count(), 4);
    assert!(app.moves().contains("Rest of the score: ?"), "{}", app.moves());
}

#[test]
fn a_marked_grid_is_read_and_remembered() {
    let home = Home::new();
    let mut app = home.app(None);
    check!(app, open(&[sheet("short.jpg")]));
    let found = app.workspace.scans.pages[0][0].page().unwrap().layout.unwrap();
    let crossed =
        Quad([(0.0, 0.0), (1.0, 1.0), (1.0, 0.0), (0.0, 1.0)].map(|(x, y)| Point::new(x, y)));
    assert!(!app.can(&ScanCommand::SetLayout(GridLayout { corners: crossed, ..found }).into()));
    // The user need not start at the top left corner.
    let mut marked = found;
    marked.corners.0.rotate_left(1);
    check!(app, ScanCommand::SetLayout(marked));
    assert_eq!(app.read_moves(), "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O");
    assert_eq!(app.settings().sheet_layout, Some(marked));
}

#[test]
fn a_sheet_that_scorebook_printed_is_read_on_its_side_from_the_clipboard() {
    let games = vec![test_support::game("[White \"A\"] e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 *").into()];
    let options = Options { clock_columns: true, ..Options::default() };
    let (pages, _) = Job::new(games, options, Style::Short.into()).pages().unwrap();
    let picture = image::imageops::rotate90(&pages[0].pixels(1500).unwrap());
    let home = Home::new();
    let mut app = home.app(None);
    check!(app, ScanCommand::Paste(picture.into()));
    assert_eq!(app.read_moves(), "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6");
    assert_eq!(app.workspace.scans.pages[0][0].page().unwrap().layout.unwrap().blocks, 3);
}

#[test]
fn a_draft_of_version_3_keeps_its_answers_though_the_picture_is_gone() {
    let home = Home::new();
    let folder = home.path("data").join("drafts").join("sample");
    fs::create_dir_all(&folder).unwrap();
    fs::copy(
        test_support::repository_file("tests/formats/draft-v3/draft.toml"),
        folder.join("draft.toml"),
    )
    .unwrap();
    let mut app = home.app(None);
    app.wait_for_suggestions();
    let scans = app.scans().unwrap();
    assert!(matches!(scans.shown_page(), Some(PageState::Unreadable(_))));
    assert_eq!(
        (scans.kept.sheet.answers.len(), scans.kept.waiting.len(), app.typed()),
        (3, 1, "Sf")
    );
    assert_eq!(scans.kept.sheet.pages[0][0].layout.unwrap().rows, 25);
}

#[test]
fn pictures_outlast_their_originals() {
    let home = Home::new();
    let card = ["german.jpg", "short.jpg"].map(|name| {
        fs::copy(sheet(name), home.path(name)).unwrap();
        home.path(name)
    });
    let mut app = home.app(None);
    check!(app, open(&card), FIRST, ScanCommand::GoTo(10), typing("Sc3 "));
    drop(app);
    card.iter().for_each(|path| fs::remove_file(path).unwrap());
    let mut app = home.app(None);
    app.wait_for_suggestions();
    assert_eq!(app.read_moves(), "d4 d5 Sf3 Lf5 c4 e6 Db3 Sc6 Ld2 Tb8 Sc3 Le7");
    check!(app, ScanCommand::Accept);
    assert!(app.read_moves().starts_with("e4 e5 Nf3"));
}

#[test]
fn an_answer_about_a_picture_that_is_gone_makes_no_game() {
    let home = Home::new();
    let mut app = home.app(None);
    check!(app, open(&[sheet("german.jpg")]), ScanCommand::GoTo(10), typing("Sc3 "));
    drop(app);
    fs::remove_dir_all(home.path("data/pictures")).unwrap();
    let mut app = home.app(None);
    app.wait_for_suggestions();
    check!(app, ScanCommand::Accept);
    assert_eq!((app.moves().as_str(), app.read_moves().starts_with("Sc3")), ("*", false));
    check!(app, ScanCommand::Open(vec![sheet("german.jpg")], Destination::Side(0)));
    check!(app, ScanCommand::Accept);
    assert!(app.moves().starts_with("1. d4") && app.moves().contains("6. Nc3"), "{}", app.moves());
}

#[test]
fn the_answers_about_a_removed_page_go_with_it() {
    let home = Home::new();
    let mut app = home.app(None);
    check!(app, open(&[sheet("german.jpg")]), ScanCommand::GoTo(2), typing("Sf3 "));
    check!(app, ScanCommand::Open(vec![sheet("short.jpg")], Destination::Side(0)));
    check!(app, ScanCommand::ShowPage(0, 1), ScanCommand::RemovePage);
    assert_eq!(app.workspace.scans.kept.sheet.answers.len(), 1);
    check!(app, EditCommand::Undo, ScanCommand::ShowPage(0, 0), ScanCommand::RemovePage);
    assert_eq!(app.workspace.scans.kept.sheet.answers.len(), 0);
}
