use ability_api::prelude::*;
use warcraft_common::is_enabled;

use crate::is_melee_attack;

/// Gives armour, and returns a share of each melee attack's damage, before armour, to the attacker. The row can also
/// scale what those attacks deal. The barbs prick those who are immune to magic, unless `MagicImmunesResistThorns` is set.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct SpikedCarapace;

columns! {
    const SHARE_RETURNED: Field<f32> = Field::data('A');
    const SHARE_TAKEN: Field<f32> = Field::data('B');
    const ARMOR: Field<f32> = Field::data('C').optional();
}

impl Passive for SpikedCarapace {
    const CODE: Rawcode = rawcode!("AUts");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::status::<Barbed>()];
    const CLASS: SpellClass = SpellClass::Physical;
}

impl Status for SpikedCarapace {
    const NAME: &str = "spiked-carapace";
    // The share is of the whole attack, whatever else blunts it.
    const PRIORITY: Priority = Priority::Early;

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        if row.get(ARMOR) != 0.0 {
            modifiers.add(Stat::Armor, row.get(ARMOR));
        }
    }

    fn apply(&mut self, cx: &mut Context) {
        cx.apply_with(cx.holder(), Barbed, Terms::default().while_this_lasts());
    }

    fn defend(&mut self, cx: &mut Context, hit: &mut Hit) {
        if is_melee_attack(hit) {
            prick(cx, *hit, hit.damage.amount * cx.get(SHARE_RETURNED));
            hit.damage.amount *= cx.get(SHARE_TAKEN);
        }
    }
}

/// Shows the buff.
#[derive(Default, Serialize, Deserialize)]
struct Barbed;

impl Status for Barbed {
    const NAME: &str = "barbed";
}

/// Hurts the foes who attack its building in melee, by a fixed amount.
///
/// In the game that amount comes from research, and is 0 until then. So with the game's row, which has none, it deals
/// nothing until a map gives it a `DataA`. The bundled row has a level for each level of the research.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct SpikedBarricades;

columns! {
    as BARRICADE_COLUMNS;
    const DAMAGE: Field<f32> = Field::data('A').optional();
}

impl Passive for SpikedBarricades {
    const CODE: Rawcode = rawcode!("Aspi");
    const COLUMNS: &[NamedColumn] = BARRICADE_COLUMNS;
    const CLASS: SpellClass = SpellClass::Physical;
}

impl Status for SpikedBarricades {
    const NAME: &str = "spiked-barricades";

    fn apply(&mut self, cx: &mut Context) {
        if cx.get(DAMAGE) > 0.0 {
            cx.show_lasting(Slot::Target, cx.holder());
        }
    }

    fn defend(&mut self, cx: &mut Context, hit: &mut Hit) {
        if is_melee_attack(hit) && cx.accepts(hit.source) {
            prick(cx, *hit, cx.get(DAMAGE));
        }
    }
}

fn prick(cx: &mut Context, hit: Hit, amount: f32) {
    if amount <= 0.0 || cx.is(cx.holder(), Traits::ILLUSION) {
        return;
    }
    let spares_immune = is_enabled(cx, "MagicImmunesResistThorns");
    cx.reflect(hit, if spares_immune { Damage::spell(amount) } else { Damage::universal(amount) });
    cx.show(Slot::Special, hit.source);
    cx.sound(hit.source);
}
