//! A few moves that show what a spelling looks like.

use shakmaty::{Chess, Position};

use super::{Dialect, Situation, Spelling, Style, move_number, read, write};

pub fn sample(spelling: Spelling) -> String {
    let moves = ["e4", "e5", "Nf3", "Nc6", "Bb5", "a6", "Bxc6", "dxc6", "O-O"];
    let mut position = Chess::new();
    let spelled = |text| {
        let at = Situation::of(&position);
        let ply = read(text, at, Dialect::default()).ok()?;
        let number = position.turn().is_white().then(|| move_number(&position) + " ");
        let text = number.unwrap_or_default() + &write(ply, at, spelling);
        position = ply.after(&position);
        Some(text)
    };
    Vec::from_iter(moves.into_iter().map_while(spelled)).join(if spelling.style == Style::Words {
        ";  "
    } else {
        "  "
    })
}
