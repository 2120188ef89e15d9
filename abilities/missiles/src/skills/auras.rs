//! Auras, which give their states anew with each pulse.

use ability_api::prelude::*;

use super::casting::{can_pay, is_in_town, pay, time_of};
use super::states::in_radius;
use crate::common::*;

const SHORTEST_PERIOD: i32 = 5;
/// The aura stats that act once in each pulse, and are not held.
const LIFE: &str = "hitpoints";
const MANA: &str = "mana";
const CLEANSING: &str = "item_poisonlengthresist";
const THORNS: &str = "thorns_percent";

/// The frames to the next pulse, and how long its states last: to just after that, however long a tick is.
fn timing(cx: &Context) -> (AfterCast, i32) {
    let period = cx.skill().period().max(SHORTEST_PERIOD);
    (AfterCast::Pulse(period), period + cx.step().0.div_ceil(FRAME.0) as i32)
}

/// `aurastate` on the caster and `auratargetstate` on the friends in the radius. It costs mana only in a pulse in
/// which it restores or cleanses, and has no stats while the caster cannot pay.
pub(super) fn blessing(cx: &mut Context, _: &mut SkillCast) -> AfterCast {
    let ((next, frames), caster, is_paid_up) = (timing(cx), cx.caster(), can_pay(cx));
    let acting = [LIFE, MANA, CLEANSING].map(|name| cx.skill().aura_stat_number(name));
    let held = (1..=6).filter(|&number| is_paid_up && !acting.contains(&Some(number)));
    let gift = |which| SkillState::new(which).lasting(frames).with_stats(held.clone());
    let [life, mana, cleansing] =
        acting.map(|number| Some(cx.skill().aura_stat(number?)).filter(|_| is_paid_up));

    let filter = filter_or(cx, AuraFilter::PLAYERS | AuraFilter::MONSTERS | AuraFilter::ALLIES);
    let friends = cx.units_passing(cx.caster_cell(), cx.skill().aura_range(), filter);
    let friends =
        friends.filter(|&unit| unit != caster).map(|unit| (unit, gift(Recipient::Target)));
    let has_thorns = cx.skill().aura_stat_number(THORNS).is_some();
    let mut has_acted = false;
    for (unit, gift) in [(caster, gift(Recipient::Ally).with_passives())].into_iter().chain(friends)
    {
        cx.give_skill_state(unit, gift);
        let points = |amount: Option<i32>| {
            amount.filter(|&it| it > 0).map(|it| it as f32 / Blow::POINT as f32)
        };
        has_acted |= points(life).is_some_and(|amount| cx.heal(unit, amount) > 0.0);
        has_acted |= points(mana).is_some_and(|amount| cx.restore_mana(unit, amount) > 0.0);
        has_acted |= cleansing.is_some_and(|percent| cx.shorten_ailments(unit, percent));
        if has_thorns {
            cx.apply_with(unit, Thorns, Terms::default().hidden().lasting(time_of(frames)));
        }
    }
    if has_acted {
        pay(cx);
    }
    next
}

/// `aurastate` with the passive stats on the caster. Those in the radius get `auratargetstate` with the aura stats,
/// and one roll of the element between them, unless the caster is in a town.
pub(super) fn bane(cx: &mut Context, _: &mut SkillCast) -> AfterCast {
    let (next, frames) = timing(cx);
    cx.give_skill_state(
        cx.caster(),
        SkillState::new(Recipient::Ally).lasting(frames).with_stats([]).with_passives(),
    );
    let foes = Vec::from_iter(in_radius(cx).filter(|&unit| unit != cx.caster()));
    if is_in_town(cx) || foes.is_empty() || !pay(cx) {
        return next;
    }
    let mut blow = cx.roll_skill_element();
    blow.result |= ResultFlags::NO_PASSIVE;
    for foe in foes {
        cx.give_skill_state(foe, SkillState::new(Recipient::Target).lasting(frames));
        if cx.skill().element().is_some() {
            cx.deal_blow(foe, blow);
        }
    }
    next
}

/// Returns its holder's `thorns_percent` of each melee attack.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Thorns;

impl Status for Thorns {
    const NAME: &str = "thorns";

    fn damaged(&mut self, cx: &mut Context, hit: Hit) {
        let percent = cx.stat_of(cx.holder(), THORNS);
        if hit.is_attack && !hit.is_ranged && percent > 0 {
            let amount = hit.damage.amount * percent as f32 / 100.0;
            cx.reflect(hit, Damage::new(amount, AttackType::Chaos, DamageKind::Physical));
        }
    }
}
