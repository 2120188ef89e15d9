//! A unit's derived stats. They are an index, and are never saved.

use ability_api::{Conditions, Targets, Traits};
use glam::Vec2;

/// What follows from a unit's row and live modifiers. `mechanics/stats.rs` works it out.
#[derive(Clone, Copy, Default)]
pub(crate) struct Stats {
    /// Its position in the table of units or of destructables.
    pub(crate) row: u32,
    /// Whether a script has edited that row for this unit.
    pub(crate) has_edited_row: bool,
    pub(crate) is_destructable: bool,
    /// Whether it is in any of Diablo II's states.
    pub(crate) has_states: bool,
    /// Whether its state has a say in its height. Most units' states need not be read to draw them.
    pub(crate) has_own_height: bool,
    pub(crate) traits: Traits,
    pub(crate) conditions: Conditions,
    /// The mask tokens that it satisfies, other than relations.
    pub(crate) tokens: Targets,
    /// Zero if it has a footprint.
    pub(crate) radius: f32,
    /// Half the size of the ground that it blocks; zero for most.
    pub(crate) footprint: Vec2,
    pub(crate) flies: bool,
    pub(crate) speed: f32,
    /// The cosine and sine of the most that it turns in a tick.
    pub(crate) turn: Vec2,
    pub(crate) armor: f32,
    pub(crate) attack_speed: f32,
    pub(crate) damage_bonus: f32,
    /// The factors on the cooldowns that it starts and on the mana that it pays.
    pub(crate) cooldown_factor: f32,
    pub(crate) cost_factor: f32,
    /// Zero if it cannot attack.
    pub(crate) acquisition: f32,
    /// By day and by night.
    pub(crate) sight: [f32; 2],
    pub(crate) true_sight: f32,
    pub(crate) scale: f32,
    pub(crate) item_slots: u8,
    pub(crate) weapons: [Option<Reach>; 2],
}

impl Stats {
    /// Whether it never moves, and blocks paths rather than other bodies.
    #[inline]
    pub(crate) fn is_fixed(&self) -> bool {
        self.footprint != Vec2::ZERO
    }

    #[inline]
    pub(crate) fn is_illusion(&self) -> bool {
        self.traits.contains(Traits::ILLUSION)
    }

    /// The first weapon that it can use.
    #[inline]
    pub(crate) fn main_weapon(&self) -> Option<Reach> {
        self.weapons[0].or(self.weapons[1])
    }

    /// Whether it and other walkers bump into each other.
    #[inline]
    pub(crate) fn is_solid(&self) -> bool {
        self.radius > 0.0
            && !self.flies
            && !self.conditions.intersects(Conditions::PHASING | Conditions::ABSENT)
    }

    #[inline]
    pub(crate) fn can_act(&self) -> bool {
        !self.conditions.intersects(Conditions::STUNNED | Conditions::PAUSED)
    }

    #[inline]
    pub(crate) fn can_move(&self) -> bool {
        self.speed > 0.0
            && self.can_act()
            && !self.conditions.intersects(Conditions::ROOTED | Conditions::PUSHED)
    }
}

/// The part of a weapon that decides whom it can hit.
#[derive(Clone, Copy)]
pub(crate) struct Reach {
    pub(crate) targets: Targets,
    pub(crate) range: f32,
    pub(crate) min_range: f32,
    pub(crate) is_magic: bool,
}
