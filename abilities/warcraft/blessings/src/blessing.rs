//! The steps that the blessings share.

use ability_api::prelude::*;
use warcraft_common::present;

/// Puts a status on the target, with the row's art and sound.
pub(crate) fn bless(cx: &mut Context, target: Unit, status: impl Status) {
    cx.apply(target, status);
    present(cx, [target]);
}

/// Whether a unit is attacking, and lacks the row's buff. If the row has none, the status `S` stands for it.
pub(crate) fn fights_without<S: Status>(cx: &Context, unit: Unit) -> bool {
    cx.activity(unit) == Some(Activity::Fighting)
        && !cx.get(Field::BUFF).map_or_else(|| cx.has::<S>(unit), |buff| cx.has_buff(unit, buff))
}

/// What to autocast the status `S` at: the nearest friend within `range` that [fights without](fights_without) it.
pub(crate) fn choose_friend<S: Status>(cx: &Context, range: f32) -> Option<Unit> {
    cx.targets_touching(cx.caster(), range + cx.body_radius(cx.caster())?).find(|&unit| {
        cx.is_friend(unit)
            && fights_without::<S>(cx, unit)
            && !cx.is_in(unit, Conditions::UNTARGETABLE)
            && cx.can_affect(unit)
    })
}

/// How far a status has come in handing out a total over the row's duration.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Instalments {
    paid_until: Millis,
}

impl Instalments {
    /// The share of the total that has fallen due since the last call. With no duration, it all does each time.
    pub(crate) fn due(&mut self, cx: &Context) -> f32 {
        let since = std::mem::replace(&mut self.paid_until, cx.elapsed());
        let unpaid = self.paid_until - since;
        if unpaid == Millis::ZERO { 0.0 } else { unpaid.fraction_of(cx.duration_on(cx.holder())) }
    }
}
