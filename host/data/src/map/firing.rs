//! `[[missile]]`.

use ability_api::Millis;
use ability_api::diablo::Path;
use glam::Vec2;
use hotcast_model::diablo::Diablo;
use hotcast_model::{Action, Aim, Command, Firing, TimedCommand};

use super::names::Names;
use super::{order, values};
use crate::document::{Node, Table};
use crate::keys::{self, Key, Shape, key};
use crate::text::Located;
use crate::{Error, limits};

pub(super) const KEYS: &[Key] = &[
    key("time", Shape::Number, "It is fired in the first tick at or after this many seconds."),
    key("unit", Shape::NAMES, "Its owner. Each unit fires one."),
    key("missile", Shape::Text, "The name of a row of `Missiles.txt`."),
    key("level", Shape::Whole, "Its level."),
    key("point", values::POINT, "The place that it is aimed at."),
    key("target", Shape::Text, "The unit that it is aimed at."),
    key("skill", Shape::Text, "The row of `Skills.txt` that made it."),
    key("from", Shape::Pair, "Where it starts."),
    key(
        "path",
        Shape::Word(|| keys::words(PATHS)),
        "How it flies. By default it is lobbed if its skill has `lob`, and else straight.",
    ),
    key("life", Shape::Whole, "Its life in frames, 25 to the second."),
    key("loops", Shape::Whole, "How many runs of its `SubLoop` are added to its life."),
    key("count", Shape::Whole, "The number that a skill would hand to its function."),
];

const PATHS: &[(&str, Path)] = &[
    ("straight", Path::Straight),
    ("lob", Path::Lob),
    ("spiral", Path::Spiral),
    ("zigzag", Path::Zigzag),
];

/// A firing whose rows are still to be looked up.
#[derive(Debug)]
pub(super) struct Fired {
    time: Millis,
    units: Vec<String>,
    aim: Aim,
    missile: Located<String>,
    skill: Option<Located<String>>,
    path: Option<Path>,
    firing: Firing,
}

impl Fired {
    pub(super) fn read(table: &Table<'_>, names: &mut Names) -> Result<Self, Error> {
        const MOST: i32 = 1_000_000;
        table.only(&[KEYS], "a missile")?;
        let whole = |key, range: std::ops::RangeInclusive<i32>| {
            table.optional(key, |node| node.integer(range))
        };
        let firing = Firing {
            level: whole("level", 1..=limits::LEVELS as i32)?.unwrap_or(1),
            from: table.optional("from", values::place)?,
            life: whole("life", 1..=MOST)?,
            loops: whole("loops", 0..=MOST)?.unwrap_or(0),
            count: whole("count", 0..=MOST)?.unwrap_or(0),
            ..Firing::default()
        };
        Ok(Self {
            time: table.optional("time", values::time)?.unwrap_or(Millis::ZERO),
            units: order::ordered(table.required("unit", "a missile")?, names)?,
            aim: order::aim(table, names, false)?,
            missile: table.required("missile", "a missile")?.located_text()?,
            skill: table.optional("skill", Node::located_text)?,
            path: table.optional("path", |node| node.word("path", PATHS))?,
            firing,
        })
    }

    /// The places that it names.
    pub(super) fn points(&self) -> impl Iterator<Item = Vec2> + use<> {
        let aimed = if let Aim::Point(point) = self.aim { Some(point) } else { None };
        aimed.into_iter().chain(self.firing.from)
    }

    pub(super) fn resolve(&self, tables: &Diablo) -> Result<TimedCommand, Error> {
        let skill =
            |name| values::known_row(name, "skill", tables.skills.iter().map(|row| &row.name));
        let mut firing = Firing {
            missile: values::known_row(
                &self.missile,
                "missile",
                tables.missiles.iter().map(|row| &row.name),
            )?,
            skill: self.skill.as_ref().map(skill).transpose()?,
            ..self.firing.clone()
        };
        let maker = firing.skill.as_ref().and_then(|name| tables.skill_named(name));
        let usual = || tables.missile_named(&firing.missile).map(|id| tables.usual_path(id, maker));
        firing.path = self.path.or_else(usual).unwrap_or(Path::Straight);
        let (units, aim) = (self.units.clone(), self.aim.clone());
        Ok(TimedCommand {
            time: self.time,
            command: Command { units, action: Action::Fire(Box::new(firing)), aim, queued: false },
        })
    }
}
