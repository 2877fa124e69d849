use scorebook_publish::{Cleaning, Format, FrontMatter, Options, ShareOptions};
use test_support::pgn_of;

use crate::tests::*;

const ROUNDS: [&str; 5] = [
    "Ann|Bo|Event=Open|Round=1|1. e4 {Best. Written: e5} e5 (1... c5) 1-0",
    "Cy|Di|Event=Open|Round=1|1. d4 d5 2. Ka5 1-0",
    "Ann|Cy|Event=Open|Round=2|1. c4 1-0",
    "Bo|Bye|Event=Open|Round=2|1-0",
    "Di|Ann|Event=Open|Round=3|1. b3 0-1",
];

fn sharing(format: Format, cleaning: Cleaning) -> (Home, App) {
    let home = Home::new();
    let mut app = home.app(Some(&home.file("open.pgn", &pgn_of(&ROUNDS))));
    run!(
        app,
        SettingsCommand::Sharing(ShareOptions { format, cleaning, ..ShareOptions::default() }),
        DialogCommand::Show(DialogKind::SHARE)
    );
    (home, app)
}

#[test]
fn bare_pgn_says_what_it_leaves_out_and_changes_no_game() {
    let (home, mut app) = sharing(Format::Pgn, Cleaning::Bare);
    home.will_choose(FileChoice::Path(home.path("sent")));
    run!(app, PublishCommand::SetScope(PublishScope::File), PublishCommand::ToFile);
    let sent = home.read("sent.pgn");
    assert_eq!((sent.matches("[Event ").count(), sent.contains(['{', '('])), (4, false));
    assert_eq!(
        app.told(),
        "Exported to sent.pgn. The pending moves of 1 game are left out. 1 game without moves is left out. 1 game has a problem in its moves."
    );
    assert!(!app.workspace.has_unsaved_work() && app.moves().contains("Written: e5"));
}

#[test]
fn the_whole_file_is_shared_even_while_it_is_still_opening() {
    let (home, game) = (Home::holding_jobs(), format!("1. e4 {{{}}} *\n\n", "x ".repeat(20_000)));
    let mut app = home.app(Some(&home.file("large.pgn", &game.repeat(80))));
    assert!(app.editor().document().game_count() < 80);
    app.run(DialogCommand::Show(DialogKind::SHARE));
    app.run(PublishCommand::SetScope(PublishScope::File));
    app.run(PublishCommand::ToClipboard);
    let job = home.held_jobs().pop().unwrap();
    job();
    app.tick(0.0);
    assert_eq!(app.copied_text().matches("[Event ").count(), 80);
}

#[test]
fn sharing_never_replaces_the_open_file() {
    let (home, mut app) = sharing(Format::Pgn, Cleaning::Bare);
    home.will_choose(FileChoice::Path(home.path("open.pgn")));
    run!(app, PublishCommand::ToFile);
    assert_eq!(app.prompt().unwrap().title, "open.pgn is the open file");
    assert_eq!(home.read("open.pgn"), pgn_of(&ROUNDS));
}

#[test]
fn the_page_of_a_round_has_the_standings_up_to_it_and_the_title_is_kept() {
    let (home, mut app) = sharing(Format::WebPage, Cleaning::Clean);
    let front = FrontMatter { title: "../Day 2".into(), introduction: "Rain.".into() };
    run!(
        app,
        PublishCommand::SetFrontMatter(front),
        ListCommand::Below,
        ListCommand::Below,
        DialogCommand::Show(DialogKind::SHARE)
    );
    home.will_choose(FileChoice::Path(home.path("day")));
    run!(app, PublishCommand::SetScope(PublishScope::Round), PublishCommand::ToFile);
    let page = home.read("day.html");
    for part in [
        "<h1>../Day 2</h1>",
        "Standings after round 2",
        ">Ann</a><td class=\"points\">2<td>2w1<td>3w1<",
        "Bo – Bye",
    ] {
        assert!(page.contains(part), "{part}");
    }
    assert_eq!(page.matches("<article ").count(), 1);
    assert_eq!(home.desktop.requests.lock().unwrap()[0].name.as_deref(), Some("Day 2.html"));
}

#[test]
fn text_is_clean_unless_the_notes_are_asked_for() {
    for with_notes in [false, true] {
        let (home, mut app) = sharing(Format::Text, Cleaning::AsItIs);
        run!(
            app,
            SettingsCommand::Printing(Options { with_notes, ..Options::default() }),
            PublishCommand::ToClipboard
        );
        let text = home.desktop.rich_text.lock().unwrap().take().unwrap();
        assert_eq!(
            (text.html.contains("The sheet says"), app.copied_text()),
            (with_notes, text.plain)
        );
    }
}

#[test]
fn a_half_typed_move_is_in_the_link() {
    let (_home, mut app) = sharing(Format::Link, Cleaning::Clean);
    run!(app, StepCommand::End);
    app.keys("Nf3");
    run!(app, DialogCommand::Show(DialogKind::SHARE), PublishCommand::ToClipboard);
    assert_eq!(app.copied_text(), "https://lichess.org/analysis/pgn/e4_e5_Nf3?color=white#3");
}

#[test]
fn a_job_that_is_called_off_leaves_the_old_file() {
    for (format, name) in [
        (Format::Pgn, "a.pgn"),
        (Format::WebPage, "a.html"),
        (Format::Word, "a.docx"),
        (Format::Bulletin, "a.pdf"),
        (Format::Animation, "a.gif"),
    ] {
        let home = Home::holding_jobs();
        let mut app = home.app(Some(&home.file("open.pgn", &pgn_of(&ROUNDS))));
        home.will_choose(FileChoice::Path(home.file(name, "old")));
        app.run(SettingsCommand::Sharing(ShareOptions { format, ..ShareOptions::default() }));
        app.run(DialogCommand::Show(DialogKind::SHARE));
        app.run(PublishCommand::ToFile);
        let run_the_last_job = |app: &mut App| {
            let job = home.held_jobs().pop().unwrap();
            job();
            app.tick(0.0);
        };
        run_the_last_job(&mut app);
        assert!(app.busy().is_some());
        app.run(MessageCommand::CancelJob);
        run_the_last_job(&mut app);
        assert_eq!((home.read(name).as_str(), app.prompt()), ("old", None));
    }
}

#[test]
fn a_rounds_blank_sheets_come_two_to_a_board() {
    let (_home, mut app) = sharing(Format::Pgn, Cleaning::Clean);
    run!(
        app,
        SettingsCommand::Printing(Options { blank: true, ..Options::default() }),
        DialogCommand::Show(DialogKind::PRINT)
    );
    for (scope, sheets) in [(PublishScope::Game, 1), (PublishScope::Round, 4)] {
        run!(app, PublishCommand::SetScope(scope));
        app.wait_until(|app| matches!(&app.dialog, Some(Dialog::Publish(it)) if !it.is_working()));
        let Some(Dialog::Publish(dialog)) = &app.dialog else { panic!() };
        assert!(
            matches!(&dialog.preview, Some(Ok(it)) if matches!(it.look, Look::Picture(_, count) if count == sheets))
        );
    }
}
