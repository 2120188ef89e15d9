//! Damage to all foes in a circle.

use crate::bursts::strew;
use crate::common::*;
use crate::patterns::{crater, disc};

/// Its own element within `P1`, else `calc1`. The unit that it touched takes only that.
pub(crate) fn elemental_blast(shot: &mut Shot<Server>, _: Option<Unit>) -> Verdict {
    let (radius, blow) = (either(shot.param(1), shot.skill_calc(1)), shot.roll_element());
    shot.strike_area(radius, blow);
    Verdict::Die
}

/// All its damage within `P1`, else `calc1`.
pub(crate) fn full_blast(shot: &mut Shot<Server>, _: Option<Unit>) -> Verdict {
    blast_within(shot, either(shot.param(1), shot.skill_calc(1)))
}

/// All its damage within `P1`, else the aura's range.
pub(crate) fn blast(shot: &mut Shot<Server>, _: Option<Unit>) -> Verdict {
    blast_within(shot, either(shot.param(1), shot.aura_range()))
}

fn blast_within(shot: &mut Shot<Server>, radius: i32) -> Verdict {
    let blow = shot.roll();
    shot.strike_area(radius, blow);
    Verdict::Die
}

/// Passes through units, and is a [`blast`] at its end.
pub(crate) fn bomb(shot: &mut Shot<Server>, unit: Option<Unit>) -> Verdict {
    if unit.is_some() { Verdict::Pass } else { blast(shot, unit) }
}

/// Its own element within `P1`, else the aura's range, lasting `P2`, else the aura's length.
pub(crate) fn glacial_blast(shot: &mut Shot<Server>, _: Option<Unit>) -> Verdict {
    let (radius, mut blow) = (either(shot.param(1), shot.aura_range()), shot.roll_element());
    if let Some(length) = blow.length_mut(shot.element()) {
        *length = either(either(shot.param(2), shot.aura_length()), *length);
    }
    shot.strike_area(radius, blow);
    Verdict::Die
}

/// Stuns within `P1`, else the aura's range, for `P2`, else the aura's length.
pub(crate) fn stunning_blast(shot: &mut Shot<Server>, _: Option<Unit>) -> Verdict {
    let (radius, mut blow) = (either(shot.param(1), shot.aura_range()), Blow::default());
    blow.stun_length = either(shot.param(2), shot.aura_length());
    shot.strike_area(radius, blow);
    Verdict::Die
}

/// `Sub1` on each free cell within `P1`, else `calc1`, living as its calc says. Then its own element, with no
/// chill, within `P2`, else `calc2`.
pub(crate) fn immolation(shot: &mut Shot<Server>, _: Option<Unit>) -> Verdict {
    let (centre, fire) = (shot.cell(), shot.sub(1).lasting(shot.calc()));
    for cell in disc(either(shot.param(1), shot.skill_calc(1))).map(|step| centre + step) {
        if !shot.ground(cell).contains(Ground::IMPASSABLE)
            && !shot.launch_child(fire.starting_at(cell))
        {
            break;
        }
    }
    let (radius, mut blow) = (either(shot.param(2), shot.skill_calc(2)), shot.roll_element());
    (blow.chill_length, blow.freeze_length) = (0, 0);
    shot.strike_area(radius, blow);
    Verdict::DamageAndDie
}

/// A [`blast`], and `Sub1` in every `P2`th place of a crater, living as the skill's `Param3` and `Param4` say.
pub(crate) fn meteor(shot: &mut Shot<Server>, unit: Option<Unit>) -> Verdict {
    blast(shot, unit);
    strew(shot, shot.sub(1).lasting(shot.skill_linear(3)), crater(shot.param(2)));
    Verdict::Die
}

/// Rolls over all but large monsters. On one, or at its end, a [`blast`] and a crater as of a [`meteor`].
pub(crate) fn boulder(shot: &mut Shot<Server>, unit: Option<Unit>) -> Verdict {
    if rolls_over(shot, unit) {
        return Verdict::Damage;
    }
    blast(shot, unit);
    strew(shot, shot.sub(1), crater(shot.param(2)));
    Verdict::Die
}

pub(crate) fn rolls_over<S: Side>(shot: &Shot<S>, unit: Option<Unit>) -> bool {
    unit.is_some_and(|unit| shot.is_player(unit) || shot.size_of(unit) != Size::Large)
}

/// A [`blast`], and one `Sub1`.
pub(crate) fn armageddon(shot: &mut Shot<Server>, unit: Option<Unit>) -> Verdict {
    blast(shot, unit);
    shot.launch_child(shot.sub(1));
    Verdict::Die
}

/// Every `P1` frames, else `calc4`, all its damage within `P2`, else the aura's range.
pub(crate) fn tornado(shot: &mut Shot<Server>) -> Step {
    if due(shot.age(), either(shot.param(1), shot.skill_calc(4))) {
        blast_within(shot, either(shot.param(2), shot.aura_range()));
    }
    Step::Fly
}

/// Every `P1` frames, all its damage within `Radius`. Only the first round pulls.
pub(crate) fn abyss(shot: &mut Shot<Server>) -> Step {
    if due(shot.age(), shot.param(1)) {
        let (radius, blow) = (shot.radius(), shot.roll());
        let left_out = if shot.age() == 0 { ResultFlags::empty() } else { ResultFlags::PULL };
        shot.strike_area_without(radius, blow, left_out);
    }
    Step::Fly
}

/// Brings its owner to where it ends, and is an [`elemental_blast`] there.
pub(crate) fn warp(shot: &mut Shot<Server>, unit: Option<Unit>) -> Verdict {
    let (owner, to) = (shot.caster(), shot.cell().centre());
    shot.teleport(owner, to);
    elemental_blast(shot, unit)
}
