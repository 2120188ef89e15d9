//! Attacks.

use ability_api::Unit;
use ability_api::host::{ROption, WeaponServices};

use crate::mechanics::strikes::Release;
use crate::packs::Call;

impl WeaponServices for Call<'_> {
    fn attack_now(&mut self, attacker: Unit, target: Unit, is_extra: bool) -> bool {
        self.missing.note_action();
        let why = if is_extra { Release::Extra } else { Release::Cast(self.request.origin) };
        self.living(attacker).is_some_and(|ix| self.sim.strike_now(ix, target, why))
    }

    fn dodge(&mut self, unit: Unit) {
        self.sim.dodge(unit);
    }

    fn interrupt(&mut self, unit: Unit) {
        if let Some(ix) = self.sim.world.units.find_living(unit) {
            self.sim.interrupt_cast(ix);
        }
    }

    fn attack_target(&mut self, unit: Unit) -> ROption<Unit> {
        let foe = self.living(unit).and_then(|ix| self.sim.world.units.orders[ix].foe);
        foe.filter(|&foe| self.living(foe).is_some()).into()
    }
}
