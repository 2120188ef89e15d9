//! The objects that handles stand for.
//!
//! As in the game, an id is used again only after its object has been destroyed and nothing refers to it.
//! An object that is merely lost is dropped too, but its id is retired: a script may still have it as a key.

use std::collections::{BTreeMap, BTreeSet};

use ability_api::{Item, Player, Rawcode, Unit};
use serde::{Deserialize, Serialize};

use super::{Ability, Object, ScriptItem, Test, Variant, Widget};
use crate::value::{Code, Handle, Text};

/// Scripts take 0x100000 from an id to index arrays with it.
const FIRST_PLAYER: i32 = 0x10_0008;
const FIRST_OBJECT: i32 = FIRST_PLAYER + Player::COUNT as i32;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Heap {
    objects: BTreeMap<Handle, Object>,
    /// How many ids there have been.
    issued: i32,
    free: Vec<Handle>,
    /// These have one handle each, however often they are asked for.
    units: BTreeMap<Unit, Handle>,
    items: BTreeMap<Item, Handle>,
    tests: BTreeMap<Code, Handle>,
    abilities: BTreeMap<Ability, Handle>,
    pub(crate) caches: BTreeMap<Text, Handle>,
}

impl Handle {
    pub(crate) fn of_player(player: Player) -> Self {
        Self(FIRST_PLAYER + i32::from(player.number()))
    }

    pub(crate) fn player(self) -> Option<Player> {
        Player::new(self.0.checked_sub(FIRST_PLAYER)?.try_into().ok()?)
    }
}

impl Heap {
    pub(crate) fn len(&self) -> usize {
        self.objects.len()
    }

    pub(crate) fn add(&mut self, object: impl Into<Object>) -> Handle {
        let handle = self.free.pop().unwrap_or_else(|| {
            let handle = Handle(FIRST_OBJECT.wrapping_add(self.issued));
            self.issued = self.issued.wrapping_add(1);
            handle
        });
        self.objects.insert(handle, object.into());
        handle
    }

    pub(crate) fn object(&self, handle: Handle) -> Option<&Object> {
        self.objects.get(&handle)
    }

    pub(crate) fn objects(&self) -> impl Iterator<Item = (Handle, &Object)> {
        self.objects.iter().map(|(handle, object)| (*handle, object))
    }

    pub(crate) fn get<T: Variant>(&self, handle: Handle) -> Option<&T> {
        T::of(self.objects.get(&handle)?)
    }

    pub(crate) fn get_mut<T: Variant>(&mut self, handle: Handle) -> Option<&mut T> {
        T::of_mut(self.objects.get_mut(&handle)?)
    }

    /// Whether it is a player, or an object that has not been destroyed.
    pub(crate) fn is_live(&self, handle: Handle) -> bool {
        handle.player().is_some() || !matches!(self.object(handle), None | Some(Object::Destroyed))
    }

    /// Destroys it if it is a `T`.
    pub(crate) fn destroy<T: Variant>(&mut self, handle: Handle) -> Option<()> {
        let object = self.objects.get_mut(&handle).filter(|object| T::of(object).is_some())?;
        *object = Object::Destroyed;
        Some(())
    }

    /// A unit's handle, if the script has ever been given it.
    pub(crate) fn known_unit(&self, unit: Unit) -> Option<Handle> {
        self.units.get(&unit).copied()
    }

    pub(crate) fn unit(&mut self, unit: Unit) -> Handle {
        if unit == Unit::default() {
            return Handle::NULL;
        }
        let known = self.known_unit(unit);
        let handle = known.unwrap_or_else(|| self.add(Widget { unit, ..Widget::default() }));
        *self.units.entry(unit).or_insert(handle)
    }

    pub(crate) fn item(&mut self, item: Item, item_type: Rawcode) -> Handle {
        let known = self.items.get(&item).copied();
        let handle = known
            .unwrap_or_else(|| self.add(ScriptItem { item, item_type, ..ScriptItem::default() }));
        *self.items.entry(item).or_insert(handle)
    }

    pub(crate) fn ability(&mut self, ability: Ability) -> Handle {
        let known = self.abilities.get(&ability).copied();
        let handle = known.unwrap_or_else(|| self.add(ability));
        *self.abilities.entry(ability).or_insert(handle)
    }

    pub(crate) fn test(&mut self, code: Code) -> Handle {
        let known = self.tests.get(&code).copied();
        let handle = known.unwrap_or_else(|| self.add(Test::Function(code)));
        *self.tests.entry(code).or_insert(handle)
    }

    /// Destroys the units and items that have gone. Gives what is kept whether or not anything refers to it.
    pub(crate) fn prune(
        &mut self,
        has_unit: impl Fn(Unit) -> bool,
        has_item: impl Fn(Item, Handle) -> bool,
    ) -> Vec<Handle> {
        let mut keep = |handle: Handle, is_there: bool| {
            if !is_there {
                self.objects.insert(handle, Object::Destroyed);
            }
            is_there
        };
        self.units.retain(|unit, handle| keep(*handle, has_unit(*unit)));
        self.items.retain(|item, handle| keep(*handle, has_item(*item, *handle)));
        let objects = &mut self.objects;
        self.abilities.retain(|ability, handle| {
            let is_held = !matches!(objects.get(&ability.holder), None | Some(Object::Destroyed));
            if !is_held {
                objects.insert(*handle, Object::Destroyed);
            }
            is_held
        });
        let widgets = self.units.values().chain(self.items.values()).chain(self.abilities.values());
        widgets.chain(self.tests.values()).chain(self.caches.values()).copied().collect()
    }

    /// Drops all but `kept`, and gives back those that had not been destroyed.
    pub(crate) fn sweep(&mut self, kept: &BTreeSet<Handle>) -> Vec<Object> {
        let mut lost = Vec::new();
        for (handle, object) in self.objects.extract_if(.., |handle, _| !kept.contains(handle)) {
            match object {
                Object::Destroyed | Object::Token => self.free.push(handle),
                _ => lost.push(object),
            }
        }
        lost
    }
}
