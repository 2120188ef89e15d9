//! The watcher's thread: decides what each change calls for.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::folders::Folders;
use super::listing::Scope;
use super::subject::Subject;
use super::{Change, PackId};
use crate::cargo::Process;
use crate::{BuildError, Built, Cargo, Error, Location, Profile, Staged, Staging, Target};

/// How long an unusable library must lie still before it is reported: its writer may only have paused.
const GRACE: Duration = Duration::from_millis(250);

pub(super) enum Message {
    Watch(Request, Sender<Result<(), Error>>),
    Event(notify::Result<notify::Event>),
    BuildEnded(Result<Built, BuildError>),
    Stop,
}

pub(super) enum Request {
    Pack { id: PackId, location: Location, staging: Arc<Staging>, running: Option<u64> },
    File(PathBuf),
    Folder(PathBuf),
    Store(PathBuf),
}

/// What a change to a subject means. The numbers are positions in [`Dispatcher::packs`].
enum Role {
    Sources(usize),
    PackData(usize),
    Library(usize),
    /// Plain files, under the path that the caller gave.
    Files(PathBuf),
}

struct Pack {
    id: PackId,
    /// Its crate or its library.
    path: PathBuf,
    staging: Arc<Staging>,
    /// That of the last library that the caller is known to have.
    checksum: Option<u64>,
    /// Why its library file is unusable, and when to say so.
    complaint: Option<(Instant, Error)>,
}

impl Pack {
    fn deliver(&mut self, library: Staged, took: Duration) -> Change {
        if self.checksum.replace(library.checksum()) == Some(library.checksum()) {
            Change::Unchanged(self.id)
        } else {
            Change::Built { pack: self.id, library, took }
        }
    }

    fn fail(&self, cause: &dyn std::error::Error) -> Change {
        Change::Failed { pack: self.id, message: cause.to_string() }
    }

    /// Stages its library file, or starts the wait to complain about it.
    fn restage(&mut self) -> Option<Change> {
        self.complaint = None;
        match self.staging.stage(&self.path) {
            Ok(library) => return Some(self.deliver(library, Duration::ZERO)),
            Err(error) => self.complaint = Some((Instant::now() + GRACE, error)),
        }
        None
    }
}

struct Build {
    pack: usize,
    process: Process,
    waiter: JoinHandle<()>,
}

pub(super) struct Dispatcher {
    cargo: Cargo,
    messages: Sender<Message>,
    report: Box<dyn Fn(Change) + Send>,
    folders: Folders,
    subjects: Vec<(Subject, Role)>,
    packs: Vec<Pack>,
    /// The packs that wait for a build, each once.
    queue: VecDeque<usize>,
    build: Option<Build>,
}

impl Dispatcher {
    pub(super) fn new(
        cargo: Cargo,
        messages: Sender<Message>,
        report: Box<dyn Fn(Change) + Send>,
    ) -> Result<Self, Error> {
        let events = messages.clone();
        Ok(Self {
            cargo,
            messages,
            report,
            folders: Folders::new(move |event| _ = events.send(Message::Event(event)))?,
            subjects: Vec::new(),
            packs: Vec::new(),
            queue: VecDeque::new(),
            build: None,
        })
    }

    pub(super) fn run(mut self, inbox: &Receiver<Message>) {
        loop {
            let wait = self.due().map_or(Duration::MAX, |due| due - Instant::now());
            match inbox.recv_timeout(wait) {
                Ok(Message::Watch(request, reply)) => _ = reply.send(self.watch(request)),
                Ok(Message::Event(event)) => self.notice(event),
                Ok(Message::BuildEnded(outcome)) => self.end_build(outcome),
                Ok(Message::Stop) | Err(RecvTimeoutError::Disconnected) => return,
                Err(RecvTimeoutError::Timeout) => self.act_on_what_is_due(),
            }
            self.start_build();
        }
    }

    fn watch(&mut self, request: Request) -> Result<(), Error> {
        let folders = &mut self.folders;
        let (subject, path) = match request {
            Request::File(path) => (Subject::new(&path, Scope::File, folders)?, path),
            Request::Folder(path) => (Subject::new(&path, Scope::Folder, folders)?, path),
            Request::Store(path) => (Subject::awaiting(&path, Scope::Folder, folders)?, path),
            Request::Pack { id, location, staging, running } => {
                let path = location.path().to_owned();
                let pack = Pack { id, path, staging, checksum: running, complaint: None };
                return match location {
                    Location::Crate(_) => self.watch_crate(pack),
                    Location::Library(_) => self.watch_library(pack),
                };
            }
        };
        self.subjects.push((subject, Role::Files(path)));
        Ok(())
    }

    fn watch_crate(&mut self, pack: Pack) -> Result<(), Error> {
        let index = self.packs.len();
        let sources = Subject::new(&pack.path, Scope::Sources, &mut self.folders)?;
        let data = Subject::new(&pack.path, Scope::PackData, &mut self.folders)?;
        let is_edited = sources.listing().last_modified() > Some(pack.staging.created());
        if pack.checksum.is_none() || is_edited {
            self.queue.push_back(index);
        }
        self.subjects.extend([(sources, Role::Sources(index)), (data, Role::PackData(index))]);
        self.packs.push(pack);
        Ok(())
    }

    fn watch_library(&mut self, mut pack: Pack) -> Result<(), Error> {
        let library = Subject::new(&pack.path, Scope::File, &mut self.folders)?;
        if let Some(change @ Change::Built { .. }) = pack.restage() {
            (self.report)(change);
        }
        self.subjects.push((library, Role::Library(self.packs.len())));
        self.packs.push(pack);
        Ok(())
    }

    fn notice(&mut self, event: notify::Result<notify::Event>) {
        match event {
            Ok(event) if !event.need_rescan() => {
                self.folders.notice(&event);
                for path in &event.paths {
                    for (subject, role) in &mut self.subjects {
                        if subject.notice(event.kind, path)
                            && let Role::Library(pack) = *role
                            && let Some((due, _)) = &mut self.packs[pack].complaint
                        {
                            *due = Instant::now() + GRACE;
                        }
                    }
                }
            }
            // Events were lost, so nothing can be assumed.
            _ => {
                self.folders.retain(|_| false);
                self.subjects.iter_mut().for_each(|(subject, _)| subject.suspect());
            }
        }
    }

    /// When there is next something to do without a message.
    fn due(&self) -> Option<Instant> {
        let looks = self.subjects.iter().filter_map(|(subject, _)| subject.due());
        let complaints = self.packs.iter().filter_map(|pack| Some(pack.complaint.as_ref()?.0));
        looks.chain(complaints).min()
    }

    fn act_on_what_is_due(&mut self) {
        let now = Instant::now();
        for index in 0..self.subjects.len() {
            if self.subjects[index].0.due().is_some_and(|due| due <= now) {
                self.look(index);
            }
        }
        for pack in &mut self.packs {
            if let Some((_, error)) = pack.complaint.take_if(|(due, _)| *due <= now) {
                (self.report)(pack.fail(&error));
            }
        }
    }

    fn look(&mut self, subject: usize) {
        let (subject, role) = &mut self.subjects[subject];
        let (changed, watching) = subject.look(&mut self.folders);
        match *role {
            _ if changed.is_empty() => {}
            Role::Sources(pack) if self.queue.contains(&pack) => {}
            Role::Sources(pack) => self.queue.push_back(pack),
            Role::Library(pack) => self.packs[pack].restage().into_iter().for_each(&self.report),
            Role::PackData(pack) => {
                let Pack { id, path, .. } = &self.packs[pack];
                for file in changed {
                    (self.report)(Change::PackData { pack: *id, file: path.join(file) });
                }
            }
            Role::Files(ref root) => {
                changed.iter().for_each(|file| (self.report)(Change::File(join(root, file))));
            }
        }
        // For plain files there is nobody to tell. The next look tries again.
        if let Err(error) = watching
            && let Role::Sources(pack) | Role::PackData(pack) | Role::Library(pack) = *role
        {
            (self.report)(self.packs[pack].fail(&error));
        }
    }

    fn start_build(&mut self) {
        while self.build.is_none()
            && let Some(index) = self.queue.pop_front()
        {
            let pack = &self.packs[index];
            (self.report)(Change::Building(pack.id));
            match self.cargo.start(&pack.path, Profile::Editing, &Target::host()) {
                Ok(job) => {
                    let (process, messages) = (job.process.clone(), self.messages.clone());
                    let waiter =
                        thread::spawn(move || _ = messages.send(Message::BuildEnded(job.finish())));
                    self.build = Some(Build { pack: index, process, waiter });
                }
                Err(error) => (self.report)(pack.fail(&error)),
            }
        }
    }

    fn end_build(&mut self, outcome: Result<Built, BuildError>) {
        let Some(Build { pack: index, .. }) = self.build.take() else { return };
        let is_being_saved = self.subjects.iter().any(|(subject, role)| {
            matches!(*role, Role::Sources(pack) if pack == index) && subject.due().is_some()
        });
        if self.queue.contains(&index) {
            return;
        }
        if is_being_saved {
            // If the events turn out to have changed nothing, this build is repeated at little cost.
            return self.queue.push_back(index);
        }
        let pack = &mut self.packs[index];
        (self.report)(match outcome {
            Ok(Built { library, took, .. }) => match pack.staging.stage(&library) {
                Ok(library) => pack.deliver(library, took),
                Err(error) => pack.fail(&error),
            },
            Err(error) => pack.fail(&error),
        });
    }
}

impl Drop for Dispatcher {
    fn drop(&mut self) {
        if let Some(build) = self.build.take() {
            build.process.kill();
            let _ = build.waiter.join();
        }
    }
}

/// As [`Path::join`], which would end `root` with a separator if `relative` were empty.
fn join(root: &Path, relative: &Path) -> PathBuf {
    if relative.as_os_str().is_empty() { root.to_owned() } else { root.join(relative) }
}
