use ability_api::prelude::*;

/// Drains a unit's mana each second, for a time. Nobody gains it.
pub(crate) struct MindRot;

columns! {
    const MANA_PER_SECOND: Field<f32> = Field::data('A');
}

impl Ability for MindRot {
    const CODE: Rawcode = rawcode!("ANmr");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::status::<Rotting>()];
    const CLASS: SpellClass = SpellClass::Magic;
    type Target = Unit;

    fn validate(cx: &Context, target: Unit) -> Result<(), Refusal> {
        let has_mana = cx.stat(target, Stat::MaxMana) > Some(0.0);
        if has_mana { Ok(()) } else { Err(Refusal::new("the target has no mana")) }
    }

    fn cast(cx: &mut Context, target: Unit) {
        cx.apply(target, Rotting);
        cx.sound(target);
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Rotting;

impl Status for Rotting {
    const NAME: &str = "mind-rot";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.tick_every(Millis::SECOND);
    }

    fn tick(&mut self, cx: &mut Context) {
        cx.drain_mana(cx.holder(), cx.get(MANA_PER_SECOND));
    }
}
