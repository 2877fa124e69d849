//! What is read from the disk before there is a window.

use std::path::{Path, PathBuf};

use scorebook_chess::notation::Language;
use scorebook_store::{FileClass, PictureError, PictureSource, Progress, classify, file_name};
use scorebook_text::Locale;

use crate::core::commands::{Command, Destination, DialogCommand, FileCommand, ScanCommand};
use crate::core::editor::Opened;
use crate::core::effects::{Notice, Prompt};
use crate::core::storage::{Draft, Folders, Settings};

pub struct Start {
    pub settings: Settings,
    pub(crate) system_locale: Locale,
    pub(crate) folders: Folders,
    pub(crate) opened: Opened,
    /// The folders of the drafts that other windows hold.
    pub(crate) held_drafts: Vec<PathBuf>,
    /// Why the file or the draft could not be opened.
    pub(crate) prompt: Option<Prompt>,
    /// Says which piece letters a first start has chosen.
    pub(crate) greeting: Option<Notice>,
    /// What opens a list of pairings, a picture or an archive that was named instead of a game file.
    pub(crate) first_command: Option<Command>,
}

impl Start {
    /// Carries on with the newest draft or, if a file is named, with that file's.
    /// The `locale`, such as `de-AT`, gives the window its language, and a first start its piece letters.
    pub fn new(folders: Folders, file: Option<&Path>, locale: Option<&str>) -> Self {
        let is_the_first = !folders.settings_file.exists();
        let system_locale =
            locale.and_then(|code| Locale::from_code(code).ok()).unwrap_or_default();
        let (mut settings, settings_warning) =
            system_locale.speak(|| Settings::load(&folders.settings_file));
        settings.locale(system_locale).make_current();
        let letters = locale.and_then(Language::of_locale).filter(|_| is_the_first);
        settings.language = letters.unwrap_or(settings.language);
        let greeting = letters.filter(|&letters| letters != Language::ENGLISH).map(|letters| {
            Notice::passing(tr!(
                "Your piece letters are {letters}. View ▸ Notation changes them.",
                letters = letters.sample()
            ))
        });
        let held_drafts = Draft::held(&folders.drafts);
        let mut drafts = Draft::unclaimed(&folders.drafts);
        let file = file.map(scorebook_store::main_file_of);
        let (class, file) = (file.as_deref().map(classify), file.as_deref());
        // Unpacking takes long enough to want a window that shows progress.
        let to_unpack = file.filter(|file| {
            matches!(class, Some(FileClass::Archive | FileClass::Database))
                && !drafts.iter().any(|draft| draft.belongs_to(file) && draft.has_unsaved_games())
        });
        let unpacking = to_unpack.map(|file| FileCommand::OpenFile(file.into()).into());
        let first_command =
            file.zip(class).and_then(|(file, class)| command_for(file, class)).or(unpacking);
        let file = file.filter(|_| first_command.is_none());
        let own = drafts
            .iter()
            .position(|draft| !draft.is_void() && file.is_none_or(|file| draft.belongs_to(file)))
            .filter(|_| to_unpack.is_none());
        let opened = match (own.map(|index| drafts.remove(index)), file) {
            (Some(draft), _) => Opened::draft(Ok(draft), settings.language, &folders)
                .map_err(|error| Prompt::could_not_open(tr!("the draft"), error)),
            (None, Some(file)) => Opened::file(
                file,
                settings.encoding_of(file),
                settings.last_place_in(file),
                &Progress::default(),
            )
            .map_err(|error| Prompt::could_not_open(&file_name(file), error)),
            (None, None) => Ok(Opened::untitled()),
        };
        for draft in drafts.into_iter().filter(|draft| !draft.has_unsaved_games()) {
            // It only marked a place, and is harmless if it stays.
            draft.delete().ok();
        }
        let prompt = opened.as_ref().err().cloned();
        let mut opened = opened.unwrap_or_else(|_| Opened::untitled());
        opened.warning = opened.warning.or(settings_warning);
        Self {
            settings,
            system_locale,
            folders,
            opened,
            held_drafts,
            prompt,
            greeting,
            first_command,
        }
    }
}

fn command_for(file: &Path, class: FileClass) -> Option<Command> {
    let is_a_scan = || !matches!(PictureSource::all_in(file), Err(PictureError::NoScan));
    if class.may_hold_pictures() && is_a_scan() {
        return Some(ScanCommand::Open(vec![file.into()], Destination::Queue).into());
    }
    (class == FileClass::Pairings).then(|| DialogCommand::OpenPairings(file.into()).into())
}
