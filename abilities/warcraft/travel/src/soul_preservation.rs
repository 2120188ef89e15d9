use ability_api::prelude::*;

/// Holds a unit of the row's type still for a moment, and then takes it out of the world without a death.
pub(crate) struct SoulPreservation;

columns! {
    /// With none, any unit will do.
    const PRESERVED_TYPE: Field<Option<Rawcode>> = Field::UNIT.optional();
}

impl Ability for SoulPreservation {
    const CODE: Rawcode = rawcode!("ANsl");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Magic;
    const USES: &[Export] = &[Export::status::<Fading>()];
    type Target = Unit;

    fn validate(cx: &Context, target: Unit) -> Result<(), Refusal> {
        if cx.get(PRESERVED_TYPE).is_some_and(|wanted| cx.unit_type(target) != Some(wanted)) {
            return Err(Refusal::new("the target is of the wrong type"));
        }
        Ok(())
    }

    fn cast(cx: &mut Context, target: Unit) {
        cx.apply(target, Fading);
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Fading;

impl Status for Fading {
    const NAME: &str = "soul-preservation";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.impose(Conditions::STUNNED);
    }

    fn end(&mut self, cx: &mut Context, why: End) {
        if let Some(at) = cx.position(cx.holder()).filter(|_| why == End::Expired) {
            cx.show(Slot::Effect, at);
            cx.remove_unit(cx.holder());
        }
    }
}
