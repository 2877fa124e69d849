//! Moves that a correction has left pending are kept in English, whose R is a Spanish king.
//! They are shown and edited in the user's piece letters.

use shakmaty::Role;
use shakmaty::san::{San, SanPlus};

use super::{Pending, UNKNOWN_MOVE, Written};
use crate::game::{Game, NodeId, Step};
use crate::notation::{Exact, Language};

impl Pending {
    /// The same moves in other letters, if they are all spelled as Scorebook spells. Other text stays as written.
    pub fn in_letters(&self, letters: Language) -> Self {
        if self.has_fixed_sides && self.language == Language::ENGLISH && self.is_plain_english() {
            self.translated_into(letters)
        } else {
            self.clone()
        }
    }

    /// Undoes [`Self::in_letters`] after an edit. If some text is not plain, only the exact moves go back,
    /// since they are exact in English only.
    pub fn back_in_english(&self) -> Self {
        let in_english = |text: &str| self.language.translated(text, Language::ENGLISH);
        let all = self.respelled(Language::ENGLISH, in_english);
        if all.is_plain_english() && all.translated_into(self.language) == *self {
            return all;
        }
        self.respelled(self.language, |text| {
            Some(in_english(text))
                .filter(|text| Exact::parse(text).is_some())
                .unwrap_or(text.into())
        })
    }

    /// The same moves with the letters of another language.
    pub(super) fn respelled_as(&self, letters: Language) -> Self {
        match self.language == letters {
            true => self.clone(),
            false => self.respelled(letters, |text| self.language.translated(text, letters)),
        }
    }

    fn translated_into(&self, letters: Language) -> Self {
        self.respelled(letters, |text| Language::ENGLISH.translated(text, letters))
    }

    fn is_plain_english(&self) -> bool {
        self.items.iter().all(|item| match item {
            Written::Move(text) => {
                text == UNKNOWN_MOVE || Exact::parse(text).is_some() || is_san(text)
            }
            _ => true,
        })
    }

    fn respelled(&self, language: Language, spell: impl Fn(&str) -> String) -> Self {
        let items = self.items.iter().map(|item| match item {
            Written::Move(text) => Written::Move(spell(text)),
            other => other.clone(),
        });
        Self { items: items.collect(), language, ..*self }
    }
}

impl Game {
    /// For a sheet in other letters, which has written the main line's pending moves in those.
    pub fn put_pending_back_in_english(&mut self) {
        let Some((id, pending)) = self.pending_after(self.line_end(NodeId::ROOT)) else { return };
        let english = pending.back_in_english();
        if pending.has_fixed_sides && english.language == Language::ENGLISH {
            self.node_mut(id).step = Step::Pending(english);
        }
    }
}

/// `cf3` is none: its writer may mean a piece.
fn is_san(text: &str) -> bool {
    text.parse().is_ok_and(|SanPlus { san, .. }| {
        !matches!(san, San::Normal { role: Role::Pawn, file: Some(_), capture: false, .. })
    })
}
