//! The world of a Warcraft III map.
