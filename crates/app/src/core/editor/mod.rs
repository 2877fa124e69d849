//! The document, the place in it, and the history of edits.

mod cursor;
mod history;
mod live;
mod opened;
mod per_place;
mod slips;
mod status;

use std::sync::Arc;

use scorebook_chess::game::{Game, Gap, Limit, NodeId};
use scorebook_chess::notation::Situation;
use scorebook_chess::pgn::{Remark, Severity};
use scorebook_store::{Document, Edits, GameId, ReadError, Saved, file_name};
use shakmaty::{ByColor, Chess, Role};

pub(crate) use self::cursor::stepped;
use self::history::History;
pub use self::history::{StepId, StepKind};
use self::live::LiveWrites;
pub use self::opened::Opened;
pub use self::per_place::PerPlace;
pub use self::slips::Slip;

pub struct Editor {
    document: Document,
    place: Place,
    /// Which continuation Forward takes.
    choice: usize,
    history: History<Snapshot>,
    live: LiveWrites,
    /// The edits that differ from the disk by nothing but the sample game.
    only_the_sample: Option<Edits>,
    gap: PerPlace<Option<Arc<Gap>>>,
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

#[derive(Clone)]
struct Snapshot {
    edits: Edits,
    place: Place,
    /// How many writes of an electronic board it includes.
    live_writes: u64,
}

/// A move in a game as that game once was. An offer holds one, to find its move again later.
#[derive(Clone, Debug, PartialEq)]
pub struct Anchor {
    pub game_id: GameId,
    pub game: Arc<Game>,
    pub node: NodeId,
}

/// A point in the history, for a dialog to go back to when it is cancelled.
#[derive(Clone, Copy)]
pub struct Checkpoint {
    depth: usize,
}

impl Place {
    fn new(id: GameId, game: Arc<Game>, cursor: NodeId) -> Self {
        Self { id, game, remarks: Arc::default(), cursor, just_entered: Vec::new() }
    }

    /// At the start of a game or, if it has a problem, at its first uncertain move or where its moves break off.
    fn entering(document: &Document, id: GameId) -> Result<Self, ReadError> {
        let (game, remarks) = document.game(id)?;
        let has_problem = remarks.iter().any(|remark| remark.severity != Severity::Note);
        let spot = match game.first_pending() {
            Some(pending) => game[pending].parent,
            None => has_problem.then(|| game.line_end(NodeId::ROOT)),
        };
        let spot = game.next_uncertain(NodeId::ROOT).or(spot);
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
            place.cursor = place.game.node_at(path);
        }
        Ok(Self {
            document,
            place,
            choice: 0,
            history: History::new(),
            live: LiveWrites::default(),
            only_the_sample: None,
            gap: PerPlace::default(),
            main_line_fork: PerPlace::default(),
            captures: PerPlace::default(),
        })
    }

    pub fn untitled() -> Self {
        Self::new(Document::untitled(), None, &[]).expect("an empty game needs no reading")
    }

    /// Over a copy of a game, which is in no file.
    pub(crate) fn of_a_copy(game: Arc<Game>, cursor: NodeId) -> Self {
        let mut editor =
            Self::new(Document::of_games([game]), None, &[]).expect("a tree needs no reading");
        editor.go_to(cursor);
        editor
    }

    pub fn document(&self) -> &Document {
        &self.document
    }

    pub fn document_name(&self) -> String {
        self.document.path().map_or(tr!("Untitled").into(), file_name)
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

    pub fn gap(&self) -> Option<Arc<Gap>> {
        self.gap.get(self, || self.game().gap().map(Arc::new))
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

    pub fn to_undo(&self) -> Option<&StepKind> {
        self.history.to_undo()
    }

    pub fn to_redo(&self) -> Option<&StepKind> {
        self.history.to_redo()
    }

    pub(crate) fn select_game(&mut self, id: GameId) -> Result<(), ReadError> {
        if id != self.id() && self.document.place_of(id).is_some() {
            (self.place, self.choice) = (Place::entering(&self.document, id)?, 0);
        }
        Ok(())
    }

    /// If the current game goes, `next` is shown in its place.
    pub(crate) fn delete_games(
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
        self.history.record(tr_later!("Delete Games").into(), before, self.snapshot());
        Ok(())
    }

    /// Takes a change to many games as one step, and goes to `shown` or else stays.
    pub(crate) fn take_edits(
        &mut self,
        kind: impl Into<StepKind>,
        edits: Edits,
        shown: Option<GameId>,
    ) -> Result<(), ReadError> {
        let (before, mut document) = (self.snapshot(), self.document.clone());
        document.set_edits(edits);
        let mut place = Place::in_or_near(&document, shown.or(Some(self.id())))?;
        if place.id == self.id() {
            place.cursor = place.game.node_at(&self.game().path_to(self.cursor()));
        }
        if (place.id, &place.game) != (self.id(), self.game()) {
            (self.place, self.choice) = (place, 0);
        }
        self.document = document;
        self.history.record(kind.into(), before, self.snapshot());
        Ok(())
    }

    /// One undoable edit. It is given the cursor.
    pub(crate) fn edit(
        &mut self,
        kind: impl Into<StepKind>,
        edit: impl FnOnce(&mut Game, NodeId),
    ) -> Result<(), Limit> {
        self.edit_and_move(kind, |game, at| {
            edit(game, at);
            None
        })
    }

    /// One undoable edit. It is given the cursor, and may return a new one.
    pub(crate) fn edit_and_move(
        &mut self,
        kind: impl Into<StepKind>,
        edit: impl FnOnce(&mut Game, NodeId) -> Option<NodeId>,
    ) -> Result<(), Limit> {
        let before = self.snapshot();
        if self.change(edit)? {
            self.history.record(kind.into(), before, self.snapshot());
        }
        Ok(())
    }

    /// Tidying that belongs to the last edit, and is no step of its own.
    pub(crate) fn amend(&mut self, kind: impl Into<StepKind>, edit: impl FnOnce(&mut Game)) {
        let in_place = |game: &mut Game, _| {
            edit(game);
            None
        };
        let before = self.snapshot();
        if self.change(in_place) == Ok(true) {
            self.history.amend(kind.into(), before, self.snapshot());
        }
    }

    /// An edit from a field, whose key presses make one undoable step together.
    pub(crate) fn edit_by_typing(
        &mut self,
        kind: StepKind,
        edit: impl FnOnce(&mut Game),
    ) -> Result<(), Limit> {
        let before = self.snapshot();
        let in_place = |game: &mut Game, _| {
            edit(game);
            None
        };
        if self.change(in_place)? {
            self.history.record_typing(kind, before, self.snapshot());
        }
        Ok(())
    }

    /// Ends a field's run of edits.
    pub(crate) fn end_typing(&mut self) {
        self.history.seal();
    }

    /// Makes the last edit one undo step with an earlier one, if nothing lies between them.
    pub(crate) fn join_last_step_to(&mut self, earlier: StepId) {
        self.history.join_last_to(earlier);
    }

    pub(crate) fn checkpoint(&mut self) -> Checkpoint {
        self.end_typing();
        Checkpoint { depth: self.history.depth() }
    }

    /// Leaves no trace of the edits since.
    pub(crate) fn roll_back(&mut self, checkpoint: Checkpoint) {
        while self.history.depth() > checkpoint.depth {
            self.undo();
            self.history.forget_undone();
        }
    }

    /// Adds games and shows the end of the first. That one may take the place of the current game.
    pub(crate) fn add_games(
        &mut self,
        kind: impl Into<StepKind>,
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
        self.history.record(kind.into(), before, self.snapshot());
    }

    /// Changes the current game, and adds and shows the one that it goes on in, as one step.
    pub(crate) fn add_continuation(&mut self, first: Game, continuation: Game) {
        let (before, continuation) = (self.snapshot(), Arc::new(continuation));
        self.document.replace(self.id(), Arc::new(first));
        (self.place, self.choice) =
            (Place::new(self.document.add(continuation.clone()), continuation, NodeId::ROOT), 0);
        self.history.record(tr_later!("Illegal Move").into(), before, self.snapshot());
    }

    pub(crate) fn undo(&mut self) {
        let earlier = self.history.undo();
        self.restore(earlier);
    }

    pub(crate) fn redo(&mut self) {
        let later = self.history.redo();
        self.restore(later);
    }

    pub(crate) fn mark_saved(&mut self, saved: Saved) {
        self.document.mark_saved(saved);
        self.place.just_entered.clear();
        self.only_the_sample = None;
    }

    pub(crate) fn mark_as_only_the_sample(&mut self) {
        self.only_the_sample = Some(self.document.edits().clone());
    }

    /// The sample game does not count, as long as it is unchanged.
    pub(crate) fn has_unsaved_games(&self) -> bool {
        self.document.has_unsaved_edits()
            && self.only_the_sample.as_ref() != Some(self.document.edits())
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

    fn snapshot(&self) -> Snapshot {
        Snapshot {
            edits: self.document.edits().clone(),
            place: self.place.clone(),
            live_writes: self.live.count,
        }
    }
}
