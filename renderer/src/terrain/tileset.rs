//! What a kind of ground looks like when the game's picture of it is missing. Its name is a tileset's
//! letter and then three more, as in `Lgrs`.

use glam::Vec3;

use super::swatch::{Pattern, Recipe};
use crate::color::Color;

pub(super) const BLIGHT: Recipe =
    Recipe { pattern: Pattern::Veined, colors: [Color::hex(0x4a4048), Color::hex(0x2a3028)] };

/// The colours of a tileset.
struct Climate {
    letters: &'static str,
    soil: u32,
    grass: u32,
    stone: u32,
    water: u32,
}

const fn climate(letters: &'static str, [soil, grass, stone, water]: [u32; 4]) -> Climate {
    Climate { letters, soil, grass, stone, water }
}

/// The first serves for any other letter.
const CLIMATES: [Climate; 12] = [
    climate("LV", [0x7c6644, 0x426632, 0x78746c, 0x1a4c74]),
    climate("FQ", [0x7c603c, 0x7a7430, 0x7a7066, 0x1e4a66]),
    climate("W", [0x6c6258, 0x4c6650, 0x747880, 0x1c4462]),
    climate("A", [0x5c5038, 0x2c6038, 0x5e6a66, 0x144c60]),
    climate("C", [0x4c4438, 0x3c5434, 0x54585a, 0x2c5428]),
    climate("B", [0x9c7444, 0x7c7c38, 0x946c4c, 0x1e5868]),
    climate("NI", [0x566068, 0x46625a, 0x667482, 0x163c5c]),
    climate("XYJ", [0x746248, 0x48743a, 0x86847e, 0x1c5078]),
    climate("Z", [0x84744c, 0x38703c, 0x6c7866, 0x126878]),
    climate("D", [0x54423a, 0x4c4c48, 0x625450, 0x1c3844]),
    climate("G", [0x444850, 0x485058, 0x545c68, 0x183448]),
    climate("OK", [0x8c4c30, 0x74603a, 0x6c4a42, 0x28203c]),
];

fn climate_of(letter: char) -> &'static Climate {
    CLIMATES.iter().find(|climate| climate.letters.contains(letter)).unwrap_or(&CLIMATES[0])
}

pub(super) fn water(tileset: char) -> Color {
    Color::hex(climate_of(tileset).water)
}

pub(super) fn cliff(tileset: char) -> Recipe {
    let Climate { soil, stone, .. } = *climate_of(tileset);
    let rock = Color::hex(stone).0.lerp(Color::hex(soil).0, 0.3);
    Recipe { pattern: Pattern::Crags, colors: [Color(rock * 1.08), Color(rock * 0.45)] }
}

pub(super) fn ground(name: &str) -> Recipe {
    const SNOW: Vec3 = Color::hex(0xc4ccd6).0;
    const SAND: Vec3 = Color::hex(0xb09c6c).0;
    const ICE: Vec3 = Color::hex(0x7ca4bc).0;
    const LAVA: Vec3 = Color::hex(0xf06414).0;

    let mut letters = name.chars();
    let letter = letters.next().unwrap_or_default();
    let climate = climate_of(letter);
    let [soil, grass, stone] =
        [climate.soil, climate.grass, climate.stone].map(|color| Color::hex(color).0);
    let (pattern, main, other) = match (letter, letters.as_str()) {
        ('D' | 'G', "grs" | "rds" | "dkr") => (Pattern::Cobbles, stone, stone * 0.5),
        ('G', "lav" | "lvc") | ('I', "dki") => (Pattern::Veined, ICE * 0.65, ICE),
        (_, "grs" | "gsb" | "grr") => (Pattern::Mottled, grass, grass * Vec3::new(1.3, 1.12, 1.0)),
        (_, "grd" | "grt" | "hdg") => (Pattern::Mottled, grass * 0.74, grass * 0.92),
        (_, "vin" | "lvd" | "lvg") => (Pattern::Pebbles, grass * 0.66, grass * 1.1),
        (_, "drg") => (Pattern::Patchy, soil, grass * 1.1),
        (_, "crp") => (Pattern::Furrows, soil * 0.8, grass * 1.2),
        (_, "dro" | "drd" | "drr" | "dtr" | "drh") => (Pattern::Pebbles, soil * 0.84, soil * 1.1),
        (_, "rok" | "rck" | "flr" | "fst" | "fsl") => (Pattern::Crags, stone, stone * 0.55),
        (_, "cbp" | "stp" | "rtl") => (Pattern::Cobbles, stone * 1.05, soil * 0.6),
        (_, "brk" | "btl" | "bks" | "smb" | "bkl" | "lgb") => (Pattern::Bricks, stone, soil * 0.5),
        (_, "sqd" | "sqt" | "til" | "tbk" | "rbk") => (Pattern::Squares, stone, stone * 0.5),
        (_, "blm" | "bkb" | "bsq" | "dkt") => (Pattern::Squares, stone * 0.5, stone * 0.25),
        (_, "wmb") => (Pattern::Squares, SNOW * 0.9, stone * 0.8),
        (_, "snw") => (Pattern::Mottled, SNOW * 0.95, SNOW),
        (_, "sng") => (Pattern::Patchy, SNOW * 0.95, grass),
        (_, "snr") => (Pattern::Patchy, SNOW * 0.95, stone),
        (_, "ice") => (Pattern::Veined, ICE, SNOW),
        (_, "san" | "dsr") => (Pattern::Mottled, SAND, SAND * 1.08),
        (_, "dsd") => (Pattern::Mottled, SAND * 0.8, SAND * 0.9),
        (_, "lav") => (Pattern::Patchy, LAVA, LAVA * 0.5),
        (_, "lvc") => (Pattern::Veined, stone * 0.5, LAVA),
        (_, "pos") => (Pattern::Veined, soil * 0.7, Color::hex(0x6cb428).0),
        (_, "aby") => (Pattern::Mottled, Vec3::splat(0.02), Vec3::splat(0.04)),
        _ => (Pattern::Mottled, soil * 0.94, soil * 1.1),
    };
    Recipe { pattern, colors: [Color(main), Color(other)] }
}
