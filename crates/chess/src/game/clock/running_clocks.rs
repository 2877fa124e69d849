//! Two clocks that run with a game. They count by the time of day, so sleep and restarts cost nothing.

use serde::{Deserialize, Serialize};
use shakmaty::{Chess, Color, Position};

use crate::game::{ClockTime, MAX_PLIES, TimeControl};
use crate::notation::plies_before;

/// All times are milliseconds, and `now` counts from 1970.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Clocks {
    /// White's and Black's time at `running_since`.
    left: [u64; 2],
    /// The half-move that is being thought about, from 0.
    half_move: u64,
    running_since: Option<i64>,
    /// How much of its delay the move still has.
    delay: u64,
    /// Half-moves before this one have had their increment, and get none when entered again.
    paid_up_to: u64,
}

fn milliseconds(time: ClockTime) -> u64 {
    u64::from(time.seconds()) * 1000
}

fn move_number(half_move: u64) -> u32 {
    u32::try_from(half_move / 2 + 1).unwrap_or(u32::MAX)
}

impl Clocks {
    /// Paused, with White's and Black's time, after so many half-moves.
    pub fn new(times: [ClockTime; 2], half_move: u64, control: Option<&TimeControl>) -> Self {
        let mut clocks =
            Self { left: times.map(milliseconds), paid_up_to: half_move, ..Self::default() };
        clocks.begin(half_move, control);
        clocks
    }

    pub fn turn(&self) -> Color {
        Color::from_white(self.half_move.is_multiple_of(2))
    }

    pub fn are_running(&self) -> bool {
        self.running_since.is_some()
    }

    /// A part of a second counts as one, so that 0:00 means that the flag has fallen.
    pub fn left(&self, side: Color, now: i64) -> ClockTime {
        let left = self.settled(now).left[side.fold_wb(0, 1)];
        ClockTime::from_seconds(left.div_ceil(1000).try_into().unwrap_or(u32::MAX))
    }

    /// Seconds until the running clock shows another time.
    pub fn next_change(&self, now: i64) -> Option<f64> {
        let settled = self.settled(now);
        let left = settled.left[self.turn().fold_wb(0, 1)].checked_sub(1)?;
        self.running_since.map(|_| (left % 1000 + 1).saturating_add(settled.delay) as f64 / 1000.0)
    }

    pub fn set_running(&mut self, running: bool, now: i64) {
        *self = Self { running_since: running.then_some(now), ..self.settled(now) };
    }

    /// Ends the move in a position. Returns the mover's time, if the clocks are running.
    pub fn press(
        &mut self,
        position: &Chess,
        control: Option<&TimeControl>,
        now: i64,
    ) -> Option<ClockTime> {
        *self = self.settled(now);
        self.pay_up_to(plies_before(position) + 1, control);
        self.running_since.map(|_| self.left(position.turn(), now))
    }

    /// Runs the clock of the side to move, after a move or after one was taken back.
    /// Moves that came in without a press, such as inserted ones, get their increments.
    pub fn catch_up(&mut self, half_move: u64, control: Option<&TimeControl>, now: i64) {
        if half_move != self.half_move {
            *self = self.settled(now);
            self.pay_up_to(half_move, control);
            self.begin(half_move, control);
        }
    }

    fn pay_up_to(&mut self, end: u64, control: Option<&TimeControl>) {
        // A draft may name any half-move, and no game has more than this.
        for half_move in self.paid_up_to.max(end.saturating_sub(MAX_PLIES as u64))..end {
            let gain = control
                .map_or(0, |control| milliseconds(control.gain_after(move_number(half_move))));
            let left = &mut self.left[(half_move % 2) as usize];
            *left = left.saturating_add(gain);
        }
        self.paid_up_to = self.paid_up_to.max(end);
    }

    fn begin(&mut self, half_move: u64, control: Option<&TimeControl>) {
        self.half_move = half_move;
        self.delay =
            control.map_or(0, |control| milliseconds(control.delay_of(move_number(half_move))));
    }

    fn settled(&self, now: i64) -> Self {
        let mut settled = Self { running_since: self.running_since.map(|_| now), ..self.clone() };
        // The computer's clock may have been put back.
        let passed =
            self.running_since.map_or(0, |since| now.saturating_sub(since).max(0).unsigned_abs());
        let left = &mut settled.left[self.turn().fold_wb(0, 1)];
        *left = left.saturating_sub(passed.saturating_sub(self.delay));
        settled.delay = self.delay.saturating_sub(passed);
        settled
    }
}
