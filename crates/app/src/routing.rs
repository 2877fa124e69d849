//! Hands each command and event to the feature that owns it, with only what that may change.

#![warn(clippy::wildcard_enum_match_arm)]

use scorebook_chess::game::NodeId;

use super::App;
use crate::core::commands::{
    BroadcastCommand, Command, CopyCommand, FileCommand, MessageCommand, NoticeId, PublishCommand,
    ReviewCommand, SheetCommand, WindowCommand,
};
use crate::core::dialogs::{self, Dialog};
use crate::core::editor::Opened;
use crate::core::effects::{Context, Event, Notice, Request};
use crate::core::views::View;
use crate::core::workspace::Workspace;
use crate::features::broadcast::Broadcast;
use crate::features::clocks::GameClocks;
use crate::features::files::Files;
use crate::features::live::LiveSession;
use crate::features::practice::PracticeView;
use crate::features::side_board::SideBoard;
use crate::features::{pairings, publishing, review};

impl App {
    /// Asks the command's feature whether the state allows it.
    pub(super) fn is_possible(&self, command: &Command) -> bool {
        let (workspace, editor) = (&self.workspace, &self.workspace.editor);
        let side = workspace.side_board.as_ref();
        if let Some(is_possible) = side.and_then(|side| side.allows(command)) {
            return is_possible;
        }
        match command {
            Command::Side(command) => SideBoard::allows_own(side, command, editor),
            Command::Reference(command) => {
                self.reference.allows(command, self.settings().reference.as_ref())
            }
            Command::Input(command) => workspace.can_input(command),
            Command::Correct(correction) => workspace.can_correct(correction),
            Command::Edit(command) => workspace.can_edit(command),
            Command::Step(command) => workspace.can_step(*command),
            Command::Fold(command) => workspace.reading.allows(*command, editor.game()),
            Command::Clock(command) => GameClocks::allows(command, editor),
            Command::Live(command) => LiveSession::allows(workspace.live.as_ref(), command, editor),
            Command::Broadcast(command) => {
                *command != BroadcastCommand::Stop || workspace.broadcast.is_some()
            }
            Command::Games(command) => workspace.can_change_games(command),
            Command::Bulk(command) => workspace.can_change_in_bulk(command),
            Command::Survey(command) => self.games().is_some_and(|games| games.allows(command)),
            Command::List(command) => workspace.list.allows(command, editor),
            Command::Copy(command) => {
                *command != CopyCommand::Line || editor.cursor() != NodeId::ROOT
            }
            Command::Dialog(command) => dialogs::allows(self.dialog.as_ref(), command, editor),
            Command::Publish(command) => {
                matches!(&self.dialog, Some(Dialog::Publish(it)) if it.allows(command, self.settings()))
            }
            Command::View(command) => View::allows(command, workspace),
            Command::Board(command) => {
                self.board().is_some_and(|board| board.allows(command, workspace.shown()))
            }
            Command::Sheet(command) => {
                self.sheet().is_some_and(|sheet| sheet.allows(command, &workspace.input))
            }
            Command::Scan(command) => workspace.scans.allows(command, editor),
            Command::Practice(command) => {
                self.practice().is_some() && PracticeView::allows(command, workspace.rows())
            }
            Command::Mistakes(command) => self.mistakes().is_some_and(|view| view.allows(command)),
            Command::Review(command) => self.reviews.allows(command, editor, workspace.rows()),
            Command::File(command) => Files::allows(command, workspace),
            Command::Recording(_) | Command::Settings(_) => true,
            Command::Message(command) => match command {
                MessageCommand::Dismiss(_)
                | MessageCommand::DismissPrompt
                | MessageCommand::TypePath(_)
                | MessageCommand::CancelJob => true,
                MessageCommand::Accept(_)
                | MessageCommand::AcceptOffer
                | MessageCommand::Answer(_)
                | MessageCommand::AnswerWithPath => self.answer_to(command).is_some(),
            },
            Command::Window(command) => match command {
                WindowCommand::FocusSearch => {
                    (self.board().is_some() && workspace.rows().are_shown())
                        || self.games().is_some()
                }
                WindowCommand::FocusTime => editor.cursor() != NodeId::ROOT,
                WindowCommand::AskForPaste
                | WindowCommand::FocusBoard
                | WindowCommand::OpenMenus => true,
            },
        }
    }

    /// Returns the document that takes the place of the open one, if any.
    pub(super) fn route(&mut self, command: Command) -> Option<Opened> {
        let Self { workspace, view, dialog, files, reviews, reference, preferences, effects } =
            self;
        let cx = &mut Context::new(&preferences.settings, effects);
        if let Some(side) = workspace.side_board.as_mut().filter(|it| it.allows(&command).is_some())
        {
            side.carry_out(command, cx);
            return None;
        }
        match (command, view) {
            (Command::Side(command), _) => {
                let Workspace { side_board, editor, input, reading, .. } = workspace;
                input.leave_the_view(editor);
                SideBoard::update(side_board, command, (editor, reading), cx)
            }
            (Command::Reference(command), _) => reference.update(command, workspace.shown(), cx),
            (Command::Input(command), _) => workspace.input(command, cx),
            (Command::Correct(correction), _) => workspace.correct(correction, cx),
            (Command::Edit(command), _) => workspace.edit(command, cx),
            (Command::Step(command), _) => workspace.step(command),
            (Command::Fold(command), _) => workspace.reading.update(command, &mut workspace.editor),
            (Command::Clock(command), _) => {
                workspace.clocks.update(command, &mut workspace.editor, cx)
            }
            (Command::Live(command), _) => workspace.use_the_live_session(command, cx),
            (Command::Broadcast(command), _) => {
                Broadcast::update(&mut workspace.broadcast, command, &workspace.editor, cx)
            }
            (Command::Games(command), _) => workspace.change_games(command, cx),
            (Command::Bulk(command), _) => workspace.change_in_bulk(command, cx),
            (Command::List(command), _) => {
                workspace.list.update(command, &mut workspace.editor, cx)
            }
            (Command::Copy(command), _) => workspace.copy(command, cx),
            (Command::Scan(command), _) => {
                workspace.scans.update(command, &mut workspace.editor, cx)
            }
            (Command::Dialog(command), view) => dialogs::update(
                dialog,
                command,
                workspace.dialog_host(matches!(view, View::Games(_))),
                cx,
            ),
            (Command::Publish(command), _) => {
                if let PublishCommand::SetFrontMatter(front) = &command {
                    workspace.front_matter = front.clone();
                }
                if let Some(Dialog::Publish(publishing)) = dialog {
                    publishing.update(command, workspace, cx);
                }
            }
            (Command::View(command), view) => view.update(command, workspace, cx),
            (Command::Board(command), View::Board(board)) => board.update(
                command,
                workspace.side_board.as_mut().map_or(&mut workspace.editor, SideBoard::editor_mut),
                &mut workspace.input,
                &workspace.clocks,
                cx,
            ),
            (Command::Survey(command), View::Games(games)) => {
                let Workspace { editor, list, told_apart, .. } = workspace;
                games.update(command, editor, list, told_apart, cx)
            }
            (Command::Recording(command), View::Recording(recording)) => {
                recording.update(command, cx)
            }
            (Command::Sheet(command), View::Sheet(sheet)) => {
                sheet.update(command, &mut workspace.editor, &mut workspace.input, cx)
            }
            (Command::Practice(command), View::Practice(practice)) => practice.update(command, cx),
            (Command::Mistakes(command), View::Mistakes(mistakes)) => mistakes.update(command, cx),
            (Command::Review(command), _) => {
                let games = review::games_named_by(&command, &workspace.editor, workspace.rows());
                if workspace.clocks.are_running()
                    && (command == ReviewCommand::Resume || !games.is_empty())
                {
                    cx.tell(Notice::refusal(tr!("The engine stays off while clocks run.")));
                } else {
                    reviews.update(command, games, &mut workspace.editor, cx)
                }
            }
            // Their rules keep them out of the other views.
            (
                Command::Board(_)
                | Command::Survey(_)
                | Command::Recording(_)
                | Command::Sheet(_)
                | Command::Practice(_)
                | Command::Mistakes(_),
                _,
            ) => {}
            (Command::File(command), _) => return files.update(command, workspace, cx),
            (Command::Settings(command), _) => {
                let notice = preferences.update(command)?;
                Context::new(&preferences.settings, effects).tell(notice);
            }
            (Command::Message(command), _) => self.answer(&command),
            (Command::Window(command), _) => cx.request(Request::Run(command)),
        }
        None
    }

    /// Returns the document that takes the place of the open one, if any.
    pub(super) fn route_event(&mut self, event: Event) -> Option<Opened> {
        let is_at_rest = self.is_at_rest();
        let Self { workspace, view, dialog, files, reviews, reference, preferences, effects } =
            self;
        let cx = &mut Context::new(&preferences.settings, effects);
        match event {
            Event::List(event) => workspace.list.handle(event, &workspace.editor, cx),
            Event::Games(event) => workspace.take_games_event(event, cx),
            Event::Dialog(event) => dialog.as_mut()?.take_event(*event, &workspace.editor, cx),
            Event::PairingsRead(path, read) => pairings::show(&path, read, cx),
            Event::ClipMade(made) => publishing::dialog::take_clip(*made, cx),
            Event::Bulk(event) => workspace.take_bulk_event(*event, cx),
            Event::View(event) => view.handle(event, workspace, cx),
            Event::Review(event) => reviews.handle(event, matches!(view, View::Mistakes(_)), cx),
            Event::Mistakes(event) => {
                if let View::Mistakes(mistakes) = view {
                    mistakes.handle(event, &workspace.editor, cx);
                }
            }
            Event::Reference(event) => reference.handle(event, cx),
            Event::Scan(event) => workspace.scans.handle(event, &mut workspace.editor, cx),
            Event::File(event) => return files.handle(*event, workspace, is_at_rest, cx),
            Event::Written(written) => files.take_written(*written, &mut workspace.editor, cx),
            Event::Live(signal, now) => {
                let is_on_the_board =
                    dialog.is_none() && matches!(view, View::Board(_) | View::Recording(_));
                workspace.take_signal(signal, now, is_on_the_board, cx)
            }
            Event::Broadcast(event) => {
                if let Some(broadcast) = &mut workspace.broadcast {
                    broadcast.take(event, cx.now())
                }
            }
            Event::OpeningsRead => workspace.openings.mark_read(),
            Event::Panicked(for_the_owner) => {
                cx.tell(Notice::warning(tr!(
                    "That failed through a fault in Scorebook. Your games are as they were."
                )));
                return self.route_event(*for_the_owner?);
            }
        }
        None
    }

    /// Takes the message away, and gives the command that the user has answered it with.
    fn answer(&mut self, command: &MessageCommand) {
        let answer = self.answer_to(command);
        match *command {
            MessageCommand::Dismiss(id) | MessageCommand::Accept(id) => {
                self.effects.messages.dismiss(id)
            }
            MessageCommand::CancelJob => self.effects.jobs.cancel(),
            MessageCommand::TypePath(ref path) => self.effects.messages.type_path(path.clone()),
            MessageCommand::AcceptOffer => {
                if let Some(id) = self.preferred_offer() {
                    self.effects.messages.dismiss(id);
                }
            }
            MessageCommand::Answer(_)
            | MessageCommand::AnswerWithPath
            | MessageCommand::DismissPrompt => self.effects.messages.dismiss_prompt(),
        }
        self.effects.follow_ups.extend(answer);
    }

    /// The command that an answer stands for, if it can be carried out now.
    fn answer_to(&self, command: &MessageCommand) -> Option<Command> {
        let offer_of = |id| {
            Some(
                self.notices()
                    .iter()
                    .find(|notice| notice.id == id)?
                    .offer
                    .as_ref()?
                    .command
                    .clone(),
            )
        };
        let answer = match command {
            MessageCommand::Dismiss(_)
            | MessageCommand::DismissPrompt
            | MessageCommand::TypePath(_)
            | MessageCommand::CancelJob => None,
            MessageCommand::Accept(id) => offer_of(*id),
            MessageCommand::AcceptOffer => {
                self.preferred_offer().map_or(Some(SheetCommand::Accept.into()), offer_of)
            }
            MessageCommand::Answer(index) => Some(self.prompt()?.answers.get(*index)?.1.clone()),
            MessageCommand::AnswerWithPath => {
                let (purpose, path) = self.prompt()?.asks_for_path.clone()?;
                Some(FileCommand::UseTypedPath(purpose, path).into())
            }
        };
        answer.filter(|command| self.can(command))
    }

    /// The notice whose offer F4 accepts: one that brings something back, or else the latest.
    /// A sheet's suggestion goes before an offer that has been standing there.
    pub fn preferred_offer(&self) -> Option<NoticeId> {
        let has_a_suggestion = self.can(&SheetCommand::Accept.into());
        let ranked = self.notices().iter().filter_map(|notice| {
            let offer = notice.offer.as_ref().filter(|offer| self.can(&offer.command))?;
            let passes = notice.tone.passes();
            (passes || !has_a_suggestion).then_some(((offer.restores, passes), notice.id))
        });
        ranked.max_by_key(|&(rank, _)| rank).map(|(_, id)| id)
    }
}
