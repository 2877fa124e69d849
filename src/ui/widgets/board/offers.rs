//! The legal moves as the gestures that make them.

use scorebook_chess::notation::Ply;
use shakmaty::{Chess, Move, Position, Square};

#[derive(Clone, Copy)]
pub struct Offer {
    pub from: Square,
    pub to: Square,
    pub plays: Move,
}

/// Castling is offered onto the rook, and also onto the king's new square unless a plain move goes there.
pub fn offers(position: &Chess) -> Vec<Offer> {
    let legal = position.legal_moves();
    let mut offers = plain_offers(&legal);
    for &plays in legal.iter().filter(|candidate| candidate.is_castle()) {
        let taken = |path| offers.iter().any(|offer| (offer.from, offer.to) == path);
        if let Some((from, to)) =
            Ply::Move(plays).path().filter(|&(from, to)| from != to && !taken((from, to)))
        {
            offers.push(Offer { from, to, plays });
        }
    }
    offers
}

pub fn plain_offers(moves: &[Move]) -> Vec<Offer> {
    moves
        .iter()
        .filter_map(|&plays| Some(Offer { from: plays.from()?, to: plays.to(), plays }))
        .collect()
}
