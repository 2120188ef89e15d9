use ability_api::prelude::*;
use warcraft_common::Withheld;

/// Holds a hero out of the world in a gem that cannot be dropped. The hero's side sees whoever carries it,
/// and the hero comes back where that carrier dies.
pub(crate) struct SoulTrap<const CODE: u32>;

pub(crate) type SoulTheft = SoulTrap<{ rawcode!("AIso").to_u32() }>;
pub(crate) type SoulPossession = SoulTrap<{ rawcode!("Asou").to_u32() }>;

columns! {
    const FILLED_GEM: Field<Option<Rawcode>> = Field::UNIT;
}

impl<const CODE: u32> Ability for SoulTrap<CODE> {
    const CODE: Rawcode = Rawcode::from_u32(CODE);
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Magic;
    const USES: &[Export] = &[Export::status::<Possessing>(), Export::status::<Withheld>()];
    type Target = Unit;

    fn cast(cx: &mut Context, soul: Unit) {
        if let Some(at) = cx.position(soul) {
            cx.show(Slot::Effect, at);
            cx.sound(at);
        }
        let gem = cx.get(FILLED_GEM).and_then(|gem| cx.give_item(cx.caster(), gem));
        cx.apply_with(cx.caster(), Possessing { soul, gem }, Terms::until_removed());
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Possessing {
    soul: Unit,
    gem: Option<Item>,
}

impl Status for Possessing {
    const NAME: &str = "soul-possession";
    const STACKING: Stacking = Stacking::Separate;

    fn apply(&mut self, cx: &mut Context) {
        cx.apply_with(self.soul, Withheld, Terms::default().hidden().while_this_lasts());
        if let Some(owner) = cx.owner(self.soul) {
            cx.reveal(owner, cx.holder(), 0.0, true);
        }
    }

    fn end(&mut self, cx: &mut Context, _: End) {
        self.gem.into_iter().for_each(|gem| cx.remove_item(gem));
        if let Some(at) = cx.position(cx.holder()) {
            cx.teleport(self.soul, at);
            cx.show(Slot::Effect, at);
        }
    }
}
