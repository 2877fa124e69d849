//! The commands for changing many games as one undo step.

use std::path::PathBuf;
use std::sync::Arc;

use scorebook_chess::game::Tags;
use scorebook_store::Catalogue;
use scorebook_tournament::{Duplicate, NameKind, TieBreaks};

use crate::core::commands::{Prepare, Rules, Views};

/// Unless it says otherwise, a command is for the selected games.
#[derive(Clone, Debug, PartialEq)]
pub enum BulkCommand {
    /// Names of tags with their new values. An empty value removes the tag.
    SetDetails(Vec<(String, String)>),
    StripComments,
    FillInOpenings,
    /// Adds one game with the moves and comments of them all.
    MergeIntoATree,
    /// Where a result differs from the pairing list's, takes the list's.
    TakeListedResult,
    /// Where a result differs from the pairing list's, forgets the list's.
    KeepOwnResult,
    /// From the old name to the new, in every game of the document.
    Rename(NameKind, String, String),
    /// For every game of the event with this name.
    SetTieBreaks(String, TieBreaks),
    /// Adds the games that the document lacks, and fills in those that it has.
    AddPairings(Vec<Tags>),
    /// Adds the games of another file, without copies.
    AddFile(PathBuf),
    Merge(Merger),
}

/// Copies to merge, by their places in the document as it was when they were found.
#[derive(Clone, Debug)]
pub struct Merger {
    pub catalogue: Arc<Catalogue>,
    pub pairs: Vec<Duplicate>,
}

impl PartialEq for Merger {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.catalogue, &other.catalogue) && self.pairs == other.pairs
    }
}

impl BulkCommand {
    pub(crate) fn rules(&self) -> Rules {
        match self {
            Self::SetDetails(_)
            | Self::StripComments
            | Self::FillInOpenings
            | Self::MergeIntoATree
            | Self::TakeListedResult
            | Self::KeepOwnResult
            | Self::Rename(..)
            | Self::SetTieBreaks(..)
            | Self::AddPairings(_)
            | Self::AddFile(_)
            | Self::Merge(_) => Rules::new(Views::WithGame, Prepare::Leave).when_idle(),
        }
    }
}
