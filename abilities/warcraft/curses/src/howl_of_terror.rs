use ability_api::prelude::*;
use warcraft_common::roars::{self, add_effects, roar};

/// Takes a share of their damage from the enemies that are near as it is cast. It has Roar's columns, and takes away
/// whatever those would give.
pub(crate) struct HowlOfTerror;

columns! {
    ..roars::COLUMNS;
    const DAMAGE_LOST: Field<f32> = Field::data('A');
}

impl Ability for HowlOfTerror {
    const CODE: Rawcode = rawcode!("ANht");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Magic;
    const USES: &[Export] = &[Export::status::<Terrified>()];
    type Target = ();

    fn cast(cx: &mut Context, (): ()) {
        roar::<Terrified>(cx);
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Terrified;

impl Status for Terrified {
    const NAME: &str = "terrified";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.tag(Tag::HARMFUL).add_share(Stat::AttackDamage, -row.get(DAMAGE_LOST));
        add_effects(row, modifiers, -1.0);
    }
}
