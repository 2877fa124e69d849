//! What a game, a field or an offer holds, in terms that survive every way of keeping it.

use std::collections::BTreeSet;

use scorebook_chess::game::{Game, NodeId, Pending, Written};
use scorebook_chess::notation::{Exact, Style};
use shakmaty::{Color, Position};

/// Each text that the test makes up has a word of its own, such as `zz12z`.
pub fn unique_word(number: usize) -> String {
    format!("zz{number}z")
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Item {
    /// By the square that it goes to, and whether it is White's if that is known.
    Move(String, Option<bool>),
    Word(String),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Inventory(pub BTreeSet<Item>);

impl Inventory {
    pub fn of_game(game: &Game) -> Self {
        let mut all = Self::default();
        for (_, value) in game.tags().iter() {
            all.add_words(value);
        }
        for id in game.node_ids().chain([NodeId::ROOT]) {
            let (node, turn) = (&game[id], game.position_before(id).turn());
            all.add_words(node.before.as_str());
            all.add_words(node.after.as_str());
            if let Some(pending) = node.pending() {
                all.add_pending(pending, turn);
            }
            if let Some(text) = game.numbered(id, Style::Short.into()) {
                all.add_move(&text, Some(turn));
            }
        }
        for cells in game[NodeId::ROOT].after.command_values("othersheet") {
            all.extend(Self::of_text(cells));
        }
        all
    }

    pub fn of_text(text: &str) -> Self {
        let mut all = Self::default();
        all.add_words(text);
        // A square that a comment names is no move.
        let outside_comments = text.split(['{', '}']).step_by(2);
        outside_comments.flat_map(str::split_whitespace).for_each(|word| all.add_move(word, None));
        all
    }

    /// The moves of the game itself, without their sides. Pending ones count if `with_pending`.
    pub fn of_main_line(game: &Game, with_pending: bool) -> Self {
        let played =
            game.line_after(NodeId::ROOT).filter_map(|id| game.numbered(id, Style::Short.into()));
        let pending = game.pending_after(game.line_end(NodeId::ROOT)).filter(|_| with_pending);
        let pending =
            pending.into_iter().flat_map(|(_, pending)| pending.moves().map(str::to_owned));
        Self::of_text(&Vec::from_iter(played.chain(pending)).join(" "))
    }

    pub fn extend(&mut self, other: Self) {
        self.0.extend(other.0);
    }

    pub fn without_sides(&self) -> Self {
        let forget = |item: &Item| match item {
            Item::Move(square, _) => Item::Move(square.clone(), None),
            Item::Word(_) => item.clone(),
        };
        Self(self.0.iter().map(forget).collect())
    }

    /// The items of this one that the other lacks, or has for the other side.
    pub fn missing_from(&self, other: &Self) -> Vec<Item> {
        let is_there = |item: &Item| match item {
            Item::Move(square, side) => [None, Some(true), Some(false)]
                .into_iter()
                .filter(|found| found.is_none() || side.is_none() || found == side)
                .any(|found| other.0.contains(&Item::Move(square.clone(), found))),
            Item::Word(_) => other.0.contains(item),
        };
        self.0.iter().filter(|item| !is_there(item)).cloned().collect()
    }

    /// A pending move's side counts if it was once played. The test never types the exact spelling,
    /// so that tells, whatever the game itself says.
    fn add_pending(&mut self, pending: &Pending, mut turn: Color) {
        let mut outer_turns = Vec::new();
        for item in pending.items() {
            match item {
                Written::Move(text) => {
                    self.add_move(text, Exact::parse(text).map(|_| turn));
                    turn = !turn;
                }
                Written::OpenVariation => {
                    outer_turns.push(turn);
                    turn = !turn;
                }
                Written::CloseVariation => turn = outer_turns.pop().unwrap_or(turn),
                Written::Comment(comment) => self.add_words(comment.as_str()),
                Written::Nag(_) => {}
            }
        }
    }

    fn add_move(&mut self, text: &str, side: Option<Color>) {
        self.add_words(text);
        let is_a_square = |pair: &&[u8]| matches!(pair, [b'a'..=b'h', b'1'..=b'8']);
        let square = text.as_bytes().windows(2).rfind(is_a_square).map(String::from_utf8_lossy);
        if let Some(square) = square.or(text.contains("O-O").then(|| "O-O".into())) {
            self.0.insert(Item::Move(square.into(), side.map(Color::is_white)));
        }
    }

    fn add_words(&mut self, text: &str) {
        for rest in text.split("zz").skip(1) {
            if let Some(number) = rest.split('z').next().and_then(|digits| digits.parse().ok()) {
                self.0.insert(Item::Word(unique_word(number)));
            }
        }
    }
}
