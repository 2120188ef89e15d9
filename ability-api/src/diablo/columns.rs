//! The columns of `Missiles.txt` and `Skills.txt` that hold words or bits.

coded! {
    /// A value of `EType`.
    ///
    /// One from a later release reads as [`Random`](Self::Random).
    ///
    /// ```
    /// # use ability_api::{diablo::prelude::*, prelude::*};
    /// /// Doubles whatever cold the row deals.
    /// fn bite(shot: &mut Shot<Server>, _: Unit, blow: &mut Blow) {
    ///     if matches!(shot.element(), Some(Element::Cold | Element::Freeze)) {
    ///         blow.cold *= 2;
    ///     }
    /// }
    /// ```
    pub enum Element else Random {
        /// `fire`.
        Fire = 0,
        /// `ltng`.
        Lightning = 1,
        /// `mag`.
        Magic = 2,
        /// `cold`, which chills for its length.
        Cold = 3,
        /// `pois`: damage on each frame of its length.
        Poison = 4,
        /// `life`: damage that the owner gains.
        LifeDrain = 5,
        /// `mana`: mana that the owner gains.
        ManaDrain = 6,
        /// `stam`, which does nothing here.
        StaminaDrain = 7,
        /// `stun`: only a length.
        Stun = 8,
        /// `rand`, which gives a missile no damage.
        Random = 9,
        /// `burn`: fire damage on each frame of its length.
        Burn = 10,
        /// `frze`: cold that freezes for its length.
        Freeze = 11,
    }
}

#[doc(hidden)]
impl Element {
    pub const ALL: [Self; 12] = [
        Self::Fire,
        Self::Lightning,
        Self::Magic,
        Self::Cold,
        Self::Poison,
        Self::LifeDrain,
        Self::ManaDrain,
        Self::StaminaDrain,
        Self::Stun,
        Self::Random,
        Self::Burn,
        Self::Freeze,
    ];

    /// How the tables spell it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Fire => "fire",
            Self::Lightning => "ltng",
            Self::Magic => "mag",
            Self::Cold => "cold",
            Self::Poison => "pois",
            Self::LifeDrain => "life",
            Self::ManaDrain => "mana",
            Self::StaminaDrain => "stam",
            Self::Stun => "stun",
            Self::Random => "rand",
            Self::Burn => "burn",
            Self::Freeze => "frze",
        }
    }

    /// Whether its damage is dealt on every frame of its length.
    pub fn is_rate(self) -> bool {
        matches!(self, Self::Poison | Self::Burn)
    }
}

flags! {
    /// A missile's yes-or-no columns. Each is named as its column is, with `_` between the words.
    ///
    /// [`Impact`](super::Impact) has an example.
    pub struct MissileFlags {
        /// Its animation repeats.
        const LOOP_ANIM = 1;
        /// A stretch of its animation repeats, as often as its maker asks.
        const SUB_LOOP = 1 << 1;
        /// A hit ends it.
        const COLLIDE_KILL = 1 << 2;
        /// It touches its owner's friends too.
        const COLLIDE_FRIEND = 1 << 3;
        /// It passes through the unit that it touched last.
        const LAST_COLLIDE = 1 << 4;
        /// It marks the cells that it is in.
        const COLLISION = 1 << 5;
        /// Its shown copy collides as well.
        const CLIENT_COL = 1 << 6;
        /// It is shown without a client function having to make it.
        const CLIENT_SEND = 1 << 7;
        /// It honours and sets the shield of `NextDelay`.
        const NEXT_HIT = 1 << 8;
        /// It ends when its owner is in town.
        const SRC_TOWN = 1 << 9;
        /// Other missiles can destroy it.
        const CAN_DESTROY = 1 << 10;
        /// It rolls to hit.
        const TO_HIT = 1 << 11;
        /// Its hit function runs on a miss too.
        const ALWAYS_EXPLODE = 1 << 12;
        /// Touching a unit deals no damage.
        const EXPLOSION = 1 << 13;
        /// It may be in town.
        const TOWN = 1 << 14;
        /// A unique monster's bonuses leave it alone.
        const NO_UNIQUE_MOD = 1 << 15;
        /// Multiple Shots leaves it alone.
        const NO_MULTI_SHOT = 1 << 16;
        /// Slow Missiles slows it.
        const CAN_SLOW = 1 << 17;
        /// Chilling Armor answers it.
        const RETURN_FIRE = 1 << 18;
        /// Its target staggers.
        const GET_HIT = 1 << 19;
        /// Its target shows the hit without staggering.
        const SOFT_HIT = 1 << 20;
        /// Its owner's chance to pierce counts.
        const PIERCE = 1 << 21;
        /// It deals the damage of the skill that made it.
        const MISSILE_SKILL = 1 << 22;
        /// Its owner's mastery raises its own elemental damage.
        const APPLY_MASTERY = 1 << 23;
        /// A two-handed weapon's share is halved.
        const HALF_2H_SRC = 1 << 24;
        /// It is blood.
        const LOCAL_BLOOD = 1 << 25;
    }
}

flags! {
    /// How the targets of area damage react. Bits without a name are kept.
    ///
    /// [`Impact`](super::Impact) has an example.
    pub struct ResultFlags {
        /// The damage lands.
        const HIT = 1;
        /// The target dies.
        const DEATH = 1 << 1;
        /// It staggers.
        const GET_HIT = 1 << 2;
        /// It is knocked back.
        const KNOCKBACK = 1 << 3;
        /// It blocks.
        const BLOCK = 1 << 4;
        /// Its passives stay out of it.
        const NO_PASSIVE = 1 << 5;
        /// It is pulled towards the missile, from Resurrected 3.
        const PULL = 1 << 6;
        /// It dodges.
        const DODGE = 1 << 7;
        /// It avoids.
        const AVOID = 1 << 8;
        /// It evades.
        const EVADE = 1 << 9;
        /// Friends are spared.
        const IGNORE_FRIENDLY = 1 << 12;
        /// The damage counts twice.
        const DOUBLE_DAMAGE = 1 << 13;
        /// It shows the hit without staggering.
        const SOFT_HIT = 1 << 14;
        /// It blocks with two claws.
        const WEAPON_BLOCK = 1 << 15;
    }
}

flags! {
    /// What goes into area damage. Bits without a name are kept.
    ///
    /// [`Impact`](super::Impact) has an example.
    pub struct HitFlags {
        /// The owner's physical damage is left out.
        const NO_PHYSICAL = 1;
        /// All of the owner's damage is left out.
        const NO_DAMAGE = 1 << 1;
        /// It steals no life.
        const NO_LIFE_STEAL = 1 << 2;
        /// It steals no mana.
        const NO_MANA_STEAL = 1 << 3;
        /// It steals no stamina.
        const NO_STAMINA_STEAL = 1 << 4;
        /// It takes the source's damage.
        const SOURCE_DAMAGE = 1 << 5;
        /// It sets off no event.
        const NO_EVENTS = 1 << 7;
        /// It passes the defences of the undead.
        const BYPASS_UNDEAD = 1 << 8;
        /// It passes the defences of demons.
        const BYPASS_DEMONS = 1 << 9;
        /// It passes the defences of beasts.
        const BYPASS_BEASTS = 1 << 10;
    }
}

flags! {
    /// A skill's `aurafilter`: whom it affects. Bits without a name are kept.
    ///
    /// ```
    /// # use ability_api::{diablo::prelude::*, prelude::*};
    /// fn spares(shot: &Shot<Server>, unit: Unit) -> bool {
    ///     shot.aura_filter().contains(AuraFilter::ONLY_UNDEAD) && !shot.is(unit, Traits::UNDEAD)
    /// }
    /// ```
    pub struct AuraFilter {
        /// Players.
        const PLAYERS = 1;
        /// Monsters.
        const MONSTERS = 1 << 1;
        /// Of monsters, only the undead.
        const ONLY_UNDEAD = 1 << 2;
        /// Only those that can be attacked.
        const ATTACKABLE = 0x80;
        /// Nobody who is in a town.
        const NOT_IN_TOWN = 0x100;
        /// Only those to whom the caster has a clear line.
        const IN_SIGHT = 0x200;
        /// Only those that can be aimed at.
        const TARGETABLE = 0x400;
        /// Corpses, in place of the living.
        const CORPSES = 0x1000;
        /// The tables' second bit for `NOT_IN_TOWN`.
        #[doc(hidden)]
        const SKIP_TOWN = 0x2000;
        /// Nobody with the stat `boss`.
        const NO_BOSSES = 0x4000;
        /// Only enemies.
        const ENEMIES = 0x8000;
        /// Only friends.
        const ALLIES = 0x10000;
        /// Nobody with the stat `primeevil`.
        const NO_PRIME_EVILS = 0x40000;
        /// Nobody whom missiles with `NextHit` are passing by.
        const NO_NEXT_HIT_DELAY = 0x80000;
    }
}

impl AuraFilter {
    /// What an empty filter stands for: whoever can be attacked outside a town.
    pub const ANYONE: Self = Self::from_bits_retain(0x583);
    /// Whom area damage reaches.
    pub const FOES: Self = Self::from_bits_retain(0x8583);
    /// Those of them to whom the caster has a clear line. Seeking missiles choose among these.
    pub const SEEN_FOES: Self = Self::from_bits_retain(0xA783);
}
