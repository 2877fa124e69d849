//! Slides the pieces from one position to the next.

use egui::Rect;
use egui::emath::easing;
use shakmaty::{Board, Color, Piece, Square};

use super::Geometry;

const SECONDS: f64 = 0.2;

#[derive(Default)]
pub struct Animation {
    shown: Option<(Board, Color)>,
    started: f64,
    /// From and to.
    slides: Vec<(Square, Square)>,
    fading: Vec<(Square, Piece)>,
}

pub struct Sprite {
    /// Where the piece stands, or stood.
    pub square: Square,
    pub piece: Piece,
    pub rect: Rect,
    pub opacity: f32,
}

impl Animation {
    /// Says whether the position is a new one. A piece that was dropped is already where it belongs.
    pub fn refresh(
        &mut self,
        board: &Board,
        mover: Color,
        dropped: Option<(Square, Square)>,
        now: f64,
    ) -> bool {
        if self.shown.as_ref().is_some_and(|(shown, turn)| (shown, *turn) == (board, mover)) {
            return false;
        }
        let before = self
            .shown
            .replace((board.clone(), mover))
            .map_or_else(|| board.clone(), |(board, _)| board);
        (self.slides, self.fading) = changes(&before, board);
        if let Some(dropped) = dropped {
            self.slides.retain(|&(from, _)| from != dropped.0);
            self.fading.retain(|&(square, _)| square != dropped.1);
        }
        self.started = now;
        true
    }

    pub fn is_running(&self, now: f64) -> bool {
        now - self.started < SECONDS && !(self.slides.is_empty() && self.fading.is_empty())
    }

    /// In painting order: those that move come last.
    pub fn sprites(&self, geometry: Geometry, now: f64) -> Vec<Sprite> {
        let progress =
            easing::cubic_in_out(((now - self.started) / SECONDS).clamp(0.0, 1.0) as f32);
        let sprite = |(square, piece), opacity| Sprite {
            square,
            piece,
            rect: geometry.square(square),
            opacity,
        };
        let fading = self.fading.iter().filter(|_| progress < 1.0);
        let mut sprites: Vec<Sprite> = fading.map(|&gone| sprite(gone, 1.0 - progress)).collect();
        let mut sliding = Vec::new();
        for standing in
            self.shown.iter().flat_map(|(board, _)| board.iter()).map(|there| sprite(there, 1.0))
        {
            match self.slides.iter().find(|&&(_, to)| to == standing.square) {
                Some(&(from, _)) => sliding.push(Sprite {
                    rect: geometry.square(from).lerp_towards(&standing.rect, progress),
                    ..standing
                }),
                None => sprites.push(standing),
            }
        }
        sprites.extend(sliding);
        sprites
    }
}

type Changes = (Vec<(Square, Square)>, Vec<(Square, Piece)>);

/// Pairs each arrival with the nearest like departure, which covers castling and jumps alike.
fn changes(before: &Board, after: &Board) -> Changes {
    let only_in = |one: &Board, other: &Board| -> Vec<(Square, Piece)> {
        one.iter().filter(|&(square, piece)| other.piece_at(square) != Some(piece)).collect()
    };
    let mut departures = only_in(before, after);
    let mut slides = Vec::new();
    for (to, piece) in only_in(after, before) {
        let alike = departures.iter().enumerate().filter(|(_, (_, gone))| *gone == piece);
        if let Some((index, _)) = alike.min_by_key(|(_, (from, _))| from.distance(to)) {
            slides.push((departures.swap_remove(index).0, to));
        }
    }
    (slides, departures)
}

#[cfg(test)]
mod tests {
    use shakmaty::Position;
    use shakmaty::Square::{D5, E1, E4, F1, G1, H1};
    use test_support::position;

    use super::*;

    #[test]
    fn both_castling_pieces_slide_and_a_captured_one_fades() {
        let between = |moves: &str, last: &str| {
            changes(position(moves).board(), position(&format!("{moves} {last}")).board())
        };
        assert_eq!(between("e4 e5 Nf3 Nc6 Bc4 Bc5", "O-O"), (vec![(H1, F1), (E1, G1)], vec![]));
        assert_eq!(between("e4 d5", "exd5"), (vec![(E4, D5)], vec![(D5, Color::Black.pawn())]));
    }
}
