//! The world's events, as the game's: which triggers they fire, and what those are told.

use ability_api::{Hit, Item, Place, Rawcode, Traits, Unit};
use glam::Vec2;
use hotcast_sim::script::{CastPhase, GameEvent, HitStage, UnitView};

use super::{Machine, OfferedHit};
use crate::state::{Context, State};
use crate::value::Handle;

/// The game's numbers for events. A pair is for any unit of a player, and for one unit.
pub(crate) mod event {
    pub(crate) const NONE: i32 = -1;
    pub(crate) const VARIABLE_LIMIT: i32 = 2;
    pub(crate) const GAME_LIMIT: i32 = 3;
    pub(crate) const TIMER_EXPIRED: i32 = 4;
    pub(crate) const ENTER_REGION: i32 = 5;
    pub(crate) const LEAVE_REGION: i32 = 6;
    pub(crate) const PLAYER_LIMIT: i32 = 11;
    pub(crate) const CHAT: i32 = 16;
    pub(crate) const ESCAPE: i32 = 17;
    pub(crate) const CHAT_MATCH: i32 = 96;
    pub(crate) const UNIT_LIMIT: i32 = 59;
    pub(crate) const IN_RANGE: i32 = 61;
    pub(crate) const WIDGET_DEATH: i32 = 89;

    pub(crate) const ATTACKED: [i32; 2] = [18, 62];
    pub(crate) const DEATH: [i32; 2] = [20, 53];
    pub(crate) const ORDER: [i32; 2] = [38, 75];
    pub(crate) const POINT_ORDER: [i32; 2] = [39, 76];
    pub(crate) const TARGET_ORDER: [i32; 2] = [40, 77];
    pub(crate) const LEVEL: [i32; 2] = [41, 78];
    pub(crate) const SKILL: [i32; 2] = [42, 79];
    pub(crate) const HERO_REVIVED: [i32; 2] = [46, 83];
    pub(crate) const SUMMON: [i32; 2] = [47, 84];
    pub(crate) const DROP_ITEM: [i32; 2] = [48, 85];
    pub(crate) const PICKUP_ITEM: [i32; 2] = [49, 86];
    pub(crate) const USE_ITEM: [i32; 2] = [50, 87];
    pub(crate) const CHANGE_OWNER: [i32; 2] = [270, 287];
    pub(crate) const SPELL_CHANNEL: [i32; 2] = [272, 289];
    pub(crate) const SPELL_CAST: [i32; 2] = [273, 290];
    pub(crate) const SPELL_EFFECT: [i32; 2] = [274, 291];
    pub(crate) const SPELL_FINISH: [i32; 2] = [275, 292];
    pub(crate) const SPELL_END: [i32; 2] = [276, 293];
    pub(crate) const DAMAGED: [i32; 2] = [308, 52];
    pub(crate) const DAMAGING: [i32; 2] = [315, 314];

    /// Whether anything ever raises the event that an `EVENT_` constant has this number for.
    pub(crate) fn can_come(number: i32) -> bool {
        let alone = [
            VARIABLE_LIMIT,
            GAME_LIMIT,
            TIMER_EXPIRED,
            ENTER_REGION,
            LEAVE_REGION,
            PLAYER_LIMIT,
            CHAT,
            ESCAPE,
            UNIT_LIMIT,
            WIDGET_DEATH,
        ];
        let pairs = [
            ATTACKED,
            DEATH,
            ORDER,
            POINT_ORDER,
            TARGET_ORDER,
            LEVEL,
            SKILL,
            HERO_REVIVED,
            SUMMON,
            DROP_ITEM,
            PICKUP_ITEM,
            USE_ITEM,
            CHANGE_OWNER,
            SPELL_CHANNEL,
            SPELL_CAST,
            SPELL_EFFECT,
            SPELL_FINISH,
            SPELL_END,
            DAMAGED,
            DAMAGING,
        ];
        alone.contains(&number) || pairs.as_flattened().contains(&number)
    }
}

/// The game's numbers for an event, and the unit whose triggers and whose owner's it fires.
fn audience(event: &GameEvent) -> Option<([i32; 2], Unit)> {
    Some(match *event {
        GameEvent::Ordered { unit, target: None, item: None, .. } => (event::ORDER, unit),
        GameEvent::Ordered { unit, target: Some(Place::Point(_)), .. } => {
            (event::POINT_ORDER, unit)
        }
        GameEvent::Ordered { unit, .. } => (event::TARGET_ORDER, unit),
        GameEvent::CastProgress { phase, caster, .. } => match phase {
            CastPhase::Begin => (event::SPELL_CHANNEL, caster),
            CastPhase::WindUp => (event::SPELL_CAST, caster),
            CastPhase::Finish => (event::SPELL_FINISH, caster),
            CastPhase::End => (event::SPELL_END, caster),
        },
        GameEvent::Cast { caster, .. } => (event::SPELL_EFFECT, caster),
        GameEvent::Attacked { target, .. } => (event::ATTACKED, target),
        GameEvent::Hitting { stage: HitStage::Target, hit, .. } => (event::DAMAGING, hit.target),
        GameEvent::Hitting { stage: HitStage::Absorb, hit, .. } => (event::DAMAGED, hit.target),
        GameEvent::Died { unit, .. } => (event::DEATH, unit),
        GameEvent::Summoned { summoner, .. } => (event::SUMMON, summoner),
        GameEvent::LevelGained { unit, .. } => (event::LEVEL, unit),
        GameEvent::SkillLearned { unit, .. } => (event::SKILL, unit),
        GameEvent::Revived { unit } => (event::HERO_REVIVED, unit),
        GameEvent::OwnerChanged { unit, .. } => (event::CHANGE_OWNER, unit),
        GameEvent::ItemPickedUp { unit, .. } => (event::PICKUP_ITEM, unit),
        GameEvent::ItemDropped { unit, .. } => (event::DROP_ITEM, unit),
        GameEvent::ItemUsed { unit, .. } => (event::USE_ITEM, unit),
        _ => return None,
    })
}

impl State {
    /// Whether any trigger waits for an event of this kind, on whichever unit.
    pub(crate) fn awaits(&self, event: &GameEvent) -> bool {
        let awaits = |number| {
            self.listeners
                .range((number, Handle(i32::MIN))..=(number, Handle(i32::MAX)))
                .next()
                .is_some()
        };
        let is_awaited_indirectly = match event {
            GameEvent::Died { .. } => {
                awaits(event::WIDGET_DEATH) || event::ORDER.into_iter().any(awaits)
            }
            GameEvent::Leaving { .. } => event::ORDER.into_iter().any(awaits),
            GameEvent::Damaged { .. } | GameEvent::Healed { .. } => awaits(event::UNIT_LIMIT),
            GameEvent::Spawned { .. } => !self.watches.is_empty(),
            GameEvent::Chatted { .. } => awaits(event::CHAT) || awaits(event::CHAT_MATCH),
            GameEvent::Escaped { .. } => awaits(event::ESCAPE),
            _ => false,
        };
        is_awaited_indirectly
            || audience(event).is_some_and(|(numbers, _)| numbers.into_iter().any(awaits))
    }
}

impl Machine<'_, '_> {
    /// Fires the triggers for all that has happened. What they cause is heard inside them, so the rest is
    /// taken first, to keep its order.
    pub(crate) fn hear(&mut self) {
        for event in self.world.take_events() {
            self.relay(&event);
        }
    }

    /// Fires the triggers for what is about to happen.
    pub(crate) fn answer(&mut self, event: &mut GameEvent) {
        if let GameEvent::Hitting { hit, labels, .. } = event {
            self.offered = Some(OfferedHit::of(hit, *labels));
        }
        self.relay(event);
        if let (GameEvent::Hitting { hit, labels, .. }, Some(offered)) = (event, self.offered) {
            offered.lay_over(hit, labels);
        }
    }

    fn relay(&mut self, event: &GameEvent) {
        match *event {
            GameEvent::Spawned { unit } => self.cross_regions(unit),
            GameEvent::Damaged { hit: Hit { target, .. }, .. }
            | GameEvent::Healed { target, .. } => {
                self.check_limits_of(self.state.heap.known_unit(target).unwrap_or_default())
            }
            GameEvent::Chatted { player, ref text } => self.hear_chat(player, text),
            GameEvent::Escaped { player } => {
                let player = Handle::of_player(player);
                self.announce(event::ESCAPE, player, Context { player, ..Context::default() });
            }
            GameEvent::Leaving { unit, ref abilities } => self.lower_shields(unit, abilities),
            GameEvent::Died { unit, .. } => {
                let abilities = Vec::from_iter(
                    self.world.actor(unit).into_iter().flat_map(UnitView::abilities),
                );
                self.lower_shields(unit, &abilities);
            }
            GameEvent::Summoned { summoner, unit } => {
                let [for_player, for_unit] = event::SUMMON;
                let describe = |this: &mut Self, context: &mut Context| {
                    context.other = this.state.heap.unit(summoner)
                };
                self.tell(unit, [for_player, event::NONE], describe);
                return self.tell(summoner, [event::NONE, for_unit], |_, _| {});
            }
            _ => {}
        }
        let Some((numbers, unit)) = audience(event) else { return };
        let is_hero =
            || self.world.actor(unit).is_some_and(|it| it.traits().contains(Traits::HERO));
        if numbers != event::HERO_REVIVED || is_hero() {
            self.tell(unit, numbers, |this, context| this.describe_event(event, context));
        }
    }

    /// A unit with Defend is ordered to lower its shield when it dies and when it leaves the world, raised or not.
    /// That is how indexers learn of either.
    fn lower_shields(&mut self, unit: Unit, abilities: &[Rawcode]) {
        for name in ["undefend", "magicundefense"] {
            let is_shield = |&alias: &Rawcode| {
                let rows = &self.world.tables().abilities;
                let mut own_and_base =
                    rows.get(alias).into_iter().flat_map(|row| [Some(row), rows.get(row.code)]);
                own_and_base.any(|row| {
                    row.is_some_and(|row| row.orders.turn_off.iter().any(|it| it == name))
                })
            };
            if abilities.iter().any(is_shield) {
                self.tell(unit, event::ORDER, |this, context| context.id = this.order_id(name));
            }
        }
    }

    /// Fires the triggers that wait on a unit or its owner. With none, no handle is made.
    fn tell(
        &mut self,
        unit: Unit,
        numbers: [i32; 2],
        describe: impl FnOnce(&mut Self, &mut Context),
    ) {
        let actor = self.world.actor(unit).filter(|actor| !actor.is_destructable());
        let player = actor.map(|actor| Handle::of_player(actor.owner())).unwrap_or_default();
        let known = self.state.heap.known_unit(unit).unwrap_or_default();
        let dying = if numbers == event::DEATH { known } else { Handle::NULL };
        let audiences = [(numbers[0], player), (numbers[1], known), (event::WIDGET_DEATH, dying)];
        if audiences.iter().any(|audience| self.state.listeners.contains_key(audience)) {
            let widget = self.state.heap.unit(unit);
            let mut context = Context { player, widget, ..Context::default() };
            describe(self, &mut context);
            for (number, subject) in audiences {
                self.announce(number, subject, context);
            }
        }
    }

    /// Fills in what the response natives answer.
    fn describe_event(&mut self, event: &GameEvent, context: &mut Context) {
        match *event {
            GameEvent::Ordered { ref order, target, item, .. } => {
                context.id = self.order_id(order);
                self.aim(context, target, item);
            }
            GameEvent::Cast { alias, target, .. }
            | GameEvent::CastProgress { alias, target, .. } => {
                context.id = alias.to_u32().cast_signed();
                self.aim(context, target, None);
            }
            GameEvent::SkillLearned { alias, level, .. } => {
                (context.id, context.level) = (alias.to_u32().cast_signed(), level as i32)
            }
            GameEvent::Hitting { hit, labels, .. } => {
                (context.damage, context.is_attack) = (hit.damage.amount, hit.is_attack);
                context.hit_types = OfferedHit::of(&hit, labels).types;
                context.other = self.state.heap.unit(hit.source);
            }
            GameEvent::Attacked { attacker: other, .. } | GameEvent::Died { killer: other, .. } => {
                context.other = self.state.heap.unit(other)
            }
            GameEvent::OwnerChanged { from, .. } => context.other = Handle::of_player(from),
            GameEvent::ItemPickedUp { item, item_type, .. }
            | GameEvent::ItemDropped { item, item_type, .. }
            | GameEvent::ItemUsed { item, item_type, .. } => {
                context.item = self.state.heap.item(item, item_type)
            }
            _ => {}
        }
    }

    fn aim(&mut self, context: &mut Context, target: Option<Place>, item: Option<Item>) {
        context.other = match target {
            Some(Place::Unit(unit)) => self.state.heap.unit(unit),
            _ => item.and_then(|item| self.item_handle(item)).unwrap_or_default(),
        };
        context.point = match target {
            Some(Place::Point(at)) => Some(Vec2::new(at.x, at.y)),
            _ => self.position(context.other),
        };
    }
}
