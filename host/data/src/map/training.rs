//! A unit's `stats`, `skills` and `states`, which Diablo II's missiles read.

use hotcast_diagnostic::quote;
use hotcast_model::diablo::{Diablo, Stat};
use hotcast_model::{Placement, SkillLevel};

use super::values;
use crate::document::{Node, Table};
use crate::keys::{Key, Shape, key};
use crate::suggest::did_you_mean;
use crate::text::Located;
use crate::{Error, limits};

pub(super) const KEYS: &[Key] = &[
    key("stats", Shape::Each(&Shape::Whole), "Diablo II stats, such as `fireresist`."),
    key(
        "skills",
        Shape::Each(&Shape::Either(&Shape::Whole, &Shape::Table(&[SKILL_KEYS]))),
        "Levels in rows of `Skills.txt`, which it can cast.",
    ),
    key("states", Shape::List(&Shape::Text), "Rows of `States.txt` that it is in until it dies."),
];

const SKILL_KEYS: &[Key] = &[
    key("level", Shape::Whole, "Its level, with bonuses."),
    key("points", Shape::Whole, "The points spent in it, which synergies count."),
];

/// A stat that only a pack reads begins with this, so that any other can be checked for its spelling.
const CUSTOM: &str = "x_";

/// Names that are still to be looked up.
#[derive(Debug)]
pub(super) struct Trained {
    stats: Vec<(Located<String>, i32)>,
    skills: Vec<(Located<String>, SkillLevel)>,
    states: Vec<Located<String>>,
}

impl Trained {
    pub(super) fn read(table: &Table<'_>) -> Result<Self, Error> {
        Ok(Self {
            stats: named(table, "stats", |node| node.integer(-1_000_000..=1_000_000))?,
            skills: named(table, "skills", skill_level)?,
            states: table.each("states", Node::located_text)?,
        })
    }

    pub(super) fn resolve(&self, tables: &Diablo, placement: &mut Placement) -> Result<(), Error> {
        for (name, amount) in &self.stats {
            let stat = name.value.to_ascii_lowercase();
            let known = || {
                Stat::ALL
                    .iter()
                    .map(|stat| stat.name())
                    .chain(tables.stats.iter().map(String::as_str))
            };
            if !stat.starts_with(CUSTOM) && !known().any(|known| known == stat) {
                let help = did_you_mean(&stat, known())
                    .unwrap_or_else(|| format!("begin a pack's own stat with `{CUSTOM}`"));
                return Err(Error::at(
                    &name.at,
                    format!("nothing reads the stat {}", quote(&name.value)),
                )
                .help(help));
            }
            placement.training.stats.push((stat, *amount));
        }
        for (name, level) in &self.skills {
            let name = values::known_row(name, "skill", tables.skills.iter().map(|row| &row.name))?;
            placement.training.skills.push((name, *level));
        }
        for name in &self.states {
            placement.states.push(values::known_row(
                name,
                "state",
                tables.states.iter().map(|row| &row.name),
            )?);
        }
        Ok(())
    }
}

fn named<T>(
    table: &Table<'_>,
    key: &str,
    read: impl Fn(Node<'_>) -> Result<T, Error>,
) -> Result<Vec<(Located<String>, T)>, Error> {
    let Some(entries) = table.merged(key, Node::caseless_table)? else { return Ok(Vec::new()) };
    entries.entries().map(|node| Ok((values::located_key(node), read(node)?))).collect()
}

/// A level that is all points spent, or a table of the two.
fn skill_level(node: Node<'_>) -> Result<SkillLevel, Error> {
    let level = |node: Node<'_>| node.integer(0..=limits::LEVELS as i32);
    let Ok(table) = node.table() else {
        return level(node).map(|level| SkillLevel { level, points: level });
    };
    table.only(&[SKILL_KEYS], "a skill")?;
    Ok(SkillLevel {
        level: level(table.required("level", "a skill")?)?,
        points: level(table.required("points", "a skill")?)?,
    })
}
