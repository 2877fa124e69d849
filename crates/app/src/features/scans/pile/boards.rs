//! The games of the round that the pile is of.

use std::collections::HashMap;
use std::sync::Arc;

use scorebook_chess::game::{Game, Tags};
use scorebook_store::GameId;

use super::super::can_take_a_sheet;
use crate::core::editor::Editor;
use crate::core::storage::KeptBoard;
use crate::features::games::MOST_BOARDS;

pub struct Board {
    /// As the pairings have it, or else by its place in the round.
    pub number: String,
    pub game: Arc<Game>,
    pub id: GameId,
    pub kept: KeptBoard,
}

impl Board {
    /// Whether it waits for its moves.
    pub fn is_free(&self) -> bool {
        can_take_a_sheet(&self.game) && !self.game.tags().is_forfeit()
    }
}

/// Of the open game's round or, if that is complete and the file's last round is not, of that one.
pub fn boards_in(editor: &Editor) -> Vec<Board> {
    let (document, waits) =
        (editor.document(), |boards: &Vec<Board>| boards.iter().any(Board::is_free));
    let own = round_around(editor.number() - 1, editor.game().tags(), editor);
    let last = || {
        let place = document.game_count().checked_sub(1)?;
        Some(round_around(place, &document.listed_tags(document.id_at(place)?), editor))
    };
    if waits(&own) { own } else { last().filter(waits).unwrap_or(own) }
}

fn round_around(place: usize, tags: &Tags, editor: &Editor) -> Vec<Board> {
    let (document, mut seen) = (editor.document(), HashMap::<String, usize>::new());
    let near = (place.saturating_sub(MOST_BOARDS)..place + MOST_BOARDS)
        .map_while(|place| document.id_at(place));
    let own = near.filter(|&id| document.listed_tags(id).is_of_the_same_round(tags));
    let board = |(place, id): (usize, GameId)| {
        let (game, _) = document.game(id).ok()?;
        let (number, players) = (game.tags().board().map(String::from), game.tags().pairing());
        let players = players.or(number.clone()).filter(|_| !game.tags().is_a_bye())?;
        let rank = *seen.entry(players.clone()).and_modify(|count| *count += 1).or_default();
        let kept = KeptBoard { round: tags.round().unwrap_or_default().into(), players, rank };
        Some(Board { number: number.unwrap_or_else(|| (place + 1).to_string()), game, id, kept })
    };
    own.enumerate().filter_map(board).collect()
}
