//! Types of unit and item that are drawn at random.

use glam::Vec2;
use hotcast_model::{TechRow, UnitRow, UnitType};

use super::{id_of, rawcode};
use crate::machine::Machine;
use crate::state::Pool;
use crate::value::Handle;

const ANY_LEVEL: i32 = -1;

natives! { cx;
    CreateUnitPool() -> unitpool = cx.add(Pool::default());
    DestroyUnitPool(pool: unitpool) = cx.destroy::<Pool>(pool);
    UnitPoolAddUnitType(pool: unitpool, id: integer, weight: real) = cx.get_mut::<Pool>(pool)?.0.insert(id, weight);
    UnitPoolRemoveUnitType(pool: unitpool, id: integer) = cx.get_mut::<Pool>(pool)?.0.remove(&id);
    PlaceRandomUnit(pool: unitpool, owner: player, x: real, y: real, facing: real) -> unit = {
        let id = cx.draw(pool).filter(|&id| id > 0)?;
        cx.create_unit(owner, UnitType(rawcode(id)), Vec2::new(x, y), facing)?
    };

    CreateItemPool() -> itempool = cx.add(Pool::default());
    DestroyItemPool(pool: itempool) = cx.destroy::<Pool>(pool);
    ItemPoolAddItemType(pool: itempool, id: integer, weight: real) = cx.get_mut::<Pool>(pool)?.0.insert(id, weight);
    ItemPoolRemoveItemType(pool: itempool, id: integer) = cx.get_mut::<Pool>(pool)?.0.remove(&id);
    PlaceRandomItem(pool: itempool, x: real, y: real) -> item = {
        let id = cx.draw(pool)?;
        cx.create_item(id, Vec2::new(x, y))?
    };

    ChooseRandomCreep(level: integer) -> integer =
        cx.choose_unit_type(|row, tech| tech.is_random_creep && (level == ANY_LEVEL || row.level as i32 == level))?;
    ChooseRandomNPBuilding() -> integer = cx.choose_unit_type(|_, tech| tech.is_random_building)?;
}

impl Machine<'_, '_> {
    /// The id of one of a pool's types, each as likely as its share of the weight.
    fn draw(&mut self, pool: Handle) -> Option<i32> {
        let share = self.share();
        let entries = self.get::<Pool>(pool)?.0.iter().filter(|(_, weight)| **weight > 0.0);
        let mut entries = entries.map(|(&id, &weight)| (id, f64::from(weight)));
        let mut rest = share * entries.clone().map(|(_, weight)| weight).sum::<f64>();
        entries.find_map(|(id, weight)| {
            rest -= weight;
            (rest < 0.0).then_some(id)
        })
    }

    fn choose_unit_type(&mut self, fits: impl Fn(&UnitRow, &TechRow) -> bool) -> Option<i32> {
        let tables = self.world.tables();
        let fitting = (tables.units.iter())
            .filter(|&(id, row)| tables.tech.get(id).is_some_and(|tech| fits(row, tech)));
        let ids = Vec::from_iter(fitting.map(|(id, _)| id_of(id.0)));
        ids.get(self.below(ids.len() as u64) as usize).copied()
    }
}
