//! An electronic board, which writes to its own game whichever one is shown.

pub mod commands;
pub mod dialog;

use std::sync::Arc;

use scorebook_chess::game::{Game, NodeId, Tags, fen_of};
use scorebook_live::{Follower, Outcome, PortError, Signal};
use scorebook_store::{GameId, KeptEboard};
use scorebook_text::sentence;
use shakmaty::Move;

use crate::core::commands::{EboardCommand, RecordingCommand, SettingsCommand};
use crate::core::editor::Editor;
use crate::core::effects::{Context, Notice, Ticket, Tone};
use crate::features::game_list::GameList;

/// No tournament has more games between two rounds of one board.
const MOST_GAMES_AHEAD: usize = 2_000;

pub struct Eboard {
    pub port: String,
    /// `None` until the port has been tried.
    pub line: Option<Result<(), PortError>>,
    pub follower: Follower,
    pub id: GameId,
    /// As the follower last saw it.
    pub game: Arc<Game>,
    /// The first part of a game that had to be parted, with the sequences that could join it to this one.
    pub parted: Option<(GameId, Vec<Vec<Move>>)>,
    _listening: Ticket,
}

/// Holds all that the board may change.
pub struct EboardWriter<'a, 'b> {
    pub editor: &'a mut Editor,
    pub list: &'a mut GameList,
    /// Whether the window may go along to the board's next move or game.
    pub may_go_along: bool,
    pub cx: &'a mut Context<'b>,
}

impl Eboard {
    fn new(port: String, id: GameId, game: Arc<Game>, cx: &mut Context<'_>) -> Self {
        let mut follower = Follower::default();
        follower.start_on(&mut Game::clone(&game), cx.now());
        Self {
            _listening: cx.listen_to_a_board(port.clone()),
            port,
            line: None,
            follower,
            id,
            game,
            parted: None,
        }
    }

    pub(crate) fn restored(
        kept: KeptEboard,
        editor: &Editor,
        cx: &mut Context<'_>,
    ) -> Option<Self> {
        let document = editor.document();
        let ids = [
            document.id_at(kept.game),
            Some(editor.id()),
            document.id_at(document.game_count() - 1),
        ];
        let mut games =
            ids.into_iter().flatten().filter_map(|id| Some((id, document.game(id).ok()?.0)));
        let Some((id, game)) = games.find(|(_, game)| last_position(game) == kept.last_position)
        else {
            cx.tell(Notice::warning(tr!(
                "The electronic board is not connected, since its game was not found."
            )));
            return None;
        };
        Some(Self::new(kept.port, id, game, cx))
    }

    pub(crate) fn kept(&self, editor: &Editor) -> Option<KeptEboard> {
        let game = editor.document().place_of(self.id)?;
        Some(KeptEboard { port: self.port.clone(), game, last_position: last_position(&self.game) })
    }

    pub(crate) fn allows(board: Option<&Self>, command: &EboardCommand, editor: &Editor) -> bool {
        use EboardCommand as E;
        match (command, board) {
            (E::Connect(port), _) => !port.is_empty(),
            (_, None) => false,
            (E::Disconnect, Some(_)) => true,
            (E::RecordHere | E::ShowItsGame, Some(board)) => board.id != editor.id(),
            (E::Answer(_), Some(board)) => board.follower.question.is_some(),
            (E::Join(_) | E::LeaveApart, Some(board)) => board.parted.is_some(),
        }
    }

    /// Returns the seconds after which it may have a question.
    pub(crate) fn tick(&mut self, now: i64) -> Option<f64> {
        self.follower.tick(&self.game, now).map(|milliseconds| milliseconds as f64 / 1000.0)
    }
}

impl EboardWriter<'_, '_> {
    pub fn update(&mut self, slot: &mut Option<Eboard>, command: EboardCommand) {
        use EboardCommand as E;
        match (command, slot.as_mut()) {
            (E::Connect(port), _) => {
                self.cx.then(SettingsCommand::RememberPort(port.clone()));
                *slot =
                    Some(Eboard::new(port, self.editor.id(), self.editor.game().clone(), self.cx));
                self.editor.go_to(self.editor.game().line_end(NodeId::ROOT));
            }
            (E::Disconnect, _) | (_, None) => *slot = None,
            (E::RecordHere, Some(board)) => self.start_on(board, self.editor.id()),
            (E::ShowItsGame, Some(board)) => self.show(board),
            (E::Answer(answer), Some(board)) => {
                let now = self.cx.now();
                self.let_write(board, |follower, game| follower.answer(answer, game, now))
            }
            (E::Join(moves), Some(board)) => self.join(board, &moves),
            (E::LeaveApart, Some(board)) => board.parted = None,
        }
    }

    pub fn take(&mut self, board: &mut Eboard, signal: Signal, now: i64) {
        match signal {
            Signal::Lost(error) => {
                board.follower.lose_the_line();
                board.line = Some(Err(error));
            }
            Signal::Report(report) => {
                board.line = Some(Ok(()));
                self.let_write(board, |follower, game| follower.take(report, game, now));
            }
        }
    }

    /// After any command or event, which may have edited or deleted the board's game.
    pub fn follow(&mut self, slot: &mut Option<Eboard>) {
        let Some(board) = slot else { return };
        let document = self.editor.document();
        let game = document.place_of(board.id).and_then(|_| document.game(board.id).ok());
        let Some((game, _)) = game else {
            self.cx.tell(Notice::warning(tr!(
                "The electronic board is disconnected, since its game is no longer there."
            )));
            return *slot = None;
        };
        let has_changed = |old: &Game| {
            (old.tags().verdict(), last_position(old))
                != (game.tags().verdict(), last_position(&game))
        };
        if !Arc::ptr_eq(&game, &board.game) && has_changed(&board.game) {
            board.follower.look_again(&game, self.cx.now());
        }
        board.game = game;
    }

    fn let_write(
        &mut self,
        board: &mut Eboard,
        write: impl FnOnce(&mut Follower, &mut Game) -> Option<Outcome>,
    ) {
        let is_shown = self.may_go_along && self.editor.id() == board.id;
        let is_watched = is_shown && self.editor.cursor() == board.follower.node(&board.game);
        let mut game = Game::clone(&board.game);
        let outcome = write(&mut board.follower, &mut game);
        if game.differs_from(&board.game) {
            if let Err(limit) = game.check_limits() {
                return self.cx.tell(Notice::warning(tr!(
                    "The board’s move was not recorded. {reason}",
                    reason = sentence(limit)
                )));
            }
            self.editor.write_live(board.id, game);
            self.read_its_game(board);
        }
        if is_watched {
            self.editor.go_to(board.follower.node(&board.game));
        }
        let Some(outcome) = outcome else { return };
        let goes_elsewhere = matches!(outcome, Outcome::NextGame | Outcome::GoesOnIn(..));
        match outcome {
            Outcome::Moved => self.cx.then(RecordingCommand::SoundMove),
            Outcome::Bridged(count) => self.cx.tell(Notice::new(Tone::Standing, tr!("Scorebook did not see {n} half-move being made. Only one fits, and it is recorded." | "Scorebook did not see {n} half-moves being made. Only one sequence fits, and it is recorded." % count))),
            Outcome::Signalled(verdict) => self.cx.tell(Notice::passing(tr!("The kings in the centre signal {result}.", result = verdict.shown()))),
            Outcome::NextGame => {
                let next = self.next_game(board);
                self.start_on(board, next);
            }
            Outcome::GoesOnIn(second, explanations) => {
                board.parted = Some((board.id, explanations)).filter(|(_, explanations)| !explanations.is_empty());
                board.id = self.editor.add_live(*second);
                self.read_its_game(board);
                let number = self.editor.document().place_of(board.id).unwrap_or(0) + 1;
                self.cx.tell(Notice::new(Tone::Standing, tr!("The game goes on from the position on the board, as game {number}.", number)));
            }
        }
        if goes_elsewhere && is_watched {
            self.show(board);
        }
    }

    fn read_its_game(&self, board: &mut Eboard) {
        if let Ok((game, _)) = self.editor.document().game(board.id) {
            board.game = game;
        }
    }

    fn start_on(&mut self, board: &mut Eboard, id: GameId) {
        (board.id, board.parted) = (id, None);
        self.read_its_game(board);
        let now = self.cx.now();
        self.let_write(board, |follower, game| follower.start_on(game, now));
    }

    fn show(&mut self, board: &Eboard) {
        self.list.open_game(board.id, self.editor, self.cx);
        if self.editor.id() == board.id {
            self.editor.go_to(board.follower.node(self.editor.game()));
        }
    }

    /// The next pairing for the same board of the same event, or else a new game.
    fn next_game(&mut self, board: &Eboard) -> GameId {
        let (document, tags) = (self.editor.document(), board.game.tags());
        let is_of_this_board = |other: &Tags| {
            tags.board().is_some()
                && (other.get("Event"), other.board()) == (tags.get("Event"), tags.board())
        };
        let waits = |game: &Game| {
            !(game.has_moves()
                || game.is_set_up()
                || game.tags().is_forfeit()
                || game.tags().is_a_bye())
        };
        let later = (document.place_of(board.id).unwrap_or(0) + 1..)
            .take(MOST_GAMES_AHEAD)
            .map_while(|place| document.id_at(place));
        let paired = later
            .filter(|&id| is_of_this_board(&document.listed_tags(id)))
            .find(|&id| document.game(id).is_ok_and(|(game, _)| waits(&game)));
        paired.unwrap_or_else(|| {
            self.editor.add_live(Game::from_the_usual_start(tags.of_the_next_game()))
        })
    }

    fn join(&mut self, board: &mut Eboard, moves: &[Move]) {
        let Some((id, _)) = board.parted.take() else { return };
        let first =
            self.editor.document().game(id).ok().filter(|(first, _)| first.goes_on_in(&board.game));
        let Some(joined) = first.and_then(|(first, _)| first.joined(moves, &board.game)) else {
            return self.cx.tell(Notice::refusal(tr!(
                "The two parts no longer fit together, so they stay apart."
            )));
        };
        let second = std::mem::replace(&mut board.id, id);
        self.editor.write_live(id, joined);
        self.read_its_game(board);
        board.follower.look_again(&board.game, self.cx.now());
        self.show(board);
        if self.editor.id() != second {
            self.editor.remove_live(second);
        }
    }
}

fn last_position(game: &Game) -> String {
    fen_of(&game[game.line_end(NodeId::ROOT)].position)
}

#[cfg(test)]
mod tests;
