//! Tells what pasted text is: a FEN, moves that go on from the board, pairings, or whole games.

use scorebook_chess::game::{Game, GameResult, Limit, NodeId, Pending, Tags};
use scorebook_chess::notation::{Situation, could_be_a_move};
use scorebook_chess::pgn::{self, Charset, Indexer, Kind, Reading, Severity};
use scorebook_tournament::Pairings;
use shakmaty::fen::Fen;
use shakmaty::{Chess, Color, Position};

use crate::core::editor::Editor;
use crate::core::effects::{Context, Notice, PasteError};

pub enum Pasted<'a> {
    Fen(&'a str),
    Moves(Reading),
    Pairings(Pairings),
    /// Anything else, which [`read_games`] reads or refuses.
    Games,
}

pub fn recognise<'a>(text: &'a str, at: Situation<'_>) -> Pasted<'a> {
    if text.trim().parse::<Fen>().is_ok() {
        Pasted::Fen(text.trim())
    } else if let Some(reading) = as_continuation(text, at) {
        Pasted::Moves(reading)
    } else {
        Pairings::unless_games(text).map_or(Pasted::Games, Pasted::Pairings)
    }
}

/// Lets pasted moves go on from the board.
pub fn paste_moves(
    reading: &Reading,
    editor: &mut Editor,
    cx: &mut Context<'_>,
) -> Result<(), Limit> {
    editor.edit_and_move(tr_later!("Paste"), |game, at| {
        let end = game.graft(at, &reading.game);
        let ends_the_game =
            end == game.line_end(NodeId::ROOT) && game.tags().result() == Some(GameResult::Open);
        if let Some(result) = reading.game.tags().result().filter(|_| ends_the_game) {
            game.set_result(result);
        }
        Some(end)
    })?;
    if let Some(remark) = first_remark(std::slice::from_ref(reading)) {
        cx.tell(remark);
    }
    Ok(())
}

/// Moves without tags go on from the board, if the first plays there and its number agrees.
fn as_continuation(text: &str, at: Situation<'_>) -> Option<Reading> {
    let position = at.position;
    let mut significant = pgn::tokens(text.as_bytes()).filter(|token| !token.is_comment());
    let first = significant.next().filter(|token| token.kind != Kind::Tag)?;
    let starts_a_game = first.kind == Kind::Number
        && first.text(text).trim_matches(['.', '(', ')']) == "1"
        && !first.text(text).contains("..");
    let at_move_one = position.fullmoves().get() == 1 && position.turn() == Color::White;
    if (starts_a_game && !at_move_one)
        || holds_several_games(text)
        || pgn::heading(text.trim_start().as_bytes()).is_some()
    {
        return None;
    }
    pgn::read_fragment(text, at).ok().filter(|reading| {
        plays(&reading.game) || (waits_with_moves(&reading.game) && !plays_from_the_start(text))
    })
}

pub fn read_games(text: &str) -> Result<Vec<Reading>, PasteError> {
    let readings = pgn::read_all(text.as_bytes(), None)?;
    let is_chess = |reading: &Reading| {
        plays(&reading.game)
            || *reading.game.tags() != Tags::default()
            || waits_with_moves(&reading.game)
    };
    if readings.iter().any(is_chess) {
        return Ok(readings);
    }
    Err(PasteError::NoChess(text.trim().into()))
}

fn holds_several_games(text: &str) -> bool {
    let first_batch = Indexer::new(text.as_bytes(), Charset::default()).flatten().next();
    first_batch.is_some_and(|batch| batch.extents.len() > 1)
}

fn plays_from_the_start(text: &str) -> bool {
    pgn::read_fragment(text, Situation::of(&Chess::new())).is_ok_and(|reading| plays(&reading.game))
}

fn plays(game: &Game) -> bool {
    game.continuations(NodeId::ROOT).next().is_some()
}

/// Whether the game is held up at its very first move, with several more behind that.
fn waits_with_moves(game: &Game) -> bool {
    let all_moves = |pending: &Pending| pending.moves().all(|word| could_be_a_move(word).is_some());
    game.pending_after(NodeId::ROOT)
        .is_some_and(|(_, pending)| pending.moves().count() > 1 && all_moves(pending))
}

/// The first problem or, if there is none, the first note, such as the language that was read.
pub fn first_remark(readings: &[Reading]) -> Option<Notice> {
    let remarks = readings.iter().flat_map(|reading| &reading.remarks);
    let remark = remarks.min_by_key(|remark| remark.severity == Severity::Note)?;
    Some(match remark.severity {
        Severity::Problem | Severity::Question => Notice::refusal(tr!(
            "Line {number} of the pasted text: {message}",
            number = remark.line,
            message = remark.message
        )),
        Severity::Note => Notice::passing(tr!("Pasted: {message}.", message = remark.message)),
    })
}
