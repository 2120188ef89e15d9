//! Integration tests: the real binary, loading real libraries.

mod bad_input;
mod commands;
mod failed_reloads;
mod faults;
mod game_data;
mod maps;
mod new_pack;
mod output;
#[cfg(target_os = "linux")]
mod processes;
mod recordings;
mod reloads;
mod retuning;
mod saves;
mod support;
mod window;
