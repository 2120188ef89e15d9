//! Each thing that can be done to the world, once, with its checks, its events and its index upkeep.
//!
//! The steps of a tick, packs and scripts all act through these.

pub(crate) mod abilities;
pub(crate) mod buffs;
pub(crate) mod channels;
pub(crate) mod damage;
pub(crate) mod death;
pub(crate) mod diablo;
mod edits;
pub(crate) mod fog;
mod handicaps;
pub(crate) mod heroes;
pub(crate) mod illusions;
pub(crate) mod incoming;
pub(crate) mod instances;
pub(crate) mod items;
pub(crate) mod land;
pub(crate) mod lengths;
pub(crate) mod motion;
pub(crate) mod orders;
pub(crate) mod overlays;
pub(crate) mod overrides;
pub(crate) mod ownership;
pub(crate) mod pause;
pub(crate) mod projectiles;
pub(crate) mod pushes;
mod skills;
pub(crate) mod spawning;
mod spell_classes;
pub(crate) mod stats;
pub(crate) mod statuses;
pub(crate) mod strikes;
pub(crate) mod switches;
pub(crate) mod targeting;
mod ticking;
pub(crate) mod timed_life;
pub(crate) mod vision;
pub(crate) mod vitals;
