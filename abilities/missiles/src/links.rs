//! Functions that reach into the rest of the game. They keep their timing, and signal or call a hook for what
//! is not a missile's business.

use crate::common::*;
use crate::memory::{Deed, GIVEN, OWN, is_first_time};
use crate::showers::{drop_at, scatter};

/// The `srvdofunc` of Redemption.
const REDEMPTION: i32 = 82;
/// The mode of a monster that is standing.
const NEUTRAL: i32 = 1;

/// Every `P1` frames, runs the skill function `P2`.
pub(crate) fn pulse_skill(shot: &mut Shot<Server>) -> Step {
    if due(shot.age(), shot.param(1)) {
        shot.run_skill(shot.param(2), None);
    }
    Step::Fly
}

/// Runs the skill function `P1`.
pub(crate) fn hit_skill(shot: &mut Shot<Server>, unit: Option<Unit>) -> Verdict {
    shot.run_skill(shot.param(1), unit);
    Verdict::Die
}

/// Runs Redemption's skill function in each of its last 24 frames.
pub(crate) fn redeem(shot: &mut Shot<Server>) -> Step {
    if (1..=24).contains(&shot.frames_left()) {
        shot.run_skill(REDEMPTION, None);
    }
    Step::Fly
}

/// On a new cell, spawns its skill's summon. It goes when it has spawned the count that it was made with, else
/// `calc2`.
pub(crate) fn bone_wall(shot: &mut Shot<Server>) -> Step {
    let wanted = either(shot.memory(GIVEN), shot.skill_calc(2));
    if let Some(piece) =
        shot.skill_summon().filter(|_| shot.is_on_new_cell() && shot.memory(OWN) < wanted)
    {
        shot.spawn(&piece);
        shot.remember(OWN, shot.memory(OWN) + 1);
    }
    if shot.memory(OWN) < wanted { Step::Fly } else { Step::Vanish }
}

/// Spawns the monster `P1` in the mode `P2`.
pub(crate) fn summon(shot: &mut Shot<Server>, _: Option<Unit>) -> Verdict {
    let mode = Some(shot.param(2)).filter(|mode| (0..16).contains(mode)).unwrap_or(NEUTRAL);
    shot.spawn(&Monster::Numbered { id: shot.param(1), mode });
    Verdict::Die
}

/// Spawns any monster of the area.
pub(crate) fn summon_local(shot: &mut Shot<Server>, _: Option<Unit>) -> Verdict {
    shot.spawn(&Monster::OfArea);
    Verdict::Die
}

/// At its end, spawns the monster whose number it was made with.
pub(crate) fn summon_chosen(shot: &mut Shot<Server>, unit: Option<Unit>) -> Verdict {
    if unit.is_none() {
        shot.spawn(&Monster::Numbered { id: shot.memory(GIVEN), mode: NEUTRAL });
    }
    Verdict::Die
}

/// Except for its first and last `P1` frames, scatters `Sub1` within `P3` every `P2`. With `P1` + `P5` frames
/// left it opens a portal to the level `P4`.
pub(crate) fn cairn(shot: &mut Shot<Server>) -> Step {
    if shot.frames_left() <= shot.param(1) + shot.param(5) {
        open_portal(shot);
    }
    cairn_bolts(shot)
}

pub(crate) fn cairn_bolts<S: Side>(shot: &mut Shot<S>) -> Step {
    let is_active = (shot.param(1) + 1..shot.range() - shot.param(1)).contains(&shot.frames_left());
    let cell = if is_active { scatter(shot, shot.param(3), shot.param(2)) } else { None };
    drop_at(shot, cell)
}

/// At its end, opens the portal to the level `Param4` if it is not yet open.
pub(crate) fn cairn_end(shot: &mut Shot<Server>, unit: Option<Unit>) -> Verdict {
    if unit.is_none() {
        open_portal(shot);
    }
    Verdict::Pass
}

fn open_portal(shot: &mut Shot<Server>) {
    if is_first_time(shot, Deed::OpenPortal) {
        shot.signal("open_portal", &shot.param_in(Moment::SrvDo, 4).to_string(), shot.cell());
    }
}

/// After `P1` frames opens a chest, and from then on drops gold within `P3` every 4 × `P2`.
pub(crate) fn chest(shot: &mut Shot<Server>) -> Step {
    let opening = shot.range() - shot.param(1);
    if shot.frames_left() == opening {
        shot.signal("open_chest", "", shot.cell());
    }
    if shot.frames_left() <= opening && due(shot.frames_left(), 4 * shot.param(2)) {
        let cell = shot.cell() + shot.jitter(shot.param(3));
        shot.signal("drop_gold", "", cell);
    }
    Step::Fly
}

/// At its end, releases the room.
pub(crate) fn release_room(shot: &mut Shot<Server>, unit: Option<Unit>) -> Verdict {
    if unit.is_none() {
        shot.signal("release_room", "", shot.cell());
    }
    Verdict::Pass
}

/// At its end, starts the object that it tracks.
pub(crate) fn start_object(shot: &mut Shot<Server>, unit: Option<Unit>) -> Verdict {
    if unit.is_none() {
        shot.signal("start_object", "", shot.cell());
    }
    Verdict::Pass
}

/// With 100 frames left, spawns Tyrael.
pub(crate) fn herald(shot: &mut Shot<Server>) -> Step {
    if shot.frames_left() <= 100 {
        herald_end(shot, None);
    }
    Step::Fly
}

/// At its end, spawns Tyrael if he has not come yet.
pub(crate) fn herald_end(shot: &mut Shot<Server>, unit: Option<Unit>) -> Verdict {
    if unit.is_none() && is_first_time(shot, Deed::BringTyrael) {
        shot.spawn(&Monster::Named("tyrael3".into()));
    }
    Verdict::Pass
}
