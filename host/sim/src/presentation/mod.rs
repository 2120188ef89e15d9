//! What is seen and heard. Gameplay writes requests to the `stage` and never reads it. The `views` only read.

pub(crate) mod stage;
pub(crate) mod views;
