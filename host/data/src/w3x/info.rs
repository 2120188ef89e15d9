//! `war3map.w3i`: a map's options, players and forces.

use ability_api::{Player, Rawcode};
use glam::{IVec2, Vec2};
use hotcast_model::Force;

use super::chance::Group;
use super::fields::WORD;
use crate::binary::Cursor;
use crate::{Error, Source};

/// The first version of the file with each thing.
mod since {
    pub(super) const LOADING_SCREEN: u32 = 10;
    pub(super) const PROLOGUE: u32 = 11;
    /// Also subtitles and groups of random units.
    pub(super) const MARGINS: u32 = 15;
    pub(super) const EDITOR_VERSION: u32 = 18;
    /// Data sets, the fog of distance and so on.
    pub(super) const EXPANSION: u32 = 23;
    pub(super) const WEATHER: u32 = 25;
    pub(super) const GAME_VERSION: u32 = 27;
    pub(super) const LANGUAGE: u32 = 28;
    pub(super) const REFORGED: u32 = 31;
    pub(super) const ZOOM: u32 = 32;
    pub(super) const LEAST_ZOOM: u32 = 33;
}
const OLDEST: u32 = 8;

// The map's flags.
const MELEE: u32 = 1 << 2;
const CUSTOM_FORCES: u32 = 1 << 6;
// A force's flags.
const ALLIED: u32 = 1;
const SHARES_VISION: u32 = 1 << 3;

/// The players before the neutral ones, in old maps and in those from `MANY_SLOTS_EDITOR` on.
pub(super) const FEW_SLOTS: u8 = 12;
pub(super) const MANY_SLOTS: u8 = 24;
/// The editor of patch 1.29.
const MANY_SLOTS_EDITOR: u32 = 6060;

/// What a map says of itself.
#[derive(Debug)]
pub(crate) struct Info {
    pub(crate) data_set: DataSet,
    /// Whether it runs on The Frozen Throne's data rather than Reign of Chaos's.
    pub(crate) is_expansion: bool,
    pub(crate) language: Language,
    /// The number that it gives to neutral hostile: 12 or 24.
    pub(crate) player_slots: u8,
    players: Vec<Slot>,
    /// Those that are allied or share their vision.
    pub(super) forces: Vec<Force>,
    pub(super) tileset: char,
    pub(super) area: Area,
    pub(super) weather: Option<Rawcode>,
    pub(super) groups: Vec<Group>,
}

/// Which of the game's balances a map is played with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DataSet {
    Custom,
    Melee,
}

/// What a map's script is written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Language {
    Jass,
    Lua,
}

/// A player that the map provides for.
#[derive(Debug)]
struct Slot {
    player: Player,
    is_human: bool,
    start: Vec2,
}

/// The playable area.
#[derive(Debug, Default)]
pub(super) struct Area {
    /// The furthest south-west that the camera goes.
    pub(super) camera_corner: Vec2,
    pub(super) tiles: IVec2,
    /// The tiles of boundary to its west and south, and to its east and north.
    pub(super) margins: [IVec2; 2],
}

impl Default for Info {
    fn default() -> Self {
        Self {
            data_set: DataSet::Custom,
            is_expansion: true,
            language: Language::Jass,
            player_slots: FEW_SLOTS,
            players: Vec::new(),
            forces: Vec::new(),
            tileset: 'L',
            area: Area::default(),
            weather: None,
            groups: Vec::new(),
        }
    }
}

impl Info {
    pub(crate) fn parse(source: &Source) -> Result<Self, Error> {
        let (file, mut info) = (&mut Cursor::new(source), Self::default());
        let version = file.version(OLDEST..=since::LEAST_ZOOM)?;
        if version >= since::EDITOR_VERSION {
            file.skip_words(1, "its count of saves")?;
            if file.u32("its editor's version")? >= MANY_SLOTS_EDITOR {
                info.player_slots = MANY_SLOTS;
            }
        }
        file.skip_words(if version >= since::GAME_VERSION { 4 } else { 0 }, "its game's version")?;
        file.skip_texts(4, "its name and description")?;
        info.area = Area::read(file, version)?;
        let flags = file.u32("its flags")?;
        info.tileset = file.u8("its tileset")?.into();
        info.data_set = match screens(file, version)? {
            0 if flags & MELEE != 0 => DataSet::Melee,
            2 => DataSet::Melee,
            _ => DataSet::Custom,
        };
        info.read_options(file, version)?;

        let slots = file.list(8 * WORD, "players", |file| info.slot(file, version))?;
        info.players = slots.into_iter().flatten().collect();
        if info.players.len() > usize::from(MANY_SLOTS) {
            return Err(file.error(format!("it has over {MANY_SLOTS} players")));
        }
        let forces = file.list(2 * WORD, "forces", |file| info.force(file))?;
        if flags & CUSTOM_FORCES != 0 {
            let matters =
                |force: &Force| force.players.len() > 1 && (force.is_allied || force.shares_vision);
            info.forces = forces.into_iter().filter(matters).take(MANY_SLOTS.into()).collect();
        }
        // The game reads no further, so an optimised map may end here or go on with anything.
        info.groups = groups(file, version).unwrap_or_default();
        Ok(info)
    }

    fn read_options(&mut self, file: &mut Cursor<'_>, version: u32) -> Result<(), Error> {
        self.is_expansion = version >= since::EXPANSION;
        if version >= since::EXPANSION {
            file.skip_words(5, "its fog")?;
            if version >= since::WEATHER {
                self.weather = file.optional_id("its weather")?;
            }
            file.skip_texts(1, "its sound environment")?;
            file.bytes(1 + WORD, "its light and the colour of its water")?;
        }
        if version >= since::LANGUAGE && file.u32("its script's language")? == 1 {
            self.language = Language::Lua;
        }
        if version >= since::REFORGED {
            file.skip_words(1, "its kinds of graphics")?;
            self.is_expansion = file.u32("its data's version")? != 0;
        }
        let zooms = 2 * usize::from(version >= since::ZOOM);
        file.skip_words(zooms + usize::from(version >= since::LEAST_ZOOM), "its camera's limits")
    }

    /// `None` for a number that no player has.
    fn slot(&self, file: &mut Cursor<'_>, version: u32) -> Result<Option<Slot>, Error> {
        const HUMAN: u32 = 1;
        let (number, controller) = (file.u32("a player")?, file.u32("a player")?);
        file.skip_words(2, "a player")?;
        file.skip_texts(1, "a player's name")?;
        let start = file.vec2("a player's start location")?;
        file.skip_words(if version >= since::REFORGED { 4 } else { 2 }, "a player")?;
        let player = self.player(number).filter(|_| number < self.player_slots.into());
        Ok(player.map(|player| Slot { player, is_human: controller == HUMAN, start }))
    }

    /// The first force also claims every unused slot.
    fn force(&self, file: &mut Cursor<'_>) -> Result<Force, Error> {
        let (flags, members) = (file.u32("a force")?, file.u32("a force")?);
        file.skip_texts(1, "a force's name")?;
        let players = self.players.iter().map(|slot| slot.player);
        Ok(Force {
            players: players.filter(|one| members >> one.number() & 1 == 1).collect(),
            is_allied: flags & ALLIED != 0,
            shares_vision: flags & SHARES_VISION != 0,
        })
    }

    /// The player that the map's files mean by a number.
    pub(super) fn player(&self, number: u32) -> Option<Player> {
        let number = u8::try_from(number).ok()?;
        let is_old_neutral = self.player_slots == FEW_SLOTS && (12..16).contains(&number);
        Player::new(if is_old_neutral { number + (MANY_SLOTS - FEW_SLOTS) } else { number })
    }

    /// Where the first human player starts, or else the first of any kind.
    pub(super) fn first_start(&self) -> Option<Vec2> {
        let slots = self.players.iter().filter(|slot| slot.start.is_finite());
        slots.min_by_key(|slot| !slot.is_human).map(|slot| slot.start)
    }
}

impl Area {
    fn read(file: &mut Cursor<'_>, version: u32) -> Result<Self, Error> {
        const WHAT: &str = "its playable area";
        let is_oldest = version == OLDEST;
        file.skip_words(if is_oldest { 6 } else { 0 }, WHAT)?;
        let camera_corner = file.vec2(WHAT)?;
        file.skip_words(6, WHAT)?;
        let mut margins = [IVec2::ZERO; 2];
        if version >= since::MARGINS {
            let [low, high] = &mut margins;
            for side in [&mut low.x, &mut high.x, &mut low.y, &mut high.y] {
                *side = file.i32(WHAT)?;
            }
        }
        let tiles = IVec2::new(file.i32(WHAT)?, file.i32(WHAT)?);
        file.skip_words(is_oldest.into(), WHAT)?;
        Ok(Self { camera_corner, tiles, margins })
    }
}

/// Passes over the loading screen and the prologue, and gives the number of the data set between them.
fn screens(file: &mut Cursor<'_>, version: u32) -> Result<u32, Error> {
    let has_number = version >= since::EDITOR_VERSION;
    let has_path = version >= since::EXPANSION || (version >= since::MARGINS && !has_number);
    let texts = usize::from(has_path) + if version >= since::MARGINS { 3 } else { 2 };
    let mut number = 0;
    for (first, what) in
        [(since::LOADING_SCREEN, "its loading screen"), (since::PROLOGUE, "its prologue")]
    {
        if version >= first {
            number = if has_number { file.u32(what)? } else { 0 };
            file.skip_texts(texts, what)?;
        }
    }
    Ok(if version >= since::EXPANSION { number } else { 0 })
}

fn groups(file: &mut Cursor<'_>, version: u32) -> Result<Vec<Group>, Error> {
    file.list(4 * WORD, "upgrades", |file| file.skip_words(4, "an upgrade"))?;
    file.list(2 * WORD, "technologies", |file| file.skip_words(2, "a technology"))?;
    match version {
        since::MARGINS.. => file.list(3 * WORD, "groups of random units", Group::read),
        _ => Ok(Vec::new()),
    }
}
