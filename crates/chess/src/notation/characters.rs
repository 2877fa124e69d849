//! The many characters that stand for the same sign.

use std::borrow::Cow;

use shakmaty::Role;

pub const GREEK_FILES: [char; 8] = ['α', 'β', 'γ', 'δ', 'ε', 'ζ', 'η', 'θ'];

/// White's and Black's, in the order of [`Role::ALL`].
const FIGURINES: [(char, char); 6] =
    [('♙', '♟'), ('♘', '♞'), ('♗', '♝'), ('♖', '♜'), ('♕', '♛'), ('♔', '♚')];

pub fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '−' | '﹣' | '－')
}

pub fn figurine(role: Role) -> char {
    FIGURINES[role as usize - 1].0
}

/// Also for the signs that chess fonts draw as pieces, which is what copying their text gives.
pub fn figurine_role(c: char) -> Option<Role> {
    if let Some(index) = "§¤¥¦£¢".chars().position(|sign| sign == c) {
        return Some(Role::ALL[index]);
    }
    let index = FIGURINES.iter().position(|&(white, black)| c == white || c == black)?;
    Some(Role::ALL[index])
}

/// Without white space, and with ASCII for files, dashes and capture signs.
/// Piece letters stay: what a Cyrillic К means is for the language to say.
pub fn normalised(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| byte.is_ascii_graphic()) {
        return text.into();
    }
    let plain = |c: char| match c {
        'а' | 'á' | 'à' => Some('a'),
        'с' => Some('c'),
        'е' | 'é' | 'è' => Some('e'),
        'х' | '×' | '✕' => Some('x'),
        'Х' => Some('X'),
        '†' => Some('+'),
        '‡' | '≠' => Some('#'),
        // These only choose between the text and the emoji form of a figurine.
        '\u{fe0e}' | '\u{fe0f}' => None,
        _ if c.is_whitespace() => None,
        // The full-width forms of ASCII.
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(c as u32 - 0xFEE0),
        _ if is_dash(c) => Some('-'),
        _ => Some(
            GREEK_FILES
                .into_iter()
                .zip('a'..)
                .find(|&(greek, _)| greek == c)
                .map_or(c, |(_, file)| file),
        ),
    };
    text.chars().filter_map(plain).collect()
}

pub fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}
