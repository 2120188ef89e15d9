flags! {
    /// A target mask: the `targs` column.
    ///
    /// The tokens form groups, and a target must match one token of each group that the mask mentions.
    /// A group that is not mentioned allows everything, except that by default a target is alive,
    /// vulnerable and not a destructable. Destructables are tested for kind and life alone.
    ///
    /// ```
    /// # use ability_api::prelude::*;
    /// /// The row's targets, but their corpses.
    /// fn corpses(cx: &Context, at: Point) -> Vec<Unit> {
    ///     let mask = (cx.row().targets() - Targets::ALIVE) | Targets::DEAD;
    ///     cx.units_in(at, cx.get(Field::AREA), mask).collect()
    /// }
    /// ```
    pub struct Targets {
        /// Kind: ground units.
        const GROUND = 1;
        /// Kind: flying units.
        const AIR = 1 << 1;
        /// Kind: buildings.
        const STRUCTURE = 1 << 2;
        /// Kind: wards.
        const WARD = 1 << 3;
        /// Kind: trees.
        const TREE = 1 << 4;
        /// Kind: debris.
        const DEBRIS = 1 << 5;
        /// Kind: walls.
        const WALL = 1 << 6;
        /// Kind: bridges.
        const BRIDGE = 1 << 7;
        /// Kind: decorations.
        const DECORATION = 1 << 8;
        /// Kind: items.
        const ITEM = 1 << 9;
        /// Relation: the caster's player's units.
        const PLAYER = 1 << 10;
        /// Relation: allies' units.
        const ALLY = 1 << 11;
        /// Relation: own and allied units.
        const FRIEND = 1 << 12;
        /// Relation: enemies.
        const ENEMY = 1 << 13;
        /// Relation: neutrals.
        const NEUTRAL = 1 << 14;
        /// Relation: the caster.
        const SELF = 1 << 15;
        /// Never the caster, whatever else the mask allows.
        const NOT_SELF = 1 << 16;
        /// Make: not mechanical.
        const ORGANIC = 1 << 17;
        /// Make: mechanical.
        const MECHANICAL = 1 << 18;
        /// Rank: heroes.
        const HERO = 1 << 19;
        /// Rank: all but heroes.
        const NON_HERO = 1 << 20;
        /// Ancients.
        const ANCIENT = 1 << 21;
        /// All but ancients.
        const NON_ANCIENT = 1 << 22;
        /// Sappers.
        const SAPPER = 1 << 23;
        /// All but sappers.
        const NON_SAPPER = 1 << 24;
        /// Life: the living.
        const ALIVE = 1 << 25;
        /// Life: corpses.
        const DEAD = 1 << 26;
        /// Protection: the vulnerable.
        const VULNERABLE = 1 << 27;
        /// Protection: the invulnerable.
        const INVULNERABLE = 1 << 28;
        /// Only the undead.
        const UNDEAD = 1 << 29;
        /// The whole kind group.
        const KINDS = (1 << 10) - 1;
        /// The whole relation group.
        const RELATIONS = 0b11_1111 << 10;
    }
}
