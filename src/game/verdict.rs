//! The result of a game.

use shakmaty::{Chess, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    WhiteWins,
    Draw,
    BlackWins,
    /// Unfinished or unknown.
    Open,
}

impl Verdict {
    pub const ALL: [Self; 4] = [Self::WhiteWins, Self::Draw, Self::BlackWins, Self::Open];

    pub fn parse(text: &str) -> Option<Self> {
        let text = text.replace(['–', '—'], "-");
        let spelled = |verdict: &Self| text == verdict.in_pgn() || text == verdict.shown();
        Self::ALL.into_iter().find(spelled)
    }

    pub fn forced_in(position: &Chess) -> Option<Self> {
        match (position.legal_moves().is_empty(), position.is_check()) {
            (false, _) => None,
            (true, true) => Some(position.turn().fold_wb(Self::BlackWins, Self::WhiteWins)),
            (true, false) => Some(Self::Draw),
        }
    }

    pub fn in_pgn(self) -> &'static str {
        match self {
            Self::WhiteWins => "1-0",
            Self::Draw => "1/2-1/2",
            Self::BlackWins => "0-1",
            Self::Open => "*",
        }
    }

    pub fn shown(self) -> &'static str {
        match self {
            Self::Draw => "½-½",
            other => other.in_pgn(),
        }
    }

    pub fn in_words(self) -> &'static str {
        match self {
            Self::WhiteWins => "White wins",
            Self::Draw => "Draw",
            Self::BlackWins => "Black wins",
            Self::Open => "Unfinished",
        }
    }
}
