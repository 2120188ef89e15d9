//! How a worker's process ended, in the same words on every system.

use std::process::ExitStatus;

const ABORTED: &str = "aborted";
const SEGFAULT: &str = "crashed with a segmentation fault";

pub(super) fn too_many_threads() -> String {
    format!("started more than {} threads", hotcast_confine::MOST_THREADS)
}

#[cfg(unix)]
pub(super) fn is_kill(status: &ExitStatus) -> bool {
    std::os::unix::process::ExitStatusExt::signal(status) == Some(signal_hook::consts::SIGKILL)
}

/// Here a process that is killed looks like one that has exited.
#[cfg(not(unix))]
pub(super) fn is_kill(_: &ExitStatus) -> bool {
    false
}

pub(super) fn describe(status: ExitStatus) -> String {
    #[cfg(unix)]
    match std::os::unix::process::ExitStatusExt::signal(&status) {
        Some(6) => return format!("{ABORTED} (SIGABRT)"),
        Some(11) => return format!("{SEGFAULT} (SIGSEGV)"),
        _ => {}
    }
    // Windows gives a crash as a status with its two top bits set.
    match status.code().map(i32::cast_unsigned) {
        Some(0xc000_0005) => format!("{SEGFAULT} (an access violation)"),
        Some(0xc000_00fd) => "overflowed its stack".into(),
        Some(0xc000_0129) => too_many_threads(),
        Some(0xc000_0409) => ABORTED.into(),
        Some(code @ 0xc000_0000..0xd000_0000) => format!("crashed (status {code:#X})"),
        Some(code) => format!("exited the process with status {}", code.cast_signed()),
        None => format!("crashed ({status})"),
    }
}
