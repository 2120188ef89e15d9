//! The crate through its public API: text in, tables or a message out.

mod stock;
