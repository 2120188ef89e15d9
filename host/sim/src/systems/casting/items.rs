//! Casting an item's ability. It goes the same way as any other cast, with no cast point.

use ability_api::host::TargetKind;
use ability_api::{Switch, Timing};

use super::UsableAbility;
use crate::Sim;
use crate::systems::orders::{Plan, Start};
use crate::world::{Aim, Cooldown, ItemId, Refusal, UnitIx};

impl Sim {
    /// Checks an order to use a carried item.
    pub(in crate::systems) fn plan_item_use(
        &mut self,
        ix: UnitIx,
        item: ItemId,
        aim: Aim,
        start: Start,
    ) -> Result<Plan, Refusal> {
        self.plan_cast(ix, self.usable_item(ix, item)?, aim, None, start)
    }

    pub(super) fn usable_item(&self, ix: UnitIx, item: ItemId) -> Result<UsableAbility, Refusal> {
        if !self.carries(ix, item) {
            return Err(Refusal::ItemNotCarried);
        }
        let row = self.rules.item(&self.world, item);
        if !row.usable {
            return Err(Refusal::ItemNotUsable);
        } else if row.charges > 0 && self.world.items[item].is_spent() {
            return Err(Refusal::ItemSpent);
        }
        Ok(UsableAbility { cooldown: self.item_cooldown(item), ..self.ability_of_item(ix, item)? })
    }

    /// Uses an item from the ground, on the unit itself or where it stands. If the use is refused the item
    /// stays where it is.
    pub(crate) fn use_powerup(&mut self, ix: UnitIx, item: ItemId) -> Result<(), Refusal> {
        let ability = self.ability_of_item(ix, item)?;
        let aim = self.fit_aim(ability.target, Aim::Unit(self.world.units.handle(ix)))?;
        self.check_cast(ix, ability, aim)?;
        self.announce_pickup(ix, item);
        self.cast_in_stride(ix, ability, aim);
        Ok(())
    }

    fn ability_of_item(&self, ix: UnitIx, item: ItemId) -> Result<UsableAbility, Refusal> {
        let alias = self.item_ability(item).ok_or(Refusal::ItemUnimplemented)?;
        let ability = self.implemented(ix, alias, self.world.items[item].level_of(alias))?;
        let timing =
            if ability.target == TargetKind::None { Timing::InStride } else { Timing::Immediate };
        Ok(UsableAbility {
            timing,
            switch: Switch::None,
            cooldown: Cooldown::None,
            item: Some(item),
            ..ability
        })
    }
}
