//! The stats that the missile rules themselves read.

macro_rules! stats {
    ($($stat:ident $name:literal)*) => {
        /// A unit's stat that has a meaning of its own. Calcs and packs can read any other by its name.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Stat {
            $(#[doc = concat!("`", $name, "`.")] $stat,)*
        }

        impl Stat {
            /// All of them.
            pub const ALL: &[Self] = &[$(Self::$stat),*];

            /// Its name in maps and tables, which is the game's where it has one.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$stat => $name,)*
                }
            }
        }
    };
}

stats! {
    WeaponMin "mindamage"
    WeaponMax "maxdamage"
    TwoHanded "twohanded"
    DamagePercent "damagepercent"
    CriticalStrike "passive_critical_strike"
    DeadlyStrike "item_deadlystrike"
    FireMin "firemindam"
    FireMax "firemaxdam"
    MagicMin "magicmindam"
    MagicMax "magicmaxdam"
    LightningMin "lightmindam"
    LightningMax "lightmaxdam"
    ColdMin "coldmindam"
    ColdMax "coldmaxdam"
    ColdLength "coldlength"
    PoisonMin "poisonmindam"
    PoisonMax "poisonmaxdam"
    PoisonLength "poisonlength"
    BurnMin "burningmin"
    BurnMax "burningmax"
    BurnLength "firelength"
    LifeSteal "lifedrainmindam"
    ManaSteal "manadrainmindam"
    FireMastery "passive_fire_mastery"
    MagicMastery "passive_mag_mastery"
    LightningMastery "passive_ltng_mastery"
    ColdMastery "passive_cold_mastery"
    PoisonMastery "passive_pois_mastery"
    FirePierce "passive_fire_pierce"
    MagicPierce "passive_mag_pierce"
    LightningPierce "passive_ltng_pierce"
    ColdPierce "passive_cold_pierce"
    PoisonPierce "passive_pois_pierce"
    ItemPierce "item_pierce"
    SkillPierce "skill_pierce"
    SlowedMissiles "skill_handofathena"
    AttackRating "tohit"
    AttackRatingPercent "item_tohit_percent"
    Defense "armorclass"
    DefensePercent "skill_armor_percent"
    PhysicalResist "damageresist"
    FireResist "fireresist"
    MagicResist "magicresist"
    LightningResist "lightresist"
    ColdResist "coldresist"
    PoisonResist "poisonresist"
    PoisonLengthResist "item_poisonlengthresist"
    CannotBeFrozen "item_cannotbefrozen"
    PhysicalReduction "normal_damage_reduction"
    MagicReduction "magic_damage_reduction"
    FireAbsorb "item_absorbfire"
    MagicAbsorb "item_absorbmagic"
    LightningAbsorb "item_absorblight"
    ColdAbsorb "item_absorbcold"
    FireAbsorbPercent "item_absorbfire_percent"
    MagicAbsorbPercent "item_absorbmagic_percent"
    LightningAbsorbPercent "item_absorblight_percent"
    ColdAbsorbPercent "item_absorbcold_percent"
    Block "toblock"
    Avoid "passive_avoid"
    Evade "passive_evade"
    SpeedPercent "velocitypercent"
    AttackRate "attackrate"
    LifePercent "item_maxhp_percent"
    ManaPercent "item_maxmana_percent"
    LifeRegen "hpregen"
    ManaRegen "manarecovery"
    Size "size"
    Mercenary "mercenary"
    Boss "boss"
    PrimeEvil "primeevil"
    Bow "bow"
    MostFireResist "maxfireresist"
    MostMagicResist "maxmagicresist"
    MostLightningResist "maxlightresist"
    MostColdResist "maxcoldresist"
    MostPoisonResist "maxpoisonresist"
    CurseResist "curse_resistance"
    AllSkills "item_allskills"
    ManaRegenPercent "manarecoverybonus"
}
