//! Structures that turn out goblins, and keep them near.

use ability_api::prelude::*;
use warcraft_common::{Lifetime, MOST_SUMMONED, in_front, summon, summon_for};

/// Throws a factory to a point, where it stands for a time and turns out a goblin at each interval. A goblin that strays
/// beyond the leash walks back, and takes no orders until it is within it. Their blast is their own type's.
pub(crate) struct PocketFactory;

columns! {
    as POCKET_COLUMNS;
    const INTERVAL: Field<Millis> = Field::data('A');
    const GOBLIN_TYPE: Field<Option<Rawcode>> = Field::data('B');
    const GOBLIN_TIME: Field<Millis> = Field::data('C');
    const GOBLIN_OFFSET: Field<f32> = Field::data('D');
    const LEASH: Field<f32> = Field::data('E');
}

impl Ability for PocketFactory {
    const CODE: Rawcode = rawcode!("ANsy");
    const COLUMNS: &[NamedColumn] = POCKET_COLUMNS;
    const USES: &[Export] = &[
        Export::missile::<Thrown>(),
        Export::status::<Lifetime>(),
        Export::status::<Unpacked>(),
        Export::status::<Straying>(),
    ];
    const CLASS: SpellClass = SpellClass::Universal;
    type Target = Point;

    fn cast(cx: &mut Context, at: Point) {
        cx.launch(at, Thrown);
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Thrown;

impl Missile for Thrown {
    const NAME: &str = "thrown-factory";

    fn land(&mut self, cx: &mut Context, at: Place) {
        let Some(at) = cx.position(at) else { return };
        if let Some(factory) = summon(cx, at, Lifetime::default(), Terms::default()) {
            cx.apply_with(factory, Unpacked::default(), Terms::until_removed().hidden());
            cx.show(Slot::Special, at);
            cx.sound(at);
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Unpacked {
    goblins: Vec<Unit>,
}

/// Its holder turns out a goblin at each interval, as a Pocket Factory does. They appear at the row's `Area` in front of
/// it, and last for `Dur`.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Factory {
    goblins: Vec<Unit>,
}

const FACTORY_LEASH: Field<f32> = Field::data('B');

impl Passive for Factory {
    const CODE: Rawcode = rawcode!("ANfy");
    const COLUMNS: &[NamedColumn] = &[INTERVAL.named("interval"), FACTORY_LEASH.named("leash")];
    const USES: &[Export] = &[Export::status::<Lifetime>(), Export::status::<Straying>()];
    const CLASS: SpellClass = SpellClass::Universal;
}

/// Where a row keeps what a factory makes.
struct Plan {
    goblin_type: Field<Option<Rawcode>>,
    time: Field<Millis>,
    offset: Field<f32>,
    leash: Field<f32>,
    /// The position of the goblins' buff in `BuffID`.
    buff: u32,
}

impl Plan {
    const POCKET: Self = Self {
        goblin_type: GOBLIN_TYPE,
        time: GOBLIN_TIME,
        offset: GOBLIN_OFFSET,
        leash: LEASH,
        buff: 1,
    };
    const STANDING: Self = Self {
        goblin_type: Field::UNIT,
        time: Field::DURATION,
        offset: Field::AREA,
        leash: FACTORY_LEASH,
        buff: 0,
    };

    /// A leash of 0 is none.
    fn declare(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.tick_every(row.get(INTERVAL));
        if row.get(self.leash) > 0.0 {
            let anyone = Targets::VULNERABLE | Targets::INVULNERABLE;
            modifiers.watch(Area::around_holder(row.get(self.leash)).targeting(anyone));
        }
    }

    fn make(&self, cx: &mut Context, goblins: &mut Vec<Unit>) -> Option<()> {
        goblins.retain(|&goblin| cx.is_alive(goblin));
        let factory = Some(cx.holder()).filter(|_| goblins.len() < MOST_SUMMONED as usize)?;
        let (kind, at) = (cx.get(self.goblin_type)?, in_front(cx, factory, cx.get(self.offset))?);
        let terms = Terms::default().buff(self.buff);
        let goblin = summon_for(cx, kind, at, self.time, Lifetime::default(), terms)?;
        goblins.push(goblin);
        cx.set_owner(goblin, cx.owner(factory)?);
        Some(())
    }
}

macro_rules! factories {
    ($($status:ident: $name:literal, $plan:expr;)*) => {$(
        impl Status for $status {
            const NAME: &str = $name;

            fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
                $plan.declare(row, modifiers);
            }

            fn tick(&mut self, cx: &mut Context) {
                $plan.make(cx, &mut self.goblins);
            }

            fn leave(&mut self, cx: &mut Context, unit: Unit) {
                if self.goblins.contains(&unit) {
                    call_back(cx, unit, cx.get($plan.leash));
                }
            }

            fn enter(&mut self, cx: &mut Context, unit: Unit) {
                cx.release(unit);
            }
        }
    )*};
}

factories! {
    Unpacked: "pocket-factory", Plan::POCKET;
    Factory: "factory", Plan::STANDING;
}

/// A goblin also leaves the area by dying or boarding a transport, and when an edit takes the leash away.
fn call_back(cx: &mut Context, goblin: Unit, leash: f32) {
    let Some((home, at)) = cx.position(cx.holder()).zip(cx.position(goblin)) else { return };
    if leash > 0.0
        && home.distance(at) > leash
        && cx.order(goblin, Order::Move(home.towards(at, leash / 2.0).into()))
    {
        cx.apply_with(goblin, Straying, Terms::default().hidden().while_this_lasts());
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Straying;

impl Status for Straying {
    const NAME: &str = "straying";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.impose(Conditions::UNCOMMANDABLE);
    }
}
