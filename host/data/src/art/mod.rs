//! Warcraft III's models and textures.
