//! Running cargo, and stopping it with all that it started.

use std::io::{self, Read};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

use super::{BuildError, Job};

/// Lets one thread stop a [`Job`] that another is running.
#[derive(Clone, Default)]
pub(crate) struct CancelToken(Arc<Mutex<State>>);

#[derive(Default)]
struct State {
    is_cancelled: bool,
    child: Option<Child>,
}

impl CancelToken {
    pub(crate) fn cancel(&self) {
        let mut state = self.state();
        state.is_cancelled = true;
        if let Some(child) = &mut state.child {
            kill_tree(child);
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// What a run of cargo printed, and how it ended.
pub(super) struct Output {
    pub(super) status: ExitStatus,
    pub(super) stdout: String,
    pub(super) stderr: String,
}

impl Output {
    /// Cargo's own account of why it failed in `folder`.
    pub(super) fn complaint(&self, folder: &Path) -> String {
        // A verbose run first lists all that it did.
        let first_error = self.stderr.find("\nerror").filter(|_| !self.stderr.starts_with("error"));
        match self.stderr[first_error.unwrap_or(0)..].trim() {
            "" => format!("cargo ended ({}) in {}", self.status, folder.display()),
            text => text.to_owned(),
        }
    }
}

impl Job {
    pub(super) fn check_cancelled(&self) -> Result<(), BuildError> {
        let is_cancelled = self.cancel.as_ref().is_some_and(|token| token.state().is_cancelled);
        if is_cancelled { Err(BuildError::Cancelled) } else { Ok(()) }
    }

    /// Runs cargo, or the compiler, until it ends or is cancelled.
    pub(super) fn output(&self, mut command: Command) -> Result<Output, BuildError> {
        let failed = || BuildError::io("run cargo in", &self.folder);
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        // A build in the foreground stays in our process group, so that Ctrl-C reaches it.
        #[cfg(unix)]
        if self.cancel.is_some() {
            std::os::unix::process::CommandExt::process_group(&mut command, 0);
        }

        let token = self.cancel.clone().unwrap_or_default();
        let (stdout, stderr) = {
            let mut state = token.state();
            if state.is_cancelled {
                return Err(BuildError::Cancelled);
            }
            let child = command.spawn().map_err(|cause| match cause.kind() {
                io::ErrorKind::NotFound => BuildError::NoCargo {
                    folder: self.folder.clone(),
                    program: self.cargo.program.clone(),
                },
                _ => failed()(cause),
            })?;
            let child = state.child.insert(child);
            (child.stdout.take(), child.stderr.take())
        };
        let (stdout, stderr) = thread::scope(|scope| {
            let stderr = scope.spawn(|| read_all(stderr));
            (read_all(stdout), stderr.join().expect("reading does not panic"))
        });
        // Taken before it is reaped, so that `cancel` cannot signal a process id that has been reused.
        let mut child = token.state().child.take().expect("it was put there above");
        Ok(Output {
            status: child.wait().map_err(failed())?,
            stdout: stdout.map_err(failed())?,
            stderr: stderr.map_err(failed())?,
        })
    }
}

fn read_all(pipe: Option<impl Read>) -> io::Result<String> {
    let mut bytes = Vec::new();
    pipe.expect("the stream is piped").read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// Kills cargo and its compilers. One that was left running could overwrite the next build's library.
/// Each step fails only if the processes have already ended.
fn kill_tree(cargo: &mut Child) {
    #[cfg(unix)]
    {
        use rustix::process::{Pid, Signal, kill_process_group};
        let _ = kill_process_group(Pid::from_child(cargo), Signal::KILL);
    }
    #[cfg(windows)]
    let _ = Command::new("taskkill").args(["/T", "/F", "/PID", &cargo.id().to_string()]).output();
    let _ = cargo.kill();
}
