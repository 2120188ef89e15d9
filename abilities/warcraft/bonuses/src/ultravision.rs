use ability_api::prelude::*;

/// Sees as far by night as by day.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Ultravision;

impl Passive for Ultravision {
    const CODE: Rawcode = rawcode!("Ault");
}

impl Status for Ultravision {
    const NAME: &str = "ultravision";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.impose(Conditions::NIGHT_VISION);
    }
}
