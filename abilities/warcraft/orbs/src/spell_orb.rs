use ability_api::prelude::*;
use warcraft_common::{ITEM_ORB_RANK, Streak, offer_orb};

use crate::orb::{self, empower, strike};

/// An orb whose effect, by a chance, casts the ability in `UnitID` on its target: the Orbs of Slow, Lightning and Darkness.
///
/// Units, heroes and summons each have their chance, which grows with each failure. It is not rolled against a foe that the
/// bearer picked while idle or holding its ground. An orb that fails still shuts out those below it.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct SpellOrb {
    streak: Streak,
    /// Whether the bearer's last attack was one that it had no order for.
    is_unprompted: bool,
}

columns! {
    ..orb::COLUMNS;
    const UNIT_CHANCE: Field<f32> = Field::data('B');
    const HERO_CHANCE: Field<f32> = Field::data('C');
    const SUMMON_CHANCE: Field<f32> = Field::data('D');
}

impl Passive for SpellOrb {
    const CODE: Rawcode = rawcode!("AIsb");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Magic;

    fn orb_hits(cx: &mut Context, hit: &mut Hit) {
        let (bearer, target) = (cx.caster(), hit.target);
        let Some(spell) = cx.get(Field::UNIT) else { return };
        // This hook has no state of its own, so the count of failures is fetched from the bearer and put back.
        let Self { mut streak, is_unprompted } = cx.state_of(bearer).unwrap_or_default();
        if !strike(cx, target)
            || is_unprompted
            || !cx.matches(target, cx.row_at(spell, 1).targets())
        {
            return;
        }
        let chance = if cx.is(target, Traits::HERO) {
            HERO_CHANCE
        } else if cx.is(target, Traits::SUMMONED) {
            SUMMON_CHANCE
        } else {
            UNIT_CHANCE
        };
        let succeeds = streak.roll(cx, cx.get(chance));
        cx.edit_state(bearer, |orb: &mut Self| orb.streak = streak);
        if succeeds {
            cx.invoke(bearer, spell, 1, Some(target.into()));
        }
    }
}

impl Status for SpellOrb {
    const NAME: &str = "spell-orb";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        empower(row, modifiers);
    }

    fn apply(&mut self, cx: &mut Context) {
        cx.show_lasting(Slot::Target, cx.holder());
    }

    fn striking(&mut self, cx: &mut Context, strike: &mut events::Striking) {
        self.is_unprompted = !strike.is_ordered;
        offer_orb(cx, strike, ITEM_ORB_RANK);
    }
}
