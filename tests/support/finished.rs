use std::process::{Command, ExitStatus};

use serde_json::Value;

use super::assert_says;

/// A command that has ended. Its checks fail with all that it printed.
#[derive(Debug)]
#[must_use = "check how it ended"]
pub(crate) struct Finished {
    pub(crate) status: ExitStatus,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

pub(crate) trait Finish {
    /// Runs it to its end.
    fn finish(&mut self) -> Finished;
}

impl Finish for Command {
    fn finish(&mut self) -> Finished {
        let output = self.output().unwrap_or_else(|error| panic!("{self:?}: {error}"));
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        Finished {
            status: output.status,
            stdout: text(&output.stdout),
            stderr: text(&output.stderr),
        }
    }
}

impl Finished {
    #[track_caller]
    pub(crate) fn exits(&self, code: i32) -> &Self {
        let Self { status, stdout, stderr } = self;
        assert_eq!(status.code(), Some(code), "{status}\n{stdout}\n{stderr}");
        self
    }

    /// Checks that it turned its input down, in these words and with no result.
    #[track_caller]
    pub(crate) fn refuses(&self, words: &[&str]) {
        assert_says(&self.exits(2).stderr, words);
        assert!(!self.stderr.contains("panicked"), "{}", self.stderr);
        assert_eq!(self.stdout, "");
    }

    /// Its whole standard output, as JSON.
    #[track_caller]
    pub(crate) fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}: {self:#?}"))
    }

    /// The JSON result of a command that succeeded.
    #[track_caller]
    pub(crate) fn report(&self) -> Value {
        self.exits(0).json()
    }

    /// The final hash of a run that succeeded.
    #[track_caller]
    pub(crate) fn hash(&self) -> String {
        super::text(&self.report()["hash"]).to_owned()
    }
}
