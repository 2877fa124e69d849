//! The position on the board in words.

use shakmaty::{Position, Role};

use super::Editor;
use crate::game::{Ending, Ground, NodeId, Verdict};
use crate::notation::{self, Language, Spelling, in_words, side_name};
use crate::text::counted;

/// What the status line says about the position.
pub struct PositionStatus {
    pub facts: Vec<String>,
    /// The moves that prove a repetition or a claim. They follow the last fact.
    pub proof: Vec<NodeId>,
    /// Whether the game could be ended here by a claim.
    pub claimable: bool,
}

impl Editor {
    pub fn position_status(&self, spelling: Spelling) -> PositionStatus {
        let (game, cursor, position) = (self.game(), self.cursor(), self.position());
        let mover = side_name(position.turn());
        if let Some(claim) = game.claim_at(cursor) {
            let by = claim.by.map(|ply| {
                format!(" with {}", notation::numbered(ply, self.situation(), spelling))
            });
            let mut facts = vec![format!(
                "{mover} can claim a draw by {}{}",
                claim.ground.in_words(),
                by.unwrap_or_default()
            )];
            let lead =
                if claim.ground == Ground::Repetition { "it stood after" } else { "counted from" };
            facts.extend(claim.proof.first().map(|_| lead.into()));
            let claimable = cursor == game.line_end(NodeId::ROOT)
                && game.tags().verdict() == Some(Verdict::Open);
            return PositionStatus { facts, proof: claim.proof, claimable };
        }
        let ending = game.ending_at(cursor);
        let mut facts = vec![match ending {
            Some(Ending::Checkmate) => format!("Checkmate, {} wins", side_name(!position.turn())),
            Some(Ending::Stalemate) => format!("Stalemate, {mover} cannot move"),
            Some(draw) => format!("Draw by {}", draw.in_words()),
            None if position.is_check() => format!("{mover} to move, in check"),
            None => format!("{mover} to move"),
        }];
        facts.push(
            game.numbered(cursor, spelling)
                .map_or("at the start".into(), |text| format!("after {text}")),
        );
        facts.extend(self.moves_to_the_control().filter(|_| ending.is_none()));
        let mut proof = game.occurrences_in_the_line(cursor);
        if let Some(index) = proof.iter().position(|&id| id == cursor).filter(|_| proof.len() > 1) {
            facts.push(match index {
                0 => "this position comes again; it stands after".into(),
                _ => format!("this position for the {} time; it stands after", ordinal(index + 1)),
            });
        } else {
            proof.clear();
            facts.extend(ending.is_none().then(|| quiet_moves(position.halfmoves())));
        }
        PositionStatus { facts, proof, claimable: false }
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
        if self.position().legal_moves().is_empty() {
            return "The game is over".into();
        }
        format!("Type a move, such as {}f3", language.letter(Role::Knight))
    }
}

fn quiet_moves(halfmoves: u32) -> String {
    let count = match (halfmoves / 2, halfmoves % 2) {
        (moves, 0) => moves.to_string(),
        (0, _) => "½".into(),
        (moves, _) => format!("{moves}½"),
    };
    format!("{count} of 50 moves without a capture or pawn move")
}

fn ordinal(number: usize) -> String {
    format!(
        "{number}{}",
        match number {
            2 => "nd",
            3 => "rd",
            _ => "th",
        }
    )
}
