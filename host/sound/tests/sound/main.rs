//! What the crate's users hear, checked sample by sample.

mod bundled;
mod game;
mod lifetimes;
mod loudness;
mod placing;
mod recipes;
mod recorder;
mod recordings;
mod speaker;
mod support;
