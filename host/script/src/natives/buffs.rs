//! Buffs, and timed life.

use ability_api::{Millis, Rawcode, rawcode};
use hotcast_sim::script::BuffFacts;

use crate::machine::Machine;
use crate::value::Handle;

/// The buffs that a timed life can show. Any other shows as the first.
const TIMED_LIVES: [Rawcode; 7] = [
    rawcode!("BTLF"),
    rawcode!("BUan"),
    rawcode!("Bapl"),
    rawcode!("BEfn"),
    rawcode!("Bhwd"),
    rawcode!("Brai"),
    rawcode!("BHwe"),
];

natives! { cx;
    UnitApplyTimedLife(unit: unit, buff: integer, seconds: real) = {
        let length = Some(Millis::from_seconds(seconds)).filter(|_| seconds > 0.0)?;
        let buff = Some(super::rawcode(buff)).filter(|buff| TIMED_LIVES.contains(buff)).unwrap_or(TIMED_LIVES[0]);
        cx.act_on(unit, |world, it| world.set_timed_life(it, Some(buff), length))
    };
    UnitPauseTimedLife(unit: unit, pause: boolean) = cx.act_on(unit, |world, it| world.hold_timed_life(it, pause))?;
    BlzUnitCancelTimedLife(unit: unit) = cx.act_on(unit, |world, it| world.remove_buffs(it, |buff| buff.is_timed_life))?;

    UnitRemoveBuffs(unit: unit, positive: boolean, negative: boolean) =
        cx.remove_buffs(unit, Criteria { positive, negative, timed_life: true, aura: true, ..Criteria::default() });
    UnitRemoveBuffsEx(
        unit: unit, positive: boolean, negative: boolean, magic: boolean, physical: boolean, timed_life: boolean,
        aura: boolean, dispellable: boolean
    ) = cx.remove_buffs(unit, Criteria { positive, negative, magic, physical, timed_life, aura, dispellable });
    UnitCountBuffsEx(
        unit: unit, positive: boolean, negative: boolean, magic: boolean, physical: boolean, timed_life: boolean,
        aura: boolean, dispellable: boolean
    ) -> integer = cx.count_buffs(unit, Criteria { positive, negative, magic, physical, timed_life, aura, dispellable })?;
    UnitHasBuffsEx(
        unit: unit, positive: boolean, negative: boolean, magic: boolean, physical: boolean, timed_life: boolean,
        aura: boolean, dispellable: boolean
    ) -> boolean = cx.count_buffs(unit, Criteria { positive, negative, magic, physical, timed_life, aura, dispellable })? > 0;
}

/// The first two say which sides count. `magic`, `physical` and `dispellable` each leave out all others, and
/// `timed_life` and `aura` each let those in.
#[derive(Clone, Copy, Default)]
struct Criteria {
    positive: bool,
    negative: bool,
    magic: bool,
    physical: bool,
    timed_life: bool,
    aura: bool,
    dispellable: bool,
}

impl Criteria {
    fn admit(self, buff: BuffFacts) -> bool {
        (if buff.is_harmful { self.negative } else { self.positive })
            && (!self.magic || buff.is_magical)
            && (!self.physical || buff.is_physical)
            && (!self.dispellable || buff.is_dispellable)
            && (self.timed_life || !buff.is_timed_life)
            && (self.aura || !buff.is_aura)
    }
}

impl Machine<'_, '_> {
    fn remove_buffs(&mut self, unit: Handle, criteria: Criteria) -> Option<bool> {
        self.act_on(unit, |world, it| world.remove_buffs(it, |buff| criteria.admit(buff)))
    }

    /// Here, asking for neither side is asking for both.
    fn count_buffs(&self, unit: Handle, mut criteria: Criteria) -> Option<i32> {
        if !(criteria.positive || criteria.negative) {
            (criteria.positive, criteria.negative) = (true, true);
        }
        let shown =
            self.actor(unit)?.buffs().filter(|buff| buff.id.is_some() || buff.is_timed_life);
        Some(shown.filter(|&buff| criteria.admit(buff)).count() as i32)
    }
}
