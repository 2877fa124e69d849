use scorebook_store::GameId::Original;
use scorebook_tournament::{Fault, NameKind, StandingsTable};
use test_support::pgn_of;

use crate::tests::*;

const ROUNDS: [&str; 4] = [
    "Adler, Ann|Böhm, Bo|Round=1.1|Site=Hull|1. e4 {Best} c5 1-0",
    "Chen, Cy|Diaz, Di|Round=1.2|Site=York|1. e4 e5 2. Nf3 Nc6 3. Bb5 1/2-1/2",
    "Adlre, Ann|Chen, Cy|Round=2.1|1. d4 d5 1-0",
    "Böhm, Bo|Diaz, Di|Round=2.2|1. e4 e5 2. f4 *",
];

fn opened() -> (Home, App) {
    let home = Home::new();
    let app = home.app(Some(&home.file("open.pgn", &pgn_of(&ROUNDS))));
    (home, app)
}

impl App {
    fn tag_of_all(&self, name: &str) -> String {
        let document = self.editor().document();
        let value = |id| document.game(id).unwrap().0.tags().get(name).unwrap_or("-").to_owned();
        Vec::from_iter(document.ids().map(value)).join(" ")
    }

    fn faults(&mut self) -> Vec<(Fault, usize)> {
        self.wait_until(|app| {
            app.games().is_some_and(|view| view.survey.is_some() && !view.is_working())
        });
        self.games().unwrap().survey.as_ref().unwrap().checkup.found.clone()
    }
}

#[test]
fn the_details_of_a_selection_change_in_one_step_and_mixed_values_stay() {
    let (_home, mut app) = opened();
    run!(
        app,
        ListCommand::Pick(Original(2), Picking::Range),
        DialogCommand::Show(DialogKind::DETAILS)
    );
    let Some(Dialog::ManyDetails(dialog)) = &app.dialog else { panic!() };
    let mut text = dialog.text.clone().unwrap();
    assert!(text.differs("Site"));
    (text.fields[0].1, text.fields[1].1) = ("Open".into(), "5".into());
    run!(app, BulkCommand::SetDetails(text.changes().unwrap()));
    assert_eq!(
        ["Event", "Site", "Round"].map(|name| app.tag_of_all(name)),
        ["Open Open Open -", "Hull York - -", "5.1 5.2 5.1 2.2"]
    );
    run!(app, EditCommand::Undo);
    assert_eq!(
        (app.tag_of_all("Event").as_str(), app.workspace.has_unsaved_work()),
        ("- - - -", false)
    );
}

#[test]
fn changes_to_many_games_outlast_a_crash() {
    let (home, mut app) = opened();
    run!(app, ListCommand::SelectAll, BulkCommand::FillInOpenings, BulkCommand::StripComments);
    run!(app, BulkCommand::AddFile(home.file("more.pgn", "1. g3 *")));
    app.keys("g6 ");
    let before = (app.all_moves(), app.tag_of_all("ECO"));
    assert_eq!(
        (before.0[0].as_str(), &before.1[..7], before.0.len()),
        ("1. e4 c5 1-0", "B20 C60", 5)
    );
    drop(app);
    let app = home.app(None);
    assert_eq!((app.all_moves(), app.tag_of_all("ECO")), before);
}

#[test]
fn a_move_that_is_entered_during_a_change_to_many_games_stays() {
    for (keys, is_played) in [("Nf3 ", true), ("Nf3", false)] {
        let home = Home::holding_jobs();
        let mut app = home.app(Some(&home.file("open.pgn", &pgn_of(&ROUNDS))));
        app.run(BulkCommand::Rename(NameKind::Player, "Adler, Ann".into(), "Ann".into()));
        app.run(StepCommand::End);
        app.keys(keys);
        while app.busy().is_some() {
            let job = home.held_jobs().remove(0);
            job();
            app.tick(0.0);
        }
        assert_eq!(
            (app.moves().contains("Nf3"), app.input().typed().is_empty()),
            (is_played, is_played)
        );
        assert!(app.told().starts_with("Nothing was changed"), "{}", app.told());
    }
}

#[test]
fn a_misspelt_player_is_listed_merged_and_then_ranked_as_one() {
    let (_home, mut app) = opened();
    run!(app, ViewCommand::SwitchGames);
    assert_eq!(app.faults(), [(Fault::PlayerSpelling, 1), (Fault::NoResult, 1)]);
    run!(app, SurveyCommand::ListFault(Some(Fault::NoResult)));
    assert_eq!(app.listed(), "Böhm, Bo");
    run!(app, BulkCommand::Rename(NameKind::Player, "Adlre, Ann".into(), "Adler, Ann".into()));
    assert_eq!(app.faults(), [(Fault::NoResult, 1)]);
    run!(app, SurveyCommand::CopyStandings(StandingsTable::Rounds));
    assert!(app.copied_text().contains("\n1\tAdler, Ann\t\t4w1\t2w1\t2\t"));
}

#[test]
fn an_export_says_what_is_wrong_and_lists_those_games() {
    let (home, mut app) = opened();
    home.will_choose(FileChoice::Path(home.path("sent.pgn")));
    run!(app, ListCommand::Pick(Original(3), Picking::Toggle), FileCommand::ExportSelection);
    assert_eq!(app.told(), "Exported to sent.pgn. 1 game has no result.");
    app.accept_offer();
    assert_eq!((app.listed().as_str(), app.games().is_some()), ("Böhm, Bo", true));
}

#[test]
fn copies_are_merged_only_as_they_were_shown() {
    let (_home, mut app) = opened();
    run!(app, GamesCommand::Duplicate, DialogCommand::Show(DialogKind::COPIES));
    let merger = |app: &App| {
        if let Some(Dialog::Copies(copies)) = &app.dialog { copies.merger() } else { None }
    };
    app.wait_until(|app| merger(app).is_some());
    let merge = BulkCommand::Merge(merger(&app).unwrap());
    run!(app, merge.clone());
    assert_eq!((app.all_moves().len(), app.editor().id()), (4, Original(0)));
    assert!(!app.can(&merge.into()));
}

#[test]
fn a_tree_is_no_copy_of_the_game_that_gave_it_its_main_line() {
    let home = Home::holding_jobs();
    let moves = "1. Nf3 Nf6 2. Ng1 Ng8 ".repeat(6);
    for tags in ["[White \"A\"] [Black \"B\"] [Event \"Club\"]", "[Round \"1\"]"] {
        let games = format!("{tags} {moves} *\n\n[Round \"2\"] 1. d4 *");
        let mut app = home.app(Some(&home.file(&format!("{}.pgn", tags.len()), &games)));
        home.give(&mut app, ListCommand::SelectAll);
        home.give(&mut app, BulkCommand::MergeIntoATree);
        let catalogue = app.editor().document().catalogue();
        let catalogue = catalogue.played_through(&Default::default()).unwrap();
        assert_eq!((app.all_moves().len(), catalogue.copies(None)), (3, vec![]), "{tags}");
    }
}

#[test]
fn copying_a_selection_copies_all_of_it() {
    let (_home, mut app) = opened();
    run!(app, ListCommand::SelectAll, CopyCommand::Pgn);
    assert_eq!(app.copied_text().matches("[White ").count(), 4);
}

#[test]
fn exploring_follows_the_board_and_edits_nothing() {
    let (_home, mut app) = opened();
    run!(
        app,
        BoardCommand::ShowTab(Tab::Position),
        StepCommand::Start,
        StepCommand::Forward,
        ListCommand::FindPosition
    );
    assert_eq!(app.listed(), "Adler, Ann Chen, Cy Böhm, Bo");
    app.wait_until(|app| app.board().unwrap().explorer.progress().is_none());
    let commonest = app.board().unwrap().explorer.found.as_ref().unwrap().moves[0];
    run!(app, ListCommand::Explore(commonest.ply, commonest.example));
    assert_eq!((app.at().as_str(), app.listed().as_str()), ("1… e5", "Chen, Cy Böhm, Bo"));
    run!(app, ListCommand::StopExploring);
    assert_eq!((app.at().as_str(), app.editor().id()), ("1. e4", Original(0)));
    assert!(!app.workspace.has_unsaved_work());
}

#[test]
fn a_download_is_saved_as_a_pgn_file_beside_it() {
    use std::io::Write;
    let (home, mut app) = opened();
    let mut packer = flate2::write::GzEncoder::new(
        fs::File::create(home.path("a.pgn.gz")).unwrap(),
        Default::default(),
    );
    packer.write_all(b"1. b3 *").and_then(|()| packer.finish()).unwrap();
    let packed = fs::read(home.path("a.pgn.gz")).unwrap();
    home.will_choose(FileChoice::Path(home.path("a.pgn")));
    run!(app, FileCommand::OpenFile(home.path("a.pgn.gz")), StepCommand::End);
    app.keys("e5 ");
    drop(app);
    let mut app = home.app(None);
    run!(app, FileCommand::Save);
    assert!(home.read("a.pgn").contains("1. b3 e5 *"));
    assert_eq!(fs::read(home.path("a.pgn.gz")).unwrap(), packed);
}
