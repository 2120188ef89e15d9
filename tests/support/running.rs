use std::fs::File;
use std::io::{BufRead, BufReader};
use std::process::Child;

use serde_json::Value;

use super::{Finished, TestDir, poll};

/// `hotcast run map.toml`, under way. It does not outlive the test.
///
/// In real time, a map with no `duration` runs until [`finish`](Self::finish), so however slow the
/// machine is, no edit comes too late.
pub(crate) struct Running<'dir> {
    dir: &'dir TestDir,
    child: Child,
    /// The events that have not been waited past.
    trace: BufReader<File>,
}

impl<'dir> Running<'dir> {
    pub(crate) fn start(dir: &'dir TestDir, arguments: &str) -> Self {
        Self::start_with(dir, arguments, &[])
    }

    /// The same with these environment variables.
    pub(crate) fn start_with(
        dir: &'dir TestDir,
        arguments: &str,
        variables: &[(&str, &str)],
    ) -> Self {
        let file = |name| File::create(dir.path(name)).unwrap();
        file("trace.jsonl");
        let trace = BufReader::new(File::open(dir.path("trace.jsonl")).unwrap());
        let arguments = format!("run map.toml --json --trace trace.jsonl {arguments}");
        let child = dir
            .hotcast(&arguments)
            .envs(variables.iter().copied())
            .stdout(file("stdout"))
            .stderr(file("stderr"))
            .spawn();
        Self { dir, child: child.unwrap(), trace }
    }

    /// Waits for the next event of this kind.
    #[track_caller]
    pub(crate) fn next(&mut self, kind: &str) -> Value {
        self.next_where(kind, |_| true)
    }

    /// Waits for the next event of this kind that is `wanted`.
    #[track_caller]
    pub(crate) fn next_where(&mut self, kind: &str, wanted: impl Fn(&Value) -> bool) -> Value {
        let mut line = String::new();
        self.wait(&format!("a `{kind}` event"), |run| {
            // A line that is still being written is finished by a later read.
            while run.trace.read_line(&mut line).unwrap() > 0 && line.ends_with('\n') {
                let event: Value = serde_json::from_str(&std::mem::take(&mut line)).unwrap();
                if event["event"] == kind && wanted(&event) {
                    return Some(event);
                }
            }
            None
        })
    }

    /// Waits for these words on standard error.
    #[track_caller]
    pub(crate) fn hear(&mut self, words: &str) {
        self.wait(words, |run| run.dir.read_text("stderr").contains(words).then_some(()));
    }

    /// Ends the run, by giving the map a duration that has passed.
    #[track_caller]
    pub(crate) fn finish(self) -> Finished {
        self.dir.save("map.toml", format!("duration = 0\n{}", self.dir.read_text("map.toml")));
        self.ended()
    }

    /// Sends it a signal, such as `INT` for Ctrl-C.
    #[cfg(target_os = "linux")]
    pub(crate) fn signal(&self, name: &str) {
        self.dir.signal(self.child.id(), name);
    }

    #[cfg(target_os = "linux")]
    pub(crate) fn signal_worker(&self, name: &str) {
        self.children().into_iter().for_each(|worker| self.dir.signal(worker, name));
    }

    /// Waits for it to end.
    #[track_caller]
    pub(crate) fn ended(mut self) -> Finished {
        let status = poll(|| self.child.try_wait().unwrap());
        let [stdout, stderr] = ["stdout", "stderr"].map(|file| self.dir.read_text(file));
        let Some(status) = status else { panic!("the run did not end\n{stderr}") };
        Finished { status, stdout, stderr }
    }

    /// The ids of the processes that it has started and that are still there.
    #[cfg(target_os = "linux")]
    pub(crate) fn children(&self) -> Vec<u32> {
        let parent = format!("\nPPid:\t{}\n", self.child.id());
        let processes = std::fs::read_dir("/proc").unwrap().flatten();
        let children = processes.filter(|process| {
            std::fs::read_to_string(process.path().join("status"))
                .is_ok_and(|status| status.contains(&parent))
        });
        children.filter_map(|process| process.file_name().to_str()?.parse().ok()).collect()
    }

    #[track_caller]
    fn wait<T>(&mut self, what: &str, mut find: impl FnMut(&mut Self) -> Option<T>) -> T {
        let found = poll(|| {
            let has_ended = self.child.try_wait().unwrap().is_some();
            find(self).map(Some).or(has_ended.then_some(None))
        });
        let Some(Some(found)) = found else {
            panic!("{what} never came\n{}", self.dir.read_text("stderr"))
        };
        found
    }
}

impl Drop for Running<'_> {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
