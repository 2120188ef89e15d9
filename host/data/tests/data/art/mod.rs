//! Models, textures and their tables.
