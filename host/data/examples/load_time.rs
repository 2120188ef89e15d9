//! Times reading and compiling each game data folder that is named on the command line. After `--map`
//! and a map, it also times all of loading that map with each folder.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use hotcast_data::{Error, GameData, MapFile, compile};

const RUNS: usize = 21;

fn main() -> miette::Result<()> {
    let mut arguments = std::env::args_os().skip(1).map(PathBuf::from).peekable();
    let map =
        arguments.next_if(|first| first.as_os_str() == "--map").and_then(|_| arguments.next());
    for folder in arguments {
        let data = GameData::read(&folder)?;
        let read = median_time(|| GameData::read(&folder))?;
        let compiled = median_time(|| compile(&[], &[&data], None))?;
        let (name, files) = (data.name(), data.files().len());
        println!("{name}: read {files} files in {read:.1?}, compiled in {compiled:.1?}");
        if let Some(map) = &map {
            let loaded = median_time(|| load(map, &folder))?;
            println!("{name}: loaded {} in {loaded:.1?}", map.display());
        }
    }
    Ok(())
}

/// From files on disk to what a simulation begins with.
fn load(map: &Path, folder: &Path) -> Result<impl Sized + use<>, Error> {
    let (data, map) = (GameData::read(folder)?, MapFile::parse_all(&MapFile::gather(map)?)?);
    let tables = compile(&[], &[&data], Some(&map))?.tables;
    Ok((map.scenario(&tables)?, map.script(&[&data])))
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
