//! What is to be printed or shared, as it was when the user asked, and the work of making it.

use std::io;
use std::path::Path;
use std::sync::Arc;

use image::RgbaImage;
use rayon::prelude::*;
use scorebook_chess::game::{Game, NodeId, Tags};
use scorebook_chess::notation::Spelling;
use scorebook_publish::{
    Animation, Diagram, DiagramOptions, Format, FrontMatter, Job, LeftOut, Options, Page,
    PageLayout, PublishError, RichText, ShareOptions,
};
use scorebook_store::{
    Backups, Document, GameFile, GameId, Progress, ReadError, SaveError, Subset, write_atomically,
};
use scorebook_text::{cause, sentence};
use scorebook_tournament::{Fault, ToldApart};
use shakmaty::Color;

use crate::core::desktop::FileKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PublishScope {
    Game,
    Selection,
    Round,
    File,
    /// A blank sheet with an empty header.
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Product {
    Pages,
    /// Of the position at the cursor.
    Diagram(DiagramOptions),
    Shared(ShareOptions),
}

#[derive(Clone, Debug, PartialEq)]
pub struct PublishOrder {
    pub product: Product,
    pub document: Document,
    pub game: Arc<Game>,
    pub cursor: NodeId,
    pub bottom: Color,
    /// For one game, that game.
    pub selection: Vec<GameId>,
    pub told_apart: ToldApart,
    pub scope: PublishScope,
    pub options: Options,
    pub spelling: Spelling,
    pub front: FrontMatter,
    /// Under a diagram.
    pub caption: String,
}

#[derive(Debug, thiserror::Error)]
pub enum PublishOrderError {
    #[error("{}", tr!("this takes at most 5,000 games at once, so select some"))]
    TooManyGames,
    #[error("{}", tr!("none of these games has moves, so only “As it is” gives any PGN"))]
    NoMoves,
    #[error("{}", tr!("there is nothing to show"))]
    NoPage,
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error(transparent)]
    Publish(#[from] PublishError),
    #[error(transparent)]
    Export(#[from] SaveError),
    #[error("{}", cause(.0))]
    Write(#[from] io::Error),
}

/// What the user should know about the result.
#[derive(Debug, Default)]
pub struct Published {
    /// What could not be printed as it should, as a sentence.
    pub flaws: Option<String>,
    pub left_out: LeftOut,
    /// What is wrong with the games themselves.
    pub faults: Option<Arc<Subset>>,
}

pub enum Clip {
    Text(String),
    RichText(RichText),
    Picture(RgbaImage),
}

impl Product {
    pub fn format(self) -> Option<Format> {
        match self {
            Self::Shared(options) => Some(options.format),
            Self::Pages | Self::Diagram(_) => None,
        }
    }

    /// `None` for what only goes to the clipboard.
    pub fn file_kind(self) -> Option<FileKind> {
        Some(match self {
            Self::Pages => FileKind::Pdf,
            Self::Diagram(DiagramOptions { svg: true, .. }) => FileKind::Svg,
            Self::Diagram(DiagramOptions { svg: false, .. }) => FileKind::Png,
            Self::Shared(options) => match options.format {
                Format::Pgn => FileKind::Pgn,
                Format::WebPage => FileKind::Html,
                Format::Word => FileKind::Docx,
                Format::Bulletin => FileKind::Pdf,
                Format::Animation => FileKind::Gif,
                Format::Text | Format::Link => return None,
            },
        })
    }

    pub fn can_be_copied(self) -> bool {
        matches!(self, Self::Diagram(_))
            || matches!(self.format(), Some(Format::Pgn | Format::Text | Format::Link))
    }

    pub fn can_be_viewed(self) -> bool {
        !self.can_be_copied()
    }
}

impl PublishOrder {
    pub fn kind(&self) -> FileKind {
        self.product.file_kind().unwrap_or(FileKind::Pgn)
    }

    /// What to name the file after, unless that is the players of the one game.
    pub fn name(&self) -> Option<String> {
        let tags = self.game.tags();
        let round = || {
            Some(tr!(
                "{event} round {round}",
                event = tags.get("Event").unwrap_or_default(),
                round = tags.round()?
            ))
        };
        let event = || tags.get("Event").unwrap_or(tr!("Games")).into();
        match self.scope {
            _ if self.takes_a_title() && !self.front.title.trim().is_empty() => {
                Some(self.front.title.clone())
            }
            PublishScope::Game => None,
            PublishScope::Round => Some(round().unwrap_or_else(event)),
            PublishScope::Selection | PublishScope::File => Some(event()),
            PublishScope::Nothing => Some(tr!("Scoresheet").into()),
        }
    }

    fn takes_a_title(&self) -> bool {
        match self.product {
            Product::Pages => self.options.layout != PageLayout::Scoresheet,
            Product::Diagram(_) | Product::Shared(_) => matches!(
                self.product.format(),
                Some(Format::WebPage | Format::Word | Format::Bulletin)
            ),
        }
    }

    pub fn write(
        &self,
        path: &Path,
        backups: &Backups,
        progress: &Progress,
    ) -> Result<Published, PublishOrderError> {
        let on_progress = &|done, count| progress.step(done, count).is_ok();
        let mut published = Published::default();
        let bytes = match self.product {
            Product::Diagram(options) if options.svg => self.diagram_svg(options).into_bytes(),
            Product::Diagram(options) => self
                .diagram_page(options)
                .png(self.diagram_pixels(options))
                .ok_or(PublishError::NoPicture)?,
            Product::Shared(ShareOptions { format: Format::Pgn, cleaning, .. }) => {
                let ids = self.ids(usize::MAX, progress)?;
                published.faults = self.faults(&ids, progress)?;
                published.left_out =
                    self.document.export(&ids, cleaning, &GameFile::at(path, backups), progress)?;
                return Ok(published);
            }
            Product::Shared(options @ ShareOptions { format: Format::Animation, .. }) => {
                published.left_out = self.left_out_of_the_line();
                self.animation(options).gif(on_progress)?
            }
            Product::Pages | Product::Shared(_) => {
                let job;
                (job, published) = self.whole_job(progress)?;
                match self.product.format() {
                    Some(Format::WebPage) => job.html(on_progress)?.into_bytes(),
                    Some(Format::Word) => job.docx(on_progress)?,
                    _ => {
                        let (bytes, flaws) = job.pdf(on_progress)?;
                        published.flaws = flaws.in_words().map(sentence);
                        bytes
                    }
                }
            }
        };
        progress.step(1, 1)?;
        write_atomically(path, &bytes)?;
        Ok(published)
    }

    /// Also returns the sentence that says what was copied.
    pub fn clip(
        &self,
        progress: &Progress,
    ) -> Result<(Clip, &'static str, Published), PublishOrderError> {
        let nothing = Published::default();
        Ok(match self.product {
            Product::Diagram(options) if options.svg => {
                (Clip::Text(self.diagram_svg(options)), tr!("Copied the diagram as SVG."), nothing)
            }
            Product::Diagram(options) => {
                let picture = self.diagram_page(options).pixels(self.diagram_pixels(options));
                (
                    Clip::Picture(picture.ok_or(PublishError::NoPicture)?),
                    tr!("Copied the diagram."),
                    nothing,
                )
            }
            Product::Shared(ShareOptions { format: Format::Pgn, cleaning, .. }) => {
                let (ids, mut text) = (self.all_ids(progress)?, Vec::new());
                let left_out = self.document.export_to(&mut text, &ids, cleaning, progress)?;
                let published =
                    Published { left_out, faults: self.faults(&ids, progress)?, ..nothing };
                (
                    Clip::Text(String::from_utf8_lossy(&text).into()),
                    tr!("Copied the PGN."),
                    published,
                )
            }
            Product::Shared(options @ ShareOptions { format: Format::Link, .. }) => {
                let (link, left_out) = self.link(options)?;
                (Clip::Text(link), tr!("Copied the link."), Published { left_out, ..nothing })
            }
            Product::Pages | Product::Shared(_) => {
                let (job, published) = self.whole_job(progress)?;
                let text = job.rich_text(&|done, count| progress.step(done, count).is_ok())?;
                (
                    Clip::RichText(text),
                    tr!("Copied the text. Paste it into a document or an e-mail."),
                    published,
                )
            }
        })
    }

    pub(super) fn diagram_page(&self, options: DiagramOptions) -> Page {
        Diagram {
            bottom: self.bottom,
            in_colour: !options.black_and_white,
            ..Diagram::of(&self.game, self.cursor)
        }
        .page(&self.caption)
    }

    fn diagram_svg(&self, options: DiagramOptions) -> String {
        self.diagram_page(options).scaled_svg(options.size.scale())
    }

    /// The length of the picture's longer side, which a caption adds to.
    fn diagram_pixels(&self, options: DiagramOptions) -> u32 {
        let page = self.diagram_page(options).area();
        (options.size.pixels() as f32 * page.height / page.width).round() as u32
    }

    pub(super) fn animation(&self, ShareOptions { pace, .. }: ShareOptions) -> Animation<'_> {
        let (game, bottom, spelling) = (&*self.game, self.bottom, self.spelling);
        Animation {
            game,
            line: game.line_through(self.cursor),
            bottom,
            in_colour: true,
            spelling,
            pace,
        }
    }

    pub(super) fn link(&self, options: ShareOptions) -> Result<(String, LeftOut), PublishError> {
        Ok(if options.links_the_position {
            (
                scorebook_publish::link_to_the_position(
                    &self.game[self.cursor].position,
                    self.bottom,
                ),
                LeftOut::default(),
            )
        } else {
            (
                scorebook_publish::link_to_the_line(&self.game, self.cursor, self.bottom)?,
                LeftOut::of_a_link(&self.game, self.cursor),
            )
        })
    }

    pub(super) fn left_out_of_the_line(&self) -> LeftOut {
        LeftOut::of_the_line(&self.game, self.cursor)
    }

    /// At most so many of the games.
    pub(super) fn ids(&self, most: usize, progress: &Progress) -> Result<Vec<GameId>, ReadError> {
        if matches!(self.scope, PublishScope::Round | PublishScope::File) {
            // A large file may still be opening.
            self.document.source().index_all(progress)?;
        }
        let mut ids = match self.scope {
            PublishScope::Nothing => Vec::new(),
            PublishScope::Game | PublishScope::Selection => self.selection.clone(),
            PublishScope::Round => self.document.round_of(self.game.tags()),
            PublishScope::File => self.document.ids().take(most).collect(),
        };
        ids.truncate(most);
        Ok(ids)
    }

    pub(super) fn all_ids(&self, progress: &Progress) -> Result<Vec<GameId>, PublishOrderError> {
        Some(self.ids(Job::MOST_GAMES + 1, progress)?)
            .filter(|ids| ids.len() <= Job::MOST_GAMES)
            .ok_or(PublishOrderError::TooManyGames)
    }

    /// Sheets that wait for their moves are not faulted for that.
    pub(super) fn faults(
        &self,
        ids: &[GameId],
        progress: &Progress,
    ) -> Result<Option<Arc<Subset>>, ReadError> {
        let are_blank = self.product == Product::Pages && self.options.is_blank();
        // A worksheet shows neither names nor results.
        let are_exercises =
            self.product == Product::Pages && self.options.layout == PageLayout::Worksheet;
        let matters = |fault: Fault| match are_exercises {
            true => matches!(fault, Fault::Unplayable | Fault::ToCheck),
            false => !are_blank || fault.is_about_the_pairing(),
        };
        Ok(self.document.faults_in(ids, matters, &self.told_apart, progress)?.map(Arc::new))
    }

    fn whole_job(&self, progress: &Progress) -> Result<(Job, Published), PublishOrderError> {
        let ids = self.all_ids(progress)?;
        let job = self.job(&ids, ids.len(), progress)?;
        // The print dialog has shown them, and its pages are not sent anywhere.
        let faults =
            if self.product == Product::Pages { None } else { self.faults(&ids, progress)? };
        Ok((job, Published { faults, ..Published::default() }))
    }

    /// With the first `count` of the games, and the standings that go with all of them.
    pub(super) fn job(
        &self,
        ids: &[GameId],
        count: usize,
        progress: &Progress,
    ) -> Result<Job, ReadError> {
        let read = |&id| {
            progress.step(0, 0)?;
            Ok(self.document.game(id)?.0)
        };
        let mut games: Vec<_> =
            ids.par_iter().take(count).map(read).collect::<Result<_, ReadError>>()?;
        games.extend(
            (self.scope == PublishScope::Nothing)
                .then(|| Game::from_the_usual_start(Tags::default()).into()),
        );
        let mut job = Job::new(games, self.options, self.spelling);
        job.front = self.front.clone();
        if matches!(self.product.format(), Some(Format::WebPage | Format::Word | Format::Bulletin))
        {
            job.standings = self.document.standings_with(ids, Job::MOST_GAMES, progress)?;
        }
        Ok(job)
    }
}
