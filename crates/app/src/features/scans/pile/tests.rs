//! From a pile of photos to the games of a round.

use scorebook_chess::game::GameResult;
use scorebook_chess::notation::Language;

use crate::Scans;
use crate::testing::sheet;
use crate::tests::*;

const ROUND: &str = "[Round \"1\"][White \"Old\"] 1. c4 1-0\n\n[Round \"2\"][Board \"7\"][White \"A\"] *\n
[Round \"2\"][Board \"8\"][White \"B\"][Result \"0-1\"] 0-1\n\n[Round \"2\"][Board \"9\"][White \"C\"] *\n";

fn act(app: &mut App, command: impl Into<Command>) {
    let command = command.into();
    assert!(app.can(&command), "{command:?}");
    run!(app, command);
    app.wait_for_suggestions();
}

fn open(names: &[&str]) -> ScanCommand {
    ScanCommand::Open(
        names.iter().map(|name| sheet(&format!("{name}.jpg"))).collect(),
        Destination::Queue,
    )
}

/// The pages of each sheet, with a bar before the other player's.
fn sheets(app: &App) -> Vec<String> {
    let name = |page: &crate::core::storage::KeptPage| {
        scorebook_store::file_name(&page.picture.path).replace(".jpg", "")
    };
    let side = |pages: &Vec<_>| Vec::from_iter(pages.iter().map(name)).join(" ");
    app.workspace
        .scans
        .kept
        .waiting
        .iter()
        .map(|it| it.pages.each_ref().map(side).join("|"))
        .collect()
}

fn lengths(app: &App) -> Vec<(usize, String)> {
    let (document, mut all) = (app.editor().document(), Vec::new());
    for (game, _) in document.ids().map(|id| document.game(id).unwrap()) {
        all.push((
            game.line_after(NodeId::ROOT).count(),
            game.tags().get("Result").unwrap().into(),
        ));
    }
    all
}

#[test]
fn a_second_page_and_the_opponents_sheet_find_their_game_and_can_be_taken_apart() {
    let home = Home::new();
    let mut app = home.app(None);
    act(&mut app, open(&["short", "forty-second-page", "forty-first-page", "forty"]));
    let joined = sheets(&app);
    let mut sides = Vec::from_iter(joined[1].split('|'));
    sides.sort_unstable();
    assert_eq!((joined.len(), sides), (2, vec!["forty", "forty-first-page forty-second-page"]));
    act(&mut app, ScanCommand::Pile(PileCommand::Select(1)));
    act(&mut app, ScanCommand::Pile(PileCommand::TakeApart));
    assert_eq!(sheets(&app).len(), 3);
    act(&mut app, ScanCommand::Pile(PileCommand::Select(2)));
    act(&mut app, ScanCommand::Pile(PileCommand::JoinTo(1)));
    assert_eq!(sheets(&app), joined);
    act(&mut app, ScanCommand::Pile(PileCommand::AcceptAll));
    assert_eq!(lengths(&app), [(9, "1-0".into()), (80, "0-1".into())]);
}

#[test]
fn short_sheets_are_joined_if_they_end_together_and_a_copy_is_left_out() {
    let home = Home::new();
    let german = image::open(sheet("german.jpg")).unwrap();
    german.brighten(9).save(home.path("lighter.png")).unwrap();
    let mut app = home.app(None);
    act(&mut app, open(&["german", "spanish", "german", "short"]));
    assert_eq!(sheets(&app), ["german|", "spanish|", "short|"]);
    act(&mut app, ScanCommand::Open(vec![home.path("lighter.png")], Destination::Queue));
    assert!(["german|lighter.png", "lighter.png|german"].contains(&&*sheets(&app)[0]));
    act(&mut app, ScanCommand::Pile(PileCommand::Select(1)));
    act(&mut app, ScanCommand::Pile(PileCommand::JoinTo(2)));
    assert!(app.notices().iter().any(|notice| notice.text.contains("do not agree")));
    run!(app, FileCommand::New);
    assert_eq!(app.prompt().unwrap().title, "Keep the pile of sheets?");
}

#[test]
fn the_letters_chosen_for_one_sheet_hold_for_the_others_that_they_fit() {
    let (home, italian) = (Home::new(), Language::from_code("it").unwrap());
    let mut app = home.app(None);
    act(&mut app, open(&["short", "spanish", "german"]));
    act(&mut app, ScanCommand::Pile(PileCommand::Open));
    act(&mut app, ScanCommand::SetLanguage(italian));
    act(&mut app, ScanCommand::ShowPile);
    let Scans { kept, pile, .. } = &app.workspace.scans;
    let language = |at| pile.reading_of(&kept.waiting[at]).unwrap().scanned.sheet.language;
    assert_eq!([1, 2].map(language), [italian, Language::from_code("de").unwrap()]);
}

fn boards(app: &App) -> Vec<&str> {
    let waiting = app.workspace.scans.kept.waiting.iter();
    waiting.map(|sheet| sheet.board.as_ref().map_or("", |board| &board.players[..1])).collect()
}

#[test]
fn a_sheet_goes_only_into_its_own_board_or_one_without_a_sheet() {
    let home = Home::new();
    let mut app = home.app(Some(&home.file("round.pgn", ROUND)));
    let white = |app: &App| app.editor().game().tags().get("White").unwrap().to_owned();
    act(&mut app, open(&["german", "short", "spanish"]));
    for command in [PileCommand::GiveBoard(0), PileCommand::Open] {
        act(&mut app, ScanCommand::Pile(command));
    }
    assert_eq!(white(&app), "B");
    assert!(!app.can(&ListCommand::Above.into()));
    act(&mut app, ListCommand::Below);
    act(&mut app, ViewCommand::SwitchGames);
    act(&mut app, ListCommand::Above);
    act(&mut app, ViewCommand::SwitchSheet);
    assert_eq!(white(&app), "C");
    act(&mut app, ScanCommand::Accept);
    assert_eq!((lengths(&app)[3].0, boards(&app)), (9, vec!["A", ""]));
}

#[test]
fn a_board_that_is_given_twice_joins_a_later_page_or_changes_hands() {
    let home = Home::new();
    let mut app = home.app(Some(&home.file("round.pgn", ROUND)));
    act(&mut app, open(&["german", "short", "forty-second-page"]));
    act(&mut app, ScanCommand::Pile(PileCommand::GiveBoard(0)));
    act(&mut app, ScanCommand::Pile(PileCommand::GiveBoard(0)));
    assert!(app.notices().iter().any(|notice| notice.text.contains("had board 7")));
    act(&mut app, EditCommand::Undo);
    assert!(app.notices().is_empty());
    act(&mut app, ScanCommand::Pile(PileCommand::GiveBoard(0)));
    act(&mut app, ScanCommand::Pile(PileCommand::GiveBoard(0)));
    assert_eq!((&*sheets(&app)[1], boards(&app)), ("short forty-second-page|", vec!["", "A"]));
}

#[test]
fn a_sheet_with_another_result_than_its_board_is_not_accepted_unseen() {
    let home = Home::new();
    let mut app = home.app(Some(&home.file("round.pgn", ROUND)));
    act(&mut app, open(&["short", "german"]));
    for command in [PileCommand::GiveBoard(1), PileCommand::GiveBoard(0), PileCommand::AcceptAll] {
        act(&mut app, ScanCommand::Pile(command));
    }
    assert_eq!((lengths(&app)[1].0, lengths(&app)[2].0, boards(&app)), (12, 0, vec!["B"]));
}

#[test]
fn one_walk_asks_all_questions_and_one_step_makes_the_games() {
    let home = Home::new();
    let mut app = home.app(Some(&home.file("round.pgn", ROUND)));
    act(&mut app, open(&["german", "blotted", "short"]));
    for number in ["9", "7", "3", "8"] {
        act(&mut app, InputCommand::Type(number.into()));
        act(&mut app, InputCommand::Submit);
    }
    assert!(app.draft_is_on_disk());
    drop(app);
    let mut app = home.app(None);
    app.wait_for_suggestions();
    act(&mut app, GamesCommand::NextBoard);
    let mut asked = Vec::new();
    while let Some(scans) = app.scans().filter(|scans| scans.kept.has_a_sheet()) {
        let reading = scans.reading.as_ref().unwrap();
        let (command, question) = match scans.kept.ply {
            ply if ply < reading.transcript.moves.len() => (ScanCommand::Enter, ""),
            ply if ply < reading.length() => (ScanCommand::EndHere, "end"),
            _ => (ScanCommand::SetResult(GameResult::Draw), "result"),
        };
        asked.extend(
            (!question.is_empty()).then(|| {
                format!("{} {question}", app.editor().game().tags().get("White").unwrap())
            }),
        );
        act(&mut app, command);
    }
    assert_eq!(asked[..2], ["A end", "A result"]);
    assert!(asked.contains(&"B result".into()) && asked.contains(&"C result".into()), "{asked:?}");
    let before = lengths(&app);
    assert_eq!(before[1..], [(0, "*".into()), (0, "0-1".into()), (0, "*".into())]);
    act(&mut app, GamesCommand::NextBoard);
    assert_eq!(lengths(&app)[1..], [4, 9, 12].map(|length| (length, "1/2-1/2".into())));
    assert!(app.games().is_some() && !app.workspace.scans.kept.has_pictures());
    act(&mut app, EditCommand::Undo);
    assert_eq!((lengths(&app), sheets(&app).len()), (before, 3));
}

#[test]
fn a_photo_stays_with_its_game_wherever_the_file_is_saved() {
    let home = Home::new();
    let mut app = home.app(Some(&home.file("round.pgn", "[White \"A\"] *")));
    act(&mut app, open(&["short"]));
    act(&mut app, ScanCommand::Accept);
    act(&mut app, FileCommand::Save);
    fs::remove_dir_all(home.path("data/pictures")).unwrap();
    home.will_choose(FileChoice::Path(home.path("copy.pgn")));
    act(&mut app, FileCommand::SaveAs);
    fs::remove_dir_all(home.path("round.sheets")).unwrap();
    act(&mut app, ViewCommand::NextPhotoOfTheGame);
    let (shown, _) = app.sheet().unwrap().photo.as_ref().unwrap();
    assert_eq!(shown.path.parent(), Some(&*home.path("copy.sheets")));
    assert_eq!(fs::read(&shown.path).unwrap(), fs::read(sheet("short.jpg")).unwrap());
}

#[test]
fn a_strangers_tag_names_no_file_outside_the_folder_of_photos() {
    let home = Home::new();
    for (value, want) in
        [("1 k3J9.pdf#2", true), ("1 ../a.jpg /etc/b.png C:c.jpg", false), ("2 k3J9.jpg", false)]
    {
        let app = home.app(Some(&home.file("game.pgn", &format!("[SheetPhotos \"{value}\"] *"))));
        assert_eq!(app.can(&ViewCommand::NextPhotoOfTheGame.into()), want, "{value}");
    }
}

#[test]
fn a_game_opens_at_its_first_doubt_and_confirming_goes_to_the_next() {
    let home = Home::new();
    let game = "1. e4 e5 { Uncertain: or e6. } 2. Nf3 Nc6 { Uncertain: or Nf6. } 3. d4 *";
    let mut app = home.app(Some(&home.file("game.pgn", game)));
    act(&mut app, EditCommand::Confirm);
    act(&mut app, EditCommand::Confirm);
    assert_eq!(app.moves(), "1. e4 e5 2. Nf3 Nc6 3. d4 *");
}
