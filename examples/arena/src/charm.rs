use ability_api::prelude::*;

/// A foe serves the caster's player for a time. For a change that is for good, use `cx.set_owner`.
pub struct Beguile;

impl Ability for Beguile {
    const CODE: Rawcode = rawcode!("Xach");
    const USES: &[Export] = &[Export::status::<Charmed>()];
    const CLASS: SpellClass = SpellClass::Magic;
    type Target = Unit;

    fn cast(cx: &mut Context, target: Unit) {
        cx.sound(target);
        cx.apply(target, Charmed { master: cx.player() });
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Charmed {
    master: Player,
}

impl Status for Charmed {
    const NAME: &str = "charmed";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        // The caster is now the holder's friend, so without the tag this would count as good for the holder.
        modifiers.control(self.master).tag(Tag::HARMFUL);
    }
}
