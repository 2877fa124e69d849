//! A walk through every view, menu and dialog in the smallest window.

use scorebook_app::testing::sheet;
use scorebook_app::{
    BoardCommand, Command, CopyCommand, Correction, DialogCommand, DialogKind, EditCommand,
    FileCommand, GamesTab, ListCommand, ScanCommand, SettingsCommand, StepCommand, SurveyCommand,
    TABLE, Tab, ViewCommand,
};
use scorebook_app::{CameraCommand, GamesCommand, LiveCommand};
use scorebook_live::{Report, Signal};
use scorebook_practice::{Exercise, Level};
use scorebook_publish::{Format, Options, PageLayout, ShareOptions};
use scorebook_text::Locale;
use scorebook_tournament::NameKind;
use test_support::pieces_after;

use super::*;
use crate::ui::panels::bars::menu_bar::MENUS;

/// Its words are Russian, so that any English in the window is Scorebook's own.
const CLUB: &str = r#"
[Event "Кубок"] [Date "2026.12.20"] [Round "1"] [White "Ким"] [Black "Лев"] [Result "1-0"]
1. e4 {Да.} e5 2. Qh5 $5 Nc6 3. Bc4 $36 Nf6 $4 (3... g6 $14) 4. Qxf7# 1-0

[Event "Кубок"] [Date "2026.12.21"] [Round "2"] [White "Лев"] [Black "Ким"] [Result "0-1"]
1. d4 d5 2. Nf3 e6 3. Nd2 c5 0-1

[Event "Кубок"] [Date "2026.12.22"] [Round "3"] [White "Ян"] [Black "Ким"] [TimeControl "5400+30"]
1. e4 e5 *

[Event "Кубок"] [Date "2026.12.20"] [Round "1"] [White "Ким"] [Black "Лев"] [Result "1-0"]
1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0
"#;

struct Tour<'a> {
    screen: Screen,
    look: &'a mut dyn FnMut(&str, &Screen),
}

/// `look` gets the name of each stop, and the window as it stands there.
pub fn tour(locale: Locale, look: &mut dyn FnMut(&str, &Screen)) {
    Locale::ENGLISH.speak(|| {
        let mut tour = Tour { screen: Screen::sized([900.0, 600.0], CLUB), look };
        tour.visit(SettingsCommand::Language(Some(locale)));
        tour.menus();
        tour.reading();
        tour.publishing();
        tour.tournament();
        tour.recording();
        tour.practice();
        #[cfg(unix)]
        tour.studying();
        tour.photo();
    });
}

impl Tour<'_> {
    fn go(&mut self, command: impl Into<Command>) {
        let command = command.into();
        assert!(self.screen.app().can(&command), "{command:?}");
        self.screen.state_mut().app.run(command);
        self.screen.run();
    }

    fn stop(&mut self, name: &str) {
        (self.look)(name, &self.screen);
    }

    fn visit(&mut self, command: impl Into<Command>) {
        let command = command.into();
        let name = String::from_iter(format!("{command:?}").chars().take(60));
        self.go(command);
        self.stop(&name);
    }

    fn dialogs(&mut self, kinds: &[DialogKind]) {
        for &kind in kinds {
            self.visit(DialogCommand::Show(kind));
            self.go(DialogCommand::Cancel);
        }
    }

    fn menus(&mut self) {
        self.screen.press(Modifiers::NONE, Key::F10);
        for (_, title) in MENUS {
            self.stop(title);
            self.screen.press(Modifiers::NONE, Key::ArrowRight);
        }
        self.screen.press(Modifiers::NONE, Key::Escape);
    }

    fn reading(&mut self) {
        type K = DialogKind;
        self.screen.press(Modifiers::NONE, Key::End);
        self.stop("a game");
        self.dialogs(&[
            K::DETAILS,
            K::NOTATION,
            K::PREFERENCES,
            K::KEYS,
            K::ABOUT,
            K::GUIDE,
            K::PALETTE,
        ]);
        self.screen.type_at_once("⏎");
        self.stop("comment");
        self.screen.press(Modifiers::NONE, Key::Escape);
        self.visit(BoardCommand::ShowTab(Tab::Position));
        self.visit(BoardCommand::ShowTab(Tab::Engine));
        self.go(BoardCommand::ShowTab(Tab::Moves));
    }

    fn publishing(&mut self) {
        self.dialogs(&[DialogKind::DIAGRAM]);
        self.go(DialogCommand::Show(DialogKind::PRINT));
        for layout in [PageLayout::Scoresheet, PageLayout::Booklet, PageLayout::Worksheet] {
            self.visit(SettingsCommand::Printing(Options { layout, ..Options::default() }));
        }
        self.go(DialogCommand::Close);
        self.go(DialogCommand::Show(DialogKind::SHARE));
        use Format::*;
        for format in [Pgn, WebPage, Word, Text, Bulletin, Animation, Link] {
            self.visit(SettingsCommand::Sharing(ShareOptions {
                format,
                ..ShareOptions::default()
            }));
        }
        self.go(DialogCommand::Close);
    }

    fn tournament(&mut self) {
        self.visit(ViewCommand::SwitchGames);
        self.visit(ListCommand::SelectAll);
        self.dialogs(&[DialogKind::DETAILS, DialogKind::COPIES]);
        self.visit(SurveyCommand::ShowTab(GamesTab::Standings));
        self.visit(SurveyCommand::ShowTab(GamesTab::Players));
        self.visit(DialogCommand::ShowRename(NameKind::Player, "Ким".into()));
        self.go(DialogCommand::Cancel);
        self.go(ViewCommand::SwitchGames);
        let list = self.screen.home.file("list.csv", "1,Ким,Лев,1-0\n2,Ян,Рой,0-1");
        self.visit(DialogCommand::OpenPairings(list));
        self.go(DialogCommand::Cancel);
    }

    fn recording(&mut self) {
        type K = DialogKind;
        for name in ["a problem", "recording"] {
            self.screen.press(Modifiers::NONE, Key::PageDown);
            self.screen.press(Modifiers::NONE, Key::End);
            self.stop(name);
        }
        self.dialogs(&[K::ENDING, K::CLOCKS, K::SET_UP, K::ILLEGAL_MOVE]);
        self.screen.type_at_once("Bb6 ");
        self.stop("a refusal");
        self.screen.press(Modifiers::NONE, Key::Escape);
        self.visit(ViewCommand::SwitchRecording);
        self.visit(Correction::Unknown);
        self.visit(Correction::Pending(0));
        self.go(StepCommand::End);
        self.visit(StepCommand::Back);
        self.go(EditCommand::Undo);
        self.screen.type_at_once("Ka5 ");
        self.visit(CopyCommand::Pgn);
        self.go(EditCommand::Undo);
        self.go(ViewCommand::SwitchRecording);
        self.visit(ViewCommand::SwitchSheet);
        self.screen.type_at_once("Nf4 Nc6 Bb5 ");
        self.stop("a suggestion");
        self.go(ViewCommand::SwitchSheet);
        self.visit(FileCommand::New);
        self.screen.click(tr!("Cancel"));
        self.go(EditCommand::Undo);
        self.visit(DialogCommand::Show(K::EBOARD));
        self.screen.click(tr!("Connect"));
        self.screen.home.signal([Signal::Report(Report::AllSquares(pieces_after(
            "d4 d5 c4 c6 Nc3 Nf6 a3 a6",
        )))]);
        self.screen.home.let_pass(5);
        self.screen.run();
        self.stop("the electronic board");
        self.screen.click(tr!("Disconnect"));
        self.go(GamesCommand::Add);
        self.visit(DialogCommand::Show(K::CAMERA));
        self.screen.switch_the_camera_on();
        self.stop("aiming the camera");
        self.screen.click(tr!("Start Recording"));
        self.screen.film_a_doubtful_game();
        self.stop("the camera");
        self.visit(CameraCommand::Check);
        self.visit(CameraCommand::SwitchOff);
        self.go(LiveCommand::Disconnect);
        self.go(ViewCommand::SwitchRecording);
    }

    fn practice(&mut self) {
        for listing in TABLE {
            if let Command::View(ViewCommand::StartExercise(_)) = listing.command {
                self.visit(listing.command.clone());
            }
        }
        for level in Level::ALL {
            self.visit(ViewCommand::StartExercise(Exercise::Level(level)));
            self.screen.press(Modifiers::NONE, Key::Enter);
            self.stop(&format!("{level:?}"));
        }
        self.go(ViewCommand::StopPractice);
    }

    #[cfg(unix)]
    fn studying(&mut self) {
        use scorebook_app::{MistakesCommand, ReferenceCommand, ReviewCommand, SideCommand};
        self.go(SettingsCommand::Engine(test_support::stand_in(
            &self.screen.home.path(""),
            "judges",
        )));
        self.go(GamesCommand::Add);
        self.stop("an empty game");
        self.go(GamesCommand::Paste(
            "[White \"Юн\"] [Black \"Рой\"] 1. f3 e5 2. g4 Qh4# 0-1".into(),
        ));
        self.go(StepCommand::Back);
        self.visit(ReviewCommand::CurrentGame);
        self.visit(ReferenceCommand::Use(self.screen.home.file("Кубок.pgn", CLUB)));
        self.visit(StepCommand::Start);
        self.visit(ReferenceCommand::Visit(0));
        self.go(SideCommand::Return);
        self.visit(SideCommand::SwitchTrying);
        self.visit(ListCommand::SetQuery("да".into()));
        self.go(ListCommand::SetQuery("Юн".into()));
        self.visit(ViewCommand::PractiseMistakes);
        self.visit(MistakesCommand::ShowAnswer);
        self.visit(MistakesCommand::Next);
        self.visit(MistakesCommand::PrintWorksheet);
        self.go(ViewCommand::StopPractice);
        self.go(ListCommand::ShowAll);
    }

    fn photo(&mut self) {
        self.screen.state_mut().app.run(FileCommand::OpenFile(sheet("short.jpg")));
        self.screen.state_mut().app.wait_until(|app| app.busy().is_none());
        self.screen.run();
        self.stop("a photo");
        let grid = self.screen.query_by_label(tr!("Grid"));
        grid.unwrap_or_else(|| self.screen.get_by_label(tr!("Adjust the grid"))).click();
        self.screen.run();
        self.stop("its grid");
        self.screen.press(Modifiers::NONE, Key::Escape);
        self.go(ScanCommand::ShowPile);
        self.stop("the pile");
        self.dialogs(&[DialogKind::PHONE]);
    }
}
