//! From a move to its text.

use serde::{Deserialize, Serialize};
use shakmaty::san::{San, Suffix};
use shakmaty::{Chess, Color, Move, Position, Role};

use super::Ply;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Style {
    /// `Qxh4#`, as PGN has it.
    #[default]
    Short,
    /// `Qd8xh4#`
    Long,
}

pub fn write(ply: Ply, position: &Chess, style: Style) -> String {
    let Ply::Move(played) = ply else {
        return "--".into();
    };
    let mut text = match style {
        Style::Long if !played.is_castle() => long(played),
        Style::Short | Style::Long => San::from_move(position, played).to_string(),
    };
    text.extend(Suffix::from_position(&ply.after(position)).map(Suffix::char));
    text
}

/// `7.` with White to move and `7…` with Black.
pub fn move_number(position: &Chess) -> String {
    let dots = if position.turn() == Color::White { '.' } else { '…' };
    format!("{}{dots}", position.fullmoves())
}

/// A move that stands alone in a sentence: `7… Nbd7`.
pub fn numbered(ply: Ply, position: &Chess, style: Style) -> String {
    format!("{} {}", move_number(position), write(ply, position, style))
}

fn long(played: Move) -> String {
    let mut text = String::new();
    if played.role() != Role::Pawn {
        text.push(played.role().upper_char());
    }
    text.extend(played.from().map(|from| from.to_string()));
    text.push(if played.is_capture() { 'x' } else { '-' });
    text += &played.to().to_string();
    if let Some(role) = played.promotion() {
        text.extend(['=', role.upper_char()]);
    }
    text
}
