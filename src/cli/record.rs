//! `scorebook record`

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use clap::Args;
use scorebook_chess::game::{Date, Game, Tags, Verdict};
use scorebook_chess::notation::Spelling;
use scorebook_live::{Dgt, Follower, PortError, Question, Report, Signal};
use scorebook_store::{
    Backups, Consent, Document, GameId, Progress, ReadError, SaveError, write_atomically,
};
use scorebook_text::cause;
use shakmaty::Board;

use super::output::{backups, report_on};
use super::{Failure, Outcome, is_standard_stream, report};

const RETRY_SAVING: Duration = Duration::from_secs(2);

#[derive(Args)]
pub struct Arguments {
    /// The board's serial port, such as /dev/ttyACM0 or COM3
    port: String,
    /// The PGN file to add the games to
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
}

/// Ends only if the board cannot be reached at all. Each move is on disk, so the process can simply be stopped.
pub fn run(job: &Arguments) -> Result<Outcome, Failure> {
    if is_standard_stream(&job.output) {
        return Err(Failure(
            "the games need a file, since it is written again after every move".into(),
        ));
    }
    let is_new = !job.output.exists();
    let mut recording = Recording::into_file(&job.output)?;
    let (mut failure, mut has_answered, mut last_error) = (None, false, None::<PortError>);
    scorebook_live::listen::<Dgt>(&job.port, |signal| {
        match signal {
            Some(Signal::Lost(error)) if !has_answered => {
                failure = Some(Failure(error.to_string()))
            }
            Some(Signal::Lost(error)) => {
                recording.follower.lose_the_line();
                if last_error.replace(error.clone()).is_none() {
                    report(format_args!("scorebook: {error}; trying again"));
                }
            }
            Some(Signal::Report(news)) => {
                if last_error.take().is_some() || !has_answered {
                    report(format_args!(
                        "scorebook: recording from {} into {}",
                        job.port,
                        job.output.display()
                    ));
                }
                if let (Report::AllSquares(pieces), false) =
                    (&news, std::mem::replace(&mut has_answered, true))
                {
                    recording.resume(pieces);
                }
                recording.take(news);
            }
            None => recording.tick(),
        }
        failure.is_none()
    });
    if is_new && job.output.metadata().is_ok_and(|found| found.len() == 0) {
        std::fs::remove_file(&job.output).ok();
    }
    failure.map_or(Ok(Outcome::Clean), Err)
}

struct Recording<'a> {
    path: &'a Path,
    document: Document,
    backups: Backups,
    follower: Follower,
    /// Those of this run. The last is being followed, and each joins the document with its first move.
    games: Vec<(Option<GameId>, Game)>,
    /// When saving last failed, until it works again.
    failed_at: Option<Instant>,
    started: Instant,
}

impl<'a> Recording<'a> {
    fn into_file(path: &'a Path) -> Result<Self, Failure> {
        if !path.exists() {
            write_atomically(path, b"").map_err(|error| {
                Failure(format!("cannot write {}: {}", path.display(), cause(&error)))
            })?;
        }
        let document = opened(path)
            .map_err(|error| Failure(format!("cannot add games to {}: {error}", path.display())))?;
        let games = vec![(None, Game::from_the_usual_start(Tags::dated(Date::today())))];
        Ok(Self {
            path,
            document,
            backups: backups(),
            follower: Follower::default(),
            games,
            failed_at: None,
            started: Instant::now(),
        })
    }

    fn now(&self) -> i64 {
        self.started.elapsed().as_millis() as i64
    }

    /// Goes on with the file's last game, if that is unfinished and the pieces fit it.
    fn resume(&mut self, pieces: &Board) {
        let id = self.document.id_at(self.document.game_count() - 1);
        let last =
            id.and_then(|id| self.document.game(id).ok()).map(|(game, _)| Game::clone(&game));
        let is_open = |game: &Game| {
            game.has_moves()
                && game.first_pending().is_none()
                && game.tags().verdict() == Some(Verdict::Open)
        };
        if let Some(mut game) =
            last.filter(|game| is_open(game) && Follower::could_resume(game, pieces))
        {
            self.follower.start_on(&mut game, 0);
            self.games = vec![(id, game)];
        }
    }

    fn take(&mut self, news: Report) {
        let now = self.now();
        let Some((_, game)) = self.games.last_mut() else { return };
        let before = game.clone();
        let outcome = self.follower.take(news, game, now);
        let (tags, last) = (
            game.tags().of_the_next_game(),
            game.numbered(self.follower.node(game), Spelling::default()),
        );
        let is_changed = game.differs_from(&before);
        let told = match outcome {
            Some(scorebook_live::Outcome::Moved) => {
                Some(last.unwrap_or_else(|| "The pieces are back at the start.".into()))
            }
            Some(scorebook_live::Outcome::Bridged(1)) => {
                Some("1 half-move was made meanwhile.".into())
            }
            Some(scorebook_live::Outcome::Bridged(count)) => {
                Some(format!("{count} half-moves were made meanwhile."))
            }
            Some(scorebook_live::Outcome::Signalled(verdict)) => Some(verdict.in_pgn().into()),
            Some(scorebook_live::Outcome::NextGame) => {
                let mut next = Game::from_the_usual_start(tags);
                self.follower.start_on(&mut next, now);
                self.games.push((None, next));
                Some("The next game can start.".into())
            }
            Some(scorebook_live::Outcome::GoesOnIn(second, _)) => {
                self.games.push((None, *second));
                Some("Play has gone on from a position that no single sequence of moves explains, so a new game starts there.".into())
            }
            None => None,
        };
        // A move is on disk by the time it is announced.
        if is_changed {
            self.save();
        }
        if let Some(told) = told {
            report(told);
        }
    }

    fn tick(&mut self) {
        let (now, was_asked) = (self.now(), self.follower.question.is_some());
        if let Some((_, game)) = self.games.last() {
            self.follower.tick(game, now);
        }
        if let Some(Question { squares, .. }) =
            self.follower.question.as_ref().filter(|_| !was_asked)
        {
            report(format_args!(
                "The board differs from the game on {}.",
                Vec::from_iter(squares.into_iter().map(|square| square.to_string())).join(", ")
            ));
        }
        if self.failed_at.is_some_and(|at| at.elapsed() > RETRY_SAVING) {
            self.save();
        }
    }

    fn save(&mut self) {
        let mut outcome = self.write();
        if matches!(outcome, Err(SaveError::ChangedOnDisk | SaveError::Disk(ReadError::Changed))) {
            outcome = self.reopen().and_then(|()| self.write());
        }
        match (outcome, self.failed_at.replace(Instant::now())) {
            (Ok(()), _) => self.failed_at = None,
            (Err(error), None) => report(format_args!(
                "scorebook: cannot write {}: {error}; trying again",
                self.path.display()
            )),
            (Err(_), Some(_)) => {}
        }
    }

    fn write(&mut self) -> Result<(), SaveError> {
        let count = self.games.len();
        // Only the last two can have changed since they joined the document.
        for (index, (id, game)) in self.games.iter_mut().enumerate() {
            match *id {
                Some(id) if index + 2 >= count => self.document.replace(id, game.clone().into()),
                None if game.has_moves() => {
                    let placeholder =
                        self.document.only_blank_game().filter(|id| matches!(id, GameId::Added(_)));
                    *id = Some(self.document.add(game.clone().into()));
                    self.document.remove(placeholder);
                }
                _ => {}
            }
        }
        let saved = self.document.save(
            self.path,
            Consent::default(),
            &self.backups,
            &Progress::default(),
        )?;
        report_on(&self.backups);
        self.document.mark_saved(saved);
        Ok(())
    }

    /// Another program has written to the file. Its games stay, and ours take the places of their earlier selves.
    fn reopen(&mut self) -> Result<(), SaveError> {
        let (mut old, new) = (self.document.clone(), opened(self.path)?);
        old.discard_unsaved_edits();
        // A finished game of ours that the other program has changed is theirs now, and is not added again.
        let finished = self.games.len() - 1;
        let is_on_disk = |(id, game): &(Option<GameId>, Game)| {
            id.and_then(|id| old.game(id).ok()).is_some_and(|(saved, _)| *saved == *game)
        };
        self.games.extract_if(..finished, |own| is_on_disk(own)).for_each(drop);
        let earlier = self.games.iter().map(|(id, _)| Some(old.game((*id)?).ok()?.0));
        let find = |earlier: Option<std::sync::Arc<Game>>| {
            let earlier = earlier?;
            new.ids().filter(|&id| new.game(id).is_ok_and(|(game, _)| game == earlier)).last()
        };
        let found = Vec::from_iter(earlier.map(find));
        self.games.iter_mut().zip(found).for_each(|((id, _), found)| *id = found);
        self.document = new;
        Ok(())
    }
}

fn opened(path: &Path) -> Result<Document, ReadError> {
    let document = Document::open(path, None)?;
    document.source().index_all(&Progress::default())?;
    if document.is_packed() {
        return Err(std::io::Error::other("it is an archive").into());
    }
    Ok(document)
}
