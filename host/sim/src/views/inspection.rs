use ability_api::{Millis, Switch, Unit};
use hotcast_frame::Id;
use hotcast_model::{AbilityButton, Inspection, StatusLine};

use crate::Sim;
use crate::world::{Cooldown, Learned, UnitIx};

impl Sim {
    /// The name that commands call a figure by.
    pub fn name_of(&self, figure: Id) -> Option<String> {
        self.world.units.find(Unit::from_bits(figure.0)).map(|ix| self.world.name(ix))
    }

    /// What the window shows about a figure.
    pub fn inspect(&self, figure: Id) -> Option<Inspection> {
        let ix = self.world.units.find(Unit::from_bits(figure.0))?;
        let statuses = self.world.statuses(ix).filter_map(|status| {
            let buff = status.buff?;
            let name = self.rules.tables.buffs.get(buff).map(|row| row.name.as_str());
            let remaining =
                (status.expires != Millis::FOREVER).then(|| status.expires - self.world.now);
            Some(StatusLine { name: title(name.unwrap_or_default(), buff), remaining })
        });
        let states = self.world.states(ix).iter();
        let states = states
            .map(|state| StatusLine { name: state.name.clone(), remaining: state.remaining() });
        let sheet = &self.world.units.sheets[ix];
        Some(Inspection {
            id: figure,
            name: self.world.name(ix),
            title: title(&self.rules.row(&self.world, ix).name, sheet.unit_type),
            report: self.unit_report(ix, &[]),
            abilities: sheet
                .abilities
                .iter()
                .filter_map(|learned| self.button(ix, learned))
                .collect(),
            statuses: statuses.chain(states).collect(),
        })
    }

    fn button(&self, ix: UnitIx, learned: &Learned) -> Option<AbilityButton> {
        let row = self
            .rules
            .tables
            .abilities
            .get(learned.alias)
            .filter(|row| self.packs.claims(row.code))?;
        let export = self.packs.ability(row.code).map(|handler| self.packs.export(handler));
        let numbers = row.level(learned.level);
        Some(AbilityButton {
            alias: learned.alias,
            name: title(&row.name, learned.alias),
            hotkey: row.hotkey,
            level: learned.level,
            target: export.map(|export| export.target),
            switch: export.map_or(Switch::None, |export| export.switch),
            on: learned.on,
            cost: numbers.cost,
            range: numbers.range,
            area: numbers.area,
            cooldown: Millis::from_seconds(numbers.cooldown),
            ready_in: self.world.units.sheets[ix].ready_at(Cooldown::Ability(row.code))
                - self.world.now,
        })
    }
}

fn title(name: &str, id: impl ToString) -> String {
    if name.is_empty() { id.to_string() } else { name.into() }
}
