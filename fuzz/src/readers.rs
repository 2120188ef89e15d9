//! The targets for what authors write.

use std::sync::LazyLock;

use hotcast_data::{GameData, MapFile, Source, compile};
use hotcast_model::diablo::{Diablo, Evaluator, Novice, SkillId, Slot};
use hotcast_model::{Scenario, Script, ScriptFile, ScriptRole, Tables};

use crate::bundle;
use crate::play::{self, shown};

/// A TOML map.
pub(crate) fn map(input: &[u8]) {
    if let Some(map) = shown(MapFile::parse(&Source::new("map.toml", input))) {
        play::play_map(&map, &[]);
    }
}

/// A bundle that is a `--data` folder. If it ends with a `map.toml`, that is run on it.
pub(crate) fn game_data(input: &[u8]) {
    let files = bundle::split("", input);
    let Some(game) = shown(GameData::parse("data", &files)) else { return };
    if let Some(map) = files.last().filter(|file| file.path.ends_with("map.toml")) {
        if let Ok(map) = MapFile::parse(map) {
            play::play_map(&map, &[&game]);
        }
    } else if let Some(compiled) = shown(compile(&[], &[&game], None)) {
        compiled.diablo_lints();
        evaluate(&compiled.tables.diablo);
    }
}

/// A formula, in the cells of a missile and of a skill.
pub(crate) fn calc(input: &[u8]) {
    let table =
        |name, before: &str| Source::new(name, [before.as_bytes(), input, b"\t", input].concat());
    let files = [
        table("Missiles.txt", "Missile\tSkill\tParam1\tSrvCalc1\tRange\nm\ts\t2147483647\t"),
        table(
            "Skills.txt",
            "skill\tEType\tEMax\tParam1\tParam2\tcalc1\tEDmgSymPerCalc\n\
             s\tfire\t2147483647\t-2147483648\t2147483647\t",
        ),
    ];
    let Some(game) = shown(GameData::parse("data", &files)) else { return };
    if let Some(compiled) = shown(compile(&[], &[&game], None)) {
        evaluate(&compiled.tables.diablo);
    }
}

fn evaluate(tables: &Diablo) {
    let owner = &mut Novice;
    let mut evaluator = Evaluator::new(tables, owner);
    for level in [i32::MIN, 1, 30, i32::MAX] {
        for (id, missile) in tables.missiles() {
            evaluator.life(id, level);
            evaluator.damage(id, tables.skills.first().map(|_| SkillId(0)), level);
            evaluator.calc(&missile.behaviour(Slot::SrvDo).calc, level);
        }
        for skill in &tables.skills {
            evaluator.calc(&skill.calcs[0], level);
        }
    }
}

/// A bundle of a Warcraft III map's members.
pub(crate) fn warcraft_map(input: &[u8]) {
    let mut files = bundle::split("map.w3x/", input);
    files.insert(0, Source::new("map.w3x", []));
    if let Some(map) = shown(MapFile::parse_all(&files)) {
        play::play_map(&map, &[]);
    }
}

/// A script, run on a small map.
pub(crate) fn jass(input: &[u8]) {
    const MAP: &str = r#"
        size = [2048, 2048]
        step_ms = 100
        unit = [
            { name = "a", abilities = { AOcl = 1 }, attack = { damage = 400, cooldown = 1, range = 600 } },
            { name = "b", player = 1, at = [500, 0] },
        ]
        item = [{ name = "potion", type = "phea", at = [60, 0] }]
        unit_type.h000 = { base = "dummy" }
    "#;
    static STAGE: LazyLock<(Tables, Scenario)> = LazyLock::new(|| {
        let map = MapFile::parse(&Source::new("map.toml", MAP)).expect("the map is valid");
        play::prepare(&map, &[]).expect("the map is valid")
    });

    let file = ScriptFile { path: "map.j".into(), role: ScriptRole::Written, text: input.into() };
    let script = Script { files: vec![file], ..Script::default() };
    if shown(hotcast_script::check(&script)).is_some() {
        let (tables, scenario) = STAGE.clone();
        play::play(tables, &Scenario { script: Some(script.into()), ..scenario });
    }
}
