//! The gameplay of Diablo II's missiles: each server function, and the host's rules under them.

#[path = "../support/mod.rs"]
mod support;

mod coasting;
mod collision;
mod continuity;
mod damage;
mod defences;
mod dmg_functions;
mod do_links;
mod do_steering;
mod do_trails;
mod game_data;
mod hit_areas;
mod hit_bursts;
mod hit_links;
mod hit_successors;
mod hit_touches;
mod limits;
mod motion;
mod observed;
mod probe;
mod resurrected;
mod rules;
mod skill_casts;
mod states;
mod stock_skills;
mod trial;
