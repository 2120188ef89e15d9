//! The clash as a bare loop, with no paths, orders, vision or abilities: a floor for the engine's cost.
//!
//! Its units push each other apart, so its crowds overlap and its fight is not the engine's. The fight
//! is chaotic, so reordering any of the arithmetic changes its totals.

mod buckets;

use glam::Vec2;

use super::clash::{self, Formation};
use buckets::Buckets;

/// 1.35 s.
const COOLDOWN_TICKS: u8 = 27;
/// 300 ms.
const SCAN_TICKS: usize = 6;
/// How far a speed of 300 goes in a tick.
const STRIDE: f32 = 15.0;
const ACQUISITION: f32 = 500.0;
const DIAMETER: f32 = 32.0;
/// A unit stands still while another is this near, within 60 degrees of its heading.
const BLOCKED_WITHIN: f32 = 30.0;
/// The free ground round the two blocks.
const MARGIN: f32 = 1024.0;

#[derive(Clone, Copy)]
struct Fighter {
    at: Vec2,
    /// Its latest stride, taken or not.
    heading: Vec2,
    life: i32,
    foe: Option<u32>,
    cooldown: u8,
    is_blocked: bool,
}

impl Fighter {
    fn is_alive(&self) -> bool {
        self.life > 0
    }

    fn reaches(&self, other: &Self) -> bool {
        self.at.distance_squared(other.at) <= clash::RANGE * clash::RANGE
    }
}

pub(super) struct BareClash {
    /// The western side, then the eastern.
    fighters: Vec<Fighter>,
    per_side: usize,
    goals: [Vec2; 2],
    sides: [Buckets; 2],
    everyone: Buckets,
    ticks: usize,
}

impl BareClash {
    pub(super) fn new(formation: Formation) -> Self {
        let (per_side, rank, width) = (formation.per_side, formation.rank(), formation.width());
        let size = Vec2::new(2.0 * width + clash::GAP, width) + 2.0 * MARGIN;
        let centre = size / 2.0;
        let fighter = |outwards: f32, number: usize| {
            let depth = clash::GAP / 2.0 + (number / rank) as f32 * clash::SPACING;
            let across = (number % rank) as f32 * clash::SPACING - width / 2.0;
            Fighter {
                at: centre + Vec2::new(outwards * depth, across),
                heading: Vec2::ZERO,
                life: clash::LIFE,
                foe: None,
                cooldown: 0,
                is_blocked: false,
            }
        };
        let side = |outwards| (0..per_side).map(move |number| fighter(outwards, number));
        Self {
            fighters: side(-1.0).chain(side(1.0)).collect(),
            per_side,
            goals: [1.0, -1.0].map(|way| centre + Vec2::X * way * formation.offset()),
            sides: [(); 2].map(|()| Buckets::new(size, 256.0, per_side)),
            everyone: Buckets::new(size, 64.0, 2 * per_side),
            ticks: 0,
        }
    }

    pub(super) fn tick(&mut self) {
        self.choose_foes();
        self.strike_or_walk();
        self.push_apart();
        self.ticks += 1;
    }

    pub(super) fn damage(&self) -> i32 {
        self.fighters.iter().map(|fighter| clash::LIFE - fighter.life.max(0)).sum()
    }

    pub(super) fn deaths(&self) -> usize {
        self.fighters.iter().filter(|fighter| !fighter.is_alive()).count()
    }

    pub(super) fn survivors(&self) -> Vec<Vec2> {
        living(&self.fighters, 0).map(|(_, at)| at).collect()
    }

    /// Each unit looks for the nearest enemy on its own beat, unless it has one in reach.
    fn choose_foes(&mut self) {
        let (west, east) = self.fighters.split_at(self.per_side);
        self.sides[0].fill(living(west, 0));
        self.sides[1].fill(living(east, self.per_side as u32));
        for number in (self.ticks % SCAN_TICKS..self.fighters.len()).step_by(SCAN_TICKS) {
            let fighter = &self.fighters[number];
            let foe = fighter.foe.map(|foe| &self.fighters[foe as usize]);
            if !fighter.is_alive() || foe.is_some_and(|foe| foe.is_alive() && fighter.reaches(foe))
            {
                continue;
            }
            let (mut nearest, mut least) = (None, ACQUISITION * ACQUISITION);
            let enemies = &self.sides[usize::from(number < self.per_side)];
            enemies.each_near(fighter.at, ACQUISITION, |enemy, apart| {
                if apart.length_squared() < least {
                    (nearest, least) = (Some(enemy), apart.length_squared());
                }
            });
            self.fighters[number].foe = nearest;
        }
    }

    fn strike_or_walk(&mut self) {
        let fighters = &mut self.fighters[..];
        for number in 0..fighters.len() {
            if !fighters[number].is_alive() {
                continue;
            }
            let foe = fighters[number].foe.filter(|&foe| fighters[foe as usize].is_alive());
            let goal = self.goals[usize::from(number >= self.per_side)];
            let toward = foe.map_or(goal, |foe| fighters[foe as usize].at) - fighters[number].at;
            let (fighter, squared) = (&mut fighters[number], toward.length_squared());
            (fighter.foe, fighter.cooldown) = (foe, fighter.cooldown.saturating_sub(1));
            if let Some(foe) = foe.filter(|_| squared <= clash::RANGE * clash::RANGE) {
                if fighter.cooldown == 0 {
                    fighter.cooldown = COOLDOWN_TICKS;
                    fighters[foe as usize].life -= clash::DAMAGE;
                }
            } else if squared > STRIDE * STRIDE {
                fighter.heading = toward * (STRIDE / squared.sqrt());
                if !fighter.is_blocked {
                    fighter.at += fighter.heading;
                }
            }
        }
    }

    /// Each of two units that overlap gives way by half.
    fn push_apart(&mut self) {
        self.everyone.fill(living(&self.fighters, 0));
        for &(number, at) in self.everyone.entries() {
            let fighter = &mut self.fighters[number as usize];
            let (heading, mut push, mut is_blocked) = (fighter.heading, Vec2::ZERO, false);
            self.everyone.each_near(at, DIAMETER, |other, apart| {
                let squared = apart.length_squared();
                if squared >= DIAMETER * DIAMETER || other == number {
                    return;
                }
                if squared > 1e-6 {
                    let distance = squared.sqrt();
                    push += apart * ((DIAMETER - distance) * 0.5 / distance);
                    is_blocked |= (distance < BLOCKED_WITHIN)
                        & (apart.dot(heading) < -STRIDE / 2.0 * distance);
                } else {
                    push.x += if number < other { 1.0 } else { -1.0 };
                }
            });
            (fighter.at, fighter.is_blocked) = (fighter.at + push, is_blocked);
        }
    }
}

/// The numbers, counted from `first`, and the places of those who are alive.
fn living(fighters: &[Fighter], first: u32) -> impl Iterator<Item = (u32, Vec2)> + Clone {
    let numbered = (first..).zip(fighters);
    numbered.filter(|(_, fighter)| fighter.is_alive()).map(|(number, fighter)| (number, fighter.at))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The totals are those of the independent program that defines the workload.
    #[test]
    fn it_fights_the_standard_fight() {
        let mut bare = BareClash::new(Formation::of(200));
        (0..600).for_each(|_| bare.tick());
        assert_eq!((bare.damage(), bare.deaths(), bare.survivors().len()), (38_640, 76, 124));
    }
}
