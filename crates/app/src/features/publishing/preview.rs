//! What an order will look like, as far as its first games show.

use std::sync::Arc;

use image::RgbaImage;
use scorebook_publish::{Cleaning, Format, Job, Page, PageLayout, ShareOptions};
use scorebook_store::Progress;
use scorebook_text::sentence;

use super::{Product, PublishOrder, PublishOrderError, Published};

const MOST_GAMES: usize = 24;
const MOST_CHARS: usize = 20_000;
const PIXELS: u32 = 1300;

pub struct PublishPreview {
    pub look: Look,
    /// Whether it covers only the first games.
    pub is_partial: bool,
    pub remarks: Published,
}

pub enum Look {
    /// One of so many pages or frames.
    Picture(Arc<RgbaImage>, usize),
    Text(String),
}

impl PublishOrder {
    pub fn preview(
        &self,
        index: usize,
        progress: &Progress,
    ) -> Result<PublishPreview, PublishOrderError> {
        let picture = |page: Option<&Page>, count| {
            let picture =
                page.filter(|_| !progress.is_cancelled()).and_then(|page| page.pixels(PIXELS));
            picture
                .map(|picture| Look::Picture(picture.into(), count))
                .ok_or(PublishOrderError::NoPage)
        };
        let (mut remarks, mut is_partial) = (Published::default(), false);
        let look = match self.product {
            Product::Diagram(options) => picture(Some(&self.diagram_page(options)), 1)?,
            Product::Shared(ShareOptions { format: Format::Pgn, cleaning, .. }) => {
                return self.pgn_preview(cleaning, progress);
            }
            Product::Shared(options @ ShareOptions { format: Format::Link, .. }) => {
                let link;
                (link, remarks.left_out) = self.link(options)?;
                Look::Text(link)
            }
            Product::Shared(options @ ShareOptions { format: Format::Animation, .. }) => {
                let animation = self.animation(options);
                remarks.left_out = self.left_out_of_the_line();
                picture(
                    Some(&animation.frame(index.min(animation.line.len() - 1))),
                    animation.line.len(),
                )?
            }
            Product::Pages | Product::Shared(_) => {
                let ids = self.all_ids(progress)?;
                // The first exercise may be in any game.
                let count = if self.options.layout == PageLayout::Worksheet {
                    ids.len()
                } else {
                    MOST_GAMES
                };
                let mut job = self.job(&ids, count, progress)?;
                job.options.copies = job.options.copies.min(2);
                (remarks.faults, is_partial) = (self.faults(&ids, progress)?, ids.len() > count);
                let pages = match self.product.format() {
                    Some(Format::Text) => {
                        return Ok(text_preview(
                            &job.rich_text(&|_, _| true)?.plain,
                            is_partial,
                            remarks,
                        ));
                    }
                    Some(Format::WebPage | Format::Word) => job.sketch(),
                    _ => {
                        let (pages, flaws) = job.pages()?;
                        remarks.flaws = flaws.in_words().map(sentence);
                        pages
                    }
                };
                picture(pages.get(index).or(pages.last()), pages.len())?
            }
        };
        Ok(PublishPreview { look, is_partial, remarks })
    }

    /// PGN takes any number of games. Of very many, the first stand for all until the file is written.
    fn pgn_preview(
        &self,
        cleaning: Cleaning,
        progress: &Progress,
    ) -> Result<PublishPreview, PublishOrderError> {
        let (ids, mut text) = (self.ids(Job::MOST_GAMES, progress)?, Vec::new());
        let left_out = self.document.export_to(&mut text, &ids, cleaning, progress)?;
        if text.is_empty() && ids.len() < Job::MOST_GAMES {
            return Err(PublishOrderError::NoMoves);
        }
        let remarks = Published { flaws: None, left_out, faults: self.faults(&ids, progress)? };
        Ok(text_preview(&String::from_utf8_lossy(&text), false, remarks))
    }
}

fn text_preview(text: &str, is_partial: bool, remarks: Published) -> PublishPreview {
    let start = String::from_iter(text.chars().take(MOST_CHARS));
    PublishPreview {
        is_partial: is_partial || start.len() < text.len(),
        look: Look::Text(start),
        remarks,
    }
}
