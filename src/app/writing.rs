//! Saving, exporting and appending to a file that has been chosen, and what to do when that fails.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::files::Purpose;
use super::leaving::Next;
use super::{App, Command, Notice, Prompt};
use crate::store::{Consent, Document, Progress, ReadError, SaveError, Saved, file_name};
use crate::text::sentence;

impl App {
    pub(super) fn write(&mut self, purpose: Purpose, path: PathBuf, consent: Consent) {
        let (label, target) = (format!("Saving {}…", file_name(&path)), path.clone());
        if let Purpose::Print(kind) = purpose {
            let write = self.print_writer(kind, target);
            return self.jobs.start(label, true, write, move |app, outcome| match outcome {
                Ok(warning) => {
                    app.written(&format!("Exported to {}", file_name(&path)), &path, warning)
                }
                Err(cause) => app.writing_failed(purpose, &path, &cause),
            });
        }
        let (document, game, backups) =
            (self.editor.document().clone(), self.editor.game().clone(), self.backups.clone());
        let ids = if purpose == Purpose::ExportSelection {
            self.selected()
        } else {
            vec![self.editor.id()]
        };
        let (job, cancellable) = (purpose.clone(), purpose == Purpose::ExportSelection);
        let work =
            move |progress: &Progress| -> Result<(Option<Saved>, Option<String>), SaveError> {
                // A full data folder must not stand between the user and saving.
                let warning =
                    backups.keep_before_replacing(&target, consent.overwrite_changes).err().map(
                        |error| format!("no backup could be kept: {}", crate::text::cause(&error)),
                    );
                let saved = match job {
                    Purpose::Save(_) => Some(document.save(&target, consent, progress)?),
                    Purpose::Append => append(game, &target, consent, progress).map(|()| None)?,
                    _ => document.export(&ids, &target, progress).map(|()| None)?,
                };
                Ok((saved, warning))
            };
        self.jobs.start(label, cancellable, work, move |app, outcome| {
            app.listed_backups = app.backups.list();
            match (outcome, purpose) {
                (Ok((Some(saved), warning)), Purpose::Save(next)) => {
                    app.saved(saved, warning, next)
                }
                (Ok((_, warning)), Purpose::Append) => {
                    app.written(&format!("Added to {}", file_name(&path)), &path, warning)
                }
                (Ok((_, warning)), _) => {
                    app.written(&format!("Exported to {}", file_name(&path)), &path, warning)
                }
                (Err(error), purpose) => app.ask_about(&error, purpose, path, consent),
            }
        });
    }

    fn saved(&mut self, saved: Saved, warning: Option<String>, next: Option<Next>) {
        self.editor.mark_saved(saved);
        self.remember_open_file();
        self.notice.take_if(|notice| notice.tone == super::Tone::Warning);
        if let Some(warning) = warning {
            self.notice = Some(Notice::warning(format!("Saved, but {warning}.")));
        }
        if let Some(next) = next {
            self.ask_before(next);
        }
    }

    fn written(&mut self, done: &str, path: &Path, warning: Option<String>) {
        self.settings.remember_folder_of(path);
        self.notice = Some(match warning {
            Some(warning) => Notice::warning(format!("{done}, but {warning}.")),
            None => Notice::passing(format!("{done}.")),
        });
    }

    fn ask_about(&mut self, error: &SaveError, purpose: Purpose, path: PathBuf, consent: Consent) {
        let (name, elsewhere) = (file_name(&path), Command::Choose(purpose.clone()));
        let prompt = match (error, &purpose) {
            (
                SaveError::Disk(error @ ReadError::Changed),
                Purpose::Save(_) | Purpose::ExportGame | Purpose::ExportSelection,
            ) => {
                return self.reading_failed("", error);
            }
            (SaveError::ChangedOnDisk, Purpose::Save(_)) => {
                let text = "Another program or window has written to it since you opened it. \
                    Reloading keeps its changes and adds your unsaved games at its end. Overwriting loses them.";
                let reload = Command::Proceed(Next::Reload(
                    self.editor.document().source().chosen_code_page(),
                ));
                let overwrite =
                    Command::Write(purpose, path, Consent { overwrite_changes: true, ..consent });
                Prompt::new(format!("{name} has changed"), text)
                    .answer("Save As…", elsewhere)
                    .answer("Reload", reload)
                    .answer("Overwrite", overwrite)
            }
            (SaveError::NeedsUtf8 { .. }, _) => {
                let text = format!(
                    "{} UTF-8 holds every letter, though some old programs show it wrongly.",
                    sentence(error)
                );
                let convert =
                    Command::Write(purpose, path, Consent { turn_into_utf8: true, ..consent });
                Prompt::new(format!("Turn {name} into UTF-8?"), text).answer("Use UTF-8", convert)
            }
            _ => return self.writing_failed(purpose, &path, &error.to_string()),
        };
        self.prompt = Some(prompt.or_cancel());
    }

    fn writing_failed(&mut self, purpose: Purpose, path: &Path, cause: &str) {
        let text =
            format!("{} Nothing was changed, and your moves are still here.", sentence(cause));
        let prompt = Prompt::new(format!("{} could not be saved", file_name(path)), text);
        self.prompt = Some(prompt.answer("Save Elsewhere…", Command::Choose(purpose)).or_cancel());
    }
}

fn append(
    game: Arc<crate::game::Game>,
    path: &Path,
    consent: Consent,
    progress: &Progress,
) -> Result<(), SaveError> {
    let mut other = Document::open(path, None)?;
    match other.id_at(0).filter(|_| other.source().game_count() == 0) {
        Some(placeholder) => other.replace(placeholder, game),
        None => _ = other.add(game),
    }
    other.save(path, consent, progress).map(drop)
}
