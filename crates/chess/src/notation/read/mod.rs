//! From text to exactly one legal move, or to the reason why not.

pub mod clue;
pub mod completion;
pub mod dialect;
pub mod illegal;
pub mod pattern;
pub mod refused_drag;

use shakmaty::{Position, Role, Square};

use self::pattern::Pattern;
use super::words::{excerpt, listed, role_name};
use super::{Dialect, Family, Ply, Situation, Spelling, Style, write};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("{}", tr!("“{text}” cannot be read as a move", text))]
    Unreadable { text: String },
    #[error("{}", tr!("{text} is not legal: {reason}", text, reason))]
    Illegal { text: String, reason: String },
    #[error("{message}")]
    Ambiguous { message: String, candidates: Vec<Ply> },
    #[error("{}", tr!("which piece does {text} promote to?", text))]
    NoPromotion { text: String, candidates: Vec<Ply> },
}

impl Refusal {
    /// The legal moves that the text could not choose between.
    pub fn candidates(&self) -> &[Ply] {
        match self {
            Self::Ambiguous { candidates, .. } | Self::NoPromotion { candidates, .. } => candidates,
            Self::Unreadable { .. } | Self::Illegal { .. } => &[],
        }
    }
}

pub fn read(text: &str, at: Situation<'_>, dialect: Dialect) -> Result<Ply, Refusal> {
    let readings = dialect.readings(text, at.position.turn());
    let mut fitting = mates_with(text, at).unwrap_or_else(|| matching(&readings.first, at));
    if fitting.is_empty() {
        fitting = matching(&readings.second, at);
    }
    match (fitting.as_slice(), readings.first.first()) {
        (&[only], _) => Ok(only),
        ([], Some(&pattern)) => {
            Err(Refusal::Illegal { text: excerpt(text), reason: illegal::reason(pattern, at) })
        }
        ([], None) => Err(Refusal::Unreadable { text: excerpt(text) }),
        _ => {
            // `PxP` among algebraic moves is no sign that the writer reads descriptive notation.
            let described = readings.family == Family::Descriptive && text.contains('-');
            let spelling = if described { Style::Descriptive.into() } else { dialect.spelling() };
            Err(undecided(excerpt(text), fitting, at, spelling))
        }
    }
}

/// Every legal move that a text could stand for, also those that [`read`] would pass over.
pub fn possible_moves(text: &str, at: Situation<'_>, dialect: Dialect) -> Vec<Ply> {
    let readings = dialect.readings(text, at.position.turn());
    matching(&[readings.first, readings.second].concat(), at)
}

/// Old books end a game with the piece alone: `Q mates`.
fn mates_with(text: &str, at: Situation<'_>) -> Option<Vec<Ply>> {
    let role = match text.strip_suffix("mates")?.trim_end() {
        "Kt" => Role::Knight,
        letter => Role::from_char(letter.parse().ok().filter(char::is_ascii_uppercase)?)?,
    };
    let moves = at.position.legal_moves().into_iter().filter(|played| played.role() == role);
    Some(moves.map(Ply::Move).filter(|ply| ply.after(at.position).is_checkmate()).collect())
}

fn matching(patterns: &[Pattern], at: Situation<'_>) -> Vec<Ply> {
    let mut fitting = Vec::new();
    for ply in patterns.iter().flat_map(|pattern| pattern.matches(at)) {
        if !fitting.contains(&ply) {
            fitting.push(ply);
        }
    }
    fitting
}

fn undecided(
    text: String,
    mut candidates: Vec<Ply>,
    at: Situation<'_>,
    spelling: Spelling,
) -> Refusal {
    candidates.sort_by_key(|ply| ply.path().map(|(from, to)| (from.coords(), to.coords())));
    if candidates.windows(2).all(|pair| pair[0].path() == pair[1].path()) {
        return Refusal::NoPromotion { text, candidates };
    }
    let origins: Vec<Square> = candidates.iter().filter_map(|ply| Some(ply.path()?.0)).collect();
    let mut roles: Vec<_> =
        origins.iter().filter_map(|&from| at.position.board().role_at(from)).collect();
    roles.dedup();
    let thing = match roles.as_slice() {
        _ if origins.windows(2).any(|pair| pair[0] == pair[1]) => "move",
        &[role] => role_name(role),
        _ => "piece",
    };
    let moves = listed(&Vec::from_iter(candidates.iter().map(|&ply| write(ply, at, spelling))));
    let message = match candidates.len() {
        2 => tr!("{text} fits two {thing}s: {moves}", text, thing, moves),
        3 => tr!("{text} fits three {thing}s: {moves}", text, thing, moves),
        count => tr!(
            "{text} fits {n} {thing}: {moves}" | "{text} fits {n} {thing}s: {moves}" % count,
            text,
            thing,
            moves
        ),
    };
    Refusal::Ambiguous { message, candidates }
}
