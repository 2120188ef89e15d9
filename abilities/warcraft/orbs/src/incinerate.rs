use ability_api::prelude::*;
use warcraft_common::{OWN_ORB_RANK, damage_rings, offer_orb, takes_effect};

/// Each attack feeds a flame that burns more than the last. Whoever dies alight, of anything, explodes.
///
/// It is an orb effect.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Incinerate;

columns! {
    const DAMAGE_PER_STACK: Field<f32> = Field::data('A');
    const INNER_DAMAGE: Field<f32> = Field::data('B');
    const INNER_RADIUS: Field<f32> = Field::data('C');
    const OUTER_DAMAGE: Field<f32> = Field::data('D');
    const OUTER_RADIUS: Field<f32> = Field::data('E');
    const FUSE: Field<Millis> = Field::data('F').optional();
}

impl Passive for Incinerate {
    const CODE: Rawcode = rawcode!("ANic");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::status::<Alight>(), Export::task::<Explosion>()];
    const CLASS: SpellClass = SpellClass::Magic;

    fn orb_hits(cx: &mut Context, hit: &mut Hit) {
        ignite(cx, hit.target);
    }
}

impl Status for Incinerate {
    const NAME: &str = "incinerate";

    fn striking(&mut self, cx: &mut Context, strike: &mut events::Striking) {
        offer_orb(cx, strike, OWN_ORB_RANK);
    }
}

/// The mark goes on before any damage, so that a first blow which kills still sets it off.
pub(crate) fn ignite(cx: &mut Context, target: Unit) {
    if !takes_effect(cx, target) {
        return;
    }
    cx.apply(target, Alight);
    cx.damage(
        target,
        Damage::spell(cx.get(DAMAGE_PER_STACK) * cx.stacks_on::<Alight>(target) as f32),
    );
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Alight;

impl Status for Alight {
    const NAME: &str = "alight";

    fn end(&mut self, cx: &mut Context, why: End) {
        if let Some(at) = cx.position(cx.holder()).filter(|_| why == End::Death) {
            cx.after(FUSE, Explosion { at });
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Explosion {
    at: Point,
}

impl Task for Explosion {
    const NAME: &str = "incinerate-explosion";

    fn run(&mut self, cx: &mut Context) -> Next {
        // A dead attacker still counts; one that has left the world does not.
        if cx.exists(cx.caster()) {
            let rings = [
                (cx.get(INNER_RADIUS), Damage::spell(cx.get(INNER_DAMAGE))),
                (cx.get(OUTER_RADIUS), Damage::spell(cx.get(OUTER_DAMAGE))),
            ];
            damage_rings(cx, self.at, &rings, cx.caster());
            cx.show(Slot::Special, self.at);
            cx.sound(self.at);
        }
        Next::Stop
    }
}
