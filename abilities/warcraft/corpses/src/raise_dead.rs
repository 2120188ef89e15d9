//! Abilities that use up one corpse to summon servants. Each finds its own: the lowest in level within `Area`, and then
//! the nearest. If none lies there, it takes one from a Meat Wagon of the caster's side.

use ability_api::prelude::*;
use warcraft_common::{Lifetime, dismiss, summon_group};

use crate::search::{check_found, corpses_within, loaded_wagon, unload_corpse};

columns! {
    const COUNT: Field<u32> = Field::data('A');
    const SECOND_COUNT: Field<u32> = Field::data('B').optional();
    const FIRST_TYPE: Field<Option<Rawcode>> = Field::data('C');
    const SECOND_TYPE: Field<Option<Rawcode>> = Field::data('D').optional();
}

columns! {
    as BROOD_COLUMNS;
    ..COLUMNS;
    const MOST: Field<usize> = Field::data('E');
    const DIE_WITH_CASTER: Field<bool> = Field::data('F').optional();
}

/// How many summons of the type in `UnitID` one player can have. The game has no cell for this.
const PLAYER_LIMIT: usize = 25;

/// What differs among them.
struct Raising {
    art: Slot,
    /// Whether the row has the columns that tie the servants to their caster.
    is_brood: bool,
}

const SKELETONS: Raising = Raising { art: Slot::Effect, is_brood: false };
const BROOD: Raising = Raising { art: Slot::Target, is_brood: true };

macro_rules! raisings {
    ($($(#[$doc:meta])* $name:ident = $code:literal, $raising:ident, $switch:ident;)*) => {$(
        $(#[$doc])*
        pub(crate) struct $name;

        impl Ability for $name {
            const CODE: Rawcode = rawcode!($code);
            const COLUMNS: &[NamedColumn] = if $raising.is_brood { BROOD_COLUMNS } else { COLUMNS };
            const USES: &[Export] = &[Export::status::<Lifetime>(), Export::status::<Master>()];
            const SWITCH: Switch = Switch::$switch;
            const CLASS: SpellClass = SpellClass::Universal;
            type Target = ();

            fn validate(cx: &Context, (): ()) -> Result<(), Refusal> {
                check_found(weakest_corpse(cx).or_else(|| loaded_wagon(cx)))
            }

            fn cast(cx: &mut Context, (): ()) {
                $raising.raise(cx);
            }

            fn autocast(cx: &Context) -> Option<()> {
                $raising.is_wanted(cx).then_some(())
            }
        }
    )*};
}

raisings! {
    /// Raises skeletons from the weakest corpse nearby, which fight for a time. A player has 25 of the type in `UnitID` at
    /// most, and those with the least time left make room. Autocast waits for an enemy to be in sight nearby.
    ///
    /// Differences: the caster takes any corpse within `Area` from where it stands, and does not walk to within `Rng`.
    RaiseDead = "Arai", SKELETONS, Autocast;
    /// Raise Dead, from a rod.
    ItemRaiseDead = "AIrd", SKELETONS, None;
    /// Breeds a beetle from the weakest corpse nearby, which stays for good. Past the caster's limit the oldest dies, and
    /// autocast stops at it.
    CarrionBeetles = "AUcb", BROOD, Autocast;
    /// Raises a spirit from the weakest corpse nearby, which fights for a time and dies with the caster. Past the caster's
    /// limit the oldest dies. Autocast stops at it, and waits for an enemy to be in sight nearby.
    SpiritOfVengeance = "Avng", BROOD, Autocast;
}

fn weakest_corpse(cx: &Context) -> Option<Unit> {
    corpses_within(cx, cx.get(Field::AREA)).into_iter().min_by_key(|&unit| cx.unit_level(unit))
}

impl Raising {
    fn raise(&self, cx: &mut Context) {
        let Some(corpse) = weakest_corpse(cx).or_else(|| unload_corpse(cx)) else { return };
        let Some(at) = cx.position(corpse) else { return };
        cx.remove_unit(corpse);
        for (unit_type, count) in [(FIRST_TYPE, COUNT), (SECOND_TYPE, SECOND_COUNT)] {
            summon_group(cx, cx.get(unit_type), cx.get(count), at, self.art);
        }
        cx.sound(at);
        if let Some(limit) = self.caster_limit(cx) {
            keep_last(cx, servants(cx), limit);
        }
        keep_last(cx, limited_by_type(cx), PLAYER_LIMIT);
        if self.is_brood && cx.get(DIE_WITH_CASTER) && !has_status_of_alias(cx, cx.caster()) {
            cx.apply_with(cx.caster(), Master, Terms::until_removed().hidden());
        }
    }

    /// A limit of 0 is none.
    fn caster_limit(&self, cx: &Context) -> Option<usize> {
        self.is_brood.then(|| cx.get(MOST)).filter(|&most| most > 0)
    }

    /// Servants whose time would run out are not wasted on an empty field.
    fn is_wanted(&self, cx: &Context) -> bool {
        let sees_foe = || {
            let mut foes = cx.units_touching(cx.caster(), cx.get(Field::AREA), Targets::ENEMY);
            foes.any(|foe| cx.can_see(foe))
        };
        weakest_corpse(cx).or_else(|| loaded_wagon(cx)).is_some()
            && self.caster_limit(cx).is_none_or(|limit| servants(cx).len() < limit)
            && (cx.get(Field::DURATION) == Millis::ZERO || sees_foe())
    }
}

fn has_status_of_alias(cx: &Context, unit: Unit) -> bool {
    cx.statuses(unit).iter().any(|status| status.alias == cx.alias())
}

/// What the caster has raised with this alias and still owns, oldest first.
fn servants(cx: &Context) -> Vec<Unit> {
    let is_own = |unit| cx.relation(unit) == Some(Relation::Own);
    cx.summons().filter(|&unit| is_own(unit) && has_status_of_alias(cx, unit)).collect()
}

/// The player's summons of the type in `UnitID`, those with the least time left first.
fn limited_by_type(cx: &Context) -> Vec<Unit> {
    let Some(kind) = cx.get(Field::UNIT) else { return Vec::new() };
    let is_counted =
        |&unit: &Unit| cx.unit_type(unit) == Some(kind) && cx.is(unit, Traits::SUMMONED);
    let mut units = Vec::from_iter(cx.units_of(cx.player()).filter(is_counted));
    // A summon's time in the world is its oldest status that shows a buff.
    units.sort_by_cached_key(|&unit| {
        let lifetime = cx.statuses(unit).into_iter().find(|status| status.buff.is_some());
        lifetime.map_or(Millis::FOREVER, |status| status.remaining)
    });
    units
}

fn keep_last(cx: &mut Context, units: Vec<Unit>, count: usize) {
    units.iter().take(units.len().saturating_sub(count)).for_each(|&unit| dismiss(cx, unit));
}

/// Takes the caster's servants with it when it dies or leaves the world.
#[derive(Default, Serialize, Deserialize)]
struct Master;

impl Status for Master {
    const NAME: &str = "master";
    const STACKING: Stacking = Stacking::Separate;

    fn end(&mut self, cx: &mut Context, _: End) {
        if !cx.is_alive(cx.holder()) && cx.get(DIE_WITH_CASTER) {
            keep_last(cx, servants(cx), 0);
        }
    }
}
