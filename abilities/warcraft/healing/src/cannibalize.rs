use ability_api::prelude::*;
use warcraft_common::{Approach, Progress, gap_between};

/// Walks to the nearest corpse and eats it, healing each second until the eater is whole, the time is up or the corpse
/// has given all that it can. The corpse is spent as the meal begins. A Meat Wagon nearby hands one out.
pub(crate) struct Cannibalize;

columns! {
    const LIFE_A_SECOND: Field<f32> = Field::data('A');
    /// Zero is no limit.
    const MOST_LIFE: Field<f32> = Field::data('B').optional();
}

const CARRIES_CORPSES: Tag = Tag::new("corpse-cargo");
const DROP_CORPSE: Rawcode = rawcode!("Amed");

impl Ability for Cannibalize {
    const CODE: Rawcode = rawcode!("Acan");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Universal;
    const USES: &[Export] = &[Export::status::<Scavenging>(), Export::task::<Feeding>()];
    type Target = ();

    fn validate(cx: &Context, (): ()) -> Result<(), Refusal> {
        if !cx.is_hurt(cx.caster()) {
            return Err(Refusal::new("it is at full life"));
        }
        let food = corpse(cx, search_radius(cx)).or_else(|| wagon(cx));
        food.map(drop).ok_or(Refusal::new("there is no corpse nearby"))
    }

    fn cast(cx: &mut Context, (): ()) {
        let found = corpse(cx, search_radius(cx)).or_else(|| {
            let wagon = wagon(cx)?;
            cx.invoke(wagon, DROP_CORPSE, 1, None);
            // It may have been put down on the wagon's far side.
            corpse(cx, search_radius(cx) + 4.0 * cx.body_radius(wagon)?)
        });
        let Some(corpse) = found else { return };
        if gap_between(cx, cx.caster(), corpse) <= Some(cx.get(Field::RANGE)) {
            eat(cx, corpse);
        } else {
            let walk = Approach::to(corpse);
            cx.apply_with(cx.caster(), Scavenging { walk }, Terms::until_removed().hidden());
        }
    }
}

fn search_radius(cx: &Context) -> f32 {
    let reach = cx.get(Field::RANGE) + cx.body_radius(cx.caster()).unwrap_or(0.0);
    cx.stat(cx.caster(), Stat::AcquisitionRange).unwrap_or(0.0).max(reach)
}

fn corpse(cx: &Context, radius: f32) -> Option<Unit> {
    let mask = (cx.row().targets() - Targets::ALIVE) | Targets::DEAD;
    cx.units_touching(cx.caster(), radius, mask)
        .find(|&unit| cx.is(unit, Traits::RAISABLE) && !cx.is(unit, Traits::HERO))
}

fn wagon(cx: &Context) -> Option<Unit> {
    cx.units_touching(cx.caster(), search_radius(cx), Targets::PLAYER)
        .find(|&unit| cx.has_tag(unit, CARRIES_CORPSES))
}

fn eat(cx: &mut Context, corpse: Unit) {
    if let Some(at) = cx.position(corpse) {
        cx.channel(Millis::SECOND, Feeding { at, gained: 0.0 }, Field::DURATION);
        cx.vanish(corpse);
    }
}

/// Is on its way to a corpse, until it is given another order.
#[derive(Default, Serialize, Deserialize)]
struct Scavenging {
    walk: Approach,
}

impl Status for Scavenging {
    const NAME: &str = "scavenging";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.tick_every(Approach::PERIOD);
    }

    fn apply(&mut self, cx: &mut Context) {
        cx.tick_after(Millis::ZERO);
    }

    fn tick(&mut self, cx: &mut Context) {
        // Another may have eaten or raised it.
        if !cx.exists(self.walk.goal) || cx.is_alive(self.walk.goal) {
            let Some(next) = corpse(cx, search_radius(cx)) else {
                cx.order(cx.holder(), Order::Stop);
                return cx.stop();
            };
            self.walk = Approach::to(next);
        }
        match self.walk.advance(cx, cx.get(Field::RANGE)) {
            Progress::Walking => return,
            Progress::Arrived => eat(cx, self.walk.goal),
            Progress::Failed => {}
        }
        cx.stop();
    }

    fn ordered(&mut self, cx: &mut Context, _: &events::Ordered) {
        cx.stop();
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Feeding {
    at: Point,
    gained: f32,
}

impl Task for Feeding {
    const NAME: &str = "cannibalize";

    fn start(&mut self, cx: &mut Context) {
        cx.animate("stand channel");
        cx.show_lasting(Slot::Effect, self.at);
        cx.sound(self.at);
    }

    fn run(&mut self, cx: &mut Context) -> Next {
        let most = Some(cx.get(MOST_LIFE)).filter(|&most| most > 0.0).unwrap_or(f32::INFINITY);
        let bite = cx.get(LIFE_A_SECOND).min(most - self.gained);
        cx.heal(cx.caster(), bite);
        self.gained += bite;
        let goes_on = cx.is_hurt(cx.caster()) && self.gained < most;
        if goes_on { Next::After(Millis::SECOND) } else { Next::Stop }
    }
}
