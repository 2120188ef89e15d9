use ability_api::prelude::*;

use crate::abolish_magic::{choose_target, unwanted_spell};

/// Moves a good spell from a foe to a friend, or a bad one from a friend to an enemy, with the time that it has left.
///
/// It goes to the nearest unit within the row's `Area` of the caster that it could have been cast on, and to one that
/// lacks it before one that has it. With nobody to take it, it is dispelled. On autocast it steals whatever it can.
pub(crate) struct SpellSteal;

impl Ability for SpellSteal {
    const CODE: Rawcode = rawcode!("Asps");
    const CLASS: SpellClass = SpellClass::Magic;
    const USES: &[Export] = &[Export::missile::<StolenSpell>()];
    const SWITCH: Switch = Switch::Autocast;
    type Target = Unit;

    fn validate(cx: &Context, target: Unit) -> Result<(), Refusal> {
        unwanted_spell(cx, target).map(drop).ok_or(Refusal::new("there is no spell to steal"))
    }

    fn cast(cx: &mut Context, target: Unit) {
        let Some(spell) = unwanted_spell(cx, target) else { return };
        cx.show(Slot::Target, target);
        cx.sound(target);
        match receivers(cx, &spell).into_iter().find(|&unit| cx.move_status(spell.id, unit)) {
            Some(receiver) => cx.launch_from(target, receiver, StolenSpell),
            None => _ = cx.dispel_status(spell.id),
        }
    }

    fn autocast(cx: &Context) -> Option<Unit> {
        choose_target(cx, |unit| unwanted_spell(cx, unit).is_some())
    }
}

/// Those who could take a spell, the best first.
fn receivers(cx: &Context, spell: &StatusInfo) -> Vec<Unit> {
    let side = if spell.is_harmful { Targets::ENEMY } else { Targets::FRIEND };
    // The spell's own mask keeps Bloodlust off machines, and Polymorph off heroes.
    let kinds = cx.row_at(spell.alias, spell.level).targets() - Targets::RELATIONS;
    let mut units = Vec::from_iter(cx.targets_touching(cx.caster(), cx.get(Field::AREA)));
    units.retain(|&unit| {
        cx.matches(unit, kinds | side)
            && !cx.is_in(unit, Conditions::UNTARGETABLE)
            && cx.can_affect(unit)
            && cx.can_see(unit)
    });
    units.sort_by_cached_key(|&unit| spell.buff.is_some_and(|buff| cx.has_buff(unit, buff)));
    units
}

/// Shows the spell going to its new holder, who has it already.
#[derive(Default, Serialize, Deserialize)]
struct StolenSpell;

impl Missile for StolenSpell {
    const NAME: &str = "stolen-spell";

    fn land(&mut self, cx: &mut Context, at: Place) {
        cx.show(Slot::Target, at);
    }
}
