//! Where Hotcast keeps things between runs. `HOTCAST_HOME` moves them all.

use std::path::PathBuf;

use crate::Store;

/// A folder for what can be made again.
pub fn cache(name: &str) -> Option<PathBuf> {
    folder(dirs::cache_dir, name)
}

/// A folder for what is the user's own.
pub fn data(name: &str) -> Option<PathBuf> {
    folder(dirs::data_local_dir, name)
}

/// The packs that are installed.
pub fn store() -> Option<Store> {
    data("packs").map(Store::at)
}

fn folder(usual: fn() -> Option<PathBuf>, name: &str) -> Option<PathBuf> {
    let moved = std::env::var_os("HOTCAST_HOME").filter(|home| !home.is_empty());
    let home = moved.map(PathBuf::from).or_else(|| Some(usual()?.join("hotcast")))?;
    std::path::absolute(home.join(name)).ok()
}
