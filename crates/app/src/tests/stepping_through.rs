//! What makes coming back to one's games easy: the place, the side, the search and a second window.

use super::*;

const GAMES: &str = "[White \"Adler\"] [Black \"Böhm\"] 1. e4 e5 *\n\n\
    [White \"Chen\"] [Black \"Adler\"] 1. d4 d5 {[%clk 0:01:00]} 2. c4 {As Böhm taught: Zugzwang!} e6 *\n\n\
    [White \"Chen\"] [Black \"Diaz\"] 1. c4 *\n";

fn opened(home: &Home) -> App {
    let mut app = home.app(Some(&home.file("a.pgn", GAMES)));
    home.finish_jobs(&mut app);
    app
}

fn give<const N: usize>(home: &Home, app: &mut App, commands: [Command; N]) {
    commands.into_iter().for_each(|command| home.give(app, command));
}

#[test]
fn a_file_opens_where_it_was_left_even_if_games_were_put_before() {
    let home = Home::holding_jobs();
    let mut app = opened(&home);
    give(
        &home,
        &mut app,
        [ListCommand::Below.into(), StepCommand::End.into(), FileCommand::New.into()],
    );
    give(&home, &mut app, [FileCommand::OpenFile(home.path("a.pgn")).into()]);
    assert_eq!((app.editor().number(), app.at().as_str()), (2, "2… e6"));
    give(&home, &mut app, [StepCommand::Back.into(), FileCommand::Quit.into()]);
    drop(app);
    drop(home.app(Some(&home.file("b.pgn", "1. e4 *"))));
    let app = home.app(Some(&home.file("a.pgn", &format!("[White \"New\"] 1. b3 *\n\n{GAMES}"))));
    assert_eq!((app.editor().number(), app.at().as_str()), (3, "2. c4"));
}

#[test]
fn the_users_games_are_shown_from_their_side_and_others_as_they_were() {
    let home = Home::holding_jobs();
    let mut app = opened(&home);
    let steps: [(Command, bool); _] = [
        (SettingsCommand::OwnName("adler".into()).into(), false),
        (ListCommand::Below.into(), true),
        (ViewCommand::Flip.into(), false),
        (StepCommand::End.into(), false),
        (ListCommand::Below.into(), false),
        (ViewCommand::Flip.into(), true),
        (ListCommand::ShowMove(scorebook_store::GameId::Original(0), Vec::new()).into(), false),
        (ListCommand::ShowMove(scorebook_store::GameId::Original(2), Vec::new()).into(), true),
    ];
    for (command, is_flipped) in steps {
        app.run(command.clone());
        assert_eq!(app.workspace.flipped, is_flipped, "{command:?}");
    }
}

#[test]
fn the_search_looks_in_comments_and_opens_the_game_there() {
    let home = Home::holding_jobs();
    let mut app = opened(&home);
    for (text, listed, by_comments) in
        [("clk", 0, 0), ("boehm", 2, 1), ("diaz zugzwang", 0, 0), ("chen ZUGZW", 1, 1)]
    {
        give(&home, &mut app, [ListCommand::SetQuery(text.into()).into()]);
        assert_eq!(
            (app.rows().count(), app.workspace.list.found_by_comments),
            (listed, by_comments),
            "{text}"
        );
    }
    give(&home, &mut app, [ListCommand::Below.into()]);
    assert_eq!(app.at(), "2. c4");
    give(
        &home,
        &mut app,
        [ListCommand::SetQuery("böhm".into()).into(), ListCommand::LeaveOutComments.into()],
    );
    assert_eq!(app.rows().count(), 1);
}

#[test]
fn a_second_window_follows_a_save_but_never_drops_anything() {
    let home = Home::holding_jobs();
    let (mut first, mut second) = (opened(&home), opened(&home));
    let mut save = |moves: &str, second: &mut App| {
        first.run(StepCommand::End);
        first.keys(moves);
        give(&home, &mut first, [FileCommand::Save.into()]);
        home.touch_the_files();
        first.tick(0.0);
        home.finish_jobs(&mut first);
        assert!(first.editor().to_undo().is_some() && first.notices().is_empty());
        second.tick(0.0);
        home.finish_jobs(second);
    };
    give(
        &home,
        &mut second,
        [
            ListCommand::Below.into(),
            StepCommand::End.into(),
            ListCommand::SetQuery("adler".into()).into(),
        ],
    );
    save("Nf3 ", &mut second);
    assert_eq!(
        (second.all_moves()[0].as_str(), second.at().as_str()),
        ("1. e4 e5 2. Nf3 *", "2… e6")
    );
    assert_eq!(second.rows().count(), 2);
    second.keys("N");
    save("Nc6 ", &mut second);
    assert_eq!(second.input().typed(), "N");
    second.keys("c3 ");
    home.finish_jobs(&mut second);
    assert!(
        second.told().starts_with("Another window has saved a.pgn.") && second.at() == "3. Nc3"
    );
}

#[test]
fn a_save_elsewhere_does_not_take_away_the_offer_of_tried_moves() {
    let home = Home::holding_jobs();
    let (mut first, mut second) = (opened(&home), opened(&home));
    second.run(SideCommand::SwitchTrying);
    second.keys("b3 ");
    give(&home, &mut first, [GamesCommand::Duplicate.into(), FileCommand::Save.into()]);
    home.touch_the_files();
    second.tick(0.0);
    home.give(&mut second, SideCommand::Return);
    second.accept_offer();
    assert_eq!(second.at(), "1. b3");
}

#[test]
fn what_another_program_writes_is_only_offered() {
    let home = Home::holding_jobs();
    let mut app = opened(&home);
    home.file("a.pgn", "1. h4 *");
    home.touch_the_files();
    app.tick(0.0);
    home.finish_jobs(&mut app);
    assert_eq!(
        (app.told().as_str(), app.all_moves().len()),
        ("Another program has changed a.pgn.", 3)
    );
}

#[test]
fn two_windows_keep_each_others_settings() {
    let home = Home::holding_jobs();
    let (mut first, mut second) = (opened(&home), opened(&home));
    first.run(SettingsCommand::OwnName("Adler".into()));
    drop(first);
    second.run(SettingsCommand::Theme(Theme::Dark));
    drop(second);
    let app = home.app(None);
    assert_eq!((app.settings().own_name.as_str(), app.settings().theme), ("Adler", Theme::Dark));
}

#[test]
fn selected_games_become_one_tree_with_their_comments() {
    let home = Home::holding_jobs();
    let games = "[White \"A\"] [Black \"B\"] 1. e4 {Best. [%clk 0:09:00]} e5 1-0\n\n\
        [White \"C\"] [Black \"D\"] 1. e4 {Sharp.} c5 $1 (1... e5 {Solid.}) 0-1\n\n\
        [FEN \"4k3/8/8/8/8/8/8/4K2R w K - 0 1\"] 1. O-O *";
    let mut app = home.app(Some(&home.file("a.pgn", games)));
    give(&home, &mut app, [ListCommand::SelectAll.into(), BulkCommand::MergeIntoATree.into()]);
    assert_eq!(
        app.moves(),
        "1. e4 { Best. Sharp. } 1... e5 { A – B, 1-0 Solid. } ( 1... c5 $1 { C – D, 0-1 } ) *"
    );
    assert!(
        app.told().ends_with("2 games. 1 game starts from another position, and is left out."),
        "{}",
        app.told()
    );
    assert_eq!(app.all_moves().len(), 4);
}
