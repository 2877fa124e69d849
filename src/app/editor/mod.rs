//! The document, the place in it, and the history of edits.

mod history;
mod opened;
mod per_place;
mod status;

use std::sync::Arc;

use shakmaty::{ByColor, Chess, Role};

pub use history::StepId;
pub use opened::Opened;

use self::history::History;
pub use self::per_place::PerPlace;
use crate::game::{ClockTime, Game, Limit, NodeId};
use crate::notation::{self, Ply, Situation, Spelling};
use crate::pgn::{Remark, Severity};
use crate::store::{Document, Edits, GameId, ReadError, Saved, file_name};

/// How many moves one can step back over and still be correcting a slip.
const SLIP_MOVES: usize = 2;

pub struct Editor {
    document: Document,
    place: Place,
    /// Which continuation Forward takes.
    choice: usize,
    history: History<(Edits, Place)>,
    main_line_fork: PerPlace<Option<NodeId>>,
    captures: PerPlace<ByColor<Vec<Role>>>,
}

#[derive(Clone)]
struct Place {
    id: GameId,
    game: Arc<Game>,
    remarks: Arc<[Remark]>,
    cursor: NodeId,
    /// The moves entered one after the other, with nothing else done since.
    just_entered: Vec<NodeId>,
}

/// A move in a game as that game once was. An offer holds one, to find its move again later.
#[derive(Clone, Debug, PartialEq)]
pub struct Anchor {
    pub game_id: GameId,
    pub game: Arc<Game>,
    pub node: NodeId,
}

/// Moves that were taken for a slip, and the move that replaced them.
#[derive(Clone, Debug, PartialEq)]
pub struct Slip {
    /// The first of the replaced moves.
    pub replaced: Anchor,
    pub replacement: Anchor,
}

/// The document and the place in it at one time, for a dialog to go back to when it is cancelled.
pub struct Checkpoint {
    snapshot: (Edits, Place),
    depth: usize,
}

impl Place {
    fn new(id: GameId, game: Arc<Game>, cursor: NodeId) -> Self {
        Self { id, game, remarks: Arc::default(), cursor, just_entered: Vec::new() }
    }

    /// At the start of a game or, if it has a problem, where its moves break off.
    fn entering(document: &Document, id: GameId) -> Result<Self, ReadError> {
        let (game, remarks) = document.game(id)?;
        let has_problem = remarks.iter().any(|remark| remark.severity != Severity::Note);
        let spot = match game.first_pending() {
            Some(pending) => game[pending].parent,
            None => has_problem.then(|| game.line_end(NodeId::ROOT)),
        };
        Ok(Self { remarks: remarks.into(), ..Self::new(id, game, spot.unwrap_or(NodeId::ROOT)) })
    }

    /// In the wanted game, or else in one of the first that is within the limits.
    fn in_or_near(document: &Document, wanted: Option<GameId>) -> Result<Self, ReadError> {
        const MOST_TRIED: usize = 20;
        let wanted = wanted.filter(|&id| document.place_of(id).is_some());
        let mut ids =
            wanted.into_iter().chain((0..MOST_TRIED).map_while(|place| document.id_at(place)));
        let first = Self::entering(document, ids.next().unwrap_or(GameId::Added(0)));
        first.or_else(|error| ids.find_map(|id| Self::entering(document, id).ok()).ok_or(error))
    }
}

impl Editor {
    /// Starts at the end of a path through the given game, if there is one.
    pub fn new(
        document: Document,
        current: Option<GameId>,
        path: &[usize],
    ) -> Result<Self, ReadError> {
        let mut place = Place::in_or_near(&document, current)?;
        if Some(place.id) == current {
            place.cursor = place.game.follow(path);
        }
        Ok(Self {
            document,
            place,
            choice: 0,
            history: History::new(),
            main_line_fork: PerPlace::default(),
            captures: PerPlace::default(),
        })
    }

    pub fn untitled() -> Self {
        Self::new(Document::untitled(), None, &[]).expect("an empty game needs no reading")
    }

    pub fn document(&self) -> &Document {
        &self.document
    }

    pub fn document_name(&self) -> String {
        self.document.path().map_or("Untitled".into(), file_name)
    }

    pub fn game(&self) -> &Arc<Game> {
        &self.place.game
    }

    pub fn id(&self) -> GameId {
        self.place.id
    }

    /// The current game's number in the document, from 1.
    pub fn number(&self) -> usize {
        self.document.place_of(self.id()).unwrap_or(0) + 1
    }

    pub fn cursor(&self) -> NodeId {
        self.place.cursor
    }

    pub fn position(&self) -> &Chess {
        &self.place.game[self.place.cursor].position
    }

    pub fn situation(&self) -> Situation<'_> {
        self.place.game[self.place.cursor].situation()
    }

    /// What the reader said about this game, until it is edited.
    pub fn remarks(&self) -> &[Remark] {
        &self.place.remarks
    }

    pub fn anchor(&self, node: NodeId) -> Anchor {
        Anchor { game_id: self.id(), game: self.game().clone(), node }
    }

    /// Whether the current game is the anchor's, and still has its move after the same moves.
    pub fn finds(&self, anchor: &Anchor) -> bool {
        anchor.game_id == self.id() && self.game().has_line_of(&anchor.game, anchor.node)
    }

    pub fn last_step(&self) -> Option<StepId> {
        self.history.last_step()
    }

    pub fn undo_name(&self) -> Option<&str> {
        self.history.undo_name()
    }

    pub fn redo_name(&self) -> Option<&str> {
        self.history.redo_name()
    }

    /// The moves to choose from, if there is more than one.
    pub fn fork(&self) -> Vec<NodeId> {
        let moves: Vec<NodeId> = self.game().continuations(self.cursor()).collect();
        if moves.len() > 1 { moves } else { Vec::new() }
    }

    pub fn main_line_fork(&self) -> Option<NodeId> {
        self.main_line_fork.get(self, || self.game().main_line_fork(self.cursor()))
    }

    /// Where Forward goes.
    /// What each side has taken on the way to the cursor.
    pub fn captures(&self) -> ByColor<Vec<Role>> {
        self.captures
            .get(self, || ByColor::new_with(|side| self.game().captures_by(side, self.cursor())))
    }

    pub fn next_move(&self) -> Option<NodeId> {
        self.game().continuations(self.cursor()).nth(self.choice)
    }

    pub(in crate::app) fn go_to(&mut self, id: NodeId) {
        if !self.game().contains(id) || self.game()[id].pending().is_some() {
            return;
        }
        let Place { game, just_entered, cursor, .. } = &mut self.place;
        let mut within_reach = just_entered
            .last()
            .into_iter()
            .flat_map(|&last| game.ancestry(last).take(SLIP_MOVES + 1));
        if !within_reach.any(|near| near == id) {
            just_entered.clear();
        }
        *cursor = id;
        self.choice = 0;
    }

    pub(in crate::app) fn back(&mut self) {
        self.go_to(self.game()[self.cursor()].parent.unwrap_or(NodeId::ROOT));
    }

    pub(in crate::app) fn forward(&mut self) {
        self.go_to(self.next_move().unwrap_or(self.cursor()));
    }

    pub(in crate::app) fn go_to_end(&mut self) {
        self.go_to(self.game().line_end(self.next_move().unwrap_or(self.cursor())));
    }

    /// Chooses at the fork ahead or, if there is none, among the alternatives to this move.
    pub(in crate::app) fn choose(&mut self, step: isize) {
        let (ahead, cursor) = (self.fork().len(), self.cursor());
        if ahead > 0 {
            self.choice = stepped(self.choice, step, ahead);
        } else if let Some(parent) = self.game()[cursor].parent {
            let siblings: Vec<NodeId> = self.game().continuations(parent).collect();
            let rank = siblings.iter().position(|&id| id == cursor).unwrap_or(0);
            self.go_to(siblings[stepped(rank, step, siblings.len())]);
        }
    }

    pub(in crate::app) fn select_game(&mut self, id: GameId) -> Result<(), ReadError> {
        if id != self.id() && self.document.place_of(id).is_some() {
            (self.place, self.choice) = (Place::entering(&self.document, id)?, 0);
        }
        Ok(())
    }

    /// If the current game goes, `next` is shown in its place.
    pub(in crate::app) fn delete_games(
        &mut self,
        ids: Vec<GameId>,
        next: Option<GameId>,
    ) -> Result<(), ReadError> {
        let (before, mut document) = (self.snapshot(), self.document.clone());
        let loses_its_place = ids.contains(&self.id());
        document.remove(ids);
        if loses_its_place {
            (self.place, self.choice) = (Place::in_or_near(&document, next)?, 0);
        }
        self.document = document;
        self.history.record("Delete Games".into(), before, self.snapshot());
        Ok(())
    }

    /// Plays a move at the cursor. If `may_replace`, moves just entered ahead of it count as a slip.
    pub(in crate::app) fn play(
        &mut self,
        ply: Ply,
        clock: Option<ClockTime>,
        may_replace: bool,
        spelling: Spelling,
    ) -> Result<Option<Slip>, Limit> {
        let (game, at) = (self.game().clone(), self.cursor());
        if let Some(existing) = game.child_with(at, ply) {
            self.go_to(existing);
            return Ok(None);
        }
        if !ply.is_legal(self.position()) {
            return Ok(None);
        }
        let mut entered = self.place.just_entered.clone();
        let slip_length = if may_replace { self.slip_length() } else { 0 };
        let replaced =
            entered.split_off(entered.len() - slip_length).first().map(|&id| self.anchor(id));
        let name = notation::numbered(ply, self.situation(), spelling);
        let before = self.snapshot();
        let clock = replaced.as_ref().map_or(clock, |slip| game[slip.node].after.clock());
        self.change(|game, _| {
            let played = match &replaced {
                Some(slip) => game.replace(slip.node, ply),
                None => game.play(at, ply),
            }?;
            if clock.is_some() {
                game.set_clock(played, clock);
            }
            Some(played)
        })?;
        if entered.last() != Some(&at) {
            entered.clear();
        }
        entered.push(self.cursor());
        self.place.just_entered = entered;
        self.history.record(name, before, self.snapshot());
        Ok(replaced.map(|replaced| Slip { replaced, replacement: self.anchor(self.cursor()) }))
    }

    /// How many of the moves just entered lie ahead of the cursor, with nothing else hanging on them.
    ///
    /// Slips happen at the end of a game that is being recorded. In a puzzle, in a variation or
    /// before a mate, another move is a second line.
    fn slip_length(&self) -> usize {
        let (game, entered) = (self.game(), &self.place.just_entered);
        let end = game.line_end(NodeId::ROOT);
        if game.is_set_up() || entered.last() != Some(&end) || game.ending_at(end).is_some() {
            return 0;
        }
        let mut follower = None;
        for (count, &id) in (1..=SLIP_MOVES).zip(entered.iter().rev()) {
            if game[id].has_remarks() || game[id].children.as_slice() != follower.as_slice() {
                break;
            }
            if game[id].parent == Some(self.cursor()) {
                return count;
            }
            follower = Some(id);
        }
        0
    }

    /// One undoable edit. It is given the cursor.
    pub(in crate::app) fn edit(
        &mut self,
        name: &str,
        edit: impl FnOnce(&mut Game, NodeId),
    ) -> Result<(), Limit> {
        self.edit_and_move(name, |game, at| {
            edit(game, at);
            None
        })
    }

    /// One undoable edit. It is given the cursor, and may return a new one.
    pub(in crate::app) fn edit_and_move(
        &mut self,
        name: &str,
        edit: impl FnOnce(&mut Game, NodeId) -> Option<NodeId>,
    ) -> Result<(), Limit> {
        let before = self.snapshot();
        if self.change(edit)? {
            self.history.record(name.into(), before, self.snapshot());
        }
        Ok(())
    }

    /// Tidying that belongs to the last edit, and is no step of its own.
    pub(in crate::app) fn amend(&mut self, name: &str, edit: impl FnOnce(&mut Game)) {
        let in_place = |game: &mut Game, _| {
            edit(game);
            None
        };
        let before = self.snapshot();
        if self.change(in_place) == Ok(true) {
            self.history.amend(name, before, self.snapshot());
        }
    }

    /// An edit from a field, whose key presses make one undoable step together.
    pub(in crate::app) fn edit_by_typing(
        &mut self,
        name: &str,
        edit: impl FnOnce(&mut Game),
    ) -> Result<(), Limit> {
        let before = self.snapshot();
        let in_place = |game: &mut Game, _| {
            edit(game);
            None
        };
        if self.change(in_place)? {
            self.history.record_typing(name.into(), before, self.snapshot());
        }
        Ok(())
    }

    /// Ends a field's run of edits.
    pub(in crate::app) fn end_typing(&mut self) {
        self.history.seal();
    }

    /// Makes the last edit one undo step with an earlier one, if nothing lies between them.
    pub(in crate::app) fn join_last_step_to(&mut self, earlier: StepId) {
        self.history.join_last_to(earlier);
    }

    pub(in crate::app) fn checkpoint(&mut self) -> Checkpoint {
        self.end_typing();
        Checkpoint { snapshot: self.snapshot(), depth: self.history.depth() }
    }

    /// Leaves no trace of the edits since.
    pub(in crate::app) fn roll_back(&mut self, checkpoint: Checkpoint) {
        self.history.truncate(checkpoint.depth);
        self.restore(Some(checkpoint.snapshot));
    }

    /// Adds games and shows the end of the first. That one may take the place of the current game.
    pub(in crate::app) fn add_games(
        &mut self,
        name: &str,
        games: Vec<Game>,
        replace_current: bool,
    ) {
        let before = self.snapshot();
        for (number, game) in games.into_iter().map(Arc::new).enumerate() {
            let id = if number == 0 && replace_current {
                self.document.replace(self.id(), game.clone());
                self.id()
            } else {
                self.document.add(game.clone())
            };
            if number == 0 {
                self.place = Place::new(id, game.clone(), game.line_end(NodeId::ROOT));
            }
        }
        self.choice = 0;
        self.history.record(name.into(), before, self.snapshot());
    }

    /// Changes the current game, and adds and shows the one that it goes on in, as one step.
    pub(in crate::app) fn add_continuation(&mut self, first: Game, continuation: Game) {
        let (before, continuation) = (self.snapshot(), Arc::new(continuation));
        self.document.replace(self.id(), Arc::new(first));
        (self.place, self.choice) =
            (Place::new(self.document.add(continuation.clone()), continuation, NodeId::ROOT), 0);
        self.history.record("Illegal Move".into(), before, self.snapshot());
    }

    pub(in crate::app) fn undo(&mut self) {
        let earlier = self.history.undo();
        self.restore(earlier);
    }

    pub(in crate::app) fn redo(&mut self) {
        let later = self.history.redo();
        self.restore(later);
    }

    pub(in crate::app) fn mark_saved(&mut self, saved: Saved) {
        self.document.mark_saved(saved);
        self.place.just_entered.clear();
    }

    /// Says whether the edit changed anything.
    fn change(
        &mut self,
        edit: impl FnOnce(&mut Game, NodeId) -> Option<NodeId>,
    ) -> Result<bool, Limit> {
        let mut game = Game::clone(self.game());
        let cursor = edit(&mut game, self.cursor()).unwrap_or(self.cursor());
        if !game.differs_from(self.game()) {
            self.go_to(cursor);
            return Ok(false);
        }
        game.check_limits()?;
        let cursor = if game.contains(cursor) { cursor } else { NodeId::ROOT };
        let game = Arc::new(game);
        self.document.replace(self.id(), game.clone());
        self.place = Place::new(self.id(), game, cursor);
        self.choice = 0;
        Ok(true)
    }

    fn snapshot(&self) -> (Edits, Place) {
        (self.document.edits().clone(), self.place.clone())
    }

    fn restore(&mut self, snapshot: Option<(Edits, Place)>) {
        if let Some((edits, place)) = snapshot {
            self.document.set_edits(edits);
            (self.place, self.choice) = (place, 0);
        }
    }
}

/// Goes round at both ends.
pub(in crate::app) fn stepped(index: usize, step: isize, count: usize) -> usize {
    (index + count).saturating_add_signed(step) % count
}
