//! The ways in which a game ends, for learning to write its result.

use scorebook_chess::game::GameResult;
use scorebook_chess::notation::Ply;
use scorebook_chess::notation::is_dash;
use shakmaty::Color::{self, Black, White};
use shakmaty::fen::Fen;
use shakmaty::{CastlingMode, Chess, Position};

use super::positions::Positions;
use super::topic::Topic;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Mates(Color),
    Resigns(Color),
    LosesOnTime(Color),
    Agreement,
    Repetition,
    Stalemate,
    BareKings,
}

impl Ending {
    pub(super) const ALL: [Self; 10] = [
        Self::Mates(White),
        Self::Mates(Black),
        Self::Resigns(White),
        Self::Resigns(Black),
        Self::LosesOnTime(White),
        Self::LosesOnTime(Black),
        Self::Agreement,
        Self::Repetition,
        Self::Stalemate,
        Self::BareKings,
    ];

    pub(super) fn story(self) -> &'static str {
        match self {
            Self::Mates(White) => tr!("White has given checkmate."),
            Self::Mates(Black) => tr!("Black has given checkmate."),
            Self::Resigns(White) => tr!("White resigns."),
            Self::Resigns(Black) => tr!("Black resigns."),
            Self::LosesOnTime(White) => tr!("White has run out of time, and loses."),
            Self::LosesOnTime(Black) => tr!("Black has run out of time, and loses."),
            Self::Agreement => tr!("The players agree to a draw."),
            Self::Repetition => {
                tr!("The same position has come three times, and a player claims the draw.")
            }
            Self::Stalemate => {
                tr!("Black is not in check and has no move. That is stalemate, a draw.")
            }
            Self::BareKings => tr!("Only the kings are left, so nobody can win."),
        }
    }

    fn game_result(self) -> GameResult {
        match self {
            Self::Mates(winner) => winner.fold_wb(GameResult::WhiteWins, GameResult::BlackWins),
            Self::Resigns(loser) | Self::LosesOnTime(loser) => {
                loser.fold_wb(GameResult::BlackWins, GameResult::WhiteWins)
            }
            Self::Agreement | Self::Repetition | Self::Stalemate | Self::BareKings => {
                GameResult::Draw
            }
        }
    }

    pub(super) fn result(self) -> &'static str {
        self.game_result().shown()
    }

    /// What to tell the learner about a written result, unless it is right.
    pub(super) fn mistake_in(self, text: &str) -> Option<&'static str> {
        // A scoresheet has the points of both sides.
        match GameResult::parse(text).filter(|_| text.contains(|c| c == ':' || is_dash(c))) {
            Some(given) if given == self.game_result() => None,
            Some(GameResult::WhiteWins) => Some(tr!("1-0 means that White has won.")),
            Some(GameResult::BlackWins) => {
                Some(tr!("0-1 means that Black has won. White’s points come first."))
            }
            Some(GameResult::Draw) => Some(tr!("½-½ means a draw, but this game has a winner.")),
            Some(GameResult::Open) | None => Some(tr!("A result is 1-0, 0-1 or 1/2-1/2.")),
        }
    }

    /// One in which the story can be true.
    pub(super) fn position(self, positions: &mut Positions) -> Option<Chess> {
        let fen = |text: &str| text.parse::<Fen>().ok()?.into_position(CastlingMode::Standard).ok();
        match self {
            Self::Stalemate => fen("7k/5Q2/6K1/8/8/8/8/8 b - - 0 60"),
            Self::BareKings => fen("8/8/3k4/8/8/4K3/8/8 w - - 0 60"),
            Self::Mates(winner) => {
                let (position, mate) = positions.with_move(Topic::Mate)?;
                let mut end = Ply::Move(mate).after(&position);
                if position.turn() != winner {
                    let mut setup = end.to_setup(shakmaty::EnPassantMode::Legal);
                    setup.mirror();
                    end = setup.position(CastlingMode::Standard).ok()?;
                }
                Some(end)
            }
            _ => Some(positions.with_move(Topic::Plain)?.0),
        }
    }
}
