//! Random commands in every view, with scripted file dialogs, jobs that finish late or panic, an electronic
//! board, a file that changes, and a kill at any step. Jobs and the board also act while a dialog is open.
//!
//! Every move and text that was entered must still be in the document or a draft, with the same side
//! and in the same game, unless the user deleted, undid or cancelled it or was offered it back.
//! "Saved" must mean that the file holds it all, and nothing may panic.
//!
//! `SCOREBOOK_RANDOM_SEEDS=0..5000 cargo test --lib random` runs it for longer.

mod commands;
mod coverage;
mod inventory;
mod open_views;
mod oracle;

use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::sync::{Arc, LazyLock};

use scorebook_text::Locale;

use self::commands::User;
use self::inventory::Inventory;
use self::oracle::{Change, State, find_all, games_in_drafts, games_in_file, means};
use super::*;
use crate::core::effects::PANICS;

const QUICK_SEEDS: &str = "0..60";
const STEPS: usize = 120;
const CLUB: &str = "[White \"A\"] 1. e4 e5 (1... c5 2. Zf3) 2. Nf3 (2. Bc4 Bc5) 2... Nc6 (2... d6) *\n\n\
    [White \"B\"] 1. d4 d5 2. Nd7 e6 *\n";

static PDF: LazyLock<Vec<u8>> = LazyLock::new(|| super::losses::printed("1. b3 e5 2. Bb2 *"));
static SAMPLE: LazyLock<Inventory> = LazyLock::new(|| {
    Inventory::of_game(&test_support::game(include_str!("../../../../../assets/sample.pgn")))
});

#[test]
fn nothing_that_was_entered_is_lost() {
    let seeds = std::env::var("SCOREBOOK_RANDOM_SEEDS").unwrap_or(QUICK_SEEDS.into());
    let (first, end) = seeds.split_once("..").expect("a range of seeds");
    for seed in first.parse().unwrap()..end.parse::<u64>().unwrap() {
        let (home, mut log) = (Home::holding_jobs(), Vec::new());
        let outcome = Locale::ENGLISH.speak(|| {
            panic::catch_unwind(AssertUnwindSafe(|| Run::new(seed, &home, &mut log).all_steps()))
        });
        if let Err(fault) = outcome.unwrap_or(Err("a panic".into())) {
            panic!("seed {seed}: {fault}, after\n{}", log.join("\n"));
        }
    }
}

struct Run<'a> {
    home: &'a Home,
    user: User<'a>,
    app: App,
    state: State,
    log: &'a mut Vec<String>,
    /// The unsaved games of the drafts that the window does not hold.
    in_other_drafts: Vec<Inventory>,
    /// The user has agreed to lose the unsaved edits, or to put a backup in the file's place.
    discards: bool,
    restores: bool,
    /// The files that the user has chosen to write, with the games that were asked for.
    promised: Vec<(PathBuf, Vec<Inventory>)>,
    seconds: f64,
}

impl<'a> Run<'a> {
    fn new(seed: u64, home: &'a Home, log: &'a mut Vec<String>) -> Self {
        home.file(
            "other.pgn",
            "[White \"O\"] 1. g3 g6 *\n\n[White \"B\"] 1. d4 {zz9999z} d5 2. Nd7 e6 *\n",
        );
        fs::create_dir(home.path("live")).unwrap();
        home.file("pairings.csv", "White,Black\nAdler,Böhm\nChen,Diaz\n");
        fs::write(home.path("printed.pdf"), &*PDF).unwrap();
        image::GrayImage::new(4, 4).save(home.path("photo.png")).unwrap();
        let (mut user, club) = (User::new(seed, home), home.file("club.pgn", CLUB));
        let mut app = home.app((!user.one_in(4)).then_some(&club));
        #[cfg(unix)]
        app.run(SettingsCommand::Engine(test_support::stand_in(&home.path(""), "judges")));
        if user.one_in(3) {
            app.run(LiveCommand::Connect("COM3".into()));
        } else if user.one_in(3) {
            app.run(DialogCommand::Show(DialogKind::CAMERA));
            app.run(CameraCommand::Open(user.camera_input()));
            app.run(CameraCommand::Start(scorebook_live::camera::Pace::AsPlayed));
        }
        let state = State::of(&app);
        let (in_other_drafts, promised) = Default::default();
        Self {
            home,
            user,
            app,
            state,
            log,
            in_other_drafts,
            discards: false,
            restores: false,
            promised,
            seconds: 0.0,
        }
    }

    fn all_steps(mut self) -> Result<(), String> {
        for _ in 0..STEPS {
            let has_a_job = !self.home.held_jobs().is_empty();
            // Typed text that is all that a document has unsaved is the easiest to lose.
            let is_at_risk = self.app.input().is_unfinished()
                && !self.app.editor().document().has_unsaved_edits();
            let change = if self.app.files.may_close()
                || self.user.one_in(if is_at_risk { 2 } else { 40 })
            {
                self = self.restarted()?;
                continue;
            } else if has_a_job && self.user.one_in(if self.app.busy().is_some() { 3 } else { 5 }) {
                self.finish_a_job()
            } else if self.app.workspace.live.is_some()
                && self.user.one_in(if self.app.dialog.is_some() { 2 } else { 5 })
            {
                self.move_pieces()
            } else if self.user.one_in(60) {
                change_the_file(&mut self.user, self.log);
                Change::default()
            } else {
                self.give_a_command()
            };
            self.check(&change)?;
        }
        self.restarted().map(drop)
    }

    fn move_pieces(&mut self) -> Change {
        let pieces = self.user.pieces(&self.app);
        self.log.push(format!("the board shows {pieces:?}"));
        self.home.let_pass(5);
        self.home.signal(pieces.map(|pieces| self.user.signal_of(pieces, &self.app)));
        let change = Change::by_a_job(&self.app).and_the_board();
        self.app.tick(self.seconds);
        change
    }

    fn give_a_command(&mut self) -> Change {
        let command = self.user.command(&self.app);
        let mut line = format!("{command:?}");
        line.truncate(line.floor_char_boundary(100));
        if let (Command::Message(MessageCommand::Answer(index)), Some(prompt)) =
            (&command, self.app.prompt())
        {
            let label = prompt.answers[*index].0;
            line += label;
            self.discards = means(label, "Discard");
            self.restores |= means(label, "Restore");
        }
        if let Command::Message(MessageCommand::Accept(_) | MessageCommand::AcceptOffer) = command {
            let offers = self.app.notices().iter().filter_map(|notice| notice.offer.as_ref());
            line += &format!(" among {:?}", Vec::from_iter(offers.map(|offer| &offer.label)));
        }
        self.log.push(line);
        let chosen = self.prepare_a_choice(&command);
        let (change, was_in_a_dialog) =
            (Change::by(&command, &self.app), self.app.is_in_a_file_dialog());
        self.app.run(command.clone());
        if let Some(path) = chosen.filter(|_| !was_in_a_dialog && self.app.is_in_a_file_dialog()) {
            let now = State::of(&self.app);
            let exports = command == FileCommand::ExportSelection.into();
            let asked_for =
                now.games.iter().filter(|&(&id, _)| !exports || self.app.rows().is_selected(id));
            self.promised
                .push((path, asked_for.map(|(_, game)| Inventory::of_game(game)).collect()));
        }
        change
    }

    /// Scripts the next file dialog. Returns the new file that it names, if the command must write it.
    fn prepare_a_choice(&mut self, command: &Command) -> Option<PathBuf> {
        let is = |own: &[FileCommand]| matches!(command, Command::File(command) if own.contains(command));
        let new = self.home.path(&format!("{}.pgn", self.user.word()));
        let choice = match self.user.rng.usize(..8) {
            0 => FileChoice::Cancelled,
            1 => FileChoice::NoDialog,
            2 => FileChoice::Path(self.home.path("gone/a.pgn")),
            _ if is(&[
                FileCommand::Open,
                FileCommand::ImportPairings,
                FileCommand::AddSelectionToAFile,
                FileCommand::AppendSelection,
                FileCommand::AddGamesOfAFile,
            ]) || *command == SheetCommand::ChoosePhoto.into() =>
            {
                FileChoice::Path(self.user.file())
            }
            _ => FileChoice::Path(new.clone()),
        };
        let writes = choice == FileChoice::Path(new.clone())
            && is(&[FileCommand::Save, FileCommand::SaveAs, FileCommand::ExportSelection]);
        *self.home.desktop.choices.lock().unwrap() = [choice].into();
        writes.then_some(new)
    }

    /// Any of the waiting jobs. Its event may still be on its way at the next step.
    fn finish_a_job(&mut self) -> Change {
        let (change, count) = (Change::by_a_job(&self.app), self.home.held_jobs().len());
        let index = if self.user.rng.bool() { count - 1 } else { self.user.rng.usize(..count) };
        let job = self.home.held_jobs().remove(index);
        self.log.push(format!("job {index} of {count} runs"));
        if self.user.one_in(25) {
            self.log.push("it panics".into());
            self.promised.clear();
            PANICS.set(true);
        }
        job();
        PANICS.set(false);
        self.seconds += 0.7;
        self.home.let_pass(1);
        if self.user.one_in(8) {
            self.log.push("its event is late".into());
            self.home.held_jobs().push(Box::new(|| {}));
        } else {
            self.app.tick(self.seconds);
        }
        change
    }

    fn restarted(mut self) -> Result<Self, String> {
        let file = self.user.rng.bool().then(|| self.user.file());
        self.log.push(format!("a kill, and a start on {file:?}"));
        self.discards &= self.app.files.may_close();
        drop(self.app);
        self.home.held_jobs().clear();
        self.promised.clear();
        if self.user.one_in(3) {
            change_the_file(&mut self.user, self.log);
        }
        self.app = self.home.app(file.as_deref());
        self.check(&Change::default())?;
        Ok(self)
    }

    fn check(&mut self, change: &Change) -> Result<(), String> {
        self.app.wait_until_the_drafts_are_listed();
        let state = State::of(&self.app);
        self.log.push(format!(
            "    {:?} {} | {:?}",
            state.current,
            self.app.moves(),
            self.app.input().typed()
        ));
        if Arc::ptr_eq(&state.source, &self.state.source) {
            self.state.check(change, &state)?;
        } else {
            self.check_what_was_left(&state)?;
        }
        if let Some(owner) = self.app.waiting_owner().filter(|_| self.home.held_jobs().is_empty())
            && !self.app.files.may_close()
        {
            return Err(format!("{owner} waits for a job that is over"));
        }
        let (game, cursor) = (self.app.editor().game(), self.app.editor().cursor());
        if self.app.recording().is_some() && game.variation_start(cursor).is_some() {
            return Err("the recording view is in a variation".into());
        }
        if self.app.busy().is_none() {
            for (path, games) in self.promised.drain(..) {
                find_all(&games, &games_in_file(&path))
                    .map_err(|fault| format!("in the chosen file, {fault}"))?;
            }
        }
        // While a job runs, the status line shows that instead.
        let says_saved = self.app.busy().is_none()
            && Locale::ENGLISH.speak(|| self.app.saving_status()).starts_with("Saved");
        if let Some(path) = state.path.as_ref().filter(|_| says_saved && !self.restores) {
            find_all(&state.inventories(), &games_in_file(path))
                .map_err(|fault| format!("it says Saved, but {fault}"))?;
        }
        self.state = state;
        Ok(())
    }

    /// After the window has gone on to another document.
    fn check_what_was_left(&mut self, state: &State) -> Result<(), String> {
        assert!(self.app.draft_is_on_disk());
        let drafts = self.home.path("data").join("drafts");
        let mut found =
            [state.inventories(), games_in_drafts(&drafts, true), vec![SAMPLE.clone()]].concat();
        for name in fs::read_dir(self.home.path("")).unwrap() {
            let path = name.unwrap().path();
            if path.extension().is_some_and(|extension| extension == "pgn") {
                found.extend(games_in_file(&path));
            }
        }
        if !self.restores {
            find_all(&self.in_other_drafts, &found)
                .map_err(|fault| format!("a draft is spoilt: {fault}"))?;
        }
        if !self.discards && !self.restores {
            find_all(&self.state.inventories(), &found)?;
        }
        (self.discards, self.restores) = (false, false);
        self.in_other_drafts = games_in_drafts(&drafts, false);
        Ok(())
    }
}

fn change_the_file(user: &mut User<'_>, log: &mut Vec<String>) {
    log.push("another program changes club.pgn".into());
    user.home.touch_the_files();
    let first = format!("[White \"{}\"] 1. c4 c5 2. g3 g6 *\n\n", user.word());
    user.home.file("club.pgn", &(first + &user.home.read("club.pgn")));
}
