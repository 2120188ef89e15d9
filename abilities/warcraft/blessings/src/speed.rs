use ability_api::prelude::*;
use warcraft_common::for_friends_nearby;

use crate::blessing::bless;

/// Speeds its user up for a while, as far as `MaxUnitSpeed`. With an `Area` it reaches friends too.
pub(crate) struct Speed;

columns! {
    const MOVE_SPEED: Field<f32> = Field::data('A');
}

impl Ability for Speed {
    const CODE: Rawcode = rawcode!("AIsp");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Magic;
    const USES: &[Export] = &[Export::status::<Hasted>()];
    type Target = ();

    fn cast(cx: &mut Context, (): ()) {
        if cx.get(Field::AREA) > 0.0 {
            return AreaSpeed::cast(cx, ());
        }
        bless(cx, cx.caster(), Hasted);
    }
}

/// Speeds friends nearby up for a while, as far as `MaxUnitSpeed`.
pub(crate) struct AreaSpeed;

impl Ability for AreaSpeed {
    const CODE: Rawcode = rawcode!("AIsa");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Magic;
    const USES: &[Export] = Speed::USES;
    type Target = ();

    fn cast(cx: &mut Context, (): ()) {
        for_friends_nearby(cx, |cx, unit| _ = cx.apply(unit, Hasted));
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Hasted;

impl Status for Hasted {
    const NAME: &str = "hasted";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.tag(Tag::HELPFUL).add_share(Stat::MoveSpeed, row.get(MOVE_SPEED));
    }
}
