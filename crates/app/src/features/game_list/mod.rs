//! The game list: which games it shows, in which order, and which are selected.

pub mod commands;
pub mod events;
mod exploring;
pub mod index_job;
mod rows;

use std::cell::Cell;
use std::collections::BTreeSet;
use std::ops::Range;

use scorebook_store::{
    Document, Edits, Filter, GameId, Order, Overview, Progress, Query, ReadError, SortKey,
};
use shakmaty::Chess;

use self::exploring::Exploring;
use self::index_job::{IndexJob, IndexStage};
pub use self::rows::Rows;
use crate::core::commands::{ListCommand, Picking};
use crate::core::editor::Editor;
use crate::core::effects::{Context, JobHandle, ListEvent};

/// The overview of so many games is made within a frame.
const FEW_GAMES: usize = 200;
/// In a larger file, the comments wait until the check has read them, so that names are found at once.
const SEARCHED_AT_ONCE: usize = 20_000;

pub struct GameList {
    pub filter: Filter,
    pub order: Order,
    /// Whether it keeps to the games with the position on the board.
    pub follows_the_board: bool,
    pub index_job: Option<IndexJob>,
    pub overview: Overview,
    pub exploring: Exploring,
    /// How many of the rows are listed only for their comments.
    pub found_by_comments: usize,
    /// `None` while the list is the document as it is.
    rows: Option<Vec<GameId>>,
    /// The last game whose row was looked for. The window asks for the current one's in every frame.
    row_found: Cell<Option<(GameId, Option<usize>)>>,
    /// What the rows were last asked for, with the edits and the number of games.
    asked: Option<(Search, Edits, usize)>,
    sorting: Option<JobHandle>,
    /// What the overview was last asked for.
    overviewed: Option<(Edits, usize, Option<JobHandle>)>,
    /// Empty while only the current game is selected.
    selection: BTreeSet<GameId>,
    /// Of a range of rows, the end that is not the current game.
    far_end: Option<GameId>,
}

/// Which games are listed, and in which order.
#[derive(Clone, Default, PartialEq)]
pub struct Search {
    filter: Filter,
    position: Option<Chess>,
    order: Order,
}

impl Search {
    /// Whether it lists the document as it is.
    pub fn is_plain(&self) -> bool {
        self.filter.lets_all_through() && self.position.is_none() && self.order == Order::default()
    }

    /// Also returns how many of them are listed only for their comments.
    fn rows(
        &self,
        document: &Document,
        progress: &Progress,
    ) -> Result<(Vec<GameId>, usize), ReadError> {
        let mut catalogue = document.catalogue();
        if self.order.key == SortKey::Moves {
            catalogue = catalogue.played_through(progress)?;
        }
        if self.filter.looks_in_comments() {
            catalogue.read_the_comments(progress)?;
        }
        let mut places = catalogue.passing(&self.filter);
        if let Some(position) = &self.position {
            let reaching = catalogue.reaching(places, position, progress)?;
            places = reaching.into_iter().map(|(place, _)| place).collect();
        }
        let mut by_comments = 0;
        if self.filter.looks_in_comments() && catalogue.has_comments() {
            let by_tags =
                catalogue.passing(&Filter { without_comments: true, ..self.filter.clone() });
            by_comments =
                places.iter().filter(|place| by_tags.binary_search(place).is_err()).count();
        }
        let sorted = catalogue.sorted(places, self.order);
        Ok((sorted.into_iter().map(|place| catalogue.id(place)).collect(), by_comments))
    }
}

impl GameList {
    pub(crate) fn new(editor: &Editor, cx: &mut Context<'_>) -> Self {
        Self {
            filter: Filter::default(),
            order: Order::default(),
            follows_the_board: false,
            index_job: Some(IndexJob::next(editor, cx)),
            overview: Overview::default(),
            exploring: Exploring::default(),
            found_by_comments: 0,
            rows: None,
            row_found: Cell::default(),
            asked: None,
            sorting: None,
            overviewed: None,
            selection: BTreeSet::new(),
            far_end: None,
        }
    }

    pub(crate) fn rows<'a>(&'a self, editor: &'a Editor) -> Rows<'a> {
        Rows { list: self, editor }
    }

    /// How far a search has come that has to play through the games first.
    pub fn search_progress(&self) -> Option<f32> {
        Some(self.sorting.as_ref()?.progress().fraction())
            .filter(|done| (0.001..0.9).contains(done))
    }

    pub fn is_sorting(&self) -> bool {
        self.sorting.is_some()
    }

    pub fn index_stage(&self) -> Option<IndexStage> {
        self.index_job.as_ref().map(|job| job.stage)
    }

    /// Changes whenever other rows are listed for another reason than an edit.
    pub fn shown_search(&self) -> Option<&Search> {
        Some(&self.asked.as_ref().filter(|_| !self.is_sorting())?.0)
    }

    pub(crate) fn allows(&self, command: &ListCommand, editor: &Editor) -> bool {
        use ListCommand as L;
        let (rows, has) = (self.rows(editor), |id| editor.document().place_of(id).is_some());
        match command {
            L::Above => rows.neighbour(-1).is_some(),
            L::Below => rows.neighbour(1).is_some(),
            L::SelectAll | L::FindPosition => rows.are_shown() || self.follows_the_board,
            L::Pick(id, _) | L::ShowMove(id, _) => has(*id),
            L::Explore(ply, id) => has(*id) && ply.is_legal(editor.position()),
            L::StopExploring => {
                self.exploring.came_from().is_some_and(|id| has(id) && id != editor.id())
            }
            L::Extend(_)
            | L::SetQuery(_)
            | L::SetFilter(_)
            | L::LeaveOutComments
            | L::ShowAll
            | L::SortBy(_)
            | L::StopIndexing
            | L::ResumeIndexing => true,
        }
    }

    pub(crate) fn update(
        &mut self,
        command: ListCommand,
        editor: &mut Editor,
        cx: &mut Context<'_>,
    ) {
        use ListCommand as L;
        match command {
            L::Above => self.open_neighbour(-1, editor, cx),
            L::Below => self.open_neighbour(1, editor, cx),
            L::Pick(id, picking) => self.pick(id, picking, editor, cx),
            L::ShowMove(id, path) => {
                self.open_game(id, editor, cx);
                if editor.id() == id {
                    editor.go_to(editor.game().node_at(&path));
                }
            }
            L::Extend(step) => self.extend(step, editor, cx),
            L::SelectAll => self.select(0..self.rows(editor).count(), editor),
            L::SetQuery(text) => {
                self.filter.without_comments &= !text.is_empty();
                self.filter.text = text;
            }
            L::SetFilter(filter) => self.filter = filter,
            L::LeaveOutComments => self.filter.without_comments = true,
            L::ShowAll => self.show_all_games(),
            L::FindPosition => self.follows_the_board = !self.follows_the_board,
            L::Explore(ply, example) => {
                self.clear_selection();
                self.exploring.go_on(ply, example, editor, cx)
            }
            L::StopExploring => {
                self.clear_selection();
                self.exploring.go_back(editor, cx)
            }
            L::SortBy(order) => self.order = order,
            L::StopIndexing => self.index_job = None,
            L::ResumeIndexing => self.index_job = Some(IndexJob::next(editor, cx)),
        }
    }

    pub(crate) fn handle(&mut self, event: ListEvent, editor: &Editor, cx: &mut Context<'_>) {
        let outcome = match event {
            ListEvent::OverviewMade(overview) => return self.overview = overview,
            ListEvent::RowsFound(found) => {
                self.sorting = None;
                self.follows_the_board &= found.is_ok();
                found.map(|(rows, by_comments)| {
                    self.take_rows(Some(rows));
                    self.found_by_comments = by_comments;
                })
            }
            ListEvent::Indexed(outcome) => {
                self.index_job = outcome.is_ok().then(|| IndexJob::next(editor, cx));
                outcome
            }
            ListEvent::Checked(outcome) => {
                self.index_job = None;
                outcome
            }
        };
        if let Err(error) = outcome {
            cx.reading_failed(editor, tr!("The file cannot be read to its end."), &error);
        }
    }

    /// Shows the spot that the user is looking for: the position that the list follows, a comment or a problem.
    pub(crate) fn open_game(&mut self, id: GameId, editor: &mut Editor, cx: &mut Context<'_>) {
        self.clear_selection();
        if id != editor.id() {
            self.exploring = Exploring::default();
            let position = self.follows_the_board.then(|| editor.position().clone());
            open_at(id, position.as_ref(), editor, cx);
            let is_searched = position.is_none() && editor.id() == id && self.found_by_comments > 0;
            if let Some(spot) = is_searched
                .then(|| Query::wide(&self.filter.text).comment_in(editor.game()))
                .flatten()
            {
                editor.go_to(spot);
            }
        }
    }

    pub(crate) fn clear_selection(&mut self) {
        (self.selection, self.far_end) = (BTreeSet::new(), None);
    }

    /// For a game that is added, which a search might hide.
    pub(crate) fn show_all_games(&mut self) {
        (self.filter, self.follows_the_board) = (Filter::default(), false);
        self.clear_selection();
    }

    /// Brings the rows up to date, on a thread. While one is at it, later changes wait their turn.
    pub(crate) fn refresh(&mut self, editor: &Editor, cx: &mut Context<'_>) {
        let document = editor.document();
        self.refresh_the_overview(document, cx);
        let position = self.follows_the_board.then(|| editor.position().clone());
        let mut search = Search { filter: self.filter.clone(), position, order: self.order };
        search.filter.without_comments |= search.filter.looks_in_comments()
            && self.index_job.is_some()
            && document.game_count() > SEARCHED_AT_ONCE;
        let asked = (search.clone(), document.edits().clone(), document.game_count());
        if self.asked.as_ref() == Some(&asked) {
            return;
        }
        // What cannot be seen must not be deleted or exported.
        if self.asked.as_ref().is_some_and(|(old, edits, _)| {
            (&old.filter, &old.position) != (&search.filter, &search.position)
                || !edits.have_the_same_games(document.edits())
        }) {
            self.clear_selection();
        }
        if search.is_plain() {
            (self.asked, self.sorting) = (Some(asked), None);
            self.take_rows(None);
        } else if !self.is_sorting() {
            let document = document.clone();
            self.asked = Some(asked);
            self.sorting = Some(
                cx.start(Some(ListEvent::RowsFound(Err(ReadError::Fault))), move |progress| {
                    ListEvent::RowsFound(search.rows(&document, progress))
                }),
            );
        }
    }

    fn refresh_the_overview(&mut self, document: &Document, cx: &mut Context<'_>) {
        let (edits, count) = (document.edits(), document.game_count());
        let is_current = self.overviewed.as_ref().is_some_and(|(old, old_count, _)| {
            old.have_the_same_tags(edits)
                && (*old_count == count || self.index_stage() == Some(IndexStage::Indexing))
        });
        if is_current {
            return;
        }
        let mut job = None;
        if count <= FEW_GAMES {
            self.overview = document.catalogue().overview();
        } else {
            let document = document.clone();
            job =
                Some(cx.start(None, move |_| {
                    ListEvent::OverviewMade(document.catalogue().overview())
                }));
        }
        self.overviewed = Some((edits.clone(), count, job));
    }

    fn take_rows(&mut self, rows: Option<Vec<GameId>>) {
        if let Some(rows) = rows
            .as_ref()
            .filter(|&rows| !self.selection.is_empty() && Some(rows) != self.rows.as_ref())
        {
            self.selection =
                rows.iter().copied().filter(|id| self.selection.contains(id)).collect();
        }
        (self.rows, self.row_found, self.found_by_comments) = (rows, Cell::default(), 0);
    }

    fn extend(&mut self, step: isize, editor: &mut Editor, cx: &mut Context<'_>) {
        let rows = self.rows(editor);
        let row = rows.row_of(rows.leading_game()).and_then(|row| row.checked_add_signed(step));
        if let Some(id) =
            row.and_then(|row| rows.game_in(row)).filter(|_| rows.row_of(editor.id()).is_some())
        {
            self.pick(id, Picking::Range, editor, cx);
        }
    }

    fn open_neighbour(&mut self, step: isize, editor: &mut Editor, cx: &mut Context<'_>) {
        if let Some(id) = self.rows(editor).neighbour(step) {
            self.open_game(id, editor, cx);
        }
    }

    fn pick(&mut self, id: GameId, picking: Picking, editor: &mut Editor, cx: &mut Context<'_>) {
        let (rows, current) = (self.rows(editor), editor.id());
        match (picking, rows.row_of(current), rows.row_of(id)) {
            (Picking::Toggle, current_row, _) => {
                if self.selection.is_empty() && current_row.is_some() {
                    self.selection.insert(current);
                }
                if !self.selection.remove(&id) {
                    self.selection.insert(id);
                }
            }
            (Picking::Range, Some(from), Some(to)) => {
                self.select(from.min(to)..from.max(to) + 1, editor);
                self.far_end = Some(id);
            }
            (Picking::Only | Picking::Range, ..) => self.open_game(id, editor, cx),
        }
    }

    fn select(&mut self, range: Range<usize>, editor: &Editor) {
        let rows = self.rows(editor);
        self.selection = range.filter_map(|row| rows.game_in(row)).collect();
    }
}

/// Goes to a game and, if it has the position, to that.
fn open_at(id: GameId, position: Option<&Chess>, editor: &mut Editor, cx: &mut Context<'_>) {
    if let Err(error) = editor.select_game(id) {
        let number = editor.document().place_of(id).unwrap_or(0) + 1;
        cx.reading_failed(editor, &tr!("Game {number} cannot be opened.", number), &error);
    } else if let Some(spot) = position.and_then(|position| editor.game().find_position(position)) {
        editor.go_to(spot);
    }
}

#[cfg(test)]
mod tests;
