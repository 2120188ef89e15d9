//! Cliffs and water.
