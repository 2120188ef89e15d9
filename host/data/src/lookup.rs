//! Finding a file by the game's name for it, wherever it is kept.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use crate::game::Balance;
use crate::store::{Store, file_name, folded, stores};
use crate::{Error, Source, map};

/// A map's files, over those of game folders and their archives, over bundled ones.
///
/// It sees folders and archives as they were when it first looked, so open another after an edit.
#[derive(Debug, Default)]
pub struct Lookup {
    map: Option<Store>,
    /// Later ones win.
    game: Vec<Store>,
    balance: Balance,
    /// By [`folded`] name.
    bundled: HashMap<String, Source>,
}

impl Lookup {
    /// Opens game folders or archives, of which later ones win, and a map. That may be a Warcraft III
    /// map, or a TOML map, which stands for its `base`.
    ///
    /// # Errors
    ///
    /// If one is missing or damaged, or is a Reforged install that has not been extracted.
    pub fn open(data: &[PathBuf], map: Option<&Path>) -> Result<Self, Error> {
        let mut lookup = Self::default();
        for path in data {
            lookup.game.extend(stores(path)?);
        }
        if let Some((store, balance)) = map.map(map::store).transpose()?.flatten() {
            (lookup.map, lookup.balance) = (Some(store), balance);
        }
        Ok(lookup)
    }

    /// Puts files under all the others, each with the game's name for it. Later ones win.
    #[must_use]
    pub fn with_bundled(mut self, files: impl IntoIterator<Item = (String, Source)>) -> Self {
        self.bundled.extend(files.into_iter().map(|(name, source)| (folded(&name), source)));
        self
    }

    /// Whether there is nowhere to look.
    pub fn is_empty(&self) -> bool {
        self.map.is_none() && self.game.is_empty() && self.bundled.is_empty()
    }

    /// The topmost file of that name, in any case and with either slash. A name that ends in `.mdl`, or
    /// that has no extension, finds an `.mdx` file first.
    ///
    /// # Errors
    ///
    /// If the file is there, but is damaged or over the size limit.
    pub fn read(&self, name: &str) -> Result<Option<Source>, Error> {
        let names = spellings(name);
        let overlaid = self
            .balance
            .folders()
            .into_iter()
            .flat_map(|folder| names.iter().map(move |name| format!("{folder}\\{name}")));
        let overlaid = Vec::from_iter(overlaid);
        let in_map = self.map.iter().flat_map(|store| names.iter().map(move |name| (store, name)));
        let in_game = self
            .game
            .iter()
            .rev()
            .flat_map(|store| overlaid.iter().chain(&names).map(move |name| (store, name)));
        for (store, name) in in_map.chain(in_game) {
            if let Some(source) = store.read_or_flat(name)? {
                return Ok(Some(source));
            }
        }
        Ok(names.iter().find_map(|name| self.bundled.get(&folded(name))).cloned())
    }
}

/// The names that a file may really have, the likeliest first.
fn spellings(name: &str) -> Vec<String> {
    match file_name(name).rsplit_once('.') {
        None => vec![format!("{name}.mdx"), name.into()],
        Some((_, extension)) if extension.eq_ignore_ascii_case("mdl") => {
            vec![format!("{}mdx", &name[..name.len() - extension.len()]), name.into()]
        }
        Some(_) => vec![name.into()],
    }
}
