//! What is still at work in a world where nothing should be.

use ability_api::host::ExportKind;
use hotcast_sim::{Encoding, Pack, Sim};
use rmpv::Value;

/// All that can be seen, heard or inspected, in words.
pub(super) fn shown(sim: &Sim) -> Vec<String> {
    let (report, frame) = (sim.report(None), sim.frame(None));
    let mut found = Vec::new();
    for figure in &frame.units {
        let instances = sim.anatomy(figure.id).unwrap().instances;
        found.extend(instances.iter().map(|line| format!("{line:?}")));
    }
    for (name, unit) in &report.units {
        found.extend(unit.statuses.iter().map(|buff| format!("{buff} on {name}")));
    }
    found.extend(report.effects.iter().map(|effect| format!("{effect:?}")));
    found.extend(report.lightning.iter().map(|bolt| format!("{bolt:?}")));
    found.extend(report.loops.iter().map(|label| format!("the looped sound {label}")));
    found.extend(frame.pulses.iter().map(|pulse| format!("{pulse:?}")));
    found.extend((report.missiles > 0).then(|| format!("{} missiles", report.missiles)));
    found
}

/// What no view shows once the unit that it belongs to has gone.
pub(super) fn hidden(sim: &mut Sim, packs: &[Pack]) -> Vec<String> {
    // A build that has renamed its statuses, tasks and missiles is refused while any is running.
    let mut renamed = packs.to_vec();
    for export in renamed
        .iter_mut()
        .flat_map(|pack| &mut pack.exports)
        .filter(|export| export.kind != ExportKind::Ability)
    {
        export.name.insert_str(0, "renamed-");
    }
    let refusal = sim.swap(renamed, &[], None, &[]).err();
    let mut found = Vec::from_iter(refusal.map(|error| error.to_string()));
    sim.swap(packs.to_vec(), &[], None, &[]).unwrap();

    let save = rmpv::decode::read_value(&mut &sim.snapshot(Encoding::Durable)[..]).unwrap();
    let values =
        |map: &Value| Vec::from_iter(map.as_map().unwrap().iter().map(|pair| pair.1.clone()));
    for part in ["pushes", "watchers"] {
        found.extend(values(&save["world"][part]).iter().map(|one| format!("{part}: {one}")));
    }
    for part in ["lasting", "lasting_bolts", "animations"] {
        found.extend(values(&save["stage"][part]).iter().map(|one| format!("{part}: {one}")));
    }
    let held_hours = save["world"]["held_hours"].as_array().unwrap();
    found.extend(held_hours.iter().map(|one| format!("held hour: {one}")));
    for reveals in values(&save["world"]["reveals"]) {
        found.extend(reveals.as_array().unwrap().iter().map(|one| format!("reveal: {one}")));
    }
    found
}
