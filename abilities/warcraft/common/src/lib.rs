//! The rules and shapes that several of the Warcraft III packs share. This is no pack itself.
//!
//! Each pack that lists one of these statuses has a copy of its own. Copies meet by their buff, so two packs' stuns
//! do not add up.
#![forbid(unsafe_code)]

mod afflictions;
mod approach;
mod areas;
mod blight;
mod chance;
mod constants;
mod dispelling;
mod limits;
mod masks;
mod orbs;
mod rivals;
pub mod roars;
mod silencing;
mod statuses;
mod summons;
mod toggles;

pub use afflictions::*;
pub use approach::*;
pub use areas::*;
pub use blight::*;
pub use chance::*;
pub use constants::*;
pub use dispelling::*;
pub use limits::*;
pub use masks::*;
pub use orbs::*;
pub use rivals::*;
pub use silencing::*;
pub use statuses::*;
pub use summons::*;
pub use toggles::*;
