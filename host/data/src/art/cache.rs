//! Remembers what has been loaded.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

/// Makes each value once. A thread waits only for the value that it asks for.
pub(super) struct Cache<K, V>(Mutex<HashMap<K, Arc<OnceLock<V>>>>);

impl<K: Clone + Eq + Hash, V: Clone> Cache<K, V> {
    /// `make` may ask for other keys, but never for its own.
    pub(super) fn get(&self, key: K, make: impl FnOnce(&K) -> V) -> V {
        let mut slots = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let slot = Arc::clone(slots.entry(key.clone()).or_default());
        drop(slots);
        slot.get_or_init(|| make(&key)).clone()
    }
}

impl<K, V> Default for Cache<K, V> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}
