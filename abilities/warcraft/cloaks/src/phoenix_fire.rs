use ability_api::prelude::*;
use warcraft_common::foes_reached;

use crate::is_dangerous;

/// Each `Cool` seconds, sends a flame at a random foe in sight within `Area` who is not burning yet. It hurts as it
/// lands, and then once a second.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct PhoenixFire;

columns! {
    const DAMAGE: Field<f32> = Field::data('A');
    const DAMAGE_PER_SECOND: Field<f32> = Field::data('B');
}

impl Passive for PhoenixFire {
    const CODE: Rawcode = rawcode!("Apxf");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::missile::<Flame>(), Export::status::<Alight>()];
    const CLASS: SpellClass = SpellClass::Magic;
}

impl Status for PhoenixFire {
    const NAME: &str = "phoenix-fire";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.tick_every(row.get(Field::COOLDOWN));
    }

    fn tick(&mut self, cx: &mut Context) {
        let is_burning = |unit| cx.get(Field::BUFF).is_some_and(|buff| cx.has_buff(unit, buff));
        let mut foes = foes_reached(cx, cx.holder(), cx.get(Field::AREA));
        foes.retain(|&unit| unit != cx.holder() && cx.can_see(unit) && !is_burning(unit));
        if is_dangerous(cx) && !foes.is_empty() {
            let chosen = (cx.random() * foes.len() as f32) as usize;
            cx.launch(foes[chosen.min(foes.len() - 1)], Flame);
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Flame;

impl Missile for Flame {
    const NAME: &str = "phoenix-flame";

    fn land(&mut self, cx: &mut Context, at: Place) {
        if let Place::Unit(foe) = at
            && !cx.is_in(foe, Conditions::INVULNERABLE)
        {
            cx.damage(foe, Damage::spell(cx.get(DAMAGE)));
            cx.apply(foe, Alight);
            cx.sound(foe);
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Alight;

impl Status for Alight {
    const NAME: &str = "phoenix-burn";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.tick_every(Millis::SECOND);
    }

    fn tick(&mut self, cx: &mut Context) {
        cx.damage(cx.holder(), Damage::spell(cx.get(DAMAGE_PER_SECOND)));
    }
}
