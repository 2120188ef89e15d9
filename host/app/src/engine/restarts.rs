//! Restarts and quick loads, which can be undone.

use miette::{Result, miette};

use super::timeline::Timeline;
use super::{Engine, Retention};

/// How many earlier runs are kept. The shortest goes first, so pressing a key many times loses no fight.
const RUNS_KEPT: usize = 16;

impl Engine {
    /// Lets `begin` start another history, and keeps the present one for [`undo_restart`](Self::undo_restart).
    pub(crate) fn restart(&mut self, begin: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        let earlier = self.timeline();
        begin(self)?;
        self.earlier_runs.push_back(earlier);
        let runs = &mut self.earlier_runs;
        if runs.len() > RUNS_KEPT {
            let length = |run: &Timeline| run.frontier - run.history.start();
            let shortest = (0..RUNS_KEPT).min_by_key(|&position| length(&runs[position]));
            runs.remove(shortest.unwrap_or(0));
        }
        // They share one allowance. A run beyond it keeps its present, and loses its past.
        let mut room = self.retention.bytes;
        for run in runs.iter_mut().rev() {
            let present = run.history.checkpoint_before(run.now);
            run.history.trim(Retention { bytes: room, ..self.retention }, &[present]);
            room = room.saturating_sub(run.history.bytes());
        }
        Ok(())
    }

    /// Goes back to the run that the latest restart ended. The present run is kept as the earliest, so that
    /// undoing again and again comes round to it.
    pub(crate) fn undo_restart(&mut self) -> Result<()> {
        let mut earlier =
            self.earlier_runs.pop_back().ok_or_else(|| miette!("there is no restart to undo"))?;
        let present = self.timeline();
        if !std::sync::Arc::ptr_eq(&earlier.latest, &present.latest) {
            // As after a rewind, edits that have come since take over when the run goes on.
            (earlier.latest, earlier.suspects) = (present.latest.clone(), present.suspects.clone());
        }
        self.earlier_runs.push_front(present);
        self.return_to(earlier);
        self.run_to(self.now)
    }
}
