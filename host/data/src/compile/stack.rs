//! The rules by which one layer overrides another.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;

use ability_api::Rawcode;
use hotcast_model::UnitType;

use super::cells::Cells;
use super::naming::Naming;
use super::record::Record;
use crate::game::{Contents, Table, TableName};
use crate::pack::{Defaults, Remap};
use crate::rows::{Column, Edits, Entry, Kind, Value};
use crate::suggest::did_you_mean;
use crate::text::Layer;
use crate::{Error, Override, PackData, Warning};

/// The sections of the stock profiles whose ids are a row's in another case.
const STOCK_MISCASED: [&str; 7] = ["AChd", "AChV", "ANsp", "Bnss", "Boac", "XEsn", "YTsc"];

pub(super) type Rows<'a> = BTreeMap<Rawcode, Record<'a>>;

/// Every row, with all layers applied.
#[derive(Default)]
pub(super) struct Stack<'a> {
    rows: [Rows<'a>; Kind::ALL.len()],
    /// Profile sections whose id has no row. Those of base codes still serve their aliases.
    pub(super) loose_profiles: Rows<'a>,
    /// Packs' `[defaults]`, by base code.
    pub(super) defaults: BTreeMap<Rawcode, Cells<'a>>,
    /// The base codes and `Data` columns that packs read as numbers, or in which their own rows hold numbers.
    pub(super) numeric_data: BTreeSet<(Rawcode, Column)>,
    /// Those of packs' own abilities, by alias and base code. They also serve the game's rows that replace these.
    bundled_descriptions: BTreeMap<(Rawcode, Rawcode), &'a Arc<[Value]>>,
}

impl<'a> Stack<'a> {
    /// All that lies under a map's objects and TOML rows.
    pub(super) fn new(
        packs: &[(&str, &'a PackData)],
        naming: Naming<'_>,
        game: &[&'a Contents],
        warnings: &mut BTreeSet<Warning>,
    ) -> Result<Self, Error> {
        let mut stack = Self::default();
        let mut remaps = BTreeMap::new();
        for &(name, pack) in packs {
            stack.apply_edits(&pack.edits, Some(name), naming)?;
            remaps.extend(pack.roc_remaps.iter().map(|(code, remap)| (*code, remap)));
            for Defaults { code, fields, named } in &pack.defaults {
                let defaults = stack.defaults.entry(*code).or_default();
                defaults.overlay(fields);
                for (column, values) in naming.resolve(*code, Some(name), fields, named)? {
                    defaults.insert(column, values.into());
                }
            }
        }
        stack.note_numeric_data();
        stack.numeric_data.extend(naming.numeric_data());
        stack.bundled_descriptions = (stack.rows(Kind::Ability).iter())
            .filter_map(|(&id, record)| Some(((id, record.code), record.description?)))
            .collect();

        for data in game {
            for table in &data.tables {
                match table.name.kind() {
                    Kind::Unit => stack.merge_unit_table(data, table),
                    _ => stack.replace_rows(table, &remaps),
                }
            }
        }
        // After all the tables, so that a mod's lone table keeps the art of the folder below it.
        let sections = game.iter().flat_map(|data| data.profiles.entries());
        let miscased = stack.miscased(sections.clone());
        let is_maps = |entry: &&Entry| entry.at.is_in_warcraft_map();
        for entry in sections.clone().filter(|entry| !is_maps(entry)) {
            stack.apply_profile(entry.id, entry);
        }
        // The game finds a section in any case, and optimised maps rely on that.
        for (entry, near) in miscased {
            if is_maps(&entry) {
                stack.apply_profile(near, entry);
            } else {
                let id = entry.id;
                let cause =
                    format!("`{id}` has no row, and case matters in an id; did you mean `{near}`?");
                warnings.insert(Warning::at(&entry.at, cause));
            }
        }
        sections.filter(is_maps).for_each(|entry| stack.apply_profile(entry.id, entry));
        Ok(stack)
    }

    pub(super) fn rows(&self, kind: Kind) -> &Rows<'a> {
        &self.rows[kind as usize]
    }

    pub(super) fn rows_mut(&mut self, kind: Kind) -> &mut Rows<'a> {
        &mut self.rows[kind as usize]
    }

    /// Each ability's own description, or else the one that a pack gives its alias or its base code.
    pub(super) fn descriptions(&self) -> BTreeMap<Rawcode, Arc<[Value]>> {
        let description = |(&id, record): (&Rawcode, &Record<'a>)| {
            let bundled = |id| self.bundled_descriptions.get(&(id, record.code)).copied();
            let texts = record.description.or_else(|| bundled(id)).or_else(|| bundled(record.code));
            Some((id, texts?.clone()))
        };
        self.rows(Kind::Ability).iter().filter_map(description).collect()
    }

    /// Those of abilities and items. An alias with none has that of its base code.
    pub(super) fn icons(&self) -> BTreeMap<Rawcode, Value> {
        let own = |record: &Record<'a>| {
            record.cells.get(Column::Icon)?.first().filter(|it| !it.is_empty()).cloned()
        };
        let of_code = |code| {
            self.rows(Kind::Ability).get(&code).or(self.loose_profiles.get(&code)).and_then(own)
        };
        let rows = self.rows(Kind::Ability).iter().chain(self.rows(Kind::Item));
        rows.filter_map(|(&id, record)| Some((id, own(record).or_else(|| of_code(record.code))?)))
            .collect()
    }

    /// Applies a pack's or a map's rows, each after the one that it is based on.
    pub(super) fn apply_edits(
        &mut self,
        edits: &'a Edits,
        pack: Option<&str>,
        naming: Naming<'_>,
    ) -> Result<(), Error> {
        let mut waiting = BTreeMap::from_iter(edits.rows.iter().map(|(&key, entry)| (key, entry)));
        while let Some(((kind, _), first)) = waiting.pop_first() {
            let mut chain = vec![first];
            let mut last = first;
            while let Some(base) = last.base.as_ref().filter(|base| base.value != last.id) {
                if let Some(entry) = waiting.remove(&(kind, base.value)) {
                    chain.push(entry);
                    last = entry;
                } else if chain.iter().any(|entry| entry.id == base.value) {
                    let cause = format!("{kind} `{}` is based on itself", UnitType(base.value));
                    return Err(Error::at(&base.at, cause).help("break the circle of `base` keys"));
                } else {
                    break;
                }
            }
            chain
                .into_iter()
                .rev()
                .try_for_each(|entry| self.apply_edit(kind, entry, pack, naming))?;
        }
        Ok(())
    }

    fn apply_edit(
        &mut self,
        kind: Kind,
        entry: &'a Entry,
        pack: Option<&str>,
        naming: Naming<'_>,
    ) -> Result<(), Error> {
        let rows = self.rows_mut(kind);
        let unknown = |id: Rawcode, at, otherwise: &str| {
            let id = UnitType(id).to_string();
            let near = did_you_mean(&id, rows.keys().copied().map(UnitType));
            let help = near.map_or(otherwise.into(), |near| format!("{near} If not, {otherwise}"));
            Error::at(at, format!("there is no {kind} `{id}`")).help(help)
        };
        // A map that misspells the ability it means to edit must not quietly get a new one.
        // Nor must the command line, whatever the kind of row.
        let is_strict = (kind == Kind::Ability && entry.at.layer() == Layer::Map)
            || Override::is_at(entry.at.file().path());
        let must_exist = is_strict && entry.code.is_none();
        let mut record = match (&entry.base, rows.get(&entry.id)) {
            (Some(base), _) => rows.get(&base.value).cloned().ok_or_else(|| {
                unknown(base.value, &base.at, "load the pack or game data that has it")
            })?,
            (None, Some(existing)) => existing.clone(),
            (None, None) if must_exist => {
                return Err(unknown(entry.id, &entry.at, "give a new one `base` or `code`"));
            }
            (None, None) => Record::empty(entry),
        };
        record.edit(entry);
        record.edit_named(entry, naming.resolve(record.code, pack, &entry.fields, &entry.named)?);
        rows.insert(entry.id, record);
        Ok(())
    }

    fn note_numeric_data(&mut self) {
        // Zero is also how a row says "no id here".
        let is_number = |value: &Value| Value::parse_number(value.text()).is_some_and(|n| n != 0.0);
        for record in self.rows[Kind::Ability as usize].values() {
            for (column, values) in record.cells.iter() {
                if matches!(column, Column::Data(_)) && values.iter().any(is_number) {
                    self.numeric_data.insert((record.code, column));
                }
            }
        }
    }

    fn replace_rows(&mut self, table: &'a Table, remaps: &BTreeMap<Rawcode, &'a Remap>) {
        for entry in &table.entries {
            let mut record = Record::of(entry);
            if let Some(remap) = remaps.get(&record.code).filter(|_| table.is_roc) {
                record.remap(remap);
            }
            self.rows_mut(table.name.kind()).insert(entry.id, record);
        }
    }

    /// A unit type is spread over five tables, whose columns move between versions. A folder with both
    /// of the tables that define types replaces a bundled one; any less can only edit it.
    fn merge_unit_table(&mut self, data: &Contents, table: &'a Table) {
        const DEFINING: [TableName; 2] = [TableName::UnitData, TableName::UnitBalance];
        let defines = DEFINING.contains(&table.name);
        let replaces = defines && DEFINING.iter().all(|&name| data.has_table(name));
        let rows = self.rows_mut(Kind::Unit);
        for entry in &table.entries {
            match rows.get_mut(&entry.id) {
                Some(record) if replaces && record.at.layer() == Layer::Bundled => {
                    *record = Record::of(entry);
                }
                Some(record) => record.cells.overlay(&entry.fields),
                None if defines => _ = rows.insert(entry.id, Record::of(entry)),
                None => {}
            }
        }
    }

    /// Each section whose id has no row, with the row that has it in another case.
    fn miscased(&self, sections: impl Iterator<Item = &'a Entry>) -> Vec<(&'a Entry, Rawcode)> {
        let mut strays = Vec::from_iter(
            sections.filter(|entry| self.rows.iter().all(|rows| !rows.contains_key(&entry.id))),
        );
        if strays.is_empty() {
            return Vec::new();
        }
        let rows = self.rows.iter().flatten();
        let codes = BTreeSet::from_iter(rows.clone().map(|(_, record)| record.code));
        let ids: HashMap<_, _> = rows.map(|(&id, _)| (folded(id), id)).collect();
        strays.retain(|entry| {
            !codes.contains(&entry.id) && !STOCK_MISCASED.contains(&entry.at.text())
        });
        strays.into_iter().filter_map(|entry| Some((entry, *ids.get(&folded(entry.id))?))).collect()
    }

    fn apply_profile(&mut self, id: Rawcode, entry: &'a Entry) {
        let mut has_row = false;
        for record in self.rows.iter_mut().filter_map(|rows| rows.get_mut(&id)) {
            // A profile's `abilList` serves only a row whose table gives none.
            let listed = record
                .cells
                .get(Column::Abilities)
                .filter(|ids| ids.iter().any(|id| !id.is_empty()))
                .cloned();
            record.cells.overlay(&entry.fields);
            if let Some(ids) = listed {
                record.cells.insert(Column::Abilities, ids);
            }
            has_row = true;
        }
        if !has_row {
            // Several stock buffs have a profile section and no row. `X` begins an effect's id.
            let is_buff = matches!(id.to_u32().to_be_bytes(), [b'B' | b'X', ..]);
            let rows = if is_buff { self.rows_mut(Kind::Buff) } else { &mut self.loose_profiles };
            let record = rows.entry(id).or_insert_with(|| Record::empty(entry));
            record.cells.overlay(&entry.fields);
        }
    }
}

/// An id without its case.
pub(super) fn folded(id: Rawcode) -> [u8; 4] {
    id.to_u32().to_be_bytes().map(|byte| byte.to_ascii_lowercase())
}
