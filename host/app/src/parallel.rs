//! Doing jobs on several threads, with results that do not depend on how many.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::sync::{Mutex, PoisonError, mpsc};
use std::thread;

use clap::Args;
use miette::Result;

use crate::signals;
use crate::worker::WorkerMode;

#[derive(Args, Clone, Copy, Default)]
pub(crate) struct Jobs {
    /// How many workers run at once [default: one for each core]
    #[arg(long, short, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
}

impl Jobs {
    /// Workers in one process would share their packs' statics, so there is only one of those.
    pub(crate) fn threads(self, worker_mode: WorkerMode) -> usize {
        let cores = || thread::available_parallelism().map_or(1, NonZeroUsize::get);
        match worker_mode {
            WorkerMode::Confined | WorkerMode::Unconfined => {
                self.jobs.map_or_else(cores, usize::from)
            }
            WorkerMode::InProcess => 1,
        }
    }
}

/// Does each job on one of the threads, and hands the results to `take` in the order of their jobs. A thread keeps its
/// `State` from one job to the next. After an error or a signal no more jobs begin.
pub(crate) fn in_order<Job, State, Done: Send>(
    jobs: impl Iterator<Item = Job> + Send,
    threads: usize,
    work: impl Fn(&mut Option<State>, Job) -> Done + Sync,
    mut take: impl FnMut(Done) -> Result<()>,
) -> Result<()> {
    let jobs = Mutex::new(jobs.take_while(|_| signals::received().is_none()).enumerate());
    let next = || jobs.lock().unwrap_or_else(PoisonError::into_inner).next();
    thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for sender in vec![sender; threads] {
            let (next, work) = (&next, &work);
            let run = move || {
                let mut state = None;
                while let Some((number, job)) = next() {
                    if sender.send((number, work(&mut state, job))).is_err() {
                        break;
                    }
                }
            };
            // With `--in-process` the simulation runs here, and needs the stack that a main thread has.
            let spawned = thread::Builder::new().stack_size(8 << 20).spawn_scoped(scope, run);
            spawned.map_err(|error| miette::miette!("a thread cannot be started: {error}"))?;
        }
        let (mut early, mut due) = (BTreeMap::new(), 0);
        for (number, done) in results {
            early.insert(number, done);
            while let Some(done) = early.remove(&due) {
                take(done)?;
                due += 1;
            }
        }
        Ok(())
    })
}
