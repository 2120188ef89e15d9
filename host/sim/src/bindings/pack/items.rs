//! Items and resources.

use ability_api::host::{ItemServices, ROption};
use ability_api::{Item, Rawcode, Unit};

use crate::packs::Call;
use crate::world::ItemId;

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
