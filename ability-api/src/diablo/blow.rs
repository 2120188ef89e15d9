use super::{Element, HitFlags, MissileFlags, ResultFlags};
use crate::abi::shots::{RawBlow, RawImpact};

/// One roll of a missile's damage, before its target's defences. Amounts are in 256ths of a point, and
/// lengths in frames.
///
/// ```
/// # use ability_api::{diablo::prelude::*, prelude::*};
/// /// Turns half of the physical damage into fire, and stuns for a second.
/// fn scorch(_: &mut Shot<Server>, _: Unit, blow: &mut Blow) {
///     let turned = blow.physical / 2;
///     blow.physical -= turned;
///     blow.fire += turned;
///     blow.stun_length = 25;
/// }
/// # const _: Function = Function::srv_dmg(100, scorch);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Blow {
    /// Physical damage.
    pub physical: i32,
    /// Fire damage.
    pub fire: i32,
    /// Magic damage.
    pub magic: i32,
    /// Lightning damage.
    pub lightning: i32,
    /// Cold damage.
    pub cold: i32,
    /// Poison damage for each frame of `poison_length`.
    pub poison: i32,
    /// Fire damage for each frame of `burn_length`.
    pub burn: i32,
    /// Damage that the owner gains as life.
    pub life_drain: i32,
    /// Mana that the target loses and the owner gains.
    pub mana_drain: i32,
    /// Stamina that the target would lose. No unit has any, so it does nothing.
    pub stamina_drain: i32,
    /// How long the target is slowed.
    pub chill_length: i32,
    /// How long it is frozen.
    pub freeze_length: i32,
    /// How long it is poisoned.
    pub poison_length: i32,
    /// How long it burns.
    pub burn_length: i32,
    /// How long it is stunned.
    pub stun_length: i32,
    /// The chance in 100 that it is knocked back.
    pub knockback_chance: i32,
    /// `HitClass`, which the target's statuses see in the hit's [`Impact`].
    pub hit_class: i32,
    /// How it reacts.
    pub result: ResultFlags,
    /// Whether it will drop nothing when it dies.
    pub spoils_drops: bool,
}

impl Blow {
    /// One point of damage.
    pub const POINT: i32 = 256;

    /// The amount of an element, or with `None` the physical amount. `Stun` and `Random` have none.
    pub fn amount_mut(&mut self, element: Option<Element>) -> Option<&mut i32> {
        let Some(element) = element else { return Some(&mut self.physical) };
        Some(match element {
            Element::Fire => &mut self.fire,
            Element::Magic => &mut self.magic,
            Element::Lightning => &mut self.lightning,
            Element::Cold | Element::Freeze => &mut self.cold,
            Element::Poison => &mut self.poison,
            Element::Burn => &mut self.burn,
            Element::LifeDrain => &mut self.life_drain,
            Element::ManaDrain => &mut self.mana_drain,
            Element::StaminaDrain => &mut self.stamina_drain,
            Element::Stun | Element::Random => return None,
        })
    }

    /// The length of an element that has one.
    pub fn length_mut(&mut self, element: Option<Element>) -> Option<&mut i32> {
        Some(match element? {
            Element::Cold => &mut self.chill_length,
            Element::Freeze => &mut self.freeze_length,
            Element::Poison => &mut self.poison_length,
            Element::Burn => &mut self.burn_length,
            Element::Stun => &mut self.stun_length,
            _ => return None,
        })
    }
}

/// What a [`Hit`](crate::Hit) by a row of `Missiles.txt` says of itself, for statuses that answer it.
///
/// ```
/// # use ability_api::{diablo::prelude::*, prelude::*};
/// /// Answers a row that has `ReturnFire`, unless it is only a soft hit.
/// fn damaged(cx: &mut Context, hit: Hit) {
///     let Some(impact) = hit.impact else { return };
///     if impact.flags.contains(MissileFlags::RETURN_FIRE)
///         && !impact.result.contains(ResultFlags::SOFT_HIT)
///     {
///         cx.fire("iceshard", hit.source);
///     }
/// }
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Impact {
    /// The row's flags, such as `ReturnFire`.
    pub flags: MissileFlags,
    /// How the target reacts.
    pub result: ResultFlags,
    /// The row's `HitFlags`, if this is area damage.
    pub hit_flags: HitFlags,
    /// `HitClass`.
    pub hit_class: i32,
}

/// Converts between a struct, which may gain fields, and the frozen one in which these cross the boundary.
macro_rules! crosses_as {
    ($plain:ident, $raw:ident: $($field:ident)*) => {
        #[doc(hidden)]
        impl $plain {
            #[inline]
            pub fn from_raw(raw: $raw) -> Self {
                Self { $($field: raw.$field),* }
            }

            #[inline]
            pub fn to_raw(self) -> $raw {
                $raw { $($field: self.$field),* }
            }
        }
    };
}

crosses_as! {
    Blow, RawBlow:
    physical fire magic lightning cold poison burn life_drain mana_drain stamina_drain
    chill_length freeze_length poison_length burn_length stun_length
    knockback_chance hit_class result spoils_drops
}
crosses_as! { Impact, RawImpact: flags result hit_flags hit_class }
