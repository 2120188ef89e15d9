//! An index that rebuilds itself when it is next read, so that nobody has to refresh it.

use std::cell::{OnceCell, RefCell};

#[derive(Default)]
pub(super) struct Lazy<T> {
    fresh: OnceCell<T>,
    /// The last value, which a rebuild starts from in order to reuse its memory.
    stale: RefCell<T>,
}

impl<T: Default> Lazy<T> {
    #[inline]
    pub(crate) fn get(&self, rebuild: impl FnOnce(&mut T)) -> &T {
        self.fresh.get_or_init(|| {
            let mut value = self.stale.take();
            rebuild(&mut value);
            value
        })
    }

    #[inline]
    pub(crate) fn get_mut(&mut self, rebuild: impl FnOnce(&mut T)) -> &mut T {
        self.get(rebuild);
        self.if_fresh().expect("it has just been built")
    }

    /// The value to patch. A stale one needs no patching.
    #[inline]
    pub(super) fn if_fresh(&mut self) -> Option<&mut T> {
        self.fresh.get_mut()
    }

    /// Invalidates it, and gives what the rebuild will start from.
    pub(super) fn invalidated(&mut self) -> &mut T {
        self.invalidate();
        self.stale.get_mut()
    }

    pub(super) fn invalidate(&mut self) {
        if let Some(value) = self.fresh.take() {
            *self.stale.get_mut() = value;
        }
    }
}
