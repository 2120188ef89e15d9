//! Keeps the first input that panics at each place and goes on, and stops at one that hangs.

use std::collections::BTreeSet;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;
use std::{fs, panic, process, thread};

use cpu_time::ProcessTime;

/// In processor time, unlike libFuzzer's own, so that a busy machine does not look like a hang.
const TIME_LIMIT: Duration = Duration::from_secs(5);

/// The place and message of the present input's first panic. It counts even if the product contains it.
static PANIC: Mutex<Option<(String, String)>> = Mutex::new(None);
static PLACES: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
/// How many inputs have begun and ended, so it is odd while one runs.
static PROGRESS: AtomicU64 = AtomicU64::new(0);

pub(crate) fn watch() {
    panic::set_hook(Box::new(|info| {
        let place = info.location().map(ToString::to_string).unwrap_or_default();
        let message = info.payload_as_str().unwrap_or_default().to_owned();
        PANIC.lock().unwrap().get_or_insert((place, message));
    }));
    thread::spawn(|| {
        let (mut last, mut since) = (0, ProcessTime::now());
        loop {
            thread::sleep(Duration::from_millis(500));
            let progress = PROGRESS.load(Ordering::Relaxed);
            if progress != last || progress.is_multiple_of(2) {
                (last, since) = (progress, ProcessTime::now());
            } else if since.elapsed() > TIME_LIMIT {
                eprintln!("FINDING: an input has run for {TIME_LIMIT:?}");
                process::abort();
            }
        }
    });
}

pub(crate) fn try_input(target: &str, input: &[u8], run: fn(&[u8])) {
    PROGRESS.fetch_add(1, Ordering::Relaxed);
    let _ = panic::catch_unwind(|| run(input));
    PROGRESS.fetch_add(1, Ordering::Relaxed);
    let Some((place, message)) = PANIC.lock().unwrap().take() else { return };
    if PLACES.lock().unwrap().insert(place.clone()) {
        let file = place.rsplit("src/").next().unwrap_or_default().replace(['/', ':'], "-");
        let path = format!("findings/{target}-{file}");
        eprintln!("FINDING {path}: {place}: {message}");
        if let Err(error) = fs::create_dir_all("findings").and_then(|()| fs::write(&path, input)) {
            eprintln!("{path}: {error}");
            process::abort();
        }
    }
}
