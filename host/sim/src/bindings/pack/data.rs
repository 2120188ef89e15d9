//! Rows and settings.

use ability_api::host::{Column, DataServices, ROption, RStr, RString, RawRow};
use ability_api::{Rawcode, Targets, Unit};
use hotcast_model::{AbilityLevel, Cell, LevelColumn};

use crate::packs::Call;

impl DataServices for Call<'_> {
    fn row_number(&mut self, row: RawRow, column: u32) -> f32 {
        let Some(column) = LevelColumn::from_code(column) else { return 0.0 };
        let number = self.level(row).map_or(0.0, |level| level.number(column));
        if number == 0.0 {
            self.read_empty(row, column);
        }
        number
    }

    fn row_id(&mut self, row: RawRow, column: u32, index: u32) -> ROption<Rawcode> {
        let index = index as usize;
        let id = self.level(row).and_then(|level| match Column::from_code(column) {
            Column::Unit => level.units.get(index).copied(),
            Column::Buff => level.buffs.get(index).copied(),
            Column::Effect => level.effects.get(index).copied(),
            _ => data_cell(level, column)?.id(index),
        });
        if let Some(column) = LevelColumn::from_code(column).filter(|_| id.is_none() && index == 0)
        {
            self.read_empty(row, column);
        }
        id.into()
    }

    fn row_text(&mut self, row: RawRow, column: u32) -> RString {
        match self.level(row).and_then(|level| data_cell(level, column)) {
            Some(Cell::Text(text)) => text.as_str().into(),
            _ => RString::new(),
        }
    }

    fn row_targets(&mut self, row: RawRow) -> Targets {
        self.level(row).map(|level| level.targets).unwrap_or_default()
    }

    fn row_of(&mut self, unit: Unit, code: Rawcode) -> ROption<RawRow> {
        let mut abilities =
            self.slot(unit).into_iter().flat_map(|ix| &self.sim.world.units.states[ix].abilities);
        let learned =
            abilities.rfind(|learned| self.sim.rules.code_of(learned.alias) == Some(code));
        learned.map(|learned| RawRow { alias: learned.alias, level: learned.level }).into()
    }

    fn setting(&mut self, name: RStr<'_>) -> ROption<f32> {
        self.sim.rules.tables.settings.number(&name).into()
    }

    fn setting_entry(&mut self, name: RStr<'_>, index: u32) -> ROption<f32> {
        self.sim.rules.tables.settings.list(&name).get(index as usize).copied().into()
    }
}

fn data_cell(level: &AbilityLevel, column: u32) -> Option<&Cell> {
    level.data.get(column.checked_sub(Column::Data.code())? as usize)
}
