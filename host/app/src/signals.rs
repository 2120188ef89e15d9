//! The signals that ask a run to end and write its results. A second Ctrl-C ends the process at once.

use std::ffi::c_int;
use std::io;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

use miette::{Result, miette};
use signal_hook::{consts, flag};

/// A request to end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Signal {
    /// SIGHUP: the terminal was closed.
    #[cfg(unix)]
    HangUp = consts::SIGHUP as isize,
    /// SIGINT: Ctrl-C.
    Interrupt = consts::SIGINT as isize,
    /// SIGTERM, from `kill`, `timeout` or a shutdown.
    Terminate = consts::SIGTERM as isize,
}

impl Signal {
    const ALL: &[Self] = &[
        #[cfg(unix)]
        Self::HangUp,
        Self::Interrupt,
        Self::Terminate,
    ];

    /// The status that a shell gives to a process which this signal kills.
    pub(crate) fn exit_status(self) -> u8 {
        128 + self as u8
    }
}

/// The number of the latest signal, or zero.
static RECEIVED: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// From now on the signals are only noted. Call it once, when there is a run to lose.
pub(crate) fn catch() -> Result<()> {
    // Only Ctrl-C is fatal the second time: a closing terminal and `timeout` both send their signal twice.
    // Handlers run in this order, so the first sees only what an earlier signal has set.
    let is_ending = Arc::<AtomicBool>::default();
    flag::register_conditional_default(consts::SIGINT, is_ending.clone())
        .and_then(|_| note_signals())
        .and_then(|()| flag::register(consts::SIGINT, is_ending).map(drop))
        .map_err(|error| miette!("signals cannot be caught: {error}"))
}

/// Keeps the signals from killing this process. A worker does only this: a shutdown signals every process,
/// and the front needs its worker to write a save.
pub(crate) fn note_signals() -> io::Result<()> {
    for &signal in Signal::ALL {
        #[cfg(unix)]
        if signal == Signal::HangUp && is_under_nohup() {
            continue;
        }
        flag::register_usize(signal as c_int, Arc::clone(&RECEIVED), signal as usize)?;
    }
    Ok(())
}

pub(crate) fn received() -> Option<Signal> {
    let number = RECEIVED.load(Ordering::Relaxed);
    Signal::ALL.iter().copied().find(|&signal| signal as usize == number)
}

/// Whether SIGHUP is being ignored, which a handler would undo.
#[cfg(target_os = "linux")]
fn is_under_nohup() -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let mask = mask.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok());
    mask.is_some_and(|mask| mask & (1 << (consts::SIGHUP - 1)) != 0)
}

/// Other systems have no safe way to ask, but `nohup` always takes both outputs off the terminal.
#[cfg(all(unix, not(target_os = "linux")))]
fn is_under_nohup() -> bool {
    use std::io::IsTerminal;
    !io::stdout().is_terminal() && !io::stderr().is_terminal()
}
