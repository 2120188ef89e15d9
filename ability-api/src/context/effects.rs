use crate::abi::types::RawEffect;
use crate::{Context, Effect, Place, Slot};

/// # Effect requests
///
/// An effect is asked for by slot, and the host finds the art: in the alias's row, then its base code's,
/// its buff's and its `EfctID`'s. An empty slot shows nothing. Effects never change the outcome.
///
/// A status's buff art needs no request: it lives exactly as long as the status.
impl Context {
    /// Plays the slot's art once.
    pub fn show(&mut self, slot: Slot, at: impl Into<Place>) {
        self.request(slot, at.into(), false);
    }

    /// Shows the slot's art until it is [hidden](Self::hide), its unit leaves the world, or the status or
    /// task that asked for it ends. From an ability's or missile's own hook, which has nothing to outlast
    /// the call, it plays once.
    pub fn show_lasting(&mut self, slot: Slot, at: impl Into<Place>) -> Effect {
        self.request(slot, at.into(), true)
    }

    /// Ends a lasting effect.
    pub fn hide(&mut self, effect: Effect) {
        self.host.hide(effect);
    }

    /// Draws entry `index` of the row's `LightningEffect`, or the last if there are fewer, for that
    /// lightning's own duration.
    pub fn lightning(&mut self, index: u32, from: impl Into<Place>, to: impl Into<Place>) {
        self.host.lightning(index, from.into().into(), to.into().into());
    }

    /// Plays the row's `Effectsound` once.
    pub fn sound(&mut self, at: impl Into<Place>) {
        self.host.sound(at.into().into());
    }

    fn request(&mut self, slot: Slot, at: Place, lasting: bool) -> Effect {
        self.host.show(RawEffect {
            slot: slot.code(),
            index: 0,
            at: at.into(),
            height: 0.0,
            lasting,
        })
    }
}
