//! The fog of war, and the black mask over what has not been explored.

use glam::Vec2;
use hotcast_sim::script::{FogPatch, FogState};

use crate::machine::Machine;
use crate::state::{Fog, Rect};
use crate::value::Handle;

natives! { cx;
    CreateFogModifierRect(player: player, state: fogstate, rect: rect, shared: boolean, after_units: boolean) -> fogmodifier =
        cx.add_fog(Fog::new(player, state, cx.rect(rect)?, 0.0, shared)?, after_units);
    CreateFogModifierRadius(player: player, state: fogstate, x: real, y: real, radius: real, shared: boolean, after_units: boolean) -> fogmodifier =
        cx.add_fog(Fog::new(player, state, Rect([Vec2::new(x, y); 2]), radius, shared)?, after_units);
    CreateFogModifierRadiusLoc(player: player, state: fogstate, at: location, radius: real, shared: boolean, after_units: boolean) -> fogmodifier =
        cx.add_fog(Fog { follows: at, ..Fog::new(player, state, Rect([cx.point(at)?; 2]), radius, shared)? }, after_units);
    FogModifierStart(modifier: fogmodifier) = cx.start_fog(modifier);
    FogModifierStop(modifier: fogmodifier) = cx.stop_fog(modifier);
    DestroyFogModifier(modifier: fogmodifier) = {
        cx.stop_fog(modifier);
        cx.destroy::<Fog>(modifier)
    };

    SetFogStateRect(player: player, state: fogstate, rect: rect, shared: boolean) =
        cx.world.set_explored(Fog::new(player, state, cx.rect(rect)?, 0.0, shared)?.patch());
    SetFogStateRadius(player: player, state: fogstate, x: real, y: real, radius: real, shared: boolean) =
        cx.world.set_explored(Fog::new(player, state, Rect([Vec2::new(x, y); 2]), radius, shared)?.patch());
    SetFogStateRadiusLoc(player: player, state: fogstate, at: location, radius: real, shared: boolean) =
        cx.world.set_explored(Fog::new(player, state, Rect([cx.point(at)?; 2]), radius, shared)?.patch());

    FogEnable(enable: boolean) = {
        cx.state.is_fog_lifted = !enable;
        cx.world.set_fog(enable, !cx.state.is_mask_lifted)
    };
    FogMaskEnable(enable: boolean) = {
        cx.state.is_mask_lifted = !enable;
        cx.world.set_fog(!cx.state.is_fog_lifted, enable)
    };
    IsFogEnabled() -> boolean = !cx.state.is_fog_lifted;
    IsFogMaskEnabled() -> boolean = !cx.state.is_mask_lifted;

    IsVisibleToPlayer(x: real, y: real, player: player) -> boolean = cx.fog_at(player, Vec2::new(x, y))? == FogState::Visible;
    IsFoggedToPlayer(x: real, y: real, player: player) -> boolean = cx.fog_at(player, Vec2::new(x, y))? == FogState::Fogged;
    IsMaskedToPlayer(x: real, y: real, player: player) -> boolean = cx.fog_at(player, Vec2::new(x, y))? == FogState::Masked;
    IsLocationVisibleToPlayer(at: location, player: player) -> boolean = cx.fog_at(player, cx.point(at)?)? == FogState::Visible;
    IsLocationFoggedToPlayer(at: location, player: player) -> boolean = cx.fog_at(player, cx.point(at)?)? == FogState::Fogged;
    IsLocationMaskedToPlayer(at: location, player: player) -> boolean = cx.fog_at(player, cx.point(at)?)? == FogState::Masked;
    IsUnitMasked(unit: unit, player: player) -> boolean = cx.fog_at(player, cx.actor(unit)?.at())? == FogState::Masked;
}

const MASKED: Handle = Handle(1);
const FOGGED: Handle = Handle(2);
const VISIBLE: Handle = Handle(4);

impl Fog {
    /// `None` if there is no such player or state.
    fn new(
        player: Handle,
        state: Handle,
        area: Rect,
        radius: f32,
        is_shared: bool,
    ) -> Option<Self> {
        Some(Self {
            prop: None,
            player: player.player().filter(|_| matches!(state, MASKED | FOGGED | VISIBLE))?,
            shows: state == VISIBLE,
            area,
            radius,
            masks: state == MASKED,
            yields_to_units: false,
            is_private: !is_shared,
            follows: Handle::NULL,
        })
    }

    fn patch(&self) -> FogPatch {
        let state = match (self.shows, self.masks) {
            (true, _) => FogState::Visible,
            (false, true) => FogState::Masked,
            (false, false) => FogState::Fogged,
        };
        let (at, half) = (self.area.centre(), self.area.half());
        FogPatch {
            player: self.player,
            is_shared: !self.is_private,
            state,
            at,
            half,
            radius: self.radius,
        }
    }
}

impl Machine<'_, '_> {
    /// What a player knows of a point.
    pub(super) fn fog_at(&self, player: Handle, at: Vec2) -> Option<FogState> {
        Some(match self.world.fog_at(player.player()?, at) {
            FogState::Masked if self.state.is_mask_lifted => FogState::Fogged,
            state => state,
        })
    }

    /// Has the modifiers that were made at a location go where it now is.
    pub(super) fn move_fog_with(&mut self, location: Handle) -> Option<()> {
        let to = self.point(location)?;
        let followers = (location, Handle(i32::MIN))..=(location, Handle(i32::MAX));
        for &(_, modifier) in self.state.fog_followers.range(followers) {
            if let Some(fog) = self.state.heap.get_mut::<Fog>(modifier) {
                fog.area = Rect([to; 2]);
                fog.prop.into_iter().for_each(|prop| self.world.move_fog_modifier(prop, to));
            }
        }
        Some(())
    }

    /// As in the game, making one that does not mask explores its ground, even if it is never started.
    fn add_fog(&mut self, fog: Fog, is_after_units: bool) -> Handle {
        if !fog.masks {
            self.world.set_explored(fog.patch());
        }
        self.add(Fog { yields_to_units: !is_after_units, ..fog })
    }

    fn start_fog(&mut self, modifier: Handle) -> Option<()> {
        let mut fog = *self.get::<Fog>(modifier).filter(|fog| fog.prop.is_none())?;
        if let Some(at) = self.point(fog.follows) {
            fog.area = Rect([at; 2]);
            self.state.fog_followers.insert((fog.follows, modifier));
        }
        fog.prop = Some(self.world.add_fog_modifier(fog.patch(), !fog.yields_to_units));
        self.get_mut::<Fog>(modifier).map(|stopped| *stopped = fog)
    }

    fn stop_fog(&mut self, modifier: Handle) -> Option<()> {
        let fog = self.state.heap.get_mut::<Fog>(modifier)?;
        self.state.fog_followers.remove(&(fog.follows, modifier));
        fog.prop.take().map(|prop| self.world.remove_prop(prop))
    }
}
