use ability_api::prelude::*;

/// Gives the caster, for a time, the last spell that it saw a foe cast, at that foe's level in it.
pub struct Mimic;

impl Ability for Mimic {
    const CODE: Rawcode = rawcode!("Xasp");
    const USES: &[Export] = &[Export::status::<Stolen>()];
    type Target = Unit;

    fn validate(cx: &Context, target: Unit) -> Result<(), Refusal> {
        last_spell(cx, target).map(drop).ok_or(Refusal::new("it has not been seen to cast"))
    }

    fn cast(cx: &mut Context, target: Unit) {
        let Some(spell) = last_spell(cx, target) else { return };
        cx.lightning(0, target, cx.caster());
        cx.sound(target);
        // Or a spell of a lower level would wait behind the one that was stolen before.
        cx.remove::<Stolen>(cx.caster());
        cx.apply(cx.caster(), Stolen { spell });
    }
}

fn last_spell(cx: &Context, foe: Unit) -> Option<Spell> {
    let seen = cx.state_of::<Observant>(cx.caster())?.seen;
    seen.into_iter().find(|spell| spell.caster == foe)
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Spell {
    caster: Unit,
    alias: Rawcode,
    level: u32,
}

/// Comes with the ability, since it has the same code. It keeps the last spell of each foe.
#[derive(Default, Serialize, Deserialize)]
pub struct Observant {
    seen: Vec<Spell>,
}

impl Passive for Observant {
    const CODE: Rawcode = Mimic::CODE;
}

impl Status for Observant {
    const NAME: &str = "observant";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.listen(row.get(Field::AREA));
    }

    fn cast_nearby(&mut self, cx: &mut Context, cast: &events::Cast) {
        let &events::Cast { caster, alias, level, item, .. } = cast;
        if item.is_none() && cx.is_enemy(caster) && cx.can_see(caster) {
            self.seen.retain(|spell| spell.caster != caster && cx.is_alive(spell.caster));
            self.seen.push(Spell { caster, alias, level });
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Stolen {
    spell: Spell,
}

impl Status for Stolen {
    const NAME: &str = "stolen";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.grant(self.spell.alias, self.spell.level);
    }
}
