//! Notices saves, and turns them into new libraries and lists of changed files.
//!
//! The system's events differ between platforms and editors, and can be lost, so they only say when to
//! look. What changed is found by comparing one [listing](listing::Listing) with the next.
//!
//! One thread, the [dispatcher], makes every decision and every report. It hands a build to a second
//! thread, which runs cargo.

mod builds;
mod dispatcher;
mod filesystem;
mod folders;
mod listing;
mod subject;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use self::dispatcher::{Dispatcher, Message, Pack, Request};
use crate::{Cargo, Error, Location, Staged, Staging, Store};

/// The caller's number for a pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PackId(pub usize);

/// What a [`Watcher`] reports.
#[derive(Debug)]
pub enum Change {
    /// A build has started. It ends in `Built`, `Unchanged` or `Failed`, unless a save overtakes it:
    /// then it is cancelled, and another `Building` follows instead.
    Building(PackId),
    /// A build that is about to be reported gave warnings.
    Warned {
        /// The pack.
        pack: PackId,
        /// As in [`Built::warnings`](crate::Built::warnings).
        warnings: Vec<String>,
    },
    /// The pack has new code.
    Built {
        /// The pack.
        pack: PackId,
        /// Its checked copy.
        library: Staged,
        /// How long cargo ran; zero for a library file.
        took: Duration,
    },
    /// A build or a rewrite gave the bytes of the last `Built`, or those that were running at first.
    Unchanged(PackId),
    /// A build failed, or its library is unusable.
    Failed {
        /// The pack.
        pack: PackId,
        /// The cause, for the user.
        message: String,
    },
    /// A file of a pack's data, art or sounds was written, made or removed.
    PackData {
        /// The pack.
        pack: PackId,
        /// The file's full path.
        file: PathBuf,
    },
    /// A file was written, made or removed. Its path starts with the one that was given to
    /// [`watch_file`](Watcher::watch_file) or [`watch_folder`](Watcher::watch_folder), or with the
    /// folder of a [store](Watcher::watch_store).
    File(PathBuf),
}

/// Watches packs and files, and rebuilds packs, in the background and one at a time.
///
/// Dropping it kills a build in progress. Nothing is reported once the drop has returned.
#[derive(Debug)]
pub struct Watcher {
    messages: Sender<Message>,
    dispatcher: Option<JoinHandle<()>>,
}

impl Watcher {
    /// A watcher that calls `on_change` from its own thread. The call should return promptly, and must
    /// not wait for the thread that owns the watcher.
    pub fn new(on_change: impl Fn(Change) + Send + Sync + 'static) -> Result<Self, Error> {
        Self::with_cargo(Cargo::from_env(), on_change)
    }

    /// As [`new`](Self::new), building with `cargo`.
    pub fn with_cargo(
        cargo: Cargo,
        on_change: impl Fn(Change) + Send + Sync + 'static,
    ) -> Result<Self, Error> {
        let (messages, inbox) = mpsc::channel();
        let dispatcher = Dispatcher::new(cargo, messages.clone(), Box::new(on_change));
        let dispatcher = thread::Builder::new()
            .name("pack watcher".to_owned())
            .spawn(move || dispatcher.run(&inbox))
            .map_err(|cause| Error::Watch(cause.to_string()))?;
        Ok(Self { messages, dispatcher: Some(dispatcher) })
    }

    /// Watches a pack whose loaded library is `running`. For a crate that includes every file that the
    /// library was built from, wherever it is.
    ///
    /// With `None`, the pack is built or staged at once. So is one that has been edited since its build.
    pub fn watch_pack(
        &mut self,
        id: PackId,
        location: &Location,
        staging: Arc<Staging>,
        running: Option<&Staged>,
    ) -> Result<(), Error> {
        let (checksum, inputs) = (running.map(Staged::checksum), running.and_then(Staged::inputs));
        let pack = Pack::new(id, location.clone(), staging, checksum);
        self.request(Request::Pack(Box::new(pack), inputs.cloned().map(Box::new)))
    }

    /// Watches one file, through any links.
    pub fn watch_file(&mut self, path: &Path) -> Result<(), Error> {
        self.request(Request::File(path.to_owned()))
    }

    /// Watches every file under a folder, except hidden ones and editors' scratch files.
    pub fn watch_folder(&mut self, path: &Path) -> Result<(), Error> {
        self.request(Request::Folder(path.to_owned()))
    }

    /// Watches for packs being installed and removed. The store's folder need not exist yet.
    pub fn watch_store(&mut self, store: &Store) -> Result<(), Error> {
        if folders::WATCHES_TREES {
            // Waiting for it would mean watching all of the user's local data.
            let _ = std::fs::create_dir_all(store.folder());
        }
        self.request(Request::Store(store.folder().to_owned()))
    }

    /// Returns once the watch is in place.
    fn request(&self, request: Request) -> Result<(), Error> {
        let (reply, answer) = mpsc::channel();
        // If the dispatcher has died, `reply` is dropped and the wait below fails.
        let _ = self.messages.send(Message::Watch(request, reply));
        answer.recv().map_err(|_| Error::Watch("the watcher has stopped".to_owned()))?
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        let _ = self.messages.send(Message::Stop);
        if let Some(dispatcher) = self.dispatcher.take() {
            // If `on_change` panicked, that has been printed already.
            let _ = dispatcher.join();
        }
    }
}
