//! Diablo II's tables.

mod calcs;
mod damage;
mod edits;
mod lints;
mod robustness;
mod sheets;
mod stock;

use hotcast_model::diablo::{Context, Diablo, Element, Missile, SkillId, StatId};

use crate::support::{Layers, layers};

/// A table from a grid with `|` between its cells.
fn tabs(grid: &str) -> String {
    grid.replace('|', "\t")
}

/// A folder with these grids as its `Missiles.txt` and `Skills.txt`.
fn folder(missiles: &str, skills: &str) -> Layers {
    layers().folder(&[("Missiles.txt", &tabs(missiles)), ("Skills.txt", &tabs(skills))])
}

#[track_caller]
fn missile<'a>(tables: &'a Diablo, name: &str) -> &'a Missile {
    &tables[tables.missile_named(name).unwrap()]
}

/// A level 30 owner with 2 points and 3 bonus levels in every skill, who always rolls highest.
struct Veteran;

impl Context for Veteran {
    fn level(&self) -> i32 {
        30
    }

    fn skill_level(&self, _: SkillId) -> i32 {
        5
    }

    fn skill_points(&self, _: SkillId) -> i32 {
        2
    }

    fn stat(&self, stat: StatId) -> i32 {
        100 + stat.0 as i32
    }

    fn mastery(&self, element: Element) -> i32 {
        if element == Element::Fire { 100 } else { 0 }
    }

    fn age(&self) -> i32 {
        12
    }

    fn random(&mut self, _: i32, high: i32) -> i32 {
        high
    }
}
