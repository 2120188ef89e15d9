//! From handles to what they stand for, and back. Each gives `None` for a handle that is null, stale or of
//! another type.

use ability_api::{Item, Unit};
use glam::Vec2;
use hotcast_sim::script::{ItemFacts, Target, UnitView};

use super::Machine;
use crate::state::{Location, Object, Rect, ScriptItem, Variant, Widget};
use crate::value::Handle;

impl Machine<'_, '_> {
    pub(crate) fn add(&mut self, object: impl Into<Object>) -> Handle {
        self.state.heap.add(object)
    }

    pub(crate) fn get<T: Variant>(&self, handle: Handle) -> Option<&T> {
        self.state.heap.get(handle)
    }

    pub(crate) fn get_mut<T: Variant>(&mut self, handle: Handle) -> Option<&mut T> {
        self.state.heap.get_mut(handle)
    }

    pub(crate) fn destroy<T: Variant>(&mut self, handle: Handle) -> Option<()> {
        self.state.heap.destroy::<T>(handle)
    }

    pub(crate) fn point(&self, location: Handle) -> Option<Vec2> {
        self.get(location).map(|Location(at)| *at)
    }

    pub(crate) fn rect(&self, rect: Handle) -> Option<Rect> {
        self.get(rect).copied()
    }

    /// A unit or a destructable.
    pub(crate) fn unit(&self, widget: Handle) -> Option<Unit> {
        self.get::<Widget>(widget).map(|widget| widget.unit)
    }

    pub(crate) fn actor(&self, widget: Handle) -> Option<UnitView<'_>> {
        self.world.actor(self.unit(widget)?)
    }

    pub(crate) fn item(&self, item: Handle) -> Option<ItemFacts> {
        self.world.item(self.get::<ScriptItem>(item)?.item)
    }

    pub(crate) fn item_handle(&mut self, item: Item) -> Option<Handle> {
        Some(self.state.heap.item(item, self.world.item(item)?.item_type))
    }

    /// Where any widget is.
    pub(crate) fn position(&self, widget: Handle) -> Option<Vec2> {
        self.actor(widget).map(UnitView::at).or_else(|| self.item(widget)?.at)
    }

    pub(crate) fn target(&self, widget: Handle) -> Option<Target> {
        self.unit(widget).map(Target::Unit).or_else(|| Some(Target::Item(self.item(widget)?.item)))
    }
}
