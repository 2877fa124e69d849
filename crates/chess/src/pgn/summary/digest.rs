//! The moves of a game in a few bytes: enough to list it, to mark it and to find its copies.

use std::hash::{DefaultHasher, Hash, Hasher};

use shakmaty::{Chess, Position};

use super::lines::code_of;
use crate::game::{Game, GameResult, NodeId};
use crate::notation::Ply;
use crate::pgn::read::fast_check::Passed;
use crate::pgn::{RawGame, Severity};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Digest {
    /// A hash of the first position and the main line, with its pending moves.
    pub moves: u64,
    /// A hash of the main line's first half-moves, if it has enough of them.
    opening: u16,
    /// In the main line.
    pub plies: u16,
    /// How many moves a transcription left in doubt.
    pub to_check: u8,
    /// Whether moves are pending, or something else could not be read.
    pub has_problem: bool,
    /// Whether mate or stalemate at the end contradicts the result.
    pub contradicts_result: bool,
    /// Whether there is anything but the main line: a comment, a mark or a variation.
    pub is_annotated: bool,
}

impl Digest {
    const OPENING_PLIES: u16 = 8;

    pub fn of(game: &Game) -> Self {
        let mut digest = Self::default();
        let [start, usual] = [game.start(), &Chess::new()]
            .map(|it| hash_of((it.board(), it.turn(), it.castles().castling_rights())));
        if start != usual {
            digest.add(start);
        }
        game.line_after(NodeId::ROOT)
            .filter_map(|id| game[id].ply())
            .for_each(|ply| digest.play(ply));
        let pending = game.pending_after(game.line_end(NodeId::ROOT));
        if let Some((_, pending)) = pending {
            digest.add(hash_of(Vec::from_iter(pending.moves())));
        }
        let is_in_doubt = |&id: &NodeId| game.transcription_notes(id).is_some_and(|(_, is)| is);
        let tagged = game.tags().result().filter(|&tagged| tagged != GameResult::Open);
        Self {
            to_check: game.node_ids().filter(is_in_doubt).count().try_into().unwrap_or(u8::MAX),
            has_problem: game.first_pending().is_some(),
            contradicts_result: tagged.zip(game.forced_result()).is_some_and(|(a, b)| a != b),
            is_annotated: game[NodeId::ROOT].is_annotated()
                || game.node_ids().any(|id| game[id].is_annotated() || game.rank(id) > 0),
            ..digest
        }
    }

    /// Whole moves, as a scoresheet counts them.
    pub fn move_count(self) -> u16 {
        self.plies.div_ceil(2)
    }

    /// Games that start alike have the same number, unless one is very short.
    pub fn opening(self) -> Option<u16> {
        (self.plies >= Self::OPENING_PLIES).then_some(self.opening)
    }

    fn play(&mut self, ply: Ply) {
        self.add(code_of(Passed::Ply(ply)).into());
        self.plies = self.plies.saturating_add(1);
        if self.plies == Self::OPENING_PLIES {
            self.opening = self.moves as u16;
        }
    }

    /// A general hasher would take as long as playing the move.
    fn add(&mut self, value: u64) {
        const ODD: u128 = 0x9E37_79B9_7F4A_7C15;
        let product = u128::from(self.moves.rotate_left(23) ^ value ^ 0x2545_F491_4F6C_DD1D) * ODD;
        self.moves = product as u64 ^ (product >> 64) as u64;
    }
}

fn hash_of(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

impl RawGame<'_> {
    pub fn digest(self) -> Digest {
        self.plain_digest().unwrap_or_else(|| match self.read(None) {
            Ok(reading) => {
                let mut digest = Digest::of(&reading.game);
                digest.has_problem |=
                    reading.remarks.iter().any(|remark| remark.severity != Severity::Note);
                digest
            }
            Err(_) => Digest { moves: hash_of(self.bytes), has_problem: true, ..Digest::default() },
        })
    }

    fn plain_digest(self) -> Option<Digest> {
        let (mut digest, mut depth) = (Digest::default(), 0);
        self.play_through(|passed, _| match passed {
            Passed::Ply(ply) if depth == 0 => digest.play(ply),
            Passed::Ply(_) => digest.is_annotated = true,
            Passed::OpenVariation => depth += 1,
            Passed::CloseVariation => depth -= 1,
        })?;
        let has_comments = memchr::memchr(b'{', self.bytes).is_some();
        let moves = &self.bytes[memchr::memrchr(b']', self.bytes).unwrap_or(0)..];
        digest.is_annotated |= has_comments || memchr::memchr3(b'$', b'!', b'?', moves).is_some();
        let may_doubt = has_comments && memchr::memmem::find(self.bytes, b"Uncertain:").is_some();
        (!may_doubt).then_some(digest)
    }
}
