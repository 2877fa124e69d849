//! A list of pairings as the user has corrected it, with the details that all its games share.

use scorebook_chess::game::Tags;
use scorebook_tournament::Pairings;

use crate::features::details::text::{DetailsText, FieldError};

#[derive(Clone, Debug, PartialEq)]
pub struct PairingsForm {
    pub list: Pairings,
    pub shared: DetailsText,
}

impl PairingsForm {
    pub fn new(list: Pairings, current: &Tags) -> Self {
        Self { shared: DetailsText::new(&list.shared_tags(current)), list }
    }

    /// The games to import, and what is wrong with the shared details.
    pub fn games(&self) -> (Vec<Tags>, Vec<FieldError>) {
        let (shared, faults) = self.shared.tags();
        (self.list.games(&shared), faults)
    }
}
