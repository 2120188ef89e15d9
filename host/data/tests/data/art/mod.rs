//! Models, textures and their tables.

mod bodies;
mod damage;
mod events;
mod folder;
mod particles;
mod samples;
mod sequences;
mod stage;
mod tables;
