//! One of each thing that a pack can export, calling on each family of services.

mod surface;

use ability_api::diablo::prelude::*;
use ability_api::prelude::*;

ability_api::export_pack! {
    abilities: [Ward, Chant, Dart],
    passives: [Banner],
    functions: [&[Function::srv_do(100, fuse), Function::srv_dmg(100, double)]],
    data: ["data/abilities.toml", "data/Missiles.txt"],
}

const AMOUNT: Field<f32> = Field::data('A');

/// Soaks up damage, and pays its caster for it when it runs out.
struct Ward;

impl Ability for Ward {
    const CODE: Rawcode = rawcode!("Xwar");
    const USES: &[Export] = &[Export::status::<Warded>()];
    const SWITCH: Switch = Switch::Autocast;
    const TIMING: Timing = Timing::CastPoint;
    const IS_MAGIC: bool = true;
    const BLOCKING: Blocking = Blocking::Never;
    const NEEDS_CONTACT: bool = false;
    const CHECKS_MASK: bool = true;
    const IS_FORM: bool = false;
    type Target = Unit;

    fn validate(cx: &Context, target: Unit) -> Result<(), Refusal> {
        if cx.has::<Warded>(target) { Err(Refusal::new("it is warded")) } else { Ok(()) }
    }

    fn cast(cx: &mut Context, target: Unit) {
        cx.apply(target, Warded::default());
    }

    fn autocast(cx: &Context) -> Option<Unit> {
        Some(cx.caster()).filter(|&caster| cx.is_hurt(caster))
    }

    fn turn_off(cx: &mut Context) {
        cx.log("off");
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Warded {
    soaked: f32,
    seconds: i32,
}

impl Status for Warded {
    const NAME: &str = "warded";
    const STACKING: Stacking = Stacking::Refresh;

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.add(Stat::Armor, 3.0);
    }

    fn apply(&mut self, cx: &mut Context) {
        cx.tick_every(Millis::SECOND);
    }

    fn tick(&mut self, _: &mut Context) {
        self.seconds += 1;
    }

    fn defend(&mut self, cx: &mut Context, hit: &mut Hit) {
        let soaked = hit.damage.amount.min(cx.get(AMOUNT) - self.soaked);
        hit.damage.amount -= soaked;
        self.soaked += soaked;
    }

    fn end(&mut self, cx: &mut Context, why: End) {
        if why == End::Expired {
            cx.earn_gold(self.soaked as i32);
            cx.earn_lumber(self.seconds);
            cx.give_item(cx.holder(), rawcode!("phea"));
        }
    }

    fn act(&mut self, _: &mut Context, _: Activity) {}
    fn attack(&mut self, _: &mut Context, _: &mut Hit) {}
    fn damaged(&mut self, _: &mut Context, _: Hit) {}
    fn item_used(&mut self, _: &mut Context, _: Item) {}
    fn migrate(_: &mut Stored) {}

    fn block(&mut self, _: &mut Context) -> bool {
        false
    }
}

/// Hurts those in an area once a second, by more each time.
#[derive(Default, Serialize, Deserialize)]
struct Chant {
    at: Place,
    beats: u32,
    circle: Effect,
}

impl Ability for Chant {
    const CODE: Rawcode = rawcode!("Xcha");
    const USES: &[Export] = &[Export::task::<Chant>()];
    type Target = Place;

    fn cast(cx: &mut Context, at: Place) {
        cx.channel(Millis::SECOND, Chant { at, ..Chant::default() }, cx.get(Field::DURATION));
    }
}

impl Task for Chant {
    const NAME: &str = "chant";

    fn start(&mut self, cx: &mut Context) {
        self.circle = cx.show_lasting(Slot::Area, self.at);
    }

    fn run(&mut self, cx: &mut Context) -> Next {
        self.beats += 1;
        cx.set_effect_height(self.circle, 10.0 * self.beats as f32);
        for unit in cx.targets_in(self.at, cx.get(Field::AREA)) {
            cx.damage(unit, Damage::spell(cx.get(AMOUNT)) * self.beats as f32);
        }
        if self.beats < 3 { Next::After(Millis::SECOND) } else { Next::Stop }
    }

    fn end(&mut self, cx: &mut Context, why: End) {
        if why == End::Stopped {
            cx.drain_mana(cx.caster(), 100.0);
        }
    }

    fn migrate(_: &mut Stored) {}
}

/// A slow missile that carries its damage.
#[derive(Default, Serialize, Deserialize)]
struct Dart(Damage);

impl Ability for Dart {
    const CODE: Rawcode = rawcode!("Xdar");
    const USES: &[Export] = &[Export::missile::<Dart>()];
    type Target = Unit;

    fn cast(cx: &mut Context, target: Unit) {
        cx.launch(target, Dart(Damage::universal(cx.get(AMOUNT))));
    }
}

impl Missile for Dart {
    const NAME: &str = "dart";

    fn land(&mut self, cx: &mut Context, at: Place) {
        match at {
            Place::Unit(target) => _ = cx.damage(target, self.0),
            Place::Point(point) => cx.sound(point),
        }
    }

    fn migrate(_: &mut Stored) {}
}

/// Slows the foes around.
#[derive(Default, Serialize, Deserialize)]
struct Banner;

impl Passive for Banner {
    const CODE: Rawcode = rawcode!("Xban");
    const USES: &[Export] = &[Export::status::<Daunted>()];
    const INNATE_TO: Traits = Traits::empty();
}

impl Status for Banner {
    const NAME: &str = "banner";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.radiate::<Daunted>(row.get(AMOUNT));
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Daunted;

impl Status for Daunted {
    const NAME: &str = "daunted";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.add_share(Stat::MoveSpeed, -row.get(AMOUNT));
    }
}

/// Counts frames in its memory, and lies still for the first `Param1`.
fn fuse(shot: &mut Shot<Server>) -> Step {
    let burnt = shot.memory(0) + 1;
    shot.remember(0, burnt);
    if burnt > shot.param(1) { Step::Fly } else { Step::Rest }
}

fn double(_: &mut Shot<Server>, _: Unit, blow: &mut Blow) {
    blow.physical *= 2;
}
