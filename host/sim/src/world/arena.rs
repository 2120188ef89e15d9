//! Generational slots. The `slotmap` crate would do, except that it reorders its free list when it is
//! deserialised, so a loaded run would hand out other slots than an unbroken one.

use serde::{Deserialize, Serialize};

/// A slot, and which of its occupants is meant. Generations start at 1, so the default key is stale.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Key(pub(crate) u32, pub(crate) u32);

impl Key {
    /// As a pack's handle holds it.
    #[inline]
    pub(crate) fn to_bits(self) -> u64 {
        u64::from(self.1) << 32 | u64::from(self.0)
    }

    #[inline]
    pub(crate) fn from_bits(bits: u64) -> Self {
        Self(bits as u32, (bits >> 32) as u32)
    }
}

/// Hands out keys.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Slots {
    /// Odd while the slot is in use.
    generations: Vec<u32>,
    free: Vec<u32>,
}

impl Slots {
    pub(crate) fn take(&mut self) -> Key {
        let index = self.free.pop().unwrap_or_else(|| {
            self.generations.push(0);
            self.generations.len() as u32 - 1
        });
        self.generations[index as usize] += 1;
        self.key(index)
    }

    pub(crate) fn release(&mut self, index: u32) {
        let generation = &mut self.generations[index as usize];
        *generation = generation.wrapping_add(1);
        // A slot that has used up its generations is retired.
        if *generation != 0 {
            self.free.push(index);
        }
    }

    #[inline]
    pub(crate) fn key(&self, index: u32) -> Key {
        Key(index, self.generations[index as usize])
    }

    #[inline]
    pub(crate) fn holds(&self, Key(index, generation): Key) -> bool {
        generation % 2 == 1 && self.generations.get(index as usize) == Some(&generation)
    }

    /// Whether the slots that are not in use are free or retired, and no others.
    pub(super) fn is_consistent(&self) -> bool {
        let mut free = self.free.clone();
        free.sort_unstable();
        let unused = (0..)
            .zip(&self.generations)
            .filter(|&(_, &generation)| generation % 2 == 0 && generation != 0);
        unused.map(|(index, _): (u32, _)| index).eq(free)
    }

    pub(super) fn is_in_use(&self, index: u32) -> bool {
        self.generations[index as usize] % 2 == 1
    }

    pub(crate) fn len(&self) -> usize {
        self.generations.len()
    }

    pub(super) fn in_use(&self) -> usize {
        self.generations.len() - self.free.len()
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Arena<T> {
    slots: Slots,
    values: Vec<Option<T>>,
}

impl<T> Default for Arena<T> {
    fn default() -> Self {
        Self { slots: Slots::default(), values: Vec::new() }
    }
}

impl<T> Arena<T> {
    pub(crate) fn insert(&mut self, value: T) -> Key {
        let key = self.slots.take();
        self.values.resize_with(self.slots.len(), || None);
        self.values[key.0 as usize] = Some(value);
        key
    }

    pub(crate) fn remove(&mut self, key: Key) {
        if self.slots.holds(key) {
            self.slots.release(key.0);
            self.values[key.0 as usize] = None;
        }
    }

    pub(crate) fn get(&self, key: Key) -> Option<&T> {
        self.slots.holds(key).then(|| self.values[key.0 as usize].as_ref())?
    }

    pub(crate) fn get_mut(&mut self, key: Key) -> Option<&mut T> {
        self.slots.holds(key).then(|| self.values[key.0 as usize].as_mut())?
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (Key, &T)> {
        let keyed = (0..).zip(&self.values);
        keyed.filter_map(|(index, value)| Some((self.slots.key(index), value.as_ref()?)))
    }

    pub(crate) fn values_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.values.iter_mut().flatten()
    }

    pub(super) fn is_consistent(&self) -> bool {
        self.slots.is_consistent()
            && self.values.len() == self.slots.len()
            && (0..)
                .zip(&self.values)
                .all(|(index, value)| value.is_some() == self.slots.is_in_use(index))
    }

    pub(crate) fn len(&self) -> usize {
        self.slots.in_use()
    }
}

impl<T> std::ops::Index<Key> for Arena<T> {
    type Output = T;

    fn index(&self, key: Key) -> &T {
        self.get(key).expect("the key is live")
    }
}

impl<T> std::ops::IndexMut<Key> for Arena<T> {
    fn index_mut(&mut self, key: Key) -> &mut T {
        self.get_mut(key).expect("the key is live")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stale_key_never_reaches_the_next_occupant() {
        let mut arena = Arena::default();
        let first = arena.insert("first");
        arena.remove(first);
        let second = arena.insert("second");
        assert_eq!(first.0, second.0);
        assert_eq!((arena.get(first), arena.get(second)), (None, Some(&"second")));
        assert_eq!(arena.get(Key::default()), None);
    }

    #[test]
    fn a_loaded_arena_hands_out_the_same_slots() {
        let mut arena = Arena::default();
        let keys: Vec<_> = (0..5_u8).map(|value| arena.insert(value)).collect();
        [3, 0, 4].into_iter().for_each(|index| arena.remove(keys[index]));
        let mut loaded: Arena<u8> =
            postcard::from_bytes(&postcard::to_stdvec(&arena).unwrap()).unwrap();
        for value in 0..4 {
            assert_eq!(arena.insert(value), loaded.insert(value));
        }
    }
}
