use ability_api::prelude::*;

/// Does nothing until it wears off.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Stunned;

impl Status for Stunned {
    const NAME: &str = "stunned";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.impose(Conditions::STUNNED);
    }
}
