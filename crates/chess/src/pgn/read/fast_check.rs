//! Plays through a standard game in one pass, and builds nothing.
//!
//! Checking and searching go through millions of games, nearly all of them flawless. This answers
//! only "flawless" or "ask a reader", so it never decides what an unusual text means.

use shakmaty::san::SanPlus;
use shakmaty::{Bitboard, Chess, Position};

use super::plain_move::plain_move;
use crate::game::{AUTOMATIC_HALFMOVES, GameResult, Limit, MAX_DEPTH, MAX_PLIES, looks_the_same};
use crate::notation::{Language, Ply};
use crate::pgn::tags::tag_pair::plain_tags;
use crate::pgn::{RawGame, Remark};

/// A step through the moves of a game, in the order in which PGN writes them.
#[derive(Clone, Copy)]
pub enum Passed {
    Ply(Ply),
    OpenVariation,
    CloseVariation,
}

impl RawGame<'_> {
    /// What [`Self::read`] would have to say.
    pub fn remarks(self, language: Option<Language>) -> Result<Vec<Remark>, Limit> {
        Ok(if self.is_standard(language) { Vec::new() } else { self.read(language)?.remarks })
    }

    /// Whether it is plain, flawless PGN. Never wrong when it says yes.
    pub fn is_standard(self, language: Option<Language>) -> bool {
        language.is_none_or(|given| given == Language::ENGLISH)
            && self.play_through(|_, _| {}).is_some()
    }

    /// Whether the pieces stand like this, with the same side to move, anywhere in the game.
    pub fn reaches(self, wanted: &Chess, language: Option<Language>) -> bool {
        let mut found = looks_the_same(&Chess::new(), wanted);
        let look = |_, position: &Chess| found |= looks_the_same(position, wanted);
        if language.is_none_or(|given| given == Language::ENGLISH)
            && self.play_through(look).is_some()
        {
            return found;
        }
        self.read(language).is_ok_and(|reading| reading.game.find_position(wanted).is_some())
    }

    /// Shows `visit` what it passes and the position after that, and gives `Some` if the game is flawless.
    pub(in crate::pgn) fn play_through(self, mut visit: impl FnMut(Passed, &Chess)) -> Option<()> {
        let (mut rest, result) = self.moves_and_result()?;
        let branches = memchr::memchr(b'(', rest).is_some();
        let (mut position, mut before) = (Chess::new(), None);
        let (mut outer_lines, mut plies) = (Vec::new(), 0);
        let mut since_a_capture = Vec::new();
        while let Some(&byte) = rest.first() {
            let length = match byte {
                b' ' | b'\n' | b'\r' | b'\t' => 1,
                b'1'..=b'9' => {
                    let digits = rest.iter().position(|byte| !byte.is_ascii_digit())?;
                    let dots = rest[digits..].iter().take_while(|&&byte| byte == b'.').count();
                    let row = rest[..digits].iter().fold(0_u32, |row, digit| {
                        row.saturating_mul(10).saturating_add(u32::from(digit - b'0'))
                    });
                    let is_due =
                        row == position.fullmoves().get() && dots == position.turn().fold_wb(1, 3);
                    (is_due && !rest.get(digits + dots)?.is_ascii_digit())
                        .then_some(digits + dots)?
                }
                b'a'..=b'h' | b'K' | b'Q' | b'R' | b'B' | b'N' | b'O' => {
                    let (SanPlus { san, .. }, length) = SanPlus::from_ascii_prefix(rest).ok()?;
                    let played = plain_move(san, &position)
                        .or_else(|| san.to_move(&position).ok())
                        .filter(|_| ends_token(&rest[length..]))?;
                    if outer_lines.is_empty() && may_be_drawn(&position, &mut since_a_capture) {
                        return None;
                    }
                    if branches {
                        before = Some(position.clone());
                    }
                    position.play_unchecked(played);
                    visit(Passed::Ply(Ply::Move(played)), &position);
                    plies += 1;
                    length
                }
                b'{' => {
                    let end = 1 + memchr::memchr2(b'{', b'}', &rest[1..])?;
                    let plain = end < crate::pgn::lexer::braces::LOOKAHEAD
                        && !rest[1..].trim_ascii_start().starts_with(b"Rest");
                    Some(end + 1).filter(|_| {
                        rest[end] == b'}'
                            && plain
                            && rest[1].is_ascii()
                            && !rest[1].is_ascii_control()
                    })?
                }
                b'(' if outer_lines.len() < MAX_DEPTH => {
                    let fork: Chess = before.take()?;
                    outer_lines.push((std::mem::replace(&mut position, fork.clone()), Some(fork)));
                    visit(Passed::OpenVariation, &position);
                    1
                }
                b')' => {
                    (position, before) = outer_lines.pop()?;
                    visit(Passed::CloseVariation, &position);
                    1
                }
                b'$' => {
                    let end = 1 + rest[1..].iter().position(|byte| !byte.is_ascii_digit())?;
                    str::from_utf8(&rest[1..end]).ok()?.parse::<u8>().ok().map(|_| end)?
                }
                b'!' | b'?' if ends_token(&rest[1..]) => 1,
                _ => return None,
            };
            rest = &rest[length..];
        }
        let result_fits = result == GameResult::Open
            || GameResult::forced_in(&position).is_none_or(|forced| forced == result);
        (outer_lines.is_empty() && plies <= MAX_PLIES && result_fits).then_some(())
    }

    /// The move text without its result, if the tags hold nothing that a reader would remark on.
    fn moves_and_result(&self) -> Option<(&[u8], GameResult)> {
        const MOST_TAGS: usize = 64;
        let (mut names, mut result, mut end) = (Vec::<&[u8]>::with_capacity(MOST_TAGS), None, 0);
        for tag in plain_tags(self.bytes) {
            let is = |name: &[u8]| tag.name.eq_ignore_ascii_case(name);
            if is(b"FEN")
                || (is(b"Variant") && tag.value != b"Standard")
                || names.iter().any(|name| is(name))
                || names.len() == MOST_TAGS
            {
                return None;
            }
            result = result.or(is(b"Result").then_some(tag.value));
            names.push(tag.name);
            end = tag.range.end;
        }
        let game_result = GameResult::ALL
            .into_iter()
            .find(|game_result| Some(game_result.in_pgn().as_bytes()) == result)?;
        let moves =
            self.bytes[end..].strip_suffix(result?).filter(|_| !self.extent.is_too_long())?;
        moves.last()?.is_ascii_whitespace().then_some((moves, game_result))
    }
}

/// Errs on the side of yes. `seen` holds the occupied squares since the last capture or pawn move.
fn may_be_drawn(position: &Chess, seen: &mut Vec<Bitboard>) -> bool {
    let occupied = position.board().occupied();
    seen.truncate(position.halfmoves() as usize);
    seen.push(occupied);
    (seen.len() > 16 && seen.iter().filter(|&&earlier| earlier == occupied).count() >= 5)
        || position.halfmoves() >= AUTOMATIC_HALFMOVES
        || (position.board().pawns().is_empty() && position.is_insufficient_material())
}

fn ends_token(rest: &[u8]) -> bool {
    matches!(rest, [b' ' | b'\n' | b'\r' | b'\t' | b')' | b'{' | b'!' | b'?', ..])
}
