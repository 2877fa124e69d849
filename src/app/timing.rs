//! Clock times that are typed, and the clocks that run with a game.

use std::sync::Arc;

use shakmaty::{Color, Position};

use super::{App, Command, Form, Notice, Tone};
use crate::game::{ClockTime, Clocks, Finish, Game, NodeId, TimeControl, Verdict};
use crate::notation::{excerpt, side_name};
use crate::store::{Document, GameId, KeptClocks};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ClockCommand {
    /// The window puts the focus in the field for [`Self::Type`].
    AskForTime,
    /// The time left after the current move, as it was written. A dash removes it.
    Type(String),
    Record(ClockTime),
    /// White's and Black's time, if they were changed, and the time control.
    Set {
        times: [Option<ClockTime>; 2],
        control: Option<TimeControl>,
        running: bool,
    },
    StartOrPause,
    Remove,
}

pub struct GameClocks {
    game: GameId,
    clocks: Clocks,
    /// The side whose fallen flag the user has been told of.
    flagged: Option<Color>,
}

impl GameClocks {
    pub(super) fn are_running(&self) -> bool {
        self.clocks.are_running()
    }

    pub(super) fn restored(kept: Option<KeptClocks>, document: &Document) -> Option<Self> {
        let KeptClocks { game, clocks } = kept?;
        Some(Self { game: document.id_at(game)?, clocks, flagged: None })
    }

    pub(super) fn kept(&self, document: &Document) -> Option<KeptClocks> {
        Some(KeptClocks { game: document.place_of(self.game)?, clocks: self.clocks.clone() })
    }
}

impl App {
    /// The clocks, if they are the current game's.
    pub fn own_clocks(&self) -> Option<&Clocks> {
        self.clocks.as_ref().filter(|own| own.game == self.editor.id()).map(|own| &own.clocks)
    }

    /// What the clocks show now or, without any, what they would be set to.
    pub fn time_left(&self, side: Color) -> Option<ClockTime> {
        let game = self.editor.game();
        match self.own_clocks() {
            Some(clocks) => Some(clocks.left(side, self.desktop.now())),
            None => game.last_clock(game.line_end(NodeId::ROOT), side),
        }
    }

    /// The time to show beside a player, and whether it is running.
    pub fn shown_time(&self, side: Color) -> Option<(ClockTime, bool)> {
        let (game, cursor) = (self.editor.game(), self.editor.cursor());
        match self
            .own_clocks()
            .filter(|_| self.recording.is_some() || cursor == game.line_end(NodeId::ROOT))
        {
            Some(clocks) => {
                Some((self.time_left(side)?, clocks.are_running() && clocks.turn() == side))
            }
            None => Some((game.last_clock(cursor, side)?, false)),
        }
    }

    pub(super) fn can_time(&self, command: &ClockCommand) -> bool {
        let is_for_a_move = matches!(command, ClockCommand::AskForTime | ClockCommand::Record(_));
        !is_for_a_move || self.editor.cursor() != NodeId::ROOT
    }

    pub(super) fn time(&mut self, command: ClockCommand) {
        let now = self.desktop.now();
        match command {
            ClockCommand::AskForTime => {}
            ClockCommand::Type(text) => self.take_time(text.trim()),
            ClockCommand::Record(time) => self.record_time(time),
            ClockCommand::Set { times, control, running } => {
                self.set_clocks(times, control, running)
            }
            ClockCommand::StartOrPause => {
                match self.clocks.as_mut().filter(|own| own.game == self.editor.id()) {
                    Some(own) => own.clocks.set_running(!own.clocks.are_running(), now),
                    None => self.show(Form::Clocks),
                }
            }
            ClockCommand::Remove => {
                self.close_form();
                self.clocks = None;
            }
        }
    }

    /// Many players write `1.29` for `1:29`.
    pub(super) fn take_time(&mut self, text: &str) {
        let cursor = self.editor.cursor();
        match *self.editor.game().clock_readings(cursor, &text.replace('.', ":")) {
            _ if cursor == NodeId::ROOT => {
                self.notice = Some(Notice::refusal("A clock time goes after a move."))
            }
            [] if text == "-" => self.edit("Clock Time", |game, at| game.set_clock(at, None)),
            [] => {
                self.notice = Some(Notice::refusal(format!(
                    "“{}” is no time. Write 89, 1:29 or 1:29:30.",
                    excerpt(text)
                )))
            }
            [time] => self.record_time(time),
            [time, other, ..] => {
                self.record_time(time);
                let label = if other < time { "Read as m:ss" } else { "Read as h:mm" };
                self.notice = self.notice.take().map(|notice| {
                    notice.offering(label, Command::Clock(ClockCommand::Record(other)))
                });
            }
        }
    }

    /// For a move about to be played. Returns the time to store with it.
    pub(super) fn press_clock(&mut self) -> Option<ClockTime> {
        let (game, cursor) = (self.editor.game(), self.editor.cursor());
        let own = self
            .clocks
            .as_mut()
            .filter(|own| own.game == self.editor.id() && cursor == game.line_end(NodeId::ROOT))?;
        own.clocks.press(
            self.editor.position(),
            game.tags().time_control().as_ref(),
            self.desktop.now(),
        )
    }

    /// After any command: runs the clock of the side to move, and stops both when the game gets its result.
    pub(super) fn follow_with_clocks(&mut self, (id, before): (GameId, &Arc<Game>)) {
        self.clocks.take_if(|own| self.editor.document().place_of(own.game).is_none());
        let (game, now) = (self.editor.game(), self.desktop.now());
        if let Some(own) = self.clocks.as_mut().filter(|own| own.game == self.editor.id()) {
            own.clocks.follow(
                &game[game.line_end(NodeId::ROOT)].position,
                game.tags().time_control().as_ref(),
                now,
            );
            if id == own.game
                && before.tags().verdict() == Some(Verdict::Open)
                && game.tags().verdict() != Some(Verdict::Open)
            {
                own.clocks.set_running(false, now);
            }
        }
    }

    /// Tells of a fallen flag once. Returns the seconds until the clocks show another time.
    pub(super) fn watch_clocks(&mut self) -> Option<f64> {
        let own = self
            .clocks
            .as_mut()
            .filter(|own| own.game == self.editor.id() && own.clocks.are_running())?;
        let (side, now) = (own.clocks.turn(), self.desktop.now());
        if own.clocks.left(side, now) == ClockTime::ZERO && own.flagged.replace(side) != Some(side)
        {
            let notice =
                Notice::passing(format!("{}’s time is up on this clock.", side_name(side)));
            self.notice = Some(
                Notice { tone: Tone::Refusal, ..notice }
                    .offering("Lost on time", Command::Finish(Finish::LossOnTime(side))),
            );
        }
        own.clocks.next_change(now)
    }

    /// The clocks go on with the second part of a game.
    pub(super) fn hand_clocks_over(&mut self, from: GameId) {
        if let Some(own) = self.clocks.as_mut().filter(|own| own.game == from) {
            own.game = self.editor.id();
        }
    }

    fn record_time(&mut self, time: ClockTime) {
        self.edit("Clock Time", |game, at| game.set_clock(at, Some(time)));
        let mover = side_name(!self.editor.position().turn());
        self.notice = Some(Notice::passing(format!("{mover} has {} left.", time.in_words())));
    }

    fn set_clocks(
        &mut self,
        times: [Option<ClockTime>; 2],
        control: Option<TimeControl>,
        running: bool,
    ) {
        self.close_form();
        if let Some(control) =
            control.as_ref().filter(|_| control != self.editor.game().tags().time_control())
        {
            self.edit("Time Control", |game, _| {
                let mut tags = game.tags().clone();
                tags.set("TimeControl", &control.in_pgn());
                game.set_tags(tags);
            });
        }
        let time = |side: Color| {
            times[side.fold_wb(0, 1)]
                .or(self.time_left(side))
                .or(control.as_ref().map(TimeControl::first_allowance))
        };
        let game = self.editor.game();
        let position = &game[game.line_end(NodeId::ROOT)].position;
        let mut clocks = Clocks::new(
            [Color::White, Color::Black].map(|side| time(side).unwrap_or_default()),
            position,
            control.as_ref(),
        );
        clocks.set_running(running, self.desktop.now());
        self.clocks = Some(GameClocks { game: self.editor.id(), clocks, flagged: None });
    }
}
