use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};

use super::{AuraFilter, Cell, Element, Ground, Launch, MissileFlags, MissileRow, Moment, Verdict};
use crate::abi::shots::{RawExtras, ShotCell, ShotNumber};
use crate::{Context, Unit, Units};

/// The missile that a [`Function`](super::Function) runs on, and through it a [`Context`] whose caster is
/// the missile's owner.
///
/// Columns are numbered from 1, as in their headers. A parameter or a calc is held within a million either
/// way, so it can be multiplied by a level. A function that is generic over its [`Side`] serves both
/// columns: [`param`](Self::param) is `Param` in one and `CltParam` in the other.
///
/// Its methods come in families, each with an example: [its row](#its-row), [its skill](#its-skill),
/// [its flight](#its-flight), [its surroundings](#its-surroundings), [gameplay](#gameplay) and
/// [presentation](#presentation).
pub struct Shot<S> {
    cx: Context,
    moment: Moment,
    side: PhantomData<S>,
}

/// [`Server`] or [`Client`].
///
/// ```
/// # use ability_api::{diablo::prelude::*, prelude::*};
/// /// Leaves a trail, of real missiles in one column and of shown ones in the other.
/// fn trail<S: Side>(shot: &mut Shot<S>) -> Step {
///     if shot.is_on_new_cell() {
///         shot.launch_child(Launch::new(shot.child(1)));
///     }
///     Step::Fly
/// }
///
/// const FUNCTIONS: &[Function] = &[Function::srv_do(100, trail), Function::clt_do(100, trail)];
/// ```
pub trait Side: sealed::Sealed {}

/// Gameplay. [`Side`] has an example.
pub enum Server {}

/// Presentation, which cannot change an outcome. A gameplay missile is drawn where it really is, so a
/// client function can steer and end only the missiles that client functions made.
///
/// [`Side`] has an example.
pub enum Client {}

impl Side for Server {}
impl Side for Client {}

mod sealed {
    pub trait Sealed {}
    impl Sealed for super::Server {}
    impl Sealed for super::Client {}
}

coded! {
    /// How much ground a unit covers.
    ///
    /// One from a later release reads as [`Small`](Self::Small). [`Shot`](Shot#its-surroundings) has an example.
    pub enum Size else Small {
        /// One cell.
        Small = 1,
        /// A plus of five.
        Medium = 2,
        /// Three by three, or a footprint.
        Large = 3,
    }
}

impl<S> Deref for Shot<S> {
    type Target = Context;

    fn deref(&self) -> &Context {
        &self.cx
    }
}

impl DerefMut for Shot<Server> {
    fn deref_mut(&mut self) -> &mut Context {
        &mut self.cx
    }
}

/// # Its row
///
/// ```
/// # use ability_api::{diablo::prelude::*, prelude::*};
/// /// Ends in its Hit function's first sub-missile after `Param1` frames, and `Param2` more a level.
/// fn fuse(shot: &mut Shot<Server>) -> Step {
///     if shot.age() < shot.param(1) + shot.missile_level() * shot.param(2) {
///         return Step::Fly;
///     }
///     shot.launch_child(Launch::new(shot.child_in(Moment::SrvHit, 1)));
///     Step::Vanish
/// }
/// ```
impl<S: Side> Shot<S> {
    /// Its row.
    pub fn own_row(&self) -> MissileRow {
        MissileRow(self.number(ShotNumber::Row, 0) as u32)
    }

    /// The row that is this many places after its own.
    pub fn row_after(&self, places: u32) -> MissileRow {
        MissileRow(self.own_row().0.saturating_add(places))
    }

    /// One of this function's parameters.
    pub fn param(&self, number: u32) -> i32 {
        self.param_in(self.moment, number)
    }

    /// One of this function's sub-missiles.
    pub fn child(&self, number: u32) -> Option<MissileRow> {
        self.child_in(self.moment, number)
    }

    /// This function's calc.
    pub fn calc(&self) -> i32 {
        self.calc_in(self.moment)
    }

    /// A parameter of another of its functions.
    pub fn param_in(&self, moment: Moment, number: u32) -> i32 {
        self.host.row_param(None.into(), moment.code(), number.wrapping_sub(1))
    }

    /// A sub-missile of another of its functions.
    pub fn child_in(&self, moment: Moment, number: u32) -> Option<MissileRow> {
        self.child_of(self.own_row(), moment, number)
    }

    /// The calc of another of its functions.
    pub fn calc_in(&self, moment: Moment) -> i32 {
        self.number(ShotNumber::Calc, moment.code())
    }

    /// A parameter of any row.
    pub fn param_of(&self, row: MissileRow, moment: Moment, number: u32) -> i32 {
        self.cx.param_of(row, moment, number)
    }

    /// A sub-missile of any row.
    pub fn child_of(&self, row: MissileRow, moment: Moment, number: u32) -> Option<MissileRow> {
        self.host
            .row_child(row.0, moment.code(), number.wrapping_sub(1))
            .into_option()
            .map(MissileRow)
    }

    /// Whether its row has any of these flags.
    pub fn has_flag(&self, flags: MissileFlags) -> bool {
        self.missile_flags(self.own_row()).intersects(flags)
    }

    /// Its row's own `EType`, even where its damage is a skill's.
    pub fn element(&self) -> Option<Element> {
        u32::try_from(self.number(ShotNumber::Element, 0)).ok().map(Element::from_code)
    }

    /// `Range`.
    pub fn range(&self) -> i32 {
        self.number(ShotNumber::Range, 0)
    }

    /// The frames that its row lives at its level: `Range` + level × `LevRange`.
    pub fn total_frames(&self) -> i32 {
        self.number(ShotNumber::Life, 0)
    }

    /// `Radius`.
    pub fn radius(&self) -> i32 {
        self.number(ShotNumber::Radius, 0)
    }

    /// `InitSteps`: the frames before it shows, which some functions take as their period.
    pub fn hidden_for(&self) -> i32 {
        self.number(ShotNumber::HiddenFor, 0)
    }

    /// What a hit comes to with no Hit function: damage unless `Explosion`, and death if `CollideKill`.
    pub fn usual_verdict(&self) -> Verdict {
        Verdict::usual(self.missile_flags(self.own_row()))
    }
}

/// # Its skill
///
/// That is the skill that made it, or else its row's. With none, these are all 0.
///
/// ```
/// # use ability_api::{diablo::prelude::*, prelude::*};
/// /// `Param1`, or if that is blank the skill's `calc1`.
/// fn radius(shot: &Shot<Server>) -> i32 {
///     if shot.param(1) > 0 { shot.param(1) } else { shot.skill_calc(1) }
/// }
/// ```
impl<S: Side> Shot<S> {
    /// One of its `Param` columns.
    pub fn skill_param(&self, number: u32) -> i32 {
        self.number(ShotNumber::SkillParam, number.wrapping_sub(1))
    }

    /// One of its `calc` columns.
    pub fn skill_calc(&self, number: u32) -> i32 {
        self.number(ShotNumber::SkillCalc, number.wrapping_sub(1))
    }

    /// `aurarangecalc`.
    pub fn aura_range(&self) -> i32 {
        self.number(ShotNumber::AuraRange, 0)
    }

    /// `auralencalc`.
    pub fn aura_length(&self) -> i32 {
        self.number(ShotNumber::AuraLength, 0)
    }

    /// The length of its element.
    pub fn skill_length(&self) -> i32 {
        self.number(ShotNumber::SkillLength, 0)
    }

    /// `aurafilter`.
    pub fn aura_filter(&self) -> AuraFilter {
        AuraFilter::from_bits_retain(self.number(ShotNumber::AuraFilter, 0) as u32)
    }

    /// The least and the most of its physical damage.
    pub fn skill_physical(&self) -> [i32; 2] {
        [0, 1].map(|end| self.number(ShotNumber::SkillPhysical, end))
    }

    /// `srvmissilea` to `srvmissilec`, or with 0 `srvmissile`.
    pub fn skill_missile(&self, number: u32) -> Option<MissileRow> {
        u32::try_from(self.number(ShotNumber::SkillMissile, number)).ok().map(MissileRow)
    }
}

/// # Its flight
///
/// ```
/// # use ability_api::{diablo::prelude::*, prelude::*};
/// /// Turns back, once, when half of its time is gone.
/// fn boomerang(shot: &mut Shot<Server>) -> Step {
///     if shot.memory(0) == 0 && shot.frames_left() <= shot.age() {
///         shot.remember(0, 1);
///         shot.steer(shot.origin() - shot.cell());
///     }
///     Step::Fly
/// }
/// ```
impl<S: Side> Shot<S> {
    /// Its level.
    pub fn missile_level(&self) -> i32 {
        self.number(ShotNumber::Level, 0)
    }

    /// The frames that it has run: 0 in its first.
    pub fn age(&self) -> i32 {
        self.number(ShotNumber::Age, 0)
    }

    /// The frames that it has left.
    pub fn frames_left(&self) -> i32 {
        self.number(ShotNumber::Left, 0)
    }

    /// The frames that the map has run.
    pub fn clock(&self) -> i32 {
        self.number(ShotNumber::Clock, 0)
    }

    /// Its speed, in 4,096ths of a cell a frame.
    pub fn speed(&self) -> i32 {
        self.number(ShotNumber::Speed, 0)
    }

    /// One of the four numbers, 0 to 3, that it keeps for its functions. Its maker may have set them.
    pub fn memory(&self, index: u32) -> i32 {
        self.number(ShotNumber::Memory, index)
    }

    /// Keeps a number across frames, reloads and saves.
    pub fn remember(&mut self, index: u32, value: i32) {
        self.set(ShotNumber::Memory, index, value);
    }

    /// Sets the frames that it has left.
    pub fn set_frames_left(&mut self, frames: i32) {
        self.set(ShotNumber::Left, 0, frames);
    }

    /// Sets its [`speed`](Self::speed).
    pub fn set_speed(&mut self, speed: i32) {
        self.set(ShotNumber::Speed, 0, speed);
    }

    /// Whether it changed cell in the frame before.
    pub fn is_on_new_cell(&self) -> bool {
        self.number(ShotNumber::IsOnNewCell, 0) != 0
    }

    /// Where it is.
    pub fn cell(&self) -> Cell {
        self.host.shot_cell(ShotCell::Here.code())
    }

    /// Where it was made.
    pub fn origin(&self) -> Cell {
        self.host.shot_cell(ShotCell::Origin.code())
    }

    /// The step that it was last aimed along.
    pub fn aim(&self) -> Cell {
        self.host.shot_cell(ShotCell::Aim.code())
    }

    /// The cell that it was last aimed at.
    pub fn goal(&self) -> Cell {
        self.host.shot_cell(ShotCell::Goal.code())
    }

    /// Aims it along a step from where it is, to fly straight.
    pub fn steer(&mut self, aim: Cell) {
        self.host.steer(aim);
    }

    /// Puts it in a cell.
    pub fn jump_to(&mut self, cell: Cell) {
        self.host.jump(cell);
    }

    /// The unit that it was fired at or has locked on. It may have died since.
    pub fn target(&self) -> Option<Unit> {
        Some(self.host.shot_target()).filter(|&unit| unit != Unit::default())
    }

    /// Makes a unit its target.
    pub fn lock_on(&mut self, target: Unit) {
        self.host.lock_on(target);
    }

    /// A number from 0 up to but not including `bound`, from the missile's own sequence. With a bound of 0
    /// or less it is 0, and nothing is drawn.
    pub fn random_below(&mut self, bound: i32) -> i32 {
        self.host.shot_random(bound)
    }

    /// Starts that sequence again.
    pub fn reseed(&mut self, seed: i32) {
        self.set(ShotNumber::Seed, 0, seed);
    }

    /// Makes another missile, which first runs in the next frame. Returns whether it did.
    ///
    /// A client function's is only shown. If the server's function makes that row too, the two are twins:
    /// the real one is drawn, and takes the other's look.
    pub fn launch_child(&mut self, launch: Launch) -> bool {
        if launch.1 == RawExtras::default() {
            self.host.launch_child(launch.0)
        } else {
            self.host.launch_with(launch.0, launch.1)
        }
    }
}

/// # Its surroundings
///
/// Its context has [more](Context#diablo-iis-surroundings).
///
/// ```
/// # use ability_api::{diablo::prelude::*, prelude::*};
/// /// Makes for a large foe that is not in a town.
/// fn hunt(shot: &mut Shot<Server>) -> Step {
///     let prey = shot
///         .foes_within(shot.cell(), shot.param(1))
///         .filter(|&foe| shot.size_of(foe) == Size::Large)
///         .filter_map(|foe| shot.cell_of(foe))
///         .find(|&cell| !shot.ground(cell).contains(Ground::TOWN));
///     if let Some(cell) = prey {
///         shot.steer(cell - shot.cell());
///     }
///     Step::Fly
/// }
/// ```
impl<S: Side> Shot<S> {
    /// As [`Context::cell_of`].
    pub fn cell_of(&self, unit: Unit) -> Option<Cell> {
        self.cx.cell_of(unit)
    }

    /// As [`Context::ground`].
    pub fn ground(&self, cell: Cell) -> Ground {
        self.cx.ground(cell)
    }

    /// As [`Context::stat_of`].
    pub fn stat_of(&self, unit: Unit, name: &str) -> i32 {
        self.cx.stat_of(unit, name)
    }

    /// As [`Context::size_of`].
    pub fn size_of(&self, unit: Unit) -> Size {
        self.cx.size_of(unit)
    }

    /// As [`Context::has_state`].
    pub fn has_state(&self, unit: Unit, name: &str) -> bool {
        self.cx.has_state(unit, name)
    }

    /// The owner's enemies that can be hurt, are in no town and whose cells are within `radius`, in the order of their
    /// handles.
    pub fn foes_within(&self, centre: Cell, radius: i32) -> Units {
        self.found(self.host.search_foes(centre, radius))
    }

    /// Shows its row's `ProgOverlay` on a unit, once.
    pub fn show_overlay(&mut self, on: Unit) {
        self.host.overlay("".into(), on);
    }
}

impl<S> Shot<S> {
    pub(super) fn new(cx: Context, moment: Moment) -> Self {
        Self { cx, moment, side: PhantomData }
    }

    /// Runs a function, and tells the host the code of its result unless that is 0.
    pub(super) fn conclude(mut self, run: impl FnOnce(&mut Self) -> u32) {
        match run(&mut self) {
            0 => {}
            code => self.host.conclude(code),
        }
    }

    pub(super) fn number(&self, what: ShotNumber, index: u32) -> i32 {
        self.host.shot_number(what.code(), index)
    }

    pub(super) fn set(&mut self, what: ShotNumber, index: u32, value: i32) {
        self.host.set_shot_number(what.code(), index, value);
    }
}
