mod entangle;
mod gold_mine;
mod haunted_mine;
mod moon_well;
mod wisp_harvest;
mod workings;

pub(crate) use entangle::{Entangle, EntangledMine};
pub(crate) use gold_mine::GoldMine;
pub(crate) use haunted_mine::{AcolyteHarvest, HauntedMine};
pub(crate) use moon_well::MoonWell;
pub(crate) use wisp_harvest::WispHarvest;
