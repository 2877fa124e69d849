//! Keeps `games.pgn` up to date with a round, for a program that uploads it.

pub mod commands;
pub mod events;

use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};

use scorebook_chess::game::Tags;
use scorebook_chess::pgn;
use scorebook_publish::{Shown, hidden_copy};
use scorebook_store::{
    Document, Edits, GameId, Progress, ReadError, file_name, same_file, write_atomically,
};
use scorebook_text::sentence;
use walkdir::WalkDir;

use crate::core::commands::{BroadcastCommand, FileCommand, FilePurpose};
use crate::core::editor::Editor;
use crate::core::effects::{BroadcastEvent, Context, JobHandle, Prompt};
use crate::core::storage::KeptBroadcast;

const FILE: &str = "games.pgn";
/// lichess takes no more in one round.
const MOST_GAMES: usize = 100;
/// A folder of its own has one. Looking through somebody's whole disk would take minutes.
const MOST_FILES: usize = 1_000;
const RETRY_MILLISECONDS: i64 = 3_000;

pub struct Broadcast {
    pub folder: PathBuf,
    /// The event and the round.
    pub round: Tags,
    /// How many games the round had at the last write, or why that failed. `None` before the first.
    pub state: Option<Result<usize, ReadError>>,
    /// They stay in the file, even if their event or round is corrected.
    gone_out: BTreeSet<GameId>,
    /// Those that the file has or is being given.
    written: Option<Edits>,
    writing: Option<JobHandle>,
    retry_at: Option<i64>,
}

impl Broadcast {
    fn new(folder: PathBuf, event: &str, round: &str) -> Self {
        let mut tags = Tags::default();
        tags.set_if_given("Event", event);
        tags.set_if_given("Round", round);
        Self {
            folder,
            round: tags,
            state: None,
            gone_out: BTreeSet::new(),
            written: None,
            writing: None,
            retry_at: None,
        }
    }

    pub(crate) fn restored(kept: KeptBroadcast) -> Self {
        Self::new(kept.folder.into(), &kept.event, &kept.round)
    }

    pub(crate) fn kept(&self) -> Option<KeptBroadcast> {
        let [event, round] =
            ["Event", "Round"].map(|name| self.round.get(name).unwrap_or_default().to_owned());
        Some(KeptBroadcast { folder: self.folder.to_str()?.into(), event, round })
    }

    #[cfg(test)]
    pub fn is_writing(&self) -> bool {
        self.writing.is_some()
    }

    /// How many of the round's games the file has no room for.
    pub fn left_out(&self) -> usize {
        self.state
            .as_ref()
            .and_then(|state| state.as_ref().ok())
            .map_or(0, |count| count.saturating_sub(MOST_GAMES))
    }

    pub(crate) fn update(
        slot: &mut Option<Self>,
        command: BroadcastCommand,
        editor: &Editor,
        cx: &mut Context<'_>,
    ) {
        let (tags, may_replace) =
            (editor.game().tags(), matches!(command, BroadcastCommand::StartReplacing(_)));
        match command {
            BroadcastCommand::ChooseFolder => cx.then(FileCommand::Choose(FilePurpose::Broadcast)),
            BroadcastCommand::Start(folder) | BroadcastCommand::StartReplacing(folder) => {
                match objection(&folder, may_replace, editor) {
                    Some(prompt) => cx.ask(prompt),
                    None => {
                        *slot = Some(Self::new(
                            folder,
                            tags.get("Event").unwrap_or_default(),
                            tags.round().unwrap_or_default(),
                        ))
                    }
                }
            }
            BroadcastCommand::Stop => *slot = None,
        }
    }

    pub(crate) fn take(&mut self, BroadcastEvent { gone_out, outcome }: BroadcastEvent, now: i64) {
        self.retry_at = outcome.is_err().then_some(now + RETRY_MILLISECONDS);
        (self.gone_out, self.state, self.writing) = (gone_out, Some(outcome), None);
    }

    /// Writes the file if it is out of date. Returns the seconds after which a failed write is tried again.
    pub(crate) fn refresh(&mut self, editor: &Editor, cx: &mut Context<'_>) -> Option<f64> {
        let (document, now) = (editor.document(), cx.now());
        let is_due = self.written.as_ref() != Some(document.edits())
            || self.retry_at.is_some_and(|at| at <= now);
        if is_due && self.writing.is_none() {
            let (document, round, path, mut gone_out) = (
                document.clone(),
                self.round.clone(),
                self.folder.join(FILE),
                self.gone_out.clone(),
            );
            (self.written, self.retry_at) = (Some(document.edits().clone()), None);
            let failed =
                BroadcastEvent { gone_out: gone_out.clone(), outcome: Err(ReadError::Fault) };
            self.writing = Some(cx.start(Some(failed), move |progress| {
                let outcome = write(&document, &round, &mut gone_out, &path, progress);
                BroadcastEvent { gone_out, outcome }
            }));
        }
        self.retry_at.map(|at| (at - now).max(0) as f64 / 1000.0)
    }
}

fn objection(folder: &Path, may_replace: bool, editor: &Editor) -> Option<Prompt> {
    let (name, file) = (file_name(folder), folder.join(FILE));
    let another = |title: String, text: &str| {
        Prompt::new(title, text).answer(tr!("Choose Another…"), BroadcastCommand::ChooseFolder)
    };
    if !folder.is_dir() {
        Some(another(
            tr!("{name} is not a folder", name),
            tr!("A broadcast needs a folder of its own."),
        ))
    } else if editor.document().path().is_some_and(|open| same_file(open, &file)) {
        Some(another(
            tr!("The open file is in {name}", name),
            tr!("The broadcast would replace it. It needs a folder of its own."),
        ))
    } else if let Err(obstacle) = check_the_folder(folder) {
        Some(another(tr!("{name} holds other files", name), &sentence(obstacle)))
    } else if file.exists() && !may_replace {
        let prompt = another(
            tr!("Replace {file} in {name}?", file = FILE, name),
            tr!("A file of that name exists. All that is in it would be lost."),
        );
        Some(prompt.answer(tr!("Replace"), BroadcastCommand::StartReplacing(folder.into())))
    } else {
        None
    }
}

/// The uploader reads the folders below too, and ignores the live file if it finds any other PGN file.
fn check_the_folder(folder: &Path) -> io::Result<()> {
    let all = WalkDir::new(folder).min_depth(1).follow_links(true).into_iter().flatten();
    for (count, entry) in all.enumerate() {
        let path = entry.path().strip_prefix(folder).unwrap_or(entry.path());
        if path.extension().is_some_and(|it| it.eq_ignore_ascii_case("pgn")) && path != FILE {
            return Err(io::Error::other(tr!(
                "the uploader ignores a folder with other PGN files in it or below it, such as {file}",
                file = path.display()
            )));
        } else if count >= MOST_FILES {
            return Err(io::Error::other(tr!("a broadcast needs a folder of its own")));
        }
    }
    Ok(())
}

fn write(
    document: &Document,
    round: &Tags,
    gone_out: &mut BTreeSet<GameId>,
    path: &Path,
    progress: &Progress,
) -> Result<usize, ReadError> {
    if document.path().is_some_and(|open| same_file(open, path)) {
        return Err(io::Error::other(tr_later!("it would replace the open file")).into());
    }
    document.source().index_all(progress)?;
    gone_out.retain(|&id| document.place_of(id).is_some());
    let mut ids = document.round_of(round);
    ids.extend(Vec::from_iter(gone_out.iter().copied().filter(|id| !ids.contains(id))));
    ids.retain(|&id| {
        Some(document.listed_tags(id)).is_some_and(|tags| !tags.is_a_bye() && !tags.is_continued())
    });
    let mut text = String::new();
    for &id in ids.iter().take(MOST_GAMES) {
        let live = hidden_copy(&document.game(id)?.0, Shown::Broadcast);
        gone_out.extend(live.has_moves().then_some(id));
        text += &(pgn::write(&live) + "\n");
    }
    progress.step(1, 1)?;
    if std::fs::read(path).ok().as_deref() != Some(text.as_bytes()) {
        write_atomically(path, text.as_bytes())?;
    }
    check_the_folder(path.parent().unwrap_or(path))?;
    Ok(ids.len())
}
