//! Ctrl-C. The first asks a run to end and write its results, and a second ends the process.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

use miette::{Result, miette};
use signal_hook::consts::SIGINT;
use signal_hook::flag;

static HAS_COME: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// From now on the first Ctrl-C is only noted. Call it once, when there is a run to lose.
pub(crate) fn catch() -> Result<()> {
    // Handlers run in this order, so the first sees only what an earlier signal has set.
    flag::register_conditional_default(SIGINT, Arc::clone(&HAS_COME))
        .and_then(|_| flag::register(SIGINT, Arc::clone(&HAS_COME)))
        .map(drop)
        .map_err(|error| miette!("Ctrl-C cannot be caught: {error}"))
}

pub(crate) fn has_come() -> bool {
    HAS_COME.load(Ordering::Relaxed)
}
