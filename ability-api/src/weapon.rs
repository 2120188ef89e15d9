flags! {
    /// Which weapons a status [has its holder use](crate::Modifiers::choose_weapons). Each holds while any status says so.
    ///
    /// ```
    /// # use ability_api::prelude::*;
    /// /// Its holder can fight only hand to hand.
    /// #[derive(Default, Serialize, Deserialize)]
    /// struct Fogbound;
    ///
    /// impl Status for Fogbound {
    ///     const NAME: &str = "fogbound";
    ///
    ///     fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
    ///         modifiers.choose_weapons(WeaponRules::NO_RANGED);
    ///     }
    /// }
    /// ```
    pub struct WeaponRules {
        /// If its row has two weapons and switches on one, it uses the other too.
        const SPARE = 1;
        /// It uses that other weapon in place of the one that is switched on.
        const SPARE_ONLY = 1 << 1;
        /// It cannot use a weapon of melee range.
        const NO_MELEE = 1 << 2;
        /// It cannot use a weapon whose hits are [ranged](crate::Hit::is_ranged).
        const NO_RANGED = 1 << 3;
    }
}
