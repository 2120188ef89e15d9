use abi_stable::std_types::RSome;

use super::{Cell, MissileFlags, Moment};
use crate::abi::shots::{RawExtras, RawLaunch};
use crate::{Context, Place, Unit};

/// A row of `Missiles.txt`. It is good for one call, since an edit can renumber the rows.
///
/// [`Launch`] has an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MissileRow(pub(super) u32);

coded! {
    /// The shape of a missile's flight, which its maker chooses.
    ///
    /// [`Launch`] has an example.
    pub enum Path else Straight {
        /// On past its aim.
        Straight = 0,
        /// In an arc that ends at its aim.
        Lob = 1,
        /// Round and outwards from where it starts.
        Spiral = 2,
        /// In legs of two cells, each up to an eighth of a circle off its aim.
        Zigzag = 3,
    }
}

/// A missile to make. It has its maker's owner, skill and level and starts in its maker's cell, unless it is
/// told otherwise.
///
/// ```
/// # use ability_api::{diablo::prelude::*, prelude::*};
/// /// Splits into two of `HitSubMissile1`, which zigzag off to either side.
/// fn split(shot: &mut Shot<Server>, _: Option<Unit>) -> Verdict {
///     let row: Option<MissileRow> = shot.child(1);
///     let side = shot.aim().perpendicular();
///     for aim in [side, -side] {
///         shot.launch_child(Launch::new(row).along(aim).path(Path::Zigzag).lasting(20));
///     }
///     Verdict::DamageAndDie
/// }
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use = "it is made by `Shot::launch_child` or `Context::fire_with`"]
pub struct Launch(pub(super) RawLaunch, pub(super) RawExtras);

impl Launch {
    /// One of that row. With none, as from a blank cell, launching it does nothing.
    pub fn new(row: impl Into<Option<MissileRow>>) -> Self {
        Self(
            RawLaunch { row: row.into().map(|row| row.0).into(), ..RawLaunch::default() },
            RawExtras::default(),
        )
    }

    /// Starts in this cell.
    pub fn starting_at(self, cell: Cell) -> Self {
        Self(RawLaunch { from: RSome(cell), ..self.0 }, self.1)
    }

    /// Flies along this step. One that moves is not made if the step is 100 or more on either side.
    pub fn along(self, aim: Cell) -> Self {
        Self(RawLaunch { aim, ..self.0 }, self.1)
    }

    /// Has this unit as its [`target`](super::Shot::target).
    pub fn locked_on(self, target: Unit) -> Self {
        Self(RawLaunch { target, ..self.0 }, self.1)
    }

    /// Takes this path.
    pub fn path(self, path: Path) -> Self {
        Self(RawLaunch { path: path.code(), ..self.0 }, self.1)
    }

    /// Has this level, which is held between 1 and 1,000.
    pub fn level(self, level: i32) -> Self {
        Self(RawLaunch { level: RSome(level), ..self.0 }, self.1)
    }

    /// Lives this many frames, if that is more than none.
    pub fn lasting(self, frames: i32) -> Self {
        Self(RawLaunch { life: (frames > 0).then_some(frames).into(), ..self.0 }, self.1)
    }

    /// Lives longer by this many runs of its `SubLoop`, if it has one.
    pub fn loops(self, loops: i32) -> Self {
        Self(RawLaunch { loops, ..self.0 }, self.1)
    }

    /// Flies at this many 256ths of a unit of `Vel`. At 0 it stands still.
    pub fn velocity(self, velocity: i32) -> Self {
        Self(RawLaunch { velocity: RSome(velocity), ..self.0 }, self.1)
    }

    /// Starts with these in its [`memory`](super::Shot::memory): the hops of a chain, say.
    pub fn remembering<const N: usize>(mut self, numbers: [i32; N]) -> Self {
        const { assert!(N <= 4, "a missile remembers four numbers") };
        self.0.memory[..N].copy_from_slice(&numbers);
        self
    }

    /// Touches this unit as soon as it is made or, with none, comes to its end at once.
    pub fn striking(self, unit: Option<Unit>) -> Self {
        Self(RawLaunch { strike: RSome(unit.unwrap_or_default()), ..self.0 }, self.1)
    }

    /// Deals this percentage more physical damage, as its owner's `damagepercent` would have it.
    pub fn physical_bonus(self, percent: i32) -> Self {
        Self(self.0, RawExtras { physical_bonus: percent, ..self.1 })
    }

    /// Deals this percentage more of its own element.
    pub fn elemental_bonus(self, percent: i32) -> Self {
        Self(self.0, RawExtras { elemental_bonus: percent, ..self.1 })
    }

    /// Lives no more than this many frames.
    pub fn lasting_at_most(self, frames: i32) -> Self {
        Self(self.0, RawExtras { longest: RSome(frames), ..self.1 })
    }

    /// Flies this many 256ths of a unit of `Vel` faster than its row says.
    pub fn faster_by(self, faster: i32) -> Self {
        Self(self.0, RawExtras { faster, ..self.1 })
    }

    /// Can touch a unit from this frame on, in place of its row's `Activate`.
    pub fn active_from(self, frame: i32) -> Self {
        Self(self.0, RawExtras { activate: RSome(frame), ..self.1 })
    }

    /// Begins its random numbers from this seed, which fixes a zigzag's path.
    pub fn seeded(self, seed: i32) -> Self {
        Self(self.0, RawExtras { seed: RSome(seed), ..self.1 })
    }

    /// Is drawn this many pixels up, and `rise` higher on each frame. It does not sink below the ground.
    pub fn raised(mut self, height: i32, rise: i32) -> Self {
        (self.0.look.height, self.0.look.rise) = (height, rise);
        self
    }

    /// Rises by `lift` more on each frame, up to `most` a frame.
    pub fn lifting(mut self, lift: i32, most: i32) -> Self {
        (self.0.look.lift, self.0.look.most_rise) = (lift, most);
        self
    }

    /// Is drawn this many pixels to one side, and `rate` nearer on each frame.
    pub fn sliding(mut self, distance: i32, rate: i32) -> Self {
        (self.0.look.slide, self.0.look.slide_rate) = (distance, rate);
        self
    }

    /// Is drawn bouncing: each bounce takes `frames`, and is `damping` percent lower than the last.
    pub fn bouncing(mut self, bounces: i32, damping: i32, frames: i32) -> Self {
        let look = &mut self.0.look;
        (look.bounces, look.damping, look.bounce_frames) = (bounces, damping, frames);
        self
    }

    /// Sheds light this many cells far, in place of its row's.
    pub fn light(mut self, radius: i32) -> Self {
        self.0.look.light = RSome(radius);
        self
    }

    /// Plays this many 16ths of a picture a frame, in place of its row's.
    pub fn picture_rate(mut self, rate: i32) -> Self {
        self.0.look.picture_rate = rate;
        self
    }

    /// Is unseen for this many frames. One that is only shown also waits for them.
    pub fn delayed(mut self, frames: i32) -> Self {
        self.0.look.delay = frames;
        self
    }

    /// Is drawn as its last picture, with no light.
    pub fn spent(mut self) -> Self {
        self.0.look.is_spent = true;
        self.light(0)
    }
}

/// # Diablo II's missiles
///
/// ```
/// # use ability_api::{diablo::prelude::*, prelude::*};
/// const MISSILE: Field<String> = Field::data('A');
///
/// /// Lobs the row that `DataA` names, at twice the cast's level.
/// fn cast(cx: &mut Context, at: Point) {
///     let launch = Launch::new(cx.missile_row(&cx.get(MISSILE)));
///     cx.fire_with(launch.path(Path::Lob).level(2 * cx.level() as i32), at, None);
/// }
/// ```
impl Context {
    /// The row of `Missiles.txt` with that name, in any case. One that is not there gives a warning.
    pub fn missile_row(&self, name: &str) -> Option<MissileRow> {
        self.host.row_named(name.into()).into_option().map(MissileRow)
    }

    /// A row's flags, such as `NoMultiShot`.
    pub fn missile_flags(&self, row: MissileRow) -> MissileFlags {
        self.host.row_flags(row.0)
    }

    /// A parameter of one of a row's functions, numbered from 1.
    pub fn param_of(&self, row: MissileRow, moment: Moment, number: u32) -> i32 {
        self.host.row_param(Some(row.0).into(), moment.code(), number.wrapping_sub(1))
    }

    /// Fires the row of that name from the caster, at the cast's level, and returns whether it did. A row
    /// that has no speed is put at the place instead.
    pub fn fire(&mut self, name: &str, at: impl Into<Place>) -> bool {
        self.fire_with(Launch::new(self.missile_row(name)), at, None)
    }

    /// As [`fire`](Self::fire), for any launch, and as made by a skill of `Skills.txt`. With none, that is
    /// the skill that is being cast, or else the row's own, or else the first that fires it.
    /// `at` takes the place of the launch's own aim.
    pub fn fire_with(&mut self, launch: Launch, at: impl Into<Place>, skill: Option<&str>) -> bool {
        let (at, skill) = (at.into().into(), skill.unwrap_or_default().into());
        if launch.1 == RawExtras::default() {
            self.host.fire(launch.0, at, skill)
        } else {
            self.host.fire_with(launch.0, launch.1, at, skill)
        }
    }
}
