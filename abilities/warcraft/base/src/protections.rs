use ability_api::prelude::*;

/// Takes no damage, as fountains and gold mines do.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Invulnerability;

impl Passive for Invulnerability {
    const CODE: Rawcode = rawcode!("Avul");
}

impl Status for Invulnerability {
    const NAME: &str = "invulnerability";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.impose(Conditions::INVULNERABLE);
    }
}

/// Takes no magic damage, and foes cannot aim spells at it.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct SpellImmunity;

impl Passive for SpellImmunity {
    const CODE: Rawcode = rawcode!("Amim");
}

impl Status for SpellImmunity {
    const NAME: &str = "spell-immunity";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.impose(Conditions::MAGIC_IMMUNE);
    }
}
