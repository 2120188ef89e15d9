//! What only a server function can do.

use serde::{Deserialize, Serialize};

use super::{Blow, Cell, Moment, ResultFlags, Server, Shot};
use crate::Unit;
use crate::abi::shots::{FunctionCode, ShotNumber};

/// A monster that a missile asks for.
///
/// ```
/// # use ability_api::{diablo::prelude::*, prelude::*};
/// /// Gives a skill's `summon` a Warcraft body.
/// fn hatch(shot: &mut Shot<Server>, monster: &Monster) {
///     if matches!(monster, Monster::Named(name) if name == "bonewall") {
///         let at = shot.cell().centre();
///         shot.summon(rawcode!("xwal"), at);
///     }
/// }
///
/// const FUNCTIONS: &[Function] = &[Function::spawn(hatch)];
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Monster {
    /// A row of `MonStats.txt`, in one of the game's modes from 0 to 15.
    Numbered {
        /// The row's position.
        id: i32,
        /// What it is doing at first: 1 is standing.
        mode: i32,
    },
    /// The monster of that name: a skill's `summon`, or one that the game names itself.
    Named(String),
    /// Any that belongs to the area.
    OfArea,
}

coded! {
    /// Which of a skill's two states is meant.
    ///
    /// [`Shot`](Shot#gameplay) has an example.
    pub enum Recipient else Target {
        /// `aurastate`, for its owner and allies.
        Ally = 0,
        /// `auratargetstate`.
        Target = 1,
    }
}

/// # Gameplay
///
/// The context's actions work too, and are credited to the missile. But a missile has no ability's row: that
/// row's art does not show, and starting a status, a task or a [`Missile`](crate::Missile) is a fault. Use
/// [`give_state`](Self::give_state) and [`launch_child`](Self::launch_child) instead.
///
/// ```
/// # use ability_api::{diablo::prelude::*, prelude::*};
/// /// Bursts over `sHitPar1` cells, and curses whoever it touched.
/// fn burst(shot: &mut Shot<Server>, touched: Option<Unit>) -> Verdict {
///     let blow = shot.roll();
///     shot.strike_area(shot.param(1), blow);
///     if let Some(unit) = touched {
///         shot.give_state(unit, Recipient::Target, shot.aura_length());
///     }
///     Verdict::Die
/// }
/// ```
impl Shot<Server> {
    /// Rolls all of its damage.
    pub fn roll(&mut self) -> Blow {
        Blow::from_raw(self.host.roll(false))
    }

    /// Rolls only the damage of its row's own [`element`](Self::element), or if it has none the physical.
    pub fn roll_element(&mut self) -> Blow {
        Blow::from_raw(self.host.roll(true))
    }

    /// Deals a blow to one unit, unless that is invulnerable, untargetable or a destructable.
    pub fn strike(&mut self, unit: Unit, blow: Blow) {
        self.host.strike(unit, blow.to_raw());
    }

    /// Deals a blow to each of the [foes within](Self::foes_within) `radius`, under its row's `ResultFlags`
    /// and `HitFlags`. Without the first bit of those, nothing is dealt.
    pub fn strike_area(&mut self, radius: i32, blow: Blow) {
        self.host.strike_area(radius, blow.to_raw());
    }

    /// The same, with some of the row's `ResultFlags` left out.
    pub fn strike_area_without(&mut self, radius: i32, blow: Blow, left_out: ResultFlags) {
        self.host.strike_area_without(radius, blow.to_raw(), left_out);
    }

    /// Puts a unit in one of its skill's states for that many frames, with the skill's aura stats. Returns
    /// whether it was not in that state before, and now is.
    pub fn give_state(&mut self, unit: Unit, which: Recipient, frames: i32) -> bool {
        self.host.give_state(unit, which.code(), frames)
    }

    /// Makes a unit run `distance` cells from a place, and not fight for that many frames.
    pub fn scare(&mut self, unit: Unit, from: Cell, distance: i32, frames: i32) {
        self.host.scare(unit, from, distance, frames);
    }

    /// Hits a unit as if it had touched it: its Hit function runs, and then its damage. It does not end.
    pub fn touch(&mut self, unit: Unit) {
        self.host.touch(unit);
    }

    /// Has missiles with `NextHit` pass a unit by for that many frames, or with 0 no longer.
    pub fn set_next_hit_delay(&mut self, unit: Unit, frames: i32) {
        self.host.set_next_hit_delay(unit, frames);
    }

    /// Marks its cell, or with `whole_shape` all that it covers, as [holding a missile](Self::is_marked).
    pub fn mark(&mut self, whole_shape: bool) {
        self.set(ShotNumber::Marks, 0, 1 + i32::from(whole_shape));
    }

    /// Whether a missile has marked the cell, by its function or by its `Collision` column.
    pub fn is_marked(&self, cell: Cell) -> bool {
        self.host.is_marked(cell)
    }

    /// The monster in its skill's `summon` column.
    pub fn skill_summon(&self) -> Option<Monster> {
        Some(String::from(self.host.skill_summon()))
            .filter(|name| !name.is_empty())
            .map(Monster::Named)
    }

    /// Publishes a `signal` event, for something that belongs to the rest of the game.
    pub fn signal(&mut self, name: &str, detail: &str, at: Cell) {
        self.host.signal(name.into(), detail.into(), at);
    }

    /// Signals `skill_function`, and runs the [`Function::skill`](super::Function::skill) of that code if a
    /// pack has one.
    pub fn run_skill(&mut self, code: i32, target: Option<Unit>) {
        self.signal("skill_function", &code.to_string(), self.cell());
        let function = FunctionCode { moment: Moment::Skill, code };
        self.host.link(function.key(), target.unwrap_or_default(), [].as_slice().into());
    }

    /// Signals `spawn_monster`, and runs the [`Function::spawn`](super::Function::spawn) of a pack that has
    /// one.
    pub fn spawn(&mut self, monster: &Monster) {
        let detail = match monster {
            Monster::Numbered { id, mode } => format!("{id} in mode {mode}"),
            Monster::Named(name) => name.clone(),
            Monster::OfArea => "any of the area".into(),
        };
        self.signal("spawn_monster", &detail, self.cell());
        let function = FunctionCode { moment: Moment::Spawn, code: 0 };
        let argument = super::cast::encoded(monster);
        self.host.link(function.key(), Unit::default(), argument.as_slice().into());
    }
}
