//! What a worker prints, which is what its packs do. It is passed on, or kept for whoever asked for the run.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::sync::mpsc::SyncSender;
use std::sync::{Arc, Mutex, PoisonError};

use crate::output::console::disarmed;

/// Ends a line that the worker prints when it is asked to.
const MARK: &[u8] = b"\0hotcast-mark\n";

/// Keeps what workers print, in place of standard error.
#[derive(Clone, Default)]
pub(crate) struct Printed(Arc<Mutex<String>>);

impl Printed {
    /// Past this many bytes it is passed on after all, so that a pack which prints without end cannot use up memory.
    const LIMIT: usize = 1 << 20;

    /// All since this was last called.
    pub(crate) fn take(&self) -> String {
        std::mem::take(&mut *self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// Says whether it had room.
    fn keep(&self, line: &str) -> bool {
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let has_room = kept.len() < Self::LIMIT;
        if has_room {
            kept.push_str(line);
        }
        has_room
    }
}

/// The worker's side.
pub(super) fn mark() {
    let _ = io::stderr().write_all(MARK);
}

/// Passes a worker's standard error on, in whole lines, and says whether it spoke of a stack overflow.
pub(super) fn relay(stderr: impl Read, printed: Option<&Printed>, marks: &SyncSender<()>) -> bool {
    /// A longer line is passed on in parts.
    const LINE_LIMIT: u64 = 1 << 16;
    let (mut stderr, mut line, mut overflowed) = (BufReader::new(stderr), Vec::new(), false);
    while (&mut stderr).take(LINE_LIMIT).read_until(b'\n', &mut line).is_ok_and(|read| read > 0) {
        overflowed |= line.trim_ascii_end().ends_with(b"has overflowed its stack");
        let before_mark = line.strip_suffix(MARK);
        let text = before_mark.unwrap_or(&line);
        let text = disarmed(&String::from_utf8_lossy(text));
        if !printed.is_some_and(|printed| printed.keep(&text)) {
            let _ = io::stderr().write_all(text.as_bytes());
        }
        if before_mark.is_some() {
            let _ = marks.try_send(());
        }
        line.clear();
    }
    overflowed
}
