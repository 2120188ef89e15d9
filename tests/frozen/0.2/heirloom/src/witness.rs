//! The events that are no part of a hit.

use ability_api::prelude::*;

use crate::combat::Slay;
use crate::{AMOUNT, COLUMNS, claim, player};

const SALVE: Tag = Tag::new("salve");
const SALVE_BUFF: Rawcode = rawcode!("Ksal");
const RING: Rawcode = rawcode!("jrin");
const PAGE: Rawcode = rawcode!("jpag");

spell! {
    /// Heals, and leaves a buff.
    Mend("Jmen", COLUMNS, &[Export::status::<Salved>()]),
    |cx, target: Unit| {
        cx.heal(target, cx.get(AMOUNT));
        cx.apply(target, Salved);
    }
}

spell! {
    /// Takes the caster to level 3, and summons a page.
    Ascend("Jasc", &[], &[]),
    |cx, at: Point| {
        cx.set_hero_level(cx.caster(), 3);
        cx.summon(PAGE, at);
    }
}

spell! {
    /// Revives a corpse.
    Raise("Jrai", &[], &[]),
    |cx, target: Unit| cx.revive(target)
}

#[derive(Default, Serialize, Deserialize)]
struct Salved;

impl Status for Salved {
    const NAME: &str = "salved";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.tag(SALVE);
    }
}

/// Checks what it is told of its holder. It doubles healing, and halves the length of a status.
#[derive(Default, Serialize, Deserialize)]
pub struct Witness;

impl Passive for Witness {
    const CODE: Rawcode = rawcode!("Jwit");
}

impl Status for Witness {
    const NAME: &str = "witness";

    fn ordered(&mut self, cx: &mut Context, order: &events::Ordered) {
        if order.order == "holdposition" {
            claim(cx, "ordered", order.unit == cx.holder() && order.target.is_none());
        }
    }

    fn casts(&mut self, cx: &mut Context, cast: &events::Cast) {
        if cast.alias == Slay::CODE {
            claim(cx, "casts", cast.caster == cx.holder() && cast.cost == 30.0);
        }
    }

    fn targeted(&mut self, cx: &mut Context, cast: &events::Cast) {
        claim(cx, "targeted", cast.alias == Mend::CODE && cast.target == Some(cx.holder().into()));
    }

    fn healing(&mut self, _: &mut Context, healing: &mut events::Healing) {
        healing.amount *= 2.0;
    }

    fn healed(&mut self, cx: &mut Context, healed: &events::Healed) {
        claim(cx, "healed", healed.amount == 80.0 && healed.by == Cause::Ability(Mend::CODE));
    }

    fn killed(&mut self, cx: &mut Context, death: &events::Died) {
        claim(cx, "killed", death.killer == cx.holder() && death.by == Cause::Ability(Slay::CODE));
    }

    fn summoned(&mut self, cx: &mut Context, summons: &events::Summoned) {
        let is_page = cx.unit_type(summons.unit) == Some(PAGE);
        claim(cx, "summoned", is_page && summons.summoner == cx.holder());
    }

    fn level_gained(&mut self, cx: &mut Context, gain: &events::LevelGained) {
        claim(cx, "level_gained", gain.level == 3);
    }

    fn skill_learned(&mut self, cx: &mut Context, skill: &events::SkillLearned) {
        claim(cx, "skill_learned", (skill.alias, skill.level) == (Raise::CODE, 1));
    }

    fn owner_changed(&mut self, cx: &mut Context, change: &events::OwnerChanged) {
        claim(cx, "owner_changed", (change.from, change.to) == (player(0), player(1)));
    }

    fn item_picked_up(&mut self, cx: &mut Context, event: &events::ItemPickedUp) {
        claim(
            cx,
            "item_picked_up",
            event.item_type == RING && cx.items(event.unit) == [event.item],
        );
    }

    fn item_dropped(&mut self, cx: &mut Context, event: &events::ItemDropped) {
        claim(cx, "item_dropped", event.item_type == RING && cx.items(event.unit).is_empty());
    }

    fn status_incoming(&mut self, cx: &mut Context, status: &mut events::StatusIncoming) {
        status.length = status.length * 0.5;
        claim(cx, "status_incoming", status.tags == [SALVE] && !status.is_harmful);
    }

    fn buff_gained(&mut self, cx: &mut Context, gain: &events::BuffGained) {
        claim(cx, "buff_gained", gain.buff == SALVE_BUFF && cx.has_tag(gain.unit, SALVE));
    }

    fn buff_lost(&mut self, cx: &mut Context, loss: &events::BuffLost) {
        claim(cx, "buff_lost", loss.buff == SALVE_BUFF && !cx.has_tag(loss.unit, SALVE));
    }

    fn revived(&mut self, cx: &mut Context, revival: &events::Revived) {
        claim(cx, "revived", revival.unit == cx.holder() && cx.is_alive(revival.unit));
    }
}

/// Checks what it is told of the units in its `Area`.
#[derive(Default, Serialize, Deserialize)]
pub struct Ear;

impl Passive for Ear {
    const CODE: Rawcode = rawcode!("Jear");
}

impl Status for Ear {
    const NAME: &str = "ear";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.listen(row.get(Field::AREA));
    }

    fn cast_nearby(&mut self, cx: &mut Context, cast: &events::Cast) {
        claim(cx, "cast_nearby", is_near(cx, cast.caster));
    }

    fn attack_nearby(&mut self, cx: &mut Context, swing: &events::Attacked) {
        claim(cx, "attack_nearby", is_near(cx, swing.target));
    }

    fn death_nearby(&mut self, cx: &mut Context, death: &events::Died) {
        claim(cx, "death_nearby", is_near(cx, death.unit));
    }
}

fn is_near(cx: &Context, unit: Unit) -> bool {
    cx.distance(cx.holder(), unit).is_some_and(|distance| distance <= cx.get(Field::AREA))
}
