//! The game's models on screen.
