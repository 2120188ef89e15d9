//! Which of the game's files matter, and finding them in a folder.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::Error;
use crate::diablo::SheetName;
use crate::rows::Kind;

/// An SLK table. The two that define unit types come before the three that only add to them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum TableName {
    AbilityData,
    AbilityBuffData,
    UnitData,
    UnitBalance,
    UnitUi,
    UnitWeapons,
    UnitAbilities,
    DestructableData,
    ItemData,
    LightningData,
}

impl TableName {
    pub(crate) fn kind(self) -> Kind {
        match self {
            Self::AbilityData => Kind::Ability,
            Self::AbilityBuffData => Kind::Buff,
            Self::UnitData
            | Self::UnitBalance
            | Self::UnitUi
            | Self::UnitWeapons
            | Self::UnitAbilities => Kind::Unit,
            Self::DestructableData => Kind::Destructable,
            Self::ItemData => Kind::Item,
            Self::LightningData => Kind::Lightning,
        }
    }

    /// What the versions of the game call its column of ids.
    pub(super) fn id_columns(self) -> &'static [&'static str] {
        match self {
            Self::AbilityData | Self::AbilityBuffData => &["alias"],
            Self::UnitData => &["unitID"],
            Self::UnitBalance => &["unitBalanceID"],
            Self::UnitUi => &["unitUIID"],
            Self::UnitWeapons => &["unitWeapID", "unitWeaponID"],
            Self::UnitAbilities => &["unitAbilID"],
            Self::DestructableData => &["DestructableID"],
            Self::ItemData => &["itemID"],
            Self::LightningData => &["Name"],
        }
    }
}

/// What a file is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Table(TableName),
    Profile,
    Constants,
    Diablo(SheetName),
}

impl Role {
    /// The role that a file's name gives it, in any case.
    pub(super) fn of(path: &Path) -> Option<Self> {
        let name = folded_name(path);
        // Editors and archivers leave copies such as `._UnitFunc.txt` beside the real files.
        if name.starts_with(['.', '~']) {
            return None;
        }
        match name.rsplit_once('.')? {
            (stem, "slk") => Self::of_table(stem).map(Self::Table),
            (stem, "txt") if stem.starts_with("misc") => Some(Self::Constants),
            (stem, "txt") if Self::is_profile(stem) => Some(Self::Profile),
            _ => SheetName::of(&name).map(Self::Diablo),
        }
    }

    fn of_table(stem: &str) -> Option<TableName> {
        Some(match stem {
            "abilitydata" => TableName::AbilityData,
            "abilitybuffdata" => TableName::AbilityBuffData,
            "unitdata" => TableName::UnitData,
            "unitbalance" => TableName::UnitBalance,
            "unitui" => TableName::UnitUi,
            "unitweapons" => TableName::UnitWeapons,
            "unitabilities" => TableName::UnitAbilities,
            "destructabledata" => TableName::DestructableData,
            "itemdata" => TableName::ItemData,
            "lightningdata" => TableName::LightningData,
            _ => return None,
        })
    }

    fn is_profile(stem: &str) -> bool {
        let endings = ["func", "skinstrings", "strings", "skin"];
        endings.iter().find_map(|ending| stem.strip_suffix(ending)).is_some_and(|subject| {
            !(matches!(subject, "command" | "unitglobal")
                || subject.ends_with("upgrade")
                || subject.starts_with("worldedit"))
        })
    }
}

/// The known files of a folder and of its `Units` and `Splats` folders, in the order of their names.
pub(super) fn find(folder: &Path) -> Result<Vec<PathBuf>, Error> {
    if !fs::metadata(folder).map_err(|error| Error::io(folder, &error))?.is_dir() {
        return Err(Error::in_file(folder, "game data must be a folder")
            .help("name the folder that holds the tables; extract an MPQ archive first"));
    }
    let mut paths = Vec::new();
    for path in list(folder)? {
        if matches!(folded_name(&path).as_str(), "units" | "splats") && path.is_dir() {
            paths.extend(list(&path)?);
        } else {
            paths.push(path);
        }
    }

    let mut found = BTreeMap::new();
    for path in paths.iter().filter(|path| Role::of(path).is_some()) {
        if let Some(other) = found.insert(folded_name(path), path.clone()) {
            let cause = format!("{} is another copy of this file", other.display());
            return Err(Error::in_file(path, cause).help("keep one of the two"));
        }
    }
    if found.is_empty() {
        return Err(Error::in_file(folder, "the folder holds no game data").help(
            "it needs files such as AbilityData.slk, directly or under Units, or Missiles.txt",
        ));
    }
    Ok(found.into_values().collect())
}

/// The last part of a folder's path, even when that is spelt `.`.
pub(super) fn folder_name(folder: &Path) -> String {
    let name = |path: &Path| Some(path.file_name()?.to_string_lossy().into_owned());
    name(folder).or_else(|| name(&folder.canonicalize().ok()?)).unwrap_or_default()
}

fn list(folder: &Path) -> Result<Vec<PathBuf>, Error> {
    let mut paths: Vec<_> = fs::read_dir(folder)
        .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect::<io::Result<_>>())
        .map_err(|error| Error::io(folder, &error))?;
    paths.sort();
    Ok(paths)
}

fn folded_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_ascii_lowercase()
}
