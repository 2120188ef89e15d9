//! Writing a fight into the text of a TOML map, whose comments and layout stay as they are.

use std::path::Path;

use ability_api::Millis;
use glam::Vec2;
use hotcast_data::Source;
use hotcast_model::{Action, Aim, Command, NewUnit, Report, Tables, UnitEdit};
use miette::{Result, miette};
use toml_edit::{Array, ArrayOfTables, DocumentMut, InlineTable, Item, TableLike, Value};

use crate::engine::Commands;
use crate::time::seconds;

/// How many units an outcome describes.
const UNITS_EXPECTED: usize = 100;

pub(super) struct MapText {
    pub(super) document: DocumentMut,
    has_crlf: bool,
}

/// A table's keys and values, in order. One with no value is left out.
fn table<const N: usize>(entries: [(&str, Option<Value>); N]) -> InlineTable {
    entries.into_iter().filter_map(|(key, value)| Some((key, value?))).collect()
}

/// In its own spelling, which is the shortest.
pub(super) fn number(number: f32) -> Value {
    number.to_string().parse().unwrap_or_else(|_| f64::from(number).into())
}

fn point(at: Vec2) -> Value {
    [at.x, at.y].into_iter().map(number).collect()
}

fn whole(number: impl Into<i64>) -> Option<Value> {
    Some(number.into().into())
}

fn text(text: impl ToString) -> Option<Value> {
    Some(text.to_string().into())
}

fn names(names: &[String]) -> Option<Value> {
    match names {
        [] => None,
        [name] => text(name),
        _ => Some(names.iter().collect()),
    }
}

/// Sets a key, and keeps the comment after it.
pub(super) fn set(table: &mut dyn TableLike, key: &str, mut new: Value) {
    match table.get_mut(key).and_then(Item::as_value_mut) {
        Some(old) => {
            *new.decor_mut() = old.decor().clone();
            *old = new;
        }
        None => _ = table.insert(key, Item::Value(new)),
    }
}

/// The keys that an edit and a `[[unit]]` share.
fn unit_keys(edit: &UnitEdit) -> InlineTable {
    table([
        ("player", edit.player.and_then(|player| whole(player.number()))),
        ("at", edit.at.map(point)),
        ("facing", edit.facing.map(number)),
        ("level", edit.level.and_then(whole)),
        ("life", edit.life.map(number)),
        ("mana", edit.mana.map(number)),
    ])
}

/// The levels that an edit sets, each with its key in a unit and its key in that.
fn levels(edit: &UnitEdit, tables: &Tables) -> Vec<(&'static str, String, u32)> {
    let level = |&(alias, level)| {
        let is_skill = tables.abilities.get(alias).is_some_and(|row| row.skill.is_some());
        (if is_skill { "skills" } else { "abilities" }, tables.ability_key(alias), level)
    };
    edit.abilities.iter().map(level).collect()
}

/// The table under a key, which is made if there is none.
fn levels_in<'a>(unit: &'a mut dyn TableLike, list: &str) -> Option<&'a mut dyn TableLike> {
    unit.entry(list).or_insert(Item::Value(InlineTable::new().into())).as_table_like_mut()
}

/// The key with which a unit has an ability, or in any case a skill.
fn spelling(unit: &dyn TableLike, list: &str, key: &str) -> Option<String> {
    let mut keys = unit.get(list)?.as_table_like()?.iter().map(|(own, _)| own);
    keys.find(|own| *own == key || list == "skills" && own.eq_ignore_ascii_case(key))
        .map(String::from)
}

impl MapText {
    pub(super) fn parse(map: &Source) -> Result<Self> {
        let failed =
            |cause: &str| miette!("{}: it cannot be edited, because {cause}", map.path.display());
        let text = str::from_utf8(&map.bytes).map_err(|_| failed("it is not saved as UTF-8"))?;
        let document = text.parse().map_err(|_| failed("it is not plain TOML"))?;
        Ok(Self { document, has_crlf: text.contains("\r\n") })
    }

    pub(super) fn into_source(self, path: &Path) -> Source {
        let text = self.document.to_string();
        Source::new(
            path,
            if self.has_crlf { text.replace("\r\n", "\n").replace('\n', "\r\n") } else { text },
        )
    }

    /// Has the files that it names be found from anywhere, given the folder that it was in.
    pub(super) fn uproot(&mut self, folder: &Path) {
        let anchor = |value: &mut Value| {
            let path = value.as_str().and_then(|path| std::path::absolute(folder.join(path)).ok());
            path.into_iter().for_each(|path| *value = path.to_string_lossy().into_owned().into());
        };
        for key in ["base", "script"] {
            match self.document.get_mut(key).and_then(Item::as_value_mut) {
                Some(Value::Array(paths)) => paths.iter_mut().for_each(anchor),
                path => path.into_iter().for_each(anchor),
            }
        }
    }

    /// Makes it last at least this long.
    pub(super) fn lengthen(&mut self, end: Millis) {
        let duration = self
            .document
            .get("duration")
            .and_then(|it| it.as_float().or(it.as_integer().map(|whole| whole as f64)));
        if duration.is_none_or(|duration| duration < seconds(end)) {
            set(self.document.as_table_mut(), "duration", seconds(end).ceil().into());
        }
    }

    /// What was set up at time zero goes into the units' own tables where it can. The rest is written as it was done.
    pub(super) fn add_commands(&mut self, commands: &Commands, tables: &Tables) {
        let all = Vec::from_iter(
            commands.iter().flat_map(|(&time, commands)| commands.iter().map(move |it| (time, it))),
        );
        let mut unfolded: Vec<&String> = Vec::new();
        for (place, &(time, command)) in all.iter().enumerate() {
            let edit = match &command.action {
                Action::Edit(edit) => UnitEdit::clone(edit),
                &Action::Learn(alias, level) => {
                    UnitEdit { abilities: vec![(alias, level)], ..UnitEdit::default() }
                }
                _ => {
                    self.add_order(time, command, tables);
                    continue;
                }
            };
            for name in &command.units {
                let copied = if let Some(NewUnit::CopyOf(original)) = &edit.new {
                    Some(original)
                } else {
                    None
                };
                let is_needed = || all[place + 1..].iter().any(|(_, later)| mentions(later, name));
                let can_fold = time == Millis::ZERO
                    && !unfolded.iter().any(|&other| other == name || Some(other) == copied)
                    && !(edit.removes && is_needed());
                if !(can_fold && self.fold(name, &edit, tables).is_some()) {
                    self.add_edit(time, name, &edit, tables);
                    unfolded.push(name);
                }
            }
        }
    }

    /// Makes an edit part of how the map begins. If that cannot be done, nothing changes.
    fn fold(&mut self, name: &str, edit: &UnitEdit, tables: &Tables) -> Option<()> {
        match &edit.new {
            Some(NewUnit::OfType(unit_type)) => {
                self.push("unit", table([("name", text(name)), ("type", text(unit_type))]))
            }
            Some(NewUnit::CopyOf(original)) => {
                let keys = self
                    .unit(original)?
                    .1
                    .iter()
                    .filter(|(key, _)| !matches!(*key, "life" | "mana"));
                let mut copy: InlineTable = keys
                    .filter_map(|(key, item)| Some((key, item.clone().into_value().ok()?)))
                    .collect();
                copy.insert("name", name.into());
                copy.fmt();
                self.push("unit", copy);
            }
            None if edit.removes => return self.remove_unit(name),
            None => {}
        }
        let (_, unit) = self.unit(name)?;
        let levels = levels(edit, tables);
        if levels
            .iter()
            .any(|(list, key, level)| *level == 0 && spelling(unit, list, key).is_none())
        {
            return None;
        }
        if edit.refreshes {
            ["life", "mana"].into_iter().for_each(|key| _ = unit.remove(key));
        }
        unit_keys(edit).into_iter().for_each(|(key, value)| set(unit, &key, value));
        for (list, key, level) in levels {
            let key = spelling(unit, list, &key).unwrap_or(key);
            let Some(levels) = levels_in(unit, list) else { continue };
            match level {
                0 => _ = levels.remove(&key),
                _ => set(levels, &key, i64::from(level).into()),
            }
            levels.fmt();
        }
        // A key that is added to a line of them would follow the space before its brace.
        let place = self.unit(name)?.0;
        self.document["unit"]
            .get_mut(place)
            .and_then(Item::as_inline_table_mut)
            .into_iter()
            .for_each(InlineTable::fmt);
        Some(())
    }

    /// The table of one unit, and its place in the list.
    fn unit(&mut self, name: &str) -> Option<(usize, &mut dyn TableLike)> {
        let place = self
            .list("unit")
            .position(|unit| unit.get("name").and_then(Item::as_str) == Some(name))?;
        let unit = match self.document.get_mut("unit")? {
            Item::ArrayOfTables(tables) => tables.get_mut(place)? as &mut dyn TableLike,
            other => other.as_array_mut()?.get_mut(place)?.as_inline_table_mut()?,
        };
        (!unit.contains_key("count")).then_some((place, unit))
    }

    /// Only one that nothing else in the map names.
    fn remove_unit(&mut self, name: &str) -> Option<()> {
        let (place, _) = self.unit(name)?;
        let is_it = |value: &Value| value.as_str() == Some(name);
        let tables =
            ["order", "missile", "edit", "expect"].into_iter().flat_map(|key| self.list(key));
        let mut values =
            tables.flat_map(|table| table.iter()).filter_map(|(_, item)| item.as_value());
        if values.any(|value| {
            is_it(value) || value.as_array().is_some_and(|list| list.iter().any(is_it))
        }) {
            return None;
        }
        drop(values);
        self.retain("unit", |other, _| other != place);
        Some(())
    }

    fn add_edit(&mut self, time: Millis, name: &str, edit: &UnitEdit, tables: &Tables) {
        let mut keys = match &edit.new {
            Some(NewUnit::OfType(unit_type)) => {
                table([("spawn", text(unit_type)), ("name", text(name))])
            }
            Some(NewUnit::CopyOf(original)) => {
                table([("copy", text(original)), ("name", text(name))])
            }
            None => table([("unit", text(name))]),
        };
        keys.extend(unit_keys(edit));
        for (list, key, level) in levels(edit, tables) {
            if let Some(levels) = levels_in(&mut keys, list) {
                set(levels, &key, i64::from(level).into());
            }
        }
        keys.extend(table([
            ("refresh", edit.refreshes.then(|| true.into())),
            ("remove", edit.removes.then(|| true.into())),
        ]));
        self.push_at("edit", time, keys);
    }

    fn add_order(
        &mut self,
        time: Millis,
        Command { units, action, aim, queued }: &Command,
        tables: &Tables,
    ) {
        let (target, at) = match aim {
            Aim::None => (None, None),
            Aim::Unit(name) => (text(name), None),
            Aim::Point(at) => (None, Some(point(*at))),
        };
        let (list, particulars) = match action {
            Action::PlaceItem(id) if time == Millis::ZERO => {
                return self.push("item", table([("type", text(id)), ("at", at)]));
            }
            Action::PlaceItem(id) => {
                return self.push_at("edit", time, table([("item", text(id)), ("at", at)]));
            }
            Action::Spawn(id, player) => {
                return self.push_at(
                    "edit",
                    time,
                    table([("spawn", text(id)), ("player", whole(player.number())), ("at", at)]),
                );
            }
            Action::Fire(firing) => (
                "missile",
                table([("missile", text(&firing.missile)), ("level", whole(firing.level))]),
            ),
            Action::Autocast(_, is_on) => ("order", table([("autocast", Some((*is_on).into()))])),
            Action::Use(id) | Action::Drop(id) => ("order", table([("item", text(id))])),
            Action::LearnSkill(id) => ("order", table([("ability", text(id))])),
            Action::Chat(player, line) => {
                ("order", table([("player", whole(player.number())), ("text", text(line))]))
            }
            Action::Escape(player) => ("order", table([("player", whole(player.number()))])),
            _ => ("order", InlineTable::new()),
        };
        let order = match action {
            &Action::Cast(alias) => tables.ability_key(alias),
            _ => action.to_string(),
        };
        let mut keys =
            table([("unit", names(units)), ("order", text(order).filter(|_| list == "order"))]);
        keys.extend(particulars);
        let is_queued = *queued && list == "order" && !units.is_empty();
        keys.extend(table([
            ("target", target),
            ("point", at),
            ("queue", is_queued.then(|| true.into())),
        ]));
        self.push_at(list, time, keys);
    }

    /// Expects each unit to be as it is in the report, in place of what was expected of it at that time. `data` names
    /// the game data that it ran on.
    pub(super) fn add_outcome(
        &mut self,
        report: &Report,
        is_scenery: impl Fn(&str) -> bool,
        data: Option<&str>,
    ) {
        let units = report
            .units
            .iter()
            .filter(|(_, unit)| !is_scenery(&unit.r#type) && unit.order != "removed");
        for (name, unit) in units.take(UNITS_EXPECTED) {
            self.retain("expect", |_, old| {
                let has = |key| old.get(key).and_then(Item::as_str);
                !(has("unit") == Some(name)
                    && has("data") == data
                    && has("event").is_none()
                    && old.get("time").and_then(Item::as_float) == Some(seconds(report.time)))
            });
            let rounded = |value: f32| unit.alive.then(|| number((value * 100.0).round() / 100.0));
            let keys = table([
                ("unit", text(name)),
                ("alive", (!unit.alive).then(|| false.into())),
                ("life", rounded(unit.life)),
                ("mana", rounded(unit.mana).filter(|_| unit.max_mana > 0.0)),
                ("statuses", unit.alive.then(|| unit.statuses.iter().collect())),
                ("data", data.map(Value::from)),
            ]);
            self.push_at("expect", report.time, keys);
        }
    }

    /// The tables of a list, whether it is written as `[[key]]` or in brackets.
    fn list(&self, key: &str) -> impl Iterator<Item = &dyn TableLike> + use<'_> {
        let item = self.document.get(key);
        let tables = item
            .and_then(Item::as_array_of_tables)
            .into_iter()
            .flatten()
            .map(|table| table as &dyn TableLike);
        let inline =
            item.and_then(Item::as_array).into_iter().flatten().filter_map(Value::as_inline_table);
        tables.chain(inline.map(|table| table as &dyn TableLike))
    }

    fn retain(&mut self, key: &str, is_kept: impl Fn(usize, &dyn TableLike) -> bool) {
        let mut kept =
            Vec::from_iter(self.list(key).enumerate().map(|(place, it)| is_kept(place, it)))
                .into_iter();
        match self.document.get_mut(key) {
            Some(Item::ArrayOfTables(tables)) => tables.retain(|_| kept.next() != Some(false)),
            Some(Item::Value(Value::Array(tables))) => {
                tables.retain(|_| kept.next() != Some(false))
            }
            _ => {}
        }
    }

    fn push_at(&mut self, key: &str, time: Millis, keys: InlineTable) {
        let mut timed = table([("time", Some(seconds(time).into()))]);
        timed.extend(keys);
        self.push(key, timed);
    }

    /// Adds a table to a list, in the style that the list has.
    fn push(&mut self, key: &str, table: InlineTable) {
        match self.document.entry(key).or_insert(ArrayOfTables::new().into()) {
            Item::ArrayOfTables(tables) => tables.push(table.into_table()),
            Item::Value(Value::Array(tables)) => push_line(tables, table),
            _ => {}
        }
    }
}

/// A comment after the last line stays after that line.
fn push_line(list: &mut Array, table: InlineTable) {
    let mut before = String::new();
    if let Some(last) = list.iter_mut().last() {
        before += last.decor().suffix().and_then(|it| it.as_str()).unwrap_or_default();
        last.decor_mut().set_suffix("");
    }
    before += list.trailing().as_str().unwrap_or_default();
    list.push_formatted(Value::from(table).decorated(format!("{}\n    ", before.trim_end()), ""));
    list.set_trailing_comma(true);
    list.set_trailing("\n");
}

fn mentions(command: &Command, name: &str) -> bool {
    command.units.iter().any(|unit| unit == name)
        || matches!(&command.aim, Aim::Unit(target) if target == name)
        || matches!(&command.action, Action::Edit(edit) if matches!(&edit.new, Some(NewUnit::CopyOf(it)) if it == name))
}
