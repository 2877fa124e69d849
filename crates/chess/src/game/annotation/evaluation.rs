//! An engine's result on a position, which a comment holds as `[%eval 0.17]`.

use std::fmt;

use shakmaty::{Chess, Color, Position};

use crate::game::{Game, NodeId};

/// From White's side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Evaluation {
    Centipawns(i32),
    /// Who mates, and in how many moves.
    Mate(Color, u32),
}

impl Evaluation {
    /// Pawns, `#-3`, or ChessBase's centipawns and depth, `23,14`.
    fn parse(text: &str) -> Option<Self> {
        let (value, depth) = text.split_once(',').unwrap_or((text, ""));
        if let Some(moves) = value.strip_prefix('#') {
            return Some(Self::Mate(
                Color::from_white(!moves.starts_with('-')),
                moves.parse::<i32>().ok()?.unsigned_abs(),
            ));
        }
        let scale = if depth.is_empty() || value.contains('.') { 100.0 } else { 1.0 };
        value
            .parse::<f32>()
            .ok()
            .filter(|value| value.is_finite())
            .map(|value| Self::Centipawns((value * scale).round() as i32))
    }

    /// Of a position without legal moves.
    pub fn at_the_end(position: &Chess) -> Option<Self> {
        position.legal_moves().is_empty().then(|| {
            if position.is_check() { Self::Mate(!position.turn(), 0) } else { Self::Centipawns(0) }
        })
    }

    /// From -1, where Black wins, to 1. A pawn matters less the more one side is ahead already.
    pub fn chances(self) -> f32 {
        match self {
            Self::Centipawns(centipawns) => (centipawns as f32 * 0.00184).tanh(),
            Self::Mate(side, _) => side.fold_wb(1.0, -1.0),
        }
    }

    fn in_pgn(self) -> String {
        match self {
            Self::Centipawns(centipawns) => format!("{:.2}", centipawns as f32 / 100.0),
            Self::Mate(side, moves) => format!("#{}{moves}", side.fold_wb("", "-")),
        }
    }
}

/// `+0.17`, `−1.20` or `#−3`.
impl fmt::Display for Evaluation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}{}",
            if matches!(self, Self::Centipawns(1..)) { "+" } else { "" },
            self.in_pgn().replace('-', "−")
        )
    }
}

impl Game {
    pub fn evaluation(&self, id: NodeId) -> Option<Evaluation> {
        Evaluation::parse(self[id].after.command_values("eval").next()?)
    }

    pub fn set_evaluation(&mut self, id: NodeId, evaluation: Evaluation) {
        // Other programs do not expect one after the mate itself.
        if self[id].ply().is_some() && !matches!(evaluation, Evaluation::Mate(_, 0)) {
            self.node_mut(id).after.set_command("eval", &evaluation.in_pgn());
        }
    }
}
