//! What the rows of the tables of events, weather and sounds mean.

use std::sync::Arc;

use glam::Vec2;
use hotcast_assets::parts::{Cells, EventAction, Image, ImageSource, Look, Splat, SpriteSheet};
use hotcast_assets::{AssetSource, Blend, Model, Recording, Recordings, WeatherEmitter};

use super::table::Row;
use super::{GameArt, folded, spellings, without_extension};

const ANIM_SOUNDS: &str = "UI\\SoundInfo\\AnimSounds.slk";
/// Where a label is looked for, in order.
const SOUND_TABLES: [&str; 6] = [
    "UI\\SoundInfo\\AbilitySounds.slk",
    ANIM_SOUNDS,
    "UI\\SoundInfo\\UnitCombatSounds.slk",
    "UI\\SoundInfo\\UnitAckSounds.slk",
    "UI\\SoundInfo\\AmbienceSounds.slk",
    "UI\\SoundInfo\\UISounds.slk",
];
/// Reforged's tables still name the WAV files that its sounds were made from.
const RECORDINGS: &[&str] = &["wav", "flac", "ogg", "mp3"];
/// How many of one label's files are read.
const MOST_TAKES: usize = 16;
/// The modes of blending, as the tables number them.
const BLENDS: [Blend; 5] =
    [Blend::Alpha, Blend::Add, Blend::Modulate, Blend::Modulate2x, Blend::Cutout];
const FULL_VOLUME: f32 = 127.0;
/// How long a particle, a length of ribbon or a stage of a splat may last.
pub(super) const MOST_SECONDS: f32 = 120.0;

/// What an event does. Its name is three letters for its kind, one that counts for nothing, and an id.
/// `generation` is that of its model.
pub(super) fn event_actions(art: &GameArt, name: &str, generation: u8) -> Vec<EventAction> {
    let id = String::from_iter(name.chars().skip(4).take(4));
    let sound = |label: &str| EventAction::Sound(label.into());
    let marks = |table, read: fn(&GameArt, Row<'_>) -> Option<Splat>| {
        art.with_row(table, &id, |row| {
            let splat = read(art, row).map(|splat| EventAction::Splat(Arc::new(splat)));
            Some(Vec::from_iter(splat.into_iter().chain(row.text("Sound").map(sound))))
        })
    };
    let found = match name.get(..3).unwrap_or_default().to_ascii_uppercase().as_str() {
        "SND" => art
            .with_row("UI\\SoundInfo\\AnimLookups.slk", &id, |row| {
                row.text("SoundLabel").map(sound)
            })
            .or_else(|| art.with_row(ANIM_SOUNDS, &id, |_| Some(sound(&id))))
            .map(|sound| vec![sound]),
        "UBR" => marks("Splats\\UberSplatData.slk", uber_splat),
        "SPL" | "FPT" => marks("Splats\\SplatData.slk", splat),
        "SPN" if generation < Model::MOST_GENERATIONS => {
            let child = |row: Row<'_>| art.descendant(row.text("Model")?, None, generation + 1);
            art.with_row("Splats\\SpawnData.slk", &id, child).map(|it| vec![EventAction::Spawn(it)])
        }
        _ => None,
    };
    found.unwrap_or_default()
}

/// What `BlendMode` means here is not known, and the game's pictures are made to be laid over the ground.
fn uber_splat(art: &GameArt, row: Row<'_>) -> Option<Splat> {
    let splat = plain_splat(art, row)?;
    Some(Splat { blend: blend(art, row, "BlendMode", &BLENDS[..1]), ..splat })
}

fn plain_splat(art: &GameArt, row: Row<'_>) -> Option<Splat> {
    let colors = ["Start", "Middle", "End"]
        .map(|stage| row.color(["R", "G", "B", "A"].map(|channel| format!("{stage}{channel}"))));
    Some(Splat {
        texture: art.needed_texture(&row.file("Dir", "file")?, row.path())?,
        sheet: SpriteSheet::default(),
        cells: Default::default(),
        blend: Blend::Alpha,
        radius: row.amount("Scale"),
        times: ["BirthTime", "PauseTime", "Decay"].map(|heading| seconds(row, heading)),
        colors,
    })
}

fn splat(art: &GameArt, row: Row<'_>) -> Option<Splat> {
    let cells = |stage| Cells {
        first: count(row, &format!("UV{stage}Start")),
        last: count(row, &format!("UV{stage}End")),
        repeats: count(row, &format!("{stage}Repeat")),
    };
    Some(Splat {
        sheet: SpriteSheet { columns: count(row, "Columns"), rows: count(row, "Rows") },
        cells: ["Lifespan", "Decay"].map(cells),
        blend: blend(art, row, "BlendMode", &BLENDS),
        times: [seconds(row, "Lifespan"), 0.0, seconds(row, "Decay")],
        ..plain_splat(art, row)?
    })
}

/// Weather whose picture is missing is better left to a bundled look.
pub(super) fn fall(art: &GameArt, row: Row<'_>) -> Option<WeatherEmitter> {
    const STAGES: [&str; 3] = ["Start", "Mid", "End"];
    let texture = art.needed_texture(&row.file("texDir", "texFile")?, row.path())?;
    let color =
        |stage| row.color(["red", "green", "blue", "alpha"].map(|it| format!("{it}{stage}")));
    let cells = |part: &str, prefix: &str| {
        let [start, middle, end] = STAGES.map(|stage| count(row, &format!("{prefix}{stage}")));
        let halves = [(start, middle), (middle, end)];
        (row.amount(part) != 0.0)
            .then(|| halves.map(|(first, last)| Cells { first, last, repeats: 1 }))
    };
    let look = Look {
        image: Image { source: ImageSource::File(Some(texture)), wrap: [false; 2] },
        sheet: SpriteSheet { columns: count(row, "texc"), rows: count(row, "texr") },
        blend: blend(art, row, "alphaMode", &BLENDS),
        lit: false,
        life: seconds(row, "lifespan"),
        middle: row.amount("midTime"),
        colors: STAGES.map(color),
        sizes: STAGES.map(|stage| row.amount(&format!("scale{stage}"))),
        head: cells("head", "hUV"),
        tail: cells("tail", "tUV"),
        tail_length: row.amount("taillen"),
        level: false,
    };
    Some(WeatherEmitter {
        look,
        rate: row.amount("emrate"),
        height: row.amount("height"),
        tilt: Vec2::new(row.amount("angx"), row.amount("angy")),
        latitude: row.amount("lati"),
        speed: row.amount("veloc"),
        variation: row.amount("var"),
        acceleration: row.amount("accel"),
    })
}

/// A label is the path of a recording, or else names a row of one of the tables.
pub(super) fn recordings(art: &GameArt, label: &str) -> Option<Recordings> {
    let file = |name: &str| {
        let name = folded(name);
        let mut names = spellings(&name, without_extension(&name, RECORDINGS)?, RECORDINGS);
        names.find_map(|name| {
            art.load(&name, |it| Ok(Recording { path: it.path.clone(), bytes: it.bytes.clone() }))
        })?
    };
    let name = folded(label);
    if without_extension(&name, RECORDINGS)? != name {
        let files = vec![file(label)?];
        return Some(Recordings { files, volume: 1.0, pitch: 1.0, pitch_variance: 0.0 });
    }
    let read = |row: Row<'_>| {
        let names = row.text("FileNames")?.split(',').take(MOST_TAKES);
        let paths = names.map(|name| row.in_folder("DirectoryBase", name.trim()));
        let files = Vec::from_iter(paths.filter_map(|path| file(&path)));
        (!files.is_empty()).then(|| Recordings {
            files,
            volume: (row.number("Volume").unwrap_or(FULL_VOLUME) / FULL_VOLUME).clamp(0.0, 1.0),
            pitch: row.number("Pitch").filter(|&pitch| pitch > 0.0).unwrap_or(1.0),
            pitch_variance: row.amount("PitchVariance").max(0.0),
        })
    };
    SOUND_TABLES.into_iter().find_map(|table| art.with_row(table, label, read))
}

/// The mode that a cell numbers among those that are `supported`. A table with others gets one warning.
fn blend(art: &GameArt, row: Row<'_>, heading: &str, supported: &[Blend]) -> Blend {
    supported.get(count(row, heading) as usize).copied().unwrap_or_else(|| {
        let last = supported.len() - 1;
        let cause =
            format!("a value of `{heading}` above {last} is not supported, and is drawn as 0 is");
        art.warn(row.path(), &cause);
        Blend::Alpha
    })
}

fn count(row: Row<'_>, heading: &str) -> u32 {
    row.amount(heading) as u32
}

fn seconds(row: Row<'_>, heading: &str) -> f32 {
    row.amount(heading).clamp(0.0, MOST_SECONDS)
}
