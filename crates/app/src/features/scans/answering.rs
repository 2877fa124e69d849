//! The user's answers about single moves.

use scorebook_chess::game::{GameResult, UNKNOWN_MOVE};
use scorebook_chess::notation::{self, Dialect, Language, Ply, could_be_a_move, excerpt};
use scorebook_sheet::handwriting::Answer;
use scorebook_sheet::repair::Pick;
use shakmaty::Move;

use super::Scans;
use crate::core::editor::stepped;
use crate::core::effects::{Context, Notice};

impl Scans {
    pub(super) fn go_to(&mut self, ply: usize) {
        let Some(reading) = &self.reading else { return };
        (self.kept.ply, self.chosen) = (ply.min(reading.length()), 0);
        if let Some(spot) = reading.spot_at(self.shown.0, self.kept.ply) {
            self.shown.1 = spot.page;
        }
    }

    /// Typed text answers the move that it was typed for. If it cannot, the user stays there.
    pub(super) fn leave_for(&mut self, ply: usize, cx: &mut Context<'_>) {
        if !self.kept.typed.is_empty() {
            self.kept.typed = format!("{} ", self.kept.typed.trim_end());
            if !self.is_working() {
                self.take_typed_answer(cx);
            }
        }
        if self.kept.typed.is_empty() {
            self.go_to(ply);
        }
    }

    /// For an answer by mouse, which takes its place.
    pub(super) fn drop_the_typed_answer(&mut self) {
        let rest = self.kept.typed.split_once(char::is_whitespace).map_or("", |(_, rest)| rest);
        self.kept.typed = rest.trim_start().into();
    }

    pub(super) fn browse(&mut self, step: isize) {
        if let Some(read) =
            self.reading.as_ref().and_then(|reading| reading.transcript.moves.get(self.kept.ply))
        {
            self.chosen = stepped(self.chosen, step, read.picks.len());
        }
    }

    pub(super) fn pick(&mut self, rank: usize) {
        let offered = self
            .reading
            .as_ref()
            .and_then(|reading| reading.transcript.moves.get(self.kept.ply)?.picks.get(rank));
        if let Some(&pick) = offered {
            self.answer_with(pick, true);
        }
    }

    pub(super) fn play(&mut self, played: Move) {
        if let Some(pick) = self.place_for(played) {
            self.answer_with(pick, true);
        }
    }

    pub(super) fn remove(&mut self) {
        if let Some(cell) =
            self.reading.as_ref().and_then(|reading| reading.cell_at(0, self.kept.ply))
        {
            self.kept.sheet.answers.push(Answer::Nothing { cell });
            self.search_again(false);
        }
    }

    pub(super) fn end_here(&mut self) {
        let (Some(reading), (cell, _)) = (&self.reading, self.current_cell()) else { return };
        let all = reading.scanned.sheet.cells[1].len().max(cell);
        let later = (self.kept.ply..=reading.length()).find_map(|ply| reading.cell_at(1, ply));
        self.kept.sheet.answers.push(Answer::End { cell, other: later.unwrap_or(all) });
        self.search_after_an_answer(true);
    }

    pub(super) fn set_result(&mut self, result: GameResult) {
        self.kept.sheet.result = Some(result);
        self.may_walk_on = true;
    }

    /// The answers so far were spelled with the old letters.
    pub(super) fn set_language(&mut self, language: Language) {
        let old = self.reading.as_ref().map_or(language, |reading| reading.scanned.sheet.language);
        for answer in &mut self.kept.sheet.answers {
            if let Answer::Move { text, .. } = answer {
                *text = old.translated(text, language);
            }
        }
        (self.kept.sheet.language, self.kept.usual_language) = (Some(language), Some(language));
    }

    /// Takes the first word that has been ended. A space goes on to the next move, and Enter to the next question.
    pub(super) fn take_typed_answer(&mut self, cx: &mut Context<'_>) {
        let has_cells = self.reading.is_some() && !self.lacks_a_page();
        while has_cells && self.searched_from.is_some() && self.kept.typed != self.refused {
            let typed = self.kept.typed.clone();
            let Some((word, rest)) = typed.split_once(char::is_whitespace) else { return };
            let was_entered = typed[word.len()..].starts_with('\n');
            // A move number says nothing that the cell does not.
            let behind_digits = word.trim_start_matches(|c: char| c.is_ascii_digit());
            let text = if behind_digits.starts_with(['.', '…']) {
                behind_digits.trim_start_matches(['.', '…'])
            } else {
                word
            };
            if let Some(result) = GameResult::parse(word) {
                self.set_result(result);
            } else if text == UNKNOWN_MOVE || could_be_a_move(text).is_some() {
                self.answer_in_words(text, was_entered, cx);
            } else if !text.is_empty() && !notation::is_afterword(text) {
                cx.tell(Notice::refusal(tr!(
                    "“{text}” is not a move. Correct it, or press Escape.",
                    text = excerpt(word)
                )));
                self.kept.typed = typed.trim_end().into();
                self.refused.clone_from(&self.kept.typed);
                return;
            }
            self.kept.typed = rest.trim_start().into();
        }
    }

    fn answer_in_words(&mut self, text: &str, seeks_a_question: bool, cx: &mut Context<'_>) {
        let (Some(reading), ply) = (&self.reading, self.kept.ply) else { return };
        let (transcript, dialect) =
            (&reading.transcript, Dialect::typed(reading.scanned.sheet.language));
        let legal = (ply <= transcript.moves.len() && text != UNKNOWN_MOVE)
            .then(|| notation::read(text, transcript.situation(ply), dialect));
        match legal {
            Some(Ok(Ply::Move(played))) if let Some(pick) = self.place_for(played) => {
                return self.answer_with(pick, seeks_a_question);
            }
            Some(Err(refusal)) => cx.tell(Notice::passing(tr!(
                "{refusal}. It is taken as what the paper says.",
                refusal
            ))),
            Some(Ok(_)) | None => {}
        }
        let (cell, is_inserted) = self.current_cell();
        self.give(Answer::Text { cell, is_inserted, text: text.into() }, seeks_a_question);
    }

    /// The cell of the current move, or the one that it would go before.
    fn current_cell(&self) -> (usize, bool) {
        let Some(reading) = &self.reading else { return (0, true) };
        match reading.transcript.moves.get(self.kept.ply) {
            Some(read) => (read.picks[0].cell, read.picks[0].is_inserted),
            None => reading
                .cell_at(0, self.kept.ply)
                .map_or((reading.scanned.sheet.cells[0].len(), true), |cell| (cell, false)),
        }
    }

    /// A move on offer may come with a cell of its own.
    fn place_for(&self, played: Move) -> Option<Pick> {
        let offered = self
            .reading
            .as_ref()?
            .transcript
            .moves
            .get(self.kept.ply)
            .into_iter()
            .flat_map(|read| &read.picks);
        let (cell, is_inserted) = self.current_cell();
        Some(offered.copied().find(|pick| pick.played == played).unwrap_or(Pick {
            played,
            cell,
            is_inserted,
        }))
    }

    fn answer_with(&mut self, Pick { played, cell, is_inserted }: Pick, seeks_a_question: bool) {
        let Some(reading) = &self.reading else { return };
        let sheet = &reading.scanned.sheet;
        let text = sheet.spelled(Ply::Move(played), reading.transcript.situation(self.kept.ply));
        // The answer would mean another move if a further page changed the letters.
        self.kept.sheet.language = Some(sheet.language);
        self.give(Answer::Move { cell, is_inserted, text }, seeks_a_question);
    }

    fn give(&mut self, answer: Answer, seeks_a_question: bool) {
        self.kept.sheet.answers.push(answer);
        (self.kept.ply, self.chosen) = (self.kept.ply + 1, 0);
        self.search_after_an_answer(seeks_a_question);
    }

    fn search_after_an_answer(&mut self, seeks_a_question: bool) {
        self.search_again(seeks_a_question);
        self.may_walk_on = seeks_a_question;
    }
}
