//! What Diablo II's missiles show and play, as it reaches the frame.

#[path = "../support/mod.rs"]
mod support;

mod bosses;
mod columns;
mod falls;
mod film;
mod game_tables;
mod impacts;
mod motions;
mod quests;
mod shatters;
mod sounds;
mod wakes;
mod watching;
mod wild;
