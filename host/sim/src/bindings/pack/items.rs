//! Items and resources.

use ability_api::host::{ItemServices, ROption, RVec, RawPlace};
use ability_api::{Item, Place, Point, Rawcode, Unit};

use crate::packs::Call;
use crate::world::{ItemId, to_point, to_vec};

impl ItemServices for Call<'_> {
    fn item_type(&mut self, item: Item) -> ROption<Rawcode> {
        self.item(item).map(|item| item.item_type).into()
    }

    fn charges(&mut self, item: Item) -> ROption<u32> {
        self.item(item).map(|item| item.charges).into()
    }

    fn give_item(&mut self, unit: Unit, item_type: Rawcode) -> ROption<Item> {
        let carrier = self.sim.world.units.find_living(unit);
        let given = carrier.and_then(|ix| self.sim.give_new_item(ix, item_type, self.request.item));
        given.map(ItemId::handle).into()
    }

    fn remove_item(&mut self, item: Item) {
        self.sim.remove_item(ItemId::of(item));
    }

    fn items_of(&mut self, unit: Unit) -> RVec<Item> {
        let carried =
            self.slot(unit).into_iter().flat_map(|ix| &self.sim.world.units.states[ix].items);
        carried.map(|id| id.handle()).collect()
    }

    fn items_in(&mut self, centre: Point, radius: f32) -> RVec<Item> {
        self.sim.items_within(to_vec(centre), radius).into_iter().map(ItemId::handle).collect()
    }

    fn item_position(&mut self, item: Item) -> ROption<Point> {
        self.sim.world.item_position(ItemId::of(item)).map(to_point).into()
    }

    fn set_charges(&mut self, item: Item, charges: u32) {
        self.sim.set_charges(ItemId::of(item), charges, false);
    }

    fn create_item(&mut self, item_type: Rawcode, at: Point) -> ROption<Item> {
        self.missing.note_action();
        self.sim.create_ground_item(item_type, to_vec(at)).map(ItemId::handle).into()
    }

    fn move_item(&mut self, item: Item, to: RawPlace) -> bool {
        let id = ItemId::of(item);
        match to.into() {
            _ if self.sim.world.item_position(id).is_none() => false,
            Place::Unit(unit) => {
                self.living(unit).is_some_and(|ix| self.sim.hand_item(ix, id).is_ok())
            }
            Place::Point(at) => self.sim.put_item(id, to_vec(at)),
        }
    }

    fn earn(&mut self, gold: i32, lumber: i32) {
        self.missing.note_zero((gold, lumber) == (0, 0));
        self.sim.world.players[self.request.origin.player].earn(gold, lumber);
    }

    fn set_stock(&mut self, unit: Unit, gold: u32) {
        if let Some(ix) = self.slot(unit) {
            self.sim.world.units.states[ix].set_stock(gold);
        }
    }
}
