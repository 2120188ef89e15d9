use ability_api::prelude::*;
use warcraft_common::foes_reached;

/// Throws a flask at a unit. The acid eats at the armour and life of every foe near it, and most at the target's life.
pub(crate) struct AcidBomb;

columns! {
    const SLOWED: Field<f32> = Field::data('A').optional();
    const ATTACKS_SLOWED: Field<f32> = Field::data('B').optional();
    const ARMOR_LOST: Field<f32> = Field::data('C');
    const TARGET_DAMAGE: Field<f32> = Field::data('D');
    const SPLASH_DAMAGE: Field<f32> = Field::data('E');
    const INTERVAL: Field<Millis> = Field::data('F');
}

impl Ability for AcidBomb {
    const CODE: Rawcode = rawcode!("ANab");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Magic;
    const BLOCKING: Blocking = Blocking::AtImpact;
    const USES: &[Export] = &[Export::missile::<Flask>(), Export::status::<Corroded>()];
    type Target = Unit;

    fn cast(cx: &mut Context, target: Unit) {
        cx.launch(target, Flask);
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Flask;

impl Missile for Flask {
    const NAME: &str = "acid-bomb";

    fn land(&mut self, cx: &mut Context, at: Place) {
        for unit in foes_reached(cx, at, cx.get(Field::AREA).max(0.0)) {
            cx.apply(unit, Corroded { is_target: at == Place::Unit(unit) });
        }
        cx.show(Slot::Area, at);
        cx.sound(at);
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Corroded {
    is_target: bool,
}

impl Status for Corroded {
    const NAME: &str = "corroded";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers
            .add(Stat::Armor, -row.get(ARMOR_LOST))
            .add_share(Stat::MoveSpeed, -row.get(SLOWED))
            .add_share(Stat::AttackSpeed, -row.get(ATTACKS_SLOWED))
            .tick_every(row.get(INTERVAL));
    }

    fn tick(&mut self, cx: &mut Context) {
        let damage = cx.get(if self.is_target { TARGET_DAMAGE } else { SPLASH_DAMAGE });
        cx.damage(cx.holder(), Damage::spell(damage));
    }
}
