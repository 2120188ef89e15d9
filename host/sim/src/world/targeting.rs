//! Target masks.

use ability_api::{Conditions, Player, Relation, Targets, Traits, Unit};

use super::{NOWHERE, Phase, Refusal, UnitIx, World};

/// Whose point of view a mask is read from.
#[derive(Clone, Copy)]
pub(crate) struct Viewpoint {
    pub(crate) unit: Unit,
    pub(crate) player: Player,
}

const LIFE: Targets = Targets::ALIVE.union(Targets::DEAD);
const PROTECTION: Targets = Targets::VULNERABLE.union(Targets::INVULNERABLE);
const UNIT_KINDS: Targets =
    Targets::GROUND.union(Targets::AIR).union(Targets::STRUCTURE).union(Targets::WARD);
/// A target must match a token of each group that the mask mentions.
const GROUPS: [Targets; 9] = [
    Targets::KINDS,
    LIFE,
    Targets::RELATIONS,
    PROTECTION,
    Targets::ORGANIC.union(Targets::MECHANICAL),
    Targets::HERO.union(Targets::NON_HERO),
    Targets::ANCIENT.union(Targets::NON_ANCIENT),
    Targets::SAPPER.union(Targets::NON_SAPPER),
    Targets::UNDEAD,
];

/// The tokens that a unit satisfies from any point of view.
pub(crate) fn tokens(traits: Traits, conditions: Conditions, phase: Phase) -> Targets {
    let life = match phase {
        _ if conditions.intersects(NOWHERE | Conditions::INTANGIBLE) => return Targets::empty(),
        Phase::Alive => Targets::ALIVE,
        Phase::Dead => Targets::DEAD,
        Phase::Vacant | Phase::Dissipated => return Targets::empty(),
    };
    // The kinds have the same bits in both sets.
    let kind = Targets::from_bits_truncate(traits.bits()) & Targets::KINDS;
    let is_grounded = kind == Targets::AIR && conditions.contains(Conditions::GROUNDED);
    let kind = if is_grounded { Targets::GROUND } else { kind };
    let either = |has, yes, no| if has { yes } else { no };
    let protection = either(
        conditions.contains(Conditions::INVULNERABLE),
        Targets::INVULNERABLE,
        Targets::VULNERABLE,
    );
    if traits.intersects(Traits::DESTRUCTABLE) {
        return kind | life | (Targets::all() - Targets::KINDS - LIFE - Targets::NOT_SELF);
    }
    kind | life
        | protection
        | either(traits.contains(Traits::MECHANICAL), Targets::MECHANICAL, Targets::ORGANIC)
        | either(traits.contains(Traits::HERO), Targets::HERO, Targets::NON_HERO)
        | either(traits.contains(Traits::ANCIENT), Targets::ANCIENT, Targets::NON_ANCIENT)
        | either(traits.contains(Traits::SAPPER), Targets::SAPPER, Targets::NON_SAPPER)
        | either(traits.contains(Traits::UNDEAD), Targets::UNDEAD, Targets::empty())
}

/// The mask with the defaults for the groups that it does not mention spelled out.
#[inline]
fn with_defaults(mask: Targets) -> Targets {
    let default = |group, tokens| if mask.intersects(group) { Targets::empty() } else { tokens };
    mask | default(Targets::KINDS, UNIT_KINDS)
        | default(LIFE, Targets::ALIVE)
        | default(PROTECTION, Targets::VULNERABLE)
}

/// The first group of the mask that rules the tokens out.
#[inline]
fn objection(mask: Targets, tokens: Targets) -> Option<Targets> {
    if mask.contains(Targets::NOT_SELF) && tokens.contains(Targets::NOT_SELF) {
        return Some(Targets::NOT_SELF);
    }
    let mask = with_defaults(mask);
    GROUPS.into_iter().find(|&group| mask.intersects(group) && !(mask & tokens).intersects(group))
}

impl World {
    #[inline]
    pub(crate) fn viewpoint(&self, ix: UnitIx) -> Viewpoint {
        Viewpoint { unit: self.units.handle(ix), player: self.units.bodies[ix].owner }
    }

    #[inline]
    pub(crate) fn accepts(&self, mask: Targets, from: Viewpoint, target: UnitIx) -> bool {
        objection(mask, self.tokens_from(from, target)).is_none()
    }

    /// As [`accepts`](Self::accepts), with the reason.
    pub(crate) fn check_mask(
        &self,
        mask: Targets,
        from: Viewpoint,
        target: UnitIx,
    ) -> Result<(), Refusal> {
        let tokens = self.tokens_from(from, target);
        let Some(group) = objection(mask, tokens) else { return Ok(()) };
        if group == Targets::NOT_SELF {
            return Err(Refusal::TargetsItself);
        }
        Err(Refusal::WrongTarget(with_defaults(mask) & group))
    }

    /// `NOT_SELF` among them marks the viewer itself, which that token rules out.
    #[inline]
    fn tokens_from(&self, from: Viewpoint, target: UnitIx) -> Targets {
        let relation = match self.players.relation(from.player, self.units.bodies[target].owner) {
            Relation::Own => Targets::PLAYER | Targets::FRIEND,
            Relation::Ally => Targets::ALLY | Targets::FRIEND,
            Relation::Enemy => Targets::ENEMY,
            _ => Targets::NEUTRAL,
        };
        let is_self = self.units.handle(target) == from.unit;
        let itself = if is_self { Targets::SELF | Targets::NOT_SELF } else { Targets::empty() };
        self.units.stats[target].tokens | relation | itself
    }
}
