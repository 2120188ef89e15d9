//! 500 uses of each Warcraft behaviour at once: every copy of a small scene ends as the scene does alone.
//!
//! Each family's `crowds.toml` has a table for each of its base codes, named for one alias, with these keys:
//!
//! | Key | Is |
//! |---|---|
//! | `with` | The other units: each a name from [`EXTRAS`], or a table as in a map |
//! | `holder` | Keys of a map's unit, laid over those of the one that has the ability. With `items`, it has it only by those |
//! | `cast` | What the holder casts it at: a unit's name, a point, or `true` for nothing |
//! | `order` | More orders, as in a map |
//! | `destructable` | Destructables, as in a map |
//! | `rows` | Rows, to take chance out of the scene and bring slow effects inside its length |
//! | `duration` | In place of 2 seconds |
//! | `random` | If `true`, the copies need only have the same units alive |
//!
//! `HOTCAST_FAMILY=FOLDER` runs one family's scenes alone, on its crate as that is on disk.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::{env, fs, thread};

use serde::Deserialize;
use serde_json::{Value, json};
use toml::Table;

use crate::support::{Finish, TestDir, number, packs, text};

const COPIES: usize = 500;
const COLUMNS: usize = 23;
/// Farther than anything in a scene sees or reaches.
const SPACING: f64 = 3200.0;
/// Positions far from the origin are rounded more coarsely.
const DRIFT: f64 = 0.5;

const EXTRAS: &str = r#"
holder = { name = "holder", at = [0, 0], type = "body", life = 900 }
friend = { name = "friend", at = [0, 150], life = 500, mana = 500 }
corpse = { name = "corpse", at = [0, 150], life = 0 }
foe = { name = "foe", at = [100, 0], player = 1 }
weakling = { name = "foe", at = [100, 0], player = 1, life = 15 }
summon = { name = "foe", at = [100, 0], player = 1, traits = ["summoned"] }
flyer = { name = "foe", at = [100, 0], player = 1, type = "bird" }
attacker = { name = "foe", at = [100, 0], player = 1, attack = { damage = 10 } }
shade = { name = "shade", at = [500, 0], player = 1, abilities = { Apiv = 1 } }
bystander = { name = "bystander", at = [180, 0], player = 1 }
"#;

const MAP: &str = r#"
hour = 0
ability.Apiv.Dur = 0.5
unit_type.body = { base = "dummy" }
unit_type.bird = { base = "dummy", movetp = "fly", moveHeight = 240 }
"#;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Scene {
    #[serde(skip)]
    alias: String,
    /// The crate to run it on, in place of the built-in pack.
    #[serde(skip)]
    pack: Option<PathBuf>,
    with: Vec<toml::Value>,
    holder: Table,
    cast: Option<toml::Value>,
    order: Vec<Table>,
    destructable: Vec<Table>,
    rows: Table,
    duration: Option<f64>,
    random: bool,
}

fn scenes_in(family: &Path) -> Vec<Scene> {
    let file = family.join("crowds.toml");
    let scenes: Table = fs::read_to_string(&file)
        .unwrap()
        .parse()
        .unwrap_or_else(|error| panic!("{file:?}: {error}"));
    let read = |(alias, scene): (String, toml::Value)| {
        let scene = scene.try_into().unwrap_or_else(|error| panic!("{file:?}: {alias}: {error}"));
        Scene { alias, ..scene }
    };
    scenes.into_iter().map(read).collect()
}

fn lay_over(under: &mut Table, over: &Table) {
    for (key, value) in over {
        match (under.get_mut(key), value) {
            (Some(toml::Value::Table(under)), toml::Value::Table(over)) => lay_over(under, over),
            _ => _ = under.insert(key.clone(), value.clone()),
        }
    }
}

/// A unit, destructable or order of a scene, as one copy has it.
fn copied(mut table: Table, copy: usize, origin: [f64; 2]) -> Table {
    for (key, value) in &mut table {
        match (key.as_str(), value) {
            ("name" | "unit" | "target", toml::Value::String(name)) => *name += &format!("-{copy}"),
            ("at" | "point", toml::Value::Array(at)) => {
                for (along, offset) in at.iter_mut().zip(origin) {
                    *along = (along.clone().try_into::<f64>().unwrap() + offset).into();
                }
            }
            _ => {}
        }
    }
    table
}

impl Scene {
    fn units(&self, has_ability: bool) -> Vec<Table> {
        let extras: Table = EXTRAS.parse().unwrap();
        let table = |unit: &toml::Value| {
            unit.as_str().map_or(unit, |name| &extras[name]).as_table().unwrap().clone()
        };
        let mut holder = table(&extras["holder"]);
        lay_over(&mut holder, &self.holder);
        if !has_ability {
            holder.remove("items");
        } else if !holder.contains_key("items") {
            lay_over(&mut holder, &format!("abilities.{} = 1", self.alias).parse().unwrap());
        }
        self.with.iter().map(table).chain([holder]).collect()
    }

    fn orders(&self) -> Vec<Table> {
        let cast = self.cast.iter().map(|aim| {
            let mut order: Table =
                format!("unit = 'holder'\norder = '{}'", self.alias).parse().unwrap();
            match aim {
                toml::Value::String(_) => order.insert("target".into(), aim.clone()),
                toml::Value::Array(_) => order.insert("point".into(), aim.clone()),
                _ => None,
            };
            order
        });
        cast.chain(self.order.clone()).collect()
    }

    /// The scene at each of these origins, with or without its ability.
    fn map(&self, origins: &[[f64; 2]], has_ability: bool) -> String {
        let mut map: Table = MAP.parse().unwrap();
        lay_over(&mut map, &self.rows);
        map.insert("duration".into(), self.duration.unwrap_or(2.0).into());
        let mut text = String::new();
        let lists = [
            ("unit", self.units(has_ability)),
            ("destructable", self.destructable.clone()),
            ("order", self.orders()),
        ];
        for (key, tables) in lists {
            text += &format!("{key} = [\n");
            for (copy, &origin) in origins.iter().enumerate() {
                text.extend(tables.iter().map(|table| {
                    format!("{},\n", toml::Value::from(copied(table.clone(), copy, origin)))
                }));
            }
            text += "]\n";
        }
        text + &map.to_string()
    }

    fn report(&self, origins: &[[f64; 2]], has_ability: bool) -> Value {
        let dir = TestDir::with_map(&self.map(origins, has_ability));
        let mut run = dir.hotcast("run map.toml --json");
        run.args(self.pack.iter().flat_map(|pack| ["--pack".as_ref(), pack.as_path()]));
        run.finish().report()
    }

    /// How the units of each copy end, told apart by where they stand and placed from their own origin.
    fn outcomes(&self, report: &Value, origins: &[[f64; 2]]) -> Vec<Vec<Outcome>> {
        let mut outcomes = vec![Vec::new(); origins.len()];
        for (name, unit) in report["units"].as_object().unwrap() {
            let at = [0, 1].map(|axis| number(&unit["at"][axis]));
            let [column, row] = at.map(|along| (along / SPACING).round() as usize);
            let copy = row * COLUMNS + column;
            let mut fields =
                if self.random { json!({"alive": unit["alive"]}) } else { unit.clone() };
            fields["name"] = json!(name.split(['-', '#']).next());
            (fields["at"], fields["facing"]) = (Value::Null, Value::Null);
            let at =
                [0, 1].map(|axis| if self.random { 0.0 } else { at[axis] - origins[copy][axis] });
            outcomes[copy].push(Outcome { fields, at });
        }
        for units in &mut outcomes {
            units.sort_by_cached_key(|unit| {
                (unit.fields.to_string(), unit.at.map(|at| at.round() as i32))
            });
        }
        outcomes
    }

    fn check(&self) -> Result<(), String> {
        let origin = |copy| [copy % COLUMNS, copy / COLUMNS].map(|cell| cell as f64 * SPACING);
        let origins = Vec::from_iter((0..COPIES).map(origin));
        let [with, without] =
            [true, false].map(|has_ability| self.report(&origins[..1], has_ability));
        if ["units", "players", "items", "lightning"].iter().all(|part| with[part] == without[part])
        {
            return Err(format!("{} does nothing in its scene", self.alias));
        }
        let alone = self.outcomes(&with, &origins[..1]).remove(0);
        let copies = self.outcomes(&self.report(&origins, true), &origins);
        match copies.iter().enumerate().find(|(_, outcome)| **outcome != alone) {
            Some((copy, outcome)) => {
                Err(format!("copy {copy} of {} ends as {outcome:?}, and not {alone:?}", self.alias))
            }
            None => Ok(()),
        }
    }
}

#[derive(Clone)]
struct Outcome {
    fields: Value,
    at: [f64; 2],
}

impl std::fmt::Debug for Outcome {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} at {:?}", self.fields, self.at)
    }
}

impl PartialEq for Outcome {
    fn eq(&self, other: &Self) -> bool {
        let is_near = |axis: usize| (self.at[axis] - other.at[axis]).abs() <= DRIFT;
        self.fields == other.fields && is_near(0) && is_near(1)
    }
}

fn all_scenes() -> Vec<Scene> {
    packs::families().flat_map(|family| scenes_in(&packs::bundled_folder(family))).collect()
}

#[test]
fn each_copy_of_a_scene_ends_as_the_scene_does_alone() {
    let scenes = Mutex::new(
        match env::var_os("HOTCAST_FAMILY").map(|family| fs::canonicalize(family).unwrap()) {
            Some(family) => {
                let pack = Some(
                    hotcast_packs::build(&family).unwrap_or_else(|error| panic!("{error}")).library,
                );
                scenes_in(&family)
                    .into_iter()
                    .map(|scene| Scene { pack: pack.clone(), ..scene })
                    .collect()
            }
            None => all_scenes(),
        },
    );
    let next = || scenes.lock().unwrap().pop();
    let work = || Vec::from_iter(std::iter::from_fn(next).filter_map(|scene| scene.check().err()));
    let failures = thread::scope(|scope| {
        [scope.spawn(work), scope.spawn(work)].map(|it| it.join().unwrap()).concat()
    });
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn every_behaviour_has_a_scene() {
    let (audit, scenes) = (TestDir::new().run("audit --json").json(), all_scenes());
    let rows = audit["abilities"].as_array().unwrap();
    let codes = |wanted: &dyn Fn(&Value) -> bool| {
        BTreeSet::from_iter(rows.iter().filter(|row| wanted(row)).map(|row| text(&row["code"])))
    };
    let implemented =
        codes(&|row| row["pack"].as_str().is_some_and(|pack| pack.starts_with("warcraft-")));
    let staged = codes(&|row| scenes.iter().any(|scene| row["id"] == scene.alias));
    assert_eq!(&implemented - &staged, BTreeSet::new());
}
