//! The position on the board in words.

use scorebook_chess::game::{Ending, GameResult, Ground, NodeId};
use scorebook_chess::notation::{Language, Spelling, in_words, side_name};
use shakmaty::{Position, Role};

use super::Editor;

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
        let side = side_name(position.turn());
        if let Some(claim) = game.claim_at(cursor) {
            let fact = claim.in_words(self.situation(), spelling);
            let claimable = cursor == game.line_end(NodeId::ROOT)
                && game.tags().result() == Some(GameResult::Open);
            return PositionStatus { facts: vec![fact], claimable };
        }
        let ending = game.ending_at(cursor);
        let mut facts = vec![match ending {
            Some(Ending::Checkmate) => {
                tr!("Checkmate, {side} wins", side = side_name(!position.turn()))
            }
            Some(Ending::Stalemate) => tr!("Stalemate, {side} cannot move", side),
            Some(draw) => tr!("Draw by {ending}", ending = draw.name()),
            None if position.is_check() => tr!("{side} to move, in check", side),
            None => tr!("{side} to move", side),
        }];
        if ending.is_none() {
            facts.extend(self.moves_to_the_control());
            let is_repeated = game.occurrences(cursor).len() > 1;
            facts.extend(
                is_repeated
                    .then(|| tr!("This position is on the board for the second time").into()),
            );
            facts.extend((position.halfmoves() >= NEAR_FIFTY_MOVES).then(|| self.quiet_moves()));
        }
        PositionStatus { facts, claimable: false }
    }

    pub fn quiet_moves(&self) -> String {
        let count = self.position().halfmoves() as usize;
        tr!("{n} half-move since the last capture or pawn move"
            | "{n} half-moves since the last capture or pawn move" % count)
    }

    /// A sentence on the repetitions, and the nodes after which the position in question stands.
    pub fn repetitions(&self) -> (String, Vec<NodeId>) {
        let (game, cursor) = (self.game(), self.cursor());
        let claim = game.claim_at(cursor).filter(|claim| claim.ground == Ground::Repetition);
        if let Some(claim) = claim.filter(|claim| claim.by.is_some()) {
            return (
                tr!("The next move can repeat a position that has stood twice.").into(),
                claim.proof,
            );
        }
        match game.occurrences_in_the_line(cursor) {
            nodes if nodes.len() < 2 => {
                (tr!("This position stands only once in this line.").into(), Vec::new())
            }
            nodes => (
                tr!("This position stands {n} time in this line."
                    | "This position stands {n} times in this line." % nodes.len()),
                nodes,
            ),
        }
    }

    /// For the side to move, counting the move that it is about to make.
    pub fn moves_to_the_control(&self) -> Option<String> {
        let number = self.position().fullmoves().get();
        let control = self.game().tags().time_control()?.control_move_from(number)?;
        let left = (control - number) as usize + 1;
        Some(tr!("{n} move to the time control" | "{n} moves to the time control" % left))
    }

    /// "Queen from d8 to e8"
    pub fn move_in_words(&self) -> Option<String> {
        let (game, cursor) = (self.game(), self.cursor());
        Some(in_words(game[cursor].ply()?, game.position_before(cursor)))
    }

    pub fn typing_hint(&self, language: Language) -> String {
        match self.cursor() {
            _ if self.position().legal_moves().is_empty() => tr!("The game is over").into(),
            NodeId::ROOT => {
                tr!("Type a move, such as {knight}f3", knight = language.letter(Role::Knight))
            }
            _ => tr!("Type a move").into(),
        }
    }
}
