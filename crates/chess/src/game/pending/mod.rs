//! Moves that were written but cannot be played yet.

pub mod detect_language;
pub mod disambiguate;
pub mod gap;
mod letters;
pub mod rejoin;

use super::Comment;
use crate::notation::{Dialect, Language, Nag};

/// Stands for a move that nobody wrote down.
pub const UNKNOWN_MOVE: &str = "?";

/// A piece of move text that has not met a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Written {
    Move(String),
    Nag(Nag),
    Comment(Comment),
    OpenVariation,
    CloseVariation,
}

/// The rest of a line as it was written. Never empty, and its brackets are balanced.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pending {
    items: Vec<Written>,
    language: Language,
    /// Whether it is known that the first move belongs to the side to move. That is so of moves
    /// that were once played. Of moves from paper it is not, since one may have been left out.
    has_fixed_sides: bool,
}

impl Pending {
    pub fn new(items: impl IntoIterator<Item = Written>, language: Language) -> Option<Self> {
        let mut depth = 0_usize;
        let mut balanced = Vec::new();
        for item in items {
            match &item {
                Written::OpenVariation => depth += 1,
                Written::CloseVariation if depth == 0 => continue,
                Written::CloseVariation => depth -= 1,
                Written::Comment(comment) if comment.is_empty() => continue,
                Written::Move(_) | Written::Nag(_) | Written::Comment(_) => {}
            }
            balanced.push(item);
        }
        balanced.resize(balanced.len() + depth, Written::CloseVariation);
        (!balanced.is_empty()).then_some(Self { items: balanced, language, has_fixed_sides: false })
    }

    pub fn of_one_move(text: &str) -> Self {
        Self {
            items: vec![Written::Move(text.into())],
            language: Language::ENGLISH,
            has_fixed_sides: false,
        }
    }

    pub fn items(&self) -> &[Written] {
        &self.items
    }

    pub(super) fn extend(&mut self, more: &Self) {
        self.items.extend(more.respelled_as(self.language).items);
    }

    /// More moves that were entered at the same place.
    pub(super) fn followed_by(&self, more: &Self) -> Self {
        let (mut all, mut more) = (self.clone(), more.respelled_as(self.language));
        if self.holds_only_variations()
            && let Some(Written::Move(first)) = more.items.first().cloned()
        {
            all = all.with_move(0, first);
            more.items.remove(0);
        }
        all.items.append(&mut more.items);
        all
    }

    /// That move's variations start a move earlier, or else wait at an unknown move. `None` if nothing is left.
    fn without_its_last_move(&self) -> Option<Self> {
        let moves = Vec::from_iter(own_moves(&self.items));
        let (&(last, _), earlier) = moves.split_last()?;
        let (mut items, mut depth) = (self.items[..last].to_vec(), 0);
        if earlier.is_empty() && self.items[last..].contains(&Written::OpenVariation) {
            items.push(Written::Move(UNKNOWN_MOVE.into()));
        }
        for item in &self.items[last..] {
            depth += usize::from(*item == Written::OpenVariation);
            items.extend((depth > 0).then(|| item.clone()));
            match item {
                Written::OpenVariation if depth == 1 => {
                    items.extend(earlier.last().map(|&(_, text)| Written::Move(text.into())))
                }
                Written::CloseVariation => depth -= 1,
                _ => {}
            }
        }
        Some(Self::new(items, self.language)?.with_fixed_sides(self.has_fixed_sides))
    }

    /// Whether its unknown moves only hold the places of moves that were taken back, for their variations to wait at.
    pub fn holds_only_variations(&self) -> bool {
        self.is_only_a_gap() && self.items.contains(&Written::OpenVariation)
    }

    /// `None` if nothing is left.
    pub(super) fn with_comments(&self, rewrite: impl Fn(&Comment) -> Comment) -> Option<Self> {
        let items = self.items.iter().map(|item| match item {
            Written::Comment(comment) => Written::Comment(rewrite(comment)),
            other => other.clone(),
        });
        Some(Self::new(items, self.language)?.with_fixed_sides(self.has_fixed_sides))
    }

    /// Without marks, comments and variations. `None` if it has no move.
    pub fn only_its_moves(&self) -> Option<Self> {
        let items = self.moves().map(|text| Written::Move(text.into()));
        Some(Self::new(items, self.language)?.with_fixed_sides(self.has_fixed_sides))
    }

    pub fn has_fixed_sides(&self) -> bool {
        self.has_fixed_sides
    }

    pub fn with_fixed_sides(self, has_fixed_sides: bool) -> Self {
        Self { has_fixed_sides, ..self }
    }

    /// Whether the line itself has no move but unknown ones.
    pub fn is_only_a_gap(&self) -> bool {
        self.moves().all(|text| text == UNKNOWN_MOVE)
    }

    /// Whether its moves follow the last played one, and are no attempt at entering the next.
    pub fn was_played(&self) -> bool {
        self.has_fixed_sides || self.moves().next() == Some(UNKNOWN_MOVE)
    }

    /// The same moves behind an unknown one.
    pub fn behind_a_gap(mut self) -> Self {
        self.items.insert(0, Written::Move(UNKNOWN_MOVE.into()));
        self
    }

    /// The moves behind the unknown one that they start with, unless that has remarks of its own.
    fn without_its_gap(&self) -> Option<Self> {
        match self.items.as_slice() {
            [Written::Move(first), Written::Move(_), ..] if first == UNKNOWN_MOVE => {
                Some(Self { items: self.items[1..].to_vec(), ..*self })
            }
            _ => None,
        }
    }

    /// The same moves for a position with the other side to move. Each keeps its side.
    pub(super) fn after_a_change_of_turn(&self) -> Self {
        self.without_its_gap().unwrap_or_else(|| self.clone().behind_a_gap())
    }

    /// The moves from the one that the last played move may have been a correction of.
    pub fn starting_a_move_earlier(&self) -> Option<Self> {
        if self.has_fixed_sides { self.without_its_gap() } else { Some(self.clone()) }
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn in_language(&self, language: Language) -> Self {
        Self { language, ..self.clone() }
    }

    pub(super) fn dialect(&self) -> Dialect {
        Dialect::of(self::detect_language::sample(&self.items), self.language).supervised()
    }

    /// The moves of the line itself, without those of its variations.
    pub fn moves(&self) -> impl Iterator<Item = &str> {
        own_moves(&self.items).map(|(_, text)| text)
    }

    /// With another text for one of [`Self::moves`].
    pub(super) fn with_move(&self, rank: usize, text: String) -> Self {
        let mut changed = self.clone();
        if let Some((index, _)) = own_moves(&self.items).nth(rank) {
            changed.items[index] = Written::Move(text);
        }
        changed
    }

    /// Adds another line as an alternative to the first move.
    pub(super) fn with_alternative(&self, lead_in: Comment, other: &Self) -> Option<Self> {
        let second = own_moves(&self.items).nth(1);
        let (head, tail) = self.items.split_at(second.map_or(self.items.len(), |(index, _)| index));
        let opening = [Written::OpenVariation, Written::Comment(lead_in)];
        Self::new(
            [head, &opening, &other.items, &[Written::CloseVariation], tail].concat(),
            self.language,
        )
        .map(|both| both.with_fixed_sides(self.has_fixed_sides || other.has_fixed_sides))
    }
}

/// The moves of the line in which the items start, with their indices.
pub(super) fn own_moves(items: &[Written]) -> impl Iterator<Item = (usize, &str)> {
    let with_depth = items.iter().enumerate().scan(0_usize, |depth, (index, item)| {
        match item {
            Written::OpenVariation => *depth += 1,
            Written::CloseVariation => *depth = depth.checked_sub(1)?,
            Written::Move(_) | Written::Nag(_) | Written::Comment(_) => {}
        }
        Some((index, item, *depth))
    });
    with_depth.filter_map(|(index, item, depth)| match item {
        Written::Move(text) if depth == 0 => Some((index, text.as_str())),
        _ => None,
    })
}
