handle! {
    /// A handle to an item, carried or on the ground. Like a [`Unit`](crate::Unit) it is safe to keep for ever.
    ///
    /// An item that is used up leaves its carrier at once, but can be asked about until the tick ends.
    ///
    /// [`Context`](crate::Context#items-and-resources) has an example.
    pub struct Item;
}
