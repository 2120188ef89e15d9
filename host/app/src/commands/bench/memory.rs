//! Resident memory, as Linux reports it.

use std::fs;

use miette::{Result, miette};

use crate::engine::Engine;

#[derive(Clone, Copy)]
pub(super) enum Resident {
    Now,
    /// The most since the process began.
    Peak,
}

/// Megabytes, of the front and of the worker. Pages that they share count in both.
pub(super) fn megabytes(engine: &Engine, resident: Resident) -> Result<[f64; 2]> {
    let worker = engine.remote().process_id().ok_or_else(|| miette!("there is no worker"))?;
    Ok([of_process(std::process::id(), resident)?, of_process(worker, resident)?])
}

fn of_process(process: u32, resident: Resident) -> Result<f64> {
    let key = match resident {
        Resident::Now => "VmRSS:",
        Resident::Peak => "VmHWM:",
    };
    let path = format!("/proc/{process}/status");
    let status = fs::read_to_string(&path).unwrap_or_default();
    let line = status.lines().find_map(|line| line.strip_prefix(key));
    let kibibytes = line.and_then(|line| line.trim().strip_suffix(" kB")?.parse::<f64>().ok());
    kibibytes
        .map(|kibibytes| kibibytes * 1024.0 / 1e6)
        .ok_or_else(|| miette!("{path}: memory cannot be read from it; that needs Linux"))
}
