//! The steps of a tick. They decide when something happens, and `mechanics` carries it out.

pub(crate) mod acquisition;
pub(crate) mod areas;
pub(crate) mod attacks;
pub(crate) mod auras;
pub(crate) mod casting;
pub(crate) mod commands;
pub(crate) mod diablo;
pub(crate) mod editing;
pub(crate) mod exploration;
pub(crate) mod item_orders;
pub(crate) mod movement;
pub(crate) mod orders;
pub(crate) mod projectiles;
pub(crate) mod pushes;
pub(crate) mod regeneration;
pub(crate) mod timers;
