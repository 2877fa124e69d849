//! Makes up a command for the prompt, dialog, view or field that is open.

use scorebook_chess::game::{GameResult, fen_of};
use scorebook_practice::Answer;
use scorebook_publish::{Cleaning, Format, FrontMatter, ShareOptions};
use shakmaty::Color;
use test_support::language;

use super::commands::User;
use crate::*;

impl User<'_> {
    pub fn for_what_is_open(&mut self, app: &App) -> Option<Command> {
        if app.is_in_a_file_dialog() {
            return Some(self.any([
                ListCommand::Below.into(),
                ListCommand::Above.into(),
                FileCommand::Quit.into(),
            ]));
        }
        if let Some(gap) = app.gap().filter(|_| !app.is_covered() && self.rng.bool()) {
            return self
                .rng
                .choice(gap.drags())
                .map(|drag| InputCommand::PlayBehindTheGap(drag).into());
        }
        if let Some(prompt) = app.prompt() {
            let answer = self.rng.usize(..=prompt.answers.len());
            return Some(Command::from(if let Some((_, path)) = &prompt.asks_for_path {
                if path.ends_with("-typed") {
                    MessageCommand::AnswerWithPath
                } else {
                    let name = format!("{}-typed", self.word());
                    MessageCommand::TypePath(self.home.path(&name).to_string_lossy().into())
                }
            } else if answer < prompt.answers.len() {
                MessageCommand::Answer(answer)
            } else {
                MessageCommand::DismissPrompt
            }));
        }
        if let Some(dialog) = &app.dialog {
            return Some(self.in_dialog(dialog, app));
        }
        if let Some(notice) = self.rng.choice(app.notices()).filter(|_| self.one_in(3)) {
            return Some(
                self.any([MessageCommand::Accept(notice.id), MessageCommand::AcceptOffer]).into(),
            );
        }
        match (&app.view, app.input().field()) {
            (View::Practice(practice), _) => Some(self.any([
                PracticeCommand::Type(practice.drill.task.solution(Default::default())).into(),
                PracticeCommand::Enter.into(),
                PracticeCommand::Restart(practice.drill.setup).into(),
                PracticeCommand::NextGame.into(),
                PracticeCommand::Answer(Answer::Skip).into(),
                ViewCommand::StopPractice.into(),
                ViewCommand::StopPractice.into(),
            ])),
            (View::Mistakes(view), _) => {
                let position = view.question.as_ref().map(|it| it.mistake.position().clone());
                let given = self.ply(&position.unwrap_or_default()).as_move()?;
                Some(self.any([
                    ReviewCommand::Games(view.unreviewed.clone()).into(),
                    MistakesCommand::ChooseLearner(Learner::Unnamed(Color::Black)).into(),
                    MistakesCommand::Type("d4".into()).into(),
                    MistakesCommand::Enter.into(),
                    MistakesCommand::Play(given).into(),
                    MistakesCommand::ShowAnswer.into(),
                    MistakesCommand::Next.into(),
                    MistakesCommand::Again.into(),
                    MistakesCommand::ShowInTheGame.into(),
                    MistakesCommand::PrintWorksheet.into(),
                    ViewCommand::StopPractice.into(),
                    ViewCommand::StopPractice.into(),
                ]))
            }
            _ if app.side_board().is_some() => self.rng.bool().then(|| self.studying(app)),
            (View::Games(_), _) => self.rng.bool().then(|| self.for_many_games(app)),
            (View::Scan, _) => Some(self.in_scan(app).into()),
            (View::Sheet(sheet), _) => self.rng.bool().then(|| self.in_sheet(sheet, app)),
            (_, Field::Comment(anchor, slot)) => {
                let prose = app.editor().game().comment(anchor.node, *slot).prose();
                self.rng
                    .bool()
                    .then(|| InputCommand::TypeComment(format!("{prose} {}", self.word())).into())
            }
            (_, Field::Pending { text, .. }) => {
                let typed = InputCommand::TypePending(format!("{text} {}", self.word()));
                self.any([Some(typed.clone()), Some(typed), Some(InputCommand::ApplyPending), None])
                    .map(Into::into)
            }
            (View::Recording(_), Field::MoveBox(_)) if self.one_in(3) => Some(self.any([
                Correction::Unknown.into(),
                Correction::Pending(app.notices().len()).into(),
                Correction::Pending(0).into(),
                Correction::Replace.into(),
                StepCommand::Back.into(),
                StepCommand::End.into(),
                EditCommand::TakeBack.into(),
            ])),
            (_, Field::ClockTime(_)) => Some(InputCommand::SubmitTime.into()),
            _ if app.correction_prompt().is_some() => Some(self.typing(app).into()),
            _ => (!app.input().typed().is_empty() && self.one_in(4))
                .then(|| InputCommand::Cancel.into()),
        }
    }

    fn in_dialog(&mut self, dialog: &Dialog, app: &App) -> Command {
        let (editor, close) =
            (app.editor(), self.any([DialogCommand::Close, DialogCommand::Cancel]).into());
        let fill = |form| DialogCommand::Fill(form).into();
        match dialog {
            _ if self.one_in(4) => close,
            Dialog::Details(details) => {
                let (mut form, word) = (details.form(), self.word());
                match form.text.field(self.any(["Site", "WhiteTeam", "none"])) {
                    _ if self.one_in(5) => form.chosen_result = Some(self.any(GameResult::ALL)),
                    Some(field) => *field += &word,
                    None => form.text.other_tags.push((word.clone(), word)),
                }
                fill(Form::Details(form.into()))
            }
            Dialog::ManyDetails(details) => match details.text.clone() {
                Some(mut text) if text.other_tag.1.is_empty() => {
                    text.other_tag = (self.word(), self.word());
                    fill(Form::ManyDetails(Some(text).into()))
                }
                text => text
                    .and_then(|text| text.changes().ok())
                    .map_or(close, |changes| BulkCommand::SetDetails(changes).into()),
            },
            Dialog::Rename(form) if form.new == form.old => fill(Form::Rename(
                RenameDialog { new: self.any(["A", "B"]).into(), ..form.form() }.into(),
            )),
            Dialog::Rename(form) => {
                BulkCommand::Rename(form.kind, form.old.clone(), form.new.clone()).into()
            }
            Dialog::Clocks(text) => match text.setting([None; 2]).filter(|_| self.rng.bool()) {
                Some((times, control)) => {
                    ClockCommand::Set { times, control, running: true }.into()
                }
                None => {
                    let control = self.any(["90+30", "soon"]).into();
                    fill(Form::Clocks(ClocksText { control, ..text.form() }.into()))
                }
            },
            Dialog::Copies(copies) => match copies.merger() {
                Some(merger) if self.rng.bool() => BulkCommand::Merge(merger).into(),
                _ => fill(Form::Copies(
                    Vec::from_iter(copies.form().iter().map(|_| self.rng.bool())).into(),
                )),
            },
            Dialog::Pairings(form) if self.rng.bool() => {
                let mut form = form.clone();
                *form.shared.field("Site").unwrap() += &self.word();
                fill(Form::Pairings(form))
            }
            Dialog::Pairings(form) => {
                let (games, _) = form.games();
                let to_a_new_file = FileCommand::Proceed(Next::NewWith(games.clone()));
                self.any([BulkCommand::AddPairings(games).into(), to_a_new_file.into()])
            }
            Dialog::Publish(_) if self.one_in(3) => {
                use Format as F;
                let format = self.any([
                    F::Pgn,
                    F::WebPage,
                    F::Word,
                    F::Text,
                    F::Bulletin,
                    F::Animation,
                    F::Link,
                ]);
                let cleaning = self.any([Cleaning::AsItIs, Cleaning::Clean, Cleaning::Bare]);
                SettingsCommand::Sharing(ShareOptions {
                    format,
                    cleaning,
                    ..app.settings().sharing
                })
                .into()
            }
            Dialog::Publish(_) => self.any([
                PublishCommand::SetCaption("<b>".into()).into(),
                PublishCommand::SetScope(PublishScope::Selection).into(),
                PublishCommand::ShowPage(1).into(),
                PublishCommand::SetFrontMatter(FrontMatter {
                    title: "<b>".into(),
                    introduction: "&".into(),
                })
                .into(),
                PublishCommand::SetBottom(Color::Black).into(),
                PublishCommand::TakeTheMainLine(true).into(),
                PublishCommand::ToViewer.into(),
                PublishCommand::ToFile.into(),
                PublishCommand::ToClipboard.into(),
                SettingsCommand::Printing(app.settings().printing).into(),
                SettingsCommand::Diagram(scorebook_publish::DiagramOptions {
                    svg: true,
                    ..app.settings().diagram
                })
                .into(),
            ]),
            Dialog::SetUp(form) => {
                match (form.position().ok().filter(|_| self.rng.bool()), &form.illegal) {
                    (Some(position), None) => GamesCommand::SetUp(position.into()).into(),
                    (Some(position), Some(text)) => {
                        GamesCommand::BreakOff(text.clone(), position.into()).into()
                    }
                    (None, _) => {
                        let mut form = form.clone();
                        form.fen = fen_of(&self.ply(editor.position()).after(editor.position()));
                        form.read_the_fen();
                        fill(Form::SetUp(form))
                    }
                }
            }
            Dialog::Eboard(_) if self.rng.bool() => fill(Form::Eboard(Box::new("COM4".into()))),
            Dialog::Eboard(dialog) => LiveCommand::Connect(dialog.form()).into(),
            Dialog::Camera(_) | Dialog::CameraDoubts(_) => self.camera(app),
            // These have no commands of their own.
            _ => close,
        }
    }

    fn in_scan(&mut self, app: &App) -> ScanCommand {
        let (scans, side) = (&app.workspace.scans, self.rng.usize(..2));
        let at = scans
            .reading
            .as_ref()
            .map(|reading| reading.transcript.situation(scans.kept.ply).position.clone());
        let played = self
            .ply(&at.unwrap_or_default())
            .as_move()
            .map_or(ScanCommand::Enter, ScanCommand::Play);
        let all = [
            played.clone(),
            played,
            ScanCommand::Type(self.moves(app)),
            ScanCommand::Open(
                vec![self.file(), self.home.path("photo.png")],
                self.any([Destination::Queue, Destination::Side(side)]),
            ),
            ScanCommand::Paste(image::RgbaImage::new(3, 3).into()),
            ScanCommand::TakeNextPicture(side),
            ScanCommand::ShowPage(side, self.rng.usize(..3)),
            ScanCommand::OtherSheet,
            ScanCommand::RemovePage,
            ScanCommand::SetLayout(Default::default()),
            ScanCommand::SetLanguage(language("de")),
            ScanCommand::GoTo(self.rng.usize(..4)),
            ScanCommand::Step(-1),
            ScanCommand::Browse(1),
            ScanCommand::Pick(self.rng.usize(..5)),
            ScanCommand::Enter,
            ScanCommand::Remove,
            ScanCommand::SetResult(scorebook_chess::game::GameResult::Draw),
            ScanCommand::Undo(self.rng.usize(..4)),
            ScanCommand::Redo,
            ScanCommand::ClearText,
            ScanCommand::Accept,
            ScanCommand::Accept,
            ScanCommand::Skip,
            ScanCommand::TypeInstead,
            ScanCommand::Stop,
            ScanCommand::EndHere,
            ScanCommand::ShowPile,
            ScanCommand::Later,
            ScanCommand::StepBoard(1),
        ];
        let place = self.rng.usize(..3);
        let in_the_pile = self.any([
            PileCommand::Select(place),
            PileCommand::GiveBoard(place),
            PileCommand::TakeBoardAway,
            PileCommand::JoinTo(place),
            PileCommand::TakeApart,
            PileCommand::Open,
            PileCommand::Open,
            PileCommand::LeaveOut,
            PileCommand::Walk,
            PileCommand::AcceptAll,
        ]);
        if scans.kept.has_a_sheet() || self.one_in(4) {
            self.any(all)
        } else {
            ScanCommand::Pile(in_the_pile)
        }
    }

    fn in_sheet(&mut self, sheet: &SheetView, app: &App) -> Command {
        let doubt = sheet.suggestion().and_then(|found| found.doubts.first());
        let all = [
            SheetCommand::GoTo(self.rng.usize(..2), self.rng.usize(..12)),
            SheetCommand::InsertText(self.moves(app)),
            SheetCommand::Enter,
            SheetCommand::Select(self.rng.usize(..12)),
            self.ply(sheet.shown_position().0)
                .as_move()
                .map_or(SheetCommand::Last, SheetCommand::Play),
            SheetCommand::Edit,
            SheetCommand::Accept,
            SheetCommand::SetLanguage(language("de")),
            SheetCommand::ChoosePhoto,
            SheetCommand::ClosePhoto,
            doubt.map_or(SheetCommand::Last, |doubt| {
                SheetCommand::Settle(doubt.picks[0], "e4".into())
            }),
        ];
        if self.one_in(3) { ViewCommand::SwitchSheet.into() } else { self.any(all).into() }
    }
}
