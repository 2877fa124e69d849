//! A camera in the window.

use scorebook_live::Signal;
use scorebook_live::camera::testing::ScriptedCamera;
use scorebook_live::camera::{CameraError, Device, Input, Pace};
use test_support::pieces_after;

use crate::tests::*;

struct Filming {
    home: Home,
    app: App,
    camera: ScriptedCamera,
}

impl Filming {
    fn aiming() -> Self {
        let home = Home::new();
        let mut app = home.app(None);
        let webcam = Input::Device(Device { id: "0".into(), name: "Webcam".into() });
        run!(app, DialogCommand::Show(DialogKind::CAMERA), CameraCommand::Open(webcam));
        Self { home, app, camera: ScriptedCamera::default() }
    }

    /// No picture tells whether White's second move was Nf3 or Nc3.
    fn in_doubt() -> Self {
        let mut filming = Self::aiming();
        filming.run(CameraCommand::Start(Pace::AsPlayed));
        filming.show(&["*", "e4", "e4 e5", "e4 e5 Nf3 Nc6 Nc3", "e4 e5 Nf3 Nc6 Nc3 Nf6"]);
        filming
    }

    fn show(&mut self, all: &[&str]) {
        self.home.signal(all.iter().map(|moves| self.camera.sight_of(&pieces_after(moves))));
        self.app.tick(0.0);
    }

    fn run(&mut self, command: impl Into<Command>) {
        let app = &mut self.app;
        run!(app, command);
    }

    fn restarted(self) -> Self {
        let Self { home, app, .. } = self;
        drop(app);
        Self { app: home.app(None), home, camera: ScriptedCamera::default() }
    }

    fn live(&self) -> &LiveSession {
        self.app.workspace.live.as_ref().unwrap()
    }

    fn main_line(&self) -> String {
        test_support::move_text(&self.app.editor().game().main_line_only())
    }

    fn choose_the_other_move(&mut self) {
        let node = self.live().doubt_in(self.app.editor()).unwrap();
        let other = self.app.editor().game().other_readings(node)[0];
        self.run(CameraCommand::Check);
        self.run(CameraCommand::Settle(node, other));
    }
}

#[test]
fn nothing_is_recorded_while_aiming_and_closing_the_dialog_switches_the_camera_off() {
    let mut filming = Filming::aiming();
    filming.camera.is_aiming = true;
    filming.show(&["*", "e4"]);
    assert!(filming.app.title().starts_with("The camera is on.") && filming.main_line() == "*");
    filming.run(DialogCommand::Close);
    assert!(filming.app.workspace.live.is_none());
    assert!(!filming.home.desktop.board.lock().unwrap().as_mut().unwrap()(None));
}

#[test]
fn a_chosen_move_is_a_fact_and_the_recording_view_stays_at_the_end() {
    let mut filming = Filming::in_doubt();
    filming.choose_the_other_move();
    assert!(filming.app.dialog.is_none() && filming.live().doubts().next().is_none());
    filming.show(&["e4 e5 Nc3 Nc6 Nf3 Nf6 d4"]);
    assert_eq!(filming.main_line(), "1. e4 e5 2. Nc3 Nc6 3. Nf3 Nf6 4. d4 *");
    assert_eq!(
        (filming.app.at().as_str(), filming.app.recording_state()),
        ("4. d4", Some(RecordingState::AtTheEnd))
    );
}

#[test]
fn looking_back_ends_when_the_camera_makes_a_variation_of_that_move() {
    let mut filming = Filming::aiming();
    filming.run(CameraCommand::Start(Pace::AsPlayed));
    filming.show(&["*", "e4", "e4 e5", "e4 e5 Nf3", "e4 e5 Nf3 Nc6"]);
    filming.run(EditCommand::Mark(scorebook_chess::notation::Nag::MISTAKE));
    filming.run(StepCommand::Back);
    filming.show(&["e4 e5 Nf3", "e4 e5", "e4 e5 Bc4", "e4 e5 Bc4 Bc5"]);
    assert!(filming.app.moves().contains("( 2. Nf3"), "{}", filming.app.moves());
    assert_eq!(filming.app.at(), "2… Bc5");
}

#[test]
fn another_move_replaces_the_doubtful_one_and_not_the_last() {
    let mut filming = Filming::in_doubt();
    let node = filming.live().doubt_in(filming.app.editor()).unwrap();
    filming.run(CameraCommand::Check);
    filming.run(CameraCommand::EnterAnother(node));
    filming.app.keys("Nc3 ");
    assert_eq!(filming.main_line(), "1. e4 e5 2. Nc3 Nc6 3. Nf3 Nf6 *");
}

#[test]
fn undo_takes_a_correction_back_with_what_was_worked_out_from_it() {
    let mut filming = Filming::in_doubt();
    let before = filming.app.moves();
    filming.choose_the_other_move();
    let corrected = filming.app.moves();
    filming.run(EditCommand::Undo);
    assert_eq!(filming.app.moves(), before);
    filming.run(EditCommand::Redo);
    assert_eq!(filming.app.moves(), corrected);
}

#[test]
fn after_a_crash_the_camera_goes_on_and_a_doubt_still_has_its_pictures() {
    let mut filming = Filming::in_doubt().restarted();
    let node = filming.live().doubt_in(filming.app.editor()).unwrap();
    assert!(
        filming.live().is_filming()
            && filming.live().stills_of(node, filming.app.editor()).is_some()
    );
    filming.show(&["e4 e5 Nf3 Nc6 Nc3 Nf6 d4 exd4"]);
    filming.choose_the_other_move();
    assert_eq!(filming.main_line(), "1. e4 e5 2. Nc3 Nc6 3. Nf3 Nf6 4. d4 exd4 *");
}

#[test]
fn the_draft_holds_pictures_only_until_their_move_is_settled() {
    let has_pictures = |filming: &Filming| {
        let files = walkdir::WalkDir::new(filming.home.path("data")).into_iter().flatten();
        // "picture" in Base64
        files
            .filter_map(|file| std::fs::read_to_string(file.path()).ok())
            .any(|text| text.contains("cGljdHVyZ"))
    };
    let mut filming = Filming::in_doubt().restarted();
    assert!(has_pictures(&filming));
    filming.choose_the_other_move();
    assert!(!has_pictures(&filming.restarted()));
}

#[test]
fn hours_later_the_camera_waits_to_be_switched_on() {
    let filming = Filming::in_doubt();
    filming.home.let_pass(2 * 3600);
    let mut filming = filming.restarted();
    assert!(!filming.live().is_on());
    filming.run(CameraCommand::SwitchOn);
    filming.show(&["e4 e5 Nf3 Nc6 Nc3 Nf6 d4"]);
    assert_eq!(filming.app.at(), "4. d4");
}

#[test]
fn a_camera_that_fails_or_is_switched_off_leaves_its_moves_and_its_doubts() {
    let mut filming = Filming::in_doubt();
    let moves = filming.app.moves();
    filming.home.signal([Signal::Lost(CameraError::Gone.into())]);
    filming.app.tick(0.0);
    filming.run(CameraCommand::SwitchOff);
    assert_eq!((filming.app.moves(), filming.live().is_on()), (moves, false));
    filming.choose_the_other_move();
    assert_eq!(filming.main_line(), "1. e4 e5 2. Nc3 Nc6 3. Nf3 Nf6 *");
}

#[test]
fn the_move_that_is_being_checked_stays_while_others_come_in() {
    let mut filming = Filming::in_doubt();
    filming.run(CameraCommand::Check);
    let shown = |filming: &Filming| match &filming.app.dialog {
        Some(Dialog::CameraDoubts(dialog)) => dialog.doubt,
        _ => None,
    };
    let first = shown(&filming);
    filming.camera.hidden =
        shakmaty::Bitboard::from_rank(shakmaty::Rank::Third) | shakmaty::Square::A4;
    filming.show(&["e4 e5 Nf3 Nc6 Nc3 Nf6 a3"]);
    assert_eq!(
        (filming.live().doubts().count(), first.is_some(), shown(&filming)),
        (2, true, first)
    );
}
