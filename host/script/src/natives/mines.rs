//! Haunted gold mines, which turn back into gold mines when they fall.

use ability_api::{Player, Rawcode};
use glam::Vec2;
use hotcast_model::{LevelColumn, UnitType};

use crate::machine::Machine;

const GOLD_MINE: UnitType = UnitType(ability_api::rawcode!("ngol"));
const HAUNTED_MINE: UnitType = UnitType(ability_api::rawcode!("ugol"));
/// The ability whose `DataA` is the gold in a new mine.
const HOLDS_GOLD: Rawcode = ability_api::rawcode!("Agld");

natives! { cx;
    CreateBlightedGoldmine(owner: player, x: real, y: real, facing: real) -> unit = {
        let mine = cx.create_unit(owner, HAUNTED_MINE, Vec2::new(x, y), facing)?;
        let row = cx.world.tables().abilities.get(HOLDS_GOLD);
        let gold = row.map_or(0.0, |row| row.level(1).number(LevelColumn::Data(0)));
        cx.act_on(mine, |world, it| world.set_stock(it, gold as u32));
        let unit = cx.unit(mine)?;
        cx.state.haunted_mines.insert(unit);
        mine
    };
}

impl Machine<'_, '_> {
    /// Moves the gold of each haunted mine that has fallen into a gold mine at its place.
    pub(crate) fn uncover_mines(&mut self) {
        let has_fallen = |&mine: &_| self.world.actor(mine).is_none_or(|actor| !actor.is_alive());
        for mine in Vec::from_iter(self.state.haunted_mines.extract_if(.., has_fallen)) {
            let ruin = self.world.actor(mine).filter(|ruin| !ruin.has_left() && ruin.stock() > 0);
            let Some(ruin) = ruin else { continue };
            let (at, facing, gold) = (ruin.at(), ruin.facing(), ruin.stock());
            self.act(|world| {
                let plain = world.create_unit(Player::NEUTRAL_PASSIVE, GOLD_MINE, at, facing)?;
                Some(world.set_stock(plain, gold))
            });
        }
    }
}
