//! The world of a Warcraft III map: its players, land and placements.
