//! A spelling that fixes the piece, both squares and the victim: `Ng1-f3`, `Bb5xNc6`.
//!
//! Moves that a correction has left pending are kept like this, so that they cannot turn into
//! other moves in another position.

use shakmaty::{Chess, Move, Position, Role, Square};

use crate::notation::{Ply, Situation, Spelling, write};

pub fn exact_text(ply: Ply, position: &Chess) -> String {
    let (Ply::Move(played @ (Move::Normal { .. } | Move::EnPassant { .. })), Some((from, to))) =
        (ply, ply.path())
    else {
        let text = write(ply, Situation::of(position), Spelling::default());
        return text.trim_end_matches(['+', '#']).into();
    };
    let mut text =
        String::from_iter(Some(played.role().upper_char()).filter(|&letter| letter != 'P'));
    text += &match played.capture() {
        Some(victim) => format!("{from}x{}{to}", victim.upper_char()),
        None => format!("{from}-{to}"),
    };
    text.extend(played.promotion().into_iter().flat_map(|role| ['=', role.upper_char()]));
    text
}

/// What a text in the exact spelling says about its move.
#[derive(Clone, Copy)]
pub struct Exact<'a> {
    text: &'a str,
    role: Role,
    to: Square,
}

impl<'a> Exact<'a> {
    pub fn parse(text: &'a str) -> Option<Self> {
        let letter = |text: &str| {
            text.chars().next().filter(char::is_ascii_uppercase).and_then(Role::from_char)
        };
        let (subject, object) = text.split('=').next()?.split_once(['-', 'x'])?;
        let role = letter(subject);
        subject.get(usize::from(role.is_some())..)?.parse::<Square>().ok()?;
        let to = object.get(usize::from(text.contains('x'))..)?.parse().ok()?;
        Some(Self { text, role: role.unwrap_or(Role::Pawn), to })
    }

    /// The very move that it was.
    pub fn same_move(self, position: &Chess) -> Option<Ply> {
        self.likely_moves(position).into_iter().find(|&ply| exact_text(ply, position) == self.text)
    }

    /// The moves of the same kind of piece to the same square.
    pub fn likely_moves(self, position: &Chess) -> Vec<Ply> {
        let promotion = self
            .text
            .split_once('=')
            .and_then(|(_, letter)| Role::from_char(letter.chars().next()?));
        let candidates = position.san_candidates(self.role, self.to).into_iter();
        candidates.filter(|played| played.promotion() == promotion).map(Ply::Move).collect()
    }
}
