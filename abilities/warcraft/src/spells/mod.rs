mod chain_lightning;
mod holy_light;
mod purge;
mod storm_bolt;

pub(crate) use chain_lightning::ChainLightning;
pub(crate) use holy_light::HolyLight;
pub(crate) use purge::{LightningPurge, Purge};
pub(crate) use storm_bolt::{FireBolt, StormBolt};
