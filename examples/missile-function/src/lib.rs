//! A new function for Diablo II's `Missiles.txt`.
//!
//! Any row with 100 in `pSrvDoFunc` runs it on every frame, with that row's `Param` columns. The host moves
//! the missile, finds what it touches and deals its damage.
#![forbid(unsafe_code)]

use ability_api::diablo::{Function, Server, Shot, Step};

ability_api::export_pack! {
    functions: [&[Function::srv_do(100, boomerang)]],
    data: ["data/Missiles.txt"],
}

/// Flies out for `Param1` frames and then back to its owner, who catches it within `Param2` cells.
fn boomerang(shot: &mut Shot<Server>) -> Step {
    let is_returning = shot.age() >= shot.param(1);
    let Some(owner) = shot.cell_of(shot.caster()).filter(|_| is_returning) else {
        return Step::Fly;
    };
    let home = owner - shot.cell();
    if home.is_within(shot.param(2)) {
        return Step::Vanish;
    }
    shot.steer(home);
    Step::Fly
}
