//! What `StoreUnit` keeps of a unit, and what `RestoreUnit` makes of that.

use glam::Vec2;
use hotcast_model::Attribute;

use crate::machine::Machine;
use crate::state::{StoredHero, StoredUnit};
use crate::value::Handle;

const ATTRIBUTES: [Attribute; 3] =
    [Attribute::Strength, Attribute::Agility, Attribute::Intelligence];

impl Machine<'_, '_> {
    pub(super) fn describe(&self, unit: Handle) -> Option<StoredUnit> {
        let actor = self.actor(unit)?;
        let items = actor.items().filter_map(|item| self.world.item(item));
        let skills = actor.row().skills.iter().map(|&skill| (skill, actor.ability_level(skill)));
        let hero = actor.row().hero.map(|_| StoredHero {
            experience: actor.experience(),
            skill_points: actor.skill_points(),
            skills: skills.filter(|&(_, level)| level > 0).collect(),
            attributes: ATTRIBUTES.map(|which| actor.attribute(which, false)),
            life: actor.life(),
            mana: actor.mana(),
        });
        Some(StoredUnit {
            unit_type: actor.unit_type(),
            items: items.map(|item| (item.item_type, item.charges)).collect(),
            hero: hero.map(Box::new),
        })
    }

    pub(super) fn recreate(
        &mut self,
        stored: Handle,
        owner: Handle,
        at: Vec2,
        facing: f32,
    ) -> Option<Handle> {
        let StoredUnit { unit_type, items, hero } = self.get::<StoredUnit>(stored)?.clone();
        let made = self.create_unit(owner, unit_type, at, facing)?;
        self.act_on(made, |world, unit| {
            if let Some(hero) = &hero {
                world.set_experience(unit, hero.experience);
                for &(skill, level) in &hero.skills {
                    world.set_ability(unit, skill, level);
                }
                world.set_skill_points(unit, hero.skill_points);
                for (which, value) in ATTRIBUTES.into_iter().zip(hero.attributes) {
                    world.set_attribute(unit, which, value);
                }
            }
            for (item_type, charges) in items {
                if let Some(item) = world.create_item(item_type, at) {
                    world.set_charges(item, charges);
                    world.give_item(unit, item);
                }
            }
            // These come last, since items move their maximums. A hero that was dead comes back whole.
            if let Some(hero) = hero.filter(|hero| hero.life > 0.0) {
                world.set_life(unit, hero.life);
                world.set_mana(unit, hero.mana);
            }
        })?;
        Some(made)
    }
}
