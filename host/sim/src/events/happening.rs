//! What a script is told.

use ability_api::{Item, Rawcode, Unit};
use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::Sim;
use crate::world::{Aim, CastStage, Casting, ItemId, Order, UnitIx};

/// Something that has just happened. A source or killer is the default handle if there is none.
#[derive(Clone, Debug, PartialEq)]
#[expect(missing_docs, reason = "the fields' names say it")]
pub enum Happening {
    /// A cast has reached a phase. `item` is the one whose ability it is.
    Spell { phase: SpellPhase, caster: Unit, alias: Rawcode, target: Target, item: Option<Item> },
    /// A unit has accepted an order from the map, a player or the script. Its name is in lower case, or is
    /// an alias's id if the row names no order.
    Ordered { unit: Unit, order: String, target: Target },
    /// A swing has begun.
    Attacked { attacker: Unit, target: Unit },
    /// A unit or destructable has been hurt. `amount` is after armour, and may be more than it had left.
    Damaged { source: Unit, target: Unit, amount: f32, is_attack: bool },
    /// A unit or destructable has died.
    Died { unit: Unit, killer: Unit },
    /// An ability has summoned a unit.
    Summoned { summoner: Unit, unit: Unit },
    /// A hero has gained levels.
    LevelGained { hero: Unit },
    /// A unit has come by an item, or a powerup.
    ItemPickup { unit: Unit, item: Item, item_type: Rawcode },
    /// A unit has put an item down, given it away or dropped it on dying.
    ItemDrop { unit: Unit, item: Item, item_type: Rawcode },
    /// A unit has used an item. If that was its last charge, its handle lasts until the tick ends.
    ItemUse { unit: Unit, item: Item, item_type: Rawcode },
}

/// The phases of a cast, in order. One that is interrupted goes straight to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpellPhase {
    /// The caster is in range, and begins.
    Channel,
    /// It begins its wind-up, in the same instant.
    Cast,
    /// It has paid, and the ability has taken effect.
    Effect,
    /// Its backswing or channel is over, or it has cut its backswing short.
    Finish,
    /// It has stopped, for whatever reason.
    End,
}

/// What an order or a cast is aimed at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Target {
    /// Nothing.
    #[default]
    None,
    /// A unit or destructable.
    Unit(Unit),
    /// An item on the ground.
    Item(Item),
    /// A point.
    Point(Vec2),
}

impl From<Aim> for Target {
    fn from(aim: Aim) -> Self {
        match aim {
            Aim::None => Self::None,
            Aim::Unit(unit) => Self::Unit(unit),
            Aim::Point(point) => Self::Point(point),
        }
    }
}

impl Sim {
    /// Tells the script that a cast has reached these phases.
    #[inline]
    pub(crate) fn mark_cast(
        &mut self,
        ix: UnitIx,
        (alias, aim, item): (Rawcode, Aim, Option<ItemId>),
        phases: &[SpellPhase],
    ) {
        for &phase in phases {
            self.happen(|sim| Happening::Spell {
                phase,
                caster: sim.world.units.handle(ix),
                alias,
                target: aim.into(),
                item: item.map(ItemId::handle),
            });
        }
    }

    /// Tells the script of the end of whatever cast a unit's last order was. Its channel, if it is being
    /// broken, has yet to be ended.
    #[inline]
    pub(crate) fn mark_cast_over(&mut self, ix: UnitIx, last: Order) {
        let Order::Cast(Casting { alias, aim, stage, item, .. }) = last else { return };
        let is_complete = match stage {
            CastStage::Approach => return,
            CastStage::WindUp { .. } => false,
            CastStage::Channel(task) => {
                self.world.instances.get(task).is_none_or(|task| task.ended)
            }
            CastStage::Backswing { .. } => true,
        };
        let phases = [SpellPhase::Finish, SpellPhase::End];
        self.mark_cast(ix, (alias, aim, item), &phases[usize::from(!is_complete)..]);
    }
}
