//! What is seen when a spell hits.

use super::{WIDEST, any_child, any_direction, cover, owners_cell};
use crate::areas::rolls_over;
use crate::bursts::strew;
use crate::common::*;
use crate::patterns::{circle, crater, disc};
use crate::{seeking, touches};

/// `P2` of `Sub1`, spread evenly over the cells within `P1`. With no `P2`, one on each.
pub(crate) fn explosion(shot: &mut Shot<Client>, _: Option<Unit>) -> Verdict {
    let cells = disc(shot.param(1).min(WIDEST)).count() as i32;
    let (count, mut owed) = (either(shot.param(2), cells).min(cells), cells / 2);
    cover(shot, shot.param(1), |shot| {
        owed += count;
        (owed >= cells).then(|| {
            owed -= cells;
            shot.sub(1)
        })
    });
    Verdict::Die
}

/// `Sub1`, and either `Sub2` or `Sub3`.
pub(crate) fn oil(shot: &mut Shot<Client>, _: Option<Unit>) -> Verdict {
    let number = 2 + shot.random_below(2) as u32;
    shot.launch_child(shot.sub(1));
    shot.launch_child(shot.sub(number));
    Verdict::Die
}

/// Judges a unit as the server's holy bolt does. A friend shows `ProgOverlay`, and any that is hit `Sub1`.
pub(crate) fn holy_bolt(shot: &mut Shot<Client>, unit: Option<Unit>) -> Verdict {
    let verdict = touches::holy_verdict(shot, unit);
    if let Some(unit) = unit.filter(|_| verdict != Verdict::Ignore) {
        shot.launch_child(shot.sub(1));
        if shot.is_friend(unit) {
            shot.show_overlay(unit);
        }
    }
    verdict
}

/// Stops only at a friend.
pub(crate) fn healing_bolt(shot: &mut Shot<Client>, unit: Option<Unit>) -> Verdict {
    if unit.is_none_or(|unit| shot.is_friend(unit)) { Verdict::Die } else { Verdict::Ignore }
}

/// `ProgOverlay` on the unit.
pub(crate) fn overlay(shot: &mut Shot<Client>, unit: Option<Unit>) -> Verdict {
    if let Some(unit) = unit {
        shot.show_overlay(unit);
    }
    shot.usual_verdict()
}

/// An [`overlay`], and the next hop of a chain.
pub(crate) fn chain(shot: &mut Shot<Client>, unit: Option<Unit>) -> Verdict {
    overlay(shot, unit);
    seeking::chain(shot, unit)
}

/// If the server's function has a sub-missile, one `Sub1` at each foe.
pub(crate) fn fist(shot: &mut Shot<Client>, _: Option<Unit>) -> Verdict {
    if shot.child_in(Moment::SrvHit, 1).is_some() {
        seeking::one_at_each(shot, shot.skill_calc(4), seeking::FIST_FILTER);
    }
    Verdict::Die
}

/// One of three sub-missiles on `P2` percent of the cells within `P1`, else `calc1`, living as `SHitCalc1` says.
pub(crate) fn immolation(shot: &mut Shot<Client>, _: Option<Unit>) -> Verdict {
    let frames = shot.calc_in(Moment::SrvHit);
    cover(shot, either(shot.param(1), shot.skill_calc(1)), |shot| {
        let flame = Launch::new(any_child(shot, 3, Moment::SrvHit)).lasting(frames);
        (shot.random_below(100) < shot.param(2)).then_some(flame)
    });
    Verdict::Die
}

/// `Sub1`, and `Sub2` facing any way.
pub(crate) fn freezing_arrow(shot: &mut Shot<Client>, _: Option<Unit>) -> Verdict {
    let aim = any_direction(shot);
    shot.launch_child(shot.sub(1));
    shot.launch_child(shot.sub(2).along(aim));
    Verdict::Die
}

/// `P1` of `Sub1` spread over a crater, `P2` of `Sub3` and then `P3` of `Sub4` in its places, and `Sub2` as their
/// light. All but `Sub1` live as the skill's `Param3` and `Param4` say.
pub(crate) fn meteor(shot: &mut Shot<Client>, _: Option<Unit>) -> Verdict {
    let frames = shot.skill_linear(3);
    let places = Vec::from_iter(crater(1));
    let [blasts, large, small] =
        [1, 2, 3].map(|number| (shot.param(number).max(0) as usize).min(places.len()));
    strew(shot, shot.sub(1), (0..blasts).map(|index| places[index * places.len() / blasts]));
    shot.launch_child(shot.sub(2).lasting(frames).light(12));
    strew(shot, shot.sub(3).lasting(frames), crater(1).take(large));
    strew(shot, shot.sub(4).lasting(frames), places.into_iter().cycle().skip(large).take(small));
    Verdict::Die
}

/// Either `Sub1` or `Sub2`.
pub(crate) fn either_one(shot: &mut Shot<Client>, _: Option<Unit>) -> Verdict {
    let launch = Launch::new(any_child(shot, 2, Moment::SrvHit));
    shot.launch_child(launch);
    shot.usual_verdict()
}

/// `Sub1` on the unit.
pub(crate) fn splinter(shot: &mut Shot<Client>, unit: Option<Unit>) -> Verdict {
    shot.launch_child(shot.sub(1).starting_at(shot.place_of(unit)));
    shot.usual_verdict()
}

/// `Sub1` on the unit, a ring of `Sub2` with the radius `P1` and the stride `P2`, and `ProgOverlay` on the owner.
pub(crate) fn fire_head(shot: &mut Shot<Client>, unit: Option<Unit>) -> Verdict {
    strew(shot, shot.sub(2), circle(shot.param(1), 8).step_by(shot.param(2).max(1) as usize));
    shot.show_overlay(shot.caster());
    splinter(shot, unit)
}

/// `P2` of `Sub1` in a ring with the radius `P1`.
pub(crate) fn ring(shot: &mut Shot<Client>, _: Option<Unit>) -> Verdict {
    strew(shot, shot.sub(1), circle(shot.param(1), shot.param(2)));
    Verdict::Die
}

/// On a large monster or at its end, `Sub1`, a spray of rocks if there is a `Sub2`, and a crater of `Sub3`.
pub(crate) fn boulder(shot: &mut Shot<Client>, unit: Option<Unit>) -> Verdict {
    if rolls_over(shot, unit) {
        return Verdict::Pass;
    }
    shot.launch_child(shot.sub(1));
    rocks_and_fires(shot, 2)
}

/// A spray of rocks if there is a `Sub1`, and a crater of `Sub2`.
pub(crate) fn catapult_meteor(shot: &mut Shot<Client>, _: Option<Unit>) -> Verdict {
    rocks_and_fires(shot, 1)
}

/// `P1` rocks are lobbed up to twice as many cells, with `P2` as their `Vel` if there is one.
fn rocks_and_fires(shot: &mut Shot<Client>, first: u32) -> Verdict {
    if shot.child(first).is_some() {
        let (count, rock) = (shot.param(1).min(MOST / 2), shot.named("moltenboulder-flyingrocks"));
        let rock = if shot.param(2) > 0 { rock.velocity(VEL * shot.param(2)) } else { rock };
        (0..count).for_each(|_| shot.lob_near(rock, 2 * count));
    }
    strew(shot, shot.sub(first + 1), crater(1));
    Verdict::Die
}

/// `Sub1` rolls on, with `P1` bounces of `P3` frames, each `P2` percent lower.
pub(crate) fn bounce(shot: &mut Shot<Client>, _: Option<Unit>) -> Verdict {
    let boulder = shot.sub(1).along(shot.goal() - shot.cell());
    shot.launch_child(boulder.bouncing(shot.param(1), shot.param(2), shot.param(3).max(1)));
    Verdict::Die
}

/// `Sub1`, facing the same way and living `P1` frames, else `calc1`, else its own.
pub(crate) fn ward(shot: &mut Shot<Client>, _: Option<Unit>) -> Verdict {
    shot.launch_child(
        shot.sub(1).along(shot.aim()).lasting(either(shot.param(1), shot.skill_calc(1))),
    );
    Verdict::Die
}

/// `Sub1` on its owner, facing the same way.
pub(crate) fn return_vine(shot: &mut Shot<Client>, _: Option<Unit>) -> Verdict {
    shot.launch_child(shot.sub(1).starting_at(owners_cell(shot)).along(shot.aim()));
    Verdict::Die
}
