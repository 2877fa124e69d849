//! Turns unfinished input into moves or pending moves, so that no command can lose it.

use scorebook_chess::game::{Game, GameResult, Limit, Pending, Written};
use scorebook_chess::notation::could_be_a_move;
use scorebook_chess::pgn::pending_from_text;

use super::typing::Taking;
use super::{Field, Recorder, quoted};
use crate::core::effects::Notice;

/// The text of the move box as it goes into the game without being played.
pub(super) struct Unplayed {
    pub moves: Option<Pending>,
    /// The result that the text ends in.
    pub result: Option<GameResult>,
}

impl Unplayed {
    pub fn write_result(&self, game: &mut Game) {
        if let Some(result) = self.result {
            game.set_result(result);
        }
    }
}

impl Recorder<'_, '_> {
    /// For a step in the recording view. As a pending move, the start of a move would stop the recording.
    pub fn set_half_a_move_aside(&mut self) {
        let typed = self.input.typed();
        let is_half = typed.starts_with(char::is_alphabetic)
            && !typed.contains(|letter: char| letter.is_whitespace() || letter.is_numeric())
            && could_be_a_move(typed).is_none();
        if self.input.recording.is_some() && is_half {
            self.input.throw_away(self.editor, tr!("The typed text was not played."), self.cx);
        }
    }

    /// If it fails, the text is still in its field.
    pub fn commit(&mut self) -> Result<(), Limit> {
        match &self.input.field {
            Field::MoveBox(move_box) if move_box.text().is_empty() => return Ok(()),
            Field::Comment(..) | Field::Pending { is_changed: false, .. } => return Ok(()),
            Field::MoveBox(_) => {
                self.take_words(Taking::Committed);
                self.keep_as_pending()?;
            }
            Field::ClockTime(_) => {
                let moves = self.take_time_field()?;
                self.input.set_typed(&moves);
                return self.commit();
            }
            Field::Pending { anchor, text, letters, is_changed: true } => {
                let id = anchor.node;
                let is_there = self.editor.finds(anchor);
                self.editor.edit_and_move(tr_later!("Pending Moves"), |game, at| {
                    // An electronic board has played on meanwhile.
                    if !is_there {
                        game.add_pending(at, pending_from_text(text, *letters)?);
                        return None;
                    }
                    let is_translated = game[id].pending()?.language() != *letters;
                    let edited = pending_from_text(text, *letters).map(|edited| {
                        if is_translated { edited.back_in_english() } else { edited }
                    });
                    Some(game.rejoin(id, edited.as_ref()))
                })?;
            }
        }
        self.input.field = Field::default();
        Ok(())
    }

    /// Records the time in its field, and returns any moves that were typed there by mistake.
    pub(super) fn take_time_field(&mut self) -> Result<String, Limit> {
        let text = self.input.typed_time().trim_start().to_owned();
        let (first, rest) = text.split_once(' ').unwrap_or((&text, ""));
        let readings = self.editor.game().clock_readings(self.editor.cursor(), first);
        let has_moves =
            |text: &str| text.split_whitespace().any(|word| could_be_a_move(word).is_some());
        match () {
            () if readings.is_empty() && has_moves(&text) => Ok(text),
            () if has_moves(rest) => self.take_time(first).map(|()| rest.into()),
            () => self.take_time(&text).map(|()| String::new()),
        }
    }

    /// Empties the move box into pending moves, and plays none of them.
    pub(super) fn keep_as_pending(&mut self) -> Result<(), Limit> {
        let is_behind_a_gap = self.input.gap(self.editor).is_some();
        let missing = self.missing_moves();
        let unplayed = self.unplayed(0);
        let moves = unplayed.moves.clone().map(|moves| {
            (0..missing).fold(moves, |moves, _| moves.behind_a_gap()).with_fixed_sides(missing > 0)
        });
        self.editor.edit(tr_later!("Pending Moves"), |game, at| {
            match moves {
                Some(moves) if is_behind_a_gap => game.extend_pending(&moves),
                Some(moves) => game.add_pending(at, moves),
                None => {}
            }
            unplayed.write_result(game);
        })?;
        if unplayed.moves.is_some() {
            let typed = quoted(self.input.typed());
            self.cx.tell(Notice::refusal(tr!(
                "{typed} could not be played. It is kept as pending.",
                typed
            )));
        }
        self.input.field = Field::default();
        Ok(())
    }

    /// The text of the move box, behind so many unknown moves.
    pub(super) fn unplayed(&self, unknown_moves: usize) -> Unplayed {
        let language = self.cx.settings.language;
        let text = "? ".repeat(unknown_moves) + self.input.typed();
        let mut items =
            pending_from_text(&text, language).map(|all| all.items().to_vec()).unwrap_or_default();
        let result = match items.last() {
            Some(Written::Move(word)) => GameResult::parse(word),
            _ => None,
        };
        items.truncate(items.len() - usize::from(result.is_some()));
        Unplayed { moves: Pending::new(items, language), result }
    }

    /// Empties the move box for an illegal move that stood. The dialog has taken over a single move;
    /// more become pending. Says whether the box is empty now.
    pub fn hand_over_the_illegal_move(&mut self) -> bool {
        if self.input.move_box().is_one_move() {
            self.input.field = Field::default();
            return true;
        }
        let outcome = self.keep_as_pending();
        self.cx.report(outcome)
    }
}
