//! The watcher's builds, which run one at a time on a thread of their own.

use std::collections::VecDeque;
use std::path::Path;
use std::sync::mpsc::Sender;
use std::thread::{self, JoinHandle};

use super::dispatcher::Message;
use crate::cargo::{CancelToken, Inputs, Job};
use crate::{BuildError, Built, Cargo, Profile, Target};

/// After this many builds in a row have been cancelled, the next runs to its end. Otherwise a build script
/// that writes one of its crate's sources would cancel every build that ran it.
const MAX_CANCELLED: u32 = 3;

/// Packs are named by their positions in the dispatcher's list. Dropping it cancels a build in progress.
pub(super) struct BuildQueue {
    cargo: Cargo,
    messages: Sender<Message>,
    /// The packs that have been saved. Each is at most once in this list and the next.
    waiting: VecDeque<usize>,
    /// Those that await a build only because their watch has begun. A checkout has dozens, which no save should wait for.
    backlog: VecDeque<usize>,
    running: Option<Running>,
    cancelled_in_a_row: u32,
}

struct Running {
    pack: usize,
    cancel: CancelToken,
    thread: JoinHandle<()>,
}

impl BuildQueue {
    /// A queue that sends each build's outcome to `messages`.
    pub(super) fn new(cargo: Cargo, messages: Sender<Message>) -> Self {
        let (waiting, backlog) = Default::default();
        Self { cargo, messages, waiting, backlog, running: None, cancelled_in_a_row: 0 }
    }

    /// Queues the first build of a pack, for when no other is wanted.
    pub(super) fn request_when_idle(&mut self, pack: usize) {
        self.backlog.push_back(pack);
    }

    /// Queues a build of the pack, and cancels any that is under way, whose result would be out of date.
    pub(super) fn request(&mut self, pack: usize) {
        self.backlog.retain(|&other| other != pack);
        if !self.is_waiting(pack) {
            self.waiting.push_back(pack);
        }
        if let Some(running) = self.running.as_ref().filter(|running| running.pack == pack)
            && self.cancelled_in_a_row < MAX_CANCELLED
        {
            running.cancel.cancel();
        }
    }

    pub(super) fn is_waiting(&self, pack: usize) -> bool {
        self.waiting.contains(&pack)
    }

    /// Takes the pack to [`start`](Self::start) next, unless a build is running.
    pub(super) fn next(&mut self) -> Option<usize> {
        if self.running.is_some() {
            return None;
        }
        self.waiting.pop_front().or_else(|| self.backlog.pop_front())
    }

    pub(super) fn start(&mut self, pack: usize, folder: &Path, last: Option<Inputs>) {
        let (cancel, messages) = (CancelToken::default(), self.messages.clone());
        let job = Job {
            cargo: self.cargo.clone(),
            folder: folder.to_owned(),
            profile: Profile::Editing,
            target: Target::host(),
            cancel: Some(cancel.clone()),
        };
        let thread = thread::spawn(move || {
            _ = messages.send(Message::BuildEnded(Box::new(job.run(last.as_ref()))))
        });
        self.running = Some(Running { pack, cancel, thread });
    }

    /// Notes that the running build has ended, and returns its pack.
    pub(super) fn end(&mut self, outcome: &Result<Built, BuildError>) -> Option<usize> {
        let was_cancelled = matches!(outcome, Err(BuildError::Cancelled));
        self.cancelled_in_a_row = if was_cancelled { self.cancelled_in_a_row + 1 } else { 0 };
        self.running.take().map(|running| running.pack)
    }
}

impl Drop for BuildQueue {
    fn drop(&mut self) {
        if let Some(running) = self.running.take() {
            running.cancel.cancel();
            let _ = running.thread.join();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_saved_pack_is_built_before_those_that_nobody_has_touched() {
        let mut queue = BuildQueue::new(Cargo::from_env(), std::sync::mpsc::channel().0);
        (0..4).for_each(|pack| queue.request_when_idle(pack));
        queue.request(2);
        assert_eq!(Vec::from_iter(std::iter::from_fn(|| queue.next())), [2, 0, 1, 3]);
    }
}
