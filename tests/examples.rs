//! The example packs and the tutorial.
