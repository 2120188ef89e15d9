//! A passive that answers a swing at a friend nearby, by hurting and disarming the attacker.

use ability_api::prelude::*;

#[derive(Default, Serialize, Deserialize)]
pub struct WhipCrack;

columns! {
    const DAMAGE: Field<f32> = Field::data('A');
}

impl Passive for WhipCrack {
    const CODE: Rawcode = rawcode!("Xabg");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::status::<Cowed>()];
}

impl Status for WhipCrack {
    const NAME: &str = "whip_crack";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.listen(row.get(Field::AREA));
    }

    fn attack_nearby(&mut self, cx: &mut Context, event: &events::Attacked) {
        let guard = cx.holder();
        let is_ready =
            cx.cooldown(guard, cx.alias()) == Millis::ZERO && !cx.is_in(guard, Conditions::STUNNED);
        if is_ready && cx.is_friend(event.target) && cx.accepts(event.attacker) {
            cx.set_cooldown(guard, cx.alias(), cx.get(Field::COOLDOWN));
            cx.show(Slot::Target, event.attacker);
            cx.sound(guard);
            cx.damage(event.attacker, Damage::spell(cx.get(DAMAGE)));
            cx.apply(event.attacker, Cowed);
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Cowed;

impl Status for Cowed {
    const NAME: &str = "cowed";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.impose(Conditions::DISARMED);
    }
}
