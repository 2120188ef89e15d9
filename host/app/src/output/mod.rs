//! What a run tells the outside: the console, traces and JSON.

pub(crate) mod capture;
pub(crate) mod console;
pub(crate) mod json;
mod summary;
mod trace;

pub(crate) use summary::{Line, Summary, in_table, verdict_in_words};
pub(crate) use trace::EventReporter;
