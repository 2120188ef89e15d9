mod devotion;
mod regeneration;
mod unholy;

pub(crate) use devotion::DevotionAura;
pub(crate) use regeneration::{BlightAura, HealingAura, ManaAura};
pub(crate) use unholy::UnholyAura;
