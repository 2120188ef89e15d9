//! Passives that log what they hear and change hits by known amounts, and a spell that hurts.

use ability_api::__export::{self, Header, Lists, PackSource};
use ability_api::host::Module;
use ability_api::prelude::*;
use hotcast_sim::Pack;

const AMOUNT: Field<f32> = Field::data('A');

/// Deals its `DataA` as physical damage, and says when that has returned.
struct Strike;

impl Ability for Strike {
    const CODE: Rawcode = rawcode!("Xhit");
    type Target = Unit;

    fn cast(cx: &mut Context, target: Unit) {
        let lost =
            cx.damage(target, Damage::new(cx.get(AMOUNT), AttackType::Chaos, DamageKind::Physical));
        cx.log(format_args!("cast took {lost}"));
    }
}

/// Declares a passive with no state.
macro_rules! passive {
    ($name:ident, $code:literal, $($body:item)*) => {
        #[derive(Default, Serialize, Deserialize)]
        struct $name;

        impl Passive for $name {
            const CODE: Rawcode = rawcode!($code);
        }

        impl Status for $name {
            const NAME: &str = $code;
            $($body)*
        }
    };
}

passive! { Stages, "Xall",
    fn miss(&mut self, cx: &mut Context, hit: Hit) -> bool {
        cx.log(format_args!("miss {}", hit.damage.amount));
        false
    }

    fn evade(&mut self, cx: &mut Context, hit: Hit) -> bool {
        cx.log(format_args!("evade {:?}", hit.by));
        false
    }

    fn deal(&mut self, cx: &mut Context, hit: &mut Hit) {
        cx.log(format_args!("deal {}", hit.damage.amount));
        hit.damage.amount *= 2.0;
    }

    fn defend(&mut self, cx: &mut Context, hit: &mut Hit) {
        cx.log(format_args!("defend {}", hit.damage.amount));
        hit.damage.amount -= 40.0;
    }

    fn absorb(&mut self, cx: &mut Context, hit: &mut Hit) {
        cx.log(format_args!("absorb {}", hit.damage.amount));
        hit.damage.amount -= 10.0;
    }

    fn dying(&mut self, cx: &mut Context, hit: &mut Hit) {
        cx.log(format_args!("dying {}", hit.damage.amount));
        hit.damage.amount = cx.life(hit.target).unwrap() - 1.0;
    }

    fn dealt(&mut self, cx: &mut Context, hit: Hit) {
        cx.log(format_args!("dealt {}", hit.damage.amount));
    }

    fn damaged(&mut self, cx: &mut Context, hit: Hit) {
        cx.log(format_args!("damaged {}", hit.damage.amount));
    }
}

passive! { Early, "Xear",
    const PRIORITY: Priority = Priority::Early;

    fn absorb(&mut self, cx: &mut Context, _: &mut Hit) {
        cx.log("early");
    }
}

passive! { Normal, "Xnor",
    fn absorb(&mut self, cx: &mut Context, _: &mut Hit) {
        cx.log("normal");
    }
}

passive! { Late, "Xlat",
    const PRIORITY: Priority = Priority::Late;

    fn absorb(&mut self, cx: &mut Context, _: &mut Hit) {
        cx.log("late");
    }
}

passive! { Thorns, "Xtho",
    fn damaged(&mut self, cx: &mut Context, hit: Hit) {
        cx.reflect(hit, Damage::universal(hit.damage.amount / 2.0));
    }
}

passive! { Vigour, "Xvig",
    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.add(Stat::MaxLife, 1000.0);
    }
}

passive! { Witness, "Xwit",
    fn owner_changed(&mut self, cx: &mut Context, event: &events::OwnerChanged) {
        cx.log(format_args!("pack: from {} to {}", event.from.number(), event.to.number()));
    }

    fn revived(&mut self, cx: &mut Context, event: &events::Revived) {
        cx.log(format_args!("pack: {:?}", cx.life(event.unit)));
    }

    fn ordered(&mut self, cx: &mut Context, event: &events::Ordered) {
        cx.log(format_args!("pack: {} {:?}", event.order, event.target));
    }
}

static HEADER: Header = Header::new::<Strike>();

impl PackSource for Strike {
    fn pack() -> &'static __export::Pack {
        const LISTS: Lists = Lists {
            abilities: &[Export::ability::<Strike>()],
            passives: &[
                Export::passive::<Stages>(),
                Export::passive::<Early>(),
                Export::passive::<Normal>(),
                Export::passive::<Late>(),
                Export::passive::<Thorns>(),
                Export::passive::<Vigour>(),
                Export::passive::<Witness>(),
            ],
            ..Lists::EMPTY
        };
        static PACK: __export::Pack = __export::Pack::new("", LISTS);
        &PACK
    }
}

pub(super) fn pack() -> Pack {
    let module = Module::linked(&HEADER).unwrap();
    let exports = module.describe().unwrap().exports;
    Pack { name: "listeners".into(), module, exports, lost: Vec::new() }
}
