//! What the tick takes for granted about a world, checked when one comes from outside.

use ability_api::Millis;
use hotcast_model::Scenario;

use super::{InstanceId, KindId, Name, Payload, Push, Role, Whereabouts, World};

impl World {
    /// Sizes the unsaved columns, and says what is wrong if the saved state contradicts itself.
    pub(crate) fn check(&mut self) -> Result<(), &'static str> {
        let require = |holds: bool, otherwise| if holds { Ok(()) } else { Err(otherwise) };
        let [low, high] = self.bounds;
        require(self.step > Millis::ZERO, "its step is zero")?;
        require(self.step <= Scenario::LONGEST_STEP, "its step is longer than a map's can be")?;
        require(
            low.cmple(high).all() && (high - low).max_element().floor() <= Scenario::LONGEST_SIDE,
            "its map has no valid size",
        )?;
        require(
            self.units.fit_columns() && self.units.slots.is_consistent(),
            "its units do not add up",
        )?;
        require(self.instances.is_consistent(), "its statuses and tasks do not add up")?;

        require(self.items.is_consistent(), "its items do not add up")?;

        let units = &self.units;
        for ix in units.indices() {
            let (body, vitals) = (&units.bodies[ix], &units.vitals[ix]);
            require(
                units.is_present(ix) == units.slots.is_in_use(ix.0),
                "its units do not add up",
            )?;
            let is_placed = !units.is_present(ix) || self.clamp(body.at) == body.at;
            let numbers =
                [vitals.life, vitals.mana, vitals.max_life, vitals.max_mana, body.facing.length()];
            let is_sound = is_placed && numbers.iter().all(|number| number.is_finite());
            require(is_sound, "a unit has impossible numbers")?;
            // A block's members were all in the world at once, and slots are never given back.
            let is_numbered_soundly = match units.states[ix].name {
                Name::Member(_, index) => (index as usize) < units.slots.len(),
                _ => true,
            };
            require(is_numbered_soundly, "a unit is of a block larger than the world")?;
            let is_carried = |&id| {
                self.items
                    .get(id)
                    .is_some_and(|item| item.whereabouts == Whereabouts::Carried(units.handle(ix)))
            };
            require(
                units.states[ix].items.iter().all(is_carried),
                "a unit lists an item that it does not carry",
            )?;
            let is_its_own = |id| {
                let status = self.instances.get(id);
                status.is_some_and(|status| {
                    status.role == Role::Status && status.holder == units.handle(ix)
                })
            };
            require(
                units.states[ix].attached.iter().all(is_its_own),
                "a unit lists a status that is not on it",
            )?;
        }

        let is_sound =
            |(&unit, push): (_, &Push)| units.find_living(unit).is_some() && push.speed > 0.0;
        require(self.pushes.iter().all(is_sound), "a forced movement has impossible numbers")?;

        let watches = |id: &InstanceId| self.instances.get(*id).is_some();
        require(self.watchers.keys().all(watches), "an area has no status or task")?;

        let is_known = |kind: KindId| (kind.0 as usize) < self.kinds.len();
        let instances_hold = self.instances.iter().all(|(_, instance)| {
            let repeats = instance.role == Role::Status && instance.tick_at.is_some();
            is_known(instance.kind)
                && instance.aura.is_none_or(|(kind, _)| is_known(kind))
                && (!repeats || instance.period() > Millis::ZERO)
        });
        let missiles_hold = self.missiles.iter().all(|missile| match missile.payload {
            Payload::Spell { kind, .. } => is_known(kind),
            Payload::Attack { .. } => true,
        });
        let shots_hold = self.volley.shots.iter().all(|(shot, details)| shot.is_sound(details));
        require(
            self.zones.iter().all(|zone| zone.bounds[0].cmple(zone.bounds[1]).all()),
            "a zone has no valid size",
        )?;
        require(
            instances_hold && missiles_hold && shots_hold,
            "a status, task or missile has impossible numbers",
        )?;

        // One tick would have to make up every run that was missed.
        let is_overdue = self.instances.iter().any(|(_, instance)| {
            let now = self.kinds[instance.kind.0 as usize].dormant_since.unwrap_or(self.now);
            let clock = instance.clock(now);
            instance.tick_at.is_some_and(|tick_at| clock - tick_at > Scenario::LONGEST_STEP)
        });
        require(!is_overdue, "a status or task is long overdue")
    }
}
