//! What packs and scripts call. These only convert arguments and results: the rules are in `mechanics` and `systems`.

pub(crate) mod pack;
pub mod script;
