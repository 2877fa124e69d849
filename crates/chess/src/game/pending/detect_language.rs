//! Finds the language of written moves by playing them.

use shakmaty::Chess;

use crate::game::Written;
use crate::game::tree::limits::{MAX_DEPTH, MAX_PLIES};
use crate::notation::{self, Dialect, Language, Ply, Situation, Wings};

/// The dialect under which the most of a text plays. English wins a tie.
pub struct Detection {
    pub dialect: Dialect,
    /// Languages in which as much plays, each as yet another game.
    pub rivals: Vec<Language>,
    /// The items that a rival reads as another move.
    pub disputed: Vec<usize>,
}

impl Detection {
    pub fn given(items: &[Written], language: Language) -> Self {
        Self {
            dialect: Dialect::of(sample(items), language),
            rivals: Vec::new(),
            disputed: Vec::new(),
        }
    }

    pub fn best_languages(&self) -> Vec<Language> {
        [&[self.dialect.language], self.rivals.as_slice()].concat()
    }
}

/// Enough of the moves to tell a writer's letters and habits.
pub(super) fn sample(items: &[Written]) -> impl Iterator<Item = &str> {
    const MOST_WORDS: usize = 600;
    let words = items.iter().filter_map(|item| match item {
        Written::Move(text) => Some(text.as_str()),
        _ => None,
    });
    words.filter(|word| !notation::is_afterword(word)).take(MOST_WORDS)
}

pub fn detect(items: &[Written], start: Situation<'_>) -> Detection {
    let words: Vec<&str> =
        sample(items).filter(|word| notation::could_be_a_move(word).is_some()).collect();
    let unreadable = |dialect: Dialect| words.iter().filter(|word| !dialect.can_read(word)).count();
    let english = Trial::run(items, start, Dialect::of(words.iter().copied(), Language::ENGLISH));
    let foreign_words = unreadable(english.dialect);
    let mut trials: Vec<(Trial, usize)> = Vec::new();
    for language in Language::distinct().skip(1) {
        // Most languages fail on the first piece letter that they lack.
        let plain = Dialect::of([], language);
        if words.iter().filter(|word| !plain.can_read(word)).nth(foreign_words).is_some() {
            continue;
        }
        let trial = Trial::run(items, start, Dialect::of(words.iter().copied(), language));
        let misfits = unreadable(trial.dialect);
        // An English game with a slip in it, `Nc4` for `Bc4`, is not Romanian. Without a letter that
        // English lacks, it takes a game that plays through, and more than one move that needs the language.
        let needs_it = || {
            words
                .iter()
                .filter(|word| trial.dialect.differs_on(word, english.dialect))
                .nth(1)
                .is_some()
        };
        if misfits < foreign_words || (trial.complete && (english.complete || needs_it())) {
            trials.push((trial, misfits));
        }
    }
    trials.sort_by_key(|(trial, misfits)| (std::cmp::Reverse(trial.plies.len()), *misfits));
    let english_wins =
        trials.first().is_none_or(|(best, _)| english.plies.len() >= best.plies.len());
    // Where nothing plays in any language, the letters alone say which one the pending moves are in.
    let by_letters = trials
        .first()
        .is_some_and(|(best, misfits)| best.plies == english.plies && *misfits < foreign_words);
    let (winner, its_misfits) =
        if english_wins && !by_letters { (english, foreign_words) } else { trials.remove(0) };
    trials.retain(|(trial, misfits)| {
        trial.plies.len() == winner.plies.len() && *misfits <= its_misfits
    });

    let mut games = vec![&winner.plies];
    let mut detection =
        Detection { dialect: winner.dialect, rivals: Vec::new(), disputed: Vec::new() };
    for (rival, _) in &trials {
        if !games.contains(&&rival.plies) {
            games.push(&rival.plies);
            detection.rivals.push(rival.dialect.language);
            let differing =
                winner.plies.iter().zip(&rival.plies).filter(|(ours, theirs)| ours != theirs);
            detection.disputed.extend(differing.map(|(&(index, _), _)| index));
        }
    }
    detection.disputed.sort_unstable();
    detection
}

/// A play-through that builds nothing.
struct Trial {
    dialect: Dialect,
    /// Each move that played, with the index of its item.
    plies: Vec<(usize, Ply)>,
    complete: bool,
}

/// The position before and after a line's last move. `None` once a move has failed.
type Line = Option<[(Chess, Wings); 2]>;

impl Trial {
    fn run(items: &[Written], start: Situation<'_>, dialect: Dialect) -> Self {
        let mut trial = Self { dialect, plies: Vec::new(), complete: true };
        let start = (start.position.clone(), start.wings);
        let mut line: Line = Some([start.clone(), start]);
        let mut outer_lines: Vec<Line> = Vec::new();
        for (index, item) in items.iter().enumerate() {
            match (item, &line) {
                _ if trial.plies.len() > MAX_PLIES || outer_lines.len() > MAX_DEPTH => break,
                (_, None) if outer_lines.is_empty() => break,
                (Written::Move(text), Some([_, (position, wings)]))
                    if !notation::is_afterword(text) =>
                {
                    let ply =
                        notation::read(text, Situation { position, wings: *wings }, dialect).ok();
                    trial.plies.extend(ply.map(|ply| (index, ply)));
                    trial.complete &= ply.is_some();
                    line = ply.map(|ply| {
                        [(position.clone(), *wings), (ply.after(position), wings.after(ply))]
                    });
                }
                (Written::OpenVariation, _) => {
                    let variation =
                        line.as_ref().map(|[before, _]| [before.clone(), before.clone()]);
                    outer_lines.push(std::mem::replace(&mut line, variation));
                }
                (Written::CloseVariation, _) => line = outer_lines.pop().unwrap_or(line),
                _ => {}
            }
        }
        trial
    }
}
