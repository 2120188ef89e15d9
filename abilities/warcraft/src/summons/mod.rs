mod beasts;
mod feral_spirit;
pub(crate) mod lifetime;
mod sentry_ward;
mod stasis_trap;

pub(crate) use beasts::{Bear, Hawk, Quilbeast};
pub(crate) use feral_spirit::FeralSpirit;
pub(crate) use sentry_ward::SentryWard;
pub(crate) use stasis_trap::StasisTrap;
