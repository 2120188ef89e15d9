use ability_api::prelude::*;

use crate::place_of_death;

/// Whoever deals its unit's death blow takes that unit's most life as damage, whatever their armour or immunity.
///
/// Differences: the game's row has no numbers and no description, so that amount is unverified.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Revenge {
    last_fatal_blow: Option<Blow>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Blow {
    source: Unit,
    time: Millis,
    /// Read while the unit lives, since its bonuses end with it.
    most_life: f32,
}

impl Passive for Revenge {
    const CODE: Rawcode = rawcode!("Arng");
    const CLASS: SpellClass = SpellClass::Universal;
}

impl Status for Revenge {
    const NAME: &str = "revenge";

    fn dying(&mut self, cx: &mut Context, hit: &mut Hit) {
        let most_life = cx.stat(cx.holder(), Stat::MaxLife).unwrap_or(0.0);
        self.last_fatal_blow = Some(Blow { source: hit.source, time: cx.now(), most_life });
    }

    fn end(&mut self, cx: &mut Context, why: End) {
        // An earlier blow is one that the unit survived after all.
        let blow = self.last_fatal_blow.filter(|blow| blow.time == cx.now());
        if let Some((at, blow)) = place_of_death(cx, why).zip(blow) {
            cx.show(Slot::Caster, at);
            cx.show(Slot::Special, at);
            cx.show(Slot::Target, blow.source);
            cx.sound(at);
            cx.damage(blow.source, Damage::universal(blow.most_life));
        }
    }
}
