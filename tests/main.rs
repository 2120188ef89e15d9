//! Integration tests: the real binary, loading real libraries.

mod abi;
mod ability_page;
mod bad_input;
mod bench;
mod captures;
mod commands;
mod crowds;
mod diablo_tables;
mod examples;
mod failed_reloads;
mod faults;
mod freshness;
mod frozen;
mod game_data;
mod game_rows;
mod items;
mod many_packs;
mod maps;
mod missiles;
mod models;
mod output;
#[cfg(target_os = "linux")]
mod processes;
mod real_maps;
mod recordings;
mod reloads;
mod retuning;
mod saves;
mod scripts;
mod shipping;
mod statuses;
mod support;
mod terrain;
mod viewer;
mod whole_edits;
mod window;
