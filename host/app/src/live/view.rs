//! What the window tells a running map, and what it is told back.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use ability_api::{Millis, Player, Rawcode};
use glam::Vec2;
use hotcast_frame::{Frame, Id};
use hotcast_model::{
    Action, Cell, Floater, Inspection, LevelColumn, RosterLine, UnitDetails, UnitEdit,
};
use hotcast_renderer::Terrain;

use super::{Catalogue, Profile, SharedJournal};
use crate::media::Media;
use crate::showcases::Showcase;

/// A request from the window to the engine's thread.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Control {
    /// Gives units an order in the next tick.
    Order { units: Vec<Id>, action: Action, at: PointerTarget, queued: bool },
    /// Changes each of these units in its own way. For a copy, the figure is the original.
    Edit(Vec<(Id, UnitEdit)>),
    /// Takes back the latest order or edit, and goes to its time.
    Undo,
    /// Writes the fight into a map.
    Keep(SaveFightOptions),
    /// Asks for [`View::roster`], or stops doing so.
    Search(Option<String>),
    /// Chooses the units that [`View::selected`] describes. Only the first few are described.
    Select(Vec<Id>),
    /// Asks for [`View::anatomy`], or stops doing so.
    Inspect(bool),
    /// Shows what one player can see, or everything.
    Viewer(Option<Player>),
    /// Lays a column's values, one for each level, over an ability's row.
    Tune(TunedColumn, Vec<Cell>),
    /// The same for a cell of a missile's row, by its name and header.
    TuneMissile { row: String, column: String, text: String },
    /// Writes those values into the map's file.
    KeepTuning,
    /// Takes them all back.
    DropTuning,
    /// Begins another map.
    Open(MapChoice),
    /// Begins the map in this file, which becomes the user's own.
    OpenFile(PathBuf),
    /// Starts [`View::profile`] afresh.
    ResetProfile,
    /// Passes on something that the window found missing.
    Warn(String),
    /// Stops or resumes the clock.
    Pause(bool),
    /// Pauses, and runs one tick.
    Step,
    /// Sets how many simulated seconds pass in a real one.
    Speed(f32),
    /// Goes to a time within [`Clock::history`]. The later history is kept until an order is given.
    Seek(Millis),
    /// Plays a span over and over, or stops doing so.
    Loop(Option<Span>),
    /// Begins the map again.
    Restart,
    /// Goes back to the run that the latest restart or quick load ended, and pauses it.
    UndoRestart,
    /// Writes the quick save.
    QuickSave,
    /// Goes back to the quick save.
    QuickLoad,
}

/// How a fight is to be kept.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct SaveFightOptions {
    /// A new file to write, in place of the map's own.
    pub(crate) file: Option<PathBuf>,
    /// Whether the present outcome is written too, as `[[expect]]` tables.
    pub(crate) with_outcome: bool,
}

/// A column of one ability's row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct TunedColumn {
    pub(crate) alias: Rawcode,
    pub(crate) column: LevelColumn,
}

/// What became of the latest change to the edited rows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct TuningAnswer {
    /// How many have been answered.
    pub(crate) count: u64,
    pub(crate) is_refused: bool,
}

/// A map that the window can go to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum MapChoice {
    /// The one that the command line named.
    #[default]
    Own,
    Showcase(Showcase),
}

/// The map that is running.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct MapState {
    pub(crate) choice: MapChoice,
    pub(crate) name: String,
    /// The name of the user's own, if they have one.
    pub(crate) own: Option<String>,
    /// Whether it has a file to write to.
    pub(crate) is_file: bool,
    /// The columns that differ from what is saved.
    pub(crate) tuned: Vec<TunedColumn>,
    /// The missiles' cells that do, by row and header.
    pub(crate) tuned_missiles: Vec<(String, String)>,
    /// Whether a fight can be kept in its file, which must be TOML and the user's own.
    pub(crate) takes_fights: bool,
    /// Whether there are orders or edits that its file lacks.
    pub(crate) has_unsaved_work: bool,
    pub(crate) can_undo: bool,
    /// How many maps have been opened.
    pub(crate) openings: u64,
    /// The latest fights that were left unsaved, the newest first.
    pub(crate) unsaved: Arc<[PathBuf]>,
}

/// What was under the pointer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PointerTarget {
    Nothing,
    /// A figure, or an item on the ground.
    Unit(Id),
    Ground(Vec2),
}

/// A stretch of simulated time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Span {
    pub(crate) start: Millis,
    pub(crate) end: Millis,
}

/// All that the window shows. A new one comes after each tick, and whenever anything else in it changes.
#[derive(Clone, Debug, Default)]
pub(crate) struct View {
    pub(crate) frame: Frame,
    pub(crate) selected: Vec<Inspection>,
    /// That of the first of them.
    pub(crate) anatomy: Option<UnitDetails>,
    pub(crate) roster: Vec<RosterLine>,
    /// Those who have owned anything, and the first two in any case.
    pub(crate) players: BTreeSet<Player>,
    pub(crate) journal: SharedJournal,
    /// The times of the user's own edits to units.
    pub(crate) edit_times: Vec<Millis>,
    /// Which of the frame's effects are items on the ground.
    pub(crate) items: Vec<Id>,
    pub(crate) floaters: Vec<Floater>,
    pub(crate) viewer: Option<Player>,
    pub(crate) map: MapState,
    pub(crate) last_tuning: TuningAnswer,
    pub(crate) catalogue: Arc<Catalogue>,
    pub(crate) media: Arc<Media>,
    pub(crate) terrain: Terrain,
    pub(crate) profile: Profile,
    /// Whether there is too much in the world for every event to be kept.
    pub(crate) is_crowded: bool,
    /// Whether edited code has gone live.
    pub(crate) has_reloaded: bool,
    pub(crate) clock: Clock,
    pub(crate) packs: Vec<PackState>,
}

/// Where the run is in time.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Clock {
    pub(crate) now: Millis,
    pub(crate) step: Millis,
    pub(crate) paused: bool,
    pub(crate) speed: f32,
    /// The times that [`Control::Seek`] can reach.
    pub(crate) history: Span,
    pub(crate) looping: Option<Span>,
}

/// How one pack is doing.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PackState {
    pub(crate) name: String,
    /// The folder or file whose edits are picked up, if any.
    pub(crate) watched: Option<PathBuf>,
    pub(crate) building: bool,
    /// Why its latest edit is not running: compiler output, say.
    pub(crate) problem: Option<String>,
}

/// A line for the player to read.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Notice {
    pub(crate) kind: NoticeKind,
    pub(crate) text: String,
}

/// Decides a notice's colour, and how long it shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NoticeKind {
    /// A log line, or a save that was written.
    Plain,
    /// An edit is live.
    Good,
    /// An order was refused, or something is missing.
    Warning,
    /// An edit failed, or a pack faulted.
    Bad,
}
