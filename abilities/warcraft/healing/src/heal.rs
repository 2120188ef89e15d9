use ability_api::prelude::*;
use warcraft_common::reached;

use crate::gift::life_share;

columns! {
    const AMOUNT: Field<f32> = Field::data('A');
}

macro_rules! heals {
    ($($(#[$doc:meta])* $name:ident = $code:literal;)*) => {$(
        $(#[$doc])*
        pub(crate) struct $name;

        impl Ability for $name {
            const CODE: Rawcode = rawcode!($code);
            const COLUMNS: &[NamedColumn] = COLUMNS;
            const CLASS: SpellClass = SpellClass::Universal;
            const USES: &[Export] = &[Export::status::<Tended>()];
            const SWITCH: Switch = Switch::Autocast;
            type Target = Unit;

            fn validate(cx: &Context, target: Unit) -> Result<(), Refusal> {
                if cx.is_hurt(target) { Ok(()) } else { Err(Refusal::new("it is at full life")) }
            }

            fn cast(cx: &mut Context, target: Unit) {
                heal(cx, target);
            }

            fn autocast(cx: &Context) -> Option<Unit> {
                patient(cx, cx.get(Field::RANGE))
                    .or_else(|| patient(cx, cx.stat(cx.caster(), Stat::AcquisitionRange).filter(|&far| far > 0.0)?))
            }
        }
    )*};
}

heals! {
    /// Heals a hurt friend. On autocast it picks the worst hurt in range, or else walks to one within its acquisition range,
    /// and passes over those whom a healer has just tended.
    Heal = "Ahea";
    /// Heal, under the code of the creeps' priests.
    CreepHeal = "Anhe";
}

fn heal(cx: &mut Context, target: Unit) {
    cx.heal(target, cx.get(AMOUNT));
    cx.apply_with(target, Tended, Terms::default().lasting(Field::COOLDOWN));
    cx.show(Slot::Caster, cx.caster());
    cx.show(Slot::Target, target);
    cx.sound(target);
}

fn patient(cx: &Context, radius: f32) -> Option<Unit> {
    reached(cx, cx.caster(), radius)
        .into_iter()
        .filter(|&unit| cx.is_hurt(unit) && cx.is_friend(unit) && !cx.has::<Tended>(unit))
        .min_by(|&one, &other| life_share(cx, one).total_cmp(&life_share(cx, other)))
}

/// Keeps other healers' autocasts away until its own healer is ready again.
#[derive(Default, Serialize, Deserialize)]
struct Tended;

impl Status for Tended {
    const NAME: &str = "tended";
}
