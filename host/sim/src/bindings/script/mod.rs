//! Where a map's script meets the world. The language is another crate's, which implements [`Language`]
//! and [`Interpreter`] and acts through a [`ScriptApi`].
//!
//! A script runs as the map begins, after the orders of each tick, and whenever a step of the tick has left
//! [`Happening`]s and no pack's call is in progress. So it is told of a thing just after that has happened,
//! and never runs inside a pack's hook.

mod items;
mod land;
mod players;
mod props;
mod unit_view;
mod units;

use ability_api::Millis;
use hotcast_model::{EventKind, Tables};

pub use crate::events::happening::{Happening, SpellPhase, Target};
pub use crate::events::script::{Interpreter, Language, ScriptApi};
pub use items::ItemFacts;
pub use players::FogState;
pub use props::{Animate, EffectArt, Prop};
pub use unit_view::UnitView;
pub use units::Switchable;

impl ScriptApi<'_> {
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

    /// The oldest thing that the script has not been told. Its own actions add to these.
    pub fn next_happening(&mut self) -> Option<Happening> {
        self.0.scripting.happenings.pop_front()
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
