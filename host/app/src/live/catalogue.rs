//! What there is to put into a running map.

use std::sync::Arc;

use ability_api::{Rawcode, Traits};
use hotcast_data::{Labels, Legend};
use hotcast_frame::plain_text;
use hotcast_model::diablo::MissileId;
use hotcast_model::{AbilityRow, LevelColumn, Tables, UnitRow, UnitType};

use crate::engine::Setup;

const HEROES: &str = "Heroes";
/// How the heading of a group of skills ends.
const SKILLS: &str = " skills";
/// The levels between one rank of a skill and the next, where its row does not say.
const USUAL_LEVEL_SKIP: u32 = 2;

#[derive(Debug, Default)]
pub(crate) struct Catalogue {
    pub(crate) tables: Arc<Tables>,
    pub(crate) legend: Arc<Legend>,
    pub(crate) labels: Arc<Labels>,
    /// By group, and then by name.
    pub(crate) entries: Vec<Entry>,
    /// Whether there is a script to hear chat and Esc.
    pub(crate) has_script: bool,
}

#[derive(Debug)]
pub(crate) struct Entry {
    pub(crate) kind: EntryKind,
    pub(crate) name: String,
    /// Its id, or a missile's or a skill's number.
    pub(crate) code: String,
    /// The heading that it is listed under.
    pub(crate) group: String,
    /// What tells it from others of its name.
    pub(crate) detail: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EntryKind {
    Unit(UnitType),
    Item(Rawcode),
    /// One that some pack implements, or that stands for a skill.
    Ability(Rawcode),
    Missile(MissileId),
}

impl Catalogue {
    pub(super) fn of(setup: &Setup, labels: Arc<Labels>) -> Self {
        let tables = &setup.tables;
        let entry = |kind, name: &str, code: String, group, detail| Entry {
            kind,
            name: if name.is_empty() { code.clone() } else { plain_text(name) },
            code,
            group,
            detail,
        };
        let units = tables.units.iter().map(|(id, row)| {
            let level = if row.hero.is_some() {
                String::new()
            } else {
                format!("level {}, {} life", row.level, row.life)
            };
            entry(EntryKind::Unit(id), &row.name, id.to_string(), unit_group(row), level)
        });
        let items = tables.items.iter().map(|(id, row)| {
            let group = if row.class.is_empty() { "Items".into() } else { row.class.clone() };
            entry(EntryKind::Item(id), &row.name, id.to_string(), group, String::new())
        });
        let abilities = tables.abilities.iter().filter_map(|(id, row)| {
            if let Some(skill) = row.skill {
                let group = skill_group(tables.diablo[skill].class.as_deref());
                let detail = if row.is_inert { "passive" } else { "" };
                return Some(entry(
                    EntryKind::Ability(id),
                    &row.name,
                    skill.0.to_string(),
                    group,
                    detail.into(),
                ));
            }
            let pack = setup.builds.iter().rfind(|build| build.implements(row.code))?.name();
            let levels = if row.levels.len() > 1 {
                format!("{} levels", row.levels.len())
            } else {
                String::new()
            };
            Some(entry(EntryKind::Ability(id), &row.name, id.to_string(), pack.into(), levels))
        });
        let missiles = (tables.diablo.missiles()).map(|(id, row)| {
            entry(
                EntryKind::Missile(id),
                &row.name,
                id.0.to_string(),
                "Missiles".into(),
                String::new(),
            )
        });
        let mut entries: Vec<Entry> = units.chain(items).chain(abilities).chain(missiles).collect();
        // Heroes, and the user's own packs, are what is wanted most.
        entries.sort_by_cached_key(|Entry { group, name, .. }| {
            (
                group != HEROES,
                group.ends_with(SKILLS),
                hotcast_packs::is_bundled(group),
                group.clone(),
                name.to_lowercase(),
            )
        });

        Self {
            tables: tables.clone(),
            legend: setup.legend.clone(),
            labels,
            entries,
            has_script: setup.scenario.script.is_some(),
        }
    }

    /// What players call an ability or a buff, if that is its id. Any other text stays as it is.
    pub(crate) fn name_of(&self, id: &str) -> String {
        let tables = &self.tables;
        let of_row = |id| {
            let name = tables
                .abilities
                .get(id)
                .map(|row| &row.name)
                .or(tables.buffs.get(id).map(|row| &row.name));
            name.or(tables.items.get(id).map(|row| &row.name))
        };
        id.parse()
            .ok()
            .and_then(of_row)
            .filter(|name| !name.is_empty())
            .map_or(id.into(), |name| plain_text(name))
    }

    /// A unit's name, with its type's name in place of an id: `Footman #2` for `hfoo#2`.
    pub(crate) fn name_of_unit(&self, name: &str) -> String {
        let titled = name.rsplit_once('#').and_then(|(id, number)| {
            let id = id.parse().ok()?;
            let row = self.tables.units.get(id).or(self.tables.destructables.get(id))?;
            (!row.name.is_empty()).then(|| format!("{} #{number}", plain_text(&row.name)))
        });
        titled.unwrap_or_else(|| name.into())
    }

    /// A column's name, or else the game's label for it, or else its key.
    pub(crate) fn column_title(
        &self,
        alias: Rawcode,
        row: &AbilityRow,
        column: LevelColumn,
    ) -> String {
        let title =
            self.legend.names.name(row.code, column).or(self.labels.get(alias, row.code, column));
        title.map_or_else(|| column.to_string(), String::from)
    }

    /// The skills that a hero of this level would have: its ultimate as soon as it can, and the others in turn.
    pub(crate) fn skills_at(&self, unit_type: UnitType, level: u32) -> Vec<(Rawcode, u32)> {
        let skills = self.tables.units.get(unit_type).into_iter().flat_map(|row| &row.skills);
        let mut skills = Vec::from_iter(
            skills.filter_map(|&alias| Some((alias, self.tables.abilities.get(alias)?, 0))),
        );
        for _ in 0..level {
            let allowed = skills.iter_mut().filter(|(_, row, known)| {
                let skip = if row.level_skip == 0 { USUAL_LEVEL_SKIP } else { row.level_skip };
                (*known as usize) < row.levels.len()
                    && row.required_level.max(1) + *known * skip <= level
            });
            let Some((.., known)) =
                allowed.min_by_key(|(_, row, known)| (!row.is_ultimate(), *known))
            else {
                break;
            };
            *known += 1;
        }
        skills
            .into_iter()
            .filter(|&(.., known)| known > 0)
            .map(|(alias, _, known)| (alias, known))
            .collect()
    }
}

/// The heading for a `charclass`.
fn skill_group(class: Option<&str>) -> String {
    let class = class.unwrap_or("Other");
    let title = match class.to_ascii_lowercase().as_str() {
        "ama" => "Amazon",
        "ass" => "Assassin",
        "bar" => "Barbarian",
        "dru" => "Druid",
        "nec" => "Necromancer",
        "pal" => "Paladin",
        "sor" => "Sorceress",
        "war" => "Warlock",
        _ => class,
    };
    format!("{title}{SKILLS}")
}

fn unit_group(row: &UnitRow) -> String {
    let mut race = row.race.chars();
    match race.next() {
        _ if row.hero.is_some() => HEROES.into(),
        _ if row.traits.contains(Traits::STRUCTURE) => "Structures".into(),
        _ if row.traits.contains(Traits::WARD) => "Wards".into(),
        Some(first) => first.to_uppercase().chain(race).collect(),
        None => "Other".into(),
    }
}
