//! Reads any move text. A problem stops only its own line, whose rest stays as pending moves.

use std::collections::HashMap;

use shakmaty::Position;

use super::closing::{last_word, result_in_words};
use super::remark::{Remarks, Subject};
use crate::game::{
    BuildError, Builder, Detection, Disambiguator, Game, GameResult, Limit, NodeId, Written, detect,
};
use crate::notation::{
    self, Dialect, Family, Language, Ply, Situation, excerpt, listed, side_name, write,
};
use crate::pgn::script::{Finding, Origin, Script, Source, half_move_of};

/// Reads `text` from the offset at which its moves start. Without a language, it finds one.
/// Also returns the result that the moves end in, with its offset.
///
/// If `may_start_anywhere`, the first move number need not be the position's.
pub fn read(
    text: &str,
    offset: usize,
    mut builder: Builder,
    language: Option<Language>,
    may_start_anywhere: bool,
    remarks: &mut Remarks,
) -> Result<(Game, Option<(GameResult, usize)>), Limit> {
    let start = half_move_of(builder.situation().position);
    let script = Script::of(text, offset, start, Source::Game, remarks)?;
    let detection = match language {
        Some(language) => Detection::given(&script.items, language),
        None => detect(&script.items, builder.situation()),
    };
    let undecided = if language.is_none() { script.remark_on(&detection, remarks) } else { &[] };
    builder.set_dialect(detection.dialect);
    let findings = HashMap::<_, _>::from_iter(script.findings(start, may_start_anywhere));
    let (mut pending, mut times) =
        (HashMap::<_, _>::from_iter(script.pending.iter().cloned()), Vec::new());
    let mut disambiguator =
        detection.dialect.is_vague().then(|| Disambiguator::new(detection.dialect));
    let mut order = Vec::from_iter(script.with_the_first_move_first());
    let plays = |&index: &usize| match &script.items[index] {
        Written::Move(word) => Some(
            !findings.contains_key(&index)
                && notation::read(word, builder.situation(), detection.dialect).is_ok(),
        ),
        _ => None,
    };
    // Comments find their places best in the order of the text.
    if order.iter().find_map(plays) == Some(true) {
        order.sort_unstable();
    }
    for index in order {
        let (item, origin) = (&script.items[index], &script.origins[index]);
        if let Some(moves) = pending.remove(&index) {
            builder.push_pending(moves)?;
        }
        remarks.subject = Subject::MoveAfter(builder.place());
        if undecided.binary_search(&index).is_ok() {
            builder.stall();
        }
        let finding = findings.get(&index).filter(|_| !builder.is_stalled());
        match item {
            Written::Move(word) if let Some(&finding) = finding => {
                weigh(finding, word, origin, detection.dialect, &mut builder, remarks)
            }
            Written::Comment(time)
                if let Some(id) = builder.last_move().filter(|_| origin.is_a_time) =>
            {
                times.push((id, time));
                continue;
            }
            _ => {}
        }
        if let (Some(disambiguator), Written::Move(word), false) =
            (&mut disambiguator, item, builder.is_stalled())
            && let Some(ply) = disambiguator.settle(&script.items[index..], builder.situation())
        {
            let meant = write(ply, builder.situation(), detection.dialect.spelling());
            remarks.note(
                origin.offset,
                tr!("{word} is read as {meant}, the only way in which the rest plays", word, meant),
            );
            builder.play(ply)?;
            continue;
        }
        match builder.push(item.clone()) {
            Ok(()) => {}
            Err(BuildError::Limit(limit)) => return Err(limit),
            Err(fault) => remarks.problem(origin.offset, fault),
        }
    }
    remarks.subject = Subject::Game;
    let mut game = builder.finish();
    for (id, time) in times {
        match game[id].after.clock() {
            None => game.set_clock(id, game.clock_readings(id, time.as_str()).first().copied()),
            Some(_) => game.add_comment(id, time),
        }
    }
    let result = script.result.or_else(|| {
        Some((mate_in_words(text, &game).or_else(|| result_in_words(text))?, text.len()))
    });
    Ok((game, result))
}

/// Tells what a number shows about its move, and stops the line if the move would be misread.
fn weigh(
    finding: Finding,
    word: &str,
    origin: &Origin,
    dialect: Dialect,
    builder: &mut Builder,
    remarks: &mut Remarks,
) {
    let (at, row) = (builder.situation(), origin.number.map_or(0, |number| number.row));
    let fits = |at: Situation<'_>| !notation::possible_moves(word, at, dialect).is_empty();
    let passed = Ply::Null.is_legal(at.position).then(|| Ply::Null.after(at.position));
    let fits_the_other_side =
        passed.is_some_and(|position| fits(Situation { position: &position, ..at }));
    let (side, due, word) = (side_name(at.position.turn()), at.position.fullmoves(), excerpt(word));
    let opponent = side_name(!at.position.turn());
    match finding {
        Finding::Missing if fits_the_other_side => {
            remarks.problem(
                origin.offset,
                tr!(
                    "{side}’s move {due} is missing: by its number, {word} is {opponent}’s",
                    side,
                    due,
                    word,
                    opponent
                ),
            );
            builder.stall_behind_a_gap();
        }
        Finding::OtherSide if fits_the_other_side => {
            remarks.problem(
                origin.offset,
                tr!(
                    "by its number, {word} is {opponent}’s move, but it is {side}’s turn",
                    word,
                    opponent,
                    side
                ),
            );
            builder.stall_behind_a_gap();
        }
        Finding::GoesBack(plies) | Finding::MayGoBack(plies)
            if builder.earlier_situation(plies as usize).is_some_and(fits) =>
        {
            remarks.problem(
                origin.offset,
                tr!("the move numbers go back to {row}, so {word} starts another line", row, word),
            );
            builder.stall();
        }
        // Only the mover can play it, so the number has lost a dot. If nobody can, the refusal says more.
        Finding::OtherSide | Finding::MayGoBack(_) => {}
        Finding::Missing if !fits(at) => {}
        Finding::Missing | Finding::Jump(_) | Finding::GoesBack(_) => {
            remarks.subject = Subject::GapAfter(builder.place());
            remarks.problem(
                origin.offset,
                tr!("the move numbers jump to {row} where move {due} is due", row, due),
            )
        }
    }
}

/// Books end a game with `Q mates`, and no figures.
fn mate_in_words(text: &str, game: &Game) -> Option<GameResult> {
    let is_whole = game.pending_after(game.line_end(NodeId::ROOT)).is_none();
    game.forced_result().filter(|_| is_whole && last_word(text).eq_ignore_ascii_case("mates"))
}

impl Script {
    /// Says how the moves are read. Returns the items that only the user can decide.
    fn remark_on<'a>(&self, detection: &'a Detection, remarks: &mut Remarks) -> &'a [usize] {
        let language = detection.dialect.language;
        let first_move = self.items.iter().position(|item| matches!(item, Written::Move(_)));
        let start = first_move.map_or(0, |index| self.origins[index].offset);
        let named = |language: &Language| format!("{} ({})", language.name(), language.code());
        if let Some((&index, Written::Move(word))) =
            detection.disputed.first().map(|index| (index, &self.items[*index]))
        {
            let (at, word) = (self.origins[index].offset, excerpt(word));
            if language != Language::ENGLISH {
                let languages =
                    listed(&Vec::from_iter(detection.best_languages().iter().map(named)));
                remarks.question(at, tr!("{word} is a different move in each language that fits: is the game in {languages}?", word, languages));
                return &detection.disputed;
            }
            let others = listed(&Vec::from_iter(detection.rivals.iter().map(named)));
            remarks.note(
                at,
                tr!(
                    "{word} is read as English; in {others} it would be another move",
                    word,
                    others
                ),
            );
        }
        match detection.dialect.family {
            _ if language != Language::ENGLISH => {
                remarks.note(
                    start,
                    tr!(
                        "the moves are read with {language} letters ({letters})",
                        language = language.name(),
                        letters = language.sample()
                    ),
                );
            }
            Family::Descriptive => {
                remarks.note(start, tr!("the moves are read as descriptive notation"))
            }
            Family::Numeric => {
                remarks.note(start, tr!("the moves are read as ICCF numeric notation"))
            }
            Family::Algebraic => {}
        }
        &[]
    }
}
