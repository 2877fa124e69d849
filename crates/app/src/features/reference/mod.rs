//! The reference file: its index, and what it says about the game on the board.

pub mod commands;

use std::path::PathBuf;
use std::sync::Arc;

use scorebook_chess::game::NodeId;
use scorebook_store::{LookedUp, ReadError, Reference, file_name};
use scorebook_text::{cause, sentence};
use shakmaty::Chess;

use self::commands::ReferenceEvent;
use crate::core::commands::{
    BoardCommand, FileCommand, FilePurpose, ReferenceCommand, SettingsCommand, SideCommand, Tab,
};
use crate::core::editor::Editor;
use crate::core::effects::{Context, JobHandle, Notice};

/// It outlasts the open document. The file is opened when it is first looked at.
#[derive(Default)]
pub struct ReferenceFile {
    pub stage: ReferenceStage,
    /// Whether the user has turned to the moves of the open file.
    pub is_set_aside: bool,
    /// The last answer, which stays until the next is there.
    pub found: Option<LookedUp>,
    pub departure: Option<Departure>,
    /// The file that all this is about.
    file: Option<PathBuf>,
    /// The reference before, which stays if the one that was just chosen cannot be read.
    replaced: Option<PathBuf>,
    position: Option<Chess>,
    line: Vec<(NodeId, Chess)>,
    looking_up: Option<JobHandle>,
    following: Option<JobHandle>,
    reading: Option<JobHandle>,
}

#[derive(Default)]
pub enum ReferenceStage {
    #[default]
    Closed,
    Opening(JobHandle),
    Ready(Arc<Reference>),
    /// With the sentence that says why.
    Stopped(String),
}

/// Where the line on the board parts from the reference for good.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Departure {
    WithThisMove(NodeId),
    Never,
    /// The reference has none of its positions.
    FromTheStart,
}

impl ReferenceFile {
    pub fn is_working(&self) -> bool {
        matches!(self.stage, ReferenceStage::Opening(_))
            || [&self.looking_up, &self.following, &self.reading].iter().any(|job| job.is_some())
    }

    pub(crate) fn allows(&self, command: &ReferenceCommand, file: Option<&PathBuf>) -> bool {
        use ReferenceCommand as R;
        match command {
            R::Choose | R::Use(_) | R::Show(_) => true,
            R::Remove | R::Rebuild => file.is_some(),
            R::Stop => matches!(self.stage, ReferenceStage::Opening(_)),
            R::Visit(number) => {
                matches!(&self.stage, ReferenceStage::Ready(it) if *number < it.game_count())
            }
        }
    }

    pub(crate) fn update(
        &mut self,
        command: ReferenceCommand,
        shown: &Editor,
        cx: &mut Context<'_>,
    ) {
        use ReferenceCommand as R;
        match command {
            R::Choose => cx.then(FileCommand::Choose(FilePurpose::Reference)),
            R::Use(path) => {
                let replaced = cx.settings.reference.clone().filter(|old| *old != path);
                *self = Self { replaced, ..Self::default() };
                cx.then(SettingsCommand::Reference(Some(path)));
                cx.then(BoardCommand::ShowTab(Tab::Position));
            }
            R::Remove => {
                *self = Self { stage: ReferenceStage::Stopped(String::new()), ..Self::default() };
                self.file = cx.settings.reference.clone();
                Reference::delete_index(&cx.folders().reference_index);
                cx.then(SettingsCommand::Reference(None));
            }
            R::Stop => {
                self.stage = ReferenceStage::Stopped(tr!("The index has not been built.").into())
            }
            R::Rebuild => {
                Reference::delete_index(&cx.folders().reference_index);
                *self = Self::default();
                cx.then(BoardCommand::ShowTab(Tab::Position));
            }
            R::Show(is_shown) => self.is_set_aside = !is_shown,
            R::Visit(number) => {
                let ReferenceStage::Ready(reference) = &self.stage else { return };
                let (reference, position) = (reference.clone(), Box::new(shown.position().clone()));
                let failed = ReferenceEvent::GameRead(Err(ReadError::Fault), position.clone());
                let read = move |_: &_| {
                    ReferenceEvent::GameRead(reference.game(number).map(Arc::new), position)
                };
                self.reading = Some(cx.start(Some(failed), read));
            }
        }
    }

    pub(crate) fn handle(&mut self, event: ReferenceEvent, cx: &mut Context<'_>) {
        match event {
            ReferenceEvent::Opened(Ok(reference)) => {
                if let Some(error) = &reference.index_failure {
                    cx.tell(Notice::warning(tr!(
                        "The index could not be saved, so the next start builds it again: {cause}.",
                        cause = cause(error)
                    )));
                }
                (self.stage, self.replaced) = (ReferenceStage::Ready(reference), None);
            }
            ReferenceEvent::LookedUp(Ok(found)) => {
                (self.found, self.looking_up) = (Some(*found), None)
            }
            ReferenceEvent::Followed(last) => {
                self.following = None;
                self.departure = Some(last.map_or(Departure::FromTheStart, |last| {
                    self.line
                        .get(last + 1)
                        .map_or(Departure::Never, |&(id, _)| Departure::WithThisMove(id))
                }));
            }
            ReferenceEvent::GameRead(game, position) => {
                self.reading = None;
                match game {
                    Ok(game) => cx.then(SideCommand::Visit(game, position)),
                    Err(error) => cx.tell(Notice::refusal(tr!(
                        "That game cannot be opened. {reason}",
                        reason = sentence(error)
                    ))),
                }
            }
            // The index is built anew.
            ReferenceEvent::LookedUp(Err(ReadError::Changed)) => *self = Self::default(),
            ReferenceEvent::Opened(Err(error)) | ReferenceEvent::LookedUp(Err(error)) => {
                let file = cx.settings.reference.as_deref().map(file_name).unwrap_or_default();
                let why = tr!("{file} cannot be read. {reason}", file, reason = sentence(error));
                if let Some(replaced) = self.replaced.take() {
                    cx.tell(Notice::refusal(&why));
                    cx.then(SettingsCommand::Reference(Some(replaced)));
                }
                let file = self.file.take();
                *self = Self { stage: ReferenceStage::Stopped(why), file, ..Self::default() };
            }
        }
    }

    /// While the Position tab is open.
    pub(crate) fn refresh(&mut self, shown: &Editor, cx: &mut Context<'_>) {
        let Some(path) = cx.settings.reference.clone() else { return };
        if self.file.as_ref() != Some(&path) {
            let (file, replaced) = (Some(path.clone()), self.replaced.take());
            *self = Self { file, replaced, is_set_aside: self.is_set_aside, ..Self::default() };
        }
        let reference = match &self.stage {
            ReferenceStage::Ready(reference) => reference.clone(),
            ReferenceStage::Opening(_) | ReferenceStage::Stopped(_) => return,
            ReferenceStage::Closed => {
                let (code_page, index) =
                    (cx.settings.encoding_of(&path), cx.folders().reference_index.clone());
                let open = move |progress: &_| {
                    ReferenceEvent::Opened(
                        Reference::open(&path, code_page, &index, progress).map(Arc::new),
                    )
                };
                let failed = ReferenceEvent::Opened(Err(ReadError::Fault));
                return self.stage = ReferenceStage::Opening(cx.start(Some(failed), open));
            }
        };
        // While one position is looked up, the steps after it wait their turn.
        if self.looking_up.is_none() && self.position.as_ref() != Some(shown.position()) {
            let (reference, position) =
                (reference.clone(), self.position.insert(shown.position().clone()).clone());
            let look_up =
                move |_: &_| ReferenceEvent::LookedUp(reference.look_up(position).map(Box::new));
            self.looking_up =
                Some(cx.start(Some(ReferenceEvent::LookedUp(Err(ReadError::Fault))), look_up));
        }
        let game = shown.game();
        let line = Vec::from_iter(
            game.line_through(shown.cursor()).into_iter().map(|id| (id, game[id].position.clone())),
        );
        if line != self.line {
            (self.line, self.departure) = (line.clone(), None);
            let follow = move |_: &_| {
                ReferenceEvent::Followed(reference.last_shared(line.iter().map(|(_, it)| it)))
            };
            self.following =
                Some(cx.start(Some(ReferenceEvent::LookedUp(Err(ReadError::Fault))), follow));
        }
    }
}

#[cfg(test)]
mod tests;
