//! A worker in a process of its own: starting it, waiting for it, and telling how it died.

use std::io::{self, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError, Weak};
use std::thread;
use std::time::Duration;

use hotcast_model::Event;
use hotcast_packs::Breadcrumb;
use hotcast_sim::Detail;

use super::console::{Printed, relay};
use super::exit_status::{describe, is_kill, too_many_threads};
use super::link::WorkerExit;
use super::protocol::{Answer, Channel, Envelope, LONGEST_REPLY, Reply, Request};
use super::status::{Activity, WorkerStatus};

/// How long to wait for the last of what a dead worker printed. Only a process that a pack started, and
/// that holds the pipe open, makes it take this long.
const STDERR_TIMEOUT: Duration = Duration::from_secs(2);

/// How often a confined worker's threads are counted.
const COUNTING_INTERVAL: Duration = Duration::from_millis(100);
/// The most memory that the events of one request may take.
const MOST_EVENT_BYTES: usize = 2 << 30;
/// How many replies may wait to be dealt with.
const WAITING_REPLIES: usize = 8;

/// The child, and why the front ended it if it did.
struct Supervised {
    child: Mutex<Child>,
    offence: OnceLock<String>,
}

impl Supervised {
    fn child(&self) -> MutexGuard<'_, Child> {
        self.child.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(super) struct Process {
    supervised: Arc<Supervised>,
    requests: Channel<ChildStdin>,
    /// Each with its length.
    replies: Receiver<io::Result<(Reply, usize)>>,
    /// Whether its standard error spoke of a stack overflow, once all of that has been passed on.
    console: Option<Receiver<bool>>,
    /// Gets word of each mark in its standard error.
    marks: Receiver<()>,
    breadcrumb: PathBuf,
}

impl Process {
    /// `staging` is the private folder that the worker may read, and empties if the front dies.
    pub(super) fn spawn(
        staging: &Path,
        printed: Option<Printed>,
        is_confined: bool,
    ) -> io::Result<Self> {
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
        if is_confined {
            let kept = hotcast_confine::ENVIRONMENT
                .into_iter()
                .filter_map(|name| Some((name, std::env::var_os(name)?)));
            command.env_clear().envs(kept);
        } else {
            command.arg("--unconfined");
        }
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

        let supervised =
            Arc::new(Supervised { child: Mutex::new(child), offence: OnceLock::new() });
        if is_confined {
            let supervised = Arc::downgrade(&supervised);
            thread::spawn(move || limit_threads(&supervised));
        }

        let (sender, replies) = mpsc::sync_channel(WAITING_REPLIES);
        thread::spawn(move || {
            let mut stdout = Channel::new(BufReader::new(stdout));
            loop {
                let reply =
                    stdout.receive(LONGEST_REPLY).map(|reply| (reply, stdout.last_length()));
                if reply.is_err() | sender.send(reply).is_err() {
                    return;
                }
            }
        });
        let (overflow, console) = mpsc::channel();
        let (mark, marks) = mpsc::sync_channel(1);
        thread::spawn(move || overflow.send(relay(stderr, printed.as_ref(), &mark)));
        Ok(Self {
            supervised,
            requests: Channel::new(requests),
            replies,
            console: Some(console),
            marks,
            breadcrumb,
        })
    }

    /// Waits for a new worker to be confined. If it cannot be, it has ended, and this says why.
    pub(super) fn await_confinement(&mut self) -> Result<(), String> {
        match self.replies.recv() {
            Ok(Ok((Reply::Confined(outcome), _))) => outcome,
            _ => Err(format!("it {}", self.exit_report(None).cause)),
        }
    }

    pub(super) fn ask(
        &mut self,
        envelope: &Envelope,
        events: &mut Vec<Event>,
    ) -> Result<Answer, WorkerExit> {
        // If this fails the worker is dead, which waiting for its reply finds out.
        let _ = self.requests.send(envelope);
        let mut bytes = 0;
        let cause = loop {
            match self.replies.recv() {
                Ok(Ok((Reply::Answer(answer), _))) => return Ok(answer),
                Ok(Ok((Reply::Events(more), length))) => {
                    bytes += length + size_of_val(&*more);
                    if bytes > MOST_EVENT_BYTES {
                        break Some("sent more events than can be kept".into());
                    }
                    events.extend(more);
                }
                Ok(Ok((Reply::Hung(limit), _))) => {
                    break Some(format!("did not return within {} s", limit.as_secs()));
                }
                Ok(Ok((Reply::Confined(_), _))) => {
                    break Some("sent a message that makes no sense".into());
                }
                Ok(Err(error)) if error.kind() == io::ErrorKind::InvalidData => {
                    break Some(error.to_string());
                }
                Ok(Err(_)) | Err(_) => break self.supervised.offence.get().cloned(),
            }
        };
        Err(self.exit_report(cause))
    }

    /// Waits until all that it has printed so far has been read.
    pub(super) fn flush_console(&mut self) {
        if self.ask(&Envelope(Request::MarkConsole, Detail::Silent), &mut Vec::new()).is_ok() {
            let _ = self.marks.recv_timeout(STDERR_TIMEOUT);
        }
    }

    pub(super) fn id(&self) -> u32 {
        self.supervised.child().id()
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
        let mut child = self.supervised.child();
        let _ = child.kill();
        child.wait()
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

/// Ends the worker if it ever has too many.
fn limit_threads(supervised: &Weak<Supervised>) {
    while let Some(supervised) = supervised.upgrade() {
        let mut child = supervised.child();
        // Once it has been waited for, its id may be another's.
        if matches!(child.try_wait(), Ok(None)) && hotcast_confine::has_too_many_threads(child.id())
        {
            supervised.offence.get_or_init(too_many_threads);
            let _ = child.kill();
        }
        drop(child);
        thread::sleep(COUNTING_INTERVAL);
    }
}
