//! Boards on a web page: fixed diagrams, and the data from which `viewer.js` draws any position.
//!
//! A board is an SVG in which a square is 100 wide, with a8 at the origin.

use scorebook_chess::game::{Brush, Game, NodeId, Shape};
use scorebook_chess::notation::Ply;
use shakmaty::{Board, Color, Position, Role, Square};

use crate::draw::pieces;
use crate::text::escaped;

/// The squares, pieces and arrowheads that all boards of the page refer to.
pub fn definitions() -> String {
    let mut svg = String::from("<svg class=\"parts\" aria-hidden=\"true\"><defs>");
    let dark = Square::ALL.into_iter().filter(|square| square.is_dark()).map(corner);
    let dark = String::from_iter(dark.map(|(x, y)| format!("M{x} {y}h100v100h-100z")));
    svg += &format!(
        "<g id=\"squares\"><path fill=\"#f0d9b5\" d=\"M0 0h800v800H0z\"/><path fill=\"#b58863\" d=\"{dark}\"/></g>"
    );
    for piece in Color::ALL.into_iter().flat_map(|side| Role::ALL.map(|role| role.of(side))) {
        svg += &pieces::definition(piece, &piece.char().to_string());
    }
    for letter in Brush::ALL.map(Brush::letter) {
        svg += &format!(
            "<marker id=\"head-{letter}\" orient=\"auto\" markerWidth=\"3\" markerHeight=\"3\" refX=\"1.9\" refY=\"1.5\">\
            <path class=\"{letter}\" d=\"M0 0l2.8 1.5L0 3z\"/></marker>"
        );
    }
    svg + "</defs></svg>"
}

pub fn diagram(game: &Game, id: NodeId) -> String {
    let mut svg = format!(
        "<svg viewBox=\"0 0 800 800\" role=\"img\" aria-label=\"{}\"><use href=\"#squares\"/>",
        escaped(tr!("Diagram"))
    );
    for (square, piece) in game[id].position.board().iter() {
        let (x, y) = corner(square);
        svg += &format!("<use href=\"#{}\" x=\"{x}\" y=\"{y}\"/>", piece.char());
    }
    for Shape { brush, from, to } in Shape::all_in(&game[id].after) {
        let [(x1, y1), (x2, y2)] = [from, to].map(corner).map(|(x, y)| (x + 50, y + 50));
        svg += &match (brush.letter(), from == to) {
            (class, true) => {
                format!("<circle class=\"{class}\" cx=\"{x1}\" cy=\"{y1}\" r=\"45\"/>")
            }
            (class, false) => format!("<path class=\"arrow {class}\" d=\"M{x1} {y1}L{x2} {y2}\"/>"),
        };
    }
    svg + "</svg>"
}

/// `data-set` has each square that a move changes with what then stands on it, as in `e2-e4P`. The move's own
/// two squares come first. For the start it has every piece. `data-shapes` has arrows and circles: `Ge2e4 Rd5d5`.
pub fn attributes(game: &Game, id: NodeId) -> String {
    let (node, empty) = (&game[id], Board::empty());
    let (before, after) =
        (node.ply().map_or(&empty, |_| game.position_before(id).board()), node.position.board());
    let mut squares =
        Vec::from_iter(node.ply().and_then(Ply::path).into_iter().flat_map(<[Square; 2]>::from));
    for square in Square::ALL {
        if before.piece_at(square) != after.piece_at(square) && !squares.contains(&square) {
            squares.push(square);
        }
    }
    let change =
        |square| format!("{square}{}", after.piece_at(square).map_or('-', |piece| piece.char()));
    let shapes = Shape::all_in(&node.after)
        .map(|Shape { brush, from, to }| format!("{}{from}{to}", brush.letter()));
    let shapes =
        shapes.reduce(|all, next| all + " " + &next).map(|all| format!(" data-shapes=\"{all}\""));
    format!(
        " data-set=\"{}\"{}",
        String::from_iter(squares.into_iter().map(change)),
        shapes.unwrap_or_default()
    )
}

fn corner(square: Square) -> (u32, u32) {
    (100 * u32::from(square.file()), 700 - 100 * u32::from(square.rank()))
}
