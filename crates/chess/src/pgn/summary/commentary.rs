//! The words in the comments of many games, folded for searching.

use scorebook_text::{folded, folded_in_full};

use crate::game::{Comment, Game, NodeId, Slot};
use crate::pgn::RawGame;

/// It holds only the games that have any, by their row.
#[derive(Debug, Default)]
pub struct Commentary(Vec<(usize, Box<str>)>);

impl Commentary {
    pub fn push_raw(&mut self, row: usize, raw: RawGame<'_>) {
        if !may_have_words(raw.bytes) {
            return;
        }
        let text = raw.charset.decode(raw.bytes);
        let comments = crate::pgn::tokens(text.as_bytes())
            .filter_map(|token| token.comment_text(&text).map(Comment::new));
        self.push_words(row, comments.map(|comment| comment.prose()));
    }

    pub fn push(&mut self, row: usize, game: &Game) {
        let nodes = [NodeId::ROOT].into_iter().chain(game.node_ids());
        self.push_words(
            row,
            nodes.flat_map(|id| {
                [Slot::Before, Slot::After].map(|slot| game.comment(id, slot).prose())
            }),
        );
    }

    fn push_words(&mut self, row: usize, comments: impl Iterator<Item = String>) {
        let words = Vec::from_iter(comments.filter(|prose| !prose.is_empty())).join(" ");
        if !words.is_empty() {
            self.0.push((row, Self::searchable(&words).into()));
        }
    }

    /// With ü as u and, in a second copy of its word, as ue.
    pub fn searchable(words: &str) -> String {
        let accented = words.split(' ').filter(|word| !word.is_ascii());
        accented.fold(folded(words), |all, word| all + " " + &folded_in_full(word))
    }

    pub fn of_row(&self, row: usize) -> &str {
        self.0.binary_search_by_key(&row, |&(own, _)| own).map_or("", |at| &self.0[at].1)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn bytes(&self) -> usize {
        self.0.iter().map(|(_, words)| words.len()).sum()
    }
}

/// Games from servers have a comment on every move, with nothing in it but commands such as `[%clk 0:03:00]`.
fn may_have_words(game: &[u8]) -> bool {
    memchr::memchr2_iter(b'{', b';', game).any(|at| {
        let mut rest = game[at + 1..].trim_ascii_start();
        while let Some(end) =
            rest.starts_with(b"[%").then(|| memchr::memchr2(b']', b'{', rest)).flatten()
        {
            rest = rest[end + 1..].trim_ascii_start();
        }
        !rest.starts_with(b"}")
    })
}
