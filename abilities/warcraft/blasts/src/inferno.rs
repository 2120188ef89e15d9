use ability_api::prelude::*;
use warcraft_common::{Lifetime, Stunned, fell_trees, foes_reached};

/// Calls an infernal down on a point. It lands a moment later, whatever has become of the caster: it fells trees, and
/// damages and stuns foes. Only an ultimate's row stuns the immune.
pub(crate) struct Inferno;

/// Inferno under the code that Rain of Chaos calls on.
pub(crate) struct NeutralInferno;

columns! {
    const DAMAGE: Field<f32> = Field::data('A');
    /// With 0 it stays for good.
    const LIFETIME: Field<Millis> = Field::data('B');
    const DELAY: Field<Millis> = Field::data('C');
}
/// The row's own buff is the infernal's.
const STUN_BUFF: Rawcode = rawcode!("BPSE");

macro_rules! infernos {
    ($($ability:ident: $code:literal,)*) => {$(
        impl Ability for $ability {
            const CODE: Rawcode = rawcode!($code);
            const COLUMNS: &[NamedColumn] = COLUMNS;
            // The infernal is immune to magic, and its lifetime must take all the same.
            const CLASS: SpellClass = SpellClass::Universal;
            const USES: &[Export] = &[
                Export::task::<Meteor>(),
                Export::status::<Stunned>(),
                Export::status::<Lifetime>(),
            ];
            type Target = Point;

            fn cast(cx: &mut Context, at: Point) {
                cx.show(Slot::Effect, at);
                cx.sound(at);
                cx.after(DELAY, Meteor { at });
            }
        }
    )*};
}

infernos! {
    Inferno: "AUin",
    NeutralInferno: "ANin",
}

#[derive(Default, Serialize, Deserialize)]
struct Meteor {
    at: Point,
}

impl Task for Meteor {
    const NAME: &str = "inferno";

    fn run(&mut self, cx: &mut Context) -> Next {
        let radius = cx.get(Field::AREA);
        fell_trees(cx, self.at, radius);
        cx.show(Slot::Special, self.at);
        let foes = foes_reached(cx, self.at, radius);

        let infernal = cx.get(Field::UNIT).and_then(|unit_type| cx.summon(unit_type, self.at));
        if let Some(infernal) = infernal {
            let terms = Terms::default().lasting(LIFETIME).dispellable(false);
            cx.apply_with(infernal, Lifetime::default(), terms);
        }
        for unit in foes {
            cx.damage_from(infernal.unwrap_or(cx.caster()), unit, Damage::spell(cx.get(DAMAGE)));
            stun(cx, unit);
        }
        Next::Stop
    }
}

fn stun(cx: &mut Context, unit: Unit) {
    let is_immune = cx.is_in(unit, Conditions::MAGIC_IMMUNE) && !cx.row().is_ultimate();
    let is_rooted = cx.is(unit, Traits::STRUCTURE | Traits::DESTRUCTABLE);
    if !is_immune && !is_rooted && cx.duration_on(unit) > Millis::ZERO {
        cx.apply_with(unit, Stunned, Terms::default().buff_id(STUN_BUFF));
    }
}
