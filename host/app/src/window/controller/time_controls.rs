//! Pausing, stepping, scrubbing and looping.

use ability_api::Millis;

use crate::live::{Clock, Control, Span};

const SPEEDS: [f32; 7] = [0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0];

/// Something asked of the clock.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum TimeAction {
    TogglePause,
    Step,
    StepBack,
    Slower,
    Faster,
    /// The timeline is held at this time.
    Scrub(Millis),
    /// The timeline is let go.
    EndScrub,
    MarkStart,
    MarkEnd,
    ClearLoop,
    Restart,
    UndoRestart,
}

#[derive(Debug, Default)]
pub(crate) struct TimeControls {
    /// The start of a loop whose end is not marked yet.
    loop_start: Option<Millis>,
    scrub: Option<Scrub>,
}

#[derive(Clone, Copy, Debug)]
struct Scrub {
    at: Millis,
    was_paused: bool,
}

impl TimeControls {
    pub(crate) fn loop_start(&self) -> Option<Millis> {
        self.loop_start
    }

    /// The time that the timeline is held at, which the engine may not have reached yet.
    pub(crate) fn scrubbing(&self) -> Option<Millis> {
        self.scrub.map(|scrub| scrub.at)
    }

    pub(super) fn act(&mut self, action: TimeAction, clock: Clock, controls: &mut Vec<Control>) {
        match action {
            TimeAction::TogglePause => controls.push(Control::Pause(!clock.paused)),
            TimeAction::Step => controls.push(Control::Step),
            TimeAction::StepBack => {
                let before = (clock.now - clock.step).max(clock.history.start);
                controls.extend([Control::Pause(true), Control::Seek(before)]);
            }
            TimeAction::Slower => {
                controls.extend(SPEEDS.into_iter().rfind(|&s| s < clock.speed).map(Control::Speed));
            }
            TimeAction::Faster => {
                controls.extend(SPEEDS.into_iter().find(|&s| s > clock.speed).map(Control::Speed));
            }
            TimeAction::Scrub(to) => self.scrub_to(to, clock, controls),
            TimeAction::EndScrub => {
                controls.extend(self.scrub.take().map(|scrub| Control::Pause(scrub.was_paused)));
            }
            TimeAction::MarkStart => self.mark_start(clock, controls),
            TimeAction::MarkEnd => self.mark_end(clock, controls),
            TimeAction::ClearLoop => {
                self.loop_start = None;
                controls.push(Control::Loop(None));
            }
            TimeAction::Restart => {
                self.loop_start = None;
                controls.push(Control::Restart);
            }
            TimeAction::UndoRestart => {
                self.loop_start = None;
                controls.push(Control::UndoRestart);
            }
        }
    }

    /// The clock stands still while the timeline is held.
    fn scrub_to(&mut self, time: Millis, clock: Clock, controls: &mut Vec<Control>) {
        let tick = Millis(time.0 - time.0 % clock.step.0.max(1));
        let at = tick.max(clock.history.start).min(clock.history.end);
        if self.scrub.is_none() {
            controls.push(Control::Pause(true));
        }
        if self.scrubbing() != Some(at) {
            controls.push(Control::Seek(at));
        }
        let was_paused = self.scrub.map_or(clock.paused, |scrub| scrub.was_paused);
        self.scrub = Some(Scrub { at, was_paused });
    }

    /// Moves the start of the loop that is playing, or else begins to mark a new one.
    fn mark_start(&mut self, clock: Clock, controls: &mut Vec<Control>) {
        let moved = clock.looping.filter(|span| clock.now < span.end);
        self.loop_start = moved.is_none().then_some(clock.now);
        if clock.looping.is_some() {
            controls.push(Control::Loop(moved.map(|span| Span { start: clock.now, ..span })));
        }
    }

    /// With no start marked, the loop starts where history does.
    fn mark_end(&mut self, clock: Clock, controls: &mut Vec<Control>) {
        let marked = self.loop_start.or(clock.looping.map(|span| span.start));
        let other = marked.unwrap_or(clock.history.start);
        if other != clock.now {
            self.loop_start = None;
            let (start, end) = (other.min(clock.now), other.max(clock.now));
            controls.push(Control::Loop(Some(Span { start, end })));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::TimeAction::*;
    use super::*;

    fn span(start: u32, end: u32) -> Span {
        Span { start: Millis(start), end: Millis(end) }
    }

    fn at(now: u32) -> Clock {
        let (step, history) = (Millis(50), span(1000, 9000));
        Clock { now: Millis(now), step, speed: 1.0, history, ..Clock::default() }
    }

    fn controls<const N: usize>(actions: [(TimeAction, Clock); N]) -> Vec<Control> {
        let (mut time_controls, mut controls) = (TimeControls::default(), Vec::new());
        actions
            .into_iter()
            .for_each(|(action, clock)| time_controls.act(action, clock, &mut controls));
        controls
    }

    #[test]
    fn two_marks_make_a_loop_in_either_order() {
        let looped = [Control::Loop(Some(span(2000, 5000)))];
        assert_eq!(controls([(MarkStart, at(2000)), (MarkEnd, at(5000))]), looped);
        assert_eq!(controls([(MarkStart, at(5000)), (MarkEnd, at(2000))]), looped);
    }

    #[test]
    fn an_end_alone_loops_from_the_start_of_history_and_an_empty_loop_is_not_made() {
        assert_eq!(controls([(MarkEnd, at(5000))]), [Control::Loop(Some(span(1000, 5000)))]);
        assert_eq!(controls([(MarkStart, at(2000)), (MarkEnd, at(2000))]), []);
    }

    #[test]
    fn a_mark_inside_a_loop_moves_that_end_of_it() {
        let clock = Clock { looping: Some(span(2000, 5000)), ..at(3000) };
        assert_eq!(controls([(MarkStart, clock)]), [Control::Loop(Some(span(3000, 5000)))]);
        assert_eq!(controls([(MarkEnd, clock)]), [Control::Loop(Some(span(2000, 3000)))]);
    }

    #[test]
    fn scrubbing_pauses_seeks_once_for_each_tick_in_history_and_resumes() {
        let held = Clock { paused: true, ..at(2000) };
        let sent = controls([
            (Scrub(Millis(2010)), at(9000)),
            (Scrub(Millis(2040)), held),
            (Scrub(Millis(0)), held),
            (EndScrub, held),
        ]);
        let [first, second] = [2000, 1000].map(|time| Control::Seek(Millis(time)));
        assert_eq!(sent, [Control::Pause(true), first, second, Control::Pause(false)]);
    }

    #[test]
    fn speed_goes_by_steps_and_stops_at_the_ends() {
        let sent =
            controls([(Slower, at(0)), (Faster, at(0)), (Faster, Clock { speed: 8.0, ..at(0) })]);
        assert_eq!(sent, [Control::Speed(0.5), Control::Speed(2.0)]);
    }
}
