//! How far a long job has come, and the way to call it off.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

/// Clones share their state.
#[derive(Clone, Debug, Default)]
pub struct Progress(Arc<(AtomicU32, AtomicBool)>);

impl Progress {
    pub fn set(&self, done: u64, total: u64) {
        self.0.0.store((done * 1000).checked_div(total).unwrap_or(0).min(1000) as u32, Relaxed);
    }

    /// As [`Self::set`], and fails once the job is called off.
    pub fn step(&self, done: usize, total: usize) -> io::Result<()> {
        self.set(done as u64, total as u64);
        self.check()
    }

    /// Fails once the job is called off.
    pub fn check(&self) -> io::Result<()> {
        if self.is_cancelled() {
            Err(io::Error::other(tr_later!("it was called off")))
        } else {
            Ok(())
        }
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
