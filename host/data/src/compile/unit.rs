//! Types of unit and destructable.

use ability_api::{DefenseType, Millis, Traits};
use glam::Vec2;
use hotcast_model::{Attribute, Clip, Finish, HeroRow, Medium, RegenWhen, TerrainGrid, UnitRow};

use super::reader::{ANY, NOT_NEGATIVE, Reader, Words};
use super::{art, weapon};
use crate::rows::{Column, Value};
use crate::store::file_name;
use crate::{Error, limits};

/// What a row that lacks a column gets. A column that is there but empty is 0.
mod usual {
    pub(super) const LIFE: f32 = 100.0;
    pub(super) const SPEED: f32 = 300.0;
    pub(super) const COLLISION: f32 = 16.0;
    pub(super) const SIGHT: f32 = 1400.0;
    pub(super) const ACQUISITION: f32 = 500.0;
}

/// The bits of `deathType`.
const CAN_BE_RAISED: u32 = 1;
const DECAYS: u32 = 2;

const UNIT_KINDS: &Words<Traits> = &[
    ("ground", Traits::GROUND),
    ("air", Traits::AIR),
    ("structure", Traits::STRUCTURE),
    ("ward", Traits::WARD),
];

const DESTRUCTABLE_KINDS: &Words<Traits> = &[
    ("tree", Traits::TREE),
    ("debris", Traits::DEBRIS),
    ("wall", Traits::WALL),
    ("bridge", Traits::BRIDGE),
    ("decoration", Traits::DECORATION),
    ("decorative", Traits::DECORATION),
];

/// Any other gives no trait.
const RACES: &Words<Traits> = &[
    ("human", Traits::HUMAN),
    ("orc", Traits::ORC),
    ("undead", Traits::UNDEAD),
    ("nightelf", Traits::NIGHT_ELF),
    ("demon", Traits::DEMON),
];

/// The same.
const BUILDING_ROLES: &Words<Traits> = &[("townhall", Traits::TOWN_HALL)];

const CLASSES: &Words<Traits> = &[
    ("undead", Traits::UNDEAD),
    ("demon", Traits::DEMON),
    ("mechanical", Traits::MECHANICAL),
    ("summoned", Traits::SUMMONED),
    ("ancient", Traits::ANCIENT),
    ("sapper", Traits::SAPPER),
    ("ward", Traits::WARD),
    ("giant", Traits::empty()),
    ("neutral", Traits::empty()),
    ("peon", Traits::WORKER),
    ("standon", Traits::empty()),
    ("tauren", Traits::TAUREN),
    ("townhall", Traits::TOWN_HALL),
    ("tree", Traits::empty()),
];

const MOVE_TYPES: &Words<Medium> = &[
    ("foot", Medium::Land),
    ("horse", Medium::Land),
    ("hover", Medium::Land),
    ("float", Medium::Water),
    ("amph", Medium::Shore),
    ("fly", Medium::Air),
];

const DEFENSE_TYPES: &Words<DefenseType> = &[
    ("small", DefenseType::Small),
    ("medium", DefenseType::Medium),
    ("large", DefenseType::Large),
    ("fort", DefenseType::Fortified),
    ("normal", DefenseType::Normal),
    ("hero", DefenseType::Hero),
    ("divine", DefenseType::Divine),
    ("none", DefenseType::None),
];

const REGEN_TYPES: &Words<RegenWhen> = &[
    ("always", RegenWhen::Always),
    ("day", RegenWhen::Day),
    ("night", RegenWhen::Night),
    ("blight", RegenWhen::OnBlight),
    ("none", RegenWhen::Never),
];

const ATTRIBUTES: &Words<Attribute> =
    &[("STR", Attribute::Strength), ("AGI", Attribute::Agility), ("INT", Attribute::Intelligence)];

pub(super) fn unit(row: &mut Reader<'_>) -> Result<UnitRow, Error> {
    use Column as C;
    let hero = hero(row)?;
    let medium = row.word(C::MoveType, MOVE_TYPES)?;
    let mut traits = traits(row, medium == Some(Medium::Air))?;
    let medium =
        medium.unwrap_or(if traits.contains(Traits::AIR) { Medium::Air } else { Medium::Land });
    traits.set(Traits::HERO, hero.is_some());
    traits.set(Traits::FLOATING, medium == Medium::Water);
    traits.set(Traits::AMPHIBIOUS, medium == Medium::Shore);
    let is_structure = traits.contains(Traits::STRUCTURE);

    let mana = row.number(C::Mana, NOT_NEGATIVE)?;
    let sight = row.number_or(C::Sight, NOT_NEGATIVE, usual::SIGHT)?;
    let radius = row.number_or(C::Collision, 0.0..=limits::RADIUS, usual::COLLISION)?;
    let death_type = match (row.has(C::DeathType), is_structure) {
        (true, _) => row.count(C::DeathType, CAN_BE_RAISED | DECAYS)?,
        (false, true) => DECAYS,
        (false, false) => CAN_BE_RAISED | DECAYS,
    };
    let most = limits::MAGNITUDE as u32;
    let (weapons, spare_weapon) = weapon::all(row)?;
    // The acquisition range caps the weapons' ranges, so one that is not given leaves room for them.
    let usual_acquisition =
        weapons.iter().map(|weapon| weapon.range).fold(usual::ACQUISITION, f32::max);
    Ok(UnitRow {
        name: row.name(&[C::Name]),
        traits,
        race: row.text(C::Race).unwrap_or_default().to_lowercase(),
        buff_type: row.text(C::BuildingRole).unwrap_or_default().to_lowercase(),
        level: row.number_or(C::Level, 0.0..=limits::LEVELS as f32, 1.0)? as u32,
        // A hero's strength can supply all of its life.
        life: life(row, if hero.is_some() { 0.0 } else { 1.0 })?,
        life_regen: row.number(C::LifeRegen, ANY)?,
        regenerates: row.word(C::RegenType, REGEN_TYPES)?.unwrap_or_default(),
        mana,
        starting_mana: row.number_or(C::StartingMana, NOT_NEGATIVE, mana)?,
        mana_regen: row.number(C::ManaRegen, ANY)?,
        armor: row.number(C::Armor, ANY)?,
        defense: row.word(C::DefenseType, DEFENSE_TYPES)?.unwrap_or_default(),
        speed: row.number_or(
            C::Speed,
            NOT_NEGATIVE,
            if is_structure { 0.0 } else { usual::SPEED },
        )?,
        turn_rate: row.number(C::TurnRate, NOT_NEGATIVE)?,
        flies: medium == Medium::Air,
        fly_height: row.number(C::MoveHeight, ANY)?,
        radius,
        footprint: footprint(row, radius),
        sight,
        night_sight: row.number_or(C::NightSight, NOT_NEGATIVE, sight)?,
        acquisition: row.number_or(C::Acquire, NOT_NEGATIVE, usual_acquisition)?,
        cast_point: row.seconds(C::CastPoint)?,
        cast_backswing: row.seconds(C::CastBackswing)?,
        weapons,
        spare_weapon,
        death_time: row.seconds(C::DeathTime)?,
        can_be_raised: death_type & CAN_BE_RAISED != 0,
        decays: death_type & DECAYS != 0,
        can_sleep: row.flag(C::CanSleep)?,
        food_used: row.count(C::FoodUsed, most)?,
        food_made: row.count(C::FoodMade, most)?,
        gold_cost: row.number(C::GoldCost, ANY)? as u32,
        lumber_cost: row.number(C::LumberCost, ANY)? as u32,
        cargo_size: row.number_or(C::CargoSize, ANY, 1.0)? as u32,
        gold_bounty: row.dice([C::GoldPlus, C::GoldDice, C::GoldSides])?,
        lumber_bounty: row.dice([C::LumberPlus, C::LumberDice, C::LumberSides])?,
        abilities: row.ids(C::Abilities)?,
        skills: row.ids(C::Skills)?,
        autocast: row.ids(C::Autocast)?.first().copied(),
        item_slots: row.number_or(
            C::ItemSlots,
            0.0..=limits::ITEM_SLOTS as f32,
            if hero.is_some() { limits::ITEM_SLOTS as f32 } else { 0.0 },
        )? as u32,
        hero,
        model: super::art::model(row, C::File, 0),
        finish: finish(row, [C::TintRed, C::TintGreen, C::TintBlue])?,
        art: art::art_set(row)?,
        medium,
        is_stand_in: row.record.is_stand_in,
        clips: clips(row)?,
        animation_properties: animation_properties(row),
    })
}

pub(super) fn destructable(row: &mut Reader<'_>) -> Result<UnitRow, Error> {
    let radius = row.number(Column::Radius, 0.0..=limits::RADIUS)?;
    let is_walkable = row.flag(Column::Walkable)?;
    let footprint = footprint(row, radius).filter(|_| !is_walkable);
    // Reign of Chaos gives a folder and a bare name where later versions give a path.
    let model = row.text(Column::File).map(|file| match row.text(Column::Folder) {
        Some(folder) if !file.contains(['\\', '/', '.']) => format!("{folder}\\{file}\\{file}"),
        _ => file.to_owned(),
    });
    Ok(UnitRow {
        name: row.name(&[Column::Name, Column::Comment]),
        traits: row.word(Column::TargetType, DESTRUCTABLE_KINDS)?.unwrap_or(Traits::DEBRIS),
        life: life(row, 1.0)?,
        regenerates: RegenWhen::Never,
        radius: footprint.map_or(radius, Vec2::min_element),
        footprint,
        model,
        finish: finish(row, [Column::ColorRed, Column::ColorGreen, Column::ColorBlue])?,
        animation_properties: animation_properties(row),
        is_stand_in: row.record.is_stand_in,
        ..UnitRow::default()
    })
}

/// An empty cell leaves the model as it is.
fn finish(row: &mut Reader<'_>, channels: [Column; 3]) -> Result<Finish, Error> {
    let usual = Finish::default();
    let mut number = |column, usual: f32| match row.value(column) {
        Some(_) => row.number(column, ANY),
        None => Ok(usual),
    };
    let mut tint = usual.tint;
    for (channel, column) in tint.iter_mut().zip(channels) {
        *channel = number(column, f32::from(*channel))? as u8;
    }
    Ok(Finish {
        tint,
        scale: number(Column::ModelScale, usual.scale)?.abs(),
        variations: (number(Column::Variations, 1.0)? as u8).max(1),
        texture: row.text(Column::Texture).map(String::from),
    })
}

fn life(row: &mut Reader<'_>, least: f32) -> Result<f32, Error> {
    match row.value(Column::Life) {
        Some(_) => row.number(Column::Life, least..=limits::MAGNITUDE),
        None => Ok(usual::LIFE),
    }
}

/// One kind, from `targType` or else from what the other columns suggest, and its classes and race.
fn traits(row: &mut Reader<'_>, flies: bool) -> Result<Traits, Error> {
    let classes = Traits::from_iter(row.words(Column::Classes, CLASSES)?);
    let kind = match row.word(Column::TargetType, UNIT_KINDS)? {
        Some(kind) => kind,
        None if row.flag(Column::IsBuilding)? => Traits::STRUCTURE,
        None if classes.contains(Traits::WARD) => Traits::WARD,
        None if flies => Traits::AIR,
        None => Traits::GROUND,
    };
    let known = |column, words: &Words<Traits>| {
        let word = row.text(column).unwrap_or_default();
        let found = words.iter().find(|(name, _)| word.eq_ignore_ascii_case(name));
        found.map_or(Traits::empty(), |&(_, traits)| traits)
    };
    Ok(kind
        | known(Column::Race, RACES)
        | known(Column::BuildingRole, BUILDING_ROLES)
        | (classes - Traits::WARD))
}

/// A type is a hero if its id begins with a capital, or it has a primary attribute.
fn hero(row: &mut Reader<'_>) -> Result<Option<HeroRow>, Error> {
    use Column as C;
    let primary = row.word(C::Primary, ATTRIBUTES)?;
    if primary.is_none() && !row.id.to_u32().to_be_bytes()[0].is_ascii_uppercase() {
        return Ok(None);
    }
    let mut three = |[a, b, c]: [Column; 3]| {
        Ok::<_, Error>([row.number(a, ANY)?, row.number(b, ANY)?, row.number(c, ANY)?])
    };
    Ok(Some(HeroRow {
        attributes: three([C::Strength, C::Agility, C::Intelligence])?,
        gains: three([C::StrengthGain, C::AgilityGain, C::IntelligenceGain])?,
        primary: primary.unwrap_or_default(),
    }))
}

/// Half the ground that a pathing texture blocks, judged by its name: `8x4Default.tga` is 8 cells by 4.
/// One with no size in its name blocks the square around `radius`.
fn footprint(row: &Reader<'_>, radius: f32) -> Option<Vec2> {
    let name = file_name(row.text(Column::PathTexture)?).to_ascii_lowercase();
    // These keep off buildings or flyers, but can be walked over.
    if name == "none" || name.contains("unbuildable") || name.contains("cyan") {
        return None;
    }
    let cells = name.split_once('x').and_then(|(width, rest)| {
        let height = rest.split(|c: char| !c.is_ascii_digit()).next()?;
        Some(Vec2::new(width.parse::<u16>().ok()?.into(), height.parse::<u16>().ok()?.into()))
    });
    // Only the middle of a gold mine's is solid; its workers stand on the rest.
    let solid = if name.contains("goldmine") { 0.5 } else { 1.0 };
    let half = cells.map_or(Vec2::splat(radius.max(TerrainGrid::CELL)), |n| {
        n * solid * TerrainGrid::CELL / 2.0
    });
    (half.min_element() > 0.0).then(|| half.min(Vec2::splat(limits::RADIUS)))
}

fn animation_properties(row: &Reader<'_>) -> Vec<String> {
    let value = row.value(Column::AnimationProperties);
    value.into_iter().flat_map(Value::tokens).map(str::to_ascii_lowercase).collect()
}

/// Each entry is a clip's names, then after an `@` its length in seconds if that is not 1: `Walk 2@0.8`.
fn clips(row: &mut Reader<'_>) -> Result<Vec<Clip>, Error> {
    let Some(value) = row.value(Column::Clips) else { return Ok(Vec::new()) };
    let clip = |entry: &str| {
        let (name, seconds) = match entry.rsplit_once('@') {
            Some((name, text)) => {
                (name, row.parse(Column::Clips, value, text.trim(), NOT_NEGATIVE)?)
            }
            None => (entry, 1.0),
        };
        let length = Millis::from_seconds(seconds).max(Millis(1));
        Ok(Clip { name: name.trim().to_lowercase(), length })
    };
    value.tokens().map(clip).collect()
}
