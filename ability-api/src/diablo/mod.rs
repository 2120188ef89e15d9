//! Diablo II's missiles and skills: firing rows of `Missiles.txt`, casting rows of `Skills.txt`, and the functions
//! that their codes stand for.
//!
//! Any ability can [`fire`](crate::Context::fire) a row. The host flies it, finds what it touches and deals
//! its damage, and calls a pack's [`Function`] for each code in the row. A pack can add a code, or replace
//! one of another pack's:
//!
//! ```
//! use ability_api::diablo::prelude::*;
//!
//! /// Drops `SubMissile1` every `Param1` frames.
//! fn drip(shot: &mut Shot<Server>) -> Step {
//!     if shot.age() % shot.param(1).max(1) == 0 {
//!         shot.launch_child(Launch::new(shot.child(1)));
//!     }
//!     Step::Fly
//! }
//!
//! // Listed in `export_pack!` as `functions: [FUNCTIONS]`.
//! const FUNCTIONS: &[Function] = &[Function::srv_do(100, drip)];
//! ```
//!
//! Time is in frames, 25 to the second; distance is in [`Cell`]s; damage is in 256ths of a point.

mod blow;
mod cast;
mod cell;
mod client;
mod columns;
mod function;
mod launch;
mod server;
mod shot;
mod skill;
mod surroundings;

pub use blow::{Blow, Impact};
pub use cast::{AfterCast, SkillCast, SkillEvent, SkillState};
pub use cell::{Cell, Ground};
pub use columns::{AuraFilter, Element, HitFlags, MissileFlags, ResultFlags};
pub use function::{Function, Moment, Step, Verdict};
pub use launch::{Launch, MissileRow, Path};
pub use server::{Monster, Recipient};
pub use shot::{Client, Server, Shot, Side, Size};
pub use skill::{Skill, SkillFlags};

/// Everything that a file of functions needs, beside the [crate's prelude](crate::prelude).
pub mod prelude {
    pub use super::{
        AfterCast, AuraFilter, Blow, Cell, Client, Element, Function, Ground, HitFlags, Impact,
        Launch, MissileFlags, MissileRow, Moment, Monster, Path, Recipient, ResultFlags, Server,
        Shot, Side, Size, Skill, SkillCast, SkillEvent, SkillFlags, SkillState, Step, Verdict,
    };
}
