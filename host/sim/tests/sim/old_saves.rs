//! Fields that Hotcast 0.1 saved with another meaning.

use ability_api::{Rawcode, rawcode};
use hotcast_model::{Action, Aim, Command};
use hotcast_sim::Encoding;
use rmpv::Value;

use crate::support;

fn field<'a>(value: &'a mut Value, name: &str) -> &'a mut Value {
    let Value::Map(fields) = value else { panic!("{value} has no fields") };
    &mut fields.iter_mut().find(|(key, _)| key.as_str() == Some(name)).unwrap().1
}

#[test]
fn the_cooldown_of_a_base_code_passes_to_each_of_its_aliases() {
    let map = "
        unit = [{ name = 'seer', abilities = { A000 = 1, A001 = 1 } }]
        ability = { A000 = { base = 'AOsf' }, A001 = { base = 'AOsf' } }";
    let (mut sim, scenario) = support::warcraft(map, &[]);
    sim.start(&scenario).unwrap();
    let mut save = rmpv::decode::read_value(&mut &sim.snapshot(Encoding::Durable)[..]).unwrap();
    *field(&mut save, "revision") = 0.into();
    let Value::Array(units) = field(field(field(&mut save, "world"), "units"), "sheets") else {
        panic!()
    };
    let ready_at_100 = Value::Array(vec![rawcode!("AOsf").to_u32().into(), 100.into()]);
    *field(&mut units[0], "cooldowns") = Value::Array(vec![ready_at_100]);
    let mut bytes = Vec::new();
    rmpv::encode::write_value(&mut bytes, &save).unwrap();
    sim.restore(&bytes, Encoding::Durable).unwrap();

    let cast = |alias: Rawcode| {
        let (units, action) = (vec!["seer".into()], Action::Cast(alias));
        Command { units, action, aim: Aim::None, queued: false }
    };
    let casts = [0, 50, 100].map(|_| {
        sim.tick(&[rawcode!("A000"), rawcode!("A001")].map(cast));
        sim.tally().casts
    });
    assert_eq!(casts, [0, 0, 2]);
}
