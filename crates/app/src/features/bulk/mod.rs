//! Changes to many games at once. Each is made to a copy of the document on a thread, and then
//! taken as one undo step.

pub mod commands;
pub mod copies;
pub mod events;
pub mod rename;

use std::sync::Arc;

use scorebook_chess::game::{GameResult, Tags};
use scorebook_chess::pgn::CodePage;
use scorebook_store::{Document, GameId, MergeReport, Progress, ReadError, Subset, file_name};

use crate::core::commands::{BulkCommand, Merger, SettingsCommand, ViewCommand};
use crate::core::editor::Editor;
use crate::core::effects::{BulkChange, BulkEvent, Context, Notice, Prompt, Tone, Wait};
use crate::features::game_list::{GameList, Rows};

pub fn allows(command: &BulkCommand, editor: &Editor, rows: Rows<'_>) -> bool {
    use BulkCommand as B;
    match command {
        B::SetDetails(_)
        | B::StripComments
        | B::FillInOpenings
        | B::TakeListedResult
        | B::KeepOwnResult => rows.is_selection_listed(),
        B::MergeIntoATree => rows.selected_count() > 1,
        B::Rename(_, old, new) => old != new && Tags::known(new).is_some(),
        B::AddPairings(games) => !games.is_empty(),
        B::SetTieBreaks(..) | B::AddFile(_) => true,
        B::Merge(Merger { catalogue, pairs }) => {
            let (found_in, open) = (&catalogue.document, editor.document());
            !pairs.is_empty()
                && Arc::ptr_eq(found_in.source(), open.source())
                && found_in.edits() == open.edits()
        }
    }
}

/// The name of the undo step, and what the status line says meanwhile.
fn names(command: &BulkCommand) -> (&'static str, &'static str) {
    use BulkCommand as B;
    match command {
        B::SetDetails(_) => (tr_later!("Details of Games"), tr!("Changing the details…")),
        B::StripComments => (tr_later!("Remove Comments"), tr!("Removing the comments…")),
        B::FillInOpenings => (tr_later!("Fill In Openings"), tr!("Naming the openings…")),
        B::TakeListedResult | B::KeepOwnResult => {
            (tr_later!("Result"), tr!("Changing the results…"))
        }
        B::MergeIntoATree => (tr_later!("Merge into One Tree"), tr!("Merging the games…")),
        B::Rename(..) => (tr_later!("Rename"), tr!("Renaming…")),
        B::SetTieBreaks(..) => (tr_later!("Tie-Breaks"), tr!("Changing the details…")),
        B::AddPairings(_) => (tr_later!("Import Pairings"), tr!("Adding the pairings…")),
        B::AddFile(_) => (tr_later!("Add Games"), tr!("Adding the games…")),
        B::Merge(_) => (tr_later!("Merge Copies"), tr!("Merging the copies…")),
    }
}

pub fn start(command: BulkCommand, editor: &Editor, rows: Rows<'_>, cx: &mut Context<'_>) {
    let (document, current) = (editor.document().clone(), editor.id());
    let mut job = Job { document, current, selected: rows.selected(), code_page: None };
    if let BulkCommand::AddFile(path) = &command {
        job.code_page = cx.settings.encoding_of(path);
        cx.then(SettingsCommand::RememberFolderOf(path.clone()));
    }
    cx.wait_for(names(&command).1, Wait::Cancellable, move |progress| {
        let base = job.document.edits().clone();
        BulkEvent { outcome: job.run(&command, progress), command, base }
    });
}

pub fn finish(
    event: BulkEvent,
    is_typing: bool,
    editor: &mut Editor,
    list: &mut GameList,
    cx: &mut Context<'_>,
) {
    let BulkEvent { command, base, outcome } = event;
    let BulkChange { edits, told, shown, to_look_at } = match (outcome, &command) {
        (Ok(change), _) => change,
        (Err(error), BulkCommand::AddFile(path)) if !matches!(error, ReadError::Changed) => {
            return cx.ask(Prompt::could_not_open(&file_name(path), error));
        }
        (Err(error), _) => return cx.reading_failed(editor, tr!("Nothing was changed."), &error),
    };
    if is_typing || *editor.document().edits() != base {
        let told = tr!("Nothing was changed, since a game was edited in the meantime.");
        return cx.tell(Notice::warning(told).offering(tr!("Try Again"), command));
    }
    if edits == base {
        cx.tell(Notice::passing(told));
    } else if let Err(error) = editor.take_edits(names(&command).0, edits, shown) {
        return cx.reading_failed(editor, tr!("Nothing was changed."), &error);
    } else {
        cx.tell(Notice::passing(told).offering_undo(editor));
    }
    if shown.is_some() {
        list.show_all_games();
    }
    if let Some(games) = to_look_at {
        let notice = Notice::new(Tone::Standing, games.description.clone());
        cx.tell(notice.offering(tr!("Show them"), ViewCommand::ShowGames(games.into())));
    }
}

struct Job {
    document: Document,
    current: GameId,
    selected: Vec<GameId>,
    /// Of the file whose games are added.
    code_page: Option<CodePage>,
}

impl Job {
    fn run(mut self, command: &BulkCommand, progress: &Progress) -> Result<BulkChange, ReadError> {
        use BulkCommand as B;
        let (document, ids) = (&mut self.document, &self.selected);
        let (changed, in_words): (usize, fn(usize) -> String) = match command {
            B::SetDetails(changes) => {
                (document.retag(ids, |_, tags| tags.set_for_many(changes), progress)?, |count| {
                    match count {
                        0 => tr!("The games had these details already.").into(),
                        _ => tr!("Changed the details of {n} game."
                            | "Changed the details of {n} games." % count),
                    }
                })
            }
            B::StripComments => (document.strip_comments(ids, progress)?, |count| match count {
                0 => tr!("There were no comments to remove.").into(),
                _ => tr!("Removed the comments from {n} game."
                    | "Removed the comments from {n} games." % count),
            }),
            B::FillInOpenings => (document.fill_in_openings(ids, progress)?, |count| match count {
                0 => tr!("There were no openings to fill in.").into(),
                _ => tr!("Filled in the opening of {n} game."
                    | "Filled in the openings of {n} games." % count),
            }),
            B::TakeListedResult => {
                (document.retag(ids, |_, tags| take_the_listed_result(tags), progress)?, |count| {
                    match count {
                        0 => tr!("No result differs from the pairing list.").into(),
                        _ => tr!("{n} game now has the result of the pairing list."
                            | "{n} games now have the results of the pairing list." % count),
                    }
                })
            }
            B::KeepOwnResult => (
                document.retag(ids, |_, tags| tags.remove(Tags::PAIRING_RESULT), progress)?,
                |count| match count {
                    0 => tr!("No result differs from the pairing list.").into(),
                    _ => tr!("{n} game keeps its own result."
                        | "{n} games keep their own results." % count),
                },
            ),
            B::Rename(kind, old, new) => {
                (document.rename(*kind, old, new.trim(), progress)?, |count| match count {
                    0 => tr!("No game has that name.").into(),
                    _ => {
                        tr!("Changed the name in {n} game."
                            | "Changed the name in {n} games." % count)
                    }
                })
            }
            B::SetTieBreaks(event, order) => {
                (document.set_tie_breaks(event, order, progress)?, |_| {
                    tr!("The tie-breaks are kept with the games of this event.").into()
                })
            }
            B::MergeIntoATree => {
                let (tree, left_out) = document.add_tree_of(ids, progress)?;
                let sentences = [
                    Some(tr!("This new game holds the moves and comments of {n} game."
                        | "This new game holds the moves and comments of {n} games." % ids.len()
                            - left_out)),
                    (left_out > 0).then(|| {
                        tr!("{n} game starts from another position, and is left out."
                            | "{n} games start from other positions, and are left out." % left_out)
                    }),
                ];
                let told = scorebook_text::paragraph(sentences).unwrap_or_default();
                return Ok(BulkChange { shown: Some(tree), ..self.change(told) });
            }
            B::AddPairings(games) => return self.add_pairings(games, progress),
            B::AddFile(path) => {
                let other = Document::open_any(path, self.code_page, progress)?;
                other.source().index_all(progress)?;
                let merged = document.take_in(&other, &other.ids_of_real_games(), progress)?;
                let doubt = tr!("{n} added game may be a copy."
                    | "{n} added games may be copies." % merged.in_doubt.len());
                return Ok(self.change_by(merged.in_words(), merged, doubt));
            }
            B::Merge(Merger { catalogue, pairs }) => {
                self.document = catalogue.merged(pairs, progress)?.0;
                let told = tr!("Merged {n} copy." | "Merged {n} copies." % pairs.len());
                let places =
                    pairs.iter().map(|pair| [pair.copy, pair.of].map(|at| catalogue.id(at)));
                let first = places.filter(|ids| ids.contains(&self.current)).flatten().min();
                let shown = first.filter(|&id| id != self.current);
                return Ok(BulkChange { shown, ..self.change(told) });
            }
        };
        Ok(self.change(in_words(changed)))
    }

    fn add_pairings(
        mut self,
        games: &[Tags],
        progress: &Progress,
    ) -> Result<BulkChange, ReadError> {
        let is_blank = self.document.game(self.current).is_ok_and(|(game, _)| game.is_blank());
        let merged = self.document.take_in_pairings(games, progress)?;
        let mut told = merged.in_words();
        if merged.added > 0 {
            self.document.remove(is_blank.then_some(self.current));
        }
        if merged.known == 0 {
            told.extend([" ", tr!("“Next board” goes from one to the next.")]);
        }
        let doubt =
            tr!("The list gives {n} game another result, board or colour than the file does."
                | "The list gives {n} games another result, board or colour than the file does."
                    % merged.in_doubt.len());
        Ok(self.change_by(told, merged, doubt))
    }

    fn change(&self, told: String) -> BulkChange {
        BulkChange { edits: self.document.edits().clone(), told, shown: None, to_look_at: None }
    }

    fn change_by(&self, told: String, merged: MergeReport, doubt: String) -> BulkChange {
        let to_look_at = Subset { description: doubt, ids: merged.in_doubt };
        let to_look_at = Some(to_look_at).filter(|games| !games.ids.is_empty());
        BulkChange { shown: merged.first_added, to_look_at, ..self.change(told) }
    }
}

fn take_the_listed_result(tags: &mut Tags) {
    let listed = tags.get(Tags::PAIRING_RESULT).map(String::from);
    if let Some(listed) = listed.filter(|listed| tags.get("Result") != Some(listed)) {
        if tags.result() != Some(GameResult::Open) {
            tags.remove("Termination");
        }
        tags.set("Result", &listed);
    }
}

#[cfg(test)]
mod tests;
