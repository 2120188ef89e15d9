//! What a run tells the outside: the console, traces and JSON.

pub(crate) mod capture;
pub(crate) mod console;
pub(crate) mod json;
mod trace;

pub(crate) use trace::EventReporter;
