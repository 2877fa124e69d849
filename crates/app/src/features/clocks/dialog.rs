//! The fields of the Clocks dialog, and the times that their text comes to.

use scorebook_chess::game::{ClockTime, Tags, TimeControl};
use shakmaty::Color;

use crate::core::commands::{DialogKind, Prepare, Rules, Views};
use crate::core::dialogs::DialogState;
use crate::core::editor::Editor;
use crate::core::effects::Context;
use crate::features::details::text::FieldError;

impl DialogKind {
    pub const CLOCKS: Self = Self::new(
        "clocks",
        || Rules::new(Views::WithGame, Prepare::Nothing),
        |host, _| ClocksText::new(host.editor.game().tags()).into(),
    );
}

#[derive(Clone, Debug, PartialEq)]
pub struct ClocksText {
    pub control: String,
    /// White's and Black's. An empty one leaves its clock as it is.
    pub times: [String; 2],
}

impl ClocksText {
    pub fn new(tags: &Tags) -> Self {
        let control = tags.time_control().map(|control| control.to_string()).unwrap_or_default();
        Self { control, times: Default::default() }
    }

    pub fn control(&self) -> Result<Option<TimeControl>, FieldError> {
        match self.control.trim() {
            "" => Ok(None),
            text => TimeControl::from_typed(text).map(Some).ok_or(FieldError::TimeControl),
        }
    }

    /// What a side's clock gets if its field stays empty. `left` is the time that it has now.
    pub fn default_time(&self, left: Option<ClockTime>) -> Option<ClockTime> {
        left.or(self.control().ok().flatten().map(|control| control.starting_time()))
    }

    /// The typed time. Of two readings it is the one nearer to what the clock has.
    pub fn time(
        &self,
        side: Color,
        left: Option<ClockTime>,
    ) -> Result<Option<ClockTime>, FieldError> {
        let text = &self.times[side.fold_wb(0, 1)];
        if text.trim().is_empty() {
            return Ok(None);
        }
        let near = self.default_time(left).map_or(u32::MAX, ClockTime::seconds);
        let readings = ClockTime::typed_readings(text).into_iter();
        readings
            .min_by_key(|time| time.seconds().abs_diff(near))
            .map(Some)
            .ok_or(FieldError::ClockTime)
    }

    /// White's and Black's time where one was typed, and the time control.
    /// `None` until both clocks have a time. `left` has what they show now.
    pub fn setting(
        &self,
        left: [Option<ClockTime>; 2],
    ) -> Option<([Option<ClockTime>; 2], Option<TimeControl>)> {
        let times =
            [self.time(Color::White, left[0]).ok()?, self.time(Color::Black, left[1]).ok()?];
        let is_complete =
            times.iter().zip(left).all(|(time, left)| time.or(self.default_time(left)).is_some());
        is_complete.then_some((times, self.control().ok()?))
    }
}

impl DialogState for ClocksText {
    type Form = Self;
    type Event = ();

    fn form(&self) -> Self {
        self.clone()
    }

    fn fill(&mut self, form: Self, _: &mut Editor, _: &mut Context<'_>) {
        *self = form;
    }
}
