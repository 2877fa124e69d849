//! How far a long job has come, and the way to call it off.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

/// Clones share their state.
#[derive(Clone, Debug, Default)]
pub struct Progress(Arc<(AtomicU32, AtomicBool)>);

impl Progress {
    pub fn set(&self, done: u64, total: u64) {
        self.0.0.store((done * 1000).checked_div(total).unwrap_or(0).min(1000) as u32, Relaxed);
    }

    /// From 0 to 1.
    pub fn fraction(&self) -> f32 {
        self.0.0.load(Relaxed) as f32 / 1000.0
    }

    pub fn cancel(&self) {
        self.0.1.store(true, Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.0.1.load(Relaxed)
    }
}
