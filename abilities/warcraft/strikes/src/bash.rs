use ability_api::prelude::*;

use crate::lucky_blow::{Luck, lucky_blow};

/// Now and then an attack stuns and deals a bonus: in melee as a separate magic hit, and at range as part of the attack.
///
/// The bonuses of several bashes add, and the longest stun holds. The immune are stunned too. Illusions never bash.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Bash {
    luck: Luck,
}

lucky_blow! {
    Bash: "AHbh", "bash", Bash
}
