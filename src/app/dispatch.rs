//! Carries out commands, and says which can be carried out now.

use shakmaty::Position;

use super::autoplay::Autoplay;
use super::files::Purpose;
use super::leaving::Next;
use super::{App, Command, Entry, Form, Notice, PracticeCommand};
use crate::game::{Game, NodeId, Slot, fen_of};
use crate::notation::{Ply, Style};
use crate::practice::Exercise;
use crate::{pgn, publish};

impl App {
    pub fn run(&mut self, command: Command) {
        let Some(command) = self.in_sheet_terms(command).filter(|command| self.allows(command))
        else {
            return;
        };
        let (place, game) = ((self.editor.id(), self.editor.cursor()), self.editor.game().clone());
        let old_notice = self.notice.clone();
        // A form would go on showing the text that was taken back.
        if matches!(command, Command::Undo | Command::Redo) {
            self.close_form();
        }
        let leaves = command.leaves_the_position();
        if leaves {
            self.park_typed_moves();
        }
        self.carry_out(command);
        self.follow_with_sheet();
        let moved = place != (self.editor.id(), self.editor.cursor());
        let edited = !std::sync::Arc::ptr_eq(&game, self.editor.game());
        self.drop_stale_correction(moved, edited);
        self.follow_with_clocks((place.0, &game));
        if moved || edited {
            self.entry.cleared = None;
            self.notice
                .take_if(|notice| notice.tone.passes() && Some(&*notice) == old_notice.as_ref());
        }
        if moved && leaves {
            self.entry = Entry::default();
        }
        if moved && self.autoplay != Autoplay::Starting {
            self.autoplay = Autoplay::Off;
        }
        self.close_form_that_lost_its_move(place.0);
        self.follow_with_study();
        self.keep();
    }

    /// Takes in what other threads have finished, and lets time pass.
    /// Returns the seconds after which it must be called again without any input.
    pub fn tick(&mut self, now: f64) -> Option<f64> {
        let cursor = self.editor.cursor();
        let finished = self.finish_jobs();
        self.take_reports();
        self.follow_with_study();
        let wait = self.advance_autoplay(now);
        if finished || cursor != self.editor.cursor() {
            self.keep();
        }
        /// How often a progress bar is drawn anew.
        const PROGRESS_SECONDS: f64 = 0.1;
        let under_way = self.survey.is_some()
            || self.busy().is_some_and(|busy| !busy.cancellable || busy.progress.fraction() > 0.0);
        if self.survey.is_some() {
            self.refresh_rows();
        }
        wait.into_iter()
            .chain(self.watch_clocks())
            .chain(self.watch_practice())
            .chain(under_way.then_some(PROGRESS_SECONDS))
            .reduce(f64::min)
    }

    pub fn can(&self, command: &Command) -> bool {
        self.in_sheet_terms(command.clone()).is_some_and(|command| self.allows(&command))
    }

    fn allows(&self, command: &Command) -> bool {
        use Command as C;
        let (game, cursor) = (self.editor.game(), self.editor.cursor());
        match command {
            _ if self.practice.is_some() && !Self::suits_practice(command) => false,
            C::New | C::Open | C::OpenFile(_) | C::ResumeDraft(_) | C::Save | C::SaveAs => {
                self.jobs.is_idle()
            }
            C::ExportGame | C::AppendGame | C::Print(_) => self.jobs.is_idle(),
            C::RestoreBackup(_) | C::Proceed(_) => self.jobs.is_idle(),
            C::ImportPairings | C::CopyResults | C::OtherPart => self.jobs.is_idle(),
            C::OpenMenus => self.recording.is_none(),
            C::Correct(correction) => self.can_correct(*correction),
            C::Clock(command) => self.can_time(command),
            C::Study(command) => self.can_study(*command),
            C::Practice(PracticeCommand::Start(Exercise::GuessMove)) => {
                game.continuations(NodeId::ROOT).next().is_some()
            }
            C::Practice(PracticeCommand::NextGame) => self.neighbour(1).is_some(),
            C::Practice(PracticeCommand::Stop) => self.practice.is_some(),
            C::Sheet(command) => self.can_in_sheet(command),
            C::Finish(finish) => game.obstacle_to(*finish).is_none(),
            C::TakeBack => {
                game.continuations(NodeId::ROOT).next().is_some()
                    && game
                        .pending_after(game.line_end(NodeId::ROOT))
                        .is_none_or(|(_, pending)| pending.is_only_a_gap())
            }
            C::AcceptOffer => self.notice.as_ref().is_some_and(|notice| notice.action.is_some()),
            C::AddPairings(games) => !games.is_empty(),
            C::Show(Form::Pairings) => self.pairings.is_some(),
            C::Show(Form::IllegalMove) => game.variation_start(cursor).is_none(),
            C::Undo => self.entry.cleared.is_some() || self.editor.undo_name().is_some(),
            C::Redo => self.editor.redo_name().is_some(),
            C::NullMove => {
                !self.editor.position().is_check() && !self.editor.position().is_stalemate()
            }
            C::Promote | C::MakeMainLine => game.variation_start(cursor).is_some(),
            C::OfferDraw | C::DeleteFromHere | C::Mark(_) | C::CopyLine | C::Start | C::Back => {
                cursor != NodeId::ROOT
            }
            C::Forward | C::End => self.editor.next_move().is_some(),
            C::Autoplay => game.continuations(NodeId::ROOT).next().is_some(),
            C::PreviousGame => self.neighbour(-1).is_some(),
            C::NextGame => self.neighbour(1).is_some(),
            C::Find | C::FindPosition | C::SelectAllGames => self.shows_game_list(),
            C::DeleteGames => self.selection_is_listed(),
            C::ExportSelection => self.selection_is_listed() && self.jobs.is_idle(),
            C::SetComment(id, ..) | C::Show(Form::Comment(id, _)) => game.contains(*id),
            C::SetPending(id, _)
            | C::Rejoin(id, _)
            | C::RejoinWithoutFirst(id)
            | C::RejoinAs(id, _)
            | C::Show(Form::Pending(id)) => game.contains(*id) && game[*id].pending().is_some(),
            _ => true,
        }
    }

    fn carry_out(&mut self, command: Command) {
        use Command as C;
        match command {
            C::New => self.ask_before(Next::New),
            C::Open => self.choose_file(Purpose::Open),
            C::OpenFile(path) => self.ask_before(Next::Open(path)),
            C::ResumeDraft(folder) => self.ask_before(Next::Resume(folder)),
            C::Save => self.save(None),
            C::SaveAs => self.choose_file(Purpose::Save(None)),
            C::ExportGame => self.choose_file(Purpose::ExportGame),
            C::ExportSelection => self.choose_file(Purpose::ExportSelection),
            C::AppendGame => self.choose_file(Purpose::Append),
            C::RestoreBackup(backup) => self.ask_to_restore(backup),
            C::Print(command) => self.print(command),
            C::Quit => self.quit(),
            C::CancelJob => self.jobs.cancel(),

            C::Undo => match self.entry.cleared.take() {
                Some(text) => (self.entry, self.notice) = (Entry::with_text(text), None),
                None => self.editor.undo(),
            },
            C::Redo => self.editor.redo(),
            C::CopyGame => self.copy("the game as PGN", pgn::write(self.editor.game())),
            C::CopyText => self.copy(
                "the game as text",
                publish::move_list(self.editor.game(), self.settings.spelling()),
            ),
            C::CopyLine => self.copy("the moves", self.line_as_text()),
            C::CopyFen => self.copy("the position as FEN", fen_of(self.editor.position())),
            C::AskForPaste | C::Find | C::FocusBoard | C::OpenMenus => {}
            C::Paste(text) => self.paste(text),

            C::Play(ply) => self.play_on_the_board(ply),
            C::NullMove => self.play_on_the_board(Ply::Null),
            C::KeepBoth(ply) => {
                self.editor.undo();
                self.editor.forget_entered();
                self.play(ply);
            }
            C::Promote => self.edit("Promote Variation", Game::promote),
            C::MakeMainLine => self.edit("Make Main Line", Game::make_main_line),
            C::DeleteFromHere => self.delete_from_here(),
            C::Mark(nag) => self.edit("Mark", |game, at| game.toggle_mark(at, nag)),
            C::Draw(shape) => self.edit("Drawing", |game, at| game.toggle_shape(at, shape)),
            C::EditComment => self.show(Form::Comment(self.editor.cursor(), Slot::After)),
            C::SetComment(id, slot, prose) => {
                self.edit_by_typing("Comment", |game| game.set_comment(id, slot, &prose))
            }
            C::SetTags(tags) => self.edit_by_typing("Game Details", |game| game.set_tags(tags)),
            C::SetResult(verdict) => {
                self.close_form();
                self.edit("Result", |game, _| game.set_verdict(verdict));
            }
            C::Correct(correction) => self.correct(correction),
            C::TakeBack => self.take_back(),
            C::OfferDraw => self.edit("Draw Offer", Game::toggle_draw_offer),
            C::Finish(finish) => self.finish(finish),
            C::Clock(command) => self.time(command),
            C::Sheet(command) => self.in_sheet(command),
            C::SetUp(position) => self.set_up(&position),
            C::BreakOff(text, next) => self.break_off(&text, &next),
            C::OtherPart => self.go_to_other_part(),
            C::NextBoard => self.next_board(),
            C::ImportPairings => self.choose_file(Purpose::ImportPairings),
            C::AddPairings(games) => self.add_pairings(games),
            C::CopyResults => self.copy_results(),
            C::RecordingView => self.switch_recording_view(),
            C::TurnBoard => self.turn_board(),
            C::SwitchSound => {
                self.settings.move_sound ^= true;
                self.sound_the_move();
            }
            C::SetPending(id, text) => {
                self.form = None;
                self.edit_and_move("Pending Moves", |game, _| {
                    let language = game[id].pending()?.language();
                    Some(game.rejoin(id, pgn::pending_from_text(&text, language).as_ref()))
                });
            }
            C::Rejoin(id, language) => self.edit_and_move("Pending Moves", |game, _| {
                Some(game.rejoin(id, Some(&game[id].pending()?.in_language(language))))
            }),
            C::RejoinWithoutFirst(id) => {
                self.edit_and_move("Pending Moves", |game, _| Some(game.rejoin_without_first(id)))
            }
            C::RejoinAs(id, ply) => {
                self.edit_and_move("Pending Moves", |game, _| game.play(game[id].parent?, ply))
            }
            C::AddGame => self.add_game(),
            C::DuplicateGame => self.duplicate_game(),
            C::DeleteGames => self.delete_games(),

            C::Type(text) => self.type_text(&text),
            C::ClearEntry => self.clear_entry(),
            C::Submit => self.submit(),
            C::Pick(ply) => self.pick(ply),

            C::Start => self.editor.go_to(NodeId::ROOT),
            C::Back => self.editor.back(),
            C::Forward => self.editor.forward(),
            C::End => self.editor.go_to_end(),
            C::ChooseAbove => self.choose(-1),
            C::ChooseBelow => self.choose(1),
            C::GoTo(id) => self.editor.go_to(id),
            C::Autoplay => self.switch_autoplay(),
            C::PreviousGame => self.neighbour(-1).into_iter().for_each(|id| self.open_game(id)),
            C::NextGame => self.neighbour(1).into_iter().for_each(|id| self.open_game(id)),
            C::PickGame(id, picking) => self.pick_game(id, picking),
            C::SelectAllGames => self.select_rows(0..self.row_count()),
            C::SetQuery(query) => self.library.query = query,
            C::FindPosition => self.switch_position_search(),
            C::SortBy(order) => self.library.order = order,
            C::StopSurvey => self.survey = None,
            C::ResumeSurvey => self.survey_the_file(),

            C::Flip => self.flipped = !self.flipped,
            C::SwitchNotation if self.settings.notation == Style::Short => {
                self.settings.notation = Style::Long
            }
            C::SwitchNotation => self.settings.notation = Style::Short,
            C::SetSpelling(spelling) => {
                self.settings.set_spelling(spelling);
                self.draw_preview();
            }
            C::View(command) => self.change_view(command),
            C::Practice(command) => self.practise(command),
            C::Study(command) => self.study(command),
            C::SampleGame => self.add_sample_game(),
            C::WindowResized { size, maximized } => {
                self.window_size = size;
                self.settings.window_size =
                    if maximized { self.settings.window_size } else { size };
                self.settings.maximized = maximized;
            }
            C::Show(form) => self.show(form),
            C::CloseForm => drop(self.close_form()),
            C::CancelForm => {
                if self.close_form() {
                    self.editor.undo();
                    self.notice = Some(
                        Notice::passing("The changes were taken back.")
                            .offering("Keep them", Command::Redo),
                    );
                }
            }
            C::DismissNotice => self.notice = None,
            C::AcceptOffer => {
                if let Some(offer) = self.notice.take().and_then(|notice| notice.action) {
                    self.run(offer.command);
                }
            }

            C::DismissPrompt => self.prompt = None,
            C::Proceed(next) => self.answered().ask_before(next),
            C::SaveThen(next) => self.answered().save(Some(next)),
            C::Leave(next, leftover) => self.answered().leave(next, leftover),
            C::Choose(purpose) => self.answered().choose_file(purpose),
            C::UseTypedPath(purpose, path) => self.answered().use_typed_path(purpose, &path),
            C::Write(purpose, path, consent) => self.answered().write(purpose, path, consent),
        }
    }

    fn answered(&mut self) -> &mut Self {
        self.prompt = None;
        self
    }

    fn choose(&mut self, step: isize) {
        if self.entry.text().is_empty() {
            self.editor.choose(step);
        } else {
            self.entry.choose(step, self.preview());
        }
    }
}
