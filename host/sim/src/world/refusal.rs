//! Why the game's rules refuse an order.

use ability_api::{Rawcode, Targets};

/// Each message follows the names of the unit and of what it refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Refusal {
    // The unit.
    #[error("it is dead")]
    Dead,
    #[error("it cannot use items")]
    Muted,
    #[error("it cannot pick up items")]
    CannotTakeItems,
    #[error("it cannot drop items")]
    CannotDropItems,
    #[error("{0} is not one of its skills")]
    NotASkill(Rawcode),
    #[error("it has no skill point")]
    NoSkillPoint,
    #[error("it has the last level of {0}")]
    SkillMastered(Rawcode),
    #[error("it must be level {0}")]
    LevelTooLow(u32),
    #[error("it is not in the world")]
    Absent,
    #[error("it is stunned")]
    Stunned,
    #[error("it is silenced")]
    Silenced,
    #[error("it takes no orders")]
    Uncommandable,
    #[error("it is an illusion")]
    Illusion,
    #[error("it cannot move")]
    CannotMove,
    #[error("it cannot attack")]
    CannotAttack,
    #[error("it has {0} orders waiting already")]
    QueueFull(usize),
    #[error("it has no ability with the order `{0}`")]
    UnknownOrder(String),

    // The target.
    #[error("it needs a target")]
    NeedsTarget,
    #[error("it needs a point")]
    NeedsPoint,
    #[error("it needs a target or a point")]
    NeedsTargetOrPoint,
    #[error("the target is gone")]
    TargetGone,
    #[error("the target is dead")]
    TargetDead,
    #[error("the target is dead or gone")]
    TargetDeadOrGone,
    #[error("the target cannot be seen")]
    TargetUnseen,
    #[error("the target cannot be targeted")]
    Untargetable,
    #[error("cannot target itself")]
    TargetsItself,
    #[error("the target is immune to magic")]
    TargetImmune,
    #[error("the target is ethereal")]
    TargetEthereal,
    #[error("the target moved out of range")]
    TargetLeftRange,
    #[error("the target is out of reach")]
    TargetOutOfReach,
    #[error("the target must be a friend")]
    TargetNotFriend,
    /// The target matches none of these tokens of the mask.
    #[error("the target must be {}", in_words(*.0))]
    WrongTarget(Targets),

    // The ability.
    #[error("it does not have that ability")]
    LacksAbility,
    #[error("the script has disabled that ability")]
    Disabled,
    #[error("the ability has no row")]
    NoRow,
    #[error("it is passive")]
    Passive,
    #[error("it was switched off after a fault")]
    SwitchedOff,
    #[error("its pack faulted")]
    PackFaulted,
    #[error("the ability is not available to its player")]
    Withheld,
    #[error("it is on cooldown")]
    OnCooldown,
    #[error("not enough mana")]
    NotEnoughMana,
    #[error("it cannot be cast automatically")]
    NoAutocast,
    #[error("it is on already")]
    AlreadyOn,
    #[error("it is not on")]
    NotOn,
    #[error("no pack implements {0}")]
    Unimplemented(Rawcode),
    /// What the ability's own `validate` said.
    #[error("{0}")]
    ByAbility(String),

    // Items.
    #[error("the item is not in the world")]
    ItemGone,
    #[error("the item is not on the ground")]
    ItemNotOnGround,
    #[error("it is out of reach")]
    ItemOutOfReach,
    #[error("it no longer carries the item")]
    ItemNotCarried,
    #[error("the item cannot be used")]
    ItemNotUsable,
    #[error("the item has no charges left")]
    ItemSpent,
    #[error("the item cannot be dropped")]
    ItemNotDroppable,
    #[error("no pack implements any ability of the item")]
    ItemUnimplemented,
    #[error("it is not an order about an item")]
    NotAnItemOrder,
    #[error("it has no inventory")]
    NoInventory,
    #[error("its inventory is full")]
    InventoryFull,
    #[error("there is nobody to give it to")]
    NoRecipient,
    #[error("the target has no room for it")]
    RecipientFull,
    #[error("it carries no {0}")]
    LacksItem(Rawcode),

    // The data, and Diablo II's missiles.
    #[error("the data has no such ability")]
    UnknownAbility,
    #[error("the data has no such unit type")]
    UnknownUnitType,
    #[error("the data has no such item type")]
    UnknownItemType,
    #[error("the data has no such missile")]
    UnknownMissile,
    #[error("the data has no such skill")]
    UnknownSkill,
    #[error("a missile cannot be aimed 100 sub-tiles away")]
    AimedTooFar,
    #[error("there are too many missiles")]
    TooManyMissiles,
}

fn in_words(tokens: Targets) -> String {
    Vec::from_iter(tokens.iter_names().map(|(name, _)| word(name))).join(" or ")
}

fn word(token: &str) -> String {
    match token {
        "PLAYER" => "its player's own".into(),
        "SELF" => "itself".into(),
        "ALLY" => "an ally".into(),
        "FRIEND" => "a friend".into(),
        "ENEMY" => "an enemy".into(),
        "HERO" => "a hero".into(),
        _ => token.to_lowercase().replace('_', "-"),
    }
}
