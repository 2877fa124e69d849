//! What is to be printed, as it was when the user asked, and the work of making it.

use std::io;
use std::path::Path;
use std::sync::Arc;

use image::RgbaImage;
use shakmaty::Color;

use crate::app::desktop::FileKind;
use crate::game::{Game, NodeId, Tags};
use crate::notation::Spelling;
use crate::publish::{Diagram, DiagramOptions, Job, Options, Page, PrintError};
use crate::store::{Document, GameId, Progress, ReadError, write_atomically};
use crate::text::cause;
use crate::tournament::ToldApart;

const MOST_PREVIEWED: usize = 24;
const PREVIEW_PIXELS: u32 = 1300;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PrintScope {
    Game,
    Selection,
    Round,
    File,
    /// A blank sheet with an empty header.
    Nothing,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PrintOrder {
    pub document: Document,
    pub game: Arc<Game>,
    pub cursor: NodeId,
    pub bottom: Color,
    /// For one game, that game.
    pub selection: Vec<GameId>,
    pub told_apart: ToldApart,
    pub scope: PrintScope,
    pub options: Options,
    pub spelling: Spelling,
    /// If it is for the diagram at the cursor, and not for pages.
    pub diagram: Option<DiagramOptions>,
    /// Under a diagram.
    pub caption: String,
}

#[derive(Debug, thiserror::Error)]
pub enum PrintOrderError {
    #[error("at most 5,000 games are printed at once, so select some")]
    TooManyGames,
    #[error("the picture could not be drawn")]
    NoPicture,
    #[error("there is nothing to show")]
    NoPage,
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error(transparent)]
    Print(#[from] PrintError),
    #[error("{}", cause(.0))]
    Write(#[from] io::Error),
}

pub struct PagePreview {
    pub picture: Arc<RgbaImage>,
    pub page_count: usize,
    /// Whether it covers only the first games.
    pub is_partial: bool,
    pub warning: Option<String>,
    /// What is wrong with the games themselves.
    pub faults: Option<String>,
}

impl PrintOrder {
    pub fn kind(&self) -> FileKind {
        match self.diagram {
            None => FileKind::Pdf,
            Some(DiagramOptions { svg: true, .. }) => FileKind::Svg,
            Some(DiagramOptions { svg: false, .. }) => FileKind::Png,
        }
    }

    /// The tags to name the file after. Pages of several games are not named after one's players.
    pub fn naming_tags(&self) -> Tags {
        let mut tags = self.game.tags().clone();
        if self.diagram.is_none() && self.scope != PrintScope::Game {
            tags.remove("White");
            tags.remove("Black");
        }
        tags
    }

    /// Returns what could not be printed as it should, if anything.
    pub fn write(
        &self,
        path: &Path,
        progress: &Progress,
    ) -> Result<Option<String>, PrintOrderError> {
        let (bytes, warning) = match self.diagram {
            Some(options) if options.svg => (self.diagram_svg().into_bytes(), None),
            Some(_) => (
                self.diagram_page().png(self.diagram_pixels()).ok_or(PrintOrderError::NoPicture)?,
                None,
            ),
            None => {
                let (job, is_partial) = self.job(Job::MOST_GAMES, progress)?;
                if is_partial {
                    return Err(PrintOrderError::TooManyGames);
                }
                let (bytes, flaws) = job.pdf(|done: usize, count: usize| {
                    progress.set(done as u64, count as u64);
                    !progress.is_cancelled()
                })?;
                (bytes, flaws.in_words())
            }
        };
        write_atomically(path, &bytes)?;
        Ok(warning)
    }

    pub fn preview(
        &self,
        index: usize,
        progress: &Progress,
    ) -> Result<PagePreview, PrintOrderError> {
        let (pages, is_partial, warning) = if self.diagram.is_some() {
            (vec![self.diagram_page()], false, None)
        } else {
            let (mut job, is_partial) = self.job(MOST_PREVIEWED, progress)?;
            job.options.copies = job.options.copies.min(2);
            let (pages, flaws) = job.pages()?;
            (pages, is_partial, flaws.in_words())
        };
        let page = pages.get(index).or(pages.last()).filter(|_| !progress.is_cancelled());
        let picture =
            page.and_then(|page| page.pixels(PREVIEW_PIXELS)).ok_or(PrintOrderError::NoPage)?;
        let faults = if self.diagram.is_none() { self.faults(progress)? } else { None };
        Ok(PagePreview {
            picture: picture.into(),
            page_count: pages.len(),
            is_partial,
            warning,
            faults,
        })
    }

    pub fn diagram_page(&self) -> Page {
        let in_colour = self.diagram.is_none_or(|options| !options.black_and_white);
        Diagram { bottom: self.bottom, in_colour, ..Diagram::of(&self.game, self.cursor) }
            .page(&self.caption)
    }

    pub fn diagram_svg(&self) -> String {
        self.diagram_page().scaled_svg(self.diagram.unwrap_or_default().size.scale())
    }

    /// The length of the picture's longer side, which a caption adds to.
    pub fn diagram_pixels(&self) -> u32 {
        let (page, width) =
            (self.diagram_page().area(), self.diagram.unwrap_or_default().size.pixels());
        (width as f32 * page.height / page.width).round() as u32
    }

    /// At most so many of the games to print.
    fn ids(&self, most: usize) -> Vec<GameId> {
        let mut ids = match self.scope {
            PrintScope::Nothing => Vec::new(),
            PrintScope::Game | PrintScope::Selection => self.selection.clone(),
            PrintScope::Round => self.document.round_of(self.game.tags()),
            PrintScope::File => self.document.ids().take(most).collect(),
        };
        ids.truncate(most);
        ids
    }

    /// What is wrong with the games, in sentences. Sheets that wait for their moves need none yet.
    fn faults(&self, progress: &Progress) -> Result<Option<String>, ReadError> {
        let (mut checkup, _) =
            self.document.checkup_of(&self.ids(Job::MOST_GAMES), &self.told_apart, progress)?;
        if self.options.is_blank() {
            checkup.found.retain(|(fault, _)| fault.is_about_the_pairing());
        }
        Ok(checkup.in_words())
    }

    /// Reads at most so many games, and says whether there are more.
    fn job(&self, most: usize, progress: &Progress) -> Result<(Job, bool), ReadError> {
        let mut games = match self.scope {
            PrintScope::Game => vec![self.game.clone()],
            PrintScope::Nothing => vec![Game::from_the_usual_start(Tags::default()).into()],
            PrintScope::Round | PrintScope::Selection | PrintScope::File => {
                let wanted =
                    self.ids(most + 1).into_iter().take_while(|_| !progress.is_cancelled());
                wanted.map(|id| Ok(self.document.game(id)?.0)).collect::<Result<_, ReadError>>()?
            }
        };
        let is_partial = games.len() > most;
        games.truncate(most);
        Ok((Job { games, options: self.options, spelling: self.spelling }, is_partial))
    }
}
