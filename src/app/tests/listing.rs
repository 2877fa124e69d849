use super::*;
use crate::pgn::{CodePage, Column};
use crate::store::GameId::Original;
use crate::store::Order;
use Command::{DeleteGames, NextGame, PickGame, Save, SetQuery, Undo};

const CLUB: &str = "[White \"Cox\"] 1. c4 *\n\n[White \"Abe\"] 1. e4 e5 2. Nf3 *\n\n[White \"Cole\"] 1. e4 e5 2. Ke3 d6 *\n";

impl App {
    fn listed(&mut self) -> String {
        self.wait_until(|app| app.survey.is_none() && !app.library.is_sorting());
        let white =
            |id| self.editor.document().listed_tags(id).get("White").unwrap_or("?").to_owned();
        Vec::from_iter((0..).map_while(|row| self.row(row)).map(white)).join(" ")
    }
}

#[test]
fn paging_follows_the_list_as_it_is_found_and_sorted() {
    let home = Home::new();
    let mut app = home.app(Some(&home.file("club.pgn", CLUB)));
    app.all([
        SetQuery("c".into()),
        SetQuery("co".into()),
        Command::SortBy(Order { column: Some(Column::White), descending: true }),
    ]);
    assert_eq!(app.listed(), "Cox Cole");
    app.run(NextGame);
    assert!(app.editor.document().needs_attention(app.editor.id()) && !app.can(&NextGame));
    assert_eq!(app.at(), "1… e5", "it opens where the moves break off");
}

#[test]
fn a_game_that_was_found_by_position_opens_there() {
    let home = Home::new();
    let mut app = home.app(Some(&home.file("club.pgn", CLUB)));
    app.all([PickGame(Original(2), Picking::Only), Command::Back, Command::FindPosition]);
    assert_eq!(app.listed(), "Abe Cole");
    app.all([Command::PreviousGame, Command::FindPosition]);
    assert_eq!((app.at().as_str(), app.listed().as_str()), ("1. e4", "Cox Abe Cole"));
}

#[test]
fn games_are_duplicated_and_deleted_with_undo() {
    let home = Home::new();
    let mut app = home.app(Some(&home.file("club.pgn", CLUB)));
    app.all([Command::DuplicateGame, PickGame(Original(1), Picking::Toggle), DeleteGames]);
    assert_eq!((app.listed().as_str(), app.editor.number()), ("Cox Cole", 2));
    app.all([Command::SelectAllGames, DeleteGames]);
    assert_eq!(app.listed(), "?");
    app.all([Undo, Undo]);
    assert_eq!(app.listed(), "Cox Abe Cole Cox");
}

#[test]
fn games_that_a_search_hides_are_not_deleted() {
    let home = Home::new();
    let mut app = home.app(Some(&home.file("club.pgn", CLUB)));
    app.all([Command::SelectAllGames, SetQuery("abe".into())]);
    assert_eq!(app.listed(), "Abe");
    app.all([DeleteGames, SetQuery(String::new())]);
    assert_eq!(app.listed(), "Cox Abe Cole");
}

#[test]
fn a_selection_is_exported_and_a_game_appended() {
    let home = Home::new();
    let mut app = home.app(Some(&home.file("club.pgn", CLUB)));
    home.will_choose(Choice::Path(home.path("some.pgn")));
    home.will_choose(Choice::Path(home.path("some.pgn")));
    app.all([
        PickGame(Original(1), Picking::Range),
        Command::ExportSelection,
        Command::AppendGame,
        Command::OpenFile(home.path("some.pgn")),
    ]);
    assert_eq!(app.listed(), "Cox Abe Cox");
}

#[test]
fn indexing_can_be_called_off_and_taken_up_again() {
    let home = Home::new();
    let mut app = home.app(Some(&home.file("large.pgn", &crate::store::tests::large_text())));
    assert_eq!(app.moves(), "1. e4 e5 *");
    app.run(Command::StopSurvey);
    assert!(app.tick(0.0).is_none());
    app.all([Command::ResumeSurvey, SetQuery("p29999".into())]);
    assert_eq!(app.listed(), "P29999");
}

#[test]
fn a_saved_file_can_be_restored_from_its_backup() {
    let home = Home::new();
    let mut app = home.app(Some(&home.file("club.pgn", CLUB)));
    app.all([DeleteGames, Save, DeleteGames, Save]);
    app.all([Command::RestoreBackup(app.listed_backups[0].clone())]);
    app.answer("Restore");
    assert_eq!((home.read("club.pgn").as_str(), app.listed().as_str()), (CLUB, "Cox Abe Cole"));
}

#[test]
fn a_changed_file_is_reloaded_with_the_unsaved_game_at_its_end() {
    let home = Home::new();
    let mut app = home.app(Some(&home.file("club.pgn", CLUB)));
    app.keys("d4 ");
    home.file("club.pgn", "[White \"Day\"] 1. g3 *");
    app.all([Save]);
    app.answer("Reload");
    assert_eq!((app.listed().as_str(), app.at().as_str()), ("Day Cox", "1. d4"));
    drop(app);
    assert_eq!(home.app(None).listed(), "Day Cox");
}

#[test]
fn the_chosen_encoding_overrides_the_guess_and_outlasts_a_crash() {
    let home = Home::new();
    fs::write(home.path("old.pgn"), b"[White \"Ko\xe8\"] 1. e4 *").unwrap();
    let mut app = home.app(Some(&home.path("old.pgn")));
    app.all([Command::Proceed(Next::Reload(CodePage::from_label("windows-1250").ok()))]);
    app.all([Command::New, Command::OpenFile(home.path("old.pgn"))]);
    app.all([Command::SetComment(NodeId::ROOT, Slot::After, "Ход".into())]);
    drop(app);
    let mut app = home.app(None);
    assert_eq!(app.listed(), "Koč");
    app.all([Save]);
    app.answer("Use UTF-8");
    assert!(home.read("old.pgn").contains("Koč") && home.read("old.pgn").contains("Ход"));
}

#[test]
fn overwriting_another_programs_work_keeps_a_backup_of_it() {
    let home = Home::new();
    let mut app = home.app(Some(&home.file("club.pgn", CLUB)));
    app.all([Save]);
    home.file("club.pgn", "1. g3 *");
    app.all([Save]);
    app.answer("Overwrite");
    app.all([Command::RestoreBackup(app.listed_backups[0].clone())]);
    app.answer("Restore");
    assert_eq!(app.moves(), "1. g3 *");
}
