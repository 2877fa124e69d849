//! The game list: which games it shows, in which order, and which are selected.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

use super::file_scan::{FileScan, ScanKind};
use crate::app::commands::{ListCommand, Picking};
use crate::app::editor::Editor;
use crate::app::effects::{Context, ListEvent, Ticket};
use crate::store::{Edits, GameId, Order, PositionHits, Query};

pub struct GameList {
    pub query: String,
    pub order: Order,
    pub scan: Option<FileScan>,
    hits: Option<Arc<PositionHits>>,
    /// `None` while the list is the document as it is.
    rows: Option<Vec<GameId>>,
    /// What the rows were last asked for.
    asked: Option<Asked>,
    sorting: Option<Ticket>,
    /// Empty while only the current game is selected.
    selection: BTreeSet<GameId>,
}

#[derive(Clone, PartialEq)]
struct Asked {
    query: Query,
    order: Order,
    hits: Option<Arc<PositionHits>>,
    edits: Edits,
    game_count: usize,
}

/// The rows of the list, to read.
#[derive(Clone, Copy)]
pub struct Rows<'a> {
    list: &'a GameList,
    editor: &'a Editor,
}

impl Rows<'_> {
    /// A document of one game needs no list.
    pub fn are_shown(self) -> bool {
        let document = self.editor.document();
        document.game_count() > 1 || !document.source().is_indexed() || self.list.rows.is_some()
    }

    pub fn count(self) -> usize {
        self.list.rows.as_ref().map_or_else(|| self.editor.document().game_count(), Vec::len)
    }

    pub fn game_in(self, row: usize) -> Option<GameId> {
        match &self.list.rows {
            Some(rows) => rows.get(row).copied(),
            None => self.editor.document().id_at(row),
        }
    }

    pub fn row_of(self, id: GameId) -> Option<usize> {
        match &self.list.rows {
            Some(rows) => rows.iter().position(|&row| row == id),
            None => self.editor.document().place_of(id),
        }
    }

    pub fn is_selected(self, id: GameId) -> bool {
        self.list.selection.contains(&id)
            || (self.list.selection.is_empty() && id == self.editor.id())
    }

    pub fn selected_count(self) -> usize {
        self.list.selection.len().max(1)
    }

    pub fn is_selection_listed(self) -> bool {
        !self.list.selection.is_empty() || self.row_of(self.editor.id()).is_some()
    }

    /// In the order of the list.
    pub fn selected(self) -> Vec<GameId> {
        match (&self.list.rows, &self.list.selection) {
            (_, selection) if selection.is_empty() => vec![self.editor.id()],
            (Some(rows), selection) => {
                rows.iter().copied().filter(|id| selection.contains(id)).collect()
            }
            (None, selection) => selection.iter().copied().collect(),
        }
    }

    /// The row before or after the current game's. If that is not listed, the list's first.
    pub fn neighbour(self, step: isize) -> Option<GameId> {
        self.game_in(
            self.row_of(self.editor.id()).map_or(Some(0), |row| row.checked_add_signed(step))?,
        )
    }
}

impl GameList {
    pub(super) fn new(editor: &Editor, cx: &mut Context<'_>) -> Self {
        Self {
            query: String::new(),
            order: Order::default(),
            scan: Some(FileScan::next(editor, cx)),
            hits: None,
            rows: None,
            asked: None,
            sorting: None,
            selection: BTreeSet::new(),
        }
    }

    pub(super) fn rows<'a>(&'a self, editor: &'a Editor) -> Rows<'a> {
        Rows { list: self, editor }
    }

    pub fn finds_a_position(&self) -> bool {
        self.hits.is_some()
    }

    pub fn is_sorting(&self) -> bool {
        self.sorting.is_some()
    }

    pub fn scan_kind(&self) -> Option<ScanKind> {
        self.scan.as_ref().map(|scan| scan.kind)
    }

    /// Changes whenever other rows are listed for another reason than an edit.
    pub fn listing_stamp(&self) -> Option<(Query, Order, bool)> {
        let asked = self.asked.as_ref().filter(|_| !self.is_sorting())?;
        Some((asked.query.clone(), asked.order, asked.hits.is_some()))
    }

    pub(in crate::app) fn allows(&self, command: &ListCommand, editor: &Editor) -> bool {
        use ListCommand as L;
        let rows = self.rows(editor);
        match command {
            L::Above => rows.neighbour(-1).is_some(),
            L::Below => rows.neighbour(1).is_some(),
            L::SelectAll | L::FindPosition => rows.are_shown(),
            L::Pick(id, _) => editor.document().place_of(*id).is_some(),
            L::SetQuery(_) | L::SortBy(_) | L::StopScan | L::ResumeScan => true,
        }
    }

    pub(in crate::app) fn update(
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
            L::SelectAll => self.select(0..self.rows(editor).count(), editor),
            L::SetQuery(query) => self.query = query,
            L::FindPosition => {
                let is_on = self.hits.take().is_some()
                    || self.scan_kind() == Some(ScanKind::FindingPosition);
                self.scan = Some(if is_on {
                    FileScan::next(editor, cx)
                } else {
                    FileScan::for_position(editor.position().clone(), editor, cx)
                });
            }
            L::SortBy(order) => self.order = order,
            L::StopScan => self.scan = None,
            L::ResumeScan => self.scan = Some(FileScan::next(editor, cx)),
        }
    }

    pub(in crate::app) fn handle(
        &mut self,
        event: ListEvent,
        editor: &Editor,
        cx: &mut Context<'_>,
    ) {
        let goes_on = match event {
            ListEvent::RowsFound(rows) => {
                self.rows = Some(rows);
                self.sorting = None;
                return;
            }
            ListEvent::Indexed(outcome) => outcome.map(|()| true),
            ListEvent::Checked(outcome) => outcome.map(|()| false),
            ListEvent::PositionFound(outcome) => outcome.map(|hits| {
                self.hits = Some(Arc::new(hits));
                true
            }),
        };
        self.scan = matches!(goes_on, Ok(true)).then(|| FileScan::next(editor, cx));
        if let Err(error) = goes_on {
            cx.reading_failed(editor, "The file cannot be read to its end", &error);
        }
    }

    /// Shows the spot that the user is looking for: the position that was searched, or a problem.
    pub(super) fn open_game(&mut self, id: GameId, editor: &mut Editor, cx: &mut Context<'_>) {
        self.selection.clear();
        let is_another = id != editor.id();
        if let Err(error) = editor.select_game(id) {
            let number = editor.document().place_of(id).unwrap_or(0) + 1;
            return cx.reading_failed(editor, &format!("Game {number} cannot be opened"), &error);
        }
        let searched =
            self.hits.as_ref().and_then(|hits| editor.game().find_position(&hits.position));
        if let Some(spot) = searched.filter(|_| is_another) {
            editor.go_to(spot);
        }
    }

    pub(super) fn clear_selection(&mut self) {
        self.selection.clear();
    }

    /// For a game that is added, which a search might hide.
    pub(in crate::app) fn show_all_games(&mut self) {
        self.query.clear();
        self.selection.clear();
        self.hits = None;
    }

    /// Brings the rows up to date, on a thread. While one is at it, later changes wait their turn.
    pub(in crate::app) fn refresh(&mut self, editor: &Editor, cx: &mut Context<'_>) {
        let document = editor.document();
        let asked = Asked {
            query: Query::new(&self.query),
            order: self.order,
            hits: self.hits.clone(),
            edits: document.edits().clone(),
            game_count: document.game_count(),
        };
        if self.is_sorting() || self.asked.as_ref() == Some(&asked) {
            return;
        }
        // What cannot be seen must not be deleted or exported.
        if self.asked.as_ref().is_some_and(|old| {
            (&old.query, &old.hits) != (&asked.query, &asked.hits)
                || old.game_count > asked.game_count
        }) {
            self.selection.clear();
        }
        self.asked = Some(asked.clone());
        if asked.query.is_empty() && asked.hits.is_none() && asked.order == Order::default() {
            self.rows = None;
            return;
        }
        let document = document.clone();
        self.sorting = Some(cx.start(move |_| {
            ListEvent::RowsFound(document.find(&asked.query, asked.hits.as_deref(), asked.order))
        }));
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
                self.select(from.min(to)..from.max(to) + 1, editor)
            }
            (Picking::Only | Picking::Range, ..) => self.open_game(id, editor, cx),
        }
    }

    fn select(&mut self, range: Range<usize>, editor: &Editor) {
        let rows = self.rows(editor);
        self.selection = range.filter_map(|row| rows.game_in(row)).collect();
    }
}
