use ability_api::prelude::*;

use crate::possession::{Spirit, possess};
use crate::takeover;

/// Possession after a channel of `Dur`. Meanwhile the caster takes more damage, and the target is stunned and may be
/// protected. If the channel is broken, both go free.
pub(crate) struct ChannelledPossession;

columns! {
    ..takeover::COLUMNS;
    const DAMAGE_TAKEN: Field<f32> = Field::data('B');
    const TARGET_IS_INVULNERABLE: Field<bool> = Field::data('C').optional();
    const TARGET_IS_IMMUNE: Field<bool> = Field::data('D').optional();
}

impl Ability for ChannelledPossession {
    const CODE: Rawcode = rawcode!("Aps2");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[
        Export::task::<Possessing>(),
        Export::status::<Seized>(),
        Export::status::<Exposed>(),
        Export::missile::<Spirit>(),
    ];
    const CLASS: SpellClass = SpellClass::Magic;
    type Target = Unit;

    fn validate(cx: &Context, target: Unit) -> Result<(), Refusal> {
        takeover::check(cx, target)
    }

    fn cast(cx: &mut Context, target: Unit) {
        cx.channel(Millis::FOREVER, Possessing { target }, Field::DURATION);
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Possessing {
    target: Unit,
}

impl Task for Possessing {
    const NAME: &str = "possessing";

    fn start(&mut self, cx: &mut Context) {
        let (target, terms) = (self.target, Terms::default().while_this_lasts());
        cx.apply_with(cx.caster(), Exposed { target }, terms.buff(1));
        if !cx.apply_with(target, Seized, terms) {
            cx.stop();
        }
    }

    fn end(&mut self, cx: &mut Context, why: End) {
        let is_worth_it = cx.is_alive(self.target) && cx.owner(self.target) != Some(cx.player());
        if why == End::Expired && is_worth_it {
            possess(cx, self.target);
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Seized;

impl Status for Seized {
    const NAME: &str = "seized";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.impose(Conditions::STUNNED);
        if row.get(TARGET_IS_INVULNERABLE) {
            modifiers.impose(Conditions::INVULNERABLE);
        }
        if row.get(TARGET_IS_IMMUNE) {
            modifiers.impose(Conditions::MAGIC_IMMUNE);
        }
    }

    /// The channel does not outlast its target.
    fn end(&mut self, cx: &mut Context, _: End) {
        let exposed = cx.state_of::<Exposed>(cx.caster());
        if !cx.is_alive(cx.holder()) && exposed.is_some_and(|it| it.target == cx.holder()) {
            cx.interrupt(cx.caster());
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Exposed {
    target: Unit,
}

impl Status for Exposed {
    const NAME: &str = "exposed-to-possess";

    fn defend(&mut self, cx: &mut Context, hit: &mut Hit) {
        hit.damage.amount *= cx.get(DAMAGE_TAKEN);
    }
}
