use smallvec::SmallVec;

use crate::abi::types::{Operation, Property, RawModifier};
use crate::{Area, Conditions, ItemLimits, Millis, Player, Rawcode, Status, Tag, WeaponRules};

coded! {
    /// A number that is derived from a unit's row and the modifiers now on it.
    ///
    /// [`Context::stat`](crate::Context::stat) reads one, and [`Modifiers`] has an example of changing them.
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
        /// The average damage of its attack. What is added goes onto each roll, and a share is a share of the average.
        AttackDamage = 8,
        /// The share of its most life that it gains each second, on top of [`LifeRegen`](Self::LifeRegen).
        LifeRegenShare = 9,
        /// The same for mana.
        ManaRegenShare = 10,
        /// The range of its weapons.
        AttackRange = 11,
        /// The radius within which its side sees invisible units.
        TrueSight = 12,
        /// How large it is drawn: 1 as authored.
        Scale = 13,
        /// How many items it can carry.
        ItemSlots = 14,
        /// The factor on the cooldowns that it starts: 1 as authored.
        Cooldown = 15,
        /// The factor on the mana that it pays: 1 as authored.
        ManaCost = 16,
        /// A hero's strength, with all that follows from it. Other units have no attributes.
        Strength = 17,
        /// A hero's agility.
        Agility = 18,
        /// A hero's intelligence.
        Intelligence = 19,
        /// How far it sees.
        Sight = 20,
        /// How far it looks for foes. No modifier takes it below its weapons' range, and with no weapon it is 0.
        AcquisitionRange = 21,
    }
}

/// What a status does to its holder for as long as it lasts.
///
/// A stat is `base + additions + base * shares`, held within the game's limits, and then multiplied
/// by every factor. Nothing needs undoing: when the status ends, so do its modifiers.
///
/// ```
/// # use ability_api::prelude::*;
/// /// Stands its ground, and slows those around.
/// #[derive(Default, Serialize, Deserialize)]
/// struct Bastion;
///
/// impl Status for Bastion {
///     const NAME: &str = "bastion";
///
///     fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
///         modifiers.add(Stat::Armor, 5.0).impose(Conditions::ROOTED);
///         modifiers.radiate::<Daunted>(row.get(SLOWED));
///     }
/// }
///
/// const SLOWED: Field<f32> = Field::data('A');
///
/// #[derive(Default, Serialize, Deserialize)]
/// struct Daunted;
///
/// impl Status for Daunted {
///     const NAME: &str = "daunted";
///
///     fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
///         modifiers.add_share(Stat::MoveSpeed, -row.get(SLOWED));
///     }
/// }
/// ```
#[derive(Debug, Default)]
pub struct Modifiers {
    pub(crate) list: SmallVec<[RawModifier; 4]>,
    pub(crate) conditions: Conditions,
    pub(crate) aura: Option<(&'static str, f32)>,
    pub(crate) properties: SmallVec<[(Property, u64); 2]>,
    /// Set by the default `modify`, to the name of the status that lacks one.
    pub(crate) missing_from: Option<&'static str>,
}

impl Modifiers {
    /// Adds a fixed amount, which may be negative.
    pub fn add(&mut self, stat: Stat, amount: f32) -> &mut Self {
        self.push(stat, Operation::Add, amount)
    }

    /// Adds a fixed amount. Of several that say this of one stat, only the greatest counts.
    pub fn add_best(&mut self, stat: Stat, amount: f32) -> &mut Self {
        self.push(stat, Operation::AddBest, amount)
    }

    /// Adds a share of the base value: 0.25 is 25% more, and -0.5 is half.
    pub fn add_share(&mut self, stat: Stat, share: f32) -> &mut Self {
        self.push(stat, Operation::AddShare, share)
    }

    /// Multiplies the result after the game's limits, so it can go below the slowest speed.
    pub fn multiply(&mut self, stat: Stat, factor: f32) -> &mut Self {
        self.push(stat, Operation::Multiply, factor)
    }

    /// Raises the result to `value` if it is less. Of several, the highest counts.
    pub fn at_least(&mut self, stat: Stat, value: f32) -> &mut Self {
        self.push(stat, Operation::AtLeast, value)
    }

    /// Lowers the result to `value` if it is more, after every other modifier. Of several, the lowest counts.
    pub fn at_most(&mut self, stat: Stat, value: f32) -> &mut Self {
        self.push(stat, Operation::AtMost, value)
    }

    /// Lets additions take the stat down to `value`, where the game's own limit is higher.
    pub fn allow_down_to(&mut self, stat: Stat, value: f32) -> &mut Self {
        self.push(stat, Operation::AllowDownTo, value)
    }

    /// Makes the holder the source of an aura. Every unit that the row's `Area` touches and its mask accepts has
    /// the status `S`, with this alias and level and the row's first buff.
    ///
    /// All sources of one `S` and one buff are a family, and a unit feels only the one with the greatest `strength`.
    /// Illusions and invisible units give no aura, unless the game's constants say so.
    /// Who is in range is looked at four times a second, and in the tick after a source comes or goes.
    ///
    /// `S` must be listed in [`USES`](crate::Passive::USES). A status has one aura: the last call counts.
    pub fn radiate<S: Status>(&mut self, strength: f32) -> &mut Self {
        self.aura = Some((S::NAME, strength));
        self
    }

    /// Puts the holder in these conditions.
    pub fn impose(&mut self, conditions: Conditions) -> &mut Self {
        self.conditions |= conditions;
        self
    }

    /// Has [`Status::tick`] run every `period`, first one period after this is first declared. Zero means every
    /// tick of the simulation.
    ///
    /// If an edit or a field changes the period, the next tick comes one new period after the last, or at once if
    /// that has passed. If `modify` no longer declares one, the ticks stop. The last call counts.
    pub fn tick_every(&mut self, period: Millis) -> &mut Self {
        self.declare(Property::Period, period.0.into())
    }

    /// Gives the status a tag, by which other statuses and packs can know it.
    pub fn tag(&mut self, tag: Tag) -> &mut Self {
        self.declare(Property::Tag, tag.to_bits())
    }

    /// Says how strong the status is, for [`Stacking::Strongest`](crate::Stacking::Strongest). Otherwise that is its level.
    pub fn stacking_strength(&mut self, strength: f32) -> &mut Self {
        self.declare(Property::Strength, strength.to_bits().into())
    }

    /// Has the holder belong to a player. Its orders are dropped as it changes hands, each way. Of several statuses that
    /// say this, the newest counts.
    pub fn control(&mut self, player: Player) -> &mut Self {
        self.declare(Property::Owner, player.number().into())
    }

    /// Has the holder drawn as a unit of another type. Nothing else about it changes. The newest status counts.
    pub fn look_like(&mut self, unit_type: Rawcode) -> &mut Self {
        self.declare(Property::Look, unit_type.to_u32().into())
    }

    /// Has the holder drawn with this red, green, blue and opacity. The newest status counts.
    pub fn tint(&mut self, colour: [u8; 4]) -> &mut Self {
        self.declare(Property::Tint, u32::from_be_bytes(colour).into())
    }

    /// Has the holder be of another type, as [`Context::transform`](crate::Context::transform) does. It is its own type
    /// again when the status ends, even by its death. The passives of each type start afresh. The newest
    /// status counts.
    pub fn take_form(&mut self, unit_type: Rawcode) -> &mut Self {
        self.declare(Property::Form, unit_type.to_u32().into())
    }

    /// Gives the holder an alias at a level, unless it has that already.
    pub fn grant(&mut self, alias: Rawcode, level: u32) -> &mut Self {
        self.declare(Property::Grant, u64::from(alias.to_u32()) << 32 | u64::from(level))
    }

    /// Puts an alias in the place of another that the holder has, at the same level. Orders for the old one cast the new,
    /// with its own cost, cooldown and target.
    pub fn replace(&mut self, old: Rawcode, new: Rawcode) -> &mut Self {
        self.declare(Property::Replace, u64::from(old.to_u32()) << 32 | u64::from(new.to_u32()))
    }

    /// [Replaces](Self::replace) the alias that applied the status: the next stage of a spell that is cast twice.
    pub fn next_stage(&mut self, alias: Rawcode) -> &mut Self {
        self.replace(Rawcode::from_u32(0), alias)
    }

    /// Lets the holder cast the status's own alias this many times before it must wait. The charges come back one at a
    /// time, each after the row's cooldown. This is usually said by a passive with the ability's code.
    pub fn charges(&mut self, charges: u32) -> &mut Self {
        self.declare(Property::Charges, charges.into())
    }

    /// Limits what the holder can do with items.
    pub fn limit_items(&mut self, limits: ItemLimits) -> &mut Self {
        self.declare(Property::ItemLimits, limits.bits().into())
    }

    /// Changes which of its weapons the holder uses.
    pub fn choose_weapons(&mut self, rules: WeaponRules) -> &mut Self {
        self.declare(Property::WeaponRules, rules.bits().into())
    }

    /// Has the status of its [aura](Self::radiate) stay this long on a unit that has gone out of range.
    pub fn linger(&mut self, time: Millis) -> &mut Self {
        self.declare(Property::Linger, time.0.into())
    }

    /// Has hooks such as [`cast_nearby`](Status::cast_nearby) and [`death_nearby`](Status::death_nearby) run for other
    /// units whose centres are within `radius` of the holder's.
    pub fn listen(&mut self, radius: f32) -> &mut Self {
        self.declare(Property::Earshot, radius.to_bits().into())
    }

    /// Has [`enter`](Status::enter) and [`leave`](Status::leave) run for an area. The last call counts.
    pub fn watch(&mut self, area: Area) -> &mut Self {
        area.each_property(|property, value| self.properties.push((property, value)));
        self
    }

    fn declare(&mut self, property: Property, value: u64) -> &mut Self {
        self.properties.push((property, value));
        self
    }

    fn push(&mut self, stat: Stat, operation: Operation, value: f32) -> &mut Self {
        self.list.push(RawModifier { stat: stat.code(), operation: operation.code(), value });
        self
    }
}
