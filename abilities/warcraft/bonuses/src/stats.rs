//! A bonus to one stat, for as long as the unit has the ability or carries its item. It may be negative.

use ability_api::prelude::*;
use warcraft_common::is_enabled;

columns! {
    const AMOUNT: Field<f32> = Field::data('A');
}

/// Declares a bonus whose copies add up.
macro_rules! stat_bonus {
    ($(#[$doc:meta])* $bonus:ident, $code:literal, $name:literal, $add:ident, $stat:ident) => {
        $(#[$doc])*
        #[derive(Default, Serialize, Deserialize)]
        pub(crate) struct $bonus;

        impl Passive for $bonus {
            const CODE: Rawcode = rawcode!($code);
            const COLUMNS: &[NamedColumn] = COLUMNS;
        }

        impl Status for $bonus {
            const NAME: &str = $name;

            fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
                modifiers.$add(Stat::$stat, row.get(AMOUNT));
            }
        }
    };
}

stat_bonus! {
    /// Adds to the damage of each attack.
    DamageBonus, "AIat", "damage-bonus", add, AttackDamage
}

stat_bonus! {
    /// Adds a share to the rate of attacks.
    AttackSpeedBonus, "AIas", "attack-speed-bonus", add_share, AttackSpeed
}

stat_bonus! {
    /// Adds armour.
    ArmorBonus, "AIde", "armor-bonus", add, Armor
}

stat_bonus! {
    /// Raises the most life. The unit keeps its share of that as the bonus comes and goes.
    LifeBonus, "AIml", "life-bonus", add, MaxLife
}

stat_bonus! {
    /// Raises the most mana. The unit keeps its share of that as the bonus comes and goes.
    ManaBonus, "AImm", "mana-bonus", add, MaxMana
}

stat_bonus! {
    /// Restores life each second.
    LifeRegenerationBonus, "Arel", "life-regeneration-bonus", add, LifeRegen
}

stat_bonus! {
    /// Adds a share to the unit's own regeneration of mana, with what its intelligence gives.
    ManaRegenerationBonus, "AIrm", "mana-regeneration-bonus", add_share, ManaRegen
}

stat_bonus! {
    /// Lets the unit see further, by day and by night.
    SightBonus, "AIsi", "sight-bonus", add, Sight
}

/// Adds to speed. Of several only the best counts, unless the constant `MoveSpeedBonusesStack` is set.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct SpeedBonus {
    /// That constant, which `modify` cannot read.
    stacks: bool,
}

impl Passive for SpeedBonus {
    const CODE: Rawcode = rawcode!("AIms");
    const COLUMNS: &[NamedColumn] = COLUMNS;
}

impl Status for SpeedBonus {
    const NAME: &str = "speed-bonus";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        let add = if self.stacks { Modifiers::add } else { Modifiers::add_best };
        add(modifiers, Stat::MoveSpeed, row.get(AMOUNT));
    }

    fn apply(&mut self, cx: &mut Context) {
        self.stacks = is_enabled(cx, "MoveSpeedBonusesStack");
    }
}
