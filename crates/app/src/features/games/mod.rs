//! Adds games to the document and deletes them, and goes from board to board of a round.

pub mod commands;
pub mod events;
pub mod paste;

use scorebook_chess::game::{Date, Game, GameResult, NodeId, Pending, Tags, UNKNOWN_MOVE};
use scorebook_chess::pgn::{self, Reading};
use scorebook_store::GameId;
use scorebook_text::sentence;
use shakmaty::Chess;

use self::paste::Pasted;
use crate::core::commands::{DialogCommand, DialogKind, GamesCommand, ListCommand, Picking};
use crate::core::editor::Editor;
use crate::core::effects::{Context, GamesEvent, Notice, PasteError, Wait};
use crate::features::clocks::GameClocks;
use crate::features::game_list::{GameList, Rows};
use crate::features::scans::can_take_a_sheet;

/// No round has more boards, and an archive is not searched to its end.
pub const MOST_BOARDS: usize = 500;
/// Less pasted text than this is read within a frame, and so stays in order with the keys that follow.
const QUICK_BYTES: usize = 20_000;

pub fn allows(command: &GamesCommand, editor: &Editor, rows: Rows<'_>) -> bool {
    use GamesCommand as G;
    match command {
        G::DeleteSelected => rows.is_selection_listed(),
        G::BreakOff(..) => editor.game().variation_start(editor.cursor()).is_none(),
        G::Add
        | G::AddWithTags(_)
        | G::AddSample
        | G::Duplicate
        | G::Paste(_)
        | G::SetUp(_)
        | G::OtherPart
        | G::FindRoom
        | G::NextBoard => true,
    }
}

/// Holds all that a change to the document's games may touch.
pub struct Games<'a, 'b> {
    pub editor: &'a mut Editor,
    pub list: &'a mut GameList,
    pub clocks: &'a mut GameClocks,
    pub cx: &'a mut Context<'b>,
}

impl Games<'_, '_> {
    pub fn update(&mut self, command: GamesCommand) {
        use GamesCommand as G;
        match command {
            G::Add => self.update(G::AddWithTags(Tags::dated(Date::today()))),
            G::AddWithTags(tags) => {
                self.add(tr_later!("Add Game"), vec![Game::from_the_usual_start(tags)], false)
            }
            G::AddSample => {
                self.add_pasted_games(paste::read_games(include_str!(
                    "../../../../../assets/sample.pgn"
                )));
                self.editor.go_to(NodeId::ROOT);
                self.cx.tell(Notice::passing(tr!("Step through it with → and ←.")));
            }
            G::Duplicate => {
                self.list.clear_selection();
                self.editor.add_games(
                    tr_later!("Duplicate Game"),
                    vec![Game::clone(self.editor.game())],
                    false,
                );
                self.cx.tell(Notice::passing(tr!(
                    "The copy is game {number}.",
                    number = self.editor.number()
                )));
            }
            G::DeleteSelected => self.delete_selected(),
            G::Paste(text) => self.paste(text),
            G::SetUp(position) => self.set_up(&position),
            G::BreakOff(text, next) => self.break_off(&text, &next),
            G::OtherPart => {
                let (document, game) = (self.editor.document().clone(), self.editor.game().clone());
                self.cx.wait_for(
                    tr!("Looking for the other part…"),
                    Wait::Cancellable,
                    move |progress| {
                        GamesEvent::OtherPartFound(document.other_part(&game, progress))
                    },
                );
            }
            G::NextBoard => self.next_board(),
            G::FindRoom
                if can_take_a_sheet(self.editor.game())
                    && !self.editor.game().tags().is_forfeit() => {}
            G::FindRoom => {
                if let Some(id) = self.next_waiting_game() {
                    self.list.open_game(id, self.editor, self.cx);
                }
            }
        }
    }

    pub fn handle(&mut self, event: GamesEvent) {
        match event {
            GamesEvent::Pasted(games) => self.add_pasted_games(games),
            GamesEvent::OtherPartFound(Some(id)) => {
                self.cx.then(ListCommand::Pick(id, Picking::Only))
            }
            GamesEvent::OtherPartFound(None) => {
                self.cx.tell(Notice::refusal(tr!("The other part is not in this file.")))
            }
            GamesEvent::Gathered(Ok((clip, told))) => {
                self.cx.copy(clip);
                self.cx.tell(Notice::passing(told));
            }
            GamesEvent::Gathered(Err(error)) => {
                self.cx.reading_failed(self.editor, tr!("Nothing was copied."), &error)
            }
        }
    }

    fn add(&mut self, step: &'static str, games: Vec<Game>, replace_current: bool) {
        self.list.show_all_games();
        self.editor.add_games(step, games, replace_current);
    }

    fn delete_selected(&mut self) {
        let rows = self.list.rows(self.editor);
        let (ids, at) = (rows.selected(), rows.row_of(self.editor.id()).unwrap_or(0));
        let mut by_distance =
            (at..rows.count()).chain((0..at).rev()).filter_map(|row| rows.game_in(row));
        let nearest = by_distance.find(|&id| !rows.is_selected(id));
        let told = match ids.len() {
            1 => tr!("Deleted the game.").into(),
            count => tr!("Deleted {n} game." | "Deleted {n} games." % count),
        };
        match self.editor.delete_games(ids, nearest) {
            Ok(()) => self.cx.tell(Notice::passing(told).offering_undo(self.editor)),
            Err(error) => {
                let what = tr!("Nothing was deleted, since no other game can be shown.");
                self.cx.reading_failed(self.editor, what, &error);
            }
        }
        self.list.clear_selection();
    }

    /// Pasting never replaces a move.
    fn paste(&mut self, text: String) {
        match paste::recognise(&text, self.editor.situation()) {
            Pasted::Fen(fen) => {
                let (mut tags, replaces) = self.room_for_a_position();
                tags.remove("Variant");
                tags.set("FEN", fen);
                match Game::new(tags) {
                    Ok(game) => self.add_pasted(vec![game], replaces, None),
                    Err(bad_fen) => self.nothing_pasted(bad_fen),
                }
            }
            Pasted::Moves(reading) => {
                let outcome = paste::paste_moves(&reading, self.editor, self.cx);
                self.cx.report(outcome);
            }
            Pasted::Pairings(pairings) => self.cx.then(DialogCommand::ShowPairings(pairings)),
            Pasted::Games if text.len() < QUICK_BYTES => {
                self.add_pasted_games(paste::read_games(&text))
            }
            Pasted::Games if self.cx.is_idle() => {
                let read = move |_: &_| GamesEvent::Pasted(paste::read_games(&text));
                self.cx.wait_for(tr!("Reading the pasted games…"), Wait::Cancellable, read);
            }
            Pasted::Games => self.nothing_pasted(PasteError::Busy),
        }
    }

    fn add_pasted_games(&mut self, readings: Result<Vec<Reading>, PasteError>) {
        match readings {
            Ok(readings) => {
                let remark = paste::first_remark(&readings);
                let games = readings.into_iter().map(|reading| reading.game).collect();
                self.add_pasted(games, self.editor.game().is_blank(), remark);
            }
            Err(error) => self.nothing_pasted(error),
        }
    }

    fn add_pasted(&mut self, games: Vec<Game>, replace_current: bool, remark: Option<Notice>) {
        let count = games.len();
        self.add(tr_later!("Paste"), games, replace_current);
        let added = match (count, replace_current) {
            (1, true) => None,
            (1, false) => Some(tr!("Added as game {number}.", number = self.editor.number())),
            _ => Some(tr!("Added {n} game." | "Added {n} games." % count)),
        };
        if let Some(notice) =
            remark.or(added.map(|text| Notice::passing(text).offering_undo(self.editor)))
        {
            self.cx.tell(notice);
        }
    }

    fn nothing_pasted(&mut self, reason: impl ToString) {
        self.cx
            .tell(Notice::refusal(tr!("Nothing was pasted. {reason}", reason = sentence(reason))));
    }

    /// The tags for a game from a position, and whether it takes the place of the current one.
    fn room_for_a_position(&self) -> (Tags, bool) {
        let current = self.editor.game();
        let replaces = !current.has_moves() && !current[NodeId::ROOT].is_annotated();
        (if replaces { current.tags().clone() } else { Tags::dated(Date::today()) }, replaces)
    }

    fn set_up(&mut self, position: &Chess) {
        let (tags, replaces) = self.room_for_a_position();
        let game = match Game::starting_from(position, tags) {
            Ok(game) => game,
            Err(bad_fen) => return self.cx.tell(Notice::refusal(sentence(bad_fen))),
        };
        self.add(tr_later!("Set Up Position"), vec![game], replaces);
        if !replaces {
            let told = tr!(
                "The position is game {number}. The recorded game is as it was.",
                number = self.editor.number()
            );
            self.cx.tell(Notice::passing(told).offering_undo(self.editor));
        }
    }

    fn break_off(&mut self, text: &str, next: &Chess) {
        let illegal = pgn::pending_from_text(text, self.cx.settings.language)
            .unwrap_or_else(|| Pending::of_one_move(UNKNOWN_MOVE));
        let (id, mut first) = (self.editor.id(), Game::clone(self.editor.game()));
        match first.break_off(self.editor.cursor(), &illegal, next) {
            Ok(continuation) => {
                self.list.show_all_games();
                self.editor.add_continuation(first, continuation);
                self.clocks.hand_over(id, self.editor.id());
            }
            Err(bad_fen) => self.cx.tell(Notice::refusal(sentence(bad_fen))),
        }
    }

    fn next_board(&mut self) {
        let game = self.editor.game();
        if !game.tags().is_continued() && game.pending_after(game.line_end(NodeId::ROOT)).is_some()
        {
            self.cx.tell(Notice::passing(tr!(
                "Game {number} still has pending moves.",
                number = self.editor.number()
            )));
        }
        match self.next_waiting_game() {
            Some(id) => self.list.open_game(id, self.editor, self.cx),
            None => self.cx.then(DialogCommand::Show(DialogKind::NEXT_BOARD)),
        }
    }

    /// Below the current game or, once that has its moves, a game of its round further up that has no result yet.
    fn next_waiting_game(&self) -> Option<GameId> {
        let (document, current, number) =
            (self.editor.document(), self.editor.game(), self.editor.number());
        let waits = |&id: &GameId| {
            document.game(id).is_ok_and(|(game, _)| {
                !game.has_moves() && !game.tags().is_forfeit() && !game.tags().is_a_bye()
            })
        };
        let is_of_the_round =
            |&id: &GameId| document.listed_tags(id).is_of_the_same_round(current.tags());
        let is_open = |&id: &GameId| document.listed_tags(id).result() == Some(GameResult::Open);
        let below = (number..)
            .take(MOST_BOARDS)
            .map_while(|place| document.id_at(place))
            .filter(|id| is_open(id) || is_of_the_round(id));
        let above = (number.saturating_sub(MOST_BOARDS)..number)
            .filter_map(|place| document.id_at(place))
            .filter(|id| current.has_moves() && is_open(id) && is_of_the_round(id));
        below.chain(above).find(waits)
    }
}
