//! The ICCF's numeric notation: `5254` is e2-e4, and a fifth digit names a promotion.

use shakmaty::{File, Rank, Role, Square};

use crate::notation::read::pattern::Facts;

const PROMOTIONS: [Role; 4] = [Role::Queen, Role::Rook, Role::Bishop, Role::Knight];

pub fn parse(text: &str) -> Option<Facts> {
    let square = |file: u8, rank: u8| {
        let file = *File::ALL.get(usize::from(file.checked_sub(b'1')?))?;
        Some(Square::from_coords(file, Rank::from_char(rank.into())?).into())
    };
    let (&[from_file, from_rank, to_file, to_rank], rest) = text.as_bytes().split_first_chunk()?;
    let promotion = match *rest {
        [] => None,
        [digit] => Some(*PROMOTIONS.get(usize::from(digit.checked_sub(b'1')?))?),
        _ => return None,
    };
    Some(Facts {
        from: square(from_file, from_rank)?,
        to: square(to_file, to_rank)?,
        promotion,
        ..Facts::default()
    })
}

pub fn spelled(from: Square, to: Square, promotion: Option<Role>) -> String {
    let digits = |square: Square| [square.file().to_usize(), square.rank().to_usize()];
    let promotion = PROMOTIONS.iter().position(|&role| Some(role) == promotion);
    digits(from)
        .into_iter()
        .chain(digits(to))
        .chain(promotion)
        .map(|index| (index + 1).to_string())
        .collect()
}
