//! The world in Diablo II's terms, for missiles and skills alike.

use super::{AuraFilter, Cell, Ground, Size};
use crate::{Context, Unit, Units};

/// # Diablo II's surroundings
///
/// ```
/// # use ability_api::{diablo::prelude::*, prelude::*};
/// /// The cell of a large foe near the caster, that is not behind a wall or in a town.
/// fn prey(cx: &Context) -> Option<Cell> {
///     let mut foes = cx.units_passing(cx.caster_cell(), 10, AuraFilter::SEEN_FOES);
///     cx.cell_of(foes.find(|&foe| cx.size_of(foe) == Size::Large)?)
/// }
/// ```
impl Context {
    /// The cell that a living unit is in.
    pub fn cell_of(&self, unit: Unit) -> Option<Cell> {
        self.position(unit).filter(|_| self.is_alive(unit)).map(Cell::at)
    }

    /// The cell that the caster is in, alive or not.
    pub fn caster_cell(&self) -> Cell {
        self.position(self.caster()).map(Cell::at).unwrap_or_default()
    }

    /// What a cell is.
    pub fn ground(&self, cell: Cell) -> Ground {
        self.host.ground(cell)
    }

    /// Whether no barrier lies between two cells.
    pub fn has_clear_line(&self, from: Cell, to: Cell) -> bool {
        self.host.has_clear_line(from, to)
    }

    /// The units whose cells are within `radius` and that pass a filter, in the order of their handles. An empty
    /// filter means [`AuraFilter::ANYONE`].
    pub fn units_passing(&self, centre: Cell, radius: i32, filter: AuraFilter) -> Units {
        self.found(self.host.search_passing(centre, radius, filter.bits()))
    }

    /// Whether one unit passes a filter.
    pub fn passes(&self, unit: Unit, filter: AuraFilter) -> bool {
        self.host.passes(unit, filter.bits())
    }

    /// A unit's total of one of Diablo II's stats, whose name is in lower case: `damagepercent`, say.
    pub fn stat_of(&self, unit: Unit, name: &str) -> i32 {
        self.host.unit_stat(unit, name.into())
    }

    /// What one of a unit's states adds to a stat.
    pub fn state_stat(&self, unit: Unit, state: &str, name: &str) -> i32 {
        self.host.state_stat(unit, state.into(), name.into())
    }

    /// How much ground a unit covers.
    pub fn size_of(&self, unit: Unit) -> Size {
        Size::from_code(self.host.unit_size(unit))
    }

    /// Whether a unit is in a state of `States.txt`.
    pub fn has_state(&self, unit: Unit, name: &str) -> bool {
        self.host.has_state(unit, name.into())
    }
}
