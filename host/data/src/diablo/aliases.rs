//! The rows of abilities that stand for skills, so that a skill is learned, ordered and shown as any ability is.

use std::collections::{BTreeMap, HashSet};

use ability_api::diablo::Cell;
use ability_api::{Rawcode, rawcode};
use hotcast_model::diablo::{Diablo, SkillFlags};
use hotcast_model::{AbilityLevel, AbilityRow, Table};

/// The base code that casts a skill.
const CAST_SKILL: Rawcode = rawcode!("Askl");
/// A skill has no range in the game. This one is more than a screen, and less than a missile can be aimed.
const RANGE: f32 = 64.0 * Cell::SIDE;

/// Adds a row for each skill that has a name of its own.
pub(crate) fn with_skills(
    abilities: Table<Rawcode, AbilityRow>,
    tables: &Diablo,
) -> Table<Rawcode, AbilityRow> {
    let order_names: HashSet<String> =
        abilities.rows().iter().flat_map(|row| &row.orders.cast).cloned().collect();
    let mut rows = BTreeMap::from_iter(abilities);
    let mut names = HashSet::new();
    for (id, skill) in tables.skills() {
        let name = skill.name.to_ascii_lowercase();
        if name.is_empty() || !names.insert(name.clone()) {
            continue;
        }
        let alias = aliases(&name)
            .find(|alias| !rows.contains_key(alias))
            .expect("there are more aliases than rows");
        let is_inert = skill.flags.contains(SkillFlags::PASSIVE);
        let mut row = AbilityRow {
            code: if is_inert { alias } else { CAST_SKILL },
            name: skill.name.clone(),
            levels: vec![AbilityLevel { range: RANGE, ..AbilityLevel::default() }],
            is_inert,
            skill: Some(id),
            ..AbilityRow::default()
        };
        // A map's `order = "Blizzard"` is then that order name, which means whichever of the two the unit has.
        row.orders.cast.extend(order_names.get(&name).cloned());
        rows.insert(alias, row);
    }
    rows.into_iter().collect()
}

/// The aliases that a name may have, best first. Saves hold them, so they come from the name and not from its
/// row's position, and this must never change.
fn aliases(name: &str) -> impl Iterator<Item = Rawcode> + use<> {
    const FIRST: u32 = b'!' as u32;
    const COUNT: u32 = 94;
    let hash = name
        .bytes()
        .fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    (0..COUNT.pow(3)).map(move |probe| {
        let number = hash % COUNT.pow(3) + probe;
        let [a, b, c] =
            [COUNT * COUNT, COUNT, 1].map(|place| (FIRST + number / place % COUNT) as u8);
        Rawcode::from_u32(u32::from_be_bytes([b'~', a, b, c]))
    })
}
