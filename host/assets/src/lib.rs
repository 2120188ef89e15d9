//! Models and textures, and how they look at one moment.

#![forbid(unsafe_code)]
