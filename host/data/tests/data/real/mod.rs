//! Archives, the file lookup, and Warcraft III maps as layers of data.

mod damage;
mod lookup;
mod made;
mod maps;
mod objects;
mod samples;

use std::fs;
use std::path::PathBuf;

use hotcast_data::{Compiled, Error, GameData, MapFile, compile};
use tempfile::TempDir;

/// A folder to put files in.
struct Disk(TempDir);

impl Disk {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
        self
    }

    fn open(&self, map: &str) -> Result<MapFile, Error> {
        MapFile::parse_all(&MapFile::gather(&self.path(map))?)
    }

    /// Compiles a map over the folder `game`, if there is one.
    fn compile(&self, map: &str) -> Result<Compiled, Error> {
        let game = Some(self.path("game")).filter(|folder| folder.exists());
        let game = game.map(|folder| GameData::read(&folder)).transpose()?;
        compile(&[], &Vec::from_iter(&game), Some(&self.open(map)?))
    }
}

#[track_caller]
fn assert_says<T>(result: Result<T, Error>, words: &[&str]) {
    let Err(error) = result else { panic!("expected an error that says {words:?}") };
    let message = error.to_string();
    assert!(words.iter().all(|word| message.contains(word)), "expected {words:?}: {message}");
}
