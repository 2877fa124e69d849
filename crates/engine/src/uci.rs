//! The text that goes to an engine and comes back. None of the user's text is in it.

use scorebook_chess::game::{Evaluation, Game, NodeId, fen_of};
use shakmaty::uci::UciMove;
use shakmaty::{Chess, Move, Position};

use super::error::EngineError;

/// Enough for the engine to see every repetition that matters.
const MOST_HISTORY: usize = 100;

/// A position, and the moves that led to it since the last one that cannot be undone.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub position: Chess,
    pub(super) command: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub evaluation: Evaluation,
    pub depth: u32,
    /// Legal, one after the other.
    pub moves: Vec<Move>,
}

impl Line {
    /// For a position without legal moves.
    pub(super) fn at_the_end(position: &Chess) -> Option<Self> {
        Some(Self { evaluation: Evaluation::at_the_end(position)?, depth: 0, moves: Vec::new() })
    }

    /// As in an `info` message about this position.
    pub(super) fn as_text(&self, position: &Chess) -> String {
        let mover = position.turn();
        let score = match self.evaluation {
            Evaluation::Centipawns(lead) => {
                format!("cp {}", lead.saturating_mul(mover.fold_wb(1, -1)))
            }
            Evaluation::Mate(winner, moves) if winner == mover => format!("mate {moves}"),
            Evaluation::Mate(_, moves) => format!("mate -{moves}"),
        };
        let moves =
            self.moves.iter().map(|it| format!(" {}", it.to_uci(position.castles().mode())));
        format!("depth {} score {score} pv{}", self.depth, String::from_iter(moves))
    }
}

impl Question {
    pub fn at(game: &Game, id: NodeId) -> Self {
        let reversible =
            |id: NodeId| game[id].ply()?.as_move().filter(|played| !played.is_zeroing());
        let history: Vec<Move> =
            game.ancestry(id).map_while(reversible).take(MOST_HISTORY).collect();
        let start = &game[game.ancestry(id).nth(history.len()).unwrap_or(NodeId::ROOT)].position;
        let moves: String = history
            .iter()
            .rev()
            .map(|played| format!(" {}", played.to_uci(start.castles().mode())))
            .collect();
        let command = format!(
            "position fen {}{}{moves}",
            fen_of(start),
            if moves.is_empty() { "" } else { " moves" }
        );
        Self { position: game[id].position.clone(), command }
    }

    pub(super) fn legal(&self, word: &str) -> Option<Move> {
        legal(&self.position, word)
    }

    /// The line in an `info` message, with its rank from 0. Messages without one give `None`.
    pub(super) fn line_in(&self, message: &str) -> Result<Option<(usize, Line)>, EngineError> {
        let words: Vec<&str> =
            message.split_whitespace().take_while(|&word| word != "string").collect();
        let after = |name| words.iter().position(|&word| word == name).map(|at| &words[at + 1..]);
        let (Some(score), Some(texts @ [first, ..])) = (after("score"), after("pv")) else {
            return Ok(None);
        };
        if words[0] != "info" || words.iter().any(|word| word.ends_with("bound")) {
            return Ok(None);
        }
        let (mover, number) =
            (self.position.turn(), |name| after(name)?.first()?.parse::<u32>().ok());
        let evaluation =
            match (score.first(), score.get(1).and_then(|value| value.parse::<i32>().ok())) {
                (Some(&"cp"), Some(centipawns)) => {
                    Evaluation::Centipawns(centipawns.saturating_mul(mover.fold_wb(1, -1)))
                }
                (Some(&"mate"), Some(moves)) => {
                    Evaluation::Mate(if moves > 0 { mover } else { !mover }, moves.unsigned_abs())
                }
                _ => return Err(EngineError::BadScore),
            };
        let mut position = self.position.clone();
        let moves: Vec<Move> = texts
            .iter()
            .map_while(|text| {
                legal(&position, text).inspect(|&played| position.play_unchecked(played))
            })
            .collect();
        if moves.is_empty() {
            return Err(EngineError::IllegalMove(first.to_string()));
        }
        Ok(Some((
            number("multipv").unwrap_or(1).saturating_sub(1) as usize,
            Line { evaluation, depth: number("depth").unwrap_or(0), moves },
        )))
    }
}

fn legal(position: &Chess, word: &str) -> Option<Move> {
    word.parse::<UciMove>().ok()?.to_move(position).ok()
}
