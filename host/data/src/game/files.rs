//! Which of the game's files matter.

use std::path::Path;

use hotcast_model::ScriptRole;

use crate::diablo::DiabloTable;
use crate::rows::Kind;
use crate::store::file_name;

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
    Diablo(DiabloTable),
    /// The table of the Object Editor's fields for a kind of row. That of units also serves items.
    Metadata(Kind),
    Library(ScriptRole),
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
            ("abilitymetadata", "slk") => Some(Self::Metadata(Kind::Ability)),
            ("abilitybuffmetadata", "slk") => Some(Self::Metadata(Kind::Buff)),
            ("unitmetadata", "slk") => Some(Self::Metadata(Kind::Unit)),
            ("destructablemetadata", "slk") => Some(Self::Metadata(Kind::Destructable)),
            ("common", "j") => Some(Self::Library(ScriptRole::Common)),
            ("blizzard", "j") => Some(Self::Library(ScriptRole::Blizzard)),
            ("war3mapmisc", "txt") => Some(Self::Constants),
            (stem, "slk") => Self::of_table(stem).map(Self::Table),
            (stem, "txt") if stem.starts_with("misc") => Some(Self::Constants),
            (stem, "txt") if Self::is_profile(stem) => Some(Self::Profile),
            _ => DiabloTable::of(&name).map(Self::Diablo),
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

/// The names that the game gives its known files, in the order of their last parts.
pub(crate) fn stock_names() -> Vec<String> {
    const TABLES: &str = "AbilityData AbilityBuffData UnitData UnitBalance UnitUI UnitWeapons \
        UnitAbilities DestructableData ItemData AbilityMetaData AbilityBuffMetaData UnitMetaData \
        DestructableMetaData";
    const RACES: [&str; 6] = ["Campaign", "Human", "Neutral", "NightElf", "Orc", "Undead"];

    let of_races = RACES.iter().flat_map(|race| [format!("{race}Ability"), format!("{race}Unit")]);
    let subjects = of_races.chain(["CommonAbility", "ItemAbility", "Item"].map(String::from));
    let profiles =
        subjects.flat_map(|subject| [format!("{subject}Func"), format!("{subject}Strings")]);
    let skins = ["Ability", "Destructable", "Item", "Unit"]
        .into_iter()
        .flat_map(|subject| [format!("{subject}Skin"), format!("{subject}SkinStrings")]);
    let others = ["UnitWeaponsFunc", "UnitWeaponsSkin", "MiscData", "MiscGame"].map(String::from);

    let texts = profiles.chain(skins).chain(others).map(|stem| format!("Units\\{stem}.txt"));
    let tables = TABLES.split(' ').map(|stem| format!("Units\\{stem}.slk"));
    let elsewhere = ["Splats\\LightningData.slk", "Scripts\\common.j", "Scripts\\Blizzard.j"];
    let mut names = Vec::from_iter(texts.chain(tables).chain(elsewhere.map(String::from)));
    names.sort_by_cached_key(|name| folded_name(Path::new(name)));
    names
}

/// The last part of a path, in lower case. A save may come from a system with the other slash.
pub(super) fn folded_name(path: &Path) -> String {
    file_name(&path.to_string_lossy()).to_ascii_lowercase()
}
