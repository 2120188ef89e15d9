use ability_api::prelude::*;
use warcraft_common::{Lifetime, summon};

/// Leaves a ward wherever an attack lands. The ward's own Disease Cloud does the rest.
///
/// Differences: the ward can be attacked, and its infections end when it leaves the world.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct PlagueToss;

impl Passive for PlagueToss {
    const CODE: Rawcode = rawcode!("Apts");
    const USES: &[Export] = &[Export::status::<Lifetime>()];
}

impl Status for PlagueToss {
    const NAME: &str = "plague-toss";

    fn attack(&mut self, cx: &mut Context, hit: &mut Hit) {
        summon(cx, hit.at, Lifetime::default(), Terms::default());
    }
}
