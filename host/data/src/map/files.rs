//! The files that make up a map, as one list that can be stored and parsed again.
//!
//! A TOML map's list is its own file, its scripts, and then its base's list. A Warcraft III map's is its
//! path with no bytes, and then those of its members that Hotcast reads.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use hotcast_diagnostic::quote;

use super::real::RealMap;
use crate::document::{self, Node, Table};
use crate::game::Balance;
use crate::source::ReadBudget;
use crate::store::{Archive, Store};
use crate::text::{Layer, Located};
use crate::{Error, Source, limits};

/// The other files that a TOML map names, relative to itself.
pub(super) struct Named {
    pub(super) scripts: Vec<Located<String>>,
    pub(super) base: Option<Located<String>>,
}

impl Named {
    pub(super) fn read(root: &Table<'_>) -> Result<Self, Error> {
        let path = |node: Node<'_>| match node.raw().as_str() {
            None | Some("") => Err(node.expected("a path in quotes")),
            Some(path) => Ok(node.located(path.replace('\\', "/"))),
        };
        let scripts = match root.get("script") {
            Some(one) if !one.is_list() => vec![path(one)?],
            _ => root.each("script", path)?,
        };
        if let Some(extra) = scripts.get(limits::SCRIPTS) {
            let cause = format!("a map may name at most {} scripts", limits::SCRIPTS);
            return Err(Error::at(&extra.at, cause).help("join some of them"));
        }
        Ok(Self { scripts, base: root.optional("base", path)? })
    }

    /// Shares out the files that follow the map's own, as its scripts and its base's list.
    pub(super) fn split<'a>(&self, rest: &'a [Source]) -> Result<[&'a [Source]; 2], Error> {
        let mut all = self.scripts.iter().chain(&self.base);
        if let Some(missing) = all.nth(rest.len()) {
            let cause = format!("{} was not read with this map", quote(&missing.value));
            return Err(Error::at(&missing.at, cause).help("run the map from its file"));
        }
        Ok(rest.split_at(self.scripts.len()).into())
    }
}

pub(super) fn gather(path: &Path) -> Result<Vec<Source>, Error> {
    if is_warcraft_map(path) {
        return RealMap::gather(path);
    }
    let own = read_text(path)?;
    let named = document::read(&own, Layer::Map, Named::read)?;
    let mut budget = ReadBudget::new(path);
    let mut sources = vec![own];
    for script in &named.scripts {
        sources.push(budget.take(read_text(&beside(path, script)?)?)?);
    }
    if let Some(base) = &named.base {
        sources.extend(RealMap::gather(&base_beside(path, base)?)?);
    }
    Ok(sources)
}

/// Reads a TOML map or a script. A misread name or string there could change the outcome, so a byte that
/// cannot be decoded is an error.
fn read_text(path: &Path) -> Result<Source, Error> {
    let source = Source::read(path)?;
    hotcast_diagnostic::decode(path, &source.bytes)?;
    Ok(source)
}

/// Where the imported files of a map or of its base are, and the balance that it plays by.
pub(crate) fn store(path: &Path) -> Result<Option<(Store, Balance)>, Error> {
    let real = if is_warcraft_map(path) {
        path.to_owned()
    } else {
        match document::read(&Source::read(path)?, Layer::Map, Named::read)?.base {
            Some(base) => base_beside(path, &base)?,
            None => return Ok(None),
        }
    };
    let store = Store::of_map(&real)?;
    let balance = RealMap::balance_of(&store)?;
    Ok(Some((store, balance)))
}

/// A file that a map names. That it is missing is the map's mistake.
fn beside(map: &Path, name: &Located<String>) -> Result<PathBuf, Error> {
    let path = map.parent().unwrap_or(Path::new("")).join(&name.value);
    if path.try_exists().is_ok_and(|exists| !exists) {
        return Err(Error::at(&name.at, format!("there is no {}", path.display()))
            .help("give its path from the folder of this file"));
    }
    Ok(path)
}

fn base_beside(map: &Path, name: &Located<String>) -> Result<PathBuf, Error> {
    let path = beside(map, name)?;
    if !is_warcraft_map(&path) {
        return Err(Error::at(
            &name.at,
            format!("{} is not a Warcraft III map", quote(&name.value)),
        )
        .help("`base` names a .w3x or .w3m file, or an unpacked map's folder"));
    }
    Ok(path)
}

fn is_warcraft_map(path: &Path) -> bool {
    // A pipe can be read only once, so only a plain file is looked into.
    let mut start = [0; 4];
    path.is_dir()
        || has_warcraft_extension(path)
        || path.is_file()
            && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
            && Archive::begins(&start)
}

fn has_warcraft_extension(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    ["w3x", "w3m"].iter().any(|known| extension.eq_ignore_ascii_case(known))
}
