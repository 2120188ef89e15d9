//! Telling the statuses and tasks that watch an area who has entered it and who has left.

use ability_api::host::Hook;
use ability_api::{Place, Unit};

use crate::Sim;
use crate::world::{InstanceId, UnitIx, Viewpoint, to_vec};

impl Sim {
    pub(crate) fn run_areas(&mut self) {
        let world = &self.world;
        let mut watchers = Vec::from_iter(world.watchers.keys().map(|&id| {
            let watcher = &world.instances[id];
            (world.precedence(watcher.origin.player), watcher.serial, id)
        }));
        watchers.sort_unstable();
        let mut found = Vec::new();
        for (.., id) in watchers {
            let Some(watcher) = self.world.instances.get(id) else { continue };
            if watcher.paused_at.is_some() || self.world.is_dormant(watcher.kind) {
                continue;
            }
            self.find_occupants(id, &mut found);
            let occupants = found.iter().map(|&(_, ix)| self.world.units.handle(ix));
            self.tell_watcher(id, &Vec::from_iter(occupants));
        }
    }

    /// Nearest first.
    fn find_occupants(&mut self, id: InstanceId, found: &mut Vec<(f32, UnitIx)>) {
        found.clear();
        let watcher = &self.world.instances[id];
        let Some(area) = watcher.declared().area else { return };
        let centre = match area.centre.unwrap_or(Place::Unit(watcher.holder)) {
            Place::Point(point) => Some(to_vec(point)),
            Place::Unit(unit) => {
                self.world.units.find(unit).map(|ix| self.world.units.bodies[ix].at)
            }
        };
        let mask = area.mask.or_else(|| Some(self.rules.level(watcher.origin)?.targets));
        let from = Viewpoint { unit: watcher.origin.caster, player: watcher.origin.player };
        if let Some((centre, mask)) = centre.zip(mask) {
            self.search(centre, area.radius, mask, from, found);
        }
    }

    /// Those who have left come first.
    fn tell_watcher(&mut self, id: InstanceId, occupants: &[Unit]) {
        let mut inside = occupants.to_vec();
        inside.sort_unstable();
        let before = match self.world.instances[id].declared().area {
            Some(_) => self.world.watchers.insert(id, inside.clone()),
            None => self.world.watchers.remove(&id),
        };
        let before = before.unwrap_or_default();
        let left = before.iter().filter(|unit| inside.binary_search(unit).is_err());
        let entered = occupants.iter().filter(|unit| before.binary_search(unit).is_err());
        for (&unit, hook) in
            left.map(|it| (it, Hook::Leave)).chain(entered.map(|it| (it, Hook::Enter)))
        {
            if self.is_listening(id, hook) {
                self.call_instance(id, hook, |request| request.aimed(Place::Unit(unit).into()));
                self.settle();
            }
        }
    }
}
