//! Presentation, which never changes an outcome.

use ability_api::host::{Animating, ROption, RStr, RawEffect, RawPlace, StageServices};
use ability_api::{Effect, Millis, Place, Slot};
use hotcast_model::EventKind;

use crate::packs::Call;
use crate::presentation::stage::ArtRequest;

impl StageServices for Call<'_> {
    fn show(&mut self, effect: RawEffect) -> Effect {
        let art = ArtRequest::new(self.request.origin, Slot::from_code(effect.slot), effect.index);
        let height = if effect.height.is_finite() { effect.height } else { 0.0 };
        let sim = &mut *self.sim;
        let Some(owner) = self.request.instance.filter(|_| effect.lasting) else {
            sim.stage.show_once(art, effect.at.into(), height, &sim.world);
            return Effect::default();
        };
        let handle = Effect::from_bits(sim.world.next_serial());
        sim.world.instances[owner].effects.push(handle);
        sim.stage.show_lasting(handle, art, effect.at.into(), height, &sim.world);
        handle
    }

    fn hide(&mut self, effect: Effect) {
        if let Some(owner) = self.request.instance {
            self.sim.world.instances[owner].effects.retain(|&owned| owned != effect);
        }
        self.sim.stage.end_effect(effect, &self.sim.world);
    }

    fn move_effect(&mut self, effect: Effect, to: RawPlace) {
        self.sim.stage.move_effect(effect, to.into(), &self.sim.world);
    }

    fn raise(&mut self, effect: Effect, height: f32) {
        if let Some(showing) =
            self.sim.stage.lasting.get_mut(&effect).filter(|_| height.is_finite())
        {
            showing.height = height;
        }
    }

    fn turn(&mut self, effect: Effect, radians: f32) {
        if let Some(showing) =
            self.sim.stage.lasting.get_mut(&effect).filter(|_| radians.is_finite())
        {
            showing.facing = Some(radians);
        }
    }

    fn quake(&mut self, at: RawPlace, radius: f32, height: f32, interval: Millis, time: Millis) {
        if radius.is_finite() && radius > 0.0 && height.is_finite() {
            self.sim.stage.quake(
                at.into(),
                [radius, height],
                [interval.max(Millis(1)), time],
                &self.sim.world,
            );
        }
    }

    fn lightning(&mut self, index: u32, from: RawPlace, to: RawPlace, time: ROption<Millis>) {
        let sim = &mut *self.sim;
        if let Some(id) = sim.rules.lightning(self.request.origin, index) {
            let duration = time.unwrap_or(Millis::from_seconds(sim.rules.bolt_style(id).duration));
            sim.stage.strike(id, [Place::from(from), Place::from(to)], duration, &sim.world);
        }
    }

    fn lasting_lightning(&mut self, index: u32, from: RawPlace, to: RawPlace) -> Effect {
        let Some(owner) = self.called("lasting_lightning") else { return Effect::default() };
        let sim = &mut *self.sim;
        let handle = Effect::from_bits(sim.world.next_serial());
        sim.world.instances[owner].effects.push(handle);
        if let Some(style) = sim.rules.lightning(self.request.origin, index) {
            sim.stage.strike_lasting(handle, style, [from.into(), to.into()], &sim.world);
        }
        handle
    }

    fn animate(&mut self, names: RStr<'_>, how: u32) {
        if let Some(owner) = self.called("animate") {
            self.sim.stage.animate(owner, &names, Animating::from_code(how), &self.sim.world);
        }
    }

    fn sound(&mut self, at: RawPlace) {
        self.sim.stage.sound(self.request.origin, at.into(), &self.sim.world);
    }

    fn log(&mut self, message: RStr<'_>) {
        self.sim.notice(|_| EventKind::Log { message: message.into() });
    }
}
