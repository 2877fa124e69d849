//! Scorebook's piece set as vector drawings, for paper and for the screen.

use std::sync::LazyLock;

use resvg::usvg::{Options, Tree};
use shakmaty::{ByColor, ByRole, Piece};

macro_rules! side {
    ($color:literal) => {
        ByRole {
            pawn: include_str!(concat!("../../../../assets/pieces/", $color, "-pawn.svg")),
            knight: include_str!(concat!("../../../../assets/pieces/", $color, "-knight.svg")),
            bishop: include_str!(concat!("../../../../assets/pieces/", $color, "-bishop.svg")),
            rook: include_str!(concat!("../../../../assets/pieces/", $color, "-rook.svg")),
            queen: include_str!(concat!("../../../../assets/pieces/", $color, "-queen.svg")),
            king: include_str!(concat!("../../../../assets/pieces/", $color, "-king.svg")),
        }
    };
}

/// A group for the definitions of an SVG, 100 units wide.
pub fn definition(piece: Piece, id: &str) -> String {
    let inside = source(piece).split_once('>').and_then(|(_, rest)| rest.rsplit_once("</svg>"));
    let inside = inside.map_or("", |(inside, _)| inside);
    format!("<g id=\"{id}\" stroke-linecap=\"round\" stroke-linejoin=\"round\">{inside}</g>")
}

fn source(piece: Piece) -> &'static str {
    const SOURCES: ByColor<ByRole<&str>> = ByColor { white: side!("white"), black: side!("black") };
    SOURCES.get(piece.color).get(piece.role)
}

pub fn drawing(piece: Piece) -> &'static Tree {
    static DRAWINGS: LazyLock<ByColor<ByRole<Tree>>> = LazyLock::new(|| {
        let parse = |piece| {
            Tree::from_str(source(piece), &Options::default())
                .expect("a bundled piece is valid SVG")
        };
        ByColor::new_with(|side| ByRole::new_with(|role| parse(role.of(side))))
    });
    DRAWINGS.get(piece.color).get(piece.role)
}
