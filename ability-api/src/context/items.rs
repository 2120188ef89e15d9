use crate::abi::types::Measure;
use crate::{Context, Item, Place, Point, Rawcode, Unit};

/// # Items and resources
///
/// ```
/// # use ability_api::prelude::*;
/// /// Pays out, and with the item's last charge leaves an empty purse.
/// fn cast(cx: &mut Context, (): ()) {
///     cx.earn_gold(50);
///     if cx.item().and_then(|item| cx.charges(item)) == Some(1) {
///         cx.give_item(cx.caster(), rawcode!("xpur"));
///     }
/// }
/// ```
impl Context {
    /// In an ability's `validate` and `cast`: the item that is being used, if it is one's.
    pub fn item(&self) -> Option<Item> {
        Some(self.call.item).filter(|&item| item != Item::default())
    }

    /// The id of the item's type.
    pub fn item_type(&self, item: Item) -> Option<Rawcode> {
        self.host.item_type(item).into()
    }

    /// The aliases that the item's type lists.
    pub fn item_abilities(&self, item: Item) -> Vec<Rawcode> {
        self.host.abilities_of_item(item).into()
    }

    /// How many charges the item has left.
    pub fn charges(&self, item: Item) -> Option<u32> {
        self.host.charges(item).into()
    }

    /// Makes an item in a living unit's inventory, if there is room. An item that this cast is about to use
    /// up counts as gone.
    pub fn give_item(&mut self, unit: Unit, item_type: Rawcode) -> Option<Item> {
        self.host.give_item(unit, item_type).into()
    }

    /// What a unit carries, in the order that it came by them.
    pub fn items(&self, unit: Unit) -> Vec<Item> {
        self.host.items_of(unit).into()
    }

    /// The items that lie on the ground within `radius` of a point, nearest first.
    pub fn items_in(&self, centre: Point, radius: f32) -> Vec<Item> {
        self.host.items_in(centre, radius).into()
    }

    /// Where an item or its carrier is.
    pub fn item_position(&self, item: Item) -> Option<Point> {
        self.host.item_position(item).into()
    }

    /// Sets how many charges an item has left.
    pub fn set_charges(&mut self, item: Item, charges: u32) {
        self.host.set_charges(item, charges);
    }

    /// Makes an item on the ground.
    pub fn create_item(&mut self, item_type: Rawcode, at: Point) -> Option<Item> {
        self.host.create_item(item_type, at).into()
    }

    /// Moves an item from wherever it is: onto the ground at a point, or to a living unit as if that had picked it up.
    /// Returns whether it did.
    pub fn move_item(&mut self, item: Item, to: impl Into<Place>) -> bool {
        self.host.move_item(item, to.into().into())
    }

    /// Takes an item out of the world, wherever it is.
    pub fn remove_item(&mut self, item: Item) {
        self.host.remove_item(item);
    }

    /// Gives the caster's player gold, or takes it as far as there is any.
    pub fn earn_gold(&mut self, gold: i32) {
        self.host.earn(gold, 0);
    }

    /// Gives the caster's player lumber, or takes it as far as there is any.
    pub fn earn_lumber(&mut self, lumber: i32) {
        self.host.earn(0, lumber);
    }

    /// The gold that is left in a mine; `None` if neither the map nor an ability has put any there.
    pub fn stock(&self, unit: Unit) -> Option<u32> {
        self.host.measure(unit, Measure::Stock.code()).into_option().map(|gold| gold as u32)
    }

    /// Sets the gold that is left in a mine, up to 16 million.
    pub fn set_stock(&mut self, unit: Unit, gold: u32) {
        self.host.set_stock(unit, gold);
    }
}
