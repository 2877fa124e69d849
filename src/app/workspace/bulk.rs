//! Changes to many games at once. Each is made to a copy of the document on a thread, and then
//! taken as one undo step.

use std::sync::Arc;

use super::game_list::{GameList, Rows};
use crate::app::commands::{BulkCommand, Merger, SettingsCommand, ViewCommand};
use crate::app::editor::Editor;
use crate::app::effects::{BulkChange, BulkEvent, Context, Notice, Prompt, Tone, Wait};
use crate::game::{Tags, Verdict};
use crate::pgn::CodePage;
use crate::store::{Document, GameId, Intake, Progress, ReadError, Subset, file_name};
use crate::text::by_count;

pub fn allows(command: &BulkCommand, editor: &Editor, rows: Rows<'_>) -> bool {
    use BulkCommand as B;
    match command {
        B::SetDetails(_)
        | B::StripComments
        | B::FillInOpenings
        | B::TakeListedResult
        | B::KeepOwnResult => rows.is_selection_listed(),
        B::Rename(_, old, new) => old != new && Tags::known(new).is_some(),
        B::AddPairings(games) => !games.is_empty(),
        B::AddFile(_) => true,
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
        B::SetDetails(_) => ("Details of Games", "Changing the details…"),
        B::StripComments => ("Remove Comments", "Removing the comments…"),
        B::FillInOpenings => ("Fill In Openings", "Naming the openings…"),
        B::TakeListedResult | B::KeepOwnResult => ("Result", "Changing the results…"),
        B::Rename(..) => ("Rename", "Renaming…"),
        B::AddPairings(_) => ("Import Pairings", "Adding the pairings…"),
        B::AddFile(_) => ("Add Games", "Adding the games…"),
        B::Merge(_) => ("Merge Copies", "Merging the copies…"),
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

pub fn finish(event: BulkEvent, editor: &mut Editor, list: &mut GameList, cx: &mut Context<'_>) {
    let BulkEvent { command, base, outcome } = event;
    let BulkChange { edits, told, shown, to_look_at } = match (outcome, &command) {
        (Ok(change), _) => change,
        (Err(error), BulkCommand::AddFile(path)) if !matches!(error, ReadError::Changed) => {
            return cx.ask(Prompt::could_not_open(&file_name(path), error));
        }
        (Err(error), _) => return cx.reading_failed(editor, "Nothing was changed", &error),
    };
    if *editor.document().edits() != base {
        let told = "Nothing was changed, since a game was edited in the meantime.";
        return cx.tell(Notice::warning(told).offering("Try Again", command));
    }
    if edits == base {
        cx.tell(Notice::passing(told));
    } else if let Err(error) = editor.take_edits(names(&command).0, edits, shown) {
        return cx.reading_failed(editor, "Nothing was changed", &error);
    } else {
        cx.tell(Notice::passing(told).offering_undo(editor));
    }
    if shown.is_some() {
        list.show_all_games();
    }
    if let Some(games) = to_look_at {
        let notice = Notice::new(Tone::Standing, games.description.clone());
        cx.tell(notice.offering("Show them", ViewCommand::ShowGames(games.into())));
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
        let (changed, sentences) = match command {
            B::SetDetails(changes) => (
                document.retag(ids, |_, tags| tags.set_for_many(changes), progress)?,
                [
                    "The games had these details already.",
                    "Changed the details of 1 game.",
                    "Changed the details of # games.",
                ],
            ),
            B::StripComments => (
                document.strip_comments(ids, progress)?,
                [
                    "There were no comments to remove.",
                    "Removed the comments from 1 game.",
                    "Removed the comments from # games.",
                ],
            ),
            B::FillInOpenings => (
                document.fill_in_openings(ids, progress)?,
                [
                    "There were no openings to fill in.",
                    "Filled in the opening of 1 game.",
                    "Filled in the openings of # games.",
                ],
            ),
            B::TakeListedResult => (
                document.retag(ids, |_, tags| take_the_listed_result(tags), progress)?,
                [
                    "No result differs from the pairing list.",
                    "1 game now has the result of the pairing list.",
                    "# games now have the results of the pairing list.",
                ],
            ),
            B::KeepOwnResult => (
                document.retag(ids, |_, tags| tags.remove(Tags::PAIRING_RESULT), progress)?,
                [
                    "No result differs from the pairing list.",
                    "1 game keeps its own result.",
                    "# games keep their own results.",
                ],
            ),
            B::Rename(kind, old, new) => (
                document.rename(*kind, old, new.trim(), progress)?,
                [
                    "No game has that name.",
                    "Changed the name in 1 game.",
                    "Changed the name in # games.",
                ],
            ),
            B::AddPairings(games) => return self.add_pairings(games, progress),
            B::AddFile(path) => {
                let other = Document::open_any(path, self.code_page, progress)?;
                other.source().index_all(progress)?;
                let intake = document.take_in(&other, &other.ids_of_real_games(), progress)?;
                let doubt = by_count(
                    intake.in_doubt.len(),
                    "1 added game may be a copy.",
                    "# added games may be copies.",
                );
                return Ok(self.change_by(intake.in_words(), intake, doubt));
            }
            B::Merge(Merger { catalogue, pairs }) => {
                self.document = catalogue.merged(pairs, progress)?.0;
                let told = by_count(pairs.len(), "Merged 1 copy.", "Merged # copies.");
                let places =
                    pairs.iter().map(|pair| [pair.copy, pair.of].map(|at| catalogue.id(at)));
                let first = places.filter(|ids| ids.contains(&self.current)).flatten().min();
                let shown = first.filter(|&id| id != self.current);
                return Ok(BulkChange { shown, ..self.change(told) });
            }
        };
        let [none, one, several] = sentences;
        Ok(self.change(if changed == 0 { none.into() } else { by_count(changed, one, several) }))
    }

    fn add_pairings(
        mut self,
        games: &[Tags],
        progress: &Progress,
    ) -> Result<BulkChange, ReadError> {
        let is_blank = self.document.game(self.current).is_ok_and(|(game, _)| game.is_blank());
        let intake = self.document.take_in_pairings(games, progress)?;
        let mut told = intake.in_words();
        if intake.added > 0 {
            self.document.remove(is_blank.then_some(self.current));
        }
        if intake.known == 0 {
            told += " “Next board” goes from one to the next.";
        }
        let doubt = by_count(
            intake.in_doubt.len(),
            "The list gives 1 game another result, board or colour than the file does.",
            "The list gives # games another result, board or colour than the file does.",
        );
        Ok(self.change_by(told, intake, doubt))
    }

    fn change(&self, told: String) -> BulkChange {
        BulkChange { edits: self.document.edits().clone(), told, shown: None, to_look_at: None }
    }

    fn change_by(&self, told: String, intake: Intake, doubt: String) -> BulkChange {
        let to_look_at = Subset { description: doubt, ids: intake.in_doubt };
        let to_look_at = Some(to_look_at).filter(|games| !games.ids.is_empty());
        BulkChange { shown: intake.first_added, to_look_at, ..self.change(told) }
    }
}

fn take_the_listed_result(tags: &mut Tags) {
    let listed = tags.get(Tags::PAIRING_RESULT).map(String::from);
    if let Some(listed) = listed.filter(|listed| tags.get("Result") != Some(listed)) {
        if tags.verdict() != Some(Verdict::Open) {
            tags.remove("Termination");
        }
        tags.set("Result", &listed);
    }
}
