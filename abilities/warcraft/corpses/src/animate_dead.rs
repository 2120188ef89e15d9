use ability_api::prelude::*;
use warcraft_common::{dismiss, is_enabled};

use crate::search::{check_found, corpses_within, strongest};

columns! {
    const COUNT: Field<usize> = Field::data('A');
    const RAISES_INVULNERABLE: Field<bool> = Field::data('B').optional();
    const KEEPS_RESEARCH: Field<bool> = Field::data('C').optional();
}

const PALLOR: [u8; 4] = [150, 110, 130, 255];

macro_rules! animations {
    ($($(#[$doc:meta])* $name:ident = $code:literal;)*) => {$(
        $(#[$doc])*
        pub(crate) struct $name;

        impl Ability for $name {
            const CODE: Rawcode = rawcode!($code);
            const COLUMNS: &[NamedColumn] = COLUMNS;
            const USES: &[Export] = &[Export::status::<Animated>()];
            const CLASS: SpellClass = SpellClass::Universal;
            type Target = ();

            fn validate(cx: &Context, (): ()) -> Result<(), Refusal> {
                check_found(chosen(cx))
            }

            fn cast(cx: &mut Context, (): ()) {
                chosen(cx).into_iter().for_each(|corpse| animate(cx, corpse));
                cx.sound(cx.caster());
            }
        }
    )*};
}

animations! {
    /// Has the strongest corpses nearby, whoever's they were, fight for the caster for a time. They count as summons, cast
    /// nothing, give no aura, use no food and leave no corpse. Unless the row says otherwise,
    /// they lose the abilities that need research.
    AnimateDead = "AUan";
    /// Animate Dead, as creeps have it.
    CreepAnimateDead = "ACad";
    /// Animate Dead, from a scroll.
    ItemAnimateDead = "AIan";
}

fn chosen(cx: &Context) -> Vec<Unit> {
    strongest(cx, corpses_within(cx, cx.get(Field::AREA)), cx.get(COUNT))
}

fn animate(cx: &mut Context, corpse: Unit) {
    cx.set_owner(corpse, cx.player());
    cx.set_traits(corpse, Traits::SUMMONED, true);
    if !cx.get(KEEPS_RESEARCH) {
        for alias in cx.abilities(corpse) {
            if cx.row_at(alias, 1).needs_research() {
                cx.set_ability_level(corpse, alias, 0);
            }
        }
    }
    cx.revive(corpse);
    let gives_auras = is_enabled(cx, "AnimatedUnitsBestowAuras");
    cx.apply_with(corpse, Animated { gives_auras }, Terms::default().lasting(Field::DURATION));
    cx.show(Slot::Special, corpse);
}

#[derive(Default, Serialize, Deserialize)]
struct Animated {
    gives_auras: bool,
}

impl Status for Animated {
    const NAME: &str = "animated";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.impose(Conditions::SILENCED | Conditions::UNFED).tint(PALLOR);
        if !self.gives_auras {
            modifiers.impose(Conditions::AURALESS);
        }
        if row.get(RAISES_INVULNERABLE) {
            modifiers.impose(Conditions::INVULNERABLE);
        }
    }

    fn end(&mut self, cx: &mut Context, _: End) {
        if let Some(at) = cx.position(cx.holder()) {
            cx.show(Slot::Special, at);
        }
        dismiss(cx, cx.holder());
        cx.vanish(cx.holder());
    }
}
