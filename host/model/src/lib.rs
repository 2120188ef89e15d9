//! The plain types that Hotcast's crates and its two processes exchange.
//!
//! `hotcast-data` makes [`Tables`] and a [`Scenario`] from files. `hotcast-sim` takes them, with
//! [`Command`]s, and gives back [`Event`]s and a [`Report`]. Neither crate depends on the other.

pub mod diablo;

mod column_names;
mod command;
mod event;
mod inspection;
mod report;
mod scenario;
mod script;
mod tables;
mod terrain_grid;
mod totals;

pub use column_names::{ColumnNames, DeclaredColumn};
pub use command::{Action, Aim, Command, Firing, NewUnit, UnitEdit};
pub use event::{ChangeStage, Event, EventKind, HitChange, HitStages, TraceValue};
pub use inspection::{
    AbilityButton, Floater, Inspection, InstanceKind, InstanceLine, ItemButton, RosterLine,
    SkillButton, StatLine, StatSource, StatusLine, UnitDetails, WeaponLine,
};
pub use report::{
    EffectReport, GroundItemReport, ItemReport, LightningReport, PlayerReport, Report, StateHash,
    UnitReport, condition_names,
};
pub use scenario::{
    Force, ItemPlacement, Overrides, Placement, Scenario, SimpleAttack, SkillLevel, TimedCommand,
    Training, Weather,
};
pub use script::{Script, ScriptFile, ScriptRole};
pub use tables::*;
pub use terrain_grid::*;
pub use totals::{AbilityTotals, Meter, Totals, UnitTotals, Verdict};
