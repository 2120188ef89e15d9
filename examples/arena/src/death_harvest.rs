//! A passive that counts the foes who die nearby, and a heal of the same code that spends the count.

use ability_api::prelude::*;

pub struct PassTheHat;

columns! {
    const HEALING: Field<f32> = Field::data('A');
    const MOST_COINS: Field<u32> = Field::data('B');
}

impl Ability for PassTheHat {
    const CODE: Rawcode = rawcode!("Xadh");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    type Target = Unit;

    fn validate(cx: &Context, _: Unit) -> Result<(), Refusal> {
        if coins(cx) > 0 { Ok(()) } else { Err(Refusal::new("the hat is empty")) }
    }

    fn cast(cx: &mut Context, target: Unit) {
        cx.heal(target, cx.get(HEALING) * coins(cx) as f32);
        cx.edit_state(cx.caster(), |hat: &mut Hat| hat.coins = 0);
        cx.show(Slot::Target, target);
        cx.sound(target);
    }
}

fn coins(cx: &Context) -> u32 {
    cx.state_of::<Hat>(cx.caster()).map_or(0, |hat| hat.coins)
}

/// A passive starts afresh when its holder is revived, so death empties it.
#[derive(Default, Serialize, Deserialize)]
pub struct Hat {
    coins: u32,
}

impl Passive for Hat {
    const CODE: Rawcode = PassTheHat::CODE;
}

impl Status for Hat {
    const NAME: &str = "hat";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.listen(row.get(Field::AREA));
    }

    fn death_nearby(&mut self, cx: &mut Context, event: &events::Died) {
        let counts =
            cx.is_enemy(event.unit) && !cx.is(event.unit, Traits::DESTRUCTABLE | Traits::ILLUSION);
        if counts && self.coins < cx.get(MOST_COINS) {
            self.coins += 1;
            cx.show(Slot::Caster, cx.holder());
        }
    }
}
