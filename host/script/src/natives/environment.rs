//! Weather, craters and the time of day.

use ability_api::Millis;
use glam::Vec2;
use hotcast_frame::PulseKind;

use super::{count, rawcode};
use crate::machine::Machine;
use crate::state::{Deformation, Object, Weather};
use crate::value::Handle;

pub(super) const TIME_OF_DAY: Handle = Handle(2);

natives! { cx;
    AddWeatherEffect(rect: rect, art: integer) -> weathereffect =
        cx.add(Weather { prop: None, art: rawcode(art), area: cx.rect(rect)? });
    EnableWeatherEffect(weather: weathereffect, enable: boolean) = cx.switch_weather(weather, enable);
    RemoveWeatherEffect(weather: weathereffect) = cx.switch_weather(weather, false).and(cx.destroy::<Weather>(weather));

    TerrainDeformCrater(x: real, y: real, radius: real, depth: real, millis: integer, permanent: boolean) -> terraindeformation = {
        let time = Millis(count(millis));
        let times = if permanent { [time, Millis::FOREVER] } else { [time * 0.5, time] };
        cx.deform(PulseKind::Crater, Vec2::new(x, y), [radius, depth], times)
    };
    TerrainDeformRipple(
        x: real, y: real, radius: real, depth: real, millis: integer, _count: integer, _space_waves: real,
        time_waves: real, _start: real, _only_down: boolean
    ) -> terraindeformation = {
        let time = Millis(count(millis));
        cx.deform(PulseKind::Ripple, Vec2::new(x, y), [radius, depth], [time * (1.0 / time_waves.max(1.0)), time])
    };
    TerrainDeformWave(
        x: real, y: real, towards_x: real, towards_y: real, distance: real, speed: real, radius: real, depth: real,
        trail_millis: integer, _count: integer
    ) -> terraindeformation = {
        // It is shown as one ripple that covers the wave's path.
        let middle = Vec2::new(x, y) + Vec2::new(towards_x, towards_y).normalize_or_zero() * distance / 2.0;
        let time = Millis::from_seconds(distance / speed.max(1.0)) + Millis(count(trail_millis));
        cx.deform(PulseKind::Ripple, middle, [radius + distance / 2.0, depth], [time, time])
    };
    TerrainDeformRandom(x: real, y: real, radius: real, low: real, high: real, millis: integer, interval: integer) -> terraindeformation = {
        let times = [interval, millis].map(|millis| Millis(count(millis)));
        cx.deform(PulseKind::Random, Vec2::new(x, y), [radius, low.abs().max(high.abs())], times)
    };
    TerrainDeformStop(deformation: terraindeformation, _millis: integer) = cx.flatten(deformation);
    TerrainDeformStopAll() = {
        let all = cx.state.heap.objects().filter(|(_, object)| matches!(object, Object::Deformation(_)));
        for deformation in Vec::from_iter(all.map(|(handle, _)| handle)) {
            cx.flatten(deformation);
        }
    };

    GetFloatGameState(state: fgamestate) -> real = (state == TIME_OF_DAY).then(|| cx.world.hour())?;
    SetFloatGameState(state: fgamestate, hour: real) = (state == TIME_OF_DAY).then(|| cx.world.set_hour(hour, cx.day_pace()));
    GetTimeOfDayScale() -> real = cx.state.day.scale;
    SetTimeOfDayScale(scale: real) = {
        cx.state.day.scale = scale;
        cx.world.set_day_pace(cx.day_pace())
    };
    SuspendTimeOfDay(suspend: boolean) = {
        cx.state.day.is_suspended = suspend;
        cx.world.set_day_pace(cx.day_pace())
    };
}

impl Machine<'_, '_> {
    fn switch_weather(&mut self, weather: Handle, is_on: bool) -> Option<()> {
        let Weather { prop, art, area } = self.state.heap.get_mut(weather)?;
        if is_on {
            prop.get_or_insert_with(|| self.world.add_weather(&art.to_string(), area.0));
        } else {
            self.world.remove_prop(prop.take()?);
        }
        Some(())
    }

    fn deform(
        &mut self,
        kind: PulseKind,
        at: Vec2,
        size: [f32; 2],
        [interval, time]: [Millis; 2],
    ) -> Handle {
        let prop = self.world.deform(kind, at, size, [interval.max(Millis(1)), time]);
        self.add(Deformation { prop, ends: self.world.now() + time })
    }

    fn flatten(&mut self, deformation: Handle) -> Option<()> {
        self.world.remove_prop(self.get::<Deformation>(deformation)?.prop);
        self.destroy::<Deformation>(deformation)
    }

    fn day_pace(&self) -> f32 {
        let day = &self.state.day;
        if day.is_suspended { 0.0 } else { day.scale }
    }
}
