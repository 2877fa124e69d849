//! Saving, exporting, appending and publishing to a file that has been chosen, and what to do when that fails.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use scorebook_publish::Cleaning;
use scorebook_store::{
    Backups, Consent, Document, GameFile, MergeReport, Progress, ReadError, SaveError, file_name,
};
use scorebook_text::{cause, sentence};

use super::choosing::name_for;
use crate::core::commands::{FileCommand, FilePurpose, Next, SettingsCommand};
use crate::core::desktop::FileKind;
use crate::core::editor::Editor;
use crate::core::effects::{Context, FileEvent, Notice, Prompt, Wait, Written, Wrote};
use crate::core::storage::put_photos_beside;
use crate::core::workspace::Workspace;
use crate::features::publishing::{Product, PublishOrder, PublishOrderError, Published};

type Write = Box<dyn FnOnce(&Path, &Backups, &Progress) -> Result<Wrote, SaveError> + Send>;

pub fn write(
    purpose: FilePurpose,
    path: PathBuf,
    consent: Consent,
    backups: &Arc<Backups>,
    workspace: &Workspace,
    cx: &mut Context<'_>,
) {
    let label = tr!("Saving {file}…", file = file_name(&path));
    let backups = backups.clone();
    let (told_apart, code_page) = (workspace.told_apart.clone(), cx.settings.encoding_of(&path));
    let (wait, write): (Wait, Write) = match purpose.clone() {
        FilePurpose::Save(_) => {
            let (document, folders) = (workspace.editor.document().clone(), cx.folders().clone());
            let save = move |path: &_, backups: &_, progress: &_| {
                let saved = document.save(path, consent, backups, progress)?;
                Ok(Wrote::Document(saved, put_photos_beside(path, &document, &folders).err()))
            };
            (Wait::ToTheEnd, Box::new(save))
        }
        FilePurpose::Append(document, ids) => {
            let append = move |path: &_, backups: &_, progress: &_| {
                let faults = document.faults_in(&ids, |_| true, &told_apart, progress)?;
                let mut other = Document::open(path, code_page)?;
                let merged = other.take_in(&document, &ids, progress)?;
                if other.has_unsaved_edits() {
                    other.save(path, consent, backups, progress)?;
                }
                Ok(Wrote::Games { merged: Some(merged), faults })
            };
            (Wait::ToTheEnd, Box::new(append))
        }
        FilePurpose::Export(document, ids) => {
            let wait = if ids.len() > 1 { Wait::Cancellable } else { Wait::ToTheEnd };
            let export = move |path: &_, backups: &_, progress: &_| {
                let faults = document.faults_in(&ids, |_| true, &told_apart, progress)?;
                document
                    .export(&ids, Cleaning::AsItIs, &GameFile::at(path, backups), progress)
                    .map(|_| Wrote::Games { merged: None, faults })
            };
            (wait, Box::new(export))
        }
        FilePurpose::Publish(order) => {
            return cx.wait_for(label, Wait::Cancellable, move |progress| {
                let outcome = order.write(&path, &backups, progress).map(|published| Published {
                    flaws: published.flaws.or(backups.take_failure().map(sentence)),
                    ..published
                });
                FileEvent::Published { order, path, is_for_the_viewer: false, outcome }
            });
        }
        FilePurpose::Open
        | FilePurpose::ImportPairings
        | FilePurpose::Photo
        | FilePurpose::Scan(_)
        | FilePurpose::AddGames
        | FilePurpose::Film
        | FilePurpose::PictureFolder
        | FilePurpose::Broadcast
        | FilePurpose::Reference
        | FilePurpose::Engine => return,
    };
    cx.wait_for(label, wait, move |progress| {
        let outcome = write(&path, &backups, progress);
        let backup_failure = backups.take_failure();
        Written { purpose, path, consent, backup_failure, outcome }
    });
}

pub fn written(
    purpose: FilePurpose,
    path: PathBuf,
    wrote: Wrote,
    backup_failure: Option<String>,
    editor: &mut Editor,
    cx: &mut Context<'_>,
) {
    let (saved, photo_failure) = match wrote {
        Wrote::Document(saved, photo_failure) => (saved, photo_failure),
        Wrote::Games { merged, faults } => {
            let published = Published {
                flaws: backup_failure.map(sentence),
                faults: faults.map(Arc::new),
                ..Published::default()
            };
            return tell_of_a_copy(path, merged, published, cx);
        }
    };
    editor.mark_saved(saved);
    let document = editor.document();
    let own_path = document.path().map_or(path, Path::to_owned);
    cx.then(SettingsCommand::RememberFile(own_path, document.source().chosen_code_page()));
    cx.withdraw_warnings();
    if let Some(warning) = backup_failure {
        cx.tell(Notice::warning(tr!(
            "The games are saved. {warning}",
            warning = sentence(warning)
        )));
    }
    if let Some(error) = photo_failure {
        cx.tell(Notice::warning(tr!(
            "The games are saved, but their photos could not be put beside them: {cause}.",
            cause = cause(&error)
        )));
    }
    if let FilePurpose::Save(Some(next)) = purpose {
        cx.then(FileCommand::Proceed(next));
    }
}

pub fn failure_prompt(
    error: &SaveError,
    purpose: FilePurpose,
    path: PathBuf,
    consent: Consent,
    editor: &Editor,
) -> Prompt {
    let (name, elsewhere) = (file_name(&path), FileCommand::Choose(purpose.clone()));
    match (error, &purpose) {
        (SaveError::Disk(ReadError::Changed), FilePurpose::Save(_) | FilePurpose::Export(..)) => {
            Prompt::file_changed(editor)
        }
        (SaveError::ChangedOnDisk, FilePurpose::Save(_)) => {
            let text = tr!("Another program or window has written to it since you opened it. \
                Reloading keeps its changes and adds your unsaved games at its end. Overwriting loses them.");
            let reload = Next::Reload(editor.document().source().chosen_code_page());
            let overwrite =
                FileCommand::Write(purpose, path, Consent { overwrite_changes: true, ..consent });
            Prompt::new(tr!("{name} has changed", name), text)
                .answer(tr!("Save As…"), elsewhere)
                .answer(tr!("Reload"), FileCommand::Proceed(reload))
                .answer(tr!("Overwrite"), overwrite)
        }
        (SaveError::NeedsUtf8 { .. }, _) => {
            let text = tr!(
                "{reason} UTF-8 holds every letter, though some old programs show it wrongly.",
                reason = sentence(error)
            );
            let convert =
                FileCommand::Write(purpose, path, Consent { turn_into_utf8: true, ..consent });
            Prompt::new(tr!("Turn {name} into UTF-8?", name), text)
                .answer(tr!("Use UTF-8"), convert)
        }
        _ => could_not_save(purpose, &path, error),
    }
}

pub fn send_to_viewer(order: Box<PublishOrder>, cx: &mut Context<'_>) {
    let folder = cx.folders().prints.clone();
    let name = name_for(&order);
    cx.wait_for(tr!("Making the pages…"), Wait::Cancellable, move |progress| {
        let path = path_that_no_viewer_holds(&folder, &name);
        let outcome = fs::create_dir_all(folder)
            .map_err(Into::into)
            .and_then(|()| order.write(&path, &Backups::default(), progress));
        FileEvent::Published { order, path, is_for_the_viewer: true, outcome }
    });
}

/// A viewer on Windows keeps its file from being replaced.
fn path_that_no_viewer_holds(folder: &Path, name: &str) -> PathBuf {
    let numbered = (2..100).map(|number| folder.join(format!("{number} {name}")));
    let is_free =
        |path: &PathBuf| !path.exists() || (fs::remove_file(path).is_ok() && !path.exists());
    [folder.join(name)]
        .into_iter()
        .chain(numbered)
        .find(is_free)
        .unwrap_or_else(|| folder.join(name))
}

pub fn published(
    order: Box<PublishOrder>,
    path: PathBuf,
    is_for_the_viewer: bool,
    outcome: Result<Published, PublishOrderError>,
    cx: &mut Context<'_>,
) {
    match (outcome, is_for_the_viewer) {
        (Ok(published), false) => tell_of_a_copy(path, None, published, cx),
        (Err(error), false) => cx.ask(could_not_save(FilePurpose::Publish(order), &path, error)),
        (Ok(published), true) => {
            if order.product == Product::Pages {
                let told = tr!("The pages open in your PDF viewer. Print them from there.");
                cx.tell(Notice::of_publishing(told.into(), published));
            }
            let desktop = cx.desktop();
            cx.start_detached(move || {
                let outcome = desktop.view(&path);
                FileEvent::ViewerClosed(order, path, outcome)
            });
        }
        (Err(error), true) => {
            let prompt = Prompt::new(tr!("The pages could not be made"), sentence(error));
            cx.ask(
                prompt.answer(save_label(&order), FileCommand::Choose(FilePurpose::Publish(order))),
            );
        }
    }
}

pub fn no_viewer(order: Box<PublishOrder>, path: &Path) -> Notice {
    let told = match order.kind() {
        FileKind::Pdf => {
            tr!("No PDF viewer could be opened. The PDF is {path}", path = path.display())
        }
        _ => tr!("No program could be found to open it. The file is {path}", path = path.display()),
    };
    Notice::warning(told)
        .offering(save_label(&order), FileCommand::Choose(FilePurpose::Publish(order)))
}

fn save_label(order: &PublishOrder) -> &'static str {
    if order.kind() == FileKind::Pdf { tr!("Save as PDF…") } else { tr!("Save As…") }
}

/// `merged` is for games that were added to a file with games of its own.
fn tell_of_a_copy(
    path: PathBuf,
    merged: Option<MergeReport>,
    published: Published,
    cx: &mut Context<'_>,
) {
    let name = file_name(&path);
    let mut told = merged
        .as_ref()
        .map_or(tr!("Exported to {name}.", name), |it| format!("{name}: {}", it.in_words()));
    if let Some(count @ 1..) = merged.map(|merged| merged.in_doubt.len()) {
        told.extend([
            " ",
            &tr!("{n} added game may be a copy." | "{n} added games may be copies." % count),
        ]);
    }
    cx.tell(Notice::of_publishing(told, published));
    cx.then(SettingsCommand::RememberFolderOf(path));
}

fn could_not_save(purpose: FilePurpose, path: &Path, error: impl ToString) -> Prompt {
    let text = tr!(
        "{reason} Nothing was changed, and your moves are still here.",
        reason = sentence(error)
    );
    Prompt::new(tr!("{file} could not be saved", file = file_name(path)), text)
        .answer(tr!("Save Elsewhere…"), FileCommand::Choose(purpose))
}
