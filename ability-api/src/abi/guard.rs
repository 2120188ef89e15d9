//! Catches a pack's panics on the pack's side, with their message and place.

use std::cell::Cell;
use std::fmt;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Mutex, Once, PoisonError};

use abi_stable::StableAbi;
use abi_stable::std_types::{RResult, RString};

/// Why a call into a pack did not finish.
#[repr(C)]
#[derive(Clone, Debug, StableAbi)]
pub struct Fault {
    message: RString,
    /// `file:line:column`, or empty.
    place: RString,
}

impl Fault {
    /// What went wrong.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The source line of a panic.
    pub fn place(&self) -> Option<&str> {
        Some(self.place.as_str()).filter(|place| !place.is_empty())
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.place() {
            Some(place) => write!(f, "{} (at {place})", self.message),
            None => f.write_str(&self.message),
        }
    }
}

thread_local! {
    // It has no destructor, so it takes none of the process's few thread keys.
    static GUARDED: Cell<bool> = const { Cell::new(false) };
}

static LAST_PLACE: Mutex<String> = Mutex::new(String::new());

/// Replaces this library's panic hook for guarded calls only. The default hook would print, and under
/// `RUST_BACKTRACE` keep tens of megabytes of symbols for each build that ever panicked.
pub(super) fn install_hook() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        let previous = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if GUARDED.get() {
                *LAST_PLACE.lock().unwrap_or_else(PoisonError::into_inner) =
                    info.location().map(ToString::to_string).unwrap_or_default();
            } else {
                previous(info);
            }
        }));
    });
}

/// Runs a pack's code.
#[inline(always)]
pub(super) fn guarded<T>(body: impl FnOnce() -> Result<T, String>) -> RResult<T, Fault> {
    let outer = GUARDED.replace(true);
    let result = panic::catch_unwind(AssertUnwindSafe(body));
    GUARDED.set(outer);
    let (message, place) = match result {
        Ok(Ok(value)) => return RResult::ROk(value),
        Ok(Err(message)) => (message, String::new()),
        Err(payload) => {
            let text = payload.downcast_ref::<String>().map(String::as_str);
            let text = text.or_else(|| payload.downcast_ref::<&str>().copied());
            let mut place = LAST_PLACE.lock().unwrap_or_else(PoisonError::into_inner);
            (format!("panicked: {}", text.unwrap_or("no message")), std::mem::take(&mut *place))
        }
    };
    RResult::RErr(Fault { message: message.into(), place: place.into() })
}

/// Runs the host's code from inside a pack's. A linked-in pack shares this module with the host, whose
/// own panics must still be printed.
pub(super) fn unguarded<T>(body: impl FnOnce() -> T) -> std::thread::Result<T> {
    let outer = GUARDED.replace(false);
    let result = panic::catch_unwind(AssertUnwindSafe(body));
    GUARDED.set(outer);
    result
}
