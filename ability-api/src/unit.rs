use abi_stable::StableAbi;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

handle! {
    /// A handle to a unit, structure or destructable.
    ///
    /// It is safe to keep for ever. Once its unit has left the world, queries about it answer `None` or
    /// `false` and actions on it do nothing; it never comes to mean another unit. The default handle
    /// means nobody.
    ///
    /// ```
    /// # use ability_api::prelude::*;
    /// /// Returns to a unit that was marked long ago, if it is still there.
    /// fn recall(cx: &mut Context, marked: Unit) {
    ///     if let Some(at) = cx.position(marked) {
    ///         cx.teleport(cx.caster(), at);
    ///     }
    /// }
    /// ```
    pub struct Unit;
}

/// The owner of units: 0 to 23, or one of the four neutrals.
///
/// ```
/// # use ability_api::prelude::*;
/// fn is_creep(cx: &Context, unit: Unit) -> bool {
///     cx.owner(unit) == Some(Player::NEUTRAL_HOSTILE)
/// }
/// ```
#[repr(transparent)]
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, StableAbi,
)]
pub struct Player(u8);

impl<'de> Deserialize<'de> for Player {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Self::new(u8::deserialize(from)?)
            .ok_or_else(|| D::Error::custom("a player who does not exist"))
    }
}

impl Player {
    /// Creeps: everyone's enemy.
    pub const NEUTRAL_HOSTILE: Self = Self(24);
    /// Attacks nobody, but is attacked.
    pub const NEUTRAL_VICTIM: Self = Self(25);
    /// A spare neutral.
    pub const NEUTRAL_EXTRA: Self = Self(26);
    /// Shops, critters and destructables: nobody's enemy.
    pub const NEUTRAL_PASSIVE: Self = Self(27);
    #[doc(hidden)]
    pub const COUNT: usize = 28;

    /// The player of that number, if there is one.
    pub const fn new(number: u8) -> Option<Self> {
        if (number as usize) < Self::COUNT { Some(Self(number)) } else { None }
    }

    /// This player's number.
    pub const fn number(self) -> u8 {
        self.0
    }
}

coded! {
    /// How one player regards another's units.
    ///
    /// One from a later release reads as [`Neutral`](Self::Neutral).
    ///
    /// ```
    /// # use ability_api::prelude::*;
    /// fn cast(cx: &mut Context, target: Unit) {
    ///     match cx.relation(target) {
    ///         Some(Relation::Own | Relation::Ally) => cx.heal(target, 100.0),
    ///         Some(Relation::Enemy) => cx.damage(target, Damage::spell(50.0)),
    ///         _ => 0.0,
    ///     };
    /// }
    /// ```
    pub enum Relation else Neutral {
        /// They are the player's own.
        Own = 0,
        /// They belong to an ally.
        Ally = 1,
        /// They are fought on sight.
        Enemy = 2,
        /// They are neither helped nor fought.
        Neutral = 3,
    }
}

impl Relation {
    /// Whether they are own or allied.
    pub fn is_friend(self) -> bool {
        matches!(self, Self::Own | Self::Ally)
    }
}

flags! {
    /// What a unit counts as.
    ///
    /// ```
    /// # use ability_api::prelude::*;
    /// fn is_unholy(cx: &Context, unit: Unit) -> bool {
    ///     cx.is(unit, Traits::UNDEAD | Traits::DEMON)
    /// }
    /// ```
    pub struct Traits {
        /// A unit on the ground.
        const GROUND = 1;
        /// A flying unit.
        const AIR = 1 << 1;
        /// A building.
        const STRUCTURE = 1 << 2;
        /// A ward or trap.
        const WARD = 1 << 3;
        /// A destructable tree.
        const TREE = 1 << 4;
        /// A destructable crate, gate or rock.
        const DEBRIS = 1 << 5;
        /// A destructable wall.
        const WALL = 1 << 6;
        /// A destructable bridge.
        const BRIDGE = 1 << 7;
        /// Any other destructable.
        const DECORATION = 1 << 8;
        /// A hero.
        const HERO = 1 << 10;
        /// Undead: hurt by holy magic.
        const UNDEAD = 1 << 11;
        /// A demon.
        const DEMON = 1 << 12;
        /// A machine. Every other unit is organic.
        const MECHANICAL = 1 << 13;
        /// Made by a spell.
        const SUMMONED = 1 << 14;
        /// An ancient.
        const ANCIENT = 1 << 15;
        /// A suicide unit.
        const SAPPER = 1 << 16;
        /// Its corpse can be raised. A corpse lacks this while it falls, and for `DecayTime` after.
        const RAISABLE = 1 << 17;
        /// Its row has `canSleep`.
        const SLEEPER = 1 << 18;
        /// Its row's `race` is `human`.
        const HUMAN = 1 << 19;
        /// Its row's `race` is `orc`.
        const ORC = 1 << 20;
        /// Its row's `race` is `nightelf`.
        const NIGHT_ELF = 1 << 21;
        /// A [copy](crate::Context::create_illusion) of another unit.
        const ILLUSION = 1 << 22;
        /// Its row's `type` has `townhall`.
        const TOWN_HALL = 1 << 23;
        /// Its row's `type` has `peon`.
        const WORKER = 1 << 24;
        /// Its row's `type` has `tauren`.
        const TAUREN = 1 << 25;
        /// Its row's `movetp` is `float`.
        const FLOATING = 1 << 26;
        /// Its row's `movetp` is `amph`.
        const AMPHIBIOUS = 1 << 27;
        /// Every kind of destructable.
        const DESTRUCTABLE = 0b1_1111 << 4;
    }
}

flags! {
    /// What statuses impose on a unit. It is in a condition while any of them says so.
    ///
    /// [`Modifiers`](crate::Modifiers) has an example of imposing one.
    ///
    /// ```
    /// # use ability_api::prelude::*;
    /// fn can_move(cx: &Context, unit: Unit) -> bool {
    ///     !cx.is_in(unit, Conditions::STUNNED | Conditions::ROOTED)
    /// }
    /// ```
    pub struct Conditions {
        /// It does nothing, and a cast in progress is interrupted. Orders wait.
        const STUNNED = 1;
        /// It cannot move, and refuses to be told to.
        const ROOTED = 1 << 1;
        /// It cannot attack.
        const DISARMED = 1 << 2;
        /// It cannot cast, and a cast in progress is interrupted.
        const SILENCED = 1 << 3;
        /// It takes no damage, and only masks that say `invulnerable` accept it.
        const INVULNERABLE = 1 << 4;
        /// It takes no magic damage, and hostile spells cannot target it.
        const MAGIC_IMMUNE = 1 << 5;
        /// It cannot attack, only magic attacks can be aimed at it, and it takes the `EtherealDamageBonus` share of each
        /// attack type. Abilities heal it by `EtherealHealBonus` times as much.
        const ETHEREAL = 1 << 6;
        /// Only its own side, and those with true sight of it, can see or target it.
        const INVISIBLE = 1 << 7;
        /// It attacks only when told to.
        const HOLDS_FIRE = 1 << 8;
        /// No order or attack can be aimed at it. Areas still reach it.
        const UNTARGETABLE = 1 << 9;
        /// It walks through other units, and they through it.
        const PHASING = 1 << 10;
        /// A flyer is held on the ground. It counts as a ground unit, and no longer as one in the air.
        const GROUNDED = 1 << 11;
        /// It is alive but out of the world: it does nothing, sees nothing, and cannot be seen or reached,
        /// even by areas. It is also stunned and invulnerable, and its passives' repeating ticks pass it by.
        const ABSENT = 1 << 12;
        /// The ability whose status imposes this is left off its command card. To refuse the order too is for
        /// [`Ability::validate`](crate::Ability::validate).
        const COMMAND_HIDDEN = 1 << 13;
        /// Its time stands still. It does nothing and its orders wait, and its channel, timed life and statuses do not
        /// run down or tick. A status that imposes this goes on running.
        const PAUSED = 1 << 14;
        /// It cannot be seen, aimed at, bumped into or reached by areas, and it sees nothing and gives no aura. It
        /// still obeys orders.
        const HIDDEN = 1 << 15;
        /// Something is carrying it along, so it cannot walk. The host imposes this.
        const PUSHED = 1 << 16;
        /// It refuses the orders of players and of the map. Packs and the script can still order it.
        const UNCOMMANDABLE = 1 << 17;
        /// Statuses last their row's `HeroDur` on it, as on a hero.
        const RESISTANT = 1 << 18;
        /// It is seen and it acts, but nothing can select it, aim at it, bump into it or reach it with an area, and no
        /// ground stops it. It is also invulnerable.
        const INTANGIBLE = 1 << 19;
        /// It cannot use items.
        const MUTED = 1 << 20;
        /// Its passives' `attacked`, `evade`, `defend`, `absorb` and `damaged` hooks do not run.
        const DEFENSIVE_PASSIVES_OFF = 1 << 21;
        /// It gives no aura.
        const AURALESS = 1 << 22;
        /// Nobody attacks it without an order.
        const IGNORED = 1 << 23;
        /// It regenerates as if it stood on blight.
        const ON_BLIGHT = 1 << 24;
        /// It sees as far by night as by day.
        const NIGHT_VISION = 1 << 25;
        /// It uses no food.
        const UNFED = 1 << 26;
    }
}

coded! {
    /// What a unit is doing.
    ///
    /// ```
    /// # use ability_api::prelude::*;
    /// /// Hides its holder, until that attacks or casts.
    /// #[derive(Default, Serialize, Deserialize)]
    /// struct Lurking;
    ///
    /// impl Status for Lurking {
    ///     const NAME: &str = "lurking";
    ///
    ///     fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
    ///         modifiers.impose(Conditions::INVISIBLE);
    ///     }
    ///
    ///     fn act(&mut self, cx: &mut Context, activity: Activity) {
    ///         if matches!(activity, Activity::Fighting | Activity::Casting) {
    ///             cx.stop();
    ///         }
    ///     }
    /// }
    /// ```
    pub enum Activity else Other {
        /// Standing, with no order or holding its ground.
        Idle = 0,
        /// Going somewhere.
        Moving = 1,
        /// Attacking, or closing with a foe.
        Fighting = 2,
        /// Casting or channelling.
        Casting = 3,
        /// Something that a later release tells apart from these.
        Other = 4,
    }
}
