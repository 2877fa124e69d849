//! Reads any move text. A problem stops only its own line, whose rest stays as pending moves.

use super::remark::Remarks;
use crate::game::{
    BuildError, Builder, Comment, Detection, Disambiguator, Game, Limit, MAX_DEPTH, MAX_PLIES,
    Pending, Written, detect,
};
use crate::notation::{Family, Language, could_be_a_move, excerpt, listed, write};
use crate::pgn::lexer::Kind;
use crate::pgn::lexer::phrases::{closed_up, phrases};
use crate::pgn::rest_of_score::{Braced, braced};

pub const UNCLOSED_COMMENT: &str = "the comment that “{” opens is never closed";

/// Move text taken apart, before any of it is played.
#[derive(Default)]
struct Script {
    items: Vec<Written>,
    /// Where each item starts.
    offsets: Vec<usize>,
    /// Moves that were stored as pending, each with the index of the item that stands in for them.
    pending: Vec<(usize, Pending)>,
}

/// Reads `text` from the offset at which its moves start. Without a language, it finds one.
pub fn read(
    text: &str,
    offset: usize,
    mut builder: Builder,
    language: Option<Language>,
    remarks: &mut Remarks,
) -> Result<Game, Limit> {
    let script = Script::of(text, offset, remarks)?;
    let detection = match language {
        Some(language) => Detection::given(&script.items, language),
        None => detect(&script.items, builder.situation()),
    };
    let undecided = if language.is_none() { script.remark_on(&detection, remarks) } else { &[] };
    builder.set_dialect(detection.dialect);
    let mut pending = script.pending.into_iter().peekable();
    let mut disambiguator =
        detection.dialect.is_vague().then(|| Disambiguator::new(detection.dialect));
    for (index, (item, &at)) in script.items.iter().zip(&script.offsets).enumerate() {
        if let Some((_, moves)) = pending.next_if(|&(place, _)| place == index) {
            builder.push_pending(moves)?;
        }
        if undecided.binary_search(&index).is_ok() {
            builder.stall();
        }
        if let (Some(disambiguator), Written::Move(word), false) =
            (&mut disambiguator, item, builder.is_stalled())
            && let Some(ply) = disambiguator.settle(&script.items[index..], builder.situation())
        {
            let meant = write(ply, builder.situation(), detection.dialect.spelling());
            remarks.note(
                at,
                format!("{word} is read as {meant}, the only way in which the rest plays"),
            );
            builder.play(ply)?;
            continue;
        }
        match builder.push(item.clone()) {
            Ok(()) => {}
            Err(BuildError::Limit(limit)) => return Err(limit),
            Err(fault) => remarks.problem(at, fault),
        }
    }
    Ok(builder.finish())
}

impl Script {
    fn of(text: &str, offset: usize, remarks: &mut Remarks) -> Result<Self, Limit> {
        let moves = &text[offset..];
        let (mut tokens, mut words, mut depth) = (Vec::new(), 0, 0_usize);
        for token in phrases(moves) {
            // Moves that will be pending count too, and marks and comments by the score.
            words += usize::from(token.kind == Kind::Word);
            depth = (depth + usize::from(token.kind == Kind::OpenVariation))
                .saturating_sub(usize::from(token.kind == Kind::CloseVariation));
            if depth > MAX_DEPTH {
                return Err(Limit::Depth);
            } else if words > MAX_PLIES || tokens.len() > 20 * MAX_PLIES {
                return Err(Limit::Plies);
            }
            tokens.push(token);
        }
        let last = tokens.iter().rposition(|token| !token.is_comment());
        let (mut script, mut open_brackets) = (Self::default(), Vec::new());
        for (index, token) in tokens.iter().enumerate() {
            let at = offset + token.range.start;
            let item = match token.kind {
                Kind::Number => continue,
                Kind::Result(_) if Some(index) == last => continue,
                Kind::Word => Written::Move(closed_up(token.text(moves))),
                Kind::Nag(nag) => Written::Nag(nag),
                Kind::OpenVariation => Written::OpenVariation,
                Kind::CloseVariation => Written::CloseVariation,
                // Besides comments, this is a result that ends a variation: it quotes another game.
                _ => match braced(token.comment_text(moves).unwrap_or(token.text(moves))) {
                    Braced::Comment(comment) => Written::Comment(comment),
                    Braced::Pending(pending) => {
                        script.pending.push((script.items.len(), pending));
                        Written::Comment(Comment::default())
                    }
                },
            };
            match token.kind {
                Kind::OpenVariation => open_brackets.push(at),
                Kind::CloseVariation => _ = open_brackets.pop(),
                Kind::LineComment
                    if token.comment_text(moves).is_some_and(starts_with_a_numbered_move) =>
                {
                    remarks.note(
                        at,
                        "“;” starts a comment, so the moves after it on this line are not played",
                    );
                }
                Kind::UnclosedComment => remarks.problem(at, UNCLOSED_COMMENT),
                _ => {}
            }
            script.items.push(item);
            script.offsets.push(at);
        }
        if let Some(&at) = open_brackets.first() {
            remarks.problem(at, "the variation that “(” opens is never closed");
        }
        Ok(script)
    }

    /// Says how the moves are read. Returns the items that only the user can decide.
    fn remark_on<'a>(&self, detection: &'a Detection, remarks: &mut Remarks) -> &'a [usize] {
        let language = detection.dialect.language;
        let first_move = self.items.iter().position(|item| matches!(item, Written::Move(_)));
        let start = first_move.map_or(0, |index| self.offsets[index]);
        let named = |language: &Language| format!("{} ({})", language.name(), language.code());
        if let Some((&index, Written::Move(word))) =
            detection.disputed.first().map(|index| (index, &self.items[*index]))
        {
            let (at, word) = (self.offsets[index], excerpt(word));
            if language != Language::ENGLISH {
                let languages =
                    listed(&Vec::from_iter(detection.best_languages().iter().map(named)));
                remarks.question(at, format!("{word} is a different move in each language that fits: is the game in {languages}?"));
                return &detection.disputed;
            }
            let others = listed(&Vec::from_iter(detection.rivals.iter().map(named)));
            remarks.note(
                at,
                format!("{word} is read as English; in {others} it would be another move"),
            );
        }
        match detection.dialect.family {
            _ if language != Language::ENGLISH => {
                remarks.note(
                    start,
                    format!(
                        "the moves are read with {} letters ({})",
                        language.name(),
                        language.sample()
                    ),
                );
            }
            Family::Descriptive => {
                remarks.note(start, "the moves are read as descriptive notation")
            }
            Family::Numeric => remarks.note(start, "the moves are read as ICCF numeric notation"),
            Family::Algebraic => {}
        }
        &[]
    }
}

fn starts_with_a_numbered_move(text: &str) -> bool {
    let mut tokens = phrases(text);
    tokens.next().is_some_and(|number| number.kind == Kind::Number)
        && tokens.next().is_some_and(|word| could_be_a_move(word.text(text)).is_some())
}
