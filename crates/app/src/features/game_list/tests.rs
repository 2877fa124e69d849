use scorebook_chess::pgn::{CodePage, Column};
use scorebook_store::GameId::Original;
use scorebook_store::{Order, SortKey};

use crate::tests::*;

const CLUB: &str = "[White \"Cox\"] 1. c4 *\n\n[White \"Abe\"] 1. e4 e5 2. Nf3 *\n\n[White \"Cole\"] 1. e4 e5 2. Ke3 d6 *\n";

impl App {
    pub(crate) fn listed(&mut self) -> String {
        self.wait_until(|app| {
            app.workspace.list.index_job.is_none() && !app.workspace.list.is_sorting()
        });
        let white =
            |id| self.editor().document().listed_tags(id).get("White").unwrap_or("?").to_owned();
        Vec::from_iter((0..).map_while(|row| self.rows().game_in(row)).map(white)).join(" ")
    }
}

#[test]
fn paging_follows_the_list_as_it_is_found_and_sorted() {
    let home = Home::new();
    let mut app = home.app(Some(&home.file("club.pgn", CLUB)));
    run!(
        app,
        ListCommand::SetQuery("c".into()),
        ListCommand::SetQuery("co".into()),
        ListCommand::SortBy(Order { key: SortKey::Tag(Column::White), descending: true }),
    );
    assert_eq!(app.listed(), "Cox Cole");
    app.run(ListCommand::Below);
    assert!(
        app.editor().document().needs_attention(app.editor().id())
            && !app.can(&ListCommand::Below.into())
    );
    assert_eq!(app.at(), "1… e5", "it opens where the moves break off");
}

#[test]
fn a_game_that_was_found_by_position_opens_there() {
    let home = Home::new();
    let mut app = home.app(Some(&home.file("club.pgn", CLUB)));
    run!(
        app,
        ListCommand::Pick(Original(2), Picking::Only),
        StepCommand::Back,
        ListCommand::FindPosition
    );
    assert_eq!(app.listed(), "Abe Cole");
    run!(app, ListCommand::Above, ListCommand::FindPosition);
    assert_eq!((app.at().as_str(), app.listed().as_str()), ("1. e4", "Cox Abe Cole"));
}

#[test]
fn games_are_duplicated_and_deleted_with_undo() {
    let home = Home::new();
    let mut app = home.app(Some(&home.file("club.pgn", CLUB)));
    run!(
        app,
        GamesCommand::Duplicate,
        ListCommand::Pick(Original(1), Picking::Toggle),
        GamesCommand::DeleteSelected
    );
    assert_eq!((app.listed().as_str(), app.editor().number()), ("Cox Cole", 2));
    run!(app, ListCommand::SelectAll, GamesCommand::DeleteSelected);
    assert_eq!(app.listed(), "?");
    run!(app, EditCommand::Undo, EditCommand::Undo);
    assert_eq!(app.listed(), "Cox Abe Cole Cox");
}

#[test]
fn games_that_a_search_hides_are_not_deleted() {
    let home = Home::new();
    let mut app = home.app(Some(&home.file("club.pgn", CLUB)));
    run!(app, ListCommand::SelectAll, ListCommand::SetQuery("abe".into()));
    assert_eq!(app.listed(), "Abe");
    run!(app, GamesCommand::DeleteSelected, ListCommand::SetQuery(String::new()));
    assert_eq!(app.listed(), "Cox Abe Cole");
}

#[test]
fn a_selection_is_exported_and_another_added_without_its_copies() {
    let home = Home::new();
    let mut app = home.app(Some(&home.file("club.pgn", CLUB)));
    home.will_choose(FileChoice::Path(home.path("some.pgn")));
    home.will_choose(FileChoice::Path(home.path("some.pgn")));
    run!(
        app,
        ListCommand::Pick(Original(1), Picking::Range),
        FileCommand::ExportSelection,
        ListCommand::SelectAll,
        FileCommand::AddSelectionToAFile,
        FileCommand::OpenFile(home.path("some.pgn")),
    );
    assert_eq!(app.listed(), "Cox Abe Cole");
}

#[test]
fn indexing_can_be_called_off_and_taken_up_again() {
    let home = Home::new();
    let mut app = home.app(Some(&home.file("large.pgn", &test_support::large_text())));
    assert_eq!(app.moves(), "1. e4 e5 *");
    app.run(ListCommand::StopIndexing);
    assert!(app.tick(0.0).is_none());
    run!(app, ListCommand::ResumeIndexing, ListCommand::SetQuery("p29999".into()));
    assert_eq!(app.listed(), "P29999");
}

#[test]
fn a_saved_file_can_be_restored_from_its_backup() {
    let home = Home::new();
    let mut app = home.app(Some(&home.file("club.pgn", CLUB)));
    run!(
        app,
        GamesCommand::DeleteSelected,
        FileCommand::Save,
        GamesCommand::DeleteSelected,
        FileCommand::Save
    );
    app.wait_until(|app| !app.files.is_listing_backups());
    run!(app, FileCommand::RestoreBackup(app.files.listed_backups[0].clone()));
    app.answer_with("Restore");
    assert_eq!((home.read("club.pgn").as_str(), app.listed().as_str()), (CLUB, "Cox Abe Cole"));
}

#[test]
fn a_changed_file_is_reloaded_with_the_unsaved_game_at_its_end() {
    let home = Home::new();
    let mut app = home.app(Some(&home.file("club.pgn", CLUB)));
    app.keys("d4 ");
    home.file("club.pgn", "[White \"Day\"] 1. g3 *");
    run!(app, FileCommand::Save);
    app.answer_with("Reload");
    assert_eq!((app.listed().as_str(), app.at().as_str()), ("Day Cox", "1. d4"));
    drop(app);
    assert_eq!(home.app(None).listed(), "Day Cox");
}

#[test]
fn the_chosen_encoding_overrides_the_guess_and_outlasts_a_crash() {
    let home = Home::new();
    fs::write(home.path("old.pgn"), b"[White \"Ko\xe8\"] 1. e4 *").unwrap();
    let mut app = home.app(Some(&home.path("old.pgn")));
    run!(app, FileCommand::Proceed(Next::Reload(CodePage::from_label("windows-1250").ok())));
    run!(app, FileCommand::New, FileCommand::OpenFile(home.path("old.pgn")));
    app.comment("Ход");
    drop(app);
    let mut app = home.app(None);
    assert_eq!(app.listed(), "Koč");
    run!(app, FileCommand::Save);
    app.answer_with("Use UTF-8");
    assert!(home.read("old.pgn").contains("Koč") && home.read("old.pgn").contains("Ход"));
}

#[test]
fn overwriting_another_programs_work_keeps_a_backup_of_it() {
    let home = Home::new();
    let mut app = home.app(Some(&home.file("club.pgn", CLUB)));
    run!(app, FileCommand::Save);
    home.file("club.pgn", "1. g3 *");
    run!(app, FileCommand::Save);
    app.answer_with("Overwrite");
    app.wait_until(|app| !app.files.is_listing_backups());
    run!(app, FileCommand::RestoreBackup(app.files.listed_backups[0].clone()));
    app.answer_with("Restore");
    assert_eq!(app.moves(), "1. g3 *");
}
