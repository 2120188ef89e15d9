use ability_api::prelude::*;

/// Has its holder's Load take another type of unit, in place of what that allows.
///
/// There is no research, so a row that needs any does nothing. The stock row does.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct ChaosLoad {
    is_in_force: bool,
}

columns! {
    const ALLOWED_TYPE: Field<Option<Rawcode>> = Field::UNIT;
}

impl Passive for ChaosLoad {
    const CODE: Rawcode = rawcode!("Achl");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Universal;
}

impl Status for ChaosLoad {
    const NAME: &str = "chaos-load";

    fn apply(&mut self, cx: &mut Context) {
        self.is_in_force = !cx.row().needs_research();
    }
}

/// The type that this has the caster load, if it has it.
pub(crate) fn allowed_type(cx: &Context) -> Option<Rawcode> {
    cx.state_of::<ChaosLoad>(cx.caster()).filter(|it| it.is_in_force)?;
    cx.row_of(cx.caster(), ChaosLoad::CODE)?.get(ALLOWED_TYPE)
}
