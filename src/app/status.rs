//! The state of the window in words.

use shakmaty::{Chess, Position, Role};

use super::App;
use crate::game::{Ending, Ground, NodeId, Verdict};
use crate::notation::{self, Dialect, Situation, Spelling, Style, in_words, side_name};
use crate::store::file_name;
use crate::text::counted;

/// What the status line says about the position.
pub struct PositionStatus {
    pub facts: Vec<String>,
    /// The moves that prove a repetition or a claim. They follow the last fact.
    pub proof: Vec<NodeId>,
    /// Whether the game could be ended here by a claim.
    pub claimable: bool,
}

impl App {
    pub fn position_status(&self) -> PositionStatus {
        let (game, cursor, position) =
            (self.editor.game(), self.editor.cursor(), self.editor.position());
        let (mover, spelling) = (side_name(position.turn()), self.settings.brief_spelling());
        if let Some(claim) = game.claim_at(cursor) {
            let by = claim.by.map(|ply| {
                format!(" with {}", notation::numbered(ply, self.editor.situation(), spelling))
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
        let number = self.editor.position().fullmoves().get();
        let control = self.editor.game().tags().time_control()?.control_move_from(number)?;
        Some(format!("{} to the time control", counted((control - number) as usize + 1, "move")))
    }

    pub fn saving_status(&self) -> String {
        let document = self.editor.document();
        match (&self.draft_failure, document.has_unsaved_edits(), document.path().map(file_name)) {
            (Some(cause), true, _) => format!("Not saved, and no draft: {cause}"),
            (_, true, Some(name)) => format!("Draft kept, not yet saved to {name}"),
            (_, true, None) => "Draft kept, not yet saved".into(),
            (_, false, Some(name)) => format!("Saved in {name}"),
            (_, false, None) => String::new(),
        }
    }

    /// "Queen from d8 to e8"
    pub fn move_in_words(&self) -> Option<String> {
        let (game, cursor) = (self.editor.game(), self.editor.cursor());
        Some(in_words(game[cursor].ply()?, game.position_before(cursor)))
    }

    pub fn typing_hint(&self) -> String {
        if self.editor.position().legal_moves().is_empty() {
            return "The game is over".into();
        }
        format!("Type a move, such as {}f3", self.settings.language.letter(Role::Knight))
    }

    pub fn document_name(&self) -> String {
        self.editor.document().path().map_or("Untitled".into(), file_name)
    }

    pub fn title(&self) -> String {
        let mark = if self.editor.document().has_unsaved_edits() { "• " } else { "" };
        format!("{mark}{} – Scorebook", self.document_name())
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

/// The start of a game, to show what a spelling looks like.
pub fn notation_sample(spelling: Spelling) -> String {
    let moves = ["e4", "e5", "Nf3", "Nc6", "Bb5", "a6", "Bxc6", "dxc6", "O-O"];
    let mut position = Chess::new();
    let spelled = |text| {
        let at = Situation::of(&position);
        let ply = notation::read(text, at, Dialect::default()).ok()?;
        let number = position.turn().is_white().then(|| notation::move_number(&position) + " ");
        let text = number.unwrap_or_default() + &notation::write(ply, at, spelling);
        position = ply.after(&position);
        Some(text)
    };
    Vec::from_iter(moves.into_iter().map_while(spelled)).join(if spelling.style == Style::Words {
        ";  "
    } else {
        "  "
    })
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
