//! Many games as one tree.

use crate::game::{Comment, Date, Game, Limit, NodeId, Tags};

impl Game {
    /// A repertoire without moves, from this game's start.
    pub fn start_of_a_tree(&self) -> Self {
        let mut tags = Tags::dated(Date::today());
        tags.set("Event", tr!("Repertoire"));
        for (name, value) in
            self.tags().iter().filter(|(name, _)| Tags::OF_THE_START.contains(name))
        {
            tags.set(name, value);
        }
        Self::with_start(tags, self[NodeId::ROOT].situation())
    }

    /// Takes in the moves, comments and marks of a game with the same start, and names that game at its last move.
    /// Says whether it has the same start.
    pub fn add_to_the_tree(&mut self, game: &Self) -> Result<bool, Limit> {
        if self.start() != game.start() {
            return Ok(false);
        }
        // Clock times and notes on a sheet are about one game, and would be wrong for the others.
        let mut lines = game
            .without_notes()
            .with_comments(|_, it| it.keeping_commands(&["cal", "csl", "eval"]));
        if game.has_moves() {
            lines.add_comment(lines.line_end(NodeId::ROOT), &game.citation());
        }
        self.merge(NodeId::ROOT, &lines);
        self.settle();
        self.check_limits().map(|()| true)
    }

    /// "Adler – Böhm, Club Championship, 25 Dec 2026, 1-0", or nothing without players.
    pub fn citation(&self) -> Comment {
        let tags = self.tags();
        let Some(players) = tags.pairing() else { return Comment::default() };
        let result = Some(tags.shown_result().to_owned())
            .filter(|_| tags.get("Result").is_some_and(|it| it != "*"));
        let parts = [Some(players), tags.get("Event").map(String::from), tags.shown_date(), result];
        Comment::default().with_prose(&Vec::from_iter(parts.into_iter().flatten()).join(", "))
    }
}
