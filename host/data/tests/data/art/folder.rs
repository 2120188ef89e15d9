//! A game folder of our own making: models, textures, sounds and the tables between them. It needs only
//! `std`, so that any crate's tests can include it.

#![allow(dead_code, reason = "each crate's tests use a part of it")]

use std::f32::consts::TAU;
use std::fs;
use std::path::Path;

/// As Earthquake's effect object names it.
pub(crate) const QUAKE: &str = "Abilities\\Spells\\Orc\\EarthQuake\\EarthQuakeTarget.mdl";
pub(crate) const GOLEM: &str = "Units\\Golem\\Golem.mdl";
/// The pitch in hertz of the sound that the quake's model makes, which lasts half a second.
pub(crate) const ROCK_PITCH: f32 = 900.0;
/// The pitch of `EarthquakeLoop`.
pub(crate) const LOOP_PITCH: f32 = 300.0;
/// The colour of the quake's splat, which nothing else has.
pub(crate) const SPLAT_COLOR: [u8; 3] = [120, 0, 120];

/// Each is a row to a line, with `|` between cells.
const TABLES: [(&str, &str); 6] = [
    (
        "Splats/UberSplatData.slk",
        r"Name|Dir|file|BlendMode|Scale|BirthTime|PauseTime|Decay|StartR|StartG|StartB|StartA|MiddleR|MiddleG|MiddleB|MiddleA|EndR|EndG|EndB|EndA|Sound
        THND|ReplaceableTextures\Splats|ThunderClapUbersplat|0|280|0.2|2|2|255|255|255||255|255|255|255|255|255|255|0|NULL",
    ),
    (
        "Splats/SplatData.slk",
        r"Name|Dir|file|Rows|Columns|BlendMode|Scale|Lifespan|Decay|UVLifespanStart|UVLifespanEnd|UVDecayStart|UVDecayEnd|StartR|StartA|MiddleR|MiddleA|EndR|Sound
        STEP|Textures|Dust5A|1|1|0|12|1|9|||||255|255|255|255|255|_
        GORE|Textures|Dust5A|2|2|2|50|2|8|0|1|2|3|255|255|255|204|255|-",
    ),
    ("Splats/SpawnData.slk", "Name|Model\nCHIP|Objects\\Chip.mdl"),
    ("UI/SoundInfo/AnimLookups.slk", "AnimSoundEvent|SoundLabel\nAEQK|Earthquake\nFALL|GolemDeath"),
    (
        "UI/SoundInfo/AnimSounds.slk",
        r"SoundName|FileNames|DirectoryBase|Volume|Pitch
        Earthquake|EarthquakeRock.wav|Abilities\Spells\Orc\EarthQuake\|127|1",
    ),
    (
        "UI/SoundInfo/AbilitySounds.slk",
        r"SoundName|FileNames|DirectoryBase|Volume|Pitch
        EarthquakeLoop|EarthquakeLoop1.wav|Abilities\Spells\Orc\EarthQuake|127|1",
    ),
];

/// Every file, by its path within the folder.
pub(crate) fn files() -> Vec<(&'static str, Vec<u8>)> {
    let disc = |color| blp(32, color, |from_middle| if from_middle < 0.9 { 1.0 } else { 0.0 });
    let puff = |color| blp(32, color, |from_middle| 1.0 - from_middle);
    let others = [
        (
            "Abilities/Spells/Orc/EarthQuake/EarthquakeTarget.mdl",
            include_bytes!("quake.mdl").into(),
        ),
        ("Abilities/Spells/Orc/EarthQuake/EarthquakeRock.wav", wav(ROCK_PITCH, 0.5)),
        ("Abilities/Spells/Orc/EarthQuake/EarthquakeLoop1.wav", wav(LOOP_PITCH, 1.0)),
        ("Units/Golem/Golem.mdl", include_bytes!("golem.mdl").into()),
        ("Objects/Chip.mdl", include_bytes!("chip.mdl").into()),
        ("Textures/EQ_Rock2.blp", blp(4, [110, 95, 80], |_| 1.0)),
        ("Textures/Dust5A.blp", puff([255, 255, 255])),
        ("Textures/LavaLump.blp", disc([255, 140, 20])),
        ("Textures/Red_Glow3.blp", puff([255, 40, 0])),
        ("ReplaceableTextures/Splats/ThunderClapUbersplat.blp", disc(SPLAT_COLOR)),
    ];
    TABLES.into_iter().map(|(path, grid)| (path, table(grid))).chain(others).collect()
}

/// Writes them under `folder`.
pub(crate) fn write(folder: &Path) {
    for (path, bytes) in files() {
        let path = folder.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
}

/// An SLK file that leaves out the empty cells of a grid.
pub(crate) fn table(grid: &str) -> Vec<u8> {
    let rows = (1..).zip(grid.lines()).flat_map(|(y, row)| {
        let cells = (1..).zip(row.trim().split('|')).filter(|(_, cell)| !cell.is_empty());
        cells.map(move |(x, cell)| format!("C;X{x};Y{y};K\"{cell}\"\r\n"))
    });
    format!("ID;PWXL;N;E\r\n{}E\r\n", String::from_iter(rows)).into()
}

/// A square BLP1 file of one colour, whose opacity depends on the distance from its middle, which is 1
/// at an edge.
pub(crate) fn blp(side: u32, [red, green, blue]: [u8; 3], opacity: fn(f32) -> f32) -> Vec<u8> {
    const HEADER: u32 = 156 + 1024;
    let mut words = [0; 38];
    // A palette, eight bits of opacity, its size, and no smaller copies.
    words[..6].copy_from_slice(&[1, 8, side, side, 4, 0]);
    (words[6], words[22]) = (HEADER, side * side * 2);
    let mut bytes =
        Vec::from_iter(b"BLP1".iter().copied().chain(words.map(u32::to_le_bytes).concat()));
    bytes.extend([blue, green, red, 0]);
    bytes.resize((HEADER + side * side) as usize, 0);
    bytes.extend((0..side * side).map(|pixel| {
        let [x, y] = [pixel % side, pixel / side].map(|it| (it * 2 + 1) as f32 / side as f32 - 1.0);
        (opacity(x.hypot(y)) * 255.0) as u8
    }));
    bytes
}

/// A WAV file of a sine at half of full scale.
pub(crate) fn wav(pitch: f32, seconds: f32) -> Vec<u8> {
    const RATE: u32 = 22_050;
    let count = (seconds * RATE as f32) as u32;
    let sample = |it: u32| ((it as f32 / RATE as f32 * pitch * TAU).sin() * 16_384.0) as i16;
    let format = [16, 0x0001_0001, RATE, RATE * 2, 0x0010_0002].map(u32::to_le_bytes).concat();
    let [whole, data] = [36 + count * 2, count * 2].map(u32::to_le_bytes);
    let mut bytes = [&b"RIFF"[..], &whole, b"WAVEfmt ", &format, b"data", &data].concat();
    bytes.extend((0..count).flat_map(|it| sample(it).to_le_bytes()));
    bytes
}
