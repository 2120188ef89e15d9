//! A worker in a process of its own: starting it, waiting for it, and telling how it died.

use std::io::{self, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use hotcast_model::Event;
use hotcast_packs::Breadcrumb;
use hotcast_sim::Detail;

use super::console::{Printed, relay};
use super::link::WorkerExit;
use super::protocol::{Answer, Channel, Envelope, Reply, Request};
use super::status::{Activity, WorkerStatus};

/// How long to wait for the last of what a dead worker printed. Only a process that a pack started, and
/// that holds the pipe open, makes it take this long.
const STDERR_TIMEOUT: Duration = Duration::from_secs(2);

pub(super) struct Process {
    child: Child,
    requests: Channel<ChildStdin>,
    replies: Receiver<Reply>,
    /// Whether its standard error spoke of a stack overflow, once all of that has been passed on.
    console: Option<Receiver<bool>>,
    /// Gets word of each mark in its standard error.
    marks: Receiver<()>,
    breadcrumb: PathBuf,
}

impl Process {
    /// `staging` is the private folder that the worker removes if the front dies.
    pub(super) fn spawn(staging: &Path, printed: Option<Printed>) -> io::Result<Self> {
        let breadcrumb = tempfile::Builder::new().prefix("worker-").tempfile_in(staging)?.keep()?.1;
        // Here a full disk can be named; in the worker it would look like a crash.
        Breadcrumb::create(&breadcrumb).map_err(|error| {
            io::Error::other(format!("{} cannot be written in: {error}", staging.display()))
        })?;
        let mut command = Command::new(executable()?);
        command
            .arg("worker")
            .arg(&breadcrumb)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        #[cfg(unix)]
        {
            use std::os::unix::process::CommandExt;
            // Ctrl-C is for the front. The worker outlives it just long enough to tidy up.
            command.arg0("hotcast").process_group(0);
        }
        #[cfg(windows)]
        {
            const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
            std::os::windows::process::CommandExt::creation_flags(
                &mut command,
                CREATE_NEW_PROCESS_GROUP,
            );
        }
        let mut child = command.spawn()?;
        let (Some(requests), Some(stdout), Some(stderr)) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take())
        else {
            unreachable!("all three were piped");
        };

        let (sender, replies) = mpsc::sync_channel(64);
        thread::spawn(move || {
            let mut stdout = Channel::new(BufReader::new(stdout));
            while stdout.receive().is_ok_and(|reply| sender.send(reply).is_ok()) {}
        });
        let (overflow, console) = mpsc::channel();
        let (mark, marks) = mpsc::channel();
        thread::spawn(move || overflow.send(relay(stderr, printed.as_ref(), &mark)));
        Ok(Self {
            child,
            requests: Channel::new(requests),
            replies,
            console: Some(console),
            marks,
            breadcrumb,
        })
    }

    pub(super) fn ask(
        &mut self,
        envelope: &Envelope,
        events: &mut Vec<Event>,
    ) -> Result<Answer, WorkerExit> {
        // If this fails the worker is dead, which waiting for its reply finds out.
        let _ = self.requests.send(envelope);
        loop {
            match self.replies.recv() {
                Ok(Reply::Events(more)) => events.extend(more),
                Ok(Reply::Answer(answer)) => return Ok(answer),
                Ok(Reply::Hung(limit)) => {
                    let cause = format!("did not return within {} s", limit.as_secs());
                    return Err(self.exit_report(Some(cause)));
                }
                Err(_) => return Err(self.exit_report(None)),
            }
        }
    }

    /// Waits until all that it has printed so far has been read.
    pub(super) fn flush_console(&mut self) {
        if self.ask(&Envelope(Request::MarkConsole, Detail::Silent), &mut Vec::new()).is_ok() {
            let _ = self.marks.recv_timeout(STDERR_TIMEOUT);
        }
    }

    pub(super) fn id(&self) -> u32 {
        self.child.id()
    }

    fn status(&self) -> WorkerStatus {
        WorkerStatus::read(&self.breadcrumb).unwrap_or_default()
    }

    fn exit_report(&mut self, known_cause: Option<String>) -> WorkerExit {
        let status = self.stop();
        let WorkerStatus { activity, tick, .. } = self.status();
        let overflowed = self.drain_console();
        let was_killed = known_cause.is_none() && status.as_ref().is_ok_and(is_kill);
        let cause = known_cause.unwrap_or_else(|| match status {
            _ if overflowed => "overflowed its stack".into(),
            Ok(status) => describe(status),
            Err(error) => format!("was lost: {error}"),
        });
        WorkerExit {
            cause,
            site: if let Activity::Pack(site) = activity { Some(site) } else { None },
            tick,
            was_killed,
        }
    }

    /// A process that has already ended keeps its own status.
    fn stop(&mut self) -> io::Result<ExitStatus> {
        let _ = self.child.kill();
        self.child.wait()
    }

    /// Waits for the last of what it printed, and says whether it overflowed its stack.
    fn drain_console(&mut self) -> bool {
        self.console.take().is_some_and(|console| console.recv_timeout(STDERR_TIMEOUT) == Ok(true))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.stop();
        self.drain_console();
        let _ = std::fs::remove_file(&self.breadcrumb);
    }
}

/// This very executable, even if a rebuild has since replaced its file.
fn executable() -> io::Result<PathBuf> {
    let own = Path::new("/proc/self/exe");
    if cfg!(target_os = "linux") && own.exists() { Ok(own.into()) } else { std::env::current_exe() }
}

#[cfg(unix)]
fn is_kill(status: &ExitStatus) -> bool {
    std::os::unix::process::ExitStatusExt::signal(status) == Some(signal_hook::consts::SIGKILL)
}

/// Here a process that is killed looks like one that has exited.
#[cfg(not(unix))]
fn is_kill(_: &ExitStatus) -> bool {
    false
}

fn describe(status: ExitStatus) -> String {
    #[cfg(unix)]
    match std::os::unix::process::ExitStatusExt::signal(&status) {
        Some(6) => return "aborted (SIGABRT)".into(),
        Some(11) => return "crashed with a segmentation fault (SIGSEGV)".into(),
        _ => {}
    }
    match status.code() {
        Some(code) => format!("exited the process with status {code}"),
        None => format!("crashed ({status})"),
    }
}
