//! Keeping the draft and the settings up to date, and carrying on from them at the next start.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::jobs::Jobs;
use super::leaving::could_not_open;
use super::timing::GameClocks;
use super::{App, Command, Desktop, Editor, Entry, Notice, Prompt, SheetView, Tone, Wake};
use crate::pgn::{CodePage, NotChess};
use crate::store::{
    Backups, Bookmark, Document, Draft, DraftSummary, DraftWriter, Folders, ReadError, Report,
    Rescued, Settings, Snapshot, file_name,
};
use crate::text::cause;
use crate::tournament::is_table;

/// A document that is ready to be shown.
pub(super) struct Opened {
    pub editor: Editor,
    pub bookmark: Bookmark,
    /// The draft that it came from, and goes on writing to.
    pub draft: Option<Draft>,
    pub warning: Option<String>,
}

impl Opened {
    pub fn untitled() -> Self {
        Self {
            editor: Editor::untitled(),
            bookmark: Bookmark::default(),
            draft: None,
            warning: None,
        }
    }

    pub fn file(path: &Path, code_page: Option<CodePage>) -> Result<Self, String> {
        let document = match Document::open(path, code_page) {
            Err(ReadError::NotChess(NotChess::Pdf)) => Document::from_pdf(path),
            opened => opened,
        };
        let document = document.map_err(|error| error.to_string())?;
        let editor = Editor::new(document, None, &[]).map_err(|limit| limit.to_string())?;
        Ok(Self { editor, ..Self::untitled() })
    }

    pub fn draft_in(folder: &Path) -> Result<Self, String> {
        Self::draft(Draft::claim(folder).map_err(|error| cause(&error))?)
    }

    fn draft(draft: Draft) -> Result<Self, String> {
        let (rescued, bookmark) = draft.restore();
        Self::rescued(rescued, bookmark, Some(draft))
    }

    pub fn rescued(
        Rescued { document, current, warning }: Rescued,
        bookmark: Bookmark,
        draft: Option<Draft>,
    ) -> Result<Self, String> {
        let editor =
            Editor::new(document, current, &bookmark.path).map_err(|error| error.to_string())?;
        Ok(Self { editor, bookmark, draft, warning })
    }
}

/// What is read from the disk before there is a window.
pub struct Start {
    pub settings: Settings,
    folders: Folders,
    opened: Opened,
    prompt: Option<Prompt>,
    /// A list of pairings that was named instead of a game file.
    table: Option<PathBuf>,
}

impl Start {
    /// Carries on with the newest draft or, if a file is named, with that file's.
    pub fn new(folders: Folders, file: Option<&Path>) -> Self {
        let (settings, settings_warning) = Settings::load(&folders.settings_file);
        let table = file.filter(|file| is_table(file)).map(Path::to_owned);
        let file = file.filter(|_| table.is_none());
        let mut drafts = Draft::unclaimed(&folders.drafts);
        let own = drafts
            .iter()
            .position(|draft| !draft.is_void() && file.is_none_or(|file| draft.belongs_to(file)));
        let opened = match (own.map(|index| drafts.remove(index)), file) {
            (Some(draft), _) => {
                Opened::draft(draft).map_err(|cause| could_not_open("the draft", &cause))
            }
            (None, Some(file)) => Opened::file(file, settings.encoding_of(file))
                .map_err(|cause| could_not_open(&file_name(file), &cause)),
            (None, None) => Ok(Opened::untitled()),
        };
        for draft in drafts.into_iter().filter(|draft| !draft.has_unsaved_games()) {
            // It only marked a place, and is harmless if it stays.
            draft.delete().ok();
        }
        let prompt = opened.as_ref().err().cloned();
        let mut opened = opened.unwrap_or_else(|_| Opened::untitled());
        opened.warning = opened.warning.or(settings_warning);
        Self { settings, folders, opened, prompt, table }
    }
}

impl App {
    pub fn new(start: Start, desktop: Arc<dyn Desktop>, wake: Wake) -> Self {
        let Start { settings, folders, opened, prompt, table } = start;
        let backups = Arc::new(Backups::within(folders.backups.clone()));
        let mut app = Self {
            library: Default::default(),
            survey: None,
            listed_backups: backups.list(),
            backups,
            clocks: GameClocks::restored(opened.bookmark.clocks, opened.editor.document()),
            recording: None,
            practice: None,
            study: None,
            openings: Default::default(),
            window_size: settings.window_size,
            sheet: None,
            roster: None,
            pairings: None,
            correcting: None,
            editor: opened.editor,
            entry: Entry::with_text(opened.bookmark.typed),
            flipped: opened.bookmark.flipped,
            form: None,
            prompt,
            notice: opened.warning.map(Notice::warning),
            offers: Vec::new(),
            draft_failure: None,
            copied: None,
            printing: Default::default(),
            may_close: false,
            autoplay: Default::default(),
            jobs: Jobs::new(wake.clone()),
            desktop,
            draft_writer: DraftWriter::start(folders.clone(), opened.draft, move || wake()),
            folders,
            kept: None,
            kept_settings: settings.clone(),
            settings,
        };
        app.remember_open_file();
        app.survey_the_file();
        app.find_offers();
        app.offer_draft(|_| true);
        opened.bookmark.sheet.into_iter().for_each(|kept| app.open_sheet(Some(kept)));
        table.into_iter().for_each(|path| app.import_pairings(path));
        app.keep();
        app
    }

    /// Hands whatever has changed to the draft_writer.
    pub(super) fn keep(&mut self) {
        self.refresh_rows();
        let snapshot = self.snapshot();
        if !self.may_close && self.kept.as_ref() != Some(&snapshot) {
            self.draft_writer.keep(self.kept.insert(snapshot).clone());
        }
        if self.settings != self.kept_settings {
            self.kept_settings = self.settings.clone();
            self.draft_writer.keep_settings(self.settings.clone());
        }
    }

    /// Leaves a draft that only marks the place.
    pub(super) fn discard_unsaved_edits(&mut self) {
        let mut snapshot = self.snapshot();
        if snapshot.document.has_unsaved_edits() {
            snapshot.document.discard_unsaved_edits();
            snapshot.bookmark.typed.clear();
            snapshot.bookmark.clocks = None;
        }
        self.draft_writer.keep(snapshot);
    }

    pub(super) fn draft_is_on_disk(&mut self) -> bool {
        self.draft_writer.keep(self.snapshot());
        self.draft_writer.flush();
        self.take_reports();
        self.draft_failure.is_none()
    }

    pub(super) fn take_reports(&mut self) {
        for report in self.draft_writer.reports() {
            match report {
                Report::DraftFailed(error) => {
                    let cause = cause(&error);
                    let text = format!(
                        "No draft can be kept: {cause}. Save your game, or a crash would lose it."
                    );
                    self.notice = Some(Notice::warning(text).offering("Save", Command::Save));
                    self.draft_failure = Some(cause);
                }
                Report::DraftWorksAgain => {
                    self.notice = Some(Notice::passing("The draft is being kept again."));
                    self.draft_failure = None;
                }
                // The draft's failure matters more, and usually has the same cause.
                Report::SettingsFailed(_) if self.draft_failure.is_some() => {}
                Report::SettingsFailed(error) => {
                    let cause = cause(&error);
                    self.notice =
                        Some(Notice::warning(format!("The settings could not be saved: {cause}.")));
                }
            }
        }
    }

    pub(super) fn find_offers(&mut self) {
        self.offers =
            Draft::unclaimed(&self.folders.drafts).iter().filter_map(Draft::summary).collect();
    }

    pub(super) fn offer_draft(&mut self, fitting: impl Fn(&DraftSummary) -> bool) {
        if let Some(offer) =
            self.offers.iter().find(|offer| fitting(offer)).filter(|_| self.notice.is_none())
        {
            let text = format!("There is an unsaved draft: {}.", offer.description);
            let notice = Notice { tone: Tone::Standing, ..Notice::passing(text) };
            self.notice =
                Some(notice.offering("Resume", Command::ResumeDraft(offer.folder.clone())));
        }
    }

    pub(super) fn snapshot(&self) -> Snapshot {
        let bookmark = Bookmark {
            path: self.editor.game().path_to(self.editor.cursor()),
            flipped: self.flipped,
            typed: self.entry.text().into(),
            sheet: self.sheet.as_ref().map(SheetView::kept),
            clocks: self.clocks.as_ref().and_then(|clocks| clocks.kept(self.editor.document())),
        };
        Snapshot { document: self.editor.document().clone(), current: self.editor.id(), bookmark }
    }
}
