use std::borrow::Cow;
use std::fmt;

use crate::abi::types::{RawPlace, TargetKind};
use crate::{Context, Export, NamedColumn, Place, Point, Rawcode, SpellClass, Unit};

/// Something that a unit can be ordered to do.
///
/// The host runs the whole cast: it checks the target mask, mana and cooldown, walks into range, turns,
/// waits for the cast point, pays, and only then calls [`cast`](Self::cast).
///
/// Any ability is also an item's, if the item's `abilList` names it. It then has no cast point, and a
/// charge is spent once `cast` has returned.
///
/// ```
/// # use ability_api::prelude::*;
/// /// Heals a hurt friend. On autocast it picks the nearest.
/// struct Mend;
///
/// columns! {
///     const HEALING: Field<f32> = Field::data('A');
/// }
///
/// impl Ability for Mend {
///     const CODE: Rawcode = rawcode!("Xmen");
///     const COLUMNS: &[NamedColumn] = COLUMNS;
///     const SWITCH: Switch = Switch::Autocast;
///     type Target = Unit;
///
///     fn validate(cx: &Context, target: Unit) -> Result<(), Refusal> {
///         if cx.is_hurt(target) { Ok(()) } else { Err(Refusal::new("it is not hurt")) }
///     }
///
///     fn cast(cx: &mut Context, target: Unit) {
///         cx.heal(target, cx.get(HEALING));
///         cx.show(Slot::Target, target);
///     }
///
///     fn autocast(cx: &Context) -> Option<Unit> {
///         cx.targets_in(cx.caster(), cx.get(Field::RANGE)).find(|&unit| cx.is_hurt(unit))
///     }
/// }
/// ```
pub trait Ability: 'static {
    /// The base code. Every row whose `code` is this runs this behaviour on its own numbers.
    const CODE: Rawcode;

    /// The columns of its row that it reads, with their names. [`columns!`](crate::columns) makes the list.
    const COLUMNS: &'static [NamedColumn] = &[];

    /// The statuses, tasks and missiles that it starts, directly or through one another. Listing
    /// them is what lets a new build of the pack take over the ones that are running.
    const USES: &'static [Export] = &[];

    /// Whether it can be switched on and off, and what that means.
    const SWITCH: Switch = Switch::None;

    /// When it takes effect.
    const TIMING: Timing = Timing::CastPoint;

    /// Which protections keep it off a unit.
    const CLASS: SpellClass = SpellClass::None;

    /// If it has no class: whether immunity to magic keeps it from being aimed at a foe.
    const IS_MAGIC: bool = true;

    /// When a spell shield stops it, if it is aimed at an enemy.
    const BLOCKING: Blocking = Blocking::AtCast;

    /// Whether the caster walks right up to its target, whatever the row's range.
    const NEEDS_CONTACT: bool = false;

    /// Whether the host checks the row's target mask. If not, that is left to [`validate`](Self::validate).
    const CHECKS_MASK: bool = true;

    /// Whether it changes its caster between the unit types in its row's `DataA` and `UnitID`. A unit of either
    /// type then obeys the row's order names even if it lacks the ability, and has it from then on.
    const IS_FORM: bool = false;

    /// What it is aimed at: a [`Unit`], a [`Point`], either ([`Place`]), or nothing (`()`). With `Option<Place>`, a
    /// [column](crate::Field::aiming) of each row says which.
    type Target: Target;

    /// Applies the ability's own rules, beyond the target mask.
    ///
    /// Runs when the order begins, be it given, queued or an autocast's, and again just before paying. It can
    /// only look, and a refusal costs nothing.
    fn validate(cx: &Context, target: Self::Target) -> Result<(), Refusal> {
        let _ = (cx, target);
        Ok(())
    }

    /// Takes effect.
    ///
    /// Runs once for each cast, when its [`Timing`] says, after mana is paid and the cooldown has begun. May
    /// do anything.
    fn cast(cx: &mut Context, target: Self::Target);

    /// Chooses what to cast at unprompted, or `None` to wait.
    ///
    /// Runs a few times a second while [`Switch::Autocast`] is on, the ability is ready and the unit
    /// has no order that it would interrupt. It can only look; the cast then goes the usual way.
    fn autocast(cx: &Context) -> Option<Self::Target> {
        let _ = cx;
        None
    }

    /// Runs when a [`Switch::Toggle`] is ordered off, which is free, after the statuses that were applied
    /// [`while_on`](crate::Terms::while_on) have ended. May do anything.
    fn turn_off(cx: &mut Context) {
        let _ = cx;
    }
}

coded! {
    /// What switching an ability on means.
    ///
    /// ```
    /// # use ability_api::prelude::*;
    /// /// Digs in, until it is ordered again.
    /// struct Entrench;
    ///
    /// impl Ability for Entrench {
    ///     const CODE: Rawcode = rawcode!("Xent");
    ///     const SWITCH: Switch = Switch::Toggle;
    ///     const TIMING: Timing = Timing::Immediate;
    ///     const USES: &[Export] = &[Export::status::<Entrenched>()];
    ///     type Target = ();
    ///
    ///     fn cast(cx: &mut Context, (): ()) {
    ///         cx.apply_with(cx.caster(), Entrenched, Terms::default().while_on());
    ///     }
    ///
    ///     fn turn_off(cx: &mut Context) {
    ///         cx.show(Slot::Caster, cx.caster());
    ///     }
    /// }
    /// # #[derive(Default, Serialize, Deserialize)]
    /// # struct Entrenched;
    /// # impl Status for Entrenched { const NAME: &str = "entrenched"; }
    /// ```
    pub enum Switch else None {
        /// It has no switch.
        None = 0,
        /// Casting it turns it on, and ordering it again turns it off.
        Toggle = 1,
        /// While on, the unit casts it unprompted.
        Autocast = 2,
    }
}

coded! {
    /// When an ability takes effect, once its caster is in range.
    ///
    /// [`Switch`] has an example.
    pub enum Timing else CastPoint {
        /// After the unit's cast point and the row's `Cast`. The unit then stays busy for its backswing.
        CastPoint = 0,
        /// At once, in place of the unit's order. The row's `Cast` is the ability's own to use.
        Immediate = 1,
        /// At once, and the unit goes on with its order. This is for abilities that have no target.
        InStride = 2,
        /// After the unit's cast point alone. The row's `Cast` is the ability's own to use.
        CastPointOnly = 3,
        /// As soon as the unit's weapon is ready. This is for one that [attacks](Context::attack_now) in place of a swing.
        Weapon = 4,
    }
}

coded! {
    /// When an ability that is aimed at an enemy meets that unit's [`block`](crate::Status::block) hooks.
    ///
    /// [`Missile`](crate::Missile) has an example.
    pub enum Blocking else AtCast {
        /// Once it is paid for. If it is blocked, `cast` is not called.
        AtCast = 0,
        /// When each of its missiles arrives. If one is blocked, `land` is not called.
        AtImpact = 1,
        /// It passes.
        Never = 2,
    }
}

/// What an ability can be aimed at: its [`Ability::Target`], as in the example of [`Ability`].
#[diagnostic::on_unimplemented(
    message = "an ability cannot be aimed at `{Self}`",
    note = "use `Unit`, `Point`, `Place` for either, or `()` for nothing"
)]
pub trait Target: Copy + sealed::Aim {}

coded! {
    /// What one row of an ability is aimed at. [`Field::aiming`](crate::Field::aiming) has an example.
    pub enum AimedAt else Nothing {
        /// Nothing.
        Nothing = 0,
        /// A unit.
        Unit = 1,
        /// A point.
        Point = 2,
        /// A unit or a point.
        Either = 3,
    }
}

pub(crate) mod sealed {
    use super::{RawPlace, TargetKind};

    pub trait Aim {
        const KIND: TargetKind;
        fn from_raw(raw: RawPlace) -> Self;
        fn to_raw(self) -> RawPlace;
    }
}

macro_rules! target {
    ($($type:ty: $kind:ident, $from:expr, $to:expr;)*) => {$(
        impl Target for $type {}

        impl sealed::Aim for $type {
            const KIND: TargetKind = TargetKind::$kind;

            fn from_raw(raw: RawPlace) -> Self {
                ($from)(raw)
            }

            fn to_raw(self) -> RawPlace {
                ($to)(self)
            }
        }
    )*};
}

target! {
    (): None, |_| (), |()| RawPlace::default();
    Unit: Unit, |raw: RawPlace| raw.unit, |unit| Place::Unit(unit).into();
    Point: Point, |raw: RawPlace| raw.point, |point| Place::Point(point).into();
    Place: Either, Place::from, RawPlace::from;
    Option<Place>: ByRow, |raw| Some(Place::from(raw)).filter(|&place| place != Place::default()),
        |place: Option<Place>| place.unwrap_or_default().into();
}

/// Why an order cannot be carried out, in words for the player.
///
/// [`Ability`] has an example.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal(Cow<'static, str>);

impl Refusal {
    /// A refusal for this reason, such as "already at full life".
    pub fn new(reason: impl Into<Cow<'static, str>>) -> Self {
        Self(reason.into())
    }

    /// The reason.
    pub fn reason(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Refusal {}
