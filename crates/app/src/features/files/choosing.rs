//! Choosing a file to open or to write.

use std::path::{Path, PathBuf};

use scorebook_chess::game::Tags;
use scorebook_live::camera::Input;
use scorebook_store::{Consent, PictureSource, file_name, main_file_of, resolved, same_file};

use super::classifying;
use crate::core::commands::{
    BroadcastCommand, BulkCommand, CameraCommand, Destination, DialogCommand, DialogKind,
    FileCommand, FilePurpose, Next, ReferenceCommand, ScanCommand, ViewCommand,
};
use crate::core::desktop::{FileChoice, FileKind, FileRequest};
use crate::core::editor::Editor;
use crate::core::effects::{Context, FileEvent, Prompt, Wait};
use crate::features::publishing::PublishOrder;

/// Saves to the document's own file, or asks for one. `next` follows once that has worked.
pub fn save(next: Option<Next>, editor: &Editor, cx: &mut Context<'_>) {
    match editor.document().path().filter(|_| !editor.document().is_packed()) {
        Some(path) => {
            cx.then(FileCommand::Write(FilePurpose::Save(next), path.into(), Consent::default()))
        }
        None if editor.document().is_a_database() => {
            let text = tr!(
                "Scorebook only reads ChessBase and Scid databases, and never changes them. It saves all the games, with your changes, in a new file."
            );
            let choose = FileCommand::Choose(FilePurpose::Save(next));
            cx.ask(
                Prompt::new(tr!("Save as a PGN file?"), text).answer(tr!("Choose a File…"), choose),
            )
        }
        None => choose(FilePurpose::Save(next), editor, cx),
    }
}

/// The desktop's dialogs either choose a file that exists or offer to replace it, so the user is asked first.
pub fn which_file_prompt(games: usize) -> Prompt {
    let text =
        tr!("A file that exists keeps its games. Those that it has already are not added again.");
    Prompt::new(tr!("Add {n} game to a file" | "Add {n} games to a file" % games), text)
        .answer(tr!("Choose a File…"), FileCommand::AppendSelection)
        .answer(tr!("New File…"), FileCommand::ExportSelection)
}

/// Opens the desktop's dialog. Until it closes, the window takes no commands.
pub fn choose(purpose: FilePurpose, editor: &Editor, cx: &mut Context<'_>) {
    // A dialog that starts in a missing folder fails as if it were cancelled.
    let folder = cx.settings.last_folder().filter(|folder| folder.is_dir()).map(Path::to_owned);
    let name = name_to_suggest(&purpose, editor);
    let takes_several = matches!(purpose, FilePurpose::Scan(_));
    let request =
        FileRequest { title: title(&purpose), kind: kind(&purpose), folder, name, takes_several };
    let answer = cx.desktop().choose_file(&request);
    cx.wait_for(tr!("Choosing a file…"), Wait::FileDialog, move |_| {
        FileEvent::Chosen(purpose, request, answer())
    });
}

pub fn take_choice(
    purpose: FilePurpose,
    request: FileRequest,
    choice: FileChoice,
    editor: &Editor,
    cx: &mut Context<'_>,
) {
    match choice {
        FileChoice::Path(path) => use_path(purpose, path, true, editor, cx),
        FileChoice::Paths(paths) => {
            if let FilePurpose::Scan(destination) = purpose {
                cx.then(ScanCommand::Open(paths, destination));
            }
        }
        FileChoice::Cancelled => {}
        FileChoice::NoDialog => {
            let text = tr!(
                "No file dialog could be opened; on Linux that takes a desktop portal or zenity. \
                Type the file’s path instead."
            );
            let folder = request.folder.or_else(std::env::home_dir).unwrap_or_default();
            let start =
                folder.join(request.name.unwrap_or_default()).to_string_lossy().into_owned();
            cx.ask(Prompt {
                asks_for_path: Some((purpose, start)),
                ..Prompt::new(request.title, text)
            });
        }
    }
}

pub fn use_typed_path(purpose: FilePurpose, typed: &str, editor: &Editor, cx: &mut Context<'_>) {
    let typed = typed.trim();
    let path = match typed.strip_prefix("~/").zip(std::env::home_dir()) {
        Some((rest, home)) => home.join(rest),
        None => typed.into(),
    };
    use_path(purpose, path, false, editor, cx);
}

fn use_path(
    purpose: FilePurpose,
    chosen: PathBuf,
    replacing_confirmed: bool,
    editor: &Editor,
    cx: &mut Context<'_>,
) {
    let (appends, saves) = match purpose {
        FilePurpose::Open => return cx.then(FileCommand::OpenFile(chosen)),
        FilePurpose::ImportPairings => return cx.then(DialogCommand::OpenPairings(chosen)),
        FilePurpose::AddGames => return cx.then(BulkCommand::AddFile(chosen)),
        FilePurpose::Photo => {
            return cx.then(ViewCommand::OpenPhoto(PictureSource { path: chosen, page: None }));
        }
        FilePurpose::Scan(destination) => {
            return cx.then(ScanCommand::Open(vec![chosen], destination));
        }
        FilePurpose::Engine => {
            // A bare name would be looked for on the PATH, and TOML holds only Unicode.
            if let Some(program) =
                std::path::absolute(chosen).ok().filter(|it| it.to_str().is_some())
            {
                cx.then(ViewCommand::UseEngine(program));
            }
            return;
        }
        FilePurpose::Reference => {
            let file = Some(resolved(&main_file_of(&chosen))).filter(|it| it.to_str().is_some());
            return match file {
                Some(file) => cx.then(ReferenceCommand::Use(file)),
                None => cx.ask(Prompt::could_not_open(
                    &file_name(&chosen),
                    tr!("its path has characters that cannot be stored"),
                )),
            };
        }
        FilePurpose::Film | FilePurpose::PictureFolder => {
            cx.then(DialogCommand::Show(DialogKind::CAMERA));
            return cx.then(CameraCommand::Open(Input::at(&chosen)));
        }
        FilePurpose::Broadcast => return cx.then(BroadcastCommand::Start(chosen)),
        FilePurpose::Save(_) => (false, true),
        FilePurpose::Append(..) => (true, false),
        FilePurpose::Export(..) | FilePurpose::Publish(_) => (false, false),
    };
    let path = if appends { chosen.clone() } else { with_extension(&chosen, kind(&purpose)) };
    let (name, another) = (file_name(&path), FileCommand::Choose(purpose.clone()));
    let is_open = editor.document().path().is_some_and(|open| same_file(open, &path));
    let replaces_unasked = path.is_file() && !(replacing_confirmed && path == chosen);
    let write = FileCommand::Write(purpose.clone(), path, Consent::default());
    if is_open && !saves {
        let text = if appends {
            tr!("Duplicate Game adds a copy to it.")
        } else {
            tr!("Exporting over it would lose its games.")
        };
        cx.ask(
            Prompt::new(tr!("{name} is the open file", name), text)
                .answer(tr!("Choose Another…"), another),
        );
    } else if appends {
        classifying::append(purpose, chosen, cx);
    } else if replaces_unasked {
        let text = tr!("A file of that name exists. All that is in it would be lost.");
        let prompt = Prompt::new(tr!("Replace {name}?", name), text);
        cx.ask(prompt.answer(tr!("Choose Another…"), another).answer(tr!("Replace"), write));
    } else {
        cx.then(write);
    }
}

fn kind(purpose: &FilePurpose) -> FileKind {
    match purpose {
        FilePurpose::Open => FileKind::GamesOrPictures,
        FilePurpose::AddGames | FilePurpose::Reference => FileKind::Games,
        FilePurpose::Save(_) | FilePurpose::Export(..) | FilePurpose::Append(..) => FileKind::Pgn,
        FilePurpose::ImportPairings => FileKind::Table,
        FilePurpose::Photo | FilePurpose::Scan(_) => FileKind::Photo,
        FilePurpose::Engine => FileKind::Program,
        FilePurpose::Film => FileKind::Film,
        FilePurpose::Broadcast | FilePurpose::PictureFolder => FileKind::Folder,
        FilePurpose::Publish(order) => order.kind(),
    }
}

fn title(purpose: &FilePurpose) -> &'static str {
    match purpose {
        FilePurpose::Open => tr!("Open Games"),
        FilePurpose::ImportPairings => tr!("Import Pairings"),
        FilePurpose::Photo => tr!("Choose a Photo of the Sheet"),
        FilePurpose::Scan(Destination::Queue) => tr!("Choose Photos or Scans of Sheets"),
        FilePurpose::Scan(Destination::Side(0)) => tr!("Choose the Next Page"),
        FilePurpose::Scan(Destination::Side(_)) => tr!("Choose the Other Player’s Sheet"),
        FilePurpose::Engine => tr!("Choose a UCI Engine"),
        FilePurpose::Reference => tr!("Choose the Reference File"),
        FilePurpose::Film => tr!("Choose a Film of a Game"),
        FilePurpose::PictureFolder => tr!("Choose a Folder with a Picture after Each Move"),
        FilePurpose::Broadcast => tr!("Choose an Empty Folder for the Broadcast"),
        FilePurpose::Save(_) => tr!("Save Games As"),
        FilePurpose::Export(_, ids) if ids.len() > 1 => tr!("Export Selected Games"),
        FilePurpose::Export(..) => tr!("Export This Game"),
        FilePurpose::Append(..) => tr!("Choose the File to Add the Games To"),
        FilePurpose::AddGames => tr!("Add Games from a File"),
        FilePurpose::Publish(order) => match order.kind() {
            FileKind::Pgn => tr!("Save as PGN"),
            FileKind::Pdf => tr!("Save as PDF"),
            FileKind::Html => tr!("Save as a Web Page"),
            FileKind::Docx => tr!("Save as a Word Document"),
            FileKind::Gif => tr!("Save as GIF"),
            _ => tr!("Save Diagram"),
        },
    }
}

/// `None` where an existing file is chosen.
fn name_to_suggest(purpose: &FilePurpose, editor: &Editor) -> Option<String> {
    Some(match purpose {
        FilePurpose::Open
        | FilePurpose::ImportPairings
        | FilePurpose::Photo
        | FilePurpose::Scan(_)
        | FilePurpose::Engine
        | FilePurpose::Reference
        | FilePurpose::Film
        | FilePurpose::PictureFolder
        | FilePurpose::Broadcast
        | FilePurpose::AddGames
        | FilePurpose::Append(..) => {
            return None;
        }
        FilePurpose::Save(_) => match editor.document().path() {
            // games.pgn.gz and games.zip both become games.pgn.
            Some(path) if editor.document().is_packed() => {
                file_name(&with_extension(&path.with_extension(""), FileKind::Pgn))
            }
            Some(path) => file_name(path),
            None => suggested_name(editor.game().tags(), FileKind::Pgn),
        },
        FilePurpose::Export(document, ids) => match ids[..] {
            [id] => suggested_name(&document.listed_tags(id), FileKind::Pgn),
            _ => format!("{}.pgn", tr!("Selected games")),
        },
        FilePurpose::Publish(order) => name_for(order),
    })
}

/// Not every dialog adds the extension, and the dot in "A vs. B" starts none.
fn with_extension(path: &Path, kind: FileKind) -> PathBuf {
    let has =
        |wanted| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted));
    if has(kind.extension())
        || (kind == FileKind::Pgn && has("txt"))
        || (kind == FileKind::Html && has("htm"))
        || path.is_dir()
    {
        return path.into();
    }
    path.with_added_extension(kind.extension())
}

pub(super) fn name_for(order: &PublishOrder) -> String {
    order.name().map_or_else(
        || suggested_name(order.game.tags(), order.kind()),
        |name| harmless_name(&name, order.kind()),
    )
}

/// The players and the date.
fn suggested_name(tags: &Tags, kind: FileKind) -> String {
    let players = tags.pairing().map(|pairing| pairing.replace('–', "-"));
    let date = tags.get("Date").map(|date| date.replace(".??", "").replace('.', "-"));
    harmless_name(
        &[players.unwrap_or_else(|| tr!("Game").into()), date.unwrap_or_default()].join(" "),
        kind,
    )
}

/// With nothing in it that a file system would take for a path.
fn harmless_name(text: &str, kind: FileKind) -> String {
    let harmless = |c: char| if c.is_alphanumeric() || matches!(c, '-' | ',') { c } else { ' ' };
    let stem: String = text.chars().map(harmless).take(60).collect();
    let stem = Vec::from_iter(stem.split_whitespace()).join(" ");
    let stem = stem.trim_matches(['-', ' ']);
    format!("{}.{}", if stem.is_empty() { tr!("Game") } else { stem }, kind.extension())
}
