//! Time in a game: clock readings, time controls, and clocks that run.

pub mod clock_time;
pub mod move_times;
pub mod running_clocks;
pub mod time_control;
pub mod typed_control;
