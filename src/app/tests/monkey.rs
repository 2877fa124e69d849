//! Random commands, in any order and on stale targets.

use proptest::prelude::*;
use shakmaty::Position;

use super::*;
use crate::notation::tests::seeded;
use crate::notation::{Language, Nag, Ply};

const FILE: &str =
    "[White \"A\"] 1. e4 e5 (1... c5 2. Zf3) 2. Nf3 *\n\n[White \"B\"] 1. d4 d5 2. Nd7 e6 *\n";
const TEXTS: [&str; 8] = [
    "",
    "e4 ",
    "Nf3 Nc6 ",
    "Qq1 a6 b3 ",
    "!? ",
    "1-0 ",
    "1. Sf3 d5 (c5)",
    "8/P7/8/7k/8/8/8/K7 w - - 0 1",
];

fn command(app: &App, kind: usize, pick: usize) -> Command {
    use Command as C;
    let ids = Vec::from_iter(app.editor.game().node_ids().chain([NodeId::ROOT]));
    let (id, text) = (ids[pick % ids.len()], TEXTS[pick % TEXTS.len()].to_owned());
    let legal = app.editor.position().legal_moves();
    let ply = pick.checked_rem(legal.len()).map_or(Ply::Null, |index| Ply::Move(legal[index]));
    let in_the_window = |listing: &&Listing| {
        !matches!(listing.place, Some((Menu::File | Menu::Study, _)))
            && !matches!(listing.command, C::Practice(PracticeCommand::Start(exercise)) if exercise != crate::practice::Exercise::NameSquare)
    };
    let listed = Vec::from_iter(TABLE.iter().filter(in_the_window));
    match kind {
        0..=3 => C::Play(ply),
        4 => C::Type(format!("{}{text}", app.entry.text())),
        5 => [C::Submit, C::ClearEntry, C::Pick(ply), C::CancelForm][pick % 4].clone(),
        6 => C::Paste(text),
        7 => C::GoTo(id),
        8 => C::SetComment(id, [Slot::Before, Slot::After][pick % 2], text),
        9 => [C::SetPending(id, text), C::Rejoin(id, Language::ENGLISH), C::RejoinWithoutFirst(id)]
            [pick / 8 % 3]
            .clone(),
        12 => C::Clock(ClockCommand::Set {
            times: [None; 2],
            control: crate::game::TimeControl::parse("2/60+5:30"),
            running: pick.is_multiple_of(2),
        }),
        13 => [
            C::Finish(crate::game::Finish::Claim),
            C::RejoinAs(id, ply),
            C::SetUp(app.editor.position().clone().into()),
        ][pick % 3]
            .clone(),
        14 => C::Practice(PracticeCommand::Stop),
        15 => C::Sheet(
            [
                SheetCommand::Switch,
                SheetCommand::Accept,
                SheetCommand::Delete(1),
                SheetCommand::OtherSheet,
                SheetCommand::GoTo(0, pick % 7),
                SheetCommand::StartPage,
            ][pick % 6]
                .clone(),
        ),
        10 => C::Mark(Nag(pick as u8 % 20)),
        11 => app
            .notice
            .clone()
            .and_then(|notice| notice.action)
            .map_or(C::Back, |action| action.command),
        _ => listed[pick % listed.len()].command.clone(),
    }
}

fn all_games(app: &App) -> Vec<String> {
    let document = app.editor.document();
    (0..)
        .map_while(|place| document.id_at(place))
        .map(|id| crate::pgn::write(&document.game(id).unwrap().0))
        .collect()
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn undo_returns_to_the_start_and_the_draft_has_the_games(steps in prop::collection::vec((0..24_usize, 0..1000_usize), 0..100)) {
        let home = Home::new();
        let mut app = home.app(Some(&home.file("club.pgn", FILE)));
        let start = all_games(&app);
        for (kind, pick) in steps {
            app.run(command(&app, kind, pick));
            app.tick(0.0);
        }
        let (end, at) = (all_games(&app), app.at());
        prop_assert!(app.draft_is_on_disk());
        let elsewhere = Home::new();
        let drafts = fs::read_dir(home.path("data").join("drafts")).unwrap().flatten();
        for file in drafts.flat_map(|draft| fs::read_dir(draft.path()).unwrap().flatten()).filter(|file| file.file_name() != "lock") {
            let folder = elsewhere.path("data").join("drafts").join("copy");
            fs::create_dir_all(&folder).unwrap();
            fs::copy(file.path(), folder.join(file.file_name())).unwrap();
        }
        let restored = elsewhere.app(None);
        prop_assert_eq!((all_games(&restored), restored.at()), (end, at));
        app.run(Command::Practice(PracticeCommand::Stop)); while app.can(&Command::Undo) {
            app.run(Command::Undo);
        }
        prop_assert_eq!(all_games(&app), start);
    }
}
