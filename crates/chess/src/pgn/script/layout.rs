//! Undoes the way in which moves were laid out on a page: tables, semicolons, dashes, and blocks side by side.

use std::ops::Range;

use super::numbers::{Dots, MoveNumber};
use super::prose::is_plain_word;
use super::{Source, asides, table};
use crate::game::{Limit, MAX_DEPTH, MAX_PLIES};
use crate::notation::{could_be_a_move, is_dash};
use crate::pgn::lexer::braces::LOOKAHEAD;
use crate::pgn::lexer::phrases::{Phrases, phrases};
use crate::pgn::lexer::{Kind, Lexer, Token, pending_tokens, tokens};

/// The phrases of a text in the order of play, and whether that is still the order of the text.
pub fn tokens_in_order(text: &str, source: Source) -> Result<(Vec<Token>, bool), Limit> {
    let lexer = if source == Source::Game {
        tokens(text.as_bytes())
    } else {
        pending_tokens(text.as_bytes())
    };
    let mut all = without_semicolons(lexer, text)?;
    let in_a_table = (source == Source::Game).then(|| table::tokens_of_a_table(text)).flatten();
    let is_a_table = in_a_table.is_some();
    all = in_a_table.unwrap_or(all);
    all.retain(|token| token.kind != Kind::Separator);
    split_joined_sides(&mut all, text);
    drop_dashes_between_sides(&mut all, text);
    let mut all: Vec<Token> = Phrases::new(text, all.into_iter()).collect();
    // Moves that will be pending count too.
    if all.iter().filter(|token| token.kind == Kind::Word).count() > MAX_PLIES {
        return Err(Limit::Plies);
    }
    let is_in_order =
        !put_blocks_in_order(&mut all, text) && all.is_sorted_by_key(|token| token.range.start);
    drop_empty_cells(&mut all, text);
    if !is_a_table {
        asides::share_out(&mut all, text);
    }
    Ok((all, is_in_order))
}

/// The number that a text starts with, if a move follows it.
pub fn number_that_starts(text: &str) -> Option<MoveNumber> {
    let mut tokens = phrases(text);
    let number = MoveNumber::of(&tokens.next()?, text)?;
    could_be_a_move(tokens.next()?.text(text)).map(|_| number)
}

/// In square brackets a semicolon parts variations. Before the next move number it parts rows.
fn without_semicolons(mut lexer: Lexer<'_>, text: &str) -> Result<Vec<Token>, Limit> {
    let (mut all, mut depth, mut row) = (Vec::new(), 0_usize, 0);
    while let Some(token) = lexer.next() {
        match token.kind {
            Kind::OpenVariation => depth += 1,
            Kind::CloseVariation => depth = depth.saturating_sub(1),
            Kind::Number => row = MoveNumber::of(&token, text).map_or(row, |number| number.row),
            Kind::Separator if depth > 0 => {
                let sign = |kind| Token { kind, range: token.range.clone() };
                all.extend([sign(Kind::CloseVariation), sign(Kind::OpenVariation)]);
                continue;
            }
            Kind::Separator => continue,
            Kind::LineComment if goes_on_with_moves(&token, row, &lexer, text) => {
                lexer.resume_at(token.range.start + 1);
                continue;
            }
            _ => {}
        }
        if depth > MAX_DEPTH {
            return Err(Limit::Depth);
        } else if all.len() > 20 * MAX_PLIES {
            return Err(Limit::Plies);
        }
        all.push(token);
    }
    Ok(all)
}

/// A true comment may start with the next move too, but then it has words, or that number comes again.
fn goes_on_with_moves(comment: &Token, row: u64, after: &Lexer<'_>, text: &str) -> bool {
    let Some(line) = comment.text(text).strip_prefix(';').filter(|line| line.len() < LOOKAHEAD)
    else {
        return false;
    };
    let part = line.split(';').next().unwrap_or(line);
    let Some(number) = number_that_starts(part) else { return false };
    let is_next = number.row == row + u64::from(number.dots != Dots::Black);
    let words =
        phrases(part).filter(|token| token.kind == Kind::Word && is_plain_word(token.text(part)));
    let later = after.clone().take(4).find_map(|token| MoveNumber::of(&token, text));
    is_next
        && words.count() == 0
        && later.is_none_or(|later| later.half_move() > number.half_move())
}

/// `1. e4-c5` is two moves if every row is one such word, and the next number still follows on it.
fn split_joined_sides(all: &mut Vec<Token>, text: &str) {
    let halves = |token: &Token| {
        let (word, Range { start, end }) = (token.text(text), token.range.clone());
        let is_a_move = |half: &str| {
            half.len() > 1 && could_be_a_move(half.trim_end_matches(['!', '?'])).is_some()
        };
        let mut dashes = word
            .match_indices(is_dash)
            .filter(|&(at, dash)| is_a_move(&word[..at]) && is_a_move(&word[at + dash.len()..]));
        let (at, dash) = dashes.next().filter(|_| dashes.next().is_none())?;
        Some(
            [start..start + at, start + at + dash.len()..end]
                .map(|range| Token { kind: Kind::Word, range }),
        )
    };
    let said =
        Vec::from_iter(all.iter().filter(|token| matches!(token.kind, Kind::Number | Kind::Word)));
    let row_of = |token: &Token| {
        MoveNumber::of(token, text).filter(|it| it.dots != Dots::Black).map(|it| it.row)
    };
    let is_joined = |three: &[&Token]| {
        three[1].kind == Kind::Word
            && row_of(three[0]).is_some_and(|row| row_of(three[2]) == Some(row + 1))
            && halves(three[1]).is_some()
    };
    if said.len() > 3 && said.len() % 2 == 0 && said.windows(3).step_by(2).all(is_joined) {
        let parts = |token: &Token| {
            halves(token)
                .filter(|_| token.kind == Kind::Word)
                .map_or(vec![token.clone()], Vec::from)
        };
        *all = all.iter().flat_map(parts).collect();
    }
}

/// `1. e4 - e5` is two moves, though `1. e2 - e4` is one. Whole rows with nothing else in them tell.
fn drop_dashes_between_sides(all: &mut Vec<Token>, text: &str) {
    let is_a_move =
        |token: &Token| token.kind == Kind::Word && could_be_a_move(token.text(text)).is_some();
    let (mut dashes, mut is_the_habit) = (Vec::new(), false);
    for (first, token) in all.iter().enumerate() {
        let Some(number) = MoveNumber::of(token, text) else { continue };
        let mut row =
            (first + 1..all.len()).filter(|&index| !matches!(all[index].kind, Kind::Nag(_)));
        let (Some(white), Some(dash), Some(black)) = (row.next(), row.next(), row.next()) else {
            continue;
        };
        let next = row.next().map(|index| &all[index]);
        if all[dash].text(text).chars().map(is_dash).eq([true])
            && is_a_move(&all[white])
            && is_a_move(&all[black])
            && next.is_none_or(|next| next.kind != Kind::Word)
        {
            let joined = format!("{}-{}", all[white].text(text), all[black].text(text));
            let next = next.and_then(|next| MoveNumber::of(next, text));
            is_the_habit |= could_be_a_move(&joined).is_none()
                || next.is_some_and(|next| next.row == number.row + 1);
            dashes.push(dash);
        }
    }
    if is_the_habit {
        drop_tokens(all, &dashes);
    }
}

/// Where a note splits a row, `--` fills the empty half of each part: `2. Nf3 --` and `2. -- Nc6`.
fn drop_empty_cells(all: &mut Vec<Token>, text: &str) {
    let is_blank =
        |token: &Token| token.kind == Kind::Word && token.text(text).chars().all(is_dash);
    // The number of the row that is open in each line, and the place of its White move.
    let (mut rows, mut blanks) = (vec![None::<(u64, usize)>], Vec::new());
    for index in 0..all.len() {
        match all[index].kind {
            Kind::OpenVariation => rows.push(None),
            Kind::CloseVariation if rows.len() > 1 => _ = rows.pop(),
            _ => {}
        }
        let (Some(number), Some(open)) = (MoveNumber::of(&all[index], text), rows.last_mut())
        else {
            continue;
        };
        let Some(first) = all.get(index + 1).filter(|_| number.dots != Dots::Black) else {
            continue;
        };
        match *open {
            Some((row, white)) if row == number.row && is_blank(first) => {
                let black = (white + 1..index).find(|&next| all[next].kind == Kind::Word);
                blanks.extend(black.filter(|&black| is_blank(&all[black])));
                blanks.push(index + 1);
            }
            _ => *open = Some((number.row, index + 1)),
        }
    }
    blanks.sort_unstable();
    drop_tokens(all, &blanks);
}

/// Sorts the rows of blocks that stand side by side. Says whether there were any.
fn put_blocks_in_order(all: &mut Vec<Token>, text: &str) -> bool {
    let (mut depth, mut starts) = (0_usize, Vec::new());
    for (index, token) in all.iter().enumerate() {
        depth = (depth + usize::from(token.kind == Kind::OpenVariation))
            .saturating_sub(usize::from(token.kind == Kind::CloseVariation));
        let number =
            MoveNumber::of(token, text).filter(|number| depth == 0 && number.dots != Dots::Black);
        starts.extend(number.map(|number| (number.row, index)));
    }
    let [(first_row, first), (second_row, second), ..] = starts[..] else { return false };
    let share_a_line = !text[all[first].range.end..all[second].range.start].contains(['\n', '\r']);
    let ends = starts.iter().skip(1).map(|&(_, start)| start).chain([all.len()]);
    let mut rows =
        Vec::from_iter(starts.iter().zip(ends).map(|(&(row, start), end)| (row, start..end)));
    rows.sort_by_key(|(row, _)| *row);
    let is_whole = rows.iter().map(|(row, _)| *row).eq(first_row..first_row + rows.len() as u64);
    if !(share_a_line && second_row > first_row + 1 && is_whole) {
        return false;
    }
    let order = (0..first).chain(rows.into_iter().flat_map(|(_, range)| range));
    let (results, moves): (Vec<Token>, Vec<Token>) = order
        .map(|index| all[index].clone())
        .partition(|token| matches!(token.kind, Kind::Result(_)));
    *all = [moves, results].concat();
    true
}

/// The indices are in order.
fn drop_tokens(all: &mut Vec<Token>, indices: &[usize]) {
    let mut index = 0..;
    all.retain(|_| index.next().is_some_and(|index| indices.binary_search(&index).is_err()));
}
