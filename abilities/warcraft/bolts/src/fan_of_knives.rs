use ability_api::prelude::*;
use warcraft_common::{capped, foes_reached};

/// Throws a knife at each foe near the caster, other than the immune and the ethereal. If the knives would deal more
/// than the cap in all, they share that equally.
///
/// Differences: every knife flies at the row's speed. `DataD`, by which the game varies that, is unused.
pub(crate) struct FanOfKnives;

columns! {
    const DAMAGE: Field<f32> = Field::data('A');
    const DAMAGE_CAP: Field<f32> = Field::data('B');
    /// With 0 there is no limit.
    const MOST_TARGETS: Field<usize> = Field::data('C').optional();
}

impl Ability for FanOfKnives {
    const CODE: Rawcode = rawcode!("AEfk");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Magic;
    const BLOCKING: Blocking = Blocking::Never;
    const USES: &[Export] = &[Export::missile::<Knife>()];
    type Target = ();

    fn cast(cx: &mut Context, (): ()) {
        let mut foes = foes_reached(cx, cx.caster(), cx.get(Field::AREA));
        foes.retain(|&unit| !cx.is_in(unit, Conditions::ETHEREAL));
        if let most @ 1.. = cx.get(MOST_TARGETS) {
            foes.truncate(most);
        }
        for &unit in &foes {
            cx.launch(unit, Knife { thrown: foes.len() as u32 });
        }
        cx.show(Slot::Effect, cx.caster());
        cx.sound(cx.caster());
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Knife {
    /// How many knives share the cap.
    thrown: u32,
}

impl Missile for Knife {
    const NAME: &str = "fan-of-knives";

    fn land(&mut self, cx: &mut Context, at: Place) {
        if let Place::Unit(target) = at {
            let damage = capped(cx.get(DAMAGE), self.thrown as usize, cx.get(DAMAGE_CAP));
            cx.damage(target, Damage::enhanced(damage));
        }
    }
}
