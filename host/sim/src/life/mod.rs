//! A unit's life: entering the world, its abilities, growing as a hero, dying and decaying.

mod abilities;
mod conjuring;
mod death;
mod heroes;
mod spawning;

pub(crate) use heroes::{attribute, hero_bonuses, needed_for};
