//! The view that fills the window. Each has its own state, which goes when the view is left.

pub mod commands;

use std::mem;
use std::path::PathBuf;
use std::sync::Arc;

use scorebook_chess::game::{Game, Limit, NodeId};
use scorebook_practice::Exercise;
use scorebook_sheet::handwriting::Page;
use scorebook_store::{PictureSource, ReadError, file_name};
use scorebook_text::{cause, sentence};

use crate::core::commands::{FileCommand, Prepare, SettingsCommand, ViewCommand};
use crate::core::editor::Editor;
use crate::core::effects::{Context, Notice, Prompt, ViewEvent, Wait};
use crate::core::storage::{
    Bookmark, KeptRecording, KeptSheet, keep_picture, photo_count, photos_of,
};
use crate::core::workspace::{Before, Workspace};
use crate::features::board::BoardView;
use crate::features::clocks::GameClocks;
use crate::features::games_view::GamesView;
use crate::features::input::Input;
use crate::features::mistakes::MistakesView;
use crate::features::practice::PracticeView;
use crate::features::recording::RecordingView;
use crate::features::sheet::SheetView;
use crate::features::side_board::SideBoard;

pub enum View {
    Board(Box<BoardView>),
    Games(Box<GamesView>),
    Recording(RecordingView),
    Sheet(Box<SheetView>),
    /// The sheet view while it checks a picture. Its state is the workspace's.
    Scan,
    Practice(Box<PracticeView>),
    Mistakes(Box<MistakesView>),
}

impl Default for View {
    fn default() -> Self {
        Self::Board(Box::default())
    }
}

impl View {
    /// For a document that has just been opened, with the view that its draft was left in, if any.
    pub(crate) fn adopt(
        &mut self,
        kept: Bookmark,
        workspace: &mut Workspace,
        cx: &mut Context<'_>,
    ) {
        match self {
            Self::Board(board) => board.forget_the_game(),
            Self::Games(games) => **games = GamesView::at(games.tab),
            // Text that a draft brings along may belong to a place that this view cannot show.
            Self::Recording(_) if !workspace.input.is_open() => {}
            Self::Recording(_)
            | Self::Sheet(_)
            | Self::Scan
            | Self::Practice(_)
            | Self::Mistakes(_) => *self = Self::default(),
        }
        if let Some(KeptRecording { sideways }) = kept.recording {
            *self = Self::Recording(RecordingView::new(sideways, cx));
        }
        if let Some(KeptSheet { other, cell, photo, photo_page }) = kept.sheet {
            self.open_sheet(
                other.into(),
                Some(cell),
                &mut workspace.editor,
                &mut workspace.input,
                cx,
            );
            if let Some(path) = photo {
                read_photo(PictureSource { path: path.into(), page: photo_page }, cx);
            }
        } else if workspace.scans.kept.has_pictures()
            && !workspace.input.is_open()
            && kept.recording.is_none()
        {
            *self = Self::Scan;
        }
    }

    /// What the draft keeps of the view.
    pub(crate) fn kept(&self) -> (Option<KeptSheet>, Option<KeptRecording>) {
        let kept = |recording: &RecordingView| KeptRecording { sideways: recording.sideways };
        match self {
            Self::Sheet(sheet) => (Some(sheet.kept()), sheet.returns_to.as_ref().map(kept)),
            Self::Recording(recording) => (None, Some(kept(recording))),
            Self::Board(_)
            | Self::Games(_)
            | Self::Scan
            | Self::Practice(_)
            | Self::Mistakes(_) => (None, None),
        }
    }

    /// Commits the text of a sheet's cell as far as a command asks. Other input is the workspace's.
    pub(crate) fn prepare(
        &mut self,
        prepare: Prepare,
        editor: &mut Editor,
        input: &mut Input,
        cx: &mut Context<'_>,
    ) -> Result<(), Limit> {
        let Self::Sheet(sheet) = self else { return Ok(()) };
        match prepare {
            Prepare::Nothing | Prepare::Field(_) => {}
            Prepare::Commit | Prepare::Step => sheet.end_cell(editor, input, cx)?,
            Prepare::Leave => {
                sheet.end_cell(editor, input, cx)?;
                editor.amend(tr_later!("Sheet"), scorebook_sheet::put_away);
            }
        }
        Ok(())
    }

    pub(crate) fn allows(command: &ViewCommand, workspace: &Workspace) -> bool {
        use ViewCommand as V;
        match command {
            V::StartExercise(exercise) => {
                let has_moves =
                    workspace.editor.game().continuations(NodeId::ROOT).next().is_some();
                has_moves || *exercise != Exercise::GuessMove
            }
            V::PractiseMistakes => {
                workspace.editor.game().has_moves() || workspace.rows().are_shown()
            }
            V::ShowScan => workspace.scans.kept.has_pictures(),
            V::NextPhotoOfTheGame => photo_count(workspace.editor.game().tags()) > 0,
            V::SwitchRecording
            | V::ShowRecording
            | V::SwitchSheet
            | V::SwitchGames
            | V::ShowGames(_)
            | V::OpenSheetAt(_)
            | V::OpenPhoto(_)
            | V::StartLadder
            | V::StopPractice
            | V::UseEngine(_)
            | V::Flip
            | V::TurnBoard => true,
        }
    }

    pub(crate) fn update(
        &mut self,
        command: ViewCommand,
        workspace: &mut Workspace,
        cx: &mut Context<'_>,
    ) {
        use ViewCommand as V;
        let Workspace { editor, input, list, scans, flipped, clocks, .. } = workspace;
        match (command, &mut *self) {
            (V::SwitchRecording, Self::Recording(_))
            | (V::SwitchSheet, Self::Scan)
            | (V::SwitchGames, Self::Games(_))
            | (V::StopPractice, _) => *self = Self::default(),
            (V::ShowGames(games), Self::Games(view)) => view.list(games, editor, list, cx),
            (V::ShowGames(games), _) => {
                cx.then(V::SwitchGames);
                cx.then(V::ShowGames(games));
            }
            (V::SwitchGames, _) => {
                input.leave_the_view(editor);
                *self = Self::Games(Box::default());
            }
            (V::ShowRecording, Self::Recording(_)) => {}
            (V::SwitchRecording | V::ShowRecording, _) => {
                input.leave_the_view(editor);
                *self = Self::Recording(RecordingView::new(false, cx));
            }
            (V::SwitchSheet, Self::Sheet(sheet)) => {
                *self = sheet.returns_to.take().map_or_else(Self::default, Self::Recording)
            }
            (V::SwitchSheet, _) if !scans.kept.has_pictures() => {
                self.open_sheet(0, None, editor, input, cx)
            }
            (V::SwitchSheet | V::ShowScan, _) => {
                input.leave_the_view(editor);
                scans.open_its_board(cx);
                *self = Self::Scan;
            }
            (V::OpenSheetAt(cell), _) => self.open_sheet(0, Some(cell), editor, input, cx),
            (V::OpenPhoto(picture), _) => read_photo(picture, cx),
            (V::NextPhotoOfTheGame, view) => {
                let shown = if let Self::Sheet(sheet) = view { sheet.photo.as_ref() } else { None };
                let (shown, game) =
                    (shown.map(|(source, _)| source.clone()), editor.game().clone());
                read_photo_of(game, editor.document().path().map(Into::into), shown, cx);
            }
            (V::StartExercise(exercise), _) => self.practise(Some(exercise), editor, input, cx),
            (V::StartLadder, _) => self.practise(None, editor, input, cx),
            (V::PractiseMistakes, _) => {
                input.leave_the_view(editor);
                *self = Self::Mistakes(MistakesView::new(list.rows(editor).all(), cx).into());
            }
            (V::UseEngine(program), Self::Board(board)) => {
                board.start_the_engine(Some(program), clocks, cx)
            }
            (V::UseEngine(program), _) => {
                cx.withdraw_offers_of(FileCommand::ChooseEngine);
                cx.then(SettingsCommand::Engine(program));
            }
            (V::TurnBoard, Self::Recording(recording)) => {
                recording.sideways = !recording.sideways;
                *flipped ^= !recording.sideways;
            }
            (V::Flip | V::TurnBoard, _) => *flipped = !*flipped,
        }
    }

    fn practise(
        &mut self,
        exercise: Option<Exercise>,
        editor: &mut Editor,
        input: &mut Input,
        cx: &mut Context<'_>,
    ) {
        input.leave_the_view(editor);
        let earlier = if let Self::Practice(practice) = self { Some(&**practice) } else { None };
        let practice = PracticeView::new(exercise, earlier, editor, cx);
        *self = practice.map_or_else(Self::default, |practice| Self::Practice(practice.into()));
    }

    pub(crate) fn handle(
        &mut self,
        event: ViewEvent,
        workspace: &mut Workspace,
        cx: &mut Context<'_>,
    ) {
        match event {
            ViewEvent::PhotoRead(source, Ok(picture)) => {
                let Workspace { editor, input, .. } = workspace;
                let count = photo_count(editor.game().tags());
                if !matches!(self, Self::Sheet(_)) {
                    let cell = editor.game().path_to(editor.cursor()).len().saturating_sub(1);
                    self.open_sheet(0, (count > 0).then_some(cell), editor, input, cx);
                }
                if count > 1 {
                    let told = tr!("This game has {n} photo." | "This game has {n} photos." % count);
                    cx.tell(Notice::passing(told).offering(tr!("Show the Next"), ViewCommand::NextPhotoOfTheGame));
                }
                if let Self::Sheet(sheet) = self {
                    sheet.photo = Some((source.clone(), Page::unread(picture).into()));
                }
            }
            ViewEvent::PhotoRead(source, Err(error)) => {
                cx.ask(Prompt::could_not_open(&source.path.display().to_string(), error))
            }
            ViewEvent::RepairsFound(suggestions) => {
                if let Self::Sheet(sheet) = self {
                    sheet.show_repairs(suggestions);
                }
            }
            ViewEvent::Explored(found) => {
                if let Self::Board(board) = self {
                    board.explorer.take(unless_unreadable(found, workspace, cx).map(|found| *found));
                }
            }
            ViewEvent::Surveyed(survey) => {
                if let Self::Games(games) = self {
                    games.take_survey(unless_unreadable(survey, workspace, cx));
                }
            }
            ViewEvent::StandingsMade(event, standings) => {
                if let Self::Games(games) = self {
                    games.take_standings(event, *standings);
                }
            }
            ViewEvent::AwakeEnded(false) => cx.tell(Notice::refusal(
                tr!("This desktop does not let Scorebook keep the screen awake. Turn sleep off in its settings."),
            )),
            ViewEvent::SoundPlayed(Err(error)) => {
                cx.then(SettingsCommand::MoveSound(false));
                cx.tell(Notice::refusal(tr!("The sound is off again. {reason}", reason = sentence(cause(&error)))));
            }
            ViewEvent::ScoresSaved(Err(error)) => {
                cx.tell(Notice::warning(tr!("The scores could not be saved: {cause}.", cause = cause(&error))))
            }
            ViewEvent::AwakeEnded(true) | ViewEvent::SoundPlayed(Ok(())) | ViewEvent::ScoresSaved(Ok(())) => {}
        }
    }

    /// After any command or event.
    pub(crate) fn refresh(
        &mut self,
        before: &Before,
        workspace: &mut Workspace,
        cx: &mut Context<'_>,
    ) {
        let Workspace { editor, side_board, own_side, flipped, .. } = workspace;
        if !matches!(self, Self::Board(_))
            || side_board.as_ref().is_some_and(|it| !it.belongs_to(editor))
        {
            SideBoard::leave(side_board, cx);
        }
        // The recording view is turned to suit the table.
        if !matches!(self, Self::Recording(_)) {
            own_side.turn(flipped, editor, &cx.settings.own_name);
        }
        match self {
            Self::Board(board) => board.refresh(workspace.has_moved_since(before), workspace, cx),
            Self::Games(games) => games.refresh(workspace, cx),
            Self::Sheet(sheet) => sheet.refresh(&mut workspace.editor, cx),
            Self::Scan if !workspace.scans.kept.has_pictures() => *self = Self::default(),
            Self::Recording(_) | Self::Scan | Self::Practice(_) | Self::Mistakes(_) => {}
        }
        workspace.input.set_recording(matches!(self, Self::Recording(_)));
    }

    /// Lets time pass. Returns the seconds after which the view changes by itself.
    pub(crate) fn tick(
        &mut self,
        now: f64,
        editor: &mut Editor,
        clocks: &GameClocks,
        cx: &mut Context<'_>,
    ) -> Option<f64> {
        match self {
            Self::Board(board) => board.tick(now, editor, clocks, cx),
            Self::Practice(practice) => practice.tick(cx.now()),
            Self::Games(_)
            | Self::Recording(_)
            | Self::Sheet(_)
            | Self::Scan
            | Self::Mistakes(_) => None,
        }
    }

    fn open_sheet(
        &mut self,
        side: usize,
        cell: Option<usize>,
        editor: &mut Editor,
        input: &mut Input,
        cx: &mut Context<'_>,
    ) {
        input.leave_the_view(editor);
        let mut sheet = SheetView::new(side, cell, editor, cx);
        if let Self::Recording(recording) = mem::take(self) {
            sheet.returns_to = Some(recording);
        }
        *self = Self::Sheet(sheet.into());
    }
}

fn unless_unreadable<T>(
    found: Result<T, ReadError>,
    workspace: &Workspace,
    cx: &mut Context<'_>,
) -> Option<T> {
    let what = tr!("The file cannot be read to its end.");
    found.inspect_err(|error| cx.reading_failed(&workspace.editor, what, error)).ok()
}

fn read_photo(mut source: PictureSource, cx: &mut Context<'_>) {
    let (label, folders) =
        (tr!("Opening {file}…", file = file_name(&source.path)), cx.folders().clone());
    if !source.path.starts_with(&folders.pictures) {
        cx.then(SettingsCommand::RememberFolderOf(source.path.clone()));
    }
    cx.wait_for(label, Wait::Cancellable, move |_| {
        if source.page.is_none()
            && let Ok(pictures) = PictureSource::all_in(&source.path)
        {
            source.page = pictures[0].page;
        }
        let picture = source.open();
        // The moves are typed, so without a copy only the picture beside them could go missing.
        if let Some(Ok(copy)) = picture.is_ok().then(|| keep_picture(&source.path, &folders)) {
            source.path = copy;
        }
        ViewEvent::PhotoRead(source, picture)
    });
}

/// The one after the photo that is shown.
fn read_photo_of(
    game: Arc<Game>,
    file: Option<PathBuf>,
    shown: Option<PictureSource>,
    cx: &mut Context<'_>,
) {
    let folders = cx.folders().clone();
    cx.wait_for(tr!("Opening the pictures…"), Wait::Cancellable, move |_| {
        let mut photos = photos_of(game.tags(), file.as_deref(), &folders);
        let next = photos.iter().position(|it| Some(it) == shown.as_ref()).map_or(0, |at| at + 1);
        let photo = photos.swap_remove(next % photos.len());
        let picture = photo.open();
        ViewEvent::PhotoRead(photo, picture)
    });
}
