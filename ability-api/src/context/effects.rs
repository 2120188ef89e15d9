use crate::abi::types::{Animating, RawEffect};
use crate::{Context, Effect, Millis, Place, Slot};

/// # Effect requests
///
/// An effect is asked for by slot, and the host finds the art: in the alias's row, then its base code's,
/// its buff's and its `EfctID`'s. An empty slot shows nothing. [`Slot::Area`] falls back to
/// [`Slot::Effect`]. Effects never change the outcome.
///
/// A status's buff art and looped sound need no request: they live exactly as long as the status. Lasting art
/// carries the row's `Effectsoundlooped`.
///
/// ```
/// # use ability_api::prelude::*;
/// /// A marker that rises until it bursts.
/// #[derive(Default, Serialize, Deserialize)]
/// struct Flare {
///     at: Point,
///     marker: Effect,
/// }
///
/// impl Task for Flare {
///     const NAME: &str = "flare";
///
///     fn start(&mut self, cx: &mut Context) {
///         cx.lightning(0, cx.caster(), self.at);
///         self.marker = cx.show_lasting(Slot::Effect, self.at);
///     }
///
///     fn run(&mut self, cx: &mut Context) -> Next {
///         if cx.elapsed() < Millis::SECOND {
///             cx.set_effect_height(self.marker, 300.0 * cx.elapsed().seconds());
///             return Next::After(Millis::ZERO);
///         }
///         cx.show(Slot::Special, self.at);
///         cx.sound(self.at);
///         Next::Stop
///     }
/// }
/// ```
impl Context {
    /// Plays the slot's art once.
    pub fn show(&mut self, slot: Slot, at: impl Into<Place>) {
        self.request(slot, 0, at.into(), false);
    }

    /// Shows the slot's art until it is [ended](Self::end_effect), its unit leaves the world, or the status or
    /// task that asked for it ends. From an ability's or missile's own hook, which has nothing to outlast
    /// the call, it plays once.
    pub fn show_lasting(&mut self, slot: Slot, at: impl Into<Place>) -> Effect {
        self.request(slot, 0, at.into(), true)
    }

    /// As [`show_lasting`](Self::show_lasting), with entry `index` of the slot's list, or the last if there
    /// are fewer.
    pub fn show_lasting_entry(&mut self, slot: Slot, index: u32, at: impl Into<Place>) -> Effect {
        self.request(slot, index, at.into(), true)
    }

    /// Moves a lasting effect to a point, or onto a unit. It is drawn gliding there over one tick.
    pub fn move_effect(&mut self, effect: Effect, to: impl Into<Place>) {
        self.host.move_effect(effect, to.into().into());
    }

    /// Sets how far above its place a lasting effect is.
    pub fn set_effect_height(&mut self, effect: Effect, height: f32) {
        self.host.raise(effect, height);
    }

    /// Turns a lasting effect to face this way, in radians anticlockwise from east.
    pub fn set_effect_facing(&mut self, effect: Effect, radians: f32) {
        self.host.turn(effect, radians);
    }

    /// Makes the ground within `radius` heave by up to `height` for `time`, in a new shape at each `interval`.
    pub fn quake(
        &mut self,
        at: impl Into<Place>,
        radius: f32,
        height: f32,
        interval: Millis,
        time: Millis,
    ) {
        self.host.quake(at.into().into(), radius, height, interval, time);
    }

    /// Ends a lasting effect.
    pub fn end_effect(&mut self, effect: Effect) {
        self.host.hide(effect);
    }

    /// Draws entry `index` of the row's `LightningEffect`, or the last if there are fewer, for that
    /// lightning's own duration.
    pub fn lightning(&mut self, index: u32, from: impl Into<Place>, to: impl Into<Place>) {
        self.host.lightning(index, from.into().into(), to.into().into(), None.into());
    }

    /// As [`lightning`](Self::lightning), for this long.
    pub fn lightning_for(
        &mut self,
        index: u32,
        from: impl Into<Place>,
        to: impl Into<Place>,
        time: Millis,
    ) {
        self.host.lightning(index, from.into().into(), to.into().into(), Some(time).into());
    }

    /// From a status or task: as [`lightning`](Self::lightning), until it is [ended](Self::end_effect) or that status or
    /// task ends.
    pub fn lasting_lightning(
        &mut self,
        index: u32,
        from: impl Into<Place>,
        to: impl Into<Place>,
    ) -> Effect {
        self.host.lasting_lightning(index, from.into().into(), to.into().into())
    }

    /// From a status or task: has the holder play the clip with these names, such as `"attack walk"`, until
    /// that status or task ends. The unit's required names are added to them.
    pub fn animate(&mut self, names: &str) {
        self.host.animate(names.into(), Animating::Play.code());
    }

    /// As [`animate`](Self::animate), but without the unit's required names, and once, stretched to the time
    /// that the status or task has left. This is for a change of form, which neither form's names fit.
    pub fn animate_exactly(&mut self, names: &str) {
        self.host.animate(names.into(), Animating::PlayExactly.code());
    }

    /// From a status or task: adds to the holder's required animation names until that ends.
    pub fn require_animation(&mut self, names: &str) {
        self.host.animate(names.into(), Animating::Require.code());
    }

    /// Plays the row's `Effectsound` once.
    pub fn sound(&mut self, at: impl Into<Place>) {
        self.host.sound(at.into().into());
    }

    fn request(&mut self, slot: Slot, index: u32, at: Place, lasting: bool) -> Effect {
        self.host.show(RawEffect { slot: slot.code(), index, at: at.into(), height: 0.0, lasting })
    }
}
