//! Times reading and compiling each game data folder that is named on the command line.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use hotcast_data::{Error, GameData, compile};

const RUNS: usize = 21;

fn main() -> miette::Result<()> {
    for folder in std::env::args_os().skip(1).map(PathBuf::from) {
        let data = GameData::read(&folder)?;
        let read = median_time(|| GameData::read(&folder))?;
        let compiled = median_time(|| compile(&[], &[&data], None))?;
        let (name, files) = (data.name(), data.files().len());
        println!("{name}: read {files} files in {read:.1?}, compiled in {compiled:.1?}");
    }
    Ok(())
}

fn median_time<T>(work: impl Fn() -> Result<T, Error>) -> Result<Duration, Error> {
    let time = |_| {
        let start = Instant::now();
        work().map(|_| start.elapsed())
    };
    let mut times = (0..RUNS).map(time).collect::<Result<Vec<_>, _>>()?;
    times.sort();
    Ok(times[RUNS / 2])
}
