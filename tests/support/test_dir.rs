use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use tempfile::TempDir;

use super::{Finish, Finished, Running, Trace, packs};

/// One test's folder, outside the checkout. Commands run in it, with no display, and with a home and a
/// temporary folder of their own.
pub(crate) struct TestDir(TempDir);

impl TestDir {
    pub(crate) fn new() -> Self {
        let dir = Self(TempDir::new().unwrap());
        fs::create_dir(dir.path("tmp")).unwrap();
        dir
    }

    /// A folder with a `map.toml`.
    pub(crate) fn with_map(map: &str) -> Self {
        let dir = Self::new();
        dir.save("map.toml", map);
        dir
    }

    pub(crate) fn path(&self, file: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(file)
    }

    pub(crate) fn read(&self, file: &str) -> Vec<u8> {
        fs::read(self.path(file)).unwrap_or_else(|error| panic!("{file}: {error}"))
    }

    pub(crate) fn read_text(&self, file: &str) -> String {
        String::from_utf8(self.read(file)).unwrap()
    }

    /// Writes a file by rename, as editors and cargo do, so that it is never seen half-written.
    pub(crate) fn save(&self, file: impl AsRef<Path>, contents: impl AsRef<[u8]>) {
        let (draft, path) = (self.path(".draft"), self.path(file));
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&draft, contents).unwrap();
        fs::rename(draft, path).unwrap();
    }

    /// Saves a file with `old`, which must be in it, replaced.
    pub(crate) fn edit(&self, file: &str, old: &str, new: &str) {
        let text = self.read_text(file);
        assert!(text.contains(old), "{file} does not have `{old}`");
        self.save(file, text.replace(old, new));
    }

    /// Copies a folder here, with all that is under it.
    pub(crate) fn copy(&self, from: &Path, to: impl AsRef<Path>) {
        for file in packs::files_under(from) {
            self.save(to.as_ref().join(&file), fs::read(from.join(file)).unwrap());
        }
    }

    /// Any program, in this folder's surroundings.
    pub(crate) fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(self.0.path())
            .env("TMPDIR", self.path("tmp"))
            .env("HOTCAST_HOME", self.path("home"))
            .env("CARGO_TARGET_DIR", packs::target_folder())
            .env("NO_COLOR", "1")
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY")
            .stdin(Stdio::null());
        command
    }

    /// `hotcast`, with arguments that are separated by spaces.
    pub(crate) fn hotcast(&self, arguments: &str) -> Command {
        let mut command = self.command(env!("CARGO_BIN_EXE_hotcast"));
        command.args(arguments.split_whitespace());
        command
    }

    /// Runs `hotcast` to its end.
    pub(crate) fn run(&self, arguments: &str) -> Finished {
        self.hotcast(arguments).finish()
    }

    /// Starts `hotcast run map.toml --realtime` with these further arguments.
    pub(crate) fn start(&self, arguments: &str) -> Running<'_> {
        Running::start(self, &format!("--realtime {arguments}"))
    }

    /// Sends a signal, such as `TERM`, to a process that this test has started.
    #[cfg(target_os = "linux")]
    pub(crate) fn signal(&self, process: u32, name: &str) {
        self.command("sh").args(["-c", &format!("kill -{name} {process}")]).finish().exits(0);
    }

    /// What has been written to `trace.jsonl`.
    pub(crate) fn trace(&self) -> Trace {
        Trace::parse(&fs::read_to_string(self.path("trace.jsonl")).unwrap_or_default())
    }

    /// Checks that nothing has been left in the temporary folder.
    #[track_caller]
    pub(crate) fn assert_no_litter(&self) {
        let litter: Vec<_> = fs::read_dir(self.path("tmp")).unwrap().collect();
        assert!(litter.is_empty(), "{litter:?}");
    }
}
