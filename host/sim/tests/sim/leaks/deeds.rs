//! What a brawl's players and script do. No ability is known here: each is offered every aim until it takes one.

use ability_api::{Player, Rawcode, Stat, Unit};
use glam::Vec2;
use hotcast_model::{Action, UnitType};
use hotcast_sim::script::{ScriptActions, Switchable, Target, UnitView};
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

pub(super) fn bystanders(api: &ScriptActions<'_>) -> Vec<Unit> {
    BYSTANDERS.iter().filter_map(|name| api.named(name)).collect()
}

impl Deed {
    /// `None` if there was nobody to do it to.
    pub(super) fn perform(&self, api: &mut ScriptActions<'_>) -> Option<bool> {
        let unit = pick(self.unit, api.actors())?.unit();
        Some(match self.verb {
            Verb::Try { subject: Subject::Ability(alias), level, is_native, autocasts } => {
                let is_its_own = |actor: UnitView<'_>| actor.row().abilities.contains(&alias);
                let native = self.combatant(api, is_its_own).filter(|_| is_native);
                let caster = native.or_else(|| self.combatant(api, |_| true))?;
                api.set_ability(caster, alias, level);
                api.order(caster, &Action::Autocast(alias, autocasts), Target::None);
                self.insist(api, caster, &Action::Cast(alias))
            }
            Verb::Try { subject: Subject::Item(item_type), .. } => {
                let user = self.combatant(api, |actor| actor.stat(Stat::ItemSlots) > 0.0)?;
                let item = api.create_item(item_type, self.point)?;
                api.give_item(user, item) && self.insist(api, user, &Action::Use(item_type))
            }
            Verb::Order(ref action) => self.insist(api, unit, action),
            Verb::Spawn(kind, owner) => api.create_unit(owner, kind, self.point, 0.0).is_some(),
            Verb::Convert(owner) => api.set_owner(unit, owner),
            Verb::Switch(what, is_on) => api.switch(unit, what, is_on),
            Verb::SetHour(hour) => {
                api.set_hour(hour, 1.0);
                true
            }
            Verb::Unlearn => {
                let (actor, rows) = (api.actor(unit)?, api.tables().abilities.iter());
                let known = rows.filter(|&(alias, _)| actor.ability_level(alias) > 0);
                let (alias, _) = pick(self.other, known)?;
                api.set_ability(unit, alias, 0)
            }
            Verb::DropItem => {
                let item = pick(self.other, api.items())?.item;
                api.put_item(item, self.point)
            }
            Verb::Wound => api.set_life(unit, 20.0),
            Verb::Dispel => api.remove_buffs(unit, |buff| buff.is_dispellable),
            Verb::Kill => api.kill(unit),
            Verb::Remove => api.remove(unit),
            Verb::Revive => {
                let dead = pick(self.unit, api.actors().filter(|actor| !actor.is_alive()))?;
                api.revive(dead.unit(), None)
            }
        })
    }

    fn combatant(
        &self,
        api: &ScriptActions<'_>,
        fits: impl Fn(UnitView<'_>) -> bool,
    ) -> Option<Unit> {
        let spared = bystanders(api);
        let able = api.actors().filter(|actor| actor.is_alive() && !actor.is_destructable());
        pick(self.unit, able.filter(|&actor| !spared.contains(&actor.unit()) && fits(actor)))
            .map(UnitView::unit)
    }

    /// Gives a unit the means, and then the order with one aim after another until it is accepted.
    fn insist(&self, api: &mut ScriptActions<'_>, unit: Unit, action: &Action) -> bool {
        api.set_stat(unit, Stat::MaxMana, 1_000.0);
        api.set_mana(unit, 500.0);
        api.reset_cooldowns(unit);
        let mut aims = Vec::from_iter(api.actors().map(|actor| Target::Unit(actor.unit())));
        aims.extend([Target::Point(self.point), Target::None]);
        let first = self.other.index(aims.len());
        aims.rotate_left(first);
        aims.into_iter().any(|aim| api.order(unit, action, aim))
    }
}

fn pick<T: Copy>(index: Index, among: impl Iterator<Item = T>) -> Option<T> {
    let all = Vec::from_iter(among);
    (!all.is_empty()).then(|| *index.get(&all))
}
