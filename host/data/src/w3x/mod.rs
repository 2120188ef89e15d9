//! The world of a Warcraft III map: its players, land, placements and texts.
//!
//! Damage to a file that the game needs is an error. Protected maps spoil the files that only the
//! World Editor reads, so damage to one of those costs only that file, with a notice.

mod chance;
mod doodads;
mod fields;
mod info;
mod pathing;
mod populate;
mod regions;
mod strings;
mod terrain;
mod units;
mod widget;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use glam::Vec2;
use hotcast_frame::Land;
use hotcast_model::TerrainGrid;

pub(crate) use info::{DataSet, Info, Language};
pub(crate) use strings::Strings;

use crate::{Error, Source};
use doodads::PlacedDoodad;
use regions::Region;
use units::PlacedUnit;

pub(crate) const INFO: &str = "war3map.w3i";
pub(crate) const TERRAIN: &str = "war3map.w3e";
const PATHING: &str = "war3map.wpm";
/// What the earliest maps have in place of `PATHING`.
const PATHING_PICTURE: &str = "war3mapPath.tga";
const DOODADS: &str = "war3map.doo";
const UNITS: &str = "war3mapUnits.doo";
const REGIONS: &str = "war3map.w3r";

/// The files of a map that its world is read from.
pub(crate) const MEMBERS: [&str; 7] =
    [INFO, TERRAIN, PATHING, PATHING_PICTURE, DOODADS, UNITS, REGIONS];

/// All that the World Editor has put on a map, before any tables are consulted.
#[derive(Debug)]
pub(crate) struct World {
    pub(crate) info: Info,
    /// It has no doodads yet, since only tables can tell them from destructables.
    land: Land,
    terrain_grid: Arc<TerrainGrid>,
    doodads: Vec<PlacedDoodad>,
    units: Vec<PlacedUnit>,
    regions: Vec<Region>,
    notices: Vec<String>,
}

impl World {
    /// Reads those of [`MEMBERS`] that `find` has. `map` is the archive or folder, for messages.
    pub(crate) fn parse<'a>(
        map: &Path,
        find: impl Fn(&str) -> Option<&'a Source>,
    ) -> Result<Self, Error> {
        let find = |name| find(name).filter(|source| !source.bytes.is_empty());
        let mut notices = Vec::new();
        let mut lacks =
            |name, so| notices.push(format!("{} has no {name}, so {so}", map.display()));
        let info = find(INFO).map(Info::parse).transpose()?;
        let mut land = match (find(TERRAIN), &info) {
            (Some(source), _) => terrain::read(source)?,
            (None, Some(info)) => {
                lacks(TERRAIN, "its ground is flat");
                terrain::flat(info).map_err(|cause| Error::in_file(map, cause))?
            }
            (None, None) => {
                return Err(Error::in_file(map, format!("it has neither {INFO} nor {TERRAIN}"))
                    .help("check that it is a Warcraft III map"));
            }
        };
        let has_info = info.is_some();
        if !has_info {
            lacks(INFO, "it has no alliances");
        }
        let mut info = info.unwrap_or_default();
        land.start = info.first_start();

        let pathing = match (find(PATHING), find(PATHING_PICTURE)) {
            (Some(source), _) => Some(pathing::read(source, &land)),
            (None, picture) => picture.map(|source| pathing::read_picture(source, &land)),
        };
        let surfaces = spare(pathing, "paths follow the terrain alone", &mut notices);
        let surfaces = surfaces.unwrap_or_else(|| pathing::derive(&land));
        let terrain_grid =
            TerrainGrid::new(&land, &surfaces).map_err(|cause| Error::in_file(map, cause))?;

        let doodads = find(DOODADS).map(doodads::read).transpose()?.unwrap_or_default();
        let units = find(UNITS).map(units::read);
        let units = spare(units, "only the script places units", &mut notices).unwrap_or_default();
        let regions = spare(find(REGIONS).map(regions::read), "it is passed over", &mut notices);
        if !has_info && units.iter().any(PlacedUnit::is_of_a_wide_map) {
            info.player_slots = info::MANY_SLOTS;
        }
        let (terrain_grid, regions) = (Arc::new(terrain_grid), regions.unwrap_or_default());
        Ok(Self { info, land, terrain_grid, doodads, units, regions, notices })
    }

    /// The letter of its tileset.
    pub(crate) fn tileset(&self) -> char {
        self.land.tileset
    }

    /// The south-west and north-east corners of the land, its boundary included.
    pub(crate) fn bounds(&self) -> [Vec2; 2] {
        [self.land.origin, self.land.origin + terrain::tiles(&self.land).as_vec2() * Land::TILE]
    }

    /// The centre of each region by its name. Of two with one name, the first counts.
    pub(crate) fn region_centres(&self) -> BTreeMap<String, Vec2> {
        let centre =
            |Region { name, bounds: [low, high], .. }: &Region| (name.clone(), low.midpoint(*high));
        self.regions.iter().rev().map(centre).collect()
    }
}

/// What was read of a file that the map can do without. An error becomes a notice of what happens `instead`.
fn spare<T>(read: Option<Result<T, Error>>, instead: &str, notices: &mut Vec<String>) -> Option<T> {
    read?.map_err(|error| notices.push(format!("{error}; {instead}"))).ok()
}
