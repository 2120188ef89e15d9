use ability_api::prelude::*;
use warcraft_common::Invulnerable;

/// Brings friendly corpses nearby back to life: higher levels first, and then the nearer.
pub(crate) struct Resurrection;

columns! {
    const COUNT: Field<usize> = Field::data('A');
    const RAISES_INVULNERABLE: Field<bool> = Field::data('B').optional();
}

impl Ability for Resurrection {
    const CODE: Rawcode = rawcode!("AHre");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::status::<Invulnerable>()];
    type Target = ();

    fn validate(cx: &Context, (): ()) -> Result<(), Refusal> {
        if corpses(cx).is_empty() {
            Err(Refusal::new("there is no corpse to raise nearby"))
        } else {
            Ok(())
        }
    }

    fn cast(cx: &mut Context, (): ()) {
        cx.show(Slot::Caster, cx.caster());
        cx.sound(cx.caster());
        for corpse in corpses(cx) {
            cx.revive(corpse);
            cx.show(Slot::Target, corpse);
            if cx.get(RAISES_INVULNERABLE) {
                let terms = Terms::default().hidden().dispellable(false);
                cx.apply_with(corpse, Invulnerable, terms.lasting(Field::DURATION));
            }
        }
    }
}

fn corpses(cx: &Context) -> Vec<Unit> {
    let nearby =
        cx.position(cx.caster()).into_iter().flat_map(|at| cx.targets_in(at, cx.get(Field::AREA)));
    let is_raisable = |&unit: &Unit| {
        !cx.is_alive(unit)
            && cx.is_friend(unit)
            && cx.is(unit, Traits::RAISABLE)
            && !cx.is(unit, Traits::HERO | Traits::STRUCTURE)
    };
    let mut corpses: Vec<Unit> = nearby.filter(is_raisable).collect();
    corpses.sort_by_key(|&unit| std::cmp::Reverse(cx.unit_level(unit)));
    corpses.truncate(cx.get(COUNT));
    corpses
}
