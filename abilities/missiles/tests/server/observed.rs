//! Reading a run's results. Places are in cells, and lists of missiles are oldest first.

use glam::Vec2;
use hotcast_frame::Projectile;
use hotcast_model::EventKind;

use crate::support::Range;
use crate::trial::At;

pub(crate) trait Observed {
    fn range(&self) -> &Range;

    fn missiles(&self, row: &str) -> Vec<Projectile> {
        let frame = self.range().frame();
        let is_one = |shown: &&Projectile| shown.art.is_some_and(|art| frame.art_name(art) == row);
        frame.missiles.iter().filter(is_one).cloned().collect()
    }

    fn live(&self, row: &str) -> u32 {
        self.range().report().missile_rows.get(row).copied().unwrap_or(0)
    }

    fn spots(&self, row: &str) -> Vec<[f32; 2]> {
        self.missiles(row).iter().map(|shown| (shown.at.truncate() / 32.0).into()).collect()
    }

    fn cells(&self, row: &str) -> Vec<At> {
        self.spots(row).iter().map(|spot| spot.map(|side| (side + 0.5).floor() as i32)).collect()
    }

    fn facings(&self, row: &str) -> Vec<Vec2> {
        self.missiles(row).iter().map(|shown| shown.sprite.unwrap().facing).collect()
    }

    /// In 4,096ths of a cell a frame.
    fn speeds(&self, row: &str) -> Vec<i32> {
        let speed = |shown: &Projectile| shown.velocity.truncate().length() / 25.0 / 32.0 * 4096.0;
        self.missiles(row).iter().map(|shown| speed(shown).round() as i32).collect()
    }

    /// Checks the missiles' headings against these steps, as nearly as the game's headings allow.
    #[track_caller]
    fn assert_aims(&self, row: &str, aims: &[At]) {
        let facings = self.facings(row);
        let agrees = |(facing, &[x, y]): (&Vec2, &At)| {
            facing.angle_to(Vec2::new(x as f32, y as f32)).abs() < 0.01
        };
        assert!(
            facings.len() == aims.len() && facings.iter().zip(aims).all(agrees),
            "{facings:?} against {aims:?}"
        );
    }

    fn pick<T>(&self, pick: impl Fn(u32, &EventKind) -> Option<T>) -> Vec<T> {
        self.range().events.iter().filter_map(|(frame, kind)| pick(*frame, kind)).collect()
    }

    /// The frame and amount of each loss of life.
    fn wounds(&self, unit: &str) -> Vec<(u32, f32)> {
        self.pick(|frame, kind| match kind {
            EventKind::Damage { target, amount, .. } if target == unit => Some((frame, *amount)),
            _ => None,
        })
    }

    fn wounded_in(&self, unit: &str) -> Vec<u32> {
        self.wounds(unit).iter().map(|wound| wound.0).collect()
    }

    fn lost(&self, unit: &str) -> f32 {
        self.wounds(unit).iter().map(|wound| wound.1).sum()
    }

    fn losses<const N: usize>(&self, units: [&str; N]) -> [f32; N] {
        units.map(|unit| self.lost(unit))
    }

    fn cell_of(&self, unit: &str) -> At {
        self.range().unit(unit).at.map(|side| (side / 32.0).round() as i32)
    }

    /// `K` if `m` is gone, and `D` if `a` has been damaged.
    fn verdict(&self) -> &'static str {
        [["-", "D"], ["K", "KD"]][usize::from(self.live("m") == 0)]
            [usize::from(self.lost("a") > 0.0)]
    }

    /// Each as `frame name detail`.
    fn signals(&self) -> Vec<String> {
        self.pick(|frame, kind| match kind {
            EventKind::Signal { name, detail, .. } => {
                Some(format!("{frame} {name} {detail}").trim().into())
            }
            _ => None,
        })
    }

    fn logs(&self) -> Vec<String> {
        self.pick(|_, kind| match kind {
            EventKind::Log { message } => Some(message.clone()),
            _ => None,
        })
    }

    fn refusals(&self) -> Vec<String> {
        self.pick(|_, event| match event {
            EventKind::Refused { ability, reason, .. } => Some(format!("{ability}: {reason}")),
            _ => None,
        })
    }

    fn is_in(&self, unit: &str, state: &str) -> bool {
        self.range().unit(unit).statuses.iter().any(|other| other == state)
    }

    fn warnings(&self) -> Vec<String> {
        self.pick(|_, kind| match kind {
            EventKind::Warning { message } => Some(message.clone()),
            _ => None,
        })
    }

    /// The frames from a state's first beginning to its first end, or 0 if it never began.
    #[track_caller]
    fn lasted(&self, name: &str, state: &str) -> u32 {
        let frames = self.pick(|frame, kind| match kind {
            EventKind::Status { unit, status } | EventKind::StatusEnd { unit, status } => {
                (unit == name && status == state).then_some(frame)
            }
            _ => None,
        });
        frames.first().map_or(0, |first| frames.get(1).expect("the state has not ended") - first)
    }
}

impl Observed for Range {
    fn range(&self) -> &Range {
        self
    }
}

impl Range {
    /// Runs until no missile of a row is left, and returns the frames that that took.
    pub(crate) fn outlast(&mut self, row: &str) -> usize {
        let mut frames = 0;
        while self.live(row) > 0 {
            assert!(frames < 2000, "`{row}` does not end");
            self.run(1);
            frames += 1;
        }
        frames
    }
}
