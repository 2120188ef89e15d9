//! Fighting: choosing a foe, swinging at it, and what a hit does.

mod acquisition;
mod attacks;
mod damage;

pub(crate) use attacks::Strike;
pub(crate) use damage::Cause;
