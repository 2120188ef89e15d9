use ability_api::prelude::*;

use crate::lucky_blow::{Luck, lucky_blow};

/// Critical Strike and Evasion in one, which stacks as each of those does.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct DrunkenBrawler {
    luck: Luck,
}

lucky_blow! {
    DrunkenBrawler: "ANdb", "drunken-brawler", Critical
}
