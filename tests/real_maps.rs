//! Warcraft III maps.
