//! What poisons and chilling arrows leave on a unit, and the minions that rise from those who die of some.

use std::marker::PhantomData;

use ability_api::prelude::*;

use crate::Lifetime;

/// The bits of a row's stacking flags. Each of the first three makes that part count once for each attacker.
const DAMAGE_STACKS: u32 = 1;
const SPEED_STACKS: u32 = 2;
const ATTACK_RATE_STACKS: u32 = 4;
const MAY_KILL: u32 = 8;

/// Where a row keeps an affliction's numbers.
pub trait Affliction: 'static {
    /// The `NAME`s of its [`Shared`] and its [`Stacked`] status.
    const NAMES: [&'static str; 2];
    /// Its damage a second, if it deals any.
    const DAMAGE_PER_SECOND: Option<Field<f32>>;
    /// The share of speed that it takes.
    const SPEED_LOST: Field<f32>;
    /// The share of attack rate that it takes.
    const ATTACK_RATE_LOST: Field<f32>;
    /// Its stacking flags.
    const FLAGS: Field<u32>;
    /// Which of the row's buffs the stacked status shows. The shared one shows the first.
    const STACKED_BUFF: u32 = 1;

    /// Runs, from the status that deals the damage, when the holder has died of anything.
    fn holder_died(_: &mut Context) {}
}

/// The parts of an affliction that do not add up. A unit has one, which any attacker renews.
pub type Shared<A> = Afflicted<A, false>;
/// The parts that the flags say add up. A unit has one for each attacker.
pub type Stacked<A> = Afflicted<A, true>;

/// Either status of an affliction.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Afflicted<A, const IS_STACKED: bool> {
    #[serde(skip)]
    affliction: PhantomData<fn() -> A>,
}

impl<A, const IS_STACKED: bool> Default for Afflicted<A, IS_STACKED> {
    fn default() -> Self {
        Self { affliction: PhantomData }
    }
}

impl<A: Affliction, const IS_STACKED: bool> Afflicted<A, IS_STACKED> {
    fn has_part(row: Row<'_>, flag: u32) -> bool {
        (row.get(A::FLAGS) & flag != 0) == IS_STACKED
    }

    /// Its damage a second, and the shares of speed and attack rate that it takes.
    fn parts(row: Row<'_>) -> [f32; 3] {
        [
            (DAMAGE_STACKS, A::DAMAGE_PER_SECOND),
            (SPEED_STACKS, Some(A::SPEED_LOST)),
            (ATTACK_RATE_STACKS, Some(A::ATTACK_RATE_LOST)),
        ]
        .map(|(flag, field)| {
            field.filter(|_| Self::has_part(row, flag)).map_or(0.0, |field| row.get(field))
        })
    }

    /// The one with the damage is applied even if it does nothing, since scripts look for its buff.
    fn is_needed(row: Row<'_>) -> bool {
        Self::has_part(row, DAMAGE_STACKS) || Self::parts(row) != [0.0; 3]
    }
}

impl<A: Affliction, const IS_STACKED: bool> Status for Afflicted<A, IS_STACKED> {
    const NAME: &str = A::NAMES[IS_STACKED as usize];
    const STACKING: Stacking = if IS_STACKED { Stacking::PerCaster } else { Stacking::Refresh };

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        let [damage, speed_lost, attack_rate_lost] = Self::parts(row);
        modifiers.add_share(Stat::MoveSpeed, -speed_lost);
        modifiers.add_share(Stat::AttackSpeed, -attack_rate_lost);
        if damage > 0.0 {
            modifiers.tick_every(Millis::SECOND);
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        let [amount, ..] = Self::parts(cx.row());
        if cx.get(A::FLAGS) & MAY_KILL != 0 {
            cx.damage(cx.holder(), Damage::enhanced(amount));
        } else {
            hurt_without_killing(cx, cx.holder(), Damage::enhanced(amount));
        }
    }

    fn end(&mut self, cx: &mut Context, why: End) {
        if why == End::Death && Self::has_part(cx.row(), DAMAGE_STACKS) {
            A::holder_died(cx);
        }
    }
}

/// Afflicts a unit, or renews that. `USES` must list [`Shared`] and [`Stacked`], and for damage [`Spared`].
pub fn afflict<A: Affliction>(cx: &mut Context, unit: Unit, terms: Terms) {
    if Shared::<A>::is_needed(cx.row()) {
        cx.apply_with(unit, Shared::<A>::default(), terms);
    }
    if Stacked::<A>::is_needed(cx.row()) {
        cx.apply_with(unit, Stacked::<A>::default(), terms.buff(A::STACKED_BUFF));
    }
}

/// Damages a unit, but leaves it 1 life. `USES` must list [`Spared`].
pub fn hurt_without_killing(cx: &mut Context, unit: Unit, damage: Damage) {
    /// Other statuses may multiply the damage. A unit with this many times as much life needs no guard.
    const SAFE_MARGIN: f32 = 16.0;
    let spare_life = cx.life(unit).unwrap_or(0.0) - 1.0;
    if spare_life >= damage.amount * SAFE_MARGIN {
        cx.damage(unit, damage);
    } else if spare_life > 0.0 && cx.apply_with(unit, Spared, Terms::until_removed().hidden()) {
        cx.damage(unit, damage);
        cx.remove::<Spared>(unit);
    }
}

/// Keeps 1 life through the one hit that it is applied for, whatever multiplies that.
#[derive(Default, Serialize, Deserialize)]
pub struct Spared;

impl Status for Spared {
    const NAME: &str = "spared";
    const PRIORITY: Priority = Priority::Late;

    fn absorb(&mut self, cx: &mut Context, hit: &mut Hit) {
        if hit.by == Cause::Ability(cx.alias()) {
            hit.damage.amount = hit.damage.amount.min(cx.life(hit.target).unwrap_or(0.0) - 1.0);
        }
    }
}

/// From the `end` of a status whose holder has died: spends the corpse on units of the row's `UnitID`, whose time shows
/// as the row's second buff. Heroes, structures and illusions give none. `USES` must list [`Lifetime`].
pub fn raise_minions(cx: &mut Context, count: Field<u32>, lifetime: Field<Millis>) {
    /// No row raises more from one corpse, whatever it says.
    const MOST: u32 = 64;
    let corpse = cx.holder();
    let Some((at, unit_type)) = cx.position(corpse).zip(cx.get(Field::UNIT)) else { return };
    if cx.is_alive(corpse) || cx.is(corpse, Traits::HERO | Traits::STRUCTURE | Traits::ILLUSION) {
        return;
    }
    cx.vanish(corpse);
    let terms = Terms::default().buff(1).lasting(lifetime).dispellable(false);
    for _ in 0..cx.get(count).min(MOST) {
        if let Some(minion) = cx.summon(unit_type, at) {
            cx.apply_with(minion, Lifetime::default(), terms);
        }
    }
    cx.show(Slot::Special, at);
}
