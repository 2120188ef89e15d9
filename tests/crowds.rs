//! 500 uses of each Warcraft behaviour at once: every copy of a small scene ends as the scene does alone.

use std::fmt::Write;

use serde_json::{Value, json};

use crate::support::{TestDir, number};

const COPIES: usize = 500;
const COLUMNS: usize = 23;
/// Farther than anything in a scene sees or reaches.
const SPACING: f64 = 3200.0;
/// Positions far from the origin are rounded more coarsely.
const DRIFT: f64 = 0.5;

/// Takes chance out of the scenes, and brings slow effects inside their length.
const RULES: &str = r#"
[ability.AOcr]
DataA = 100
[ability.Awar]
DataA = 100
[ability.Asta]
DataA = 0.5
[ability.Apiv]
Dur = 0.5
[ability.Amrf]
DataA = "body"
UnitID = "bird"
[unit_type.body]
base = "dummy"
[unit_type.bird]
base = "dummy"
movetp = "fly"
moveHeight = 240
"#;

/// A unit of a scene: its name, its place and its other keys.
#[derive(Clone, Copy)]
struct Actor(&'static str, [f64; 2], &'static str);

const FRIEND: Actor = Actor("friend", [0.0, 150.0], "life = 500, mana = 500");
const CORPSE: Actor = Actor("corpse", [0.0, 150.0], "life = 0");
const FOE: Actor = Actor("foe", [100.0, 0.0], "player = 1");
const WEAKLING: Actor = Actor("foe", [100.0, 0.0], "player = 1, life = 15");
const SUMMON: Actor = Actor("foe", [100.0, 0.0], "player = 1, traits = ['summoned']");
const FLYER: Actor = Actor("foe", [100.0, 0.0], "player = 1, type = 'bird'");
const ATTACKER: Actor = Actor("foe", [100.0, 0.0], "player = 1, attack = { damage = 10 }");
const SHADE: Actor = Actor("shade", [500.0, 0.0], "player = 1, abilities = { Apiv = 1 }");
const BYSTANDER: Actor = Actor("bystander", [180.0, 0.0], "player = 1");
const POUNDER: Actor =
    Actor("foe", [100.0, 0.0], "player = 1, attack = { damage = 10 }, abilities = { Awar = 1 }");
const WALKER: Actor = Actor("walker", [-200.0, 0.0], "abilities = { AEbl = 1 }");

/// What the holder of the ability does with it.
#[derive(Clone, Copy)]
enum Use {
    Has,
    Strikes,
    Casts,
    CastsOn(&'static str),
    StrikesWithCast,
    CastsAt([f64; 2]),
    /// The walker blinks to where the holder stands.
    IsBlinkedOnto,
}

struct Scene {
    ability: &'static str,
    how: Use,
    others: &'static [Actor],
}

impl Scene {
    /// The scene at each of these origins, with or without its ability.
    fn map(&self, origins: &[[f64; 2]], has_ability: bool) -> String {
        let (mut units, mut orders) = (String::new(), String::new());
        let mut holder = String::from("type = 'body', life = 900");
        if has_ability {
            write!(holder, ", abilities = {{ {} = 1 }}", self.ability).unwrap();
        }
        if matches!(self.how, Use::Strikes | Use::StrikesWithCast) {
            holder += ", attack = { damage = 10 }";
        }
        for (copy, [x, y]) in origins.iter().enumerate() {
            let place = |[dx, dy]: [f64; 2]| format!("[{}, {}]", x + dx, y + dy);
            let others = self.others.iter().map(|&Actor(name, at, keys)| (name, at, keys));
            for (name, at, keys) in others.chain([("holder", [0.0; 2], holder.as_str())]) {
                let at = place(at);
                writeln!(units, "{{ name = '{name}-{copy}', at = {at}, {keys} }},").unwrap();
            }
            let (unit, order, aim) = match self.how {
                Use::Has | Use::Strikes => continue,
                Use::Casts => ("holder", self.ability, String::new()),
                Use::CastsOn(name) => {
                    ("holder", self.ability, format!(", target = '{name}-{copy}'"))
                }
                Use::StrikesWithCast => {
                    ("holder", self.ability, format!(", target = 'foe-{copy}'"))
                }
                Use::CastsAt(at) => ("holder", self.ability, format!(", point = {}", place(at))),
                Use::IsBlinkedOnto => ("walker", "AEbl", format!(", point = {}", place([0.0; 2]))),
            };
            writeln!(orders, "{{ unit = '{unit}-{copy}', order = '{order}'{aim} }},").unwrap();
        }
        format!("duration = 2\nhour = 0\nunit = [\n{units}]\norder = [\n{orders}]\n{RULES}")
    }

    /// How the units of each copy end, told apart by where they stand and placed from their own origin.
    fn outcomes(&self, copies: usize, has_ability: bool) -> Vec<Vec<Outcome>> {
        let origins: Vec<_> = (0..copies)
            .map(|copy| [copy % COLUMNS, copy / COLUMNS].map(|cell| cell as f64 * SPACING))
            .collect();
        let dir = TestDir::with_map(&self.map(&origins, has_ability));
        let report = dir.run("run map.toml --json").report();

        let mut outcomes = vec![Vec::new(); copies];
        for (name, unit) in report["units"].as_object().unwrap() {
            let at = [0, 1].map(|axis| number(&unit["at"][axis]));
            let [column, row] = at.map(|along| (along / SPACING).round() as usize);
            let copy = row * COLUMNS + column;
            let mut fields = unit.clone();
            fields["name"] = json!(name.split(['-', '#']).next());
            (fields["at"], fields["facing"]) = (Value::Null, Value::Null);
            let at = [0, 1].map(|axis| at[axis] - origins[copy][axis]);
            outcomes[copy].push(Outcome { fields, at });
        }
        for units in &mut outcomes {
            units.sort_by_cached_key(|unit| {
                (unit.fields.to_string(), unit.at.map(|at| at.round() as i32))
            });
        }
        outcomes
    }

    fn check(&self) {
        let alone = self.outcomes(1, true).remove(0);
        assert_ne!(alone, self.outcomes(1, false)[0], "{} does nothing in its scene", self.ability);
        for (copy, outcome) in self.outcomes(COPIES, true).iter().enumerate() {
            assert_eq!(*outcome, alone, "copy {copy} of {}", self.ability);
        }
    }
}

#[derive(Clone, Debug)]
struct Outcome {
    fields: Value,
    at: [f64; 2],
}

impl PartialEq for Outcome {
    fn eq(&self, other: &Self) -> bool {
        let is_near = |axis: usize| (self.at[axis] - other.at[axis]).abs() <= DRIFT;
        self.fields == other.fields && is_near(0) && is_near(1)
    }
}

macro_rules! scenes {
    ($($name:ident: $ability:literal, $how:expr, $others:expr;)*) => {$(
        #[test]
        fn $name() {
            use Use::*;
            Scene { ability: $ability, how: $how, others: &$others }.check();
        }
    )*};
}

scenes! {
    bear: "ANsg", Casts, [];
    bladestorm: "AOww", Casts, [FOE];
    blight_aura: "Aabr", Has, [FRIEND];
    blink: "AEbl", CastsAt([500.0, 0.0]), [];
    bloodlust: "Ablo", CastsOn("friend"), [FRIEND];
    chain_lightning: "AOcl", CastsOn("foe"), [FOE, BYSTANDER];
    creep_sleep: "ACsp", Has, [];
    critical_strike: "AOcr", Strikes, [FOE];
    cyclone: "Acyc", CastsOn("foe"), [FOE];
    death_coil: "AUdc", CastsOn("foe"), [FOE];
    defend: "Adef", Casts, [];
    detector: "Adt1", Has, [SHADE];
    devotion_aura: "AHad", Has, [FRIEND];
    disease_cloud: "Aap1", Has, [FOE];
    dispel_magic: "Adis", CastsAt([100.0, 0.0]), [SUMMON];
    earthquake: "AOeq", CastsAt([300.0, 0.0]), [FOE];
    ensnare: "Aens", CastsOn("foe"), [FOE];
    far_sight: "AOfs", CastsAt([500.0, 0.0]), [SHADE];
    feral_spirit: "AOsf", Casts, [];
    finger_of_death: "ANfd", CastsOn("foe"), [FOE];
    fire_bolt: "ANfb", CastsOn("foe"), [FOE];
    ghost: "Agho", Has, [FOE];
    hawk: "ANsw", Casts, [];
    healing_aura: "Aoar", Has, [FRIEND];
    holy_light: "AHhb", CastsOn("friend"), [FRIEND];
    incinerate: "ANic", Strikes, [WEAKLING, BYSTANDER];
    incinerate_arrow: "ANia", StrikesWithCast, [FOE];
    invisibility: "Aivs", CastsOn("friend"), [FRIEND, FOE];
    invulnerability: "Avul", Has, [ATTACKER];
    lightning_purge: "AIlp", StrikesWithCast, [SUMMON];
    mana_aura: "ANre", Has, [FRIEND];
    monsoon: "ANmo", CastsAt([300.0, 0.0]), [FOE];
    permanent_invisibility: "Apiv", Has, [FOE];
    plague_toss: "Apts", Strikes, [FOE];
    pulverize: "Awar", Strikes, [FOE, BYSTANDER];
    purge: "Aprg", CastsOn("foe"), [SUMMON];
    quilbeast: "ANsq", Casts, [];
    raven_form: "Amrf", Casts, [];
    resurrection: "AHre", Casts, [CORPSE];
    sentry_ward: "Aeye", CastsAt([300.0, 0.0]), [SHADE];
    shadow_meld: "Ashm", Casts, [FOE];
    spell_immunity: "Amim", Has, [POUNDER];
    stasis_trap: "Asta", CastsAt([300.0, 0.0]), [FOE];
    storm_bolt: "AHtb", CastsOn("foe"), [FOE];
    true_sight: "Atru", Has, [SHADE];
    unholy_aura: "AUau", Has, [FRIEND];
    visible_ghost: "Aeth", IsBlinkedOnto, [WALKER];
    web: "Aweb", CastsOn("foe"), [FLYER];
    wind_walk: "AOwk", Casts, [FOE];
}
