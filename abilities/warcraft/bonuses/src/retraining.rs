use ability_api::prelude::*;
use warcraft_common::present;

/// Has a hero forget all its skills, and gives it a skill point for each level that it had in them.
pub(crate) struct Retraining;

impl Ability for Retraining {
    const CODE: Rawcode = rawcode!("Aret");
    const CLASS: SpellClass = SpellClass::Universal;
    type Target = ();

    fn validate(cx: &Context, (): ()) -> Result<(), Refusal> {
        if levels_known(cx) > 0 { Ok(()) } else { Err(Refusal::new("it has no skill to forget")) }
    }

    fn cast(cx: &mut Context, (): ()) {
        let (hero, known) = (cx.caster(), levels_known(cx));
        for skill in cx.learnable_abilities(hero) {
            cx.set_ability_level(hero, skill, 0);
        }
        // A skill that a spell book gives is still there, and has cost nothing.
        let forgotten = known.saturating_sub(levels_known(cx));
        cx.set_skill_points(hero, cx.skill_points(hero).unwrap_or(0).saturating_add(forgotten));
        present(cx, [hero]);
    }
}

fn levels_known(cx: &Context) -> u32 {
    cx.learnable_abilities(cx.caster())
        .into_iter()
        .map(|skill| cx.ability_level(cx.caster(), skill))
        .sum()
}
