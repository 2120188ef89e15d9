use ability_api::prelude::*;

use crate::teleporting::{beside, grandest, move_unit};

/// Sends a unit home at once: to its user's town hall of the highest tier or, failing that, to another building of a
/// kind that the row allows.
pub(crate) struct Preservation;

columns! {
    /// The sum of 1 for town halls, 2 for resource buildings, 4 for factories and 8 for any.
    const BUILDINGS: Field<u32> = Field::data('A');
}

/// What each bit of `BUILDINGS` allows, the most preferred first.
const KINDS: [fn(&Context, Unit) -> bool; 4] = [
    |cx, unit| cx.is(unit, Traits::TOWN_HALL),
    |cx, unit| is_building_for(cx, unit, "resource"),
    |cx, unit| is_building_for(cx, unit, "factory"),
    |cx, unit| cx.is(unit, Traits::STRUCTURE),
];

fn is_building_for(cx: &Context, unit: Unit, purpose: &str) -> bool {
    cx.unit_type(unit)
        .and_then(|of| cx.type_text(of, TypeText::BuffType))
        .is_some_and(|it| it == purpose)
}

impl Ability for Preservation {
    const CODE: Rawcode = rawcode!("ANpr");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Universal;
    type Target = Unit;

    fn validate(cx: &Context, _: Unit) -> Result<(), Refusal> {
        home(cx).map(drop).ok_or(Refusal::new("there is no building to send it to"))
    }

    fn cast(cx: &mut Context, target: Unit) {
        let Some(from) = cx.position(target) else { return };
        let Some(to) = home(cx).and_then(|home| beside(cx, home, from)) else { return };
        cx.show(Slot::Caster, from);
        cx.sound(from);
        move_unit(cx, target, to);
    }
}

fn home(cx: &Context) -> Option<Unit> {
    let mut allowed = (0..KINDS.len()).filter(|bit| cx.get(BUILDINGS) >> bit & 1 != 0);
    allowed.find_map(|bit| grandest(cx, |unit| KINDS[bit](cx, unit)))
}

/// Sends a unit home as the Staff of Preservation does. There it can do nothing and takes less magic damage until it is
/// whole, and after a delay it is healed each second.
pub(crate) struct Sanctuary;

columns! {
    as SANCTUARY_COLUMNS;
    ..COLUMNS;
    const HERO_DELAY: Field<Millis> = Field::data('B');
    const UNIT_DELAY: Field<Millis> = Field::data('C');
    /// The share that is taken off. From 1 up it is all.
    const MAGIC_REDUCTION: Field<f32> = Field::data('D');
    const LIFE_A_SECOND: Field<f32> = Field::data('E');
}

impl Ability for Sanctuary {
    const CODE: Rawcode = rawcode!("ANsa");
    const COLUMNS: &[NamedColumn] = SANCTUARY_COLUMNS;
    const CLASS: SpellClass = SpellClass::Universal;
    const USES: &[Export] = &[Export::status::<Sheltered>()];
    type Target = Unit;

    fn validate(cx: &Context, target: Unit) -> Result<(), Refusal> {
        Preservation::validate(cx, target)
    }

    fn cast(cx: &mut Context, target: Unit) {
        Preservation::cast(cx, target);
        if cx.is_hurt(target) {
            cx.apply_with(target, Sheltered, Terms::until_removed());
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Sheltered;

impl Status for Sheltered {
    const NAME: &str = "sanctuary";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.impose(Conditions::STUNNED).tick_every(Millis::SECOND);
    }

    fn apply(&mut self, cx: &mut Context) {
        let delay = if cx.is(cx.holder(), Traits::HERO) { HERO_DELAY } else { UNIT_DELAY };
        cx.tick_after(delay + Millis::SECOND);
    }

    fn tick(&mut self, cx: &mut Context) {
        cx.heal(cx.holder(), cx.get(LIFE_A_SECOND));
        // A row that heals nothing would hold it for ever.
        if !cx.is_hurt(cx.holder()) || cx.get(LIFE_A_SECOND) <= 0.0 {
            cx.stop();
        }
    }

    fn healed(&mut self, cx: &mut Context, _: &events::Healed) {
        if !cx.is_hurt(cx.holder()) {
            cx.stop();
        }
    }

    fn defend(&mut self, cx: &mut Context, hit: &mut Hit) {
        if hit.damage.kind == DamageKind::Magic {
            hit.damage.amount *= 1.0 - cx.get(MAGIC_REDUCTION).clamp(0.0, 1.0);
        }
    }
}
