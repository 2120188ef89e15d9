//! One cast of a row of `Skills.txt`, and what its functions can do.

use serde::{Deserialize, Serialize};

use super::{Blow, Cell, Launch, MissileFlags, Moment, Recipient};
use crate::abi::shots::{FunctionCode, RawSkillState};
use crate::{Context, Place, Refusal, Unit};

/// A cast, which its start and do functions share.
///
/// [`AfterCast`] has an example.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct SkillCast {
    /// What it is aimed at. For a skill that needs no aim, that is its caster.
    pub at: Place,
    /// How often its do function has run before.
    pub round: u32,
    /// Whatever its functions keep from one round to the next, across reloads and saves.
    pub memory: [i32; 4],
}

impl SkillCast {
    /// A cast that has yet to run.
    pub fn new(at: Place) -> Self {
        Self { at, ..Self::default() }
    }

    /// The unit that it is aimed at.
    pub fn target(&self) -> Option<Unit> {
        match self.at {
            Place::Unit(unit) => Some(unit),
            Place::Point(_) => None,
        }
    }

    /// The cell that it is aimed at, or the caster's if its target has gone.
    pub fn goal(&self, cx: &Context) -> Cell {
        cx.position(self.at).map_or(cx.caster_cell(), Cell::at)
    }

    /// The step from its caster to its [`goal`](Self::goal).
    pub fn way(&self, cx: &Context) -> Cell {
        self.goal(cx) - cx.caster_cell()
    }
}

/// What follows a start or a do function.
///
/// ```
/// # use ability_api::{diablo::prelude::*, prelude::*};
/// /// Fires `srvmissilea` three times, `Param1` frames apart.
/// fn burst(cx: &mut Context, cast: &mut SkillCast) -> AfterCast {
///     let launch = Launch::new(cx.skill().missile(1)).along(cast.way(cx));
///     cx.launch_skill_missile(launch);
///     if cast.round < 2 { AfterCast::Channel(cx.skill().param(1)) } else { AfterCast::Done }
/// }
/// # const _: Function = Function::skill_do(200, burst);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum AfterCast {
    /// Nothing.
    #[default]
    Done,
    /// The caster stays busy, and the do function runs again in this many frames. From a start function, that
    /// goes on for as long as the caster can pay for each round.
    Channel(i32),
    /// The do function runs again in this many frames, whatever the caster does meanwhile.
    Pulse(i32),
}

/// Two units in an `auraevent`. The context's caster is whoever gave the state.
///
/// ```
/// # use ability_api::{diablo::prelude::*, prelude::*};
/// /// Deals `calc1` percent of a blow's physical damage to the other unit.
/// fn spite(cx: &mut Context, encounter: SkillEvent, blow: &mut Blow) {
///     let mut answer = Blow::default();
///     answer.physical = blow.physical / 100 * cx.skill().calc(1);
///     cx.deal_blow(encounter.other, answer);
/// }
/// # const _: Function = Function::skill_event(40, spite);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct SkillEvent {
    /// Who is in the state.
    pub holder: Unit,
    /// Who struck the holder, or was struck by it.
    pub other: Unit,
    /// The flags of the missile that struck. A ranged weapon's has `RETURN_FIRE`.
    pub flags: MissileFlags,
}

#[doc(hidden)]
impl SkillEvent {
    pub fn new(holder: Unit, other: Unit, flags: MissileFlags) -> Self {
        Self { holder, other, flags }
    }
}

/// One of a skill's states, as it is to be given. Unless it is told otherwise it has the skill's aura stats and
/// aura events, and lasts for `auralencalc`, or for good if that is blank.
///
/// ```
/// # use ability_api::{diablo::prelude::*, prelude::*};
/// /// Gives the caster `aurastate` for a second, with only the first stat.
/// fn flash(cx: &mut Context, _: &mut SkillCast) -> AfterCast {
///     cx.give_skill_state(cx.caster(), SkillState::new(Recipient::Ally).lasting(25).with_stats([1]));
///     AfterCast::Done
/// }
/// # const _: Function = Function::skill_do(200, flash).unaimed();
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use = "it is given by `Context::give_skill_state`"]
pub struct SkillState(RawSkillState);

impl SkillState {
    /// That state.
    pub fn new(which: Recipient) -> Self {
        Self(RawSkillState { recipient: which.code(), stats: u32::MAX, ..RawSkillState::default() })
    }

    /// Lasts this many frames.
    pub fn lasting(self, frames: i32) -> Self {
        Self(RawSkillState { frames: Some(frames).into(), ..self.0 })
    }

    /// Has only the `aurastat` columns with these numbers.
    pub fn with_stats(self, numbers: impl IntoIterator<Item = u32>) -> Self {
        let bits =
            numbers.into_iter().filter_map(|number| 1_u32.checked_shl(number.wrapping_sub(1)));
        Self(RawSkillState { stats: bits.fold(0, |all, bit| all | bit), ..self.0 })
    }

    /// Has the `passivestat` columns too.
    pub fn with_passives(self) -> Self {
        Self(RawSkillState { has_passives: true, ..self.0 })
    }
}

/// # Diablo II's skills
///
/// These act for the [skill](Self::skill) of the call, and do nothing where there is none. [`AfterCast`], [`SkillState`]
/// and [`SkillEvent`] have examples.
impl Context {
    /// Makes a missile of the skill's, which starts in the caster's cell unless it is told otherwise. Returns
    /// whether it did.
    pub fn launch_skill_missile(&mut self, launch: Launch) -> bool {
        self.host.launch_with(launch.0, launch.1)
    }

    /// Rolls all of the skill's damage, with its share of the caster's weapon.
    pub fn roll_skill(&mut self) -> Blow {
        Blow::from_raw(self.host.roll_skill(false))
    }

    /// Rolls only the skill's element.
    pub fn roll_skill_element(&mut self) -> Blow {
        Blow::from_raw(self.host.roll_skill(true))
    }

    /// Deals a blow from the caster, unless the unit is invulnerable, untargetable or a destructable.
    pub fn deal_blow(&mut self, unit: Unit, blow: Blow) {
        self.host.deal_blow(unit, blow.to_raw());
    }

    /// Puts a living unit in a state, and returns whether that is new to it. A unit that has it from a higher
    /// level of the same skill keeps that.
    pub fn give_skill_state(&mut self, unit: Unit, gift: SkillState) -> bool {
        self.host.give_skill_state(unit, gift.0)
    }

    /// Takes a unit out of one of the skill's states.
    pub fn end_skill_state(&mut self, unit: Unit, which: Recipient) {
        self.host.end_skill_state(unit, which.code());
    }

    /// Takes up to `amount` from the first stat of a unit's `aurastate`, and returns how much it took. The state
    /// ends when none is left.
    pub fn draw_on_skill_state(&mut self, unit: Unit, amount: i32) -> i32 {
        self.host.draw_on_state(unit, amount)
    }

    /// Leaves a unit this percentage of the time that its poison and its curses have to run. Returns whether it
    /// has any.
    pub fn shorten_ailments(&mut self, unit: Unit, percent: i32) -> bool {
        self.host.shorten_ailments(unit, percent)
    }

    /// Makes a unit run `distance` cells from a place, and not fight for that many frames.
    pub fn scare(&mut self, unit: Unit, from: Cell, distance: i32, frames: i32) {
        self.host.scare(unit, from, distance, frames);
    }

    /// Shows the skill's `castoverlay` on a unit, once.
    pub fn show_cast_overlay(&mut self, on: Unit) {
        self.host.skill_overlay(0, on);
    }

    /// Shows the skill's `srvoverlay` on a unit, once.
    pub fn show_target_overlay(&mut self, on: Unit) {
        self.host.skill_overlay(1, on);
    }

    /// Runs the start or do function of that code, whichever pack has it. `None` if none has.
    pub fn run_skill_function(
        &mut self,
        moment: Moment,
        code: i32,
        cast: &mut SkillCast,
    ) -> Option<AfterCast> {
        let (changed, sequel, _) = self.call_skill_function(moment, code, false, cast)?;
        *cast = changed;
        Some(sequel)
    }

    /// Asks that function whether the cast can be made. `None` if no pack has it.
    pub fn check_skill_function(
        &self,
        moment: Moment,
        code: i32,
        cast: &SkillCast,
    ) -> Option<Result<(), Refusal>> {
        let (.., refusal) = self.call_skill_function(moment, code, true, cast)?;
        Some(refusal.map_or(Ok(()), |reason| Err(Refusal::new(reason))))
    }

    fn call_skill_function(
        &self,
        moment: Moment,
        code: i32,
        is_check: bool,
        cast: &SkillCast,
    ) -> Option<CastResult> {
        let (key, argument) = (FunctionCode { moment, code }.key(), encoded(cast));
        let result = self
            .host
            .call_skill_function(key, is_check, argument.as_slice().into())
            .into_option()?;
        // A function that has faulted gives nothing, and one of a later release may give a sequel that is new.
        Some(rmp_serde::from_slice(&result).unwrap_or((*cast, AfterCast::Done, None)))
    }
}

/// What a start or do function hands back: the cast, its sequel, and the reason if it refuses.
pub(super) type CastResult = (SkillCast, AfterCast, Option<String>);

pub(super) fn encoded(value: &impl Serialize) -> Vec<u8> {
    rmp_serde::to_vec_named(value).expect("plain data serialises")
}
