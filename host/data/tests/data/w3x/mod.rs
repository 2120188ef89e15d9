//! The world of a Warcraft III map.

mod damage;
mod files;
mod land;
mod made;
mod placements;
mod samples;

use hotcast_data::{Error, MapFile, Source, compile};
use hotcast_model::Scenario;

const TYPES: &str = "
[unit_type.u000]
abilList = 'Aone'
[unit_type.u001]
[unit_type.H000]
[unit_type.ngol]
[destructable_type.B000]
[item_type.I000]
[item_type.I001]
[ability.Aone]
code = 'Aone'
[ability.Atwo]
code = 'Atwo'
levels = 3
";

/// The name and bytes of each of a map's files.
type Members<'a> = [(&'a str, Vec<u8>)];

/// What a TOML map begins as, over a base of those files.
fn open_under(toml: &str, members: &Members<'_>) -> Result<Scenario, Error> {
    let own =
        [Source::new("map.toml", format!("base = 'm.w3x'\n{toml}")), Source::new("m.w3x", [])];
    let members =
        members.iter().map(|(name, bytes)| Source::new(format!("m.w3x/{name}"), &**bytes));
    let map = MapFile::parse_all(&Vec::from_iter(own.into_iter().chain(members)))?;
    map.scenario(&compile(&[], &[], Some(&map))?.tables)
}

#[track_caller]
fn open(members: &Members<'_>) -> Scenario {
    open_under(TYPES, members).map_err(|error| error.to_string()).unwrap()
}
