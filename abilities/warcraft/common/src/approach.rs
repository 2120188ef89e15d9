//! Walking up to another unit, for abilities that choose their own target.

use ability_api::prelude::*;

/// A walk that a status keeps up. The status should end when its holder is given another order.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Approach {
    /// Whom the holder walks to.
    pub goal: Unit,
    heading: Option<Point>,
}

/// How an [`Approach`] stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Progress {
    /// The holder is on its way.
    Walking,
    /// The holder is within reach.
    Arrived,
    /// The goal has gone, or the holder cannot walk.
    Failed,
}

impl Approach {
    /// How often to [`advance`](Self::advance).
    pub const PERIOD: Millis = Millis(100);

    /// A walk that has not begun.
    pub fn to(goal: Unit) -> Self {
        Self { goal, heading: None }
    }

    /// Sends the holder on towards its goal, unless their bodies are within `reach`. A `move` order at the goal itself
    /// would stop at following distance.
    pub fn advance(&mut self, cx: &mut Context, reach: f32) -> Progress {
        let walker = cx.holder();
        let Some((at, gap)) = cx.position(self.goal).zip(gap_between(cx, walker, self.goal)) else {
            return Progress::Failed;
        };
        if gap <= reach {
            if self.heading.is_some() {
                cx.order(walker, Order::Stop);
            }
            return Progress::Arrived;
        }
        let is_on_course =
            self.heading == Some(at) && cx.activity(walker) == Some(Activity::Moving);
        self.heading = Some(at);
        if is_on_course || cx.order(walker, Order::Move(at.into())) {
            Progress::Walking
        } else {
            Progress::Failed
        }
    }
}

/// How far apart two units' bodies are.
pub fn gap_between(cx: &Context, one: Unit, other: Unit) -> Option<f32> {
    Some((cx.distance(one, other)? - cx.body_radius(one)? - cx.body_radius(other)?).max(0.0))
}
