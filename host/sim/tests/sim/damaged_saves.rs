//! A save whose checksum holds but whose state is impossible is refused, or runs. It never hangs or panics.

use ability_api::Millis;
use ability_api::host::Module;
use hotcast_data::{GameData, MapFile, PackData, Source, compile};
use hotcast_sim::{Encoding, Sim};
use rmpv::Value;

use crate::support;

/// At three seconds, when it is saved, the mine is being worked and the wolves are yet to come.
const MAP: &str = r#"
step_ms = 250
unit = [
    { name = "mine", type = "ugol", at = [1000, 0], stock = 25 },
    { name = "acolyte", type = "uaco", at = [1000, 300] },
    { name = "crowd", count = 2, at = [-1000, 0] },
    { name = "seer", abilities = { AOsf = 1 }, attack = { damage = 1, cooldown = 1, range = 100 } },
]
order = [
    { unit = "acolyte", order = "Aaha", target = "mine" },
    { time = 3.5, unit = "seer", order = "AOsf" },
]
missile = [{ unit = "seer", missile = "bolt", point = [0, 500] }]
"#;

/// Saves the map, changes the save, and loads it.
fn load(change: impl FnOnce(&mut Value)) -> Result<Sim, String> {
    let module = Module::linked(&warcraft::HOTCAST_PACK).unwrap();
    let files = module.describe().unwrap().files.into_iter();
    let files = Vec::from_iter(files.map(|(path, bytes)| Source::new(path, bytes)));
    let rows = PackData::parse(&files).unwrap();
    let missiles = Source::new("Missiles.txt", "Missile\tRange\nbolt\t1000");
    let data = GameData::parse("test", &[missiles]).unwrap();
    let map = MapFile::parse(&Source::new("map.toml", MAP)).unwrap();
    let tables = compile(&[&rows], &[&data], Some(&map)).unwrap().tables;
    let scenario = map.scenario(&tables).unwrap();
    let mut sim = Sim::new(tables, vec![support::pack("warcraft", module)], &[]).unwrap();
    sim.set_watched(true);
    sim.start(&scenario).unwrap();
    (0..12).for_each(|_| sim.tick(&[]));

    let save = edited(&sim.snapshot(Encoding::Durable), change);
    sim.restore(&save, Encoding::Durable).map_err(|error| error.to_string())?;
    Ok(sim)
}

fn edited(mut bytes: &[u8], change: impl FnOnce(&mut Value)) -> Vec<u8> {
    let (mut value, mut edited) = (rmpv::decode::read_value(&mut bytes).unwrap(), Vec::new());
    change(&mut value);
    rmpv::encode::write_value(&mut edited, &value).unwrap();
    edited
}

/// The value at a path of field names and positions, such as `world.units.sheets.2`.
fn at<'a>(root: &'a mut Value, path: &str) -> &'a mut Value {
    path.split('.').fold(root, |value, part| match value {
        Value::Array(items) => &mut items[part.parse::<usize>().unwrap()],
        Value::Map(fields) => {
            &mut fields.iter_mut().find(|(key, _)| key.as_str() == Some(part)).expect(part).1
        }
        _ => panic!("there is no `{part}` in {path}"),
    })
}

#[track_caller]
fn assert_refused(cause: &str, change: impl FnOnce(&mut Value)) {
    let message = load(change).err().expect("it is refused");
    assert!(message.contains(cause), "{message}");
}

/// Loads a changed save and runs it for two seconds.
#[track_caller]
fn run(change: impl FnOnce(&mut Value)) -> Sim {
    let mut sim = load(change).unwrap();
    (0..8).for_each(|_| sim.tick(&[]));
    assert!(sim.take_fault().is_none());
    sim
}

#[test]
fn a_step_of_weeks_is_refused() {
    assert_refused("step is longer", |save| *at(save, "world.step") = u32::MAX.into());
}

#[test]
fn a_clock_that_is_weeks_ahead_of_a_repeating_status_is_refused() {
    assert_refused("overdue", |save| *at(save, "world.now") = i32::MAX.into());
}

#[test]
fn a_member_of_an_endless_block_is_refused() {
    assert_refused("block", |save| {
        *at(save, "world.units.sheets.2.name.Member.1") = u32::MAX.into();
    });
}

#[test]
fn a_client_missile_is_checked_as_a_real_one_is() {
    assert_refused("client missile", |save| {
        let mut volley = at(save, "world.volley").clone();
        *at(&mut volley, "shots.0.0.left") = i32::MIN.into();
        *at(save, "stage.scenery.phantoms") = volley;
    });
}

#[test]
fn counters_that_have_run_out_go_round() {
    let sim = run(|save| {
        for counter in ["world.serial", "stage.last_id"] {
            *at(save, counter) = u64::MAX.into();
        }
    });
    assert_eq!(sim.population(), load(|_| {}).unwrap().population() + 2, "the wolves have come");
}

#[test]
fn a_mine_with_all_the_labour_there_can_be_yields_a_load() {
    let sim = run(|save| {
        let state = at(save, "world.instances.values.0.state");
        let toil = |state: &mut Value| *at(state, "workings.labour") = u32::MAX.into();
        *state = edited(state.as_slice().unwrap(), toil).into();
    });
    assert!(sim.report(None).players.iter().any(|(_, player)| player.gold >= 10));
}

#[test]
fn a_clock_at_its_end_stands_still() {
    let sim = run(|save| {
        *at(save, "world.now") = u32::MAX.into();
        let Value::Array(instances) = at(save, "world.instances.values") else { panic!() };
        for instance in instances.iter_mut().filter(|instance| !instance.is_nil()) {
            *at(instance, "tick_at") = Value::Nil;
        }
    });
    assert_eq!(sim.now(), Millis::FOREVER);
}
