use ability_api::prelude::*;

/// Puts a unit of one race to sleep. When that runs out it dies, and a unit of another type takes its place, as the
/// caster's.
pub(crate) struct DarkConversion;

columns! {
    const VICTIM_RACE: Field<String> = Field::data('A');
    const CONVERT: Field<Option<Rawcode>> = Field::UNIT;
}

impl Ability for DarkConversion {
    const CODE: Rawcode = rawcode!("ANdc");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::status::<Converting>()];
    const CLASS: SpellClass = SpellClass::Magic;
    type Target = Unit;

    fn validate(cx: &Context, target: Unit) -> Result<(), Refusal> {
        let race = cx.get(VICTIM_RACE).to_lowercase();
        if cx
            .unit_type(target)
            .and_then(|of| cx.type_text(of, TypeText::Race))
            .is_some_and(|own| own == race)
        {
            Ok(())
        } else {
            Err(Refusal::new(format!("the target's race is not {race}")))
        }
    }

    fn cast(cx: &mut Context, target: Unit) {
        cx.apply(target, Converting);
        cx.sound(target);
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Converting;

impl Status for Converting {
    const NAME: &str = "converting";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.impose(Conditions::STUNNED).tag(Tag::HARMFUL);
    }

    fn end(&mut self, cx: &mut Context, why: End) {
        let Some(at) = cx.position(cx.holder()).filter(|_| why == End::Expired) else { return };
        cx.vanish(cx.holder());
        if let Some(convert) = cx.get(CONVERT).and_then(|convert| cx.create(convert, at)) {
            cx.show(Slot::Effect, convert);
        }
    }
}
