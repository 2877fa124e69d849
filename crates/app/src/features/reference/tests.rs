use crate::tests::*;

const MASTERS: &str = "[White \"A\"] [Black \"B\"] [WhiteElo \"2000\"] 1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 1-0\n\n\
    [White \"C\"] [Black \"D\"] [WhiteElo \"2700\"] 1. Nf3 Nc6 2. e4 e5 3. d4 exd4 0-1\n";

fn comparing(home: &Home) -> App {
    let mut app = home.app(Some(&home.file("a.pgn", "1. e4 Nc6 2. Nf3 e5 3. Bc4 Bc5 *")));
    home.will_choose(FileChoice::Path(home.file("masters.pgn", MASTERS)));
    home.give(&mut app, ReferenceCommand::Choose);
    app
}

fn counts(app: &App) -> Vec<usize> {
    app.reference.found.iter().flat_map(|it| &it.explored.moves).map(|it| it.games).collect()
}

#[test]
fn it_knows_where_the_game_left_and_a_visit_keeps_the_place() {
    let home = Home::holding_jobs();
    let mut app = comparing(&home);
    let [fork, novelty] = [4, 5].map(|plies| app.editor().game().node_at(&vec![0; plies]));
    assert_eq!(app.reference.departure, Some(Departure::WithThisMove(novelty)));
    home.give(&mut app, StepCommand::GoTo(fork));
    let strongest = app.reference.found.as_ref().unwrap().games[0].0;
    assert_eq!((counts(&app), strongest), (vec![1, 1], 1));
    for way_out in [SideCommand::Return, SideCommand::Keep] {
        home.give(&mut app, ReferenceCommand::Visit(strongest));
        assert_eq!(app.shown().game().tags().get("White"), Some("C"));
        home.give(&mut app, StepCommand::End);
        assert_eq!((app.at().as_str(), app.workspace.has_unsaved_work()), ("2… e5", false));
        home.give(&mut app, way_out);
        assert!(app.side_board().is_none());
    }
    assert_eq!(app.moves(), "1. e4 Nc6 2. Nf3 e5 3. Bc4 ( 3. d4 exd4 { C – D, 0-1 } ) 3... Bc5 *");
}

#[test]
fn a_file_that_cannot_be_read_does_not_replace_it() {
    let home = Home::holding_jobs();
    let mut app = comparing(&home);
    home.give(&mut app, ReferenceCommand::Use(home.path("gone.pgn")));
    assert!(app.told().starts_with("gone.pgn cannot be read."), "{}", app.told());
    let reference = app.settings().reference.clone();
    assert_eq!((reference, counts(&app)), (Some(home.path("masters.pgn")), vec![1, 1]));
}

#[test]
fn it_is_named_once_and_follows_its_file() {
    let home = Home::holding_jobs();
    drop(comparing(&home));
    let mut app = home.app(None);
    home.give(&mut app, BoardCommand::ShowTab(Tab::Position));
    assert_eq!(counts(&app), [1, 1]);
    home.file("masters.pgn", &format!("{MASTERS}\n[White \"E\"] 1. e4 c5 1-0"));
    home.give(&mut app, StepCommand::Forward);
    home.give(&mut app, StepCommand::Back);
    assert_eq!(counts(&app), [2, 1]);
    fs::remove_file(home.path("masters.pgn")).unwrap();
    home.give(&mut app, StepCommand::Forward);
    assert!(
        matches!(&app.reference.stage, ReferenceStage::Stopped(why) if why.starts_with("masters.pgn cannot be read."))
    );
    home.give(&mut app, ReferenceCommand::Remove);
    assert!(app.settings().reference.is_none() && !home.path("cache/reference.index").exists());
}
