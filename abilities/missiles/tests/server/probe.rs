//! A second pack, which logs what reaches its hooks.

use ability_api::diablo::{Function, Monster, Server, Shot, Step, Verdict};
use ability_api::host::Module;
use ability_api::prelude::*;
use hotcast_sim::Pack;

/// The map's rows for its passives.
pub(crate) const ROWS: &str = "[ability.Xwit]; code = 'Xwit'; [ability.Xinv]; code = 'Xinv'";
/// The key that has a unit log each missile's hit on it, as `result hit_flags class`.
pub(crate) const WITNESS: &str = "abilities = { Xwit = 1 }";
/// The key that makes a unit invulnerable.
pub(crate) const INVULNERABLE: &str = "abilities = { Xinv = 1 }";

#[derive(Default, Serialize, Deserialize)]
struct Witness;

impl Passive for Witness {
    const CODE: Rawcode = rawcode!("Xwit");
}

impl Status for Witness {
    const NAME: &str = "witness";

    fn defend(&mut self, cx: &mut Context, hit: &mut Hit) {
        if let Some(impact) = hit.impact {
            cx.log(format_args!(
                "{} {} {}",
                impact.result.bits(),
                impact.hit_flags.bits(),
                impact.hit_class
            ));
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Invulnerable;

impl Passive for Invulnerable {
    const CODE: Rawcode = rawcode!("Xinv");
}

impl Status for Invulnerable {
    const NAME: &str = "invulnerable";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.impose(Conditions::INVULNERABLE);
    }
}

fn skill(shot: &mut Shot<Server>, unit: Option<Unit>) {
    shot.log(format_args!(
        "skill on {:?}",
        unit.and_then(|unit| shot.cell_of(unit)).map(|cell| cell.x)
    ));
}

fn spawn(shot: &mut Shot<Server>, monster: &Monster) {
    shot.log(format_args!("{monster:?} at {}", shot.cell().x));
}

/// Coasts until [`prime`] has run, and then goes.
fn wait_for_priming(shot: &mut Shot<Server>) -> Step {
    if shot.memory(0) == 0 { Step::Coast } else { Step::Vanish }
}

fn prime(shot: &mut Shot<Server>, _: Option<Unit>) -> Verdict {
    shot.remember(0, 1);
    Verdict::Pass
}

const FUNCTIONS: &[Function] = &[
    Function::skill(7, skill),
    Function::spawn(spawn),
    Function::srv_do(90, wait_for_priming),
    Function::srv_hit(90, prime),
];

ability_api::export_pack! {
    passives: [Witness, Invulnerable],
    functions: [FUNCTIONS],
}

pub(crate) fn pack() -> Pack {
    let module = Module::linked(&HOTCAST_PACK).unwrap();
    Pack {
        name: "probe".into(),
        module,
        exports: module.describe().unwrap().exports,
        lost: Vec::new(),
    }
}
