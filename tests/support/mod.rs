//! What the tests share: a folder to work in, runs of the binary, and packs to give it.

mod finished;
pub(crate) mod packs;
mod running;
pub(crate) mod scenes;
mod test_dir;
mod trace;

use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

pub(crate) use finished::{Finish, Finished};
pub(crate) use running::Running;
pub(crate) use test_dir::TestDir;
pub(crate) use trace::{Trace, assert_says, number, text};

/// How long a wait lasts before the test gives up. Nothing should come near it, but a build can queue
/// behind a cold one on a busy machine.
pub(crate) const PATIENCE: Duration = Duration::from_secs(300);

/// The root of the workspace.
pub(crate) fn checkout() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap()
}

/// The workspace's target folder.
pub(crate) fn target_folder() -> &'static Path {
    Path::new(env!("CARGO_BIN_EXE_hotcast")).ancestors().nth(2).unwrap()
}

/// One set of Warcraft III's own tables, such as `roc`.
pub(crate) fn game_data(set: &str) -> PathBuf {
    let root = std::env::var_os("HOTCAST_GAME_DATA").expect("HOTCAST_GAME_DATA is not set");
    Path::new(&root).join("warcraft").join(set)
}

/// Asks until there is an answer, or until patience runs out.
pub(crate) fn poll<T>(mut ask: impl FnMut() -> Option<T>) -> Option<T> {
    let deadline = Instant::now() + PATIENCE;
    loop {
        match ask() {
            None if Instant::now() < deadline => thread::sleep(Duration::from_millis(10)),
            answer => return answer,
        }
    }
}
