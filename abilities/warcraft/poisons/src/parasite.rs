use ability_api::prelude::*;
use warcraft_common::{Affliction, Lifetime, Shared, Spared, Stacked, afflict, raise_minions};

use crate::venom;

/// A missile that poisons its target. If that dies while poisoned, by any hand, its corpse is spent on minions that last
/// `Cast` seconds. Its flags are those of Envenomed Weapons, but it is a spell and can be dispelled.
///
/// On autocast it takes the foe that the caster is fighting, unless that has one already.
pub(crate) struct Parasite;

columns! {
    ..venom::COLUMNS;
    const MINIONS: Field<u32> = Field::data('E');
}

impl Ability for Parasite {
    const CODE: Rawcode = rawcode!("ANpa");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[
        Export::missile::<Larva>(),
        Export::status::<Shared<Self>>(),
        Export::status::<Stacked<Self>>(),
        Export::status::<Spared>(),
        Export::status::<Lifetime>(),
    ];
    const CLASS: SpellClass = SpellClass::Magic;
    const BLOCKING: Blocking = Blocking::AtImpact;
    const SWITCH: Switch = Switch::Autocast;
    const TIMING: Timing = Timing::CastPointOnly;
    type Target = Unit;

    fn cast(cx: &mut Context, target: Unit) {
        cx.launch(target, Larva);
        cx.sound(cx.caster());
    }

    fn autocast(cx: &Context) -> Option<Unit> {
        let is_infested = |foe| cx.get(Field::BUFF).is_some_and(|buff| cx.has_buff(foe, buff));
        cx.attack_target(cx.caster())
            .filter(|&foe| cx.accepts(foe) && cx.can_affect(foe) && !is_infested(foe))
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Larva;

impl Missile for Larva {
    const NAME: &str = "larva";

    fn land(&mut self, cx: &mut Context, at: Place) {
        if let Place::Unit(target) = at
            && cx.accepts(target)
        {
            // The stock rows have a `HeroDur` of 0, which would poison the resistant for ever.
            let terms = match cx.duration_on(target) {
                Millis::ZERO => Terms::default().lasting(Field::DURATION),
                _ => Terms::default(),
            };
            afflict::<Parasite>(cx, target, terms);
        }
    }
}

impl Affliction for Parasite {
    const NAMES: [&str; 2] = ["parasite", "stacked-parasite"];
    const DAMAGE_PER_SECOND: Option<Field<f32>> = Some(venom::DAMAGE_PER_SECOND);
    const SPEED_LOST: Field<f32> = venom::SPEED_LOST;
    const ATTACK_RATE_LOST: Field<f32> = venom::ATTACK_RATE_LOST;
    const FLAGS: Field<u32> = venom::STACKING_FLAGS;
    // The second buff is the minion's.
    const STACKED_BUFF: u32 = 0;

    fn holder_died(cx: &mut Context) {
        raise_minions(cx, MINIONS, Field::CAST);
    }
}
