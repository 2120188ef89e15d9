//! A pack that hands the host a number in one way or another. The alias says which number, and the level which way.

use std::sync::LazyLock;

use ability_api::__export::{self, Header, Lists, PackSource};
use ability_api::diablo::{
    Blow, Cell, Client, Function, Launch, Path, Recipient, ResultFlags, Server, Shot, Side, Step,
};
use ability_api::prelude::*;

/// Where a whole number or a time is wanted they saturate, and NaN is zero.
pub(super) const NUMBERS: [f32; 10] =
    [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, f32::MAX, f32::MIN, 1e6, -1.0, 0.0, 1e-40, 0.001];

type Operation = for<'a> fn(&'a mut Modifiers, Stat, f32) -> &'a mut Modifiers;
type Adjustment = fn(Launch, i32) -> Launch;
type Act<On, Number> = (&'static str, fn(&mut On, Number));

#[derive(Clone, Copy)]
pub(super) enum Way {
    /// From a status on the target, as it is applied.
    Act(fn(&mut Context, f32)),
    Modify(Stat, Operation),
    Declare(fn(&mut Modifiers, f32)),
    Strike(fn(&mut events::Striking, f32)),
    Attack,
    Defend,
    Absorb,
    Healing,
    Incoming,
    Autocast,
    /// As a Diablo II missile is fired.
    Fire(Adjustment),
    /// As that missile launches another, on the server and on the client.
    Launch(Adjustment),
    Server(fn(&mut Shot<Server>, i32)),
    Client(fn(&mut Shot<Client>, i32)),
}

const ACTS: &[Act<Context, f32>] = &[
    ("damage", |cx, n| _ = cx.damage(cx.holder(), Damage::spell(n))),
    ("heal", |cx, n| _ = cx.heal(cx.holder(), n)),
    ("restore_mana", |cx, n| _ = cx.restore_mana(cx.holder(), n)),
    ("drain_mana", |cx, n| _ = cx.drain_mana(cx.holder(), n)),
    ("summon", |cx, n| _ = cx.summon(rawcode!("xman"), point(n))),
    ("create", |cx, n| _ = cx.create(rawcode!("xhut"), point(n))),
    ("teleport", |cx, n| cx.teleport(cx.holder(), point(n))),
    ("glide from", |cx, n| cx.glide(cx.holder(), n, Millis::SECOND)),
    ("glide for", |cx, n| cx.glide(cx.holder(), 100.0, time(n))),
    ("reveal at", |cx, n| cx.reveal(cx.player(), point(n), 100.0, true)),
    ("reveal radius", |cx, n| cx.reveal(cx.player(), cx.holder(), n, true)),
    ("units_in at", |cx, n| _ = cx.targets_in(point(n), 100.0)),
    ("units_in radius", |cx, n| _ = cx.targets_in(cx.holder(), n)),
    ("units_in both", |cx, n| _ = cx.targets_in(point(n), n)),
    ("launch", |cx, n| cx.launch(point(n), Dart)),
    ("fire at", |cx, n| _ = cx.fire("bolt", point(n))),
    ("after", |cx, n| cx.after(time(n), Echo(time(n)))),
    ("channel", |cx, n| cx.channel(time(n), Echo(time(n)), time(n))),
    ("lasting", |cx, n| _ = cx.apply_with(cx.holder(), Felt, Terms::default().lasting(time(n)))),
    ("buff", |cx, n| _ = cx.apply_with(cx.holder(), Felt, Terms::default().buff(n as u32))),
    ("lasting a share", |cx, n| {
        _ = cx.apply_with(cx.holder(), Felt, Terms::default().lasting(Field::DURATION * n))
    }),
    ("channel a share", |cx, n| {
        cx.channel(Field::DURATION * n, Echo(time(n)), Field::DURATION + time(n))
    }),
    ("tick_after a share", |cx, n| cx.tick_after(Field::DURATION * n)),
    ("tick_every", |cx, n| cx.tick_every(time(n))),
    ("tick_after", |cx, n| cx.tick_after(time(n))),
    ("earn", |cx, n| (0..2).for_each(|_| cx.earn_gold(n as i32))),
    ("set_stock", |cx, n| cx.set_stock(cx.holder(), n as u32)),
    ("show", |cx, n| cx.show(Slot::Effect, point(n))),
    ("show_lasting", |cx, n| _ = cx.show_lasting_entry(Slot::Effect, n as u32, point(n))),
    ("set_effect_height", |cx, n| with_effect(cx, n, Context::set_effect_height)),
    ("set_effect_facing", |cx, n| with_effect(cx, n, Context::set_effect_facing)),
    ("quake at", |cx, n| cx.quake(point(n), 100.0, 10.0, Millis(100), Millis::SECOND)),
    ("quake size", |cx, n| cx.quake(cx.holder(), n, n, time(n), Millis::SECOND)),
    ("quake for", |cx, n| cx.quake(cx.holder(), 100.0, n, Millis(100), time(n))),
    ("lightning", |cx, n| cx.lightning(n as u32, point(n), point(-n))),
    ("lightning_for", |cx, n| cx.lightning_for(0, cx.caster(), cx.holder(), time(n))),
    ("sound", |cx, n| cx.sound(point(n))),
    ("move_effect", |cx, n| with_effect(cx, n, |cx, effect, n| cx.move_effect(effect, point(n)))),
    ("push to", |cx, n| _ = cx.push(cx.holder(), Motion::to(point(n), 900.0))),
    ("push speed", |cx, n| _ = cx.push(cx.holder(), Motion::to(cx.caster(), n))),
    ("push short", |cx, n| {
        _ = cx.push(cx.holder(), Motion::to(cx.caster(), 900.0).stopping_short(n))
    }),
    ("leap", |cx, n| _ = cx.push(cx.holder(), Motion::to(point(300.0), 900.0).leaping(n))),
    ("leap to", |cx, n| _ = cx.push(cx.holder(), Motion::to(point(n), n).leaping(n))),
    ("slide_end", |cx, n| _ = cx.slide_end(cx.holder(), point(n))),
    ("set_position", |cx, n| cx.set_position(cx.holder(), point(n))),
    ("set_facing", |cx, n| cx.set_facing(cx.holder(), n)),
    ("set_flying_height", |cx, n| cx.set_flying_height(cx.holder(), n)),
    ("terrain", |cx, n| {
        _ = (
            cx.is_walkable(point(n)),
            cx.is_deep_water(point(n)),
            cx.cliff_level(point(n)),
            cx.ground_height(point(n)),
        )
    }),
    ("touching", |cx, n| {
        _ = (cx.targets_touching(cx.holder(), n), cx.targets_touching(point(n), n))
    }),
    ("launch_from", |cx, n| cx.launch_from(point(n), cx.holder(), Dart)),
    ("hitbox", |cx, n| cx.launch(point(400.0), Wave { radius: n.to_bits(), turns_to: None })),
    ("redirect", |cx, n| cx.launch(point(90.0), Wave { radius: 0, turns_to: Some(n.to_bits()) })),
    ("set_cooldown", |cx, n| cx.set_cooldown(cx.caster(), cx.alias(), time(n))),
    ("set_ability_level", |cx, n| _ = cx.set_ability_level(cx.holder(), cx.alias(), n as u32)),
    ("invoke", |cx, n| _ = cx.invoke(cx.holder(), Flare::CODE, n as u32, Some(point(n).into()))),
    ("can_invoke", |cx, n| {
        _ = cx.can_invoke(cx.holder(), Flare::CODE, n as u32, Some(point(n).into()))
    }),
    ("set_remaining", |cx, n| cx.set_remaining(cx.status_id().unwrap(), time(n))),
    ("order", |cx, n| _ = cx.order(cx.holder(), Order::Attack(point(n).into()))),
    ("create_illusion", |cx, n| _ = cx.create_illusion(cx.holder(), point(n))),
    ("create_corpse", |cx, n| _ = cx.create_corpse(rawcode!("xman"), point(n))),
    ("create_destructable", |cx, n| _ = cx.create_destructable(rawcode!("xrok"), point(n))),
    ("set_timed_life", |cx, n| cx.set_timed_life(cx.holder(), time(n), None)),
    ("set_life", |cx, n| cx.set_life(cx.holder(), n)),
    ("set_mana", |cx, n| cx.set_mana(cx.holder(), n)),
    ("set_experience", |cx, n| cx.set_experience(cx.holder(), n as u32)),
    ("set_hero_level", |cx, n| cx.set_hero_level(cx.holder(), n as u32)),
    ("set_skill_points", |cx, n| cx.set_skill_points(cx.holder(), n as u32)),
    ("set_base_stat", |cx, n| stats().for_each(|stat| _ = cx.set_base_stat(cx.holder(), stat, n))),
    ("add_permanently", |cx, n| stats().for_each(|stat| cx.add_permanently(cx.holder(), stat, n))),
    ("create_item", |cx, n| {
        _ = (cx.create_item(rawcode!("xgem"), point(n)), cx.items_in(point(n), n))
    }),
    ("move_item", |cx, n| {
        let item = cx.give_item(cx.holder(), rawcode!("xgem")).unwrap_or_default();
        cx.set_charges(item, n as u32);
        cx.move_item(item, point(n));
    }),
    ("set_gold", |cx, n| cx.set_gold(cx.player(), n as u32)),
    ("set_hour", |cx, n| cx.set_hour(n)),
    ("set_day_pace", |cx, n| cx.set_day_pace(n)),
    ("set_blight", |cx, n| cx.set_blight(point(n), n, true)),
    ("hold_hour", |cx, n| cx.hold_hour(n)),
];

const DECLARATIONS: &[Act<Modifiers, f32>] = &[
    ("radiate", |modifiers, n| _ = modifiers.radiate::<Felt>(n)),
    ("period", |modifiers, n| _ = modifiers.tick_every(time(n))),
    ("strength", |modifiers, n| _ = modifiers.stacking_strength(n)),
    ("listen", |modifiers, n| _ = modifiers.listen(n)),
    ("watch", |modifiers, n| _ = modifiers.watch(Area::around_holder(n))),
    ("watch at", |modifiers, n| _ = modifiers.watch(Area::at(point(n), n))),
    ("grant", |modifiers, n| _ = modifiers.grant(rawcode!("Xmed"), n as u32).charges(n as u32)),
];

const STRIKES: &[Act<events::Striking, f32>] = &[
    ("critical", |strike, n| strike.multiplier = n),
    ("bonus", |strike, n| strike.bonus = n),
    ("orb", |strike, n| (strike.orb, strike.orb_level) = (Some(rawcode!("Xmed")), n as u32)),
];

const OPERATIONS: &[(&str, Operation)] = &[
    ("add", Modifiers::add),
    ("add_best", Modifiers::add_best),
    ("add_share", Modifiers::add_share),
    ("multiply", Modifiers::multiply),
    ("at_least", Modifiers::at_least),
    ("allow_down_to", |modifiers, stat, n| modifiers.allow_down_to(stat, n).add(stat, n)),
];

const LAUNCHES: &[(&str, Adjustment)] = &[
    ("at", |launch, n| launch.starting_at(cell(n))),
    ("at rest", |launch, n| launch.starting_at(cell(n)).velocity(0).path(Path::Zigzag)),
    ("along", |launch, n| launch.along(cell(n)).velocity(n)),
    ("level", Launch::level),
    ("lasting", |launch, n| launch.lasting(n).path(Path::Lob)),
    ("loops", Launch::loops),
    ("speed", |launch, n| launch.velocity(n).path(Path::Spiral)),
    ("rising", |launch, n| launch.raised(n, n).lifting(n, n)),
    ("sliding", |launch, n| launch.sliding(n, n).picture_rate(n)),
    ("bouncing", |launch, n| launch.bouncing(n, n, n)),
    ("delayed", |launch, n| launch.delayed(n).light(n)),
];

const ON_SERVER: &[Act<Shot<Server>, i32>] = &[
    ("set_frames_left", |shot, n| shot.set_frames_left(n)),
    ("set_speed", |shot, n| shot.set_speed(n)),
    ("steer", |shot, n| shot.steer(cell(n))),
    ("jump_to", |shot, n| shot.jump_to(cell(n))),
    ("reseed", |shot, n| shot.reseed(n)),
    ("random_below", |shot, n| _ = shot.random_below(n)),
    ("param", |shot, n| _ = (shot.param(n as u32), shot.child(n as u32), shot.memory(n as u32))),
    ("skill_param", |shot, n| _ = (shot.skill_param(n as u32), shot.skill_calc(n as u32))),
    ("ground", |shot, n| _ = (shot.ground(cell(n)), shot.is_marked(cell(n)))),
    ("foes_within", |shot, n| _ = shot.foes_within(cell(n), n)),
    ("strike", |shot, n| shot.strike(aimed_at(shot), blow(n))),
    ("strike_area", |shot, n| shot.strike_area(n, blow(n))),
    ("afflict", |shot, n| shot.strike(aimed_at(shot), affliction(n))),
    ("give_state", |shot, n| _ = shot.give_state(aimed_at(shot), Recipient::Target, n)),
    ("scare", |shot, n| shot.scare(aimed_at(shot), cell(n), n, n)),
    ("signal", |shot, n| shot.signal("wild", "", cell(n))),
];

const ON_CLIENT: &[Act<Shot<Client>, i32>] = &[
    ("set_picture", |shot, n| shot.set_picture(n)),
    ("set_picture_rate", |shot, n| shot.set_picture_rate(n)),
    ("set_rise", |shot, n| shot.set_rise(n)),
    ("set_light", |shot, n| shot.set_light(n)),
    ("shake", |shot, n| shot.shake(n, n)),
];

/// Every way, each with its name.
pub(super) static WAYS: LazyLock<Vec<(String, Way)>> = LazyLock::new(|| {
    fn named<T: Copy>(
        table: &[(&str, T)],
        family: &str,
        way: impl Fn(T) -> Way,
    ) -> Vec<(String, Way)> {
        table.iter().map(|&(name, one)| (format!("{family}{name}"), way(one))).collect()
    }
    let hooks = [
        ("absorb", Way::Absorb),
        ("healing", Way::Healing),
        ("incoming", Way::Incoming),
        ("attack", Way::Attack),
        ("defend", Way::Defend),
        ("autocast", Way::Autocast),
    ];
    let mut ways = vec![
        named(ACTS, "", Way::Act),
        named(DECLARATIONS, "", Way::Declare),
        named(STRIKES, "", Way::Strike),
        named(&hooks, "", |way| way),
        named(LAUNCHES, "fire ", Way::Fire),
        named(LAUNCHES, "launch ", Way::Launch),
        named(ON_SERVER, "", Way::Server),
        named(ON_CLIENT, "", Way::Client),
    ];
    for stat in stats() {
        ways.push(named(OPERATIONS, &format!("{stat:?} "), |how| Way::Modify(stat, how)));
    }
    ways.concat()
});

/// Those that use the way and the number at these positions.
pub(super) fn alias_and_level(way: usize, number: usize) -> (Rawcode, u32) {
    (Rawcode::new(&format!("Xme{number}")).unwrap(), 1 + way as u32)
}

/// Both in one number, from 1.
fn plan(cx: &Context) -> u32 {
    (cx.level() - 1) * NUMBERS.len() as u32 + cx.alias().to_u32() % 256 - u32::from(b'0') + 1
}

fn meaning(plan: u32) -> (Way, f32) {
    let position = plan as usize - 1;
    (WAYS[position / NUMBERS.len()].1, NUMBERS[position % NUMBERS.len()])
}

fn stats() -> impl Iterator<Item = Stat> {
    (1..=Stat::HIGHEST_CODE).map(Stat::from_code)
}

fn point(number: f32) -> Point {
    Point::new(number, -number)
}

fn cell(number: i32) -> Cell {
    Cell::new(number, number)
}

fn time(seconds: f32) -> Millis {
    Millis::from_seconds(seconds)
}

fn with_effect(cx: &mut Context, number: f32, change: fn(&mut Context, Effect, f32)) {
    let effect = cx.show_lasting(Slot::Effect, cx.holder());
    change(cx, effect, number);
}

fn aimed_at(shot: &Shot<Server>) -> Unit {
    shot.target().unwrap_or_default()
}

fn blow(amount: i32) -> Blow {
    let mut blow = Blow::default();
    [blow.physical, blow.fire, blow.magic, blow.lightning, blow.cold] = [amount; 5];
    [blow.life_drain, blow.mana_drain, blow.knockback_chance, blow.hit_class] = [amount; 4];
    blow.result = ResultFlags::HIT;
    blow
}

fn affliction(amount: i32) -> Blow {
    let mut blow = blow(1);
    [blow.poison, blow.poison_length, blow.burn, blow.burn_length] = [amount; 4];
    [blow.chill_length, blow.freeze_length, blow.stun_length] = [amount; 3];
    blow
}

/// What [`Meddle`] invokes: any level and any place will do for it.
struct Flare;

impl Ability for Flare {
    const CODE: Rawcode = rawcode!("Xflr");
    type Target = Place;

    fn cast(cx: &mut Context, at: Place) {
        cx.show(Slot::Effect, at);
    }
}

struct Meddle;

impl Ability for Meddle {
    const CODE: Rawcode = rawcode!("Xmed");
    const USES: &[Export] = &[
        Export::status::<Meddling>(),
        Export::status::<Felt>(),
        Export::task::<Echo>(),
        Export::task::<Provoke>(),
        Export::missile::<Dart>(),
        Export::missile::<Wave>(),
    ];
    const SWITCH: Switch = Switch::Autocast;
    const TIMING: Timing = Timing::Immediate;
    type Target = Place;

    fn cast(cx: &mut Context, at: Place) {
        let Place::Unit(target) = at else { return cx.show(Slot::Effect, at) };
        let plan = plan(cx);
        let bolt = Launch::new(cx.missile_row("bolt"));
        match meaning(plan) {
            (Way::Autocast, _) => cx.switch(true),
            (Way::Fire(adjust), n) => _ = cx.fire_with(adjust(bolt, n as i32), target, Some("hex")),
            (Way::Launch(_) | Way::Server(_) | Way::Client(_), _) => {
                assert!(cx.fire_with(bolt.remembering([plan as i32]), target, Some("hex")));
            }
            _ => assert!(cx.apply(target, Meddling { plan })),
        }
    }

    fn autocast(cx: &Context) -> Option<Place> {
        Some(point(meaning(plan(cx)).1).into())
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Meddling {
    plan: u32,
}

impl Status for Meddling {
    const NAME: &str = "meddling";
    const STACKING: Stacking = Stacking::Separate;

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        match meaning(self.plan) {
            // Twice, so that they multiply and add up.
            (Way::Modify(stat, how), n) => _ = how(how(modifiers, stat, n), stat, n),
            (Way::Declare(declare), n) => declare(modifiers, n),
            _ => {}
        }
    }

    fn apply(&mut self, cx: &mut Context) {
        match meaning(self.plan) {
            (Way::Act(act), n) => act(cx, n),
            (Way::Healing | Way::Incoming, _) => cx.after(Millis::ZERO, Provoke(cx.holder())),
            _ => {}
        }
    }

    /// Does it again, so that a delay of nothing has the chance to keep a tick from ending.
    fn tick(&mut self, cx: &mut Context) {
        self.apply(cx);
    }

    fn attack(&mut self, _: &mut Context, hit: &mut Hit) {
        if let (Way::Attack, n) = meaning(self.plan) {
            hit.damage.amount = n;
        }
    }

    fn striking(&mut self, _: &mut Context, strike: &mut events::Striking) {
        if let (Way::Strike(change), n) = meaning(self.plan) {
            change(strike, n);
        }
    }

    fn absorb(&mut self, _: &mut Context, hit: &mut Hit) {
        if let (Way::Absorb, n) = meaning(self.plan) {
            hit.damage.amount = n;
        }
    }

    fn healing(&mut self, _: &mut Context, healing: &mut events::Healing) {
        if let (Way::Healing, n) = meaning(self.plan) {
            healing.amount = n;
        }
    }

    fn status_incoming(&mut self, _: &mut Context, incoming: &mut events::StatusIncoming) {
        if let ((Way::Incoming, n), None) = (meaning(self.plan), incoming.buff) {
            incoming.length = time(n);
        }
    }

    fn defend(&mut self, _: &mut Context, hit: &mut Hit) {
        if let (Way::Defend, n) = meaning(self.plan) {
            hit.damage.amount = n;
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Felt;

impl Status for Felt {
    const NAME: &str = "felt";
    const STACKING: Stacking = Stacking::Separate;
}

/// Runs for ever, this often.
#[derive(Default, Serialize, Deserialize)]
struct Echo(Millis);

impl Task for Echo {
    const NAME: &str = "echo";

    fn run(&mut self, _: &mut Context) -> Next {
        Next::After(self.0)
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Dart;

impl Missile for Dart {
    const NAME: &str = "dart";

    fn land(&mut self, cx: &mut Context, at: Place) {
        cx.show(Slot::Effect, at);
    }
}

/// Heals a unit and gives it a hidden status, for its hooks to meddle with.
#[derive(Default, Serialize, Deserialize)]
struct Provoke(Unit);

impl Task for Provoke {
    const NAME: &str = "provoke";

    fn run(&mut self, cx: &mut Context) -> Next {
        cx.heal(self.0, 10.0);
        cx.apply_with(self.0, Felt, Terms::default().hidden());
        Next::Stop
    }
}

/// Its numbers are kept as bits, which a save takes whatever they are.
#[derive(Default, Serialize, Deserialize)]
struct Wave {
    radius: u32,
    turns_to: Option<u32>,
}

impl Missile for Wave {
    const NAME: &str = "wave";

    fn hitbox(&self, _: Row<'_>) -> Option<Hitbox> {
        let radius = f32::from_bits(self.radius);
        Some(Hitbox::new(radius).growing_to(-radius).stopped_by_walls())
    }

    fn touch(&mut self, cx: &mut Context, unit: Unit) {
        cx.damage(unit, Damage::spell(1.0));
    }

    fn land(&mut self, cx: &mut Context, _: Place) {
        if let Some(bits) = self.turns_to {
            cx.redirect(point(f32::from_bits(bits)));
        }
    }
}

/// What a missile is to do in this frame. One that remembers no plan only flies.
fn planned<S: Side>(shot: &Shot<S>) -> Option<(Way, i32)> {
    let plan = shot.memory(0) as u32;
    (plan > 0 && shot.age() < 4).then(|| meaning(plan)).map(|(way, n)| (way, n as i32))
}

fn launch_child<S: Side>(shot: &mut Shot<S>, adjust: Adjustment, number: i32) {
    shot.launch_child(adjust(Launch::new(shot.own_row()).along(Cell::new(3, 1)), number));
}

fn on_server(shot: &mut Shot<Server>) -> Step {
    match planned(shot) {
        Some((Way::Server(act), n)) => act(shot, n),
        Some((Way::Launch(adjust), n)) => launch_child(shot, adjust, n),
        _ => {}
    }
    Step::Fly
}

fn on_client(shot: &mut Shot<Client>) -> Step {
    match planned(shot) {
        Some((Way::Client(act), n)) => act(shot, n),
        Some((Way::Launch(adjust), n)) => launch_child(shot, adjust, n),
        _ => {}
    }
    Step::Fly
}

/// What `export_pack!` makes, without the `pack.toml` that it would need beside this crate's manifest.
pub(super) static HEADER: Header = Header::new::<Meddle>();

impl PackSource for Meddle {
    fn pack() -> &'static __export::Pack {
        const LISTS: Lists = Lists {
            abilities: &[Export::ability::<Meddle>(), Export::ability::<Flare>()],
            functions: &[&[Function::srv_do(90, on_server), Function::clt_do(90, on_client)]],
            ..Lists::EMPTY
        };
        static PACK: __export::Pack = __export::Pack::new("", LISTS);
        &PACK
    }
}
