//! The position on the board in words.

use shakmaty::{Position, Role};

use super::Editor;
use crate::game::{Ending, Ground, NodeId, Verdict};
use crate::notation::{self, Language, Spelling, in_words, side_name};
use crate::text::counted;

/// From here on, a claim by the fifty-move rule is ten moves away at most.
const NEAR_FIFTY_MOVES: u32 = 80;

/// What the status line says about the position.
pub struct PositionStatus {
    pub facts: Vec<String>,
    /// Whether the game could be ended here by a claim.
    pub claimable: bool,
}

impl Editor {
    /// Repetitions and quiet moves are mentioned only when a claim is near.
    pub fn position_status(&self, spelling: Spelling) -> PositionStatus {
        let (game, cursor, position) = (self.game(), self.cursor(), self.position());
        let mover = side_name(position.turn());
        if let Some(claim) = game.claim_at(cursor) {
            let ground = claim.ground.in_words();
            let fact = match claim.by.map(|ply| notation::numbered(ply, self.situation(), spelling))
            {
                Some(by) => format!("{mover} can claim a draw by {ground} with {by}"),
                None => format!("{mover} can claim a draw by {ground}"),
            };
            let claimable = cursor == game.line_end(NodeId::ROOT)
                && game.tags().verdict() == Some(Verdict::Open);
            return PositionStatus { facts: vec![fact], claimable };
        }
        let ending = game.ending_at(cursor);
        let mut facts = vec![match ending {
            Some(Ending::Checkmate) => format!("Checkmate, {} wins", side_name(!position.turn())),
            Some(Ending::Stalemate) => format!("Stalemate, {mover} cannot move"),
            Some(draw) => format!("Draw by {}", draw.in_words()),
            None if position.is_check() => format!("{mover} to move, in check"),
            None => format!("{mover} to move"),
        }];
        if ending.is_none() {
            facts.extend(self.moves_to_the_control());
            let is_repeated = game.occurrences(cursor).len() > 1;
            facts.extend(
                is_repeated.then(|| "This position is on the board for the second time".into()),
            );
            facts.extend((position.halfmoves() >= NEAR_FIFTY_MOVES).then(|| self.quiet_moves()));
        }
        PositionStatus { facts, claimable: false }
    }

    pub fn quiet_moves(&self) -> String {
        match self.position().halfmoves() {
            1 => "1 half-move since the last capture or pawn move".into(),
            count => format!("{count} half-moves since the last capture or pawn move"),
        }
    }

    /// A sentence on the repetitions, and the nodes after which the position in question stands.
    pub fn repetitions(&self) -> (String, Vec<NodeId>) {
        let (game, cursor) = (self.game(), self.cursor());
        let claim = game.claim_at(cursor).filter(|claim| claim.ground == Ground::Repetition);
        if let Some(claim) = claim.filter(|claim| claim.by.is_some()) {
            return (
                "The next move can repeat a position that has stood twice.".into(),
                claim.proof,
            );
        }
        match game.occurrences_in_the_line(cursor) {
            nodes if nodes.len() < 2 => {
                ("This position stands only once in this line.".into(), Vec::new())
            }
            nodes => (format!("This position stands {} times in this line.", nodes.len()), nodes),
        }
    }

    /// For the side to move, counting the move that it is about to make.
    pub fn moves_to_the_control(&self) -> Option<String> {
        let number = self.position().fullmoves().get();
        let control = self.game().tags().time_control()?.control_move_from(number)?;
        Some(format!("{} to the time control", counted((control - number) as usize + 1, "move")))
    }

    /// "Queen from d8 to e8"
    pub fn move_in_words(&self) -> Option<String> {
        let (game, cursor) = (self.game(), self.cursor());
        Some(in_words(game[cursor].ply()?, game.position_before(cursor)))
    }

    pub fn typing_hint(&self, language: Language) -> String {
        match self.cursor() {
            _ if self.position().legal_moves().is_empty() => "The game is over".into(),
            NodeId::ROOT => format!("Type a move, such as {}f3", language.letter(Role::Knight)),
            _ => "Type a move".into(),
        }
    }
}
