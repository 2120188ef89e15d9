use smallvec::SmallVec;

use crate::Conditions;
use crate::abi::types::{Operation, RawModifier};

coded! {
    /// A number that is derived from a unit's row and the modifiers now on it.
    pub enum Stat else Unknown {
        #[doc(hidden)]
        Unknown = 0,
        /// The most life that it can have. Life keeps its share when this changes.
        MaxLife = 1,
        /// The most mana that it can have. Mana keeps its share when this changes.
        MaxMana = 2,
        /// Life gained each second.
        LifeRegen = 3,
        /// Mana gained each second.
        ManaRegen = 4,
        /// Armour.
        Armor = 5,
        /// World units a second. Additions stay within `MinUnitSpeed` and `MaxUnitSpeed`.
        MoveSpeed = 6,
        /// The rate of attacks: 1 as authored, and limited to between 0.1 and 5.
        AttackSpeed = 7,
        /// Damage added to each attack's roll. A share is a share of the average roll.
        AttackDamage = 8,
    }
}

/// What a status does to its holder for as long as it lasts.
///
/// A stat is `base + additions + base * shares`, held within the game's limits, and then multiplied
/// by every factor. Nothing needs undoing: when the status ends, so do its modifiers.
#[derive(Debug, Default)]
pub struct Modifiers {
    pub(crate) list: SmallVec<[RawModifier; 4]>,
    pub(crate) conditions: Conditions,
}

impl Modifiers {
    /// Adds a fixed amount, which may be negative.
    pub fn add(&mut self, stat: Stat, amount: f32) -> &mut Self {
        self.push(stat, Operation::Add, amount)
    }

    /// Adds a share of the base value: 0.25 is 25% more, and -0.5 is half.
    pub fn add_share(&mut self, stat: Stat, share: f32) -> &mut Self {
        self.push(stat, Operation::AddShare, share)
    }

    /// Multiplies the result after the game's limits, so it can go below the slowest speed.
    pub fn multiply(&mut self, stat: Stat, factor: f32) -> &mut Self {
        self.push(stat, Operation::Multiply, factor)
    }

    /// Puts the holder in these conditions.
    pub fn impose(&mut self, conditions: Conditions) -> &mut Self {
        self.conditions |= conditions;
        self
    }

    fn push(&mut self, stat: Stat, operation: Operation, value: f32) -> &mut Self {
        self.list.push(RawModifier { stat: stat.code(), operation: operation.code(), value });
        self
    }
}
