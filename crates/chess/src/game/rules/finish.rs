//! How the players or the arbiter end a game, and the Result and Termination tags that say so.

use scorebook_text::Locale;
use shakmaty::{Color, Position};

use super::hopeless::can_never_mate;
use crate::game::{Comment, Game, GameResult, NodeId, Tags};
use crate::notation::side_name;

const TERMINATION: &str = "Termination";
const ON_TIME: &str = "time forfeit";

/// The side is the one that gives up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    Resignation(Color),
    LossOnTime(Color),
    Forfeit(Color),
    DoubleForfeit,
    Agreement,
    /// The claim that the last position allows.
    Claim,
}

impl Game {
    /// Why a game cannot end this way, if it cannot.
    pub fn obstacle_to(&self, finish: Finish) -> Option<String> {
        let end = self.known_end()?;
        match (finish, self.ending_at(end)) {
            (Finish::Forfeit(_) | Finish::DoubleForfeit, _) => None,
            (_, Some(ending)) => {
                Some(tr!("the game has already ended by {ending}", ending = ending.name()))
            }
            (Finish::Claim, None) if self.claim_at(end).is_none() => {
                Some(tr!("no draw can be claimed in the last position").into())
            }
            // With no moves at all, only the result is being recorded.
            (Finish::Agreement, None)
                if end != NodeId::ROOT
                    && self[end].position.fullmoves().get() == 1
                    && !self.is_set_up() =>
            {
                Some(tr!("a draw can be agreed only when both players have moved").into())
            }
            _ => None,
        }
    }

    /// Says in words what was recorded.
    pub fn finish(&mut self, finish: Finish) -> String {
        let (result, termination, words) = match finish {
            Finish::Resignation(side) => {
                self.given_up(side, "normal", tr!("{side} resigns", side = side_name(side)))
            }
            Finish::LossOnTime(side) => {
                self.given_up(side, ON_TIME, tr!("{side} runs out of time", side = side_name(side)))
            }
            Finish::Forfeit(side) => {
                (loss_of(side), "forfeit", tr!("{side} forfeits", side = side_name(side)))
            }
            Finish::DoubleForfeit => ("0-0", "forfeit", tr!("Both players forfeit").into()),
            Finish::Agreement => (GameResult::Draw.in_pgn(), "normal", tr!("Draw agreed").into()),
            Finish::Claim => (GameResult::Draw.in_pgn(), "normal", self.record_claim()),
        };
        self.tags.set("Result", result);
        self.tags.set(TERMINATION, termination);
        words
    }

    /// Takes a result that says nothing of how it came about.
    pub fn set_result(&mut self, result: GameResult) {
        if self.tags.result() != Some(result) {
            // A result that was missing may be the one that the Termination tag describes.
            if self.tags.result() != Some(GameResult::Open) {
                self.tags.remove(TERMINATION);
            }
            self.tags.set_result(result);
        }
    }

    pub fn toggle_draw_offer(&mut self, id: NodeId) {
        if self[id].ply().is_some() {
            self.node_mut(id).after.toggle_draw_offer();
        }
    }

    /// Pending moves leave the last position unknown.
    fn known_end(&self) -> Option<NodeId> {
        Some(self.line_end(NodeId::ROOT)).filter(|&end| self.pending_after(end).is_none())
    }

    fn given_up(
        &self,
        side: Color,
        termination: &'static str,
        words: String,
    ) -> (&'static str, &'static str, String) {
        match self.known_end().filter(|&end| can_never_mate(!side, &self[end].position)) {
            Some(_) => {
                let words = tr!(
                    "{statement}, but {side} cannot mate",
                    statement = words,
                    side = side_name(!side)
                );
                (GameResult::Draw.in_pgn(), termination, words)
            }
            None => (loss_of(side), termination, words),
        }
    }

    fn record_claim(&mut self) -> String {
        let Some((end, claim)) = self.known_end().and_then(|end| Some((end, self.claim_at(end)?)))
        else {
            return tr!("Draw claimed").into();
        };
        let words = || tr!("Draw claimed by {ground}", ground = claim.ground.name());
        let last = claim.by.and_then(|ply| self.play(end, ply)).unwrap_or(end);
        self.add_comment(last, &Comment::new(&(Locale::ENGLISH.speak(words) + ".")));
        words()
    }
}

fn loss_of(side: Color) -> &'static str {
    side.fold_wb(GameResult::BlackWins, GameResult::WhiteWins).in_pgn()
}

impl Tags {
    pub fn is_forfeit(&self) -> bool {
        let [result, termination] =
            ["Result", TERMINATION].map(|name| self.get(name).unwrap_or_default());
        Self::mean_a_forfeit(result, termination)
    }

    pub fn mean_a_forfeit(result: &str, termination: &str) -> bool {
        let says = |word: &str| {
            termination
                .as_bytes()
                .windows(word.len())
                .any(|part| part.eq_ignore_ascii_case(word.as_bytes()))
        };
        // A game that is forfeited on time was played.
        result == "0-0" || (says("forfeit") && !says(ON_TIME) && !says("on time"))
    }

    /// "White wins on time". Empty for a result that is not understood.
    pub fn result_in_words(&self) -> String {
        let on_time = self.get(TERMINATION).is_some_and(|name| name.eq_ignore_ascii_case(ON_TIME));
        let winner = |win| side_name(Color::from_white(win == GameResult::WhiteWins));
        match self.result() {
            None if self.is_forfeit() => tr!("Both players forfeit").into(),
            None => String::new(),
            Some(GameResult::Draw) if on_time => tr!("Draw, time ran out").into(),
            Some(result @ (GameResult::Draw | GameResult::Open)) => result.in_words().into(),
            Some(win) if self.is_forfeit() => tr!("{side} wins by forfeit", side = winner(win)),
            Some(win) if on_time => tr!("{side} wins on time", side = winner(win)),
            Some(win) => win.in_words().into(),
        }
    }
}
