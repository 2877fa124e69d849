//! What a draft keeps of the pictures that are being read and checked.

use scorebook_chess::game::GameResult;
use scorebook_chess::notation::Language;
use scorebook_sheet::handwriting::{Answer, GridLayout};
use serde::{Deserialize, Serialize};

use scorebook_store::PictureSource;

/// All else follows from reading the pictures again.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct KeptScans {
    /// The pages of the sheet that is being checked, and those of the other player's.
    pub pages: [Vec<KeptPage>; 2],
    pub answers: Vec<Answer>,
    /// An answer that is not finished.
    pub typed: String,
    /// The half-move that the user is at, from 0.
    pub ply: usize,
    /// The user's choice of piece letters.
    pub language: Option<Language>,
    /// The result that the user has given. It goes with the sheet, whichever game that becomes.
    pub result: Option<GameResult>,
    /// The pictures that come after this sheet.
    pub waiting: Vec<PictureSource>,
    /// How many sheets came before it.
    pub done: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeptPage {
    pub picture: PictureSource,
    /// The grid as the user has marked it.
    pub layout: Option<GridLayout>,
}

impl KeptScans {
    pub fn has_a_sheet(&self) -> bool {
        !self.pages[0].is_empty()
    }

    pub(super) fn pictures_mut(&mut self) -> impl Iterator<Item = &mut PictureSource> {
        self.pages.iter_mut().flatten().map(|page| &mut page.picture).chain(&mut self.waiting)
    }

    pub fn has_answers(&self) -> bool {
        !self.answers.is_empty() || !self.typed.is_empty() || self.result.is_some()
    }
}
