//! Lightning.

use ability_api::Rawcode;
use glam::Vec3;

use super::USER;
use crate::machine::Machine;
use crate::state::Bolt;
use crate::value::{Handle, Text};

natives! { cx;
    AddLightning(style: string, needs_sight: boolean, x1: real, y1: real, x2: real, y2: real) -> lightning =
        cx.strike(&style, needs_sight, [Vec3::new(x1, y1, 0.0), Vec3::new(x2, y2, 0.0)])?;
    AddLightningEx(style: string, needs_sight: boolean, x1: real, y1: real, z1: real, x2: real, y2: real, z2: real) -> lightning =
        cx.strike(&style, needs_sight, [Vec3::new(x1, y1, z1), Vec3::new(x2, y2, z2)].map(|end| cx.over_ground(end)))?;
    MoveLightning(bolt: lightning, needs_sight: boolean, x1: real, y1: real, x2: real, y2: real) -> boolean =
        cx.move_bolt(bolt, needs_sight, [Vec3::new(x1, y1, 0.0), Vec3::new(x2, y2, 0.0)])?;
    MoveLightningEx(bolt: lightning, needs_sight: boolean, x1: real, y1: real, z1: real, x2: real, y2: real, z2: real) -> boolean =
        cx.move_bolt(bolt, needs_sight, [Vec3::new(x1, y1, z1), Vec3::new(x2, y2, z2)].map(|end| cx.over_ground(end)))?;
    DestroyLightning(bolt: lightning) -> boolean = {
        cx.world.remove_prop(cx.get::<Bolt>(bolt)?.prop);
        cx.destroy::<Bolt>(bolt).is_some()
    };
    // The game keeps the low byte of each, so 0.1 comes back as 0.098, and more than 1 goes round.
    SetLightningColor(bolt: lightning, red: real, green: real, blue: real, alpha: real) -> boolean = {
        let bytes = [red, green, blue, alpha].map(|share| (share * 255.0) as i32 as u8);
        let bolt = cx.state.heap.get_mut::<Bolt>(bolt)?;
        bolt.colour = bytes.map(|byte| f32::from(byte) / 255.0);
        cx.world.tint_lightning(bolt.prop, bytes);
        true
    };
    GetLightningColorR(bolt: lightning) -> real = cx.get::<Bolt>(bolt)?.colour[0];
    GetLightningColorG(bolt: lightning) -> real = cx.get::<Bolt>(bolt)?.colour[1];
    GetLightningColorB(bolt: lightning) -> real = cx.get::<Bolt>(bolt)?.colour[2];
    GetLightningColorA(bolt: lightning) -> real = cx.get::<Bolt>(bolt)?.colour[3];
}

impl Machine<'_, '_> {
    fn strike(&mut self, style: &Text, needs_sight: bool, ends: [Vec3; 2]) -> Option<Handle> {
        let style =
            Rawcode::new(&style.shown()).filter(|_| !needs_sight || self.is_in_sight(ends))?;
        let prop = self.world.add_lightning(style, ends, !needs_sight);
        Some(self.add(Bolt { prop, made_at: self.site, style, colour: [1.0; 4] }))
    }

    fn move_bolt(&mut self, bolt: Handle, needs_sight: bool, ends: [Vec3; 2]) -> Option<bool> {
        let prop = self.get::<Bolt>(bolt)?.prop;
        let is_moved = !needs_sight || self.is_in_sight(ends);
        if is_moved {
            self.world.move_lightning(prop, ends);
        }
        Some(is_moved)
    }

    /// In the game each user's computer asks this for itself. One run stands for all of them.
    fn is_in_sight(&mut self, ends: [Vec3; 2]) -> bool {
        let mut users = self.state.sides.iter().filter(|(_, side)| side.controller == Some(USER));
        users
            .any(|(&user, _)| ends.iter().any(|end| self.world.can_see_point(user, end.truncate())))
    }
}
