mod area_restoration;
mod inventory;
mod potions;
mod protection;
mod soul_trap;
mod speed;
mod spell_shield;
mod treasure;

use ability_api::prelude::*;

pub(crate) use area_restoration::{AreaHealing, AreaMana};
pub(crate) use inventory::Inventory;
pub(crate) use potions::{HealingPotion, ManaPotion};
pub(crate) use protection::Protection;
pub(crate) use soul_trap::{SoulPossession, SoulTheft};
pub(crate) use speed::{AreaSpeed, Speed};
pub(crate) use spell_shield::{ShieldAmulet, ShieldRune};
pub(crate) use treasure::{Gold, Lumber};

/// The friends that the row's mask accepts within its `Area` of the user.
fn friends_nearby(cx: &Context) -> Vec<Unit> {
    let nearby =
        cx.position(cx.caster()).into_iter().flat_map(|at| cx.targets_in(at, cx.get(Field::AREA)));
    nearby.filter(|&unit| cx.is_friend(unit)).collect()
}

fn for_friends_nearby(cx: &mut Context, benefit: impl Fn(&mut Context, Unit)) {
    let friends = friends_nearby(cx);
    friends.iter().for_each(|&unit| benefit(cx, unit));
    present(cx, friends);
}

/// Shows whichever art the row has: some items author it for the user, and some for those they help.
fn present(cx: &mut Context, helped: impl IntoIterator<Item = Unit>) {
    cx.show(Slot::Caster, cx.caster());
    helped.into_iter().for_each(|unit| cx.show(Slot::Target, unit));
    cx.sound(cx.caster());
}
