handle! {
    /// A handle to an item, carried or on the ground. Like a [`Unit`](crate::Unit) it is safe to keep for ever.
    ///
    /// An item that is used up leaves its carrier at once, but can be asked about until the tick ends.
    ///
    /// [`Context`](crate::Context#items-and-resources) has an example.
    pub struct Item;
}

flags! {
    /// What a status [keeps its holder from doing](crate::Modifiers::limit_items) with items.
    ///
    /// ```
    /// # use ability_api::prelude::*;
    /// /// Its holder only carries things about.
    /// #[derive(Default, Serialize, Deserialize)]
    /// struct Porter;
    ///
    /// impl Status for Porter {
    ///     const NAME: &str = "porter";
    ///
    ///     fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
    ///         modifiers.limit_items(ItemLimits::NO_PASSIVES).impose(Conditions::MUTED);
    ///     }
    /// }
    /// ```
    pub struct ItemLimits {
        /// It cannot be ordered to pick one up, or be handed one by an order.
        const NO_TAKING = 1;
        /// It cannot be ordered to drop one, or to give one away.
        const NO_DROPPING = 1 << 1;
        /// When it dies it keeps its items, as a hero does.
        const KEPT_AT_DEATH = 1 << 2;
        /// It gets none of its items' passives.
        const NO_PASSIVES = 1 << 3;
    }
}
