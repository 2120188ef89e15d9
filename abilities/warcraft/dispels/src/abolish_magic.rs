use ability_api::prelude::*;
use warcraft_common::{dispel, hurt_summon, present};

use crate::dispel_magic::{self, MANA_LOSS, SUMMON_DAMAGE};

/// Removes the bad spells from a friend, or the good ones from anyone else, whom it also hurts if summoned. Without
/// the constant `AbolishMagicDispelSmart` it removes both kinds.
///
/// On autocast it picks the nearest friend or enemy on whom it would help.
pub(crate) struct AbolishMagic;

impl Ability for AbolishMagic {
    const CODE: Rawcode = rawcode!("Aadm");
    const COLUMNS: &[NamedColumn] = dispel_magic::COLUMNS;
    const CLASS: SpellClass = SpellClass::Magic;
    const SWITCH: Switch = Switch::Autocast;
    type Target = Unit;

    fn cast(cx: &mut Context, target: Unit) {
        let is_friend = cx.is_friend(target);
        let is_smart = cx.setting("AbolishMagicDispelSmart") != Some(0.0);
        present(cx, [target]);
        dispel(cx, target, |status| !is_smart || status.is_harmful == is_friend);
        if !is_friend {
            cx.drain_mana(target, cx.get(MANA_LOSS));
            hurt_summon(cx, target, cx.get(SUMMON_DAMAGE));
        }
    }

    fn autocast(cx: &Context) -> Option<Unit> {
        let can_be_hurt = |unit| {
            cx.get(SUMMON_DAMAGE) > 0.0
                && cx.is_enemy(unit)
                && cx.is(unit, Traits::SUMMONED)
                // To pick an illusion out would give it away.
                && !cx.is(unit, Traits::ILLUSION)
                && !cx.is_in(unit, Conditions::RESISTANT | Conditions::INVULNERABLE)
        };
        choose_target(cx, |unit| can_be_hurt(unit) || unwanted_spell(cx, unit).is_some())
    }
}

/// The oldest spell on a unit that can be dispelled, and that is bad for a friend or good for anyone else.
pub(crate) fn unwanted_spell(cx: &Context, unit: Unit) -> Option<StatusInfo> {
    let is_friend = cx.is_friend(unit);
    cx.statuses(unit).into_iter().find(|status| {
        status.is_dispellable && status.buff.is_some() && status.is_harmful == is_friend
    })
}

/// What to autocast at: the nearest friend or enemy in range that can be aimed at and `is_worth` it.
pub(crate) fn choose_target(cx: &Context, is_worth: impl Fn(Unit) -> bool) -> Option<Unit> {
    let reach = cx.get(Field::RANGE) + cx.body_radius(cx.caster())?;
    cx.targets_touching(cx.caster(), reach).find(|&unit| {
        (cx.is_friend(unit) || cx.is_enemy(unit))
            && is_worth(unit)
            && !cx.is_in(unit, Conditions::UNTARGETABLE)
            && cx.can_affect(unit)
            && cx.can_see(unit)
    })
}
