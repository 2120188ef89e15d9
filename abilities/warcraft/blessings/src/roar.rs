use ability_api::prelude::*;
use warcraft_common::roars::{self, add_effects, roar};

/// Adds a share to the damage of the friends that are near as it is cast.
///
/// A row can also give armour and regeneration, and limit how many it takes: the nearest, of the side that it prefers.
pub(crate) struct Roar;

columns! {
    ..roars::COLUMNS;
    const DAMAGE: Field<f32> = Field::data('A');
}

impl Ability for Roar {
    const CODE: Rawcode = rawcode!("Aroa");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Magic;
    const USES: &[Export] = &[Export::status::<Roused>()];
    type Target = ();

    fn cast(cx: &mut Context, (): ()) {
        roar::<Roused>(cx);
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Roused;

impl Status for Roused {
    const NAME: &str = "roar";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.tag(Tag::HELPFUL).add_share(Stat::AttackDamage, row.get(DAMAGE));
        add_effects(row, modifiers, 1.0);
    }
}

/// Roar that adds a fixed amount of damage.
pub(crate) struct BattleRoar;

impl Ability for BattleRoar {
    const CODE: Rawcode = rawcode!("ANbr");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Magic;
    const USES: &[Export] = &[Export::status::<Emboldened>()];
    type Target = ();

    fn cast(cx: &mut Context, (): ()) {
        roar::<Emboldened>(cx);
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Emboldened;

impl Status for Emboldened {
    const NAME: &str = "battle-roar";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.tag(Tag::HELPFUL).add(Stat::AttackDamage, row.get(DAMAGE));
        add_effects(row, modifiers, 1.0);
    }
}
