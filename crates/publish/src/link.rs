//! Addresses of lichess's analysis board. They hold moves or a position, and none of the user's words.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use scorebook_chess::game::{Game, NodeId, fen_of};
use scorebook_chess::notation::plies_before;
use scorebook_chess::notation::{self, Ply, Spelling};
use shakmaty::{Chess, Color, Position};

use super::PublishError;

const BOARD: &str = "https://lichess.org/analysis";
/// lichess reads no more of the moves than this.
const MOST_CHARS: usize = 5_000;
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'_').remove(b'-');

/// The whole line that a node is in. The board opens at that node.
pub fn link_to_the_line(game: &Game, at: NodeId, bottom: Color) -> Result<String, PublishError> {
    let mut words = Vec::new();
    if game.is_set_up() {
        words.extend(is_chess960(game.start()).then(|| "[Variant \"Chess960\"]".into()));
        words.push(format!("[FEN \"{}\"]", fen_of(game.start())));
    }
    let line = game.line_through(at);
    if line.len() == 1 {
        return Ok(link_to_the_position(game.start(), bottom));
    }
    for &id in &line[1..] {
        let ply =
            game[id].ply().filter(|&ply| ply != Ply::Null).ok_or(PublishError::NullMoveInALink)?;
        // lichess would take a plus for a space.
        words.push(
            notation::write(ply, game.situation_before(id), Spelling::default())
                .replace(['+', '#'], ""),
        );
        words.extend(game.is_uncertain(id).then(|| "{uncertain}".into()));
    }
    let moves = utf8_percent_encode(&words.join(" ").replace(' ', "_"), ESCAPED).to_string();
    if moves.len() > MOST_CHARS {
        return Err(PublishError::LinkTooLong);
    }
    let ply = plies_before(&game[at].position);
    Ok(format!("{BOARD}/pgn/{moves}?color={bottom}#{ply}"))
}

pub fn link_to_the_position(position: &Chess, bottom: Color) -> String {
    let variant = if is_chess960(position) { "chess960" } else { "standard" };
    format!("{BOARD}/{variant}/{}?color={bottom}", fen_of(position).replace(' ', "_"))
}

fn is_chess960(position: &Chess) -> bool {
    position.castles().mode().is_chess960()
}
