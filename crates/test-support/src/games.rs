//! Games, positions and moves from short text.

use scorebook_chess::game::{Game, NodeId};
use scorebook_chess::notation::Language;
use scorebook_chess::pgn;
use shakmaty::{Board, Chess, Move, Piece, Position, Square};

pub fn game(text: &str) -> Game {
    pgn::read_all(text.as_bytes(), None).unwrap().remove(0).game
}

/// The written game without its tags, on one line.
pub fn move_text(game: &Game) -> String {
    let text = pgn::write(game);
    Vec::from_iter(text.split_once("\n\n").unwrap().1.split_whitespace()).join(" ")
}

/// From a FEN, or from moves after the usual start.
pub fn position(text: &str) -> Chess {
    let game = match text.contains('/') {
        true => game(&format!("[FEN \"{text}\"] *")),
        false => game(&format!("{text} *")),
    };
    game[game.line_end(NodeId::ROOT)].position.clone()
}

pub fn language(code: &str) -> Language {
    Language::from_code(code).unwrap()
}

pub fn moves_of(text: &str) -> Vec<Move> {
    let game = game(text);
    game.line_after(NodeId::ROOT).filter_map(|id| game[id].ply()?.as_move()).collect()
}

pub fn pieces_after(text: &str) -> Board {
    let game = game(text);
    game[game.line_end(NodeId::ROOT)].position.board().clone()
}

/// `e2 e4P` lifts the piece on e2 and puts a white pawn on e4.
pub fn square_changes(text: &str) -> impl Iterator<Item = (Square, Option<Piece>)> {
    text.split_whitespace()
        .map(|word| (word[..2].parse().unwrap(), word.chars().nth(2).and_then(Piece::from_char)))
}
