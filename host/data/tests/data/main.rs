//! The crate through its public API: text in, tables or a message out.

mod art;
mod diablo;
mod folders;
mod game_tables;
mod layers;
mod maps;
mod ordinary;
mod real;
mod robustness;
mod stock;
mod support;
mod unit_types;
mod w3x;
