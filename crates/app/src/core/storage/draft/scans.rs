//! What a draft keeps of the pictures that are being read and checked.

use scorebook_chess::game::GameResult;
use scorebook_chess::notation::Language;
use scorebook_sheet::handwriting::{Answer, GridLayout};
use scorebook_store::PictureSource;
use serde::{Deserialize, Deserializer, Serialize};

/// All else follows from reading the pictures again.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct KeptScans {
    /// The one that is being checked. It has no pages while the pile is shown.
    #[serde(flatten)]
    pub sheet: SheetPhotos,
    /// An answer or a board's number that is not finished.
    pub typed: String,
    /// The half-move that the user is at, from 0.
    pub ply: usize,
    /// The pile, without the sheet that is being checked.
    #[serde(deserialize_with = "sheets_or_pictures")]
    pub waiting: Vec<SheetPhotos>,
    /// Where in the pile that sheet was.
    pub place: usize,
    /// Whether the last answer about a sheet leads on to the next sheet's doubts.
    pub is_walking: bool,
    /// How many sheets have left the pile.
    pub done: usize,
    /// The piece letters that the user chose last, which the other sheets likely use too.
    pub usual_language: Option<Language>,
}

/// The photos of one game, and what the user has said about them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SheetPhotos {
    /// The pages of one player's sheet, and those of the other player's.
    pub pages: [Vec<KeptPage>; 2],
    pub answers: Vec<Answer>,
    /// The user's choice of piece letters.
    pub language: Option<Language>,
    /// The result that the user has given. It goes with the sheet, whichever game that becomes.
    pub result: Option<GameResult>,
    pub board: Option<KeptBoard>,
    /// Whether the user has taken it apart from pages that it seemed to belong to.
    pub stands_alone: bool,
    /// A phone does not keep a photo that it takes for a web page.
    pub has_no_original: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeptPage {
    pub picture: PictureSource,
    /// The grid as the user has marked it.
    pub layout: Option<GridLayout>,
}

/// A game of the round. Its place in the file could change, and would then mean another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeptBoard {
    pub round: String,
    pub players: String,
    /// How many games of the same players come before it in the round.
    pub rank: usize,
}

/// Up to version 6, each that waits is a single picture.
fn sheets_or_pictures<'de, D: Deserializer<'de>>(stored: D) -> Result<Vec<SheetPhotos>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged)]
    enum Stored {
        Picture(PictureSource),
        Sheet(SheetPhotos),
    }
    let sheet = |stored| match stored {
        Stored::Picture(picture) => SheetPhotos::of(picture),
        Stored::Sheet(sheet) => sheet,
    };
    Ok(Vec::deserialize(stored)?.into_iter().map(sheet).collect())
}

impl SheetPhotos {
    pub fn of(picture: PictureSource) -> Self {
        Self { pages: [vec![KeptPage { picture, layout: None }], Vec::new()], ..Self::default() }
    }

    pub fn all_pages(&self) -> impl Iterator<Item = &KeptPage> {
        self.pages.iter().flatten()
    }

    pub fn has_answers(&self) -> bool {
        !self.answers.is_empty() || self.result.is_some()
    }
}

impl KeptScans {
    /// What lasts from one sheet to the next.
    pub fn pile(&self) -> Self {
        let Self { done, usual_language, .. } = *self;
        Self { waiting: self.waiting.clone(), done, usual_language, ..Self::default() }
    }

    pub fn has_a_sheet(&self) -> bool {
        !self.sheet.pages[0].is_empty()
    }

    pub fn has_pictures(&self) -> bool {
        self.has_a_sheet() || !self.waiting.is_empty()
    }

    pub fn sheets(&self) -> impl Iterator<Item = &SheetPhotos> {
        [&self.sheet].into_iter().chain(&self.waiting)
    }

    pub(super) fn pictures_mut(&mut self) -> impl Iterator<Item = &mut PictureSource> {
        let sheets = [&mut self.sheet].into_iter().chain(&mut self.waiting);
        sheets.flat_map(|sheet| sheet.pages.iter_mut().flatten()).map(|page| &mut page.picture)
    }

    /// Whether it holds a pile, or anything that opening the picture again would not bring back.
    pub fn has_answers(&self) -> bool {
        let sheet = &self.sheet;
        !self.typed.is_empty()
            || !self.waiting.is_empty()
            || sheet.has_answers()
            || sheet.board.is_some()
            || sheet.has_no_original
    }
}
