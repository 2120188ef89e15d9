//! What holds of a simulation whatever is thrown at it. `PROPTEST_CASES` sets how many seeds are tried.

mod damaged_saves;
mod fair_fights;
mod layers;
mod leaks;
mod old_saves;
mod support;
mod views;
mod walking;
mod wild_numbers;
