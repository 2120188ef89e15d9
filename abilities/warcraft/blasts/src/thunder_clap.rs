use ability_api::prelude::*;
use warcraft_common::foes_reached;

/// Damages the foes round the caster, and slows their movement and their attacks.
///
/// It has no target, so `DataB`, the extra damage to one, is unused, as in the game.
pub(crate) struct ThunderClap;

/// Thunder Clap under the code that creeps use.
pub(crate) struct Slam;

columns! {
    const DAMAGE: Field<f32> = Field::data('A');
    const SLOWED: Field<f32> = Field::data('C');
    const ATTACKS_SLOWED: Field<f32> = Field::data('D');
}

macro_rules! claps {
    ($($ability:ident: $code:literal,)*) => {$(
        impl Ability for $ability {
            const CODE: Rawcode = rawcode!($code);
            const COLUMNS: &[NamedColumn] = COLUMNS;
            const CLASS: SpellClass = SpellClass::Magic;
            const USES: &[Export] = &[Export::status::<Dazed>()];
            type Target = ();

            fn cast(cx: &mut Context, (): ()) {
                clap(cx);
            }
        }
    )*};
}

claps! {
    ThunderClap: "AHtc",
    Slam: "ACtc",
}

fn clap(cx: &mut Context) {
    cx.show(Slot::Caster, cx.caster());
    cx.sound(cx.caster());
    for unit in foes_reached(cx, cx.caster(), cx.get(Field::AREA)) {
        cx.damage(unit, Damage::spell(cx.get(DAMAGE)));
        cx.apply(unit, Dazed);
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Dazed;

impl Status for Dazed {
    const NAME: &str = "thunder-clap";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers
            .add_share(Stat::MoveSpeed, -row.get(SLOWED))
            .add_share(Stat::AttackSpeed, -row.get(ATTACKS_SLOWED));
    }
}
