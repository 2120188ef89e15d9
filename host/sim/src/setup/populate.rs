//! Beginning a map. The World Editor writes its units and items twice, in files of their own and as calls
//! in the script, and some destructables too. Each is to be in the world once.

use hotcast_model::{EventKind, Placement, Scenario};

use crate::Sim;
use crate::error::SetupError;
use crate::events::script::Scripting;
use crate::world::{EditorPlacements, is_near};

impl Scripting {
    /// Readies a map's script, and changes nothing if that fails.
    pub(crate) fn load(&mut self, scenario: &Scenario) -> Result<(), SetupError> {
        let compiled = scenario.script.as_ref().map(|script| match &mut self.language {
            Some(language) => language.compile(script),
            None => Err("this simulation cannot run scripts".into()),
        });
        self.interpreter = compiled.transpose().map_err(SetupError::Script)?;
        Ok(())
    }
}

impl Sim {
    /// Fills an empty world.
    pub(crate) fn populate(&mut self, scenario: &Scenario) {
        for message in &scenario.notices {
            self.notice(|_| EventKind::Warning { message: message.clone() });
        }
        let is_scripted = self.scripting.interpreter.is_some();
        let mut opening = EditorPlacements::default();
        self.is_placing = true;
        for placement in scenario.units.iter().filter(|unit| !(is_scripted && unit.is_editors)) {
            self.place(placement, false);
        }
        for placement in &scenario.destructables {
            let placed =
                self.place(placement, true).filter(|_| is_scripted && placement.is_editors);
            let spot = placed.zip(placement.positions.last());
            opening.destructables.extend(spot.map(|(unit, &at)| (placement.unit_type, at, unit)));
        }
        let items = scenario.items.iter().filter(|item| !(is_scripted && item.is_editors));
        items.for_each(|item| _ = self.place_item(item));
        self.is_placing = false;
        if is_scripted {
            self.populate_by_script(scenario, opening);
        }
    }

    /// A script that makes any of the editor's units is taken to make all that it wants, and so for items.
    fn populate_by_script(&mut self, scenario: &Scenario, opening: EditorPlacements) {
        self.start_passives();
        self.scripting.opening = Some(opening);
        self.begin_script();
        let made = self.scripting.opening.take().unwrap_or_default();

        let units = scenario.units.iter().filter(|unit| unit.is_editors);
        let is_made = |unit: &Placement| {
            let mut own = made.units.iter().filter(|(player, _)| *player == unit.player);
            own.any(|&(_, at)| unit.positions.iter().any(|&spot| is_near(spot, at)))
        };
        self.is_placing = true;
        if !units.clone().any(is_made) {
            units.for_each(|unit| _ = self.place(unit, false));
        }
        let items = scenario.items.iter().filter(|item| item.is_editors);
        if !items.clone().any(|item| made.items.iter().any(|&at| is_near(item.at, at))) {
            items.for_each(|item| _ = self.place_item(item));
        }
        self.is_placing = false;
    }
}
