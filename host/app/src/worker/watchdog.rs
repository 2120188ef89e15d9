//! Tells a call that hangs from one that is merely kept waiting.
//!
//! A call is charged for the processor time that it uses and for the time that it sleeps. It is not charged
//! while the worker is stopped, waits for a processor or waits for a disk. The watchdog is a thread of the
//! worker, so it stops when the worker does.

use std::fs::File;
use std::io::{Read, Seek};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use ability_api::host::{self, Hook};
use cpu_time::ProcessTime;

use super::status::{Activity, WorkerStatus};

const INTERVAL: Duration = Duration::from_millis(100);
/// The most that one call may spend in the pack's own code.
const OWN_LIMIT: Duration = Duration::from_secs(3);
/// The most that it may take with the host's services, or with the system's loader.
const TOTAL_LIMIT: Duration = Duration::from_secs(60);
/// A call that has used this many services is probably looping, so it pays for the rest itself.
const FREE_SERVICES: u32 = 1_000_000;

/// What the worker's main thread is doing at one moment.
#[derive(Clone, Copy, Default)]
struct Sample {
    status: WorkerStatus,
    /// See [`host::crossings`].
    crossings: u32,
    /// The processor time that the worker has used since the last sample.
    cpu: Duration,
    is_asleep: bool,
}

/// What the call in progress has been charged.
#[derive(Default)]
struct Account {
    /// The first sample of that call.
    first: Sample,
    own: Duration,
    total: Duration,
}

impl Account {
    /// Gives the limit that the call has reached, if any.
    fn charge(&mut self, sample: Sample) -> Option<Duration> {
        let (status, first) = (sample.status, self.first.status);
        if status.activity == Activity::Host
            || first.activity == Activity::Host
            || status.entries != first.entries
        {
            *self = Self { first: sample, ..Self::default() };
            return None;
        }
        let is_own = match status.activity {
            // A loader may wait for a virus scanner, and that cannot be told from a constructor that sleeps.
            Activity::Host | Activity::Loading => !sample.is_asleep,
            // Reading stored state uses no services.
            Activity::Pack(site) if site.hook == Hook::Unknown => true,
            Activity::Pack(_) => {
                let services = sample.crossings.wrapping_sub(self.first.crossings) / 2;
                sample.crossings % 2 == 1 || services > FREE_SERVICES
            }
        };
        let spent = if sample.is_asleep { INTERVAL } else { sample.cpu.min(INTERVAL) };
        self.own += if is_own { spent } else { Duration::ZERO };
        self.total += spent;
        let limits = [(self.own, OWN_LIMIT), (self.total, TOTAL_LIMIT)];
        limits.into_iter().find(|(spent, limit)| spent >= limit).map(|(_, limit)| limit)
    }
}

pub(super) struct Watchdog {
    breadcrumb: PathBuf,
    /// Linux's account of this process, which cannot be opened once that is confined.
    stat: Option<File>,
}

impl Watchdog {
    pub(super) fn new(breadcrumb: &Path) -> Self {
        Self { breadcrumb: breadcrumb.to_owned(), stat: File::open("/proc/self/stat").ok() }
    }

    /// Returns once a call into a pack has hung, with the limit that it reached.
    pub(super) fn wait_for_hang(&self) -> Duration {
        let (mut account, mut last) = (Account::default(), ProcessTime::now());
        loop {
            thread::sleep(INTERVAL);
            let cpu = std::mem::replace(&mut last, ProcessTime::now()).elapsed();
            let status = WorkerStatus::read(&self.breadcrumb).unwrap_or_default();
            let is_asleep = status.activity != Activity::Host && self.is_asleep(cpu);
            let sample = Sample { status, crossings: host::crossings(), cpu, is_asleep };
            if let Some(limit) = account.charge(sample) {
                return limit;
            }
        }
    }

    /// Whether the main thread is waiting by its own choice. Only Linux says so; elsewhere it is taken to be if
    /// it has hardly used the processor.
    fn is_asleep(&self, cpu: Duration) -> bool {
        let mut stat = String::new();
        if let Some(mut file) = self.stat.as_ref() {
            let _ = file.rewind().and_then(|()| file.read_to_string(&mut stat));
        }
        stat.rsplit_once(") ").map_or(cpu < INTERVAL / 20, |(_, fields)| fields.starts_with('S'))
    }
}

#[cfg(test)]
mod tests {
    use ability_api::rawcode;
    use hotcast_sim::CallSite;

    use super::*;

    const IN_PACK: u32 = 1;
    const IN_SERVICE: u32 = 2;

    fn hook(crossings: u32, cpu: Duration, is_asleep: bool) -> Sample {
        let code = rawcode!("Xhex");
        let site = CallSite { pack: 0, export: 0, hook: Hook::Tick, alias: code, code };
        let status = WorkerStatus { activity: Activity::Pack(site), ..WorkerStatus::default() };
        Sample { status, crossings, cpu, is_asleep }
    }

    /// After how many seconds of real time these samples count as a hang, within five minutes.
    fn seconds_to_hang(sample: impl Fn(u32) -> Sample) -> Option<u32> {
        let mut account = Account::default();
        (0..3_000).find(|&count| account.charge(sample(count)).is_some()).map(|count| count / 10)
    }

    #[test]
    fn a_hook_pays_for_running_and_sleeping_but_not_for_being_starved() {
        assert_eq!(seconds_to_hang(|_| hook(IN_PACK, INTERVAL, false)), Some(3));
        assert_eq!(seconds_to_hang(|_| hook(IN_PACK, Duration::ZERO, true)), Some(3));
        assert_eq!(seconds_to_hang(|_| hook(IN_PACK, INTERVAL / 10, false)), Some(30));
        assert_eq!(seconds_to_hang(|_| hook(IN_PACK, Duration::ZERO, false)), None);
    }

    #[test]
    fn services_are_free_unless_there_is_no_end_to_them() {
        assert_eq!(seconds_to_hang(|_| hook(IN_SERVICE, INTERVAL, false)), Some(60));
        let looping = |count| hook(IN_SERVICE + 4 * FREE_SERVICES * count, INTERVAL, false);
        assert_eq!(seconds_to_hang(looping), Some(3));
    }

    #[test]
    fn each_call_starts_afresh() {
        let sample = |count| {
            let sample = hook(IN_PACK, INTERVAL, false);
            Sample { status: WorkerStatus { entries: count / 25, ..sample.status }, ..sample }
        };
        assert_eq!(seconds_to_hang(sample), None);
    }

    #[test]
    fn a_loader_may_wait_for_longer_than_a_constructor_may_run() {
        let status = WorkerStatus { activity: Activity::Loading, ..WorkerStatus::default() };
        let loading = Sample { status, ..Sample::default() };
        assert_eq!(seconds_to_hang(|_| Sample { is_asleep: true, ..loading }), Some(60));
        assert_eq!(seconds_to_hang(|_| Sample { cpu: INTERVAL, ..loading }), Some(3));
    }
}
