//! Integration tests: the real binary, loading real libraries.

mod ability_page;
mod bad_input;
mod captures;
mod commands;
mod crowds;
mod diablo_tables;
mod failed_reloads;
mod faults;
mod game_data;
mod game_rows;
mod items;
mod maps;
mod missiles;
mod new_pack;
mod output;
#[cfg(target_os = "linux")]
mod processes;
mod recordings;
mod reloads;
mod retuning;
mod saves;
mod support;
mod viewer;
mod window;
