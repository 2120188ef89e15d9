use ability_api::prelude::*;

/// Once in each cooldown, a blow that would kill its holder leaves it with some life, and briefly invulnerable.
/// Nobody has died, so nobody gains bounty or experience.
#[derive(Default, Serialize, Deserialize)]
pub struct Reprieve;

columns! {
    const LIFE_LEFT: Field<f32> = Field::data('A');
}

impl Passive for Reprieve {
    const CODE: Rawcode = rawcode!("Xacd");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::status::<Reprieved>()];
}

impl Status for Reprieve {
    const NAME: &str = "reprieve";

    fn dying(&mut self, cx: &mut Context, hit: &mut Hit) {
        let (holder, alias) = (cx.holder(), cx.alias());
        // The ability's own cooldown shows on the command card, and whatever resets cooldowns reaches it.
        if cx.cooldown(holder, alias) > Millis::ZERO {
            return;
        }
        cx.set_cooldown(holder, alias, cx.get(Field::COOLDOWN));
        hit.damage.amount = 0.0;
        cx.set_life(holder, cx.get(LIFE_LEFT).max(1.0));
        cx.apply(holder, Reprieved);
        cx.show(Slot::Special, holder);
        cx.sound(holder);
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Reprieved;

impl Status for Reprieved {
    const NAME: &str = "reprieved";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.impose(Conditions::INVULNERABLE);
    }
}
