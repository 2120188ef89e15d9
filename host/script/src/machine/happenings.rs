//! What happens in the world, as the game's events.

use ability_api::{Item, Player, Rawcode, Unit};
use hotcast_sim::script::{Happening, SpellPhase, Target};

use super::Machine;
use crate::state::{Context, Occasion};
use crate::value::Handle;

/// The game's numbers for events. A pair is for any unit of a player, and for one unit.
pub(crate) mod event {
    pub(crate) const GAME_LIMIT: i32 = 3;
    pub(crate) const TIMER_EXPIRED: i32 = 4;
    pub(crate) const ENTER_REGION: i32 = 5;
    pub(crate) const LEAVE_REGION: i32 = 6;
    pub(crate) const PLAYER_LIMIT: i32 = 11;
    pub(crate) const UNIT_LIMIT: i32 = 59;
    pub(crate) const IN_RANGE: i32 = 61;
    pub(crate) const WIDGET_DEATH: i32 = 89;

    pub(super) const ATTACKED: [i32; 2] = [18, 62];
    pub(super) const DEATH: [i32; 2] = [20, 53];
    pub(super) const ORDER: [i32; 2] = [38, 75];
    pub(super) const POINT_ORDER: [i32; 2] = [39, 76];
    pub(super) const TARGET_ORDER: [i32; 2] = [40, 77];
    pub(super) const LEVEL: [i32; 2] = [41, 78];
    pub(super) const SUMMON: [i32; 2] = [47, 84];
    pub(super) const DROP_ITEM: [i32; 2] = [48, 85];
    pub(super) const PICKUP_ITEM: [i32; 2] = [49, 86];
    pub(super) const USE_ITEM: [i32; 2] = [50, 87];
    pub(super) const CHANGE_OWNER: [i32; 2] = [270, 287];
    pub(super) const SPELL_CHANNEL: [i32; 2] = [272, 289];
    pub(super) const SPELL_CAST: [i32; 2] = [273, 290];
    pub(super) const SPELL_EFFECT: [i32; 2] = [274, 291];
    pub(super) const SPELL_FINISH: [i32; 2] = [275, 292];
    pub(super) const SPELL_END: [i32; 2] = [276, 293];
    pub(super) const DAMAGED: [i32; 2] = [308, 52];
}

impl Machine<'_, '_> {
    /// Fires the triggers for all that has happened. What they cause is heard inside them, so the rest is
    /// taken first, to keep its order.
    pub(crate) fn hear(&mut self) {
        let happenings: Vec<_> = std::iter::from_fn(|| self.world.next_happening()).collect();
        if !self.state.listeners.is_empty() {
            happenings.into_iter().for_each(|happening| self.relay(happening));
        }
    }

    pub(crate) fn announce_owner(&mut self, unit: Unit, previous: Player) {
        self.tell(event::CHANGE_OWNER, unit, Occasion::OwnerChange, |_, context| {
            context.other = Handle::of_player(previous);
        });
    }

    fn relay(&mut self, happening: Happening) {
        match happening {
            Happening::Spell { phase, caster, alias, target, .. } => {
                self.tell(spell_event(phase), caster, Occasion::Spell, |this, context| {
                    context.id = alias.to_u32().cast_signed();
                    this.aim(context, target);
                });
            }
            Happening::Ordered { unit, order, target } => {
                let events = match target {
                    Target::None => event::ORDER,
                    Target::Point(_) => event::POINT_ORDER,
                    Target::Unit(_) | Target::Item(_) => event::TARGET_ORDER,
                };
                self.tell(events, unit, Occasion::Order, |this, context| {
                    context.id = this.order_id(&order);
                    this.aim(context, target);
                });
            }
            Happening::Attacked { attacker, target } => {
                self.tell(event::ATTACKED, target, Occasion::Attacked, involving(attacker));
            }
            Happening::Damaged { source, target, amount, is_attack } => {
                self.tell(event::DAMAGED, target, Occasion::Damaged, |this, context| {
                    (context.damage, context.is_attack) = (amount, is_attack);
                    context.other = this.state.heap.unit(source);
                });
            }
            Happening::Died { unit, killer } => {
                self.tell(event::DEATH, unit, Occasion::Death, involving(killer));
            }
            Happening::Summoned { summoner, unit } => {
                self.tell(event::SUMMON, summoner, Occasion::Summon, involving(unit));
            }
            Happening::LevelGained { hero } => {
                self.tell(event::LEVEL, hero, Occasion::Level, |_, _| ())
            }
            Happening::ItemPickup { unit, item, item_type } => {
                self.tell(event::PICKUP_ITEM, unit, Occasion::Item, handling(item, item_type));
            }
            Happening::ItemDrop { unit, item, item_type } => {
                self.tell(event::DROP_ITEM, unit, Occasion::Item, handling(item, item_type));
            }
            Happening::ItemUse { unit, item, item_type } => {
                self.tell(event::USE_ITEM, unit, Occasion::Item, handling(item, item_type));
            }
        }
    }

    /// Tells the triggers that wait on a unit or its owner. With none, no handle is made.
    fn tell(
        &mut self,
        [for_player, for_unit]: [i32; 2],
        unit: Unit,
        occasion: Occasion,
        describe: impl FnOnce(&mut Self, &mut Context),
    ) {
        let actor = self.world.actor(unit).filter(|actor| !actor.is_destructable());
        let player = actor.map(|actor| Handle::of_player(actor.owner())).unwrap_or_default();
        let known = self.state.heap.known_unit(unit).unwrap_or_default();
        let dying = if occasion == Occasion::Death { known } else { Handle::NULL };
        let audiences = [(for_player, player), (for_unit, known), (event::WIDGET_DEATH, dying)];
        if audiences.iter().any(|audience| self.state.listeners.contains_key(audience)) {
            let widget = self.state.heap.unit(unit);
            let mut context = Context { occasion, player, widget, ..Context::default() };
            describe(self, &mut context);
            audiences
                .into_iter()
                .for_each(|(event, subject)| self.announce(event, subject, context));
        }
    }

    fn aim(&mut self, context: &mut Context, target: Target) {
        context.other = match target {
            Target::Unit(unit) => self.state.heap.unit(unit),
            Target::Item(item) => self.item_handle(item).unwrap_or_default(),
            Target::None | Target::Point(_) => Handle::NULL,
        };
        context.point =
            if let Target::Point(at) = target { Some(at) } else { self.position(context.other) };
    }
}

fn spell_event(phase: SpellPhase) -> [i32; 2] {
    match phase {
        SpellPhase::Channel => event::SPELL_CHANNEL,
        SpellPhase::Cast => event::SPELL_CAST,
        SpellPhase::Effect => event::SPELL_EFFECT,
        SpellPhase::Finish => event::SPELL_FINISH,
        SpellPhase::End => event::SPELL_END,
    }
}

fn involving(other: Unit) -> impl FnOnce(&mut Machine<'_, '_>, &mut Context) {
    move |machine, context| context.other = machine.state.heap.unit(other)
}

fn handling(item: Item, item_type: Rawcode) -> impl FnOnce(&mut Machine<'_, '_>, &mut Context) {
    move |machine, context| context.item = machine.state.heap.item(item, item_type)
}
