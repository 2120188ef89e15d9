//! Models, textures and their tables.

mod bodies;
mod damage;
mod events;
mod fixtures;
mod folder;
mod particles;
mod samples;
mod sequences;
mod tables;
