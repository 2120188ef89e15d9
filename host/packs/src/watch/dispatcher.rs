//! The watcher's thread: decides what each change calls for.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use super::builds::BuildQueue;
use super::folders::Folders;
use super::listing::Scope;
use super::subject::Subject;
use super::{Change, PackId};
use crate::cargo::Inputs;
use crate::{BuildError, Built, Cargo, Error, Location, Staged, Staging, layout};

/// How long an unusable library must stay unchanged before it is reported: its writer may only have paused.
const GRACE: Duration = Duration::from_millis(250);

pub(super) enum Message {
    Watch(Request, Sender<Result<(), Error>>),
    Event(notify::Result<notify::Event>),
    BuildEnded(Box<Result<Built, BuildError>>),
    Stop,
}

pub(super) enum Request {
    /// With what its running library was built from.
    Pack(Box<Pack>, Option<Box<Inputs>>),
    File(PathBuf),
    Folder(PathBuf),
    Store(PathBuf),
}

/// What a change to a subject means. The numbers are positions in [`Dispatcher::packs`].
enum Role {
    Sources(usize),
    /// A file or folder, other than the crate's own sources, that its build reads.
    Input(usize, PathBuf),
    PackData(usize),
    Library(usize),
    /// Plain files, under the path that the caller gave.
    Files(PathBuf),
}

pub(super) struct Pack {
    id: PackId,
    location: Location,
    /// That of its crate's last build.
    inputs: Option<Inputs>,
    staging: Arc<Staging>,
    /// That of the last library that the caller is known to have.
    checksum: Option<u64>,
    /// Why its library file is unusable, and when to say so.
    pending_error: Option<(Instant, Error)>,
}

impl Pack {
    pub(super) fn new(
        id: PackId,
        location: Location,
        staging: Arc<Staging>,
        checksum: Option<u64>,
    ) -> Self {
        Self { id, location, inputs: None, staging, checksum, pending_error: None }
    }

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

    /// Stages its library file, or starts the wait before its error is reported.
    fn restage(&mut self) -> Option<Change> {
        self.pending_error = None;
        match self.staging.stage(self.location.path()) {
            Ok(library) => return Some(self.deliver(library, Duration::ZERO)),
            Err(error) => self.pending_error = Some((Instant::now() + GRACE, error)),
        }
        None
    }
}

pub(super) struct Dispatcher {
    report: Box<dyn Fn(Change) + Send>,
    folders: Folders,
    subjects: Vec<(Subject, Role)>,
    packs: Vec<Pack>,
    builds: BuildQueue,
}

impl Dispatcher {
    pub(super) fn new(
        cargo: Cargo,
        messages: Sender<Message>,
        report: Box<dyn Fn(Change) + Send>,
    ) -> Self {
        let events = messages.clone();
        Self {
            report,
            folders: Folders::new(move |event| _ = events.send(Message::Event(event))),
            subjects: Vec::new(),
            packs: Vec::new(),
            builds: BuildQueue::new(cargo, messages),
        }
    }

    pub(super) fn run(mut self, inbox: &Receiver<Message>) {
        loop {
            let wait = self.due().map_or(Duration::MAX, |due| due - Instant::now());
            match inbox.recv_timeout(wait) {
                Ok(Message::Watch(request, reply)) => _ = reply.send(self.watch(request)),
                Ok(Message::Event(event)) => self.notice(event),
                Ok(Message::BuildEnded(outcome)) => self.end_build(*outcome),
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
            Request::Pack(pack, inputs) => {
                return match pack.location {
                    Location::Crate(_) => self.watch_crate(*pack, inputs.as_deref()),
                    Location::Library(_) => self.watch_library(*pack),
                };
            }
        };
        self.subjects.push((subject, Role::Files(path)));
        Ok(())
    }

    fn watch_crate(&mut self, pack: Pack, inputs: Option<&Inputs>) -> Result<(), Error> {
        let index = self.packs.len();
        let sources = Subject::new(pack.location.path(), Scope::Sources, &mut self.folders)?;
        let data = Subject::new(pack.location.path(), Scope::PackData, &mut self.folders)?;
        self.subjects.extend([(sources, Role::Sources(index)), (data, Role::PackData(index))]);
        self.packs.push(pack);
        if let Some(inputs) = inputs {
            self.follow_inputs(index, inputs)?;
        }
        if inputs.is_none_or(|inputs| inputs.paths().any(|path| inputs.has_changed(path))) {
            self.builds.request_when_idle(index);
        }
        Ok(())
    }

    /// Watches what a pack's latest build read, in place of what earlier ones did. Returns whether any of
    /// that changed before its watch began.
    fn follow_inputs(&mut self, pack: usize, inputs: &Inputs) -> Result<bool, Error> {
        let paths = BTreeSet::from_iter(inputs.paths());
        self.subjects.retain(|(_, role)| {
            !matches!(role, Role::Input(owner, path) if *owner == pack && !paths.contains(&**path))
        });
        self.packs[pack].inputs = Some(inputs.clone());
        Ok(self.watch_inputs(pack, paths)?.iter().any(|path| inputs.has_changed(path)))
    }

    /// Starts to watch those of a pack's inputs that are not watched yet, and returns them.
    fn watch_inputs<'a>(
        &mut self,
        pack: usize,
        mut paths: BTreeSet<&'a Path>,
    ) -> Result<BTreeSet<&'a Path>, Error> {
        let folder = self.packs[pack].location.path();
        paths.retain(|path| !path.strip_prefix(folder).is_ok_and(layout::is_source));
        for (_, role) in &self.subjects {
            if let Role::Input(owner, path) = role
                && *owner == pack
            {
                paths.remove(&**path);
            }
        }
        for &path in &paths {
            let scope = if path.is_dir() { Scope::Folder } else { Scope::File };
            let subject = Subject::awaiting(path, scope, &mut self.folders)?;
            self.subjects.push((subject, Role::Input(pack, path.to_owned())));
        }
        Ok(paths)
    }

    fn watch_library(&mut self, mut pack: Pack) -> Result<(), Error> {
        let library = Subject::new(pack.location.path(), Scope::File, &mut self.folders)?;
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
                            && let Some((due, _)) = &mut self.packs[pack].pending_error
                        {
                            *due = Instant::now() + GRACE;
                        }
                    }
                }
            }
            // Events were lost, so nothing can be assumed.
            _ => {
                self.folders.retain(|_| false);
                self.subjects.iter_mut().for_each(|(subject, _)| subject.request_rescan());
            }
        }
    }

    /// When there is next something to do without a message.
    fn due(&self) -> Option<Instant> {
        let rescans = self.subjects.iter().filter_map(|(subject, _)| subject.due());
        let pending_errors =
            self.packs.iter().filter_map(|pack| Some(pack.pending_error.as_ref()?.0));
        rescans.chain(pending_errors).min()
    }

    fn act_on_what_is_due(&mut self) {
        let now = Instant::now();
        for index in 0..self.subjects.len() {
            if self.subjects[index].0.due().is_some_and(|due| due <= now) {
                self.rescan(index);
            }
        }
        for pack in &mut self.packs {
            if let Some((_, error)) = pack.pending_error.take_if(|(due, _)| *due <= now) {
                (self.report)(pack.fail(&error));
            }
        }
    }

    fn rescan(&mut self, subject: usize) {
        let (subject, role) = &mut self.subjects[subject];
        let (changed, watching) = subject.rescan(&mut self.folders);
        match *role {
            _ if changed.is_empty() => {}
            Role::Sources(pack) | Role::Input(pack, _) => self.builds.request(pack),
            Role::Library(pack) => self.packs[pack].restage().into_iter().for_each(&self.report),
            Role::PackData(pack) => {
                let Pack { id, location, .. } = &self.packs[pack];
                for file in changed {
                    (self.report)(Change::PackData { pack: *id, file: location.path().join(file) });
                }
            }
            Role::Files(ref root) => {
                changed.iter().for_each(|file| (self.report)(Change::File(join(root, file))));
            }
        }
        // For plain files there is nobody to tell. The next rescan tries again.
        if let Err(error) = watching
            && let Role::Sources(pack) | Role::PackData(pack) | Role::Library(pack) = *role
        {
            (self.report)(self.packs[pack].fail(&error));
        }
    }

    fn start_build(&mut self) {
        if let Some(index) = self.builds.next() {
            let pack = &self.packs[index];
            (self.report)(Change::Building(pack.id));
            self.builds.start(index, pack.location.path(), pack.inputs.clone());
        }
    }

    fn end_build(&mut self, outcome: Result<Built, BuildError>) {
        let Some(index) = self.builds.end(&outcome) else { return };
        let missed_a_save = match &outcome {
            Ok(built) => self.follow_inputs(index, &built.inputs),
            // The fix may be saved in a file that no build has read to the end.
            Err(BuildError::Failed { blamed, .. }) => self
                .watch_inputs(index, blamed.iter().map(PathBuf::as_path).collect())
                .map(|_| false),
            Err(_) => Ok(false),
        };
        let is_being_saved = self.subjects.iter().any(|(subject, role)| {
            matches!(*role, Role::Sources(pack) | Role::Input(pack, _) if pack == index)
                && subject.due().is_some()
        });
        // If the events turn out to have changed nothing, this build is repeated at little cost.
        if is_being_saved || matches!(missed_a_save, Ok(true)) {
            self.builds.request(index);
        }
        if self.builds.is_waiting(index) {
            return;
        }

        let pack = &mut self.packs[index];
        let change = match outcome {
            Ok(built) => {
                let staged = pack.staging.stage_build(&built);
                if !built.warnings.is_empty() {
                    (self.report)(Change::Warned { pack: pack.id, warnings: built.warnings });
                }
                match staged {
                    Ok(library) => pack.deliver(library, built.took),
                    Err(error) => pack.fail(&error),
                }
            }
            Err(error) => pack.fail(&error),
        };
        (self.report)(change);
        if let Err(error) = missed_a_save {
            (self.report)(pack.fail(&error));
        }
    }
}

/// As [`Path::join`], which would end `root` with a separator if `relative` were empty.
fn join(root: &Path, relative: &Path) -> PathBuf {
    if relative.as_os_str().is_empty() { root.to_owned() } else { root.join(relative) }
}
