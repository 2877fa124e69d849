//! From text to exactly one legal move, or to the reason why not.

use shakmaty::{Chess, Position, Square};

use super::pattern::Pattern;
use super::words::{count_name, excerpt, listed, role_name};
use super::{Ply, Style, algebraic, illegal, write};

/// Where a text comes from, which decides how far its letter case is trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// A file or the clipboard. Nobody watches the reading, so a well-formed move means what it says.
    Text,
    /// The move box, which shows its reading: `bc4` is the bishop when no pawn can take there.
    MoveBox,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("“{text}” cannot be read as a move")]
    Unreadable { text: String },
    #[error("{text} is not legal: {reason}")]
    Illegal { text: String, reason: String },
    #[error("{text} fits {choices}")]
    Ambiguous { text: String, choices: String, candidates: Vec<Ply> },
    #[error("{text} needs a piece: which does the pawn promote to?")]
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

pub fn read(text: &str, position: &Chess, origin: Origin) -> Result<Ply, Refusal> {
    let mut patterns = Vec::from_iter(algebraic::parse(text));
    let mut fitting = matching(&patterns, position);
    let may_be_bishop = origin == Origin::MoveBox && text.starts_with('b');
    if patterns.is_empty() || (fitting.is_empty() && may_be_bishop) {
        patterns.extend(folded_patterns(text));
        fitting = matching(&patterns, position);
    }
    match (fitting.as_slice(), patterns.first()) {
        (&[only], _) => Ok(only),
        ([], Some(&pattern)) => Err(Refusal::Illegal {
            text: excerpt(text),
            reason: illegal::reason(pattern, position),
        }),
        ([], None) => Err(Refusal::Unreadable { text: excerpt(text) }),
        _ => Err(undecided(excerpt(text), fitting, position)),
    }
}

/// Whether a word only remarks on the move before it, as in `exd6 e.p.` or `Qh4 mate`.
pub fn is_afterword(word: &str) -> bool {
    AFTERWORDS.contains(&word)
}

pub const AFTERWORDS: [&str; 7] = ["e.p.", "ep", "mate", "ch", "+", "++", "#"];

fn folded_patterns(text: &str) -> impl Iterator<Item = Pattern> {
    let lower = text.to_ascii_lowercase();
    let mut capitalised = lower.clone();
    if let Some(first) = capitalised.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    [capitalised, lower].into_iter().filter_map(|text| algebraic::parse(&text))
}

fn matching(patterns: &[Pattern], position: &Chess) -> Vec<Ply> {
    let mut fitting = Vec::new();
    for ply in patterns.iter().flat_map(|p| p.matches(position)) {
        if !fitting.contains(&ply) {
            fitting.push(ply);
        }
    }
    fitting
}

fn undecided(text: String, mut candidates: Vec<Ply>, position: &Chess) -> Refusal {
    let origin = |ply: &Ply| ply.path().map(|(from, _)| from);
    candidates.sort_by_key(|ply| origin(ply).map(Square::coords));
    let mut origins: Vec<Square> = candidates.iter().filter_map(origin).collect();
    origins.dedup();
    if origins.len() == 1 {
        return Refusal::NoPromotion { text, candidates };
    }
    let role_on = |square: &Square| position.board().role_at(*square);
    let mut roles: Vec<_> = origins.iter().filter_map(role_on).collect();
    roles.dedup();
    let kind = match roles.as_slice() {
        &[role] => role_name(role),
        _ => "piece",
    };
    let spelled = |&ply: &Ply| write(ply, position, Style::Short);
    let names: Vec<String> = candidates.iter().map(spelled).collect();
    let choices = format!("{} {kind}s: {}", count_name(origins.len()), listed(&names));
    Refusal::Ambiguous { text, choices, candidates }
}
