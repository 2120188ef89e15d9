//! A hash of a run that every release takes in the same way.

use hotcast_model::{Report, UnitReport};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

/// Hashes of the chief facts in a [`Report`]. A digest covers all state, and so changes whenever a release
/// adds to that. Recordings hold these too, so what goes into them must never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct StableChecksum {
    units: u64,
    players: u64,
    missiles: u32,
}

impl StableChecksum {
    /// The ticks from one to the next in a recording.
    pub(crate) const INTERVAL: u32 = 100;

    pub(crate) fn of(report: &Report) -> Self {
        let units = report.units.iter().map(|(name, unit)| {
            let UnitReport { r#type, player, alive, at, life, mana, statuses, items, .. } = unit;
            let items = Vec::from_iter(items.iter().map(|item| (&item.r#type, item.charges)));
            (name, r#type, player, alive, at, life, mana, statuses, items)
        });
        let players = report.players.iter().map(|(number, it)| (number, it.gold, it.lumber));
        Self {
            units: in_any_order(units),
            players: in_any_order(players),
            missiles: report.missiles,
        }
    }

    /// The parts in which `other` differs, in words.
    pub(crate) fn differences(&self, other: &Self) -> Vec<&'static str> {
        let parts = [
            (self.units != other.units, "units' positions, life, mana, statuses or items"),
            (self.players != other.players, "players' gold and lumber"),
            (self.missiles != other.missiles, "missiles"),
        ];
        parts.into_iter().filter_map(|(differs, part)| differs.then_some(part)).collect()
    }
}

fn in_any_order(facts: impl Iterator<Item = impl Serialize>) -> u64 {
    let hash = |fact| xxh3_64(&postcard::to_stdvec(&fact).expect("plain data serialises"));
    facts.map(hash).fold(0, u64::wrapping_add)
}

#[cfg(test)]
mod tests {
    use ability_api::Millis;
    use hotcast_model::{ItemReport, PlayerReport, StateHash};

    use super::*;

    #[test]
    fn the_bytes_that_are_hashed_are_those_of_the_first_release() {
        let unit = UnitReport {
            r#type: "hfoo".into(),
            player: 3,
            alive: true,
            at: [1.0, -2.0],
            life: 0.5,
            statuses: vec!["Bprg".into()],
            items: vec![ItemReport { r#type: "spro".into(), charges: 2 }],
            ..UnitReport::default()
        };
        let report = Report {
            time: Millis::ZERO,
            hash: StateHash(0),
            units: vec![("a".into(), unit)],
            players: vec![(3, PlayerReport { gold: 5, lumber: -1, ..PlayerReport::default() })],
            items: Vec::new(),
            effects: Vec::new(),
            lightning: Vec::new(),
            missiles: 7,
            missile_rows: [].into(),
            loops: Vec::new(),
        };
        let numbers = [1.0, -2.0, 0.5, 0.0].map(f32::to_le_bytes);
        let unit =
            [b"\x01a\x04hfoo\x03\x01", numbers.as_flattened(), b"\x01\x04Bprg\x01\x04spro\x02"];
        let expected = StableChecksum {
            units: xxh3_64(&unit.concat()),
            players: xxh3_64(&[3, 10, 1]),
            missiles: 7,
        };
        assert_eq!(StableChecksum::of(&report), expected);
    }
}
