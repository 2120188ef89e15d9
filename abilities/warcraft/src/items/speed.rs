use ability_api::prelude::*;

use super::friends_nearby;

/// Speeds its user up for a while, as far as `MaxUnitSpeed`.
pub(crate) struct Speed;

const MOVE_SPEED: Field<f32> = Field::data('A');

impl Ability for Speed {
    const CODE: Rawcode = rawcode!("AIsp");
    const USES: &[Export] = &[Export::status::<Hasted>()];
    type Target = ();

    fn cast(cx: &mut Context, (): ()) {
        cx.apply(cx.caster(), Hasted);
        cx.sound(cx.caster());
    }
}

/// Speeds friends nearby up for a while, as far as `MaxUnitSpeed`.
pub(crate) struct AreaSpeed;

impl Ability for AreaSpeed {
    const CODE: Rawcode = rawcode!("AIsa");
    const USES: &[Export] = Speed::USES;
    type Target = ();

    fn cast(cx: &mut Context, (): ()) {
        for unit in friends_nearby(cx) {
            cx.apply(unit, Hasted);
        }
        cx.sound(cx.caster());
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Hasted;

impl Status for Hasted {
    const NAME: &str = "hasted";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.add_share(Stat::MoveSpeed, row.get(MOVE_SPEED));
    }
}
