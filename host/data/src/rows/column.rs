//! The columns and profile keys that Hotcast uses, under the game's names for them.

use std::collections::HashMap;
use std::fmt;
use std::sync::LazyLock;

/// Declares an enum of columns with their names, and a slice for each group of them.
macro_rules! columns {
    (
        $(#[$meta:meta])*
        enum $enum:ident { $($extra:tt)* }
        $($(#[$group_meta:meta])* $group:ident { $($case:ident = $name:literal,)* })*
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub(crate) enum $enum {
            $($($case,)*)*
            $($extra)*
        }

        impl $enum {
            $($(#[$group_meta])* const $group: &[Self] = &[$(Self::$case),*];)*

            /// How many cases have no fields.
            const PLAIN_COUNT: usize = [$($($name,)*)*].len();

            /// The number of a case that has no fields, from 0.
            #[allow(unreachable_patterns, reason = "not every enum has cases with fields")]
            const fn plain_index(self) -> usize {
                enum Plain {
                    $($($case,)*)*
                }
                match self {
                    $($(Self::$case => Plain::$case as usize,)*)*
                    _ => 0,
                }
            }

            /// The name of a case that has no fields.
            #[allow(unreachable_patterns, reason = "not every enum has cases with fields")]
            const fn plain_name(self) -> &'static str {
                match self {
                    $($(Self::$case => $name,)*)*
                    _ => "",
                }
            }
        }
    };
}

columns! {
    /// A column of a table, or a key of a profile.
    enum Column {
        /// `DataA` onwards, from 0.
        Data(u8),
        /// A column of a unit's first or second weapon, from 0.
        Weapon(WeaponColumn, u8),
    }
    NAME { Name = "Name", }
    CODE { Code = "code", }
    /// The columns of an ability that serve all its levels.
    ABILITY {
        Levels = "levels", UberAlias = "uberAlias", RequiredLevel = "reqLevel", LevelSkip = "levelSkip",
        ChecksRequirements = "checkDep", Inert = "inert",
    }
    REQUIREMENTS { Requires = "Requires", }
    /// The columns that an ability has for each level, besides `Data`.
    LEVEL {
        Targets = "targs", Cast = "Cast", Duration = "Dur", HeroDuration = "HeroDur",
        Cooldown = "Cool", Cost = "Cost", Area = "Area", Range = "Rng",
        UnitId = "UnitID", BuffId = "BuffID", EffectId = "EfctID",
    }
    HOTKEY { Hotkey = "Hotkey", }
    ICON { Icon = "Art", }
    ORDERS { Order = "Order", Unorder = "Unorder", OrderOn = "Orderon", OrderOff = "Orderoff", }
    ART {
        EffectArt = "Effectart", TargetArt = "Targetart", CasterArt = "Casterart",
        SpecialArt = "Specialart", AreaArt = "Areaeffectart", MissileArt = "Missileart",
        EffectAttach = "Effectattach", TargetAttach = "Targetattach",
        CasterAttach = "Casterattach", SpecialAttach = "Specialattach",
        TargetAttachCount = "Targetattachcount", TargetAttach1 = "Targetattach1",
        TargetAttach2 = "Targetattach2", TargetAttach3 = "Targetattach3",
        TargetAttach4 = "Targetattach4", TargetAttach5 = "Targetattach5",
        Lightning = "LightningEffect", Sound = "Effectsound", LoopedSound = "Effectsoundlooped",
    }
    MISSILE {
        MissileSpeed = "Missilespeed", MissileArc = "Missilearc", MissileHoming = "MissileHoming",
    }
    BUFF { BuffTip = "Bufftip", EditorName = "EditorName", }
    MODEL { File = "file", AnimationProperties = "animProps", Clips = "clips", }
    UNIT_FINISH { ModelScale = "modelScale", TintRed = "red", TintGreen = "green", TintBlue = "blue", }
    DESTRUCTABLE_FINISH {
        Variations = "numVar", Texture = "texFile",
        ColorRed = "colorR", ColorGreen = "colorG", ColorBlue = "colorB",
    }
    /// The columns that units and destructables share.
    BODY { Life = "HP", TargetType = "targType", PathTexture = "pathTex", }
    UNIT {
        Race = "race", Classes = "type", IsBuilding = "isbldg", Level = "level",
        LifeRegen = "regenHP", RegenType = "regenType",
        Mana = "manaN", StartingMana = "mana0", ManaRegen = "regenMana",
        Armor = "def", DefenseType = "defType",
        Speed = "spd", TurnRate = "turnRate", MoveType = "movetp", MoveHeight = "moveHeight",
        Collision = "collision", Sight = "sight", NightSight = "nsight", Acquire = "acquire",
        CastPoint = "castpt", CastBackswing = "castbsw",
        WeaponsOn = "weapsOn", MinRange = "minRange",
        DeathTime = "death", DeathType = "deathType", CanSleep = "canSleep",
        FoodUsed = "fused", FoodMade = "fmade", GoldCost = "goldcost", LumberCost = "lumbercost",
        CargoSize = "cargoSize", BuildingRole = "buffType",
        GoldPlus = "bountyplus", GoldDice = "bountydice", GoldSides = "bountysides",
        LumberPlus = "lumberbountyplus", LumberDice = "lumberbountydice",
        LumberSides = "lumberbountysides",
        Abilities = "abilList", Skills = "heroAbilList", Autocast = "auto", ItemSlots = "itemSlots",
        Primary = "Primary", Strength = "STR", Agility = "AGI", Intelligence = "INT",
        StrengthGain = "STRplus", AgilityGain = "AGIplus", IntelligenceGain = "INTplus",
    }
    #[expect(dead_code, reason = "no row can give it by name, since that means `Name`")]
    SCRIPT_NAME { ScriptName = "name", }
    TECH_TREE { Upgrades = "Upgrade", Equivalents = "DependencyOr", }
    /// The columns that say whether a type of unit can be drawn at random.
    RANDOM_UNIT {
        Tilesets = "tilesets", IsCreep = "hostilePal", Special = "special", Campaign = "campaign",
        IsRandomBuilding = "nbrandom",
    }
    DESTRUCTABLE { Comment = "comment", Folder = "dir", Radius = "radius", Walkable = "walkable", }
    /// The columns of an item, besides its name, model, level and `abilList`.
    ITEM {
        CooldownGroup = "cooldownID", IgnoresCooldown = "ignoreCD", Uses = "uses", Usable = "usable",
        Perishable = "perishable", Droppable = "droppable", DropsOnDeath = "drop", Powerup = "powerup",
        ItemClass = "class", PickedAtRandom = "pickRandom",
    }
    LIGHTNING {
        SegmentLength = "AvgSegLen", Width = "Width", Noise = "NoiseScale", Lifetime = "Duration",
        Red = "R", Green = "G", Blue = "B", Alpha = "A",
    }
}

columns! {
    /// A column that a unit has for each of its weapons.
    enum WeaponColumn {}
    ALL {
        Targets = "targs", AttackType = "atkType", Delivery = "weapTp",
        Plus = "dmgplus", Dice = "dice", Sides = "sides",
        Cooldown = "cool", DamagePoint = "dmgpt", Range = "rangeN", RangeBuffer = "RngBuff",
        SplashTargets = "splashTargs", FullArea = "Farea", HalfArea = "Harea",
        QuarterArea = "Qarea", HalfFactor = "Hfact", QuarterFactor = "Qfact",
        TargetCount = "targCount", DamageLoss = "damageLoss", SpillDistance = "spillDist",
        SpillRadius = "spillRadius",
    }
}

impl Column {
    /// `DataA` to `DataZ`.
    pub(crate) const DATA_COUNT: u8 = 26;
    pub(crate) const WEAPON_COUNT: u8 = 2;
    pub(crate) const COUNT: usize =
        Self::FIRST_WEAPON + Self::WEAPON_COUNT as usize * WeaponColumn::PLAIN_COUNT;
    const FIRST_WEAPON: usize = Self::PLAIN_COUNT + Self::DATA_COUNT as usize;

    /// The groups that the game keeps in profiles rather than in tables.
    const PROFILE: &[&[Self]] = &[
        Self::NAME,
        Self::HOTKEY,
        Self::ICON,
        Self::REQUIREMENTS,
        Self::TECH_TREE,
        Self::ORDERS,
        Self::ART,
        Self::MISSILE,
        Self::BUFF,
        Self::MODEL,
        Self::UNIT_FINISH,
        Self::DESTRUCTABLE_FINISH,
    ];

    /// A number of its own, below [`COUNT`](Self::COUNT).
    pub(crate) fn index(self) -> usize {
        match self {
            Self::Data(index) => Self::PLAIN_COUNT + usize::from(index),
            Self::Weapon(column, weapon) => {
                let first = Self::FIRST_WEAPON + usize::from(weapon) * WeaponColumn::PLAIN_COUNT;
                first + column.plain_index()
            }
            _ => self.plain_index(),
        }
    }

    /// The profile key of that name, in any case.
    pub(crate) fn profile_key(name: &str) -> Option<Self> {
        static KEYS: LazyLock<Names> = LazyLock::new(|| {
            Names::new([&Column::PROFILE.concat()[..], &[Column::Abilities]].concat())
        });
        KEYS.get(name)
    }

    pub(crate) fn is_in_profiles(self) -> bool {
        Self::PROFILE.iter().any(|group| group.contains(&self))
    }

    pub(crate) fn is_per_level(self) -> bool {
        matches!(self, Self::Data(_)) || Self::LEVEL.contains(&self)
    }

    /// Whether a unit's cell lists a value for each weapon.
    pub(crate) fn is_per_weapon(self) -> bool {
        self == Self::MissileArt || Self::MISSILE.contains(&self)
    }

    /// Whether it holds words for people to read.
    pub(crate) fn is_name(self) -> bool {
        self == Self::Name || Self::BUFF.contains(&self)
    }

    pub(crate) fn is_order(self) -> bool {
        Self::ORDERS.contains(&self)
    }

    pub(crate) fn is_art(self) -> bool {
        Self::ART.contains(&self)
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Data(index) => write!(f, "Data{}", char::from(b'A' + index)),
            Self::Weapon(column, index) => write!(f, "{}{}", column.plain_name(), index + 1),
            _ => f.write_str(self.plain_name()),
        }
    }
}

/// What a row describes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Kind {
    Ability,
    Buff,
    Unit,
    Destructable,
    Item,
    Lightning,
}

impl Kind {
    pub(crate) const ALL: [Self; 6] =
        [Self::Ability, Self::Buff, Self::Unit, Self::Destructable, Self::Item, Self::Lightning];

    /// The TOML table that holds rows of this kind.
    pub(crate) const fn key(self) -> &'static str {
        match self {
            Self::Ability => "ability",
            Self::Buff => "buff",
            Self::Unit => "unit_type",
            Self::Destructable => "destructable_type",
            Self::Item => "item_type",
            Self::Lightning => "lightning",
        }
    }

    /// The columns that are read from its rows.
    pub(crate) fn columns(self) -> Vec<Column> {
        use Column as C;
        match self {
            Self::Ability => {
                let data = Vec::from_iter((0..C::DATA_COUNT).map(C::Data));
                let table = [C::CODE, C::ABILITY, C::LEVEL, &data];
                [
                    table.as_slice(),
                    &[C::NAME, C::HOTKEY, C::ICON, C::REQUIREMENTS, C::ORDERS, C::ART, C::MISSILE],
                ]
                .concat()
                .concat()
            }
            Self::Buff => [C::CODE, C::NAME, C::BUFF, C::ART].concat(),
            Self::Unit => {
                let weapons = Vec::from_iter((0..C::WEAPON_COUNT).flat_map(|index| {
                    WeaponColumn::ALL.iter().map(move |&column| C::Weapon(column, index))
                }));
                let own = [C::UNIT, C::TECH_TREE, C::RANDOM_UNIT].concat();
                [C::NAME, C::BODY, &own, &weapons, C::MODEL, C::UNIT_FINISH, C::ART, C::MISSILE]
                    .concat()
            }
            Self::Destructable => {
                [C::NAME, C::BODY, C::DESTRUCTABLE, C::MODEL, C::DESTRUCTABLE_FINISH].concat()
            }
            Self::Item => {
                [C::NAME, C::ICON, C::ITEM, &[C::Abilities, C::File, C::Comment, C::Level]].concat()
            }
            Self::Lightning => C::LIGHTNING.to_vec(),
        }
    }

    /// Its column of that name, in any case.
    pub(crate) fn column(self, name: &str) -> Option<Column> {
        static NAMES: LazyLock<[Names; Kind::ALL.len()]> =
            LazyLock::new(|| Kind::ALL.map(|kind| Names::new(kind.columns())));
        NAMES[self as usize].get(name)
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.key().replace('_', " "))
    }
}

/// Columns by their names in lower case.
struct Names(HashMap<String, Column>);

impl Names {
    fn new(columns: Vec<Column>) -> Self {
        let named = |column: Column| (column.to_string().to_ascii_lowercase(), column);
        Self(columns.into_iter().map(named).collect())
    }

    fn get(&self, name: &str) -> Option<Column> {
        self.0.get(&name.to_ascii_lowercase()).copied()
    }
}
