//! Weather, the ground, fog and the time of day.

use ability_api::Millis;
use glam::Vec2;
use hotcast_frame::PulseKind;
use hotcast_sim::script::FogState;

use super::{count, rawcode};
use crate::machine::Machine;
use crate::state::{Deformation, Fog, Object, Rect, Weather};
use crate::value::Handle;

const VISIBLE: Handle = Handle(4);
pub(super) const TIME_OF_DAY: Handle = Handle(2);
const FLYABILITY: Handle = Handle(2);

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
    GetTerrainCliffLevel(x: real, y: real) -> integer = cx.world.cliff_level(Vec2::new(x, y)).into();
    // Whatever its name says, the game's is true where the way is barred.
    IsTerrainPathable(x: real, y: real, pathing: pathingtype) -> boolean =
        pathing != FLYABILITY && !cx.world.is_walkable(Vec2::new(x, y));

    CreateFogModifierRect(player: player, state: fogstate, rect: rect, _shared: boolean, _after_units: boolean) -> fogmodifier =
        cx.add_fog(player, state, cx.rect(rect)?, 0.0)?;
    CreateFogModifierRadius(player: player, state: fogstate, x: real, y: real, radius: real, _shared: boolean, _after_units: boolean) -> fogmodifier =
        cx.add_fog(player, state, Rect([Vec2::new(x, y); 2]), radius)?;
    CreateFogModifierRadiusLoc(player: player, state: fogstate, at: location, radius: real, _shared: boolean, _after_units: boolean) -> fogmodifier =
        cx.add_fog(player, state, Rect([cx.point(at)?; 2]), radius)?;
    FogModifierStart(modifier: fogmodifier) = cx.switch_fog(modifier, true);
    FogModifierStop(modifier: fogmodifier) = cx.switch_fog(modifier, false);
    DestroyFogModifier(modifier: fogmodifier) = cx.switch_fog(modifier, false).and(cx.destroy::<Fog>(modifier));
    FogEnable(enable: boolean) = {
        cx.state.is_fog_lifted = !enable;
        cx.world.set_fog(enable)
    };
    IsFogEnabled() -> boolean = !cx.state.is_fog_lifted;
    IsVisibleToPlayer(x: real, y: real, player: player) -> boolean = cx.world.can_see_point(player.player()?, Vec2::new(x, y));
    IsFoggedToPlayer(x: real, y: real, player: player) -> boolean = !cx.world.can_see_point(player.player()?, Vec2::new(x, y));
    IsLocationVisibleToPlayer(at: location, player: player) -> boolean = cx.world.can_see_point(player.player()?, cx.point(at)?);
    IsLocationFoggedToPlayer(at: location, player: player) -> boolean = !cx.world.can_see_point(player.player()?, cx.point(at)?);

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

    fn add_fog(
        &mut self,
        player: Handle,
        state: Handle,
        area: Rect,
        radius: f32,
    ) -> Option<Handle> {
        Some(self.add(Fog {
            prop: None,
            player: player.player()?,
            shows: state == VISIBLE,
            area,
            radius,
        }))
    }

    fn switch_fog(&mut self, modifier: Handle, is_on: bool) -> Option<()> {
        let Fog { prop, player, shows, area, radius } = self.state.heap.get_mut(modifier)?;
        let state = if *shows { FogState::Visible } else { FogState::Hidden };
        if is_on {
            prop.get_or_insert_with(|| {
                self.world.add_fog_modifier(*player, state, [area.centre(), area.half()], *radius)
            });
        } else {
            self.world.remove_prop(prop.take()?);
        }
        Some(())
    }

    fn day_pace(&self) -> f32 {
        let day = &self.state.day;
        if day.is_suspended { 0.0 } else { day.scale }
    }
}
