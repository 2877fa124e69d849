//! How pending moves rejoin the game.

use shakmaty::{Color, Position};

use super::detect_language::detect;
use crate::game::{Builder, Game, NodeId, Pending, Step, UNKNOWN_MOVE};
use crate::notation::{self, Exact, Language, Ply, Refusal, Situation, Spelling};

/// What stands between pending moves and the game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Prospect {
    /// Why the first one does not play.
    pub refusal: Option<Refusal>,
    /// The moves that it may have become through a correction. Only the user can say so.
    pub instead: Vec<Ply>,
    /// How many play as they stand.
    pub playable: usize,
    /// The first move and how many play without it, if the user may just have corrected it.
    pub without_first: Option<(String, usize)>,
    /// Languages in which more of them play, each as a different game, and how many.
    pub languages: Vec<(Language, usize)>,
}

fn playable(pending: &Pending, skipped: usize, start: Situation<'_>) -> usize {
    let (mut position, mut wings, dialect) =
        (start.position.clone(), start.wings, pending.dialect());
    let plays = |text: &&str| {
        let ply = match Exact::parse(text) {
            Some(exact) => exact.same_move(&position),
            None => notation::read(text, Situation { position: &position, wings }, dialect).ok(),
        };
        ply.map(|ply| (position, wings) = (ply.after(&position), wings.after(ply))).is_some()
    };
    pending
        .moves()
        .filter(|text| !notation::is_afterword(text))
        .skip(skipped)
        .take_while(plays)
        .count()
}

fn playable_without_first(pending: &Pending, start: Situation<'_>) -> Option<usize> {
    let earlier = pending.starting_a_move_earlier()?;
    let (count, rest) = (playable(&earlier, 1, start), earlier.moves().count().saturating_sub(1));
    // Behind a gap, one move that happens to play is no sign that the move before it was a slip.
    let needed = if pending.has_fixed_sides() { rest.clamp(1, 2) } else { 1 };
    (count >= needed).then_some(count)
}

impl Game {
    /// Looks at a pending node and changes nothing. Moves are quoted as [`Pending::in_letters`] has them.
    pub fn prospect(&self, id: NodeId, letters: Language) -> Prospect {
        let Some(pending) = self[id].pending() else {
            return Prospect::default();
        };
        let start = self[id].situation();
        let shown = pending.in_letters(letters);
        let refusal = |first| notation::read(first, start, shown.dialect()).err();
        let first_shown = || Some(shown.starting_a_move_earlier()?.moves().next()?.to_owned());
        let after_a_move = self[id].parent.is_some_and(|parent| self[parent].ply().is_some());
        let as_they_stand = playable(pending, 0, start);
        let count_in = |language| (language, playable(&pending.in_language(language), 0, start));
        let languages = detect(pending.items(), start).best_languages().into_iter().map(count_in);
        Prospect {
            refusal: shown.moves().next().and_then(refusal),
            instead: if as_they_stand == 0 { self.meant_by_first(id, false) } else { Vec::new() },
            playable: as_they_stand,
            without_first: first_shown()
                .zip(playable_without_first(pending, start))
                .filter(|_| after_a_move),
            languages: languages.filter(|&(_, count)| count > as_they_stand).collect(),
        }
    }

    /// Gives a pending node new text, and plays as much of it as is legal.
    /// Returns the last move that joined the game, or else the move before the pending ones.
    pub fn rejoin(&mut self, id: NodeId, text: Option<&Pending>) -> NodeId {
        let has_fixed_sides = self[id].pending().is_some_and(Pending::has_fixed_sides);
        let text = text.map(|text| text.clone().with_fixed_sides(has_fixed_sides));
        self.restructure(|game| game.replay(id, text.as_ref()))
    }

    /// Takes the move before the pending ones as the correction of the first of them,
    /// which hands over its comments and variations, and plays the rest as far as it is legal.
    pub fn rejoin_without_first(&mut self, id: NodeId) -> NodeId {
        let parent = self[id].parent.unwrap_or(NodeId::ROOT);
        let Some(earlier) = self[id].pending().and_then(Pending::starting_a_move_earlier) else {
            return parent;
        };
        self.restructure(|game| {
            game.node_mut(id).step = Step::Pending(earlier);
            game.hand_over(id, parent);
            game.line_end(parent)
        })
    }

    /// Plays a move in the place of the first of some pending moves, and then the rest as far as it is legal.
    pub fn correct_first_pending(&mut self, id: NodeId, ply: Ply) -> Option<NodeId> {
        let parent = self[id].parent.filter(|_| ply.is_legal(&self[id].position))?;
        Some(self.restructure(|game| {
            let played = game.append(parent, Step::Played(ply));
            game.hand_over(id, played);
            played
        }))
    }

    /// Keeps pending moves at the end of their line when a move is played ahead of them.
    ///
    /// They rejoin by themselves only if the move is one that their first could have meant.
    /// Otherwise it may be a correction or a move left out, and only the user knows which.
    pub(in crate::game) fn carry_pending(&mut self, id: NodeId, played: NodeId) {
        let meant = self.meant_by_first(id, true);
        if self[played].ply().is_some_and(|ply| meant.contains(&ply)) {
            self.hand_over(id, played);
        } else {
            self.detach(id);
            self.node_mut(played).before = self[id].before.clone();
            if let Some(pending) = self[id].pending().cloned() {
                self.append_moved_pending(played, pending, self[id].position.turn());
            }
        }
    }

    /// Adds pending moves that stood in another position, in which `old_turn` was to move.
    /// They rejoin the game if there is no doubt about their sides.
    pub(in crate::game) fn append_moved_pending(
        &mut self,
        at: NodeId,
        pending: Pending,
        old_turn: Color,
    ) {
        let same_side = old_turn == self[at].position.turn();
        let has_fixed_sides = pending.has_fixed_sides();
        let pending =
            if has_fixed_sides && !same_side { pending.after_a_change_of_turn() } else { pending };
        let count = playable(&pending, 0, self[at].situation());
        let is_sure = if has_fixed_sides {
            count > 0
        } else {
            // Text that does not fix its move may now be read for the other side, and either side
            // castles with the same text, so those wait for the user's word.
            let telling = pending.moves().take(count).find(|text| !text.starts_with("O-O"));
            telling.is_some_and(|text| same_side || Exact::parse(text).is_some())
        };
        let id = self.append(at, Step::Pending(pending.clone()));
        if is_sure {
            self.replay(id, Some(&pending));
        }
    }

    /// The moves that the first of some pending moves can stand for.
    fn meant_by_first(&self, id: NodeId, even_if_unknown: bool) -> Vec<Ply> {
        let first = self[id]
            .pending()
            .and_then(|pending| Some((pending.moves().next()?, pending.dialect())));
        let Some((text, dialect)) = first else { return Vec::new() };
        let position = &self[id].position;
        if let Some(exact) = Exact::parse(text) {
            return exact.likely_moves(position);
        }
        match notation::read(text, self[id].situation(), dialect) {
            Ok(ply) => vec![ply],
            Err(_) if text == UNKNOWN_MOVE && even_if_unknown => {
                position.legal_moves().into_iter().map(Ply::Move).chain([Ply::Null]).collect()
            }
            Err(refusal) => refusal.candidates().to_vec(),
        }
    }

    /// Replays pending moves with a played move in the place of their first.
    fn hand_over(&mut self, id: NodeId, played: NodeId) {
        let (Some(pending), Some(ply), Some(parent)) =
            (self[id].pending(), self[played].ply(), self[played].parent)
        else {
            return;
        };
        let spelling = Spelling { language: pending.language(), ..Spelling::default() };
        let text = notation::write(ply, self[parent].situation(), spelling);
        let corrected = pending.with_move(0, text);
        let lead_in = self[id].before.clone();
        self.detach(id);
        self.node_mut(played).before.append(&lead_in);
        self.merge_written(parent, &corrected);
        self.absorb_repetitions(played);
    }

    fn replay(&mut self, id: NodeId, text: Option<&Pending>) -> NodeId {
        let Some(parent) = self[id].parent.filter(|_| self[id].pending().is_some()) else {
            return id;
        };
        let (rank, lead_in) = (self.rank(id), self[id].before.clone());
        self.detach(id);
        let siblings = self[parent].children.len();
        let end = text.map_or(parent, |text| self.merge_written(parent, text));
        if let Some(&first) = self[parent].children.get(siblings) {
            self.set_rank(first, rank);
            self.node_mut(first).before.append(&lead_in);
        } else {
            self.node_mut(parent).after.append(&lead_in);
        }
        end
    }

    fn merge_written(&mut self, at: NodeId, text: &Pending) -> NodeId {
        let mut builder = Builder::starting_in(self[at].situation());
        builder.set_dialect(text.dialect());
        builder.hold_to_exact_moves();
        builder.set_fixed_sides(text.has_fixed_sides());
        let over_a_limit = (text.items().iter()).any(|item| {
            matches!(builder.push(item.clone()), Err(crate::game::BuildError::Limit(_)))
        });
        if over_a_limit {
            self.append(at, Step::Pending(text.clone()));
            return at;
        }
        self.merge(at, &builder.finish())
    }

    /// A variation needs a move to be the alternative to, so pending moves cannot have one beside them.
    pub(in crate::game) fn put_pending_behind_moves(&mut self, parent: NodeId) {
        let Some((first, _)) = self.pending_after(parent) else {
            return;
        };
        let played = self.continuations(parent).next();
        if let Some(played) = played {
            return self.set_rank(played, 0);
        }
        while let Some(&other) = self[parent].children.get(1) {
            let lead_in = self[other].before.clone();
            let both = self[first].pending().zip(self[other].pending());
            if let Some(both) = both.and_then(|(main, other)| main.with_alternative(lead_in, other))
            {
                self.node_mut(first).step = Step::Pending(both);
            }
            self.detach(other);
        }
    }
}
