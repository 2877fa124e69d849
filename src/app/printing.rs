//! The print dialog: what to print, its preview, and the way to the viewer, a file or the clipboard.

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use image::RgbaImage;
use shakmaty::Color;

use super::files::{Purpose, suggested_name};
use super::{App, Clipping, Command, FileKind, Form, Notice, Prompt};
use crate::game::{Game, Tags};
use crate::publish::{Diagram, DiagramOptions, Job, Options, PNG_SIDE, Page};
use crate::store::{Progress, write_atomically};
use crate::text::{cause, sentence};

const MOST_GAMES: usize = 5_000;
const MOST_PREVIEWED: usize = 24;
const PREVIEW_PIXELS: u32 = 1300;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scope {
    #[default]
    Game,
    Selection,
    Round,
    File,
    /// A blank sheet with an empty header.
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PrintCommand {
    /// Opens the dialog, for a diagram or for pages.
    Show {
        diagram: bool,
    },
    Set(Options),
    SetDiagram(DiagramOptions),
    SetScope(Scope),
    ShowPage(usize),
    ToViewer,
    ToFile,
    ToClipboard,
}

#[derive(Default)]
pub struct Printing {
    pub is_for_a_diagram: bool,
    scope: Scope,
    pub page: usize,
    /// The last that was drawn, which stays until the next is ready.
    pub preview: Option<Result<Preview, String>>,
    drawing: Option<Progress>,
}

pub struct Preview {
    pub picture: Arc<RgbaImage>,
    pub page_count: usize,
    /// Whether it covers only the first games.
    pub is_partial: bool,
    pub warning: Option<String>,
}

impl Printing {
    pub fn is_drawing(&self) -> bool {
        self.drawing.is_some()
    }
}

impl App {
    /// What is printed, as far as the choices allow.
    pub fn print_scope(&self) -> Scope {
        match self.printing.scope {
            Scope::Nothing if !self.settings.printing.is_blank() => Scope::Game,
            scope => scope,
        }
    }

    pub(super) fn print(&mut self, command: PrintCommand) {
        match command {
            PrintCommand::Show { diagram } => {
                if self.form != Some(Form::Print) {
                    self.printing.drawing.iter().for_each(Progress::cancel);
                    self.printing = Printing {
                        scope: if self.selected_count() > 1 {
                            Scope::Selection
                        } else {
                            Scope::Game
                        },
                        ..Printing::default()
                    };
                }
                self.printing.is_for_a_diagram = diagram;
                self.show(Form::Print);
            }
            PrintCommand::Set(options) => {
                (self.settings.printing, self.printing.page) = (options, 0)
            }
            PrintCommand::SetDiagram(options) => self.settings.diagram = options,
            PrintCommand::SetScope(scope) => (self.printing.scope, self.printing.page) = (scope, 0),
            PrintCommand::ShowPage(page) => self.printing.page = page,
            PrintCommand::ToViewer => return self.send_to_viewer(),
            PrintCommand::ToFile => {
                self.close_form();
                return self.choose_file(Purpose::Print(self.printed_kind()));
            }
            PrintCommand::ToClipboard => return self.copy_diagram(),
        }
        self.draw_preview();
    }

    /// The work of writing a file. It gives a warning, if any, or the cause of its failure.
    pub(super) fn print_writer(
        &self,
        kind: FileKind,
        path: PathBuf,
    ) -> impl FnOnce(&Progress) -> Result<Option<String>, String> + use<> {
        let (gather, diagram) = (self.print_job(MOST_GAMES), self.diagram());
        move |progress| {
            let (bytes, warning) = match kind {
                FileKind::Svg => (diagram.svg().into_bytes(), None),
                FileKind::Png => (diagram.png().ok_or("the picture could not be drawn")?, None),
                _ => {
                    let (job, is_partial) = gather(progress)?;
                    if is_partial {
                        return Err(
                            "at most 5,000 games are printed at once, so select some".into()
                        );
                    }
                    let goes_on = |done: usize, count: usize| {
                        progress.set(done as u64, count as u64);
                        !progress.is_cancelled()
                    };
                    job.pdf(goes_on)
                        .map(|(bytes, flaws)| (bytes, flaws.in_words()))
                        .map_err(|error| error.to_string())?
                }
            };
            write_atomically(&path, &bytes).map(|()| warning).map_err(|error| cause(&error))
        }
    }

    pub(super) fn printed_name(&self, kind: FileKind) -> String {
        let mut tags = self.editor.game().tags().clone();
        if kind == FileKind::Pdf && self.print_scope() != Scope::Game {
            ["White", "Black"].into_iter().for_each(|name| tags.remove(name));
        }
        suggested_name(&tags, kind)
    }

    pub(super) fn draw_preview(&mut self) {
        if self.form != Some(Form::Print) {
            return;
        }
        let (gather, index, progress) =
            (self.print_job(MOST_PREVIEWED), self.printing.page, Progress::default());
        let (diagram, shared) =
            (self.printing.is_for_a_diagram.then(|| self.diagram()), progress.clone());
        self.printing.drawing.replace(progress.clone()).iter().for_each(Progress::cancel);
        let draw = move || {
            let (pages, is_partial, warning) = match diagram {
                Some(page) => (vec![page], false, None),
                None => {
                    let (mut job, is_partial) = gather(&shared)?;
                    job.options.copies = job.options.copies.min(2);
                    job.pages()
                        .map(|(pages, flaws)| (pages, is_partial, flaws.in_words()))
                        .map_err(|error| error.to_string())?
                }
            };
            let page = pages.get(index).or(pages.last()).filter(|_| !shared.is_cancelled());
            let picture = page
                .and_then(|page| page.pixels(PREVIEW_PIXELS))
                .ok_or("there is nothing to show")?;
            Ok(Preview { picture: picture.into(), page_count: pages.len(), is_partial, warning })
        };
        self.jobs.start_aside(draw, move |app, preview| {
            if !progress.is_cancelled() {
                (app.printing.preview, app.printing.drawing) = (Some(preview), None);
            }
        });
    }

    /// The work of reading at most so many games. It also says whether there are more.
    fn print_job(
        &self,
        most: usize,
    ) -> impl FnOnce(&Progress) -> Result<(Job, bool), String> + use<> {
        let (document, game, scope) =
            (self.editor.document().clone(), self.editor.game().clone(), self.print_scope());
        let (options, spelling) = (self.settings.printing, self.settings.spelling());
        let ids = match scope {
            Scope::Selection => self.selected(),
            Scope::File => (0..=most).map_while(|place| document.id_at(place)).collect(),
            Scope::Game | Scope::Round | Scope::Nothing => Vec::new(),
        };
        move |progress| {
            let mut games = match scope {
                Scope::Game => vec![game],
                Scope::Nothing => vec![Game::from_the_usual_start(Tags::default()).into()],
                Scope::Round => document.round_of(game.tags(), progress),
                Scope::Selection | Scope::File => {
                    let wanted = ids.iter().take(most + 1).take_while(|_| !progress.is_cancelled());
                    wanted
                        .map(|&id| Ok(document.game(id)?.0))
                        .collect::<Result<_, crate::store::ReadError>>()
                        .map_err(|error| error.to_string())?
                }
            };
            let is_partial = games.len() > most;
            games.truncate(most);
            Ok((Job { games, options, spelling }, is_partial))
        }
    }

    fn diagram(&self) -> Page {
        let (bottom, in_colour) =
            (Color::from_white(!self.flipped), !self.settings.diagram.black_and_white);
        Diagram { bottom, in_colour, ..Diagram::of(self.editor.game(), self.editor.cursor()) }
            .page()
    }

    fn printed_kind(&self) -> FileKind {
        match (self.printing.is_for_a_diagram, self.settings.diagram.svg) {
            (false, _) => FileKind::Pdf,
            (true, true) => FileKind::Svg,
            (true, false) => FileKind::Png,
        }
    }

    fn copy_diagram(&mut self) {
        self.close_form();
        let page = self.diagram();
        if self.settings.diagram.svg {
            return self.copy("the diagram as SVG", page.svg());
        }
        self.jobs.start(
            "Drawing the diagram…".into(),
            true,
            move |_| page.pixels(PNG_SIDE),
            |app, picture| {
                app.notice = picture.is_some().then(|| Notice::passing("Copied the diagram."));
                app.copied = picture.map(Clipping::Picture);
            },
        );
    }

    fn send_to_viewer(&mut self) {
        self.close_form();
        let folder = self.folders.prints.clone();
        let path = folder.join(self.printed_name(FileKind::Pdf));
        let write = self.print_writer(FileKind::Pdf, path.clone());
        let work = move |progress: &_| {
            fs::create_dir_all(folder).map_err(|error| cause(&error)).and_then(|()| write(progress))
        };
        self.jobs.start("Making the pages…".into(), true, work, move |app, outcome| match outcome
        {
            Ok(warning) => app.view(path, warning),
            Err(cause) => {
                let prompt = Prompt::new("The pages could not be made", sentence(cause));
                app.prompt = Some(
                    prompt
                        .answer("Save as PDF…", Command::Choose(Purpose::Print(FileKind::Pdf)))
                        .or_cancel(),
                );
            }
        });
    }

    fn view(&mut self, path: PathBuf, warning: Option<String>) {
        self.notice = Some(match warning {
            Some(warning) => Notice::warning(sentence(warning)),
            None => Notice::passing("The pages open in your PDF viewer. Print them from there."),
        });
        let (desktop, shown) = (self.desktop.clone(), path.clone());
        self.jobs.start_aside(
            move || desktop.view(&shown),
            move |app, outcome| {
                if outcome.is_err() {
                    let text =
                        format!("No PDF viewer could be opened. The PDF is {}", path.display());
                    app.notice =
                        Some(Notice::warning(text).offering(
                            "Save as PDF…",
                            Command::Choose(Purpose::Print(FileKind::Pdf)),
                        ));
                }
            },
        );
    }
}
