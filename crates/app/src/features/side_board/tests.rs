use crate::tests::*;

const GAMES: &str =
    "1. e4 e5 {Or 1... c5 2. Nf3 d6, or 2. Nf3.} 2. Nf3 1-0\n\n[White \"B\"] 1. d4 *";
const PLAIN: &str = "1. e4 e5 { Or 1... c5 2. Nf3 d6, or 2. Nf3. } 2. Nf3 1-0";

fn trying(home: &Home, steps: usize, moves: &str) -> App {
    let mut app = home.app(Some(&home.file("a.pgn", GAMES)));
    (0..steps).for_each(|_| app.run(StepCommand::Forward));
    app.run(SideCommand::SwitchTrying);
    app.keys(moves);
    app
}

fn shown(app: &App) -> String {
    app.shown().game().numbered(app.shown().cursor(), Style::Short.into()).unwrap_or_default()
}

#[test]
fn tried_moves_change_nothing_until_they_are_kept_as_a_variation() {
    for (steps, moves, kept) in [
        (2, "Bc4 Nc6 ", "2. Nf3 ( 2. Bc4 Nc6 ) 1-0"),
        (3, "Nc6 Bb5 ", "2. Nf3 ( 2. Nf3 Nc6 3. Bb5 ) 1-0"),
        (2, "2. Bc4 Nc6", "2. Nf3 ( 2. Bc4 Nc6 ) 1-0"),
        (2, "Qh5 Ke7 Qxe5 ", "2. Nf3 ( 2. Qh5 Ke7 3. Qxe5# ) 1-0"),
    ] {
        let home = Home::new();
        let mut app = trying(&home, steps, moves);
        app.run(InputCommand::Submit);
        let last = shown(&app);
        run!(
            app,
            EditCommand::DeleteFromHere,
            InputCommand::EditCurrentComment,
            GamesCommand::Paste("a3".into())
        );
        assert!(!app.workspace.has_unsaved_work());
        app.run(SideCommand::Keep);
        assert!(app.moves().ends_with(kept) && app.side_board().is_none(), "{}", app.moves());
        assert_eq!(app.at(), last);
        app.run(EditCommand::Undo);
        assert_eq!(app.moves(), PLAIN);
    }
}

#[test]
fn every_way_out_offers_the_moves_back() {
    let ways: [Command; _] =
        [SideCommand::Return.into(), ListCommand::Below.into(), ViewCommand::SwitchGames.into()];
    for way_out in ways {
        let home = Home::new();
        let mut app = trying(&home, 2, "Bc4 Nc6");
        app.wait_until(|app| app.can(&ListCommand::Below.into()));
        app.run(way_out);
        assert!(app.side_board().is_none() && !app.workspace.has_unsaved_work());
        app.accept_offer();
        assert!(app.moves().ends_with("2. Nf3 ( 2. Bc4 Nc6 ) 1-0"), "{}", app.moves());
    }
}

#[test]
fn no_typed_move_is_lost_however_the_keys_arrive() {
    let typed = "d4 exd4 c3 Ke5 Nxc3";
    for keys_at_once in 1..=typed.len() {
        let home = Home::new();
        let mut app = trying(&home, 2, "");
        for keys in typed.as_bytes().chunks(keys_at_once) {
            let text = [app.input().typed(), str::from_utf8(keys).unwrap()].concat();
            app.run(InputCommand::Type(text));
        }
        drop(app);
        let mut app = home.app(None);
        app.run(SideCommand::Keep);
        let kept = "( 2. d4 exd4 3. c3 { Rest of the score: Ke5 Nxc3 } ) 1-0";
        assert!(app.moves().ends_with(kept), "{keys_at_once}: {}", app.moves());
    }
}

#[test]
fn neither_undo_nor_redo_loses_typed_moves() {
    let home = Home::new();
    let mut app = trying(&home, 2, "Bc4 Nc6 ");
    app.run(EditCommand::Undo);
    app.keys("Ke5 d4");
    app.run(EditCommand::Redo);
    assert_eq!(app.input().typed(), "Ke5 d4");
    app.run(EditCommand::Undo);
    assert_eq!((app.input().typed(), shown(&app).as_str()), ("", "2. Bc4"));
    run!(app, EditCommand::Redo, SideCommand::Keep);
    assert!(app.moves().contains("( 2. Bc4 { Rest of the score: Ke5 d4 } )"), "{}", app.moves());
}

#[test]
fn tried_moves_outlast_a_kill_even_if_their_game_is_gone() {
    let home = Home::new();
    drop(trying(&home, 2, "Bc4 Ke5"));
    home.file("a.pgn", "1. h4 *");
    let app = home.app(None);
    assert_eq!(app.all_moves().len(), 2);
    assert!(app.moves().contains("( 2. Bc4 { Rest of the score: Ke5 } )"), "{}", app.moves());
}

#[test]
fn leaving_the_file_asks_about_tried_moves() {
    for (way_out, answer) in [(FileCommand::New, "Keep the moves"), (FileCommand::Quit, "Discard")]
    {
        let home = Home::new();
        let mut app = trying(&home, 2, "Bc4 ");
        app.run(way_out);
        app.give_answer(answer);
        let is_kept = answer != "Discard";
        assert_eq!((app.moves().contains("Bc4"), app.prompt().is_some()), (is_kept, is_kept));
        assert_eq!(app.files.may_close(), !is_kept);
    }
}

#[test]
fn tried_moves_outlast_a_kill_and_stay_out_of_a_save() {
    let home = Home::new();
    let mut app = trying(&home, 2, "Bc4 Nc6 ");
    run!(app, FileCommand::Save);
    drop(app);
    assert!(!home.read("a.pgn").contains("Bc4"));
    let mut app = home.app(None);
    assert_eq!((shown(&app).as_str(), app.at().as_str()), ("2… Nc6", "1… e5"));
    app.run(SideCommand::Keep);
    assert!(app.moves().ends_with("2. Nf3 ( 2. Bc4 Nc6 ) 1-0"), "{}", app.moves());
}

#[test]
fn a_named_move_is_gone_to_if_the_game_has_it_and_else_tried() {
    let home = Home::new();
    let mut app = home.app(Some(&home.file("a.pgn", GAMES)));
    let game = app.editor().game().clone();
    let named = game.moves_named_in(
        "2. Nf3, or 1... c5 2. Nf3 d6",
        game.node_at(&[0, 0]),
        Default::default(),
    );
    app.run(SideCommand::Follow(named[0].line.clone()));
    assert_eq!((app.side_board().is_some(), app.at().as_str()), (false, "2. Nf3"));
    app.run(SideCommand::Follow(named[1].line.clone()));
    assert_eq!(shown(&app), "1… c5");
    app.run(StepCommand::End);
    assert_eq!((shown(&app).as_str(), app.moves().as_str()), ("2… d6", PLAIN));
}
