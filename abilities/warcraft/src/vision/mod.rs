mod ghost;
mod invisibility;
mod permanent_invisibility;
mod shadow_meld;
mod true_sight;
mod wind_walk;

pub(crate) use ghost::{Ghost, VisibleGhost};
pub(crate) use invisibility::Invisibility;
pub(crate) use permanent_invisibility::PermanentInvisibility;
pub(crate) use shadow_meld::ShadowMeld;
pub(crate) use true_sight::{Detector, TrueSight};
pub(crate) use wind_walk::WindWalk;
