//! Makes up a command that a user could give, often on a stale target.

use std::path::PathBuf;

use fastrand::Rng;
use scorebook_chess::game::{
    Brush, Finish, GameResult, NamedLine, NodeId, Shape, Slot, TimeControl,
};
use scorebook_chess::notation::{self, Nag, Ply, Situation, Spelling, Style};
use scorebook_chess::pgn::Column;
use scorebook_live::camera::testing::ScriptedCamera;
use scorebook_live::camera::{Device, Input, Pace};
use scorebook_live::{Report, Signal};
use scorebook_store::{Filter, Order, SortKey, Subset};
use scorebook_text::Locale;
use scorebook_tournament::{Fault, NameKind, StandingsTable};
use shakmaty::{Color, Position, Square};
use test_support::language;

use super::inventory::unique_word;
use crate::testing::Home;
use crate::*;

/// The files in the test's folder that can be opened.
pub const FILES: [&str; 5] = ["club.pgn", "other.pgn", "printed.pdf", "pairings.csv", "photo.png"];

pub struct User<'a> {
    pub rng: Rng,
    pub home: &'a Home,
    words_made: usize,
    camera: ScriptedCamera,
}

impl<'a> User<'a> {
    pub fn new(seed: u64, home: &'a Home) -> Self {
        Self { rng: Rng::with_seed(seed), home, words_made: 0, camera: ScriptedCamera::default() }
    }

    pub fn one_in(&mut self, count: usize) -> bool {
        self.rng.usize(..count) == 0
    }

    pub fn word(&mut self) -> String {
        self.words_made += 1;
        unique_word(self.words_made)
    }

    pub fn file(&mut self) -> PathBuf {
        let name = self.any(FILES);
        self.home.path(name)
    }

    /// Mostly one that belongs to what is open, and otherwise any.
    pub fn command(&mut self, app: &App) -> Command {
        let own = if self.one_in(4) { None } else { self.for_what_is_open(app) };
        own.unwrap_or_else(|| match self.rng.usize(..24) {
            0..=5 => self.typing(app).into(),
            6..=7 => InputCommand::Play(self.ply(app.editor().position())).into(),
            8..=9 => self.step(app).into(),
            10..=11 => self.correction(),
            12..=13 => self.file_command(app),
            14..=16 => self.any(TABLE).command.clone(),
            17 => self.for_many_games(app),
            18..=19 => self.live(app),
            20 => self.studying(app),
            _ => self.unlisted(app),
        })
    }

    pub fn any<I: IntoIterator<IntoIter: ExactSizeIterator>>(&mut self, all: I) -> I::Item {
        self.rng.choice(all).unwrap()
    }

    pub fn ply(&mut self, position: &shakmaty::Chess) -> Ply {
        self.rng.choice(position.legal_moves()).map_or(Ply::Null, Ply::Move)
    }

    fn node(&mut self, app: &App) -> NodeId {
        let game = app.editor().game();
        let any = self.any(Vec::from_iter(game.node_ids().chain([NodeId::ROOT])));
        if self.rng.bool() { game.first_pending().unwrap_or(any) } else { any }
    }

    /// Up to two legal moves or words of other kinds. The last may lack its space.
    pub fn moves(&mut self, app: &App) -> String {
        let mut position = app.editor().position().clone();
        let mut words = Vec::new();
        for _ in 0..self.rng.usize(1..=2) {
            let ply = self.ply(&position);
            let legal = notation::write(ply, Situation::of(&position), Style::Short.into());
            position = ply.after(&position);
            words.push(match self.rng.usize(..24) {
                0..=1 => self.word(),
                2 => "Ka5".into(),
                3 => self.any(["?", "!?", "(=)", "1:29", "85", "1-0"]).into(),
                4 => format!("{}. {legal}", position.fullmoves().get() + self.rng.u32(..2)),
                5..=8 => legal + "!",
                _ => legal,
            });
        }
        words.join(" ") + if self.one_in(5) { "" } else { " " }
    }

    pub fn typing(&mut self, app: &App) -> InputCommand {
        let typed = app.input().typed();
        let gap = if typed.is_empty() || typed.ends_with(' ') { "" } else { " " };
        InputCommand::Type(format!("{typed}{gap}{}", self.moves(app)))
    }

    fn step(&mut self, app: &App) -> StepCommand {
        let node = self.node(app);
        self.any([StepCommand::Back, StepCommand::Back, StepCommand::End, StepCommand::GoTo(node)])
    }

    fn correction(&mut self) -> Command {
        let rank = self.rng.usize(..3);
        self.any([
            Correction::Replace.into(),
            Correction::Insert.into(),
            Correction::Remove.into(),
            Correction::RemovePair.into(),
            Correction::Cancel.into(),
            StepCommand::GoToPending(rank).into(),
            EditCommand::TakeBack.into(),
        ])
    }

    fn file_command(&mut self, app: &App) -> Command {
        let draft =
            self.rng.choice(&app.files.other_drafts.listed).map(|draft| draft.folder.clone());
        let backup = self.rng.choice(&app.files.listed_backups).cloned();
        let all = [
            Some(FileCommand::OpenFile(self.file())),
            Some(FileCommand::OpenDropped(vec![self.file(), self.file()])),
            Some(FileCommand::OpenFile(self.home.path("printed.pdf"))),
            Some(FileCommand::Save),
            Some(FileCommand::ExportSelection),
            Some(FileCommand::AppendSelection),
            Some(FileCommand::Proceed(Next::Reload(None))),
            draft.map(FileCommand::ResumeDraft),
            backup.map(FileCommand::RestoreBackup),
        ];
        self.any(all).unwrap_or(FileCommand::Save).into()
    }

    /// The commands that have no row in the table.
    fn unlisted(&mut self, app: &App) -> Command {
        let (editor, node, moves) = (app.editor(), self.node(app), self.moves(app));
        let (ply, side) = (self.ply(editor.position()), Color::from_white(self.rng.bool()));
        let game =
            editor.document().id_at(self.rng.usize(..editor.document().game_count())).unwrap();
        let pasted = [
            moves.clone(),
            format!("1. d4 {{{}}} d5 (1... Nf6) *", self.word()),
            format!("[Event \"{}\"] 1. c4 *{}", self.word(), " ".repeat(20_000)),
            "8/P7/8/7k/8/8/8/K7 w - - 0 1".into(),
            "1\tAdler\tBöhm\n2\tChen\tDiaz\n".into(),
        ];
        let spelling =
            Spelling { language: language(self.any(["en", "de"])), ..Style::Short.into() };
        let all: [Command; _] = [
            InputCommand::Submit.into(),
            InputCommand::Cancel.into(),
            InputCommand::Pick(self.rng.choice(app.preview().fitting).unwrap_or(ply)).into(),
            InputCommand::TypeTime("7".into()).into(),
            InputCommand::EditComment(node, self.any([Slot::Before, Slot::After])).into(),
            InputCommand::EditPending(node).into(),
            InputCommand::EditPending(editor.game().first_pending().unwrap_or(node)).into(),
            EditCommand::Mark(Nag(self.rng.u8(..20))).into(),
            EditCommand::Draw(Shape { brush: Brush::Green, from: Square::A1, to: Square::A8 })
                .into(),
            EditCommand::Rejoin(node, Default::default()).into(),
            EditCommand::RejoinWithoutFirst(node).into(),
            EditCommand::RejoinAs(node, ply).into(),
            EditCommand::SetResult(GameResult::Open).into(),
            EditCommand::Finish(self.any([Finish::Claim, Finish::Resignation(side)])).into(),
            ClockCommand::Set {
                times: [None; 2],
                control: TimeControl::parse("2/60+5:30"),
                running: self.rng.bool(),
            }
            .into(),
            ClockCommand::Remove.into(),
            GamesCommand::Paste(self.any(pasted)).into(),
            GamesCommand::OtherPart.into(),
            ListCommand::Pick(game, self.any([Picking::Only, Picking::Toggle, Picking::Range]))
                .into(),
            ListCommand::Below.into(),
            ListCommand::SetQuery(self.any(["", "", "a"]).into()).into(),
            ListCommand::SortBy(Order {
                key: self.any([
                    SortKey::PlaceInTheFile,
                    SortKey::Moves,
                    SortKey::Tag(Column::White),
                ]),
                descending: self.rng.bool(),
            })
            .into(),
            self.any([ListCommand::StopIndexing, ListCommand::ResumeIndexing]).into(),
            BoardCommand::AddLine(0).into(),
            FoldCommand::Switch(node).into(),
            InputCommand::RefuseDrag(self.any(Square::ALL), self.any(Square::ALL)).into(),
            SettingsCommand::Panes(Default::default()).into(),
            SettingsCommand::Language(self.rng.choice(Vec::from_iter(Locale::all()))).into(),
            RecordingCommand::SwitchSound.into(),
            SettingsCommand::Spelling(spelling).into(),
            SettingsCommand::WindowResized { size: [1200, 800], maximized: self.rng.bool() }.into(),
            MessageCommand::CancelJob.into(),
            MessageCommand::Dismiss(
                app.notices().first().map(|notice| notice.id).unwrap_or_default(),
            )
            .into(),
        ];
        self.any(all)
    }

    pub fn studying(&mut self, app: &App) -> Command {
        let (shown, game) = (app.shown(), app.editor().id());
        let (ply, node) = (self.ply(shown.position()), self.node(app));
        let all: [Command; _] = [
            self.any([
                ReviewCommand::CurrentGame,
                ReviewCommand::ListedGames,
                ReviewCommand::Games(vec![game]),
            ])
            .into(),
            self.any([
                ReviewCommand::Stop,
                ReviewCommand::Resume,
                ReviewCommand::Dismiss,
                ReviewCommand::Forget,
            ])
            .into(),
            self.any([ReviewCommand::AddMarks, ReviewCommand::AddBetterLines(Some(node))]).into(),
            ReferenceCommand::Use(self.file()).into(),
            self.any([
                ReferenceCommand::Visit(0),
                ReferenceCommand::Show(false),
                ReferenceCommand::Stop,
            ])
            .into(),
            SideCommand::Follow(NamedLine::of(ply, shown.cursor())).into(),
            SideCommand::Follow(NamedLine::of(ply, node)).into(),
            SideCommand::Visit(test_support::game("1. d4 Nf6 2. c4 *").into(), Box::default())
                .into(),
            self.any([SideCommand::Keep, SideCommand::Return]).into(),
            SideCommand::Keep.into(),
            SideCommand::End { keep: self.any([true, false]), then: Next::New }.into(),
            ViewCommand::PractiseMistakes.into(),
            ListCommand::ShowMove(game, vec![0, 1]).into(),
            ListCommand::LeaveOutComments.into(),
            SettingsCommand::OwnName(self.any(["A", "B"]).into()).into(),
        ];
        self.any(all)
    }

    fn live(&mut self, app: &App) -> Command {
        let board = app.workspace.live.as_ref();
        if board.is_some_and(|live| live.camera().is_some()) && !self.one_in(4) {
            return self.camera(app);
        }
        let question = board.and_then(|board| board.session.question());
        let explanation = question.and_then(|question| question.explanations.first()).cloned();
        let join =
            board.and_then(|board| board.session.parted.as_ref()).map(|(_, all)| all[0].clone());
        let answer = self.any([
            scorebook_live::Answer::Wait,
            scorebook_live::Answer::IllegalMove,
            scorebook_live::Answer::Moves(explanation.unwrap_or_default()),
        ]);
        let all: [Command; _] = [
            LiveCommand::Connect("COM3".into()).into(),
            LiveCommand::Answer(answer).into(),
            self.any([LiveCommand::Join(join.unwrap_or_default()), LiveCommand::LeaveApart]).into(),
            self.any([BroadcastCommand::Start, BroadcastCommand::StartReplacing])(
                self.home.path("live"),
            )
            .into(),
            Correction::Unknown.into(),
            ViewCommand::SwitchRecording.into(),
            DialogCommand::Show(DialogKind::DETAILS).into(),
        ];
        self.any(all)
    }

    /// What an electronic board shows next: mostly one more move of its game, and sometimes several or none that fit.
    pub fn pieces(&mut self, app: &App) -> Option<shakmaty::Board> {
        let board = app.workspace.live.as_ref()?;
        let mut position = board.session.game[board.session.node()].position.clone();
        let is_waiting =
            board.camera().is_some() && board.session.phase() == scorebook_live::Phase::SettingUp;
        for _ in 0..self.any([1, 1, 1, 2, 3]) * usize::from(!is_waiting) {
            position = self.ply(&position).after(&position);
        }
        let mut pieces = position.board().clone();
        if self.one_in(8) {
            pieces = shakmaty::Board::new();
        } else if self.one_in(if app.dialog.is_some() { 2 } else { 12 }) {
            // The signal for 0-1.
            for (side, square) in [(Color::White, Square::D4), (Color::Black, Square::E5)] {
                pieces.king_of(side).into_iter().for_each(|king| pieces.discard_piece_at(king));
                pieces.set_piece_at(square, side.king());
            }
        }
        Some(pieces)
    }

    pub fn signal_of(&mut self, pieces: shakmaty::Board, app: &App) -> Signal {
        let Some(live) = app.workspace.live.as_ref().filter(|live| live.camera().is_some()) else {
            return Signal::Report(Report::AllSquares(pieces));
        };
        self.camera.hidden = shakmaty::Bitboard(self.rng.u64(..) & self.rng.u64(..));
        self.camera.is_aiming = live.is_aiming();
        if self.one_in(30) { Signal::Ended(None) } else { self.camera.sight_of(&pieces) }
    }

    pub fn camera_input(&mut self) -> Input {
        let webcam = Input::Device(Device { id: "0".into(), name: "Webcam".into() });
        self.any([webcam, Input::Film(self.home.path("film.mp4"))])
    }

    pub fn camera(&mut self, app: &App) -> Command {
        let (live, game) = (app.workspace.live.as_ref(), app.editor().game());
        let node =
            live.and_then(|live| live.doubt_in(app.editor())).unwrap_or(app.editor().cursor());
        let played = self.ply(game.position_before(node));
        let pace = self.any([Pace::Aiming, Pace::AsPlayed, Pace::Fastest]);
        let all = [
            CameraCommand::ChooseFilm,
            CameraCommand::ChooseFolder,
            CameraCommand::Open(self.camera_input()),
            CameraCommand::PlaceGrid(None),
            CameraCommand::SwapSides,
            CameraCommand::Start(pace),
            CameraCommand::SetPace(pace),
            CameraCommand::SwitchOn,
            CameraCommand::Settle(node, played),
            CameraCommand::Settle(node, game[node].ply().unwrap_or(played)),
            CameraCommand::EnterAnother(node),
        ];
        LiveCommand::Camera(self.any(all)).into()
    }

    pub fn for_many_games(&mut self, app: &App) -> Command {
        let (document, name) = (app.editor().document(), self.any(["A", "B", "Adler"]).to_owned());
        let game = document.id_at(self.rng.usize(..document.game_count())).unwrap();
        let subset = Subset { description: String::new(), ids: vec![game] };
        let round = self.rng.bool().then(|| "1".into());
        let all: [Command; _] = [
            ViewCommand::SwitchGames.into(),
            ViewCommand::ShowGames(subset.into()).into(),
            GamesCommand::Duplicate.into(),
            DialogCommand::Show(DialogKind::COPIES).into(),
            DialogCommand::Show(DialogKind::DETAILS).into(),
            DialogCommand::ShowRename(NameKind::Player, name.clone()).into(),
            BulkCommand::SetTieBreaks(String::new(), "DE,PS".parse().unwrap()).into(),
            BulkCommand::StripComments.into(),
            self.any([BulkCommand::TakeListedResult, BulkCommand::KeepOwnResult]).into(),
            BulkCommand::AddFile(self.file()).into(),
            ListCommand::Extend(self.any([-1, 1])).into(),
            ListCommand::SetFilter(Filter { round, ..Filter::default() }).into(),
            ListCommand::ShowAll.into(),
            ListCommand::Explore(self.ply(app.editor().position()), game).into(),
            ListCommand::StopExploring.into(),
        ];
        let in_their_view = [
            SurveyCommand::ShowTab(self.any([GamesTab::Games, GamesTab::Standings])),
            SurveyCommand::ChooseEvent(String::new()),
            SurveyCommand::CopyStandings(self.any([StandingsTable::Rounds, StandingsTable::Teams])),
            SurveyCommand::ListFault(self.any([None, Some(Fault::NoResult)])),
            SurveyCommand::ListPlayer(name.clone(), None),
            SurveyCommand::FindPlayer(name.clone()),
            SurveyCommand::TellApart(name, "B".into()),
        ];
        if app.games().is_some() && self.rng.bool() {
            self.any(in_their_view).into()
        } else {
            self.any(all)
        }
    }
}
