//! What a brawl's players and script do. No ability is known here: each is offered every aim until it takes one.

use ability_api::{Player, Rawcode, Stat, Unit};
use glam::Vec2;
use hotcast_model::{Action, UnitType};
use hotcast_sim::script::{Actor, Director, Switchable, Target};
use proptest::prelude::*;
use proptest::sample::{Index, select};

/// The units of `arena.toml` that are never given an ability or an item.
pub(super) const BYSTANDERS: [&str; 5] = [
    "bystander-hero",
    "bystander-flyer",
    "bystander-ghoul",
    "bystander-footman",
    "bystander-tower",
];
pub(super) const SWITCHABLES: [Switchable; 4] =
    [Switchable::Paused, Switchable::Invulnerable, Switchable::Hidden, Switchable::Rooted];

/// Something to be tried out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Subject {
    Ability(Rawcode),
    Item(Rawcode),
}

#[derive(Clone, Debug)]
pub(super) struct Deed {
    verb: Verb,
    unit: Index,
    other: Index,
    point: Vec2,
}

#[derive(Clone, Debug)]
enum Verb {
    Try { subject: Subject, level: u32, is_native: bool, autocasts: bool },
    Order(Action),
    Spawn(UnitType, Player),
    Convert(Player),
    Switch(Switchable, bool),
    SetHour(f32),
    Unlearn,
    DropItem,
    Wound,
    Dispel,
    Kill,
    Remove,
    Revive,
}

pub(super) fn player() -> impl Strategy<Value = Player> + Clone {
    select(&[0, 0, 1, 1, 24]).prop_map(|number| Player::new(number).unwrap())
}

pub(super) fn deed(subjects: Vec<Subject>, types: Vec<UnitType>) -> impl Strategy<Value = Deed> {
    let attempt = (select(subjects), 1..=3_u32, any::<[bool; 2]>()).prop_map(
        |(subject, level, [is_native, autocasts])| Verb::Try {
            subject,
            level,
            is_native,
            autocasts,
        },
    );
    let orders = vec![Action::Move, Action::Attack, Action::Attack, Action::Stop, Action::Hold];
    let mishaps = vec![Verb::DropItem, Verb::Wound, Verb::Dispel, Verb::Remove, Verb::Revive];
    let verb = prop_oneof![
        24 => attempt,
        4 => select(orders).prop_map(Verb::Order),
        5 => select(mishaps),
        3 => Just(Verb::Unlearn),
        2 => Just(Verb::Kill),
        2 => (select(types), player()).prop_map(|(kind, owner)| Verb::Spawn(kind, owner)),
        2 => (select(&SWITCHABLES), any::<bool>()).prop_map(|(what, on)| Verb::Switch(what, on)),
        1 => player().prop_map(Verb::Convert),
        1 => (0.0..24.0_f32).prop_map(Verb::SetHour),
    ];
    (verb, any::<[Index; 2]>(), [-800.0..800.0_f32, -800.0..800.0])
        .prop_map(|(verb, [unit, other], point)| Deed { verb, unit, other, point: point.into() })
}

pub(super) fn bystanders(director: &Director<'_>) -> Vec<Unit> {
    BYSTANDERS.iter().filter_map(|name| director.named(name)).collect()
}

impl Deed {
    /// `None` if there was nobody to do it to.
    pub(super) fn perform(&self, director: &mut Director<'_>) -> Option<bool> {
        let unit = pick(self.unit, director.actors())?.unit();
        Some(match self.verb {
            Verb::Try { subject: Subject::Ability(alias), level, is_native, autocasts } => {
                let is_its_own = |actor: Actor<'_>| actor.row().abilities.contains(&alias);
                let native = self.combatant(director, is_its_own).filter(|_| is_native);
                let caster = native.or_else(|| self.combatant(director, |_| true))?;
                director.set_ability(caster, alias, level);
                director.order(caster, &Action::Autocast(alias, autocasts), Target::None);
                self.insist(director, caster, &Action::Cast(alias))
            }
            Verb::Try { subject: Subject::Item(item_type), .. } => {
                let user = self.combatant(director, |actor| actor.stat(Stat::ItemSlots) > 0.0)?;
                let item = director.create_item(item_type, self.point)?;
                director.give_item(user, item)
                    && self.insist(director, user, &Action::Use(item_type))
            }
            Verb::Order(ref action) => self.insist(director, unit, action),
            Verb::Spawn(kind, owner) => {
                director.create_unit(owner, kind, self.point, 0.0).is_some()
            }
            Verb::Convert(owner) => director.set_owner(unit, owner),
            Verb::Switch(what, is_on) => director.switch(unit, what, is_on),
            Verb::SetHour(hour) => {
                director.set_hour(hour, 1.0);
                true
            }
            Verb::Unlearn => {
                let (actor, rows) = (director.actor(unit)?, director.tables().abilities.iter());
                let known = rows.filter(|&(alias, _)| actor.ability_level(alias) > 0);
                let (alias, _) = pick(self.other, known)?;
                director.set_ability(unit, alias, 0)
            }
            Verb::DropItem => {
                let item = pick(self.other, director.items())?.item;
                director.put_item(item, self.point)
            }
            Verb::Wound => director.set_life(unit, 20.0),
            Verb::Dispel => director.remove_buffs(unit, None),
            Verb::Kill => director.kill(unit),
            Verb::Remove => director.remove(unit),
            Verb::Revive => {
                let dead = pick(self.unit, director.actors().filter(|actor| !actor.is_alive()))?;
                director.revive(dead.unit())
            }
        })
    }

    fn combatant(&self, director: &Director<'_>, fits: impl Fn(Actor<'_>) -> bool) -> Option<Unit> {
        let spared = bystanders(director);
        let able = director.actors().filter(|actor| actor.is_alive() && !actor.is_destructable());
        pick(self.unit, able.filter(|&actor| !spared.contains(&actor.unit()) && fits(actor)))
            .map(Actor::unit)
    }

    /// Gives a unit the means, and then the order with one aim after another until it is accepted.
    fn insist(&self, director: &mut Director<'_>, unit: Unit, action: &Action) -> bool {
        director.set_stat(unit, Stat::MaxMana, 1_000.0);
        director.set_mana(unit, 500.0);
        director.reset_cooldowns(unit);
        let mut aims = Vec::from_iter(director.actors().map(|actor| Target::Unit(actor.unit())));
        aims.extend([Target::Point(self.point), Target::None]);
        let first = self.other.index(aims.len());
        aims.rotate_left(first);
        aims.into_iter().any(|aim| director.order(unit, action, aim))
    }
}

fn pick<T: Copy>(index: Index, among: impl Iterator<Item = T>) -> Option<T> {
    let all = Vec::from_iter(among);
    (!all.is_empty()).then(|| *index.get(&all))
}
