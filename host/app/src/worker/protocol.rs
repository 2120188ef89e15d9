//! What the front and the worker say to each other. Both ends are the same executable, so the format
//! needs no version. A pack can take the worker over, though, so the front trusts nothing that it reads.

use std::collections::BTreeMap;
use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use ability_api::host::Description;
use ability_api::{Millis, Player, Rawcode};
use hotcast_frame::{Frame, Id};
use hotcast_model::{
    Command, Event, Floater, Inspection, Report, RosterLine, Scenario, Tables, TimedCommand,
    Totals, UnitDetails, UnitReport, Verdict,
};
use hotcast_sim::{Detail, Digest, Encoding, Fault, Tally};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::stable_checksum::StableChecksum;
use super::stopwatch::PackTimes;

/// Tells one build of a pack from all others in this run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct BuildId(pub(crate) u64);

/// Where a build's code is.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Code {
    /// A position among the packs that are linked in.
    BuiltIn(usize),
    /// A private copy of a library. An `OsString` survives any bytes in the path.
    Library(std::ffi::OsString),
}

impl From<PathBuf> for Code {
    fn from(path: PathBuf) -> Self {
        Self::Library(path.into())
    }
}

/// A build that the worker has loaded, and the name of its pack.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct PackRef {
    pub(crate) name: String,
    pub(crate) build: BuildId,
    /// The codes that other packs run in its place.
    pub(crate) lost: Vec<Rawcode>,
}

/// The simulation's saved state.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Snapshot {
    /// That of the next tick.
    pub(crate) time: Millis,
    pub(crate) step: Millis,
    pub(crate) encoding: Encoding,
    #[serde(with = "serde_bytes")]
    pub(crate) bytes: Vec<u8>,
}

/// What a recording checks of a run. Each is of the state after the ticks before its time, and before any
/// edit at that time.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Hashes {
    pub(crate) digests: BTreeMap<Millis, Digest>,
    pub(crate) stable_checksums: BTreeMap<Millis, StableChecksum>,
}

/// The figures that a view is to describe.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct ViewOptions {
    pub(crate) selected: Vec<Id>,
    /// Whether the first of them is to be described in full.
    pub(crate) in_depth: bool,
    /// The text to list units by, if they are to be listed.
    pub(crate) search: Option<String>,
    /// Whether to take the time that packs have spent.
    pub(crate) takes_pack_times: bool,
}

/// The world without its units.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Overview {
    /// It has no units and no hash.
    pub(crate) report: Report,
    pub(crate) living_units: usize,
}

/// The world as it is shown.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct WorldView {
    pub(crate) frame: Frame,
    pub(crate) selected: Vec<Inspection>,
    pub(crate) anatomy: Option<UnitDetails>,
    pub(crate) roster: Vec<RosterLine>,
    /// Those who have owned anything.
    pub(crate) players: Vec<Player>,
    /// Which of the frame's effects are items on the ground.
    pub(crate) items: Vec<Id>,
    pub(crate) floaters: Vec<Floater>,
    /// Since it was last taken. It is measured only in a run that is watched.
    pub(crate) spent: PackTimes,
    /// The processor time that making all of this took.
    pub(crate) cpu: Duration,
}

/// When a fight is over.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Ending {
    pub(crate) at_latest: Millis,
    pub(crate) when_decided: bool,
}

/// How a whole fight went.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Fought {
    pub(crate) totals: Totals,
    pub(crate) verdict: Verdict,
    /// The time of the tick after its last.
    pub(crate) length: Millis,
    /// The first of the map's orders that was refused.
    pub(crate) refusal: Option<Event>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum Request {
    /// Loads a build, without using it yet.
    Load(BuildId, Code),
    /// Replaces the simulation with an empty one.
    Reset {
        packs: Vec<PackRef>,
        tables: Arc<Tables>,
        switched_off: Vec<Rawcode>,
        emptied: Option<Rawcode>,
        /// Whether anybody sees or hears it.
        is_watched: bool,
    },
    Start(Arc<Scenario>),
    Restore(Arc<Snapshot>),
    SetOrders(Vec<TimedCommand>),
    Swap {
        packs: Vec<PackRef>,
        /// The names of those whose code is new.
        rebuilt: Vec<String>,
        tables: Option<Arc<Tables>>,
        switched_off: Vec<Rawcode>,
    },
    /// Runs the ticks before `until`, or up to the first that faults.
    Advance {
        until: Millis,
        commands: Vec<(Millis, Command)>,
        with_hashes: bool,
    },
    /// Gives the next tick's orders and no more. The world must be restored before it runs again.
    Preview(Vec<Command>),
    /// Begins a map and runs it to its end, adding its events up. Only warnings are passed on.
    Fight(Arc<Scenario>, Ending),
    Snapshot(Encoding),
    /// All of the world, or what one player can see.
    Report(Option<Player>),
    /// Only the units with these names.
    Units(Vec<String>),
    /// All but the units and the hash.
    Overview,
    /// The players of the living units, if those are all allied.
    Winners,
    /// Marks its standard error, so that the front knows when it has read all that came before.
    MarkConsole,
    Digest,
    /// What that viewer is shown.
    View(Option<Player>, ViewOptions),
    Names(Vec<Id>),
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum Answer {
    Done,
    /// The request could not be met, and nothing has changed.
    Refused(String),
    /// A pack faulted, at this time, and the world is not to be used.
    Faulted(Fault, Millis),
    Loaded(Description),
    Advanced {
        /// How long each tick took, in milliseconds.
        tick_ms: Vec<f32>,
        /// The processor time of all of them.
        cpu: Duration,
        hashes: Hashes,
        tally: Tally,
        /// How many units and Diablo II missiles there are now.
        population: usize,
    },
    Fought(Box<Fought>),
    Winners(Option<Vec<u8>>),
    Snapshot(Snapshot),
    Report(Report),
    Units(Vec<(String, UnitReport)>),
    Overview(Overview),
    Digest(Digest),
    View(Box<WorldView>),
    Names(Vec<Option<String>>),
}

/// A request, and which of its events are wanted.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Envelope(pub(super) Request, pub(super) Detail);

/// Events are sent tick by tick, so that a crash loses only those of the tick that crashed.
#[derive(Debug, Serialize, Deserialize)]
pub(super) enum Reply {
    /// The first, from a worker that was to be confined, and so before any pack has run. After an error it ends.
    Confined(Result<(), String>),
    Events(Vec<Event>),
    Answer(Answer),
    /// A call into a pack has reached this time limit, so there will be no answer.
    Hung(Duration),
}

/// The most bytes that the front reads as one reply.
pub(super) const LONGEST_REPLY: u64 = 256 << 20;

/// One end of a pipe. It keeps its buffer, because for a snapshot fresh pages cost more than the copying.
pub(super) struct Channel<Pipe> {
    pipe: Pipe,
    buffer: Vec<u8>,
}

impl<Pipe> Channel<Pipe> {
    pub(super) fn new(pipe: Pipe) -> Self {
        Self { pipe, buffer: Vec::new() }
    }

    pub(super) fn send(&mut self, message: &impl Serialize) -> io::Result<()>
    where
        Pipe: Write,
    {
        let mut bytes = std::mem::take(&mut self.buffer);
        bytes.clear();
        bytes.extend([0; 8]);
        self.buffer = postcard::to_extend(message, bytes).map_err(io::Error::other)?;
        let length = self.buffer.len() as u64 - 8;
        self.buffer[..8].copy_from_slice(&length.to_le_bytes());
        self.pipe.write_all(&self.buffer)
    }

    /// The end of the pipe is `UnexpectedEof`, and any other failure of the sender's is `InvalidData`.
    pub(super) fn receive<T: DeserializeOwned>(&mut self, most_bytes: u64) -> io::Result<T>
    where
        Pipe: Read,
    {
        let invalid = |cause: String| io::Error::new(io::ErrorKind::InvalidData, cause);
        let mut length = [0; 8];
        self.pipe.read_exact(&mut length)?;
        let length = u64::from_le_bytes(length);
        if length > most_bytes {
            return Err(invalid(format!("sent a message of over {} MiB", most_bytes >> 20)));
        }
        self.buffer.clear();
        self.buffer.reserve(length as usize);
        if (&mut self.pipe).take(length).read_to_end(&mut self.buffer)? < length as usize {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        postcard::from_bytes(&self.buffer)
            .map_err(|_| invalid("sent a message that makes no sense".into()))
    }

    /// The length of the message that was last received.
    pub(super) fn last_length(&self) -> usize {
        self.buffer.len()
    }
}
