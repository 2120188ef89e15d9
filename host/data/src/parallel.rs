//! Doing two things at once.

use std::{panic, thread};

/// Runs `first` on a thread of its own while this one runs `second`. A panic in either goes on here.
pub fn both<A: Send, B>(first: impl FnOnce() -> A + Send, second: impl FnOnce() -> B) -> (A, B) {
    thread::scope(|scope| {
        let (first, second) = (scope.spawn(first), second());
        (first.join().unwrap_or_else(|cause| panic::resume_unwind(cause)), second)
    })
}
