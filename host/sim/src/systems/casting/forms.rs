//! Changes of form. A map may place a unit in a form without the ability that leads to it.

use ability_api::Rawcode;
use hotcast_model::AbilityLevel;

use crate::Sim;
use crate::world::UnitIx;

impl Sim {
    /// Gives a unit the change of form that has this order name and its type as one of its forms, unless it has
    /// such a one. Says which it gained. No pack's call may be in progress.
    pub(crate) fn gain_form(&mut self, ix: UnitIx, order: &str) -> Option<Rawcode> {
        let state = &self.world.units.states[ix];
        let has_its_type = |level: &AbilityLevel| {
            let forms =
                [level.data.first().and_then(|cell| cell.id(0)), level.units.first().copied()];
            forms.contains(&Some(state.unit_type.0))
        };
        let fitting = self.rules.tables.abilities.iter().filter_map(|(alias, row)| {
            self.packs.ability(row.code).filter(|&handler| self.packs.export(handler).is_form)?;
            let names = self.rules.order_names(alias)?;
            names.cast.iter().chain(&names.turn_off).find(|&name| name == order)?;
            Some((alias, row.levels.iter().position(has_its_type)? as u32 + 1))
        });
        let fitting = Vec::from_iter(fitting);
        let lacks_all = fitting.iter().all(|&(alias, _)| state.learned(alias).is_none());
        let &(alias, level) = fitting.first().filter(|_| lacks_all)?;
        self.learn(ix, alias, level).ok()?;
        // Its passive tells which form the unit is in.
        self.settle();
        Some(alias)
    }
}
