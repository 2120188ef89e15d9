coded! {
    /// A number in the row of a unit type, for [`Context::type_number`](crate::Context::type_number).
    ///
    /// ```
    /// # use ability_api::prelude::*;
    /// /// What the target cost to train.
    /// fn price(cx: &Context, target: Unit) -> Option<f32> {
    ///     cx.type_number(cx.unit_type(target)?, TypeNumber::GoldCost)
    /// }
    /// ```
    pub enum TypeNumber else Unknown {
        #[doc(hidden)]
        Unknown = 0,
        /// `level`.
        Level = 1,
        /// `goldcost`.
        GoldCost = 2,
        /// `lumbercost`.
        LumberCost = 3,
        /// `fused`.
        FoodUsed = 4,
        /// `cargoSize`: how much room it takes in a transport.
        CargoSize = 5,
        /// `moveHeight`.
        FlyingHeight = 6,
        /// `HP`.
        Life = 7,
    }
}

coded! {
    /// A word in the row of a unit type, for [`Context::type_text`](crate::Context::type_text).
    ///
    /// ```
    /// # use ability_api::prelude::*;
    /// fn is_naga(cx: &Context, unit: Unit) -> bool {
    ///     cx.unit_type(unit).and_then(|of| cx.type_text(of, TypeText::Race)).is_some_and(|race| race == "naga")
    /// }
    /// ```
    pub enum TypeText else Unknown {
        #[doc(hidden)]
        Unknown = 0,
        /// `race`.
        Race = 1,
        /// `buffType`: what a building is for, such as `resource` or `factory`.
        BuffType = 2,
    }
}

coded! {
    /// A column of the attack-against-defence table, in the order of the `DamageBonus` lists.
    ///
    /// ```
    /// # use ability_api::prelude::*;
    /// fn is_soft(cx: &Context, unit: Unit) -> bool {
    ///     matches!(cx.defense_type(unit), Some(DefenseType::None | DefenseType::Small))
    /// }
    /// ```
    #[derive(Default)]
    pub enum DefenseType else Normal {
        /// `small`, or light.
        Small = 0,
        /// `medium`.
        Medium = 1,
        /// `large`, or heavy.
        Large = 2,
        /// `fort`.
        Fortified = 3,
        /// `normal`.
        #[default]
        Normal = 4,
        /// `hero`.
        Hero = 5,
        /// `divine`.
        Divine = 6,
        /// `none`, or unarmoured.
        None = 7,
    }
}
