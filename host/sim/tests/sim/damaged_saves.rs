//! A save whose checksum holds but whose state is impossible is refused, or runs. It never hangs or panics.

use ability_api::Millis;
use hotcast_data::{GameData, Source};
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
    let missiles = Source::new("Missiles.txt", "Missile\tRange\nbolt\t1000");
    let data = GameData::parse("test", &[missiles]).unwrap();
    let (mut sim, scenario) = support::warcraft(MAP, &[&data]);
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

/// An order to move that far north.
fn ordered_to(north: f32) -> Value {
    let to = Value::Array(vec![0.0_f32.into(), north.into()]);
    let fields = Value::Map(vec![("to".into(), to), ("slack".into(), 0.0_f32.into())]);
    Value::Map(vec![("Move".into(), fields)])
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
fn a_player_who_does_not_exist_is_refused() {
    assert_refused("a player who does not exist", |save| {
        *at(save, "world.volley.shots.0.0.player") = 200.into();
    });
}

#[test]
fn a_client_missile_is_checked_as_a_real_one_is() {
    for (path, number) in [("0.left", i32::MIN), ("1.level", i32::MAX)] {
        assert_refused("client missile", |save| {
            let mut volley = at(save, "world.volley").clone();
            *at(&mut volley, &format!("shots.0.{path}")) = number.into();
            *at(save, "stage.scenery.phantoms") = volley;
        });
    }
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

#[test]
fn a_number_that_is_not_finite_is_refused_wherever_it_is() {
    for (path, number) in [
        ("world.first_hour", Value::F32(f32::INFINITY)),
        ("world.units.minds.2.order", ordered_to(f32::NAN)),
        ("world.units.sheets.4.overrides.attack.range", Value::F64(1e300)),
    ] {
        assert_refused("impossible number", |save| *at(save, path) = number);
    }
}

#[test]
fn a_goal_far_off_the_map_leaves_its_walker_on_the_map() {
    for far in [1e9, 1e19, f32::MAX] {
        let sim = run(|save| *at(save, "world.units.minds.2.order") = ordered_to(far));
        let report = sim.report(None);
        assert!(report.units.iter().flat_map(|(_, unit)| unit.at).all(|side| side.abs() < 4000.0));
    }
}

#[test]
fn a_map_that_is_larger_than_any_can_be_is_refused() {
    assert_refused("no valid size", |save| *at(save, "world.bounds.1.0") = 500_000.0.into());
}

#[test]
fn a_later_release_can_add_fields_and_leave_out_those_with_defaults() {
    let plain = load(|_| {}).unwrap().digest();
    let changed = load(|save| {
        for path in ["world", "world.units.sheets.4", "world.units.sheets.4.overrides", "stage"] {
            let Value::Map(fields) = at(save, path) else { panic!("{path} has no named fields") };
            fields.retain(|(_, value)| !matches!(value, Value::Nil | Value::Boolean(false)));
            fields.push(("added".into(), 1.into()));
        }
    });
    assert_eq!(changed.unwrap().digest(), plain);
}
