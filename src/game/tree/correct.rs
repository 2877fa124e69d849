//! Corrects moves in the middle of a line, and replays all that follows them.

use shakmaty::Position;

use crate::game::{Comment, Game, NodeId, Pending, Step, Visit, Written};
use crate::notation::{Language, Ply, exact_text};

/// What a correction puts into a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Patch {
    Moves(Vec<Ply>),
    /// Text that cannot be played, such as `?`. All that follows it becomes pending too.
    Text(Pending),
}

impl Game {
    /// Takes out `removed` moves from `first` on, and puts the patch in their place.
    /// Returns the last new move or else the one before, or `None` if a new move is not legal.
    ///
    /// A later move stays only if it is the very same move: same piece, squares and victim.
    /// Otherwise it and the rest of its line become pending.
    pub fn correct(&mut self, first: NodeId, removed: usize, patch: &Patch) -> Option<NodeId> {
        let (old, parent) = (self.clone(), self[first].parent?);
        let line = std::iter::once(first).chain(old.line_after(first));
        let gone: Vec<NodeId> = line.take(removed).collect();
        // The alternatives to a move stay in its place, unless other moves come in before it.
        let rest = match gone.last() {
            Some(&last) => old[last].children.clone(),
            None if old.rank(first) == 0 => old[parent].children.clone(),
            None => vec![first],
        };
        let mut new = self.clone();
        let end = new.restructure(|game| {
            let rank = game.rank(first);
            gone.first()
                .into_iter()
                .chain(&rest)
                .filter(|&&id| old[id].parent == Some(parent))
                .for_each(|&id| game.detach(id));
            let siblings = game[parent].children.len();
            let end = match patch {
                Patch::Moves(plies) => game.put_moves(parent, plies, &old, &gone, &rest)?,
                Patch::Text(text) => game.put_text(parent, text, &old, &gone, &rest),
            };
            for (place, id) in (rank..).zip(game[parent].children[siblings..].to_vec()) {
                game.set_rank(id, place);
            }
            Some(end)
        })?;
        *self = new;
        Some(end)
    }

    fn put_moves(
        &mut self,
        parent: NodeId,
        plies: &[Ply],
        old: &Self,
        gone: &[NodeId],
        rest: &[NodeId],
    ) -> Option<NodeId> {
        let mut at = parent;
        for &ply in plies {
            ply.is_legal(&self[at].position).then_some(())?;
            at = self.append(at, Step::Played(ply));
        }
        if let (&[replaced], &[_]) = (gone, plies) {
            self.copy_remarks(at, old, replaced);
        } else {
            // What was said about a removed move is not lost with it.
            for &id in gone {
                let words =
                    Comment::new(&format!("{} {}", old[id].before.prose(), old[id].after.prose()));
                self.node_mut(at).after.append(&words);
            }
        }
        let alternatives = gone.iter().skip(1).flat_map(|&id| {
            let siblings = old[id].parent.map(|parent| &old[parent].children);
            siblings.into_iter().flatten().skip(1).copied()
        });
        let branches = rest.iter().copied().chain(alternatives).collect();
        self.replay_branches(old, vec![(at, branches)]);
        Some(at)
    }

    fn put_text(
        &mut self,
        parent: NodeId,
        text: &Pending,
        old: &Self,
        gone: &[NodeId],
        rest: &[NodeId],
    ) -> NodeId {
        let mut items = text.items().to_vec();
        items.extend(gone.iter().map(|&id| Written::Comment(old[id].after.clone())));
        self.append_written(parent, old, Pending::new(items, text.language()), rest);
        parent
    }

    /// Each task is a node of this game, and the nodes of the old one that are to follow it.
    fn replay_branches(&mut self, old: &Self, mut tasks: Vec<(NodeId, Vec<NodeId>)>) {
        while let Some((at, branches)) = tasks.pop() {
            let position = self[at].position.clone();
            let fits = |id: NodeId| {
                let same_side = old.position_before(id).turn() == position.turn();
                old[id].ply().filter(|ply| same_side && ply.is_legal(&position))
            };
            for (rank, &id) in branches.iter().enumerate() {
                match (fits(id), old[id].pending()) {
                    (Some(ply), _) => {
                        let twin = self.append(at, Step::Played(ply));
                        self.copy_remarks(twin, old, id);
                        tasks.push((twin, old[id].children.clone()));
                    }
                    (None, Some(pending)) => {
                        let same_side = old[id].position.turn() == position.turn();
                        let twin = self.append(at, Step::Pending(pending.clone()));
                        self.copy_remarks(twin, old, id);
                        self.rejoin_if_sure(twin, same_side);
                    }
                    // A variation must not take the place of a main line that waits.
                    (None, None) if rank == 0 => {
                        self.append_written(at, old, None, &branches);
                        break;
                    }
                    (None, None) => self.append_written(at, old, None, &[id]),
                }
            }
        }
    }

    fn copy_remarks(&mut self, id: NodeId, old: &Self, source: NodeId) {
        let node = self.node_mut(id);
        (node.before, node.after) = (old[source].before.clone(), old[source].after.clone());
        node.nags.clone_from(&old[source].nags);
    }

    /// Adds the old game's branches as pending moves, behind any others.
    fn append_written(
        &mut self,
        at: NodeId,
        old: &Self,
        lead: Option<Pending>,
        branches: &[NodeId],
    ) {
        let (more, language) =
            old.as_written(branches, |id, ply| exact_text(ply, old.position_before(id)));
        let language = language.or(lead.as_ref().map(Pending::language)).unwrap_or_default();
        let items = lead.iter().flat_map(Pending::items).cloned().chain(more);
        if let Some(pending) = Pending::new(items, language) {
            self.append(at, Step::Pending(pending));
        }
    }

    /// A move, its alternatives and all that follows them as text, and the language of any foreign pending moves.
    pub fn as_written(
        &self,
        branches: &[NodeId],
        spell: impl Fn(NodeId, Ply) -> String,
    ) -> (Vec<Written>, Option<Language>) {
        let (mut items, mut language) = (Vec::new(), None);
        for visit in self.walk_branches(branches) {
            match visit {
                Visit::OpenVariation => items.push(Written::OpenVariation),
                Visit::CloseVariation => items.push(Written::CloseVariation),
                Visit::Node(id) => {
                    let node = &self[id];
                    items.push(Written::Comment(node.before.clone()));
                    items.extend(node.ply().map(|ply| Written::Move(spell(id, ply))));
                    if let Some(pending) = node.pending() {
                        items.extend_from_slice(pending.items());
                        language = Some(pending.language())
                            .filter(|&its| its != Language::ENGLISH)
                            .or(language);
                    }
                    items.extend(node.nags.iter().copied().map(Written::Nag));
                    items.push(Written::Comment(node.after.clone()));
                }
            }
        }
        items.retain(|item| !matches!(item, Written::Comment(comment) if comment.is_empty()));
        (items, language)
    }
}
