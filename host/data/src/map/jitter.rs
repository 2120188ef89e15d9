//! Moving units a little from their places, so that each seed is another fight.

use glam::Vec2;
use hotcast_model::{Scenario, Tables};
use xxhash_rust::xxh3::xxh3_64_with_seed;

/// Moves each unit by up to `distance` on each axis, as its scenario's seed has it. Structures stay where they are.
pub(super) fn apply(scenario: &mut Scenario, tables: &Tables, distance: f32) {
    if distance == 0.0 {
        return;
    }
    let [low, high] = scenario.bounds;
    for (number, placement) in scenario.units.iter_mut().enumerate() {
        if tables.units.get(placement.unit_type).is_some_and(|row| row.footprint.is_some()) {
            continue;
        }
        for (member, at) in placement.positions.iter_mut().enumerate() {
            let ticket = [number, member].map(|part| (part as u64).to_le_bytes());
            let bits = xxh3_64_with_seed(ticket.as_flattened(), scenario.seed);
            let share = |bits: u64| f32::from(bits as u16) / f32::from(u16::MAX) * 2.0 - 1.0;
            *at = (*at + Vec2::new(share(bits), share(bits >> 32)) * distance).clamp(low, high);
        }
    }
}
