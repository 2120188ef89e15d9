coded! {
    /// Which of Warcraft III's protections keep an ability off a unit, whatever kind of damage it deals.
    ///
    /// The host refuses to aim it at a unit that it cannot [affect](crate::Context::can_affect), and its statuses do not
    /// take on one. Its caster is always affected.
    ///
    /// | Class | Affects the magic immune | Affects the ethereal | Its statuses can be dispelled |
    /// |---|---|---|---|
    /// | `Magic` | no, friend or foe | yes | yes |
    /// | `Physical` | yes | no | no |
    /// | `Universal` | yes | yes | no |
    ///
    /// ```
    /// # use ability_api::prelude::*;
    /// /// A net, which catches those whom spells cannot.
    /// struct Net;
    ///
    /// impl Ability for Net {
    ///     const CODE: Rawcode = rawcode!("Xnet");
    ///     const CLASS: SpellClass = SpellClass::Physical;
    ///     type Target = Unit;
    ///
    ///     fn cast(cx: &mut Context, target: Unit) {
    ///         cx.show(Slot::Target, target);
    ///     }
    /// }
    /// ```
    pub enum SpellClass else None {
        /// It has no class. [`IS_MAGIC`](crate::Ability::IS_MAGIC) and each status's [`Terms`](crate::Terms) decide.
        None = 0,
        /// Most spells. A unit that becomes immune to magic loses its harmful statuses of this class. In a row whose
        /// `reqLevel` is above 1, an ultimate's, it counts as `Universal`.
        Magic = 1,
        /// Nets, poisons and what comes with an attack.
        Physical = 2,
        /// Heals and ultimates.
        Universal = 3,
    }
}
