//! Follows the open file when another window saves it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use scorebook_store::{Backups, Fingerprint};

use crate::core::commands::{FileCommand, ListCommand, Next};
use crate::core::editor::Opened;
use crate::core::effects::{Context, FileEvent, JobHandle, Notice, Tone};
use crate::core::storage::LastPlace;
use crate::core::workspace::Workspace;

#[derive(Default)]
pub struct Watch {
    watched: Option<(PathBuf, JobHandle)>,
    /// The file may differ from what the window has.
    is_touched: bool,
    looking: Option<JobHandle>,
}

/// What has become of the file since the window last read or wrote it.
pub enum FileChange {
    None,
    /// By Scorebook, which keeps a backup of what it replaces.
    Saved(Box<Opened>),
    /// By another program, so the window may have the only copy of the old games.
    Foreign,
}

impl Watch {
    pub(super) fn touch(&mut self) {
        self.is_touched = true;
    }

    /// It waits until the window `is_at_rest`, so that nothing changes under the user's hands.
    pub(super) fn refresh(
        &mut self,
        workspace: &Workspace,
        is_at_rest: bool,
        backups: &Arc<Backups>,
        cx: &mut Context<'_>,
    ) {
        let document = workspace.editor.document();
        let file = document.file_on_disk().filter(|_| !document.is_packed());
        if self.watched.as_ref().map(|(path, _)| path.as_path()) != file.map(|(path, _)| path) {
            let watched =
                file.map(|(path, _)| (path.into(), cx.watch(path, || FileEvent::Touched)));
            *self = Self { watched, ..Self::default() };
        }
        let Some((path, known)) = file.filter(|_| self.is_touched && is_at_rest && cx.is_idle())
        else {
            return;
        };
        let (path, backups) = (path.to_owned(), backups.clone());
        let (code_page, place) =
            (document.source().chosen_code_page(), LastPlace::of(&workspace.editor));
        let look = move |progress: &_| {
            let change = match Fingerprint::of_file(&path) {
                Ok(now) if now != known && backups.has_last_written(now) => {
                    let opened = Opened::file(&path, code_page, place.as_ref(), progress);
                    opened.map_or(FileChange::Foreign, |opened| FileChange::Saved(opened.into()))
                }
                Ok(now) if now != known => FileChange::Foreign,
                _ => FileChange::None,
            };
            FileEvent::Looked(path, known, change)
        };
        (self.is_touched, self.looking) = (false, Some(cx.start(None, look)));
    }

    /// Returns the document that takes the place of the open one, if any.
    pub(super) fn take(
        &mut self,
        (path, known): (&Path, Fingerprint),
        change: FileChange,
        workspace: &Workspace,
        is_at_rest: bool,
        cx: &mut Context<'_>,
    ) -> Option<Opened> {
        let (editor, list) = (&workspace.editor, &workspace.list);
        if editor.document().file_on_disk() != Some((path, known)) || !is_at_rest || !cx.is_idle() {
            self.is_touched |= !matches!(change, FileChange::None);
            return None;
        }
        let (file, reload) =
            (editor.document_name(), Next::Reload(editor.document().source().chosen_code_page()));
        let told = match change {
            FileChange::None => return None,
            FileChange::Saved(mut opened) if !workspace.differs_from_the_file() => {
                opened.bookmark.flipped = workspace.flipped;
                cx.then(ListCommand::SetFilter(scorebook_store::Filter {
                    subset: None,
                    ..list.filter.clone()
                }));
                cx.then(ListCommand::SortBy(list.order));
                return Some(*opened);
            }
            FileChange::Saved(_) => tr!(
                "Another window has saved {file}. Reloading adds your unsaved games at its end.",
                file
            ),
            FileChange::Foreign => tr!("Another program has changed {file}.", file),
        };
        cx.tell(
            Notice::new(Tone::Standing, told).offering(tr!("Reload"), FileCommand::Proceed(reload)),
        );
        None
    }
}
