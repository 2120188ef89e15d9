//! Where a map's script meets the world. The language is another crate's, which implements [`Language`]
//! and [`Interpreter`] and acts through a [`ScriptApi`].
//!
//! A script runs as the map begins, after the orders of each tick, and whenever it hears a [`GameEvent`]. This module
//! only converts: it turns handles into slots, drops numbers that are not finite, and calls the mechanics.

mod abilities;
mod fields;
mod fog;
mod items;
mod land;
mod orders;
mod players;
mod props;
mod unit_view;
mod units;

use std::ops::{Deref, DerefMut};

use ability_api::{Item, Millis, Unit};
use glam::Vec2;
use hotcast_model::{EventKind, Tables};

pub use crate::events::script::{Interpreter, Language, ScriptApi};
pub use crate::events::{CastPhase, GameEvent, HitLabels, HitStage};
pub use crate::mechanics::buffs::BuffFacts;
pub use crate::packs::DEPTH_LIMIT;
pub use crate::presentation::stage::{Styling, TextTag};
pub use fields::RowOwner;
pub use fog::{FogPatch, FogState};
pub use items::ItemFacts;
pub use land::Brush;
pub use orders::OrderOptions;
pub use players::Handicap;
pub use props::{Animate, EffectArt, Prop};
pub use unit_view::UnitView;
pub use units::Switchable;

/// What an order or an effect is aimed at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    /// Nothing.
    None,
    /// A unit or destructable.
    Unit(Unit),
    /// An item on the ground.
    Item(Item),
    /// A point.
    Point(Vec2),
}

/// What a script can do that raises events, and so may enter the [`Interpreter`] again. Stale handles and numbers
/// that are not finite do nothing, and each action is complete, with its hooks and triggers, when it returns.
pub struct ScriptActions<'a> {
    api: ScriptApi<'a>,
}

impl<'a> Deref for ScriptActions<'a> {
    type Target = ScriptApi<'a>;

    fn deref(&self) -> &Self::Target {
        &self.api
    }
}

impl DerefMut for ScriptActions<'_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.api
    }
}

impl ScriptApi<'_> {
    /// The interpreter must be ready to be entered again while it holds these.
    pub fn actions(&mut self) -> ScriptActions<'_> {
        ScriptActions { api: ScriptApi(self.0) }
    }

    /// Whether events and the script's answers to them have nested past the limit since this was last called. The
    /// innermost went unheard.
    pub fn take_overflow(&mut self) -> bool {
        std::mem::take(&mut self.0.calls.script_went_too_deep)
    }
    /// The time of this tick.
    pub fn now(&self) -> Millis {
        self.0.world.now
    }

    /// The time from one tick to the next.
    pub fn step(&self) -> Millis {
        self.0.world.step
    }

    /// The data that the map runs on.
    pub fn tables(&self) -> &Tables {
        &self.0.rules.tables
    }

    /// The next 32 of the world's random bits.
    pub fn random(&mut self) -> u32 {
        self.0.world.random.bits()
    }

    /// The events that the script has not been told, oldest first.
    pub fn take_events(&mut self) -> Vec<GameEvent> {
        self.0.scripting.unheard.drain(..).collect()
    }

    /// Says something to the user.
    pub fn log(&mut self, message: String) {
        self.0.notice(|_| EventKind::Log { message });
    }

    /// Says that something is missing or has gone wrong. The user is given each message once.
    pub fn warn(&mut self, message: String) {
        self.0.notice(|_| EventKind::Warning { message });
    }
}
