//! Takes pictures in, and goes from one sheet to the next.

use std::path::PathBuf;
use std::sync::Arc;

use image::RgbaImage;
use scorebook_sheet::handwriting::{Answer, MOST_PAGES};
use scorebook_store::{PictureError, PictureSource, file_name};
use scorebook_text::sentence;

use super::{PageState, Scans};
use crate::core::commands::{
    Destination, FileCommand, FilePurpose, Next, ScanCommand, SettingsCommand, ViewCommand,
};
use crate::core::effects::{Context, ListedFile, Notice, Prompt, ScanEvent, Wait};
use crate::core::storage::{
    KeptPage, KeptScans, SheetPhotos, clear_out_pictures, keep_pasted, keep_picture,
};

pub fn choose(destination: Destination, cx: &mut Context<'_>) {
    cx.then(FileCommand::Choose(FilePurpose::Scan(destination)));
}

pub fn open(paths: Vec<PathBuf>, destination: Destination, cx: &mut Context<'_>) {
    let folders = cx.folders().clone();
    cx.wait_for(tr!("Opening the pictures…"), Wait::Cancellable, move |progress| {
        clear_out_pictures(&folders);
        let count = paths.len() as u64;
        let listed = |(index, path): (usize, PathBuf)| {
            progress.set(index as u64, count);
            // A draft must find it again from any folder.
            let path = std::path::absolute(&path).unwrap_or(path);
            let (mut pictures, mut copy_failure) = (PictureSource::all_in(&path), None);
            if let Ok(pictures) = &mut pictures {
                match keep_picture(&path, &folders) {
                    Ok(copy) => pictures.iter_mut().for_each(|it| it.path.clone_from(&copy)),
                    Err(error) => copy_failure = Some(error),
                }
            }
            ListedFile { pictures, path, is_pasted: false, copy_failure }
        };
        let files =
            paths.into_iter().enumerate().take_while(|_| !progress.is_cancelled()).map(listed);
        ScanEvent::Listed(files.collect(), destination)
    });
}

pub fn paste(pixels: Arc<RgbaImage>, destination: Destination, cx: &mut Context<'_>) {
    let folders = cx.folders().clone();
    cx.wait_for(tr!("Keeping the pasted picture…"), Wait::Cancellable, move |_| {
        clear_out_pictures(&folders);
        let pictures = keep_pasted(&pixels, &folders).map(|picture| vec![picture]);
        ScanEvent::Listed(
            vec![ListedFile {
                path: tr!("the pasted picture").into(),
                pictures,
                is_pasted: true,
                copy_failure: None,
            }],
            destination,
        )
    });
}

impl Scans {
    /// A side that is shown without a page is asking for one.
    pub(super) fn destination_of_a_paste(&self) -> Destination {
        if self.shown.0 == 1 && self.pages[1].is_empty() {
            Destination::Side(1)
        } else {
            Destination::Queue
        }
    }

    pub(super) fn take_files(
        &mut self,
        files: Vec<ListedFile>,
        destination: Destination,
        cx: &mut Context<'_>,
    ) {
        let (is_alone, mut found, mut failures) = (files.len() == 1, Vec::new(), Vec::new());
        for ListedFile { path, pictures, is_pasted, copy_failure } in files {
            if let Some(error) = copy_failure {
                cx.tell(Notice::of_an_uncopied_picture(&error));
            }
            match pictures {
                Ok(pictures) => {
                    found.extend(pictures);
                    if !is_pasted {
                        cx.then(SettingsCommand::RememberFolderOf(path));
                    }
                }
                // It may be one that Scorebook printed, with its games attached.
                Err(PictureError::NoScan) if is_alone && destination == Destination::Queue => {
                    return cx.then(FileCommand::Proceed(Next::Open(path)));
                }
                Err(error) => failures.push((file_name(&path), error)),
            }
        }
        match &failures[..] {
            [] => {}
            [(name, error)] => cx.ask(Prompt::could_not_open(name, error)),
            several => {
                let lines = several
                    .iter()
                    .take(8)
                    .map(|(name, error)| format!("{name}: {}", sentence(error)));
                cx.ask(Prompt::new(
                    tr!("Could not open {n} of the files"
                        | "Could not open {n} of the files" % several.len()),
                    Vec::from_iter(lines).join("\n"),
                ));
            }
        }
        if found.is_empty() {
            return;
        }
        match destination {
            Destination::Side(side) if self.pages[side.min(1)].len() + found.len() > MOST_PAGES => {
                return cx.tell(Notice::refusal(tr!("A sheet has at most {n} page. Open the sheets of several games from the File menu." | "A sheet has at most {n} pages. Open the sheets of several games from the File menu." % MOST_PAGES)));
            }
            Destination::Side(side) if self.kept.has_a_sheet() => {
                self.add_pages(side.min(1), found)
            }
            _ => {
                let is_alone = found.len() == 1 && !self.kept.has_pictures();
                self.add_to_the_pile(found, false);
                if is_alone {
                    self.take_out(0, false, cx);
                }
            }
        }
        cx.then(ViewCommand::ShowScan);
    }

    pub(super) fn add_to_the_pile(&mut self, pictures: Vec<PictureSource>, has_no_original: bool) {
        if !self.kept.has_pictures() {
            self.kept = KeptScans::default();
        }
        let sheet = |picture| SheetPhotos { has_no_original, ..SheetPhotos::of(picture) };
        self.kept.waiting.extend(pictures.into_iter().map(sheet));
    }

    /// The first takes the place of a page that could not be opened.
    pub(super) fn add_pages(&mut self, side: usize, pictures: Vec<PictureSource>) {
        let unreadable =
            self.pages[side].iter().position(|page| matches!(page, PageState::Unreadable(_)));
        let place = unreadable
            .map_or(self.pages[side].len()..self.pages[side].len(), |index| index..index + 1);
        self.pages[side].splice(place.clone(), pictures.iter().map(|_| PageState::Waiting));
        self.kept.sheet.pages[side].splice(
            place.clone(),
            pictures.into_iter().map(|picture| KeptPage { picture, layout: None }),
        );
        self.shown = (side, place.start);
        self.start_over();
    }

    /// The answers about its cells and all later ones would land on other moves, so they go with it.
    pub(super) fn remove_page(&mut self, side: usize, page: usize) {
        if side == 0 {
            let earlier = self.pages[0][..page].iter().filter_map(PageState::page);
            Answer::keep_before(
                earlier.map(|page| page.cells.len()).sum(),
                &mut self.kept.sheet.answers,
            );
        }
        self.kept.sheet.pages[side].remove(page);
        self.pages[side].remove(page);
    }

    pub(super) fn skip(&mut self, cx: &mut Context<'_>) {
        self.offer_back(tr!("That sheet was left out."), cx);
        self.start_the_next_sheet(cx);
    }

    pub(super) fn stop(&mut self, cx: &mut Context<'_>) {
        self.offer_back(tr!("Reading has stopped. The games that you accepted stay."), cx);
        self.take_up(KeptScans::default());
    }

    pub(super) fn type_instead(&mut self, cx: &mut Context<'_>) {
        self.offer_back(tr!("Type the moves beside the picture."), cx);
        cx.then(ViewCommand::OpenPhoto(self.kept.sheet.pages[0][0].picture.clone()));
        self.drop_the_sheet();
    }

    pub(super) fn offer_back(&self, text: &str, cx: &mut Context<'_>) {
        cx.tell(Notice::passing(text).offering_back(tr!("Undo"), self.undoing()));
    }

    /// For the step that is being made.
    pub(super) fn undoing(&self) -> ScanCommand {
        ScanCommand::Undo(self.history.depth() + 1)
    }

    /// After the sheet has left the pile for good.
    pub(super) fn start_the_next_sheet(&mut self, cx: &mut Context<'_>) {
        let (place, is_walking) = (self.kept.place, self.kept.is_walking);
        let goes_by_boards = self.kept.sheets().any(|sheet| sheet.board.is_some());
        self.drop_the_sheet();
        if is_walking {
            self.walk_on_from(place, cx);
        } else if let Some(next) = place.checked_rem(self.kept.waiting.len()) {
            self.pile.selected = next;
            if !goes_by_boards || self.pile.has_its_game(&self.kept.waiting[next]) {
                self.take_out(next, false, cx);
            }
        }
    }

    fn drop_the_sheet(&mut self) {
        self.take_up(KeptScans { done: self.kept.done + 1, ..self.kept.pile() });
    }
}
