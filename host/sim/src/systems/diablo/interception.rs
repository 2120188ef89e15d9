//! Missiles that meet other missiles.

use ability_api::diablo::{Cell, MissileFlags, Size};
use hotcast_model::diablo::Missile;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::Sim;
use crate::world::Players;
use crate::world::diablo::{Details, Marks, Shot, ShotIx, Side, touch};

/// The real shots that others can meet, by the cell that each was in when this was built.
#[derive(Default)]
pub(crate) struct MissileCells(FxHashMap<Cell, SmallVec<[usize; 2]>>);

impl Sim {
    /// Destroys the first hostile shot with `CanDestroy` in these cells.
    pub(super) fn intercept(&mut self, ix: ShotIx, row: &Missile, trail: &[Cell], size: Size) {
        let enemies = self.world.players[self.shot(ix).player].enemies;
        let is_prey = |_, other: &Shot, _: &Details, row: &Missile| {
            row.flags.contains(MissileFlags::CAN_DESTROY)
                && enemies & Players::bit(other.player) != 0
        };
        if let Some(index) = trail.iter().find_map(|&cell| self.shot_touching(cell, size, is_prey))
        {
            let (prey, rules) = (ShotIx { side: Side::Real, index }, self.rules.clone());
            self.explode(prey, &rules.tables.diablo[self.shot(prey).row], true);
            if row.flags.contains(MissileFlags::COLLIDE_KILL) {
                self.end_shot(ix, row, true);
            }
        }
    }

    pub(crate) fn is_marked(&mut self, cell: Cell) -> bool {
        let marks = |_, shot: &Shot, details: &Details, row: &Missile| match details.marks {
            _ if row.flags.contains(MissileFlags::COLLISION) => true,
            Marks::Nothing => false,
            Marks::Cell => shot.motion.cell() == cell,
            Marks::Shape => true,
        };
        self.shot_touching(cell, Size::Small, marks).is_some()
    }

    /// The oldest wanted real shot whose shape met this one when the frame first asked.
    pub(super) fn shot_touching(
        &mut self,
        cell: Cell,
        size: Size,
        is_wanted: impl Fn(usize, &Shot, &Details, &Missile) -> bool,
    ) -> Option<usize> {
        let (shots, tables) = (&self.world.volley.shots, &self.rules.tables.diablo);
        // One that is built between frames would outlast a save.
        if self.running_frame.is_none() {
            self.frames.missile_cells = None;
        }
        let MissileCells(cells) = self.frames.missile_cells.get_or_insert_with(|| {
            let mut missile_cells = MissileCells::default();
            for (index, (shot, _)) in shots.iter().enumerate() {
                missile_cells.0.entry(shot.motion.cell()).or_default().push(index);
            }
            missile_cells
        });
        let steps = (-2..=2).flat_map(|y| (-2..=2).map(move |x| Cell::new(x, y)));
        let found = steps.filter_map(|step| {
            cells.get(&(cell + step))?.iter().copied().find(|&index| {
                let (shot, row) = (&shots[index], &tables[shots[index].row]);
                !shot.is_gone
                    && touch(size, Size::from_code(row.size as u32), step)
                    && is_wanted(index, shot, shots.details(index), row)
            })
        });
        found.min()
    }
}
