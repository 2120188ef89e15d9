use std::f32::consts::TAU;

use ability_api::prelude::*;
use warcraft_common::{MOST_SUMMONED, foes_reached, gap};

/// Lets out locusts one at a time, which bite the enemies within `Area` of the caster, only so many to each. A locust that
/// has dealt enough flies home, heals the caster by a share of that, and sets out again. All come home when the time is
/// up, and vanish if the caster dies. It is no channel.
pub(crate) struct LocustSwarm;

columns! {
    const COUNT: Field<u32> = Field::data('A');
    const RELEASE_INTERVAL: Field<Millis> = Field::data('B');
    const MOST_PER_VICTIM: Field<usize> = Field::data('C');
    const SHARE_RETURNED: Field<f32> = Field::data('D');
    const FULL_LOAD: Field<f32> = Field::data('E');
}

/// How often a locust decides where to go.
const STEERING_PERIOD: Millis = Millis(250);
/// A locust this close to the caster's body is home.
const HOME_RADIUS: f32 = 128.0;
/// One that has not come home this long after the end is lost, with its load.
const RETURN_LIMIT: Millis = Millis(10_000);

impl Ability for LocustSwarm {
    const CODE: Rawcode = rawcode!("AUls");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::status::<Swarming>(), Export::status::<Locust>()];
    const CLASS: SpellClass = SpellClass::Universal;
    type Target = ();

    fn cast(cx: &mut Context, (): ()) {
        cx.apply(cx.caster(), Swarming::default());
        cx.sound(cx.caster());
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Swarming {
    /// All that it has let out.
    locusts: Vec<Unit>,
}

impl Swarming {
    fn has_more(&self, row: Row<'_>) -> bool {
        self.locusts.len() < row.get(COUNT).min(MOST_SUMMONED) as usize
    }
}

impl Status for Swarming {
    const NAME: &str = "locust-swarm";
    const STACKING: Stacking = Stacking::Separate;

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        if self.has_more(row) {
            modifiers.tick_every(row.get(RELEASE_INTERVAL));
        }
    }

    fn apply(&mut self, cx: &mut Context) {
        cx.show_lasting(Slot::Caster, cx.holder());
    }

    fn tick(&mut self, cx: &mut Context) {
        let Some((kind, at)) = cx.get(Field::UNIT).zip(cx.position(cx.holder())) else { return };
        if let Some(locust) = cx.summon(kind, at) {
            cx.apply_with(locust, Locust::default(), Terms::until_removed().hidden());
            self.locusts.push(locust);
        }
    }

    fn end(&mut self, cx: &mut Context, _: End) {
        for &locust in &self.locusts {
            cx.edit_state(locust, |locust: &mut Locust| locust.is_recalled = true);
            cx.set_timed_life(locust, RETURN_LIMIT, None);
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Locust {
    /// The damage that it has dealt since it was last home.
    load: f32,
    is_recalled: bool,
}

impl Locust {
    fn is_homing(&self, cx: &Context) -> bool {
        self.is_recalled || (self.load > 0.0 && self.load >= cx.get(FULL_LOAD))
    }

    fn go_home(&mut self, cx: &mut Context, home: Point) {
        let (locust, caster) = (cx.holder(), cx.caster());
        let is_home = |at| gap(cx, caster, at).is_some_and(|gap| gap <= HOME_RADIUS);
        if !cx.position(locust).is_some_and(is_home) {
            cx.order(locust, Order::Move(home.into()));
            return;
        }
        cx.heal(caster, std::mem::take(&mut self.load) * cx.get(SHARE_RETURNED));
        if self.is_recalled { cx.remove_unit(locust) } else { hunt(cx, home) }
    }
}

impl Status for Locust {
    const NAME: &str = "locust";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers
            .impose(Conditions::INTANGIBLE | Conditions::UNCOMMANDABLE | Conditions::HOLDS_FIRE)
            .impose(Conditions::UNFED)
            .tick_every(STEERING_PERIOD);
    }

    fn dealt(&mut self, cx: &mut Context, hit: Hit) {
        self.load += hit.damage.amount;
        if let Some(home) = cx.position(cx.caster()).filter(|_| self.is_homing(cx)) {
            cx.order(cx.holder(), Order::Move(home.into()));
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        match cx.position(cx.caster()).filter(|_| cx.is_alive(cx.caster())) {
            None => cx.remove_unit(cx.holder()),
            Some(home) if self.is_homing(cx) => self.go_home(cx, home),
            Some(home) => hunt(cx, home),
        }
    }
}

/// Keeps the locust on its victim, or sets it on the nearest to the caster that has room for it, or has it roam.
fn hunt(cx: &mut Context, home: Point) {
    let (locust, radius) = (cx.holder(), cx.get(Field::AREA));
    let victim = cx.attack_target(locust);
    if victim.and_then(|victim| gap(cx, victim, home)).is_some_and(|gap| gap <= radius) {
        return;
    }
    let foes = foes_reached(cx, home, radius);
    if !foes.is_empty() {
        let bitten = Vec::from_iter(cx.summons().filter_map(|other| cx.attack_target(other)));
        for foe in foes {
            let biters = bitten.iter().filter(|&&unit| unit == foe).count();
            if biters < cx.get(MOST_PER_VICTIM) && cx.can_see(foe) && cx.order_attack(locust, foe) {
                return;
            }
        }
    }
    if victim.is_some() || cx.activity(locust) == Some(Activity::Idle) {
        let offset = Point::polar(radius * cx.random().sqrt(), TAU * cx.random());
        cx.order(locust, Order::Move((home + offset).into()));
    }
}
