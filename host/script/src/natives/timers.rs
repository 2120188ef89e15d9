//! Timers.

use crate::state::{Micros, Timer};

natives! { cx;
    CreateTimer() -> timer = cx.add(Timer::default());
    DestroyTimer(timer: timer) = cx.halt(timer).and_then(|()| cx.destroy::<Timer>(timer));
    TimerStart(timer: timer, seconds: real, periodic: boolean, handler: code) = {
        let (timeout, started) = (Micros::from_seconds(seconds), cx.get_mut::<Timer>(timer)?);
        *started = Timer { timeout, is_periodic: periodic, handler, ..*started };
        cx.wind(timer, timeout)
    };
    PauseTimer(timer: timer) = cx.pause_timer(timer);
    ResumeTimer(timer: timer) = cx.resume_timer(timer);
    TimerGetTimeout(timer: timer) -> real = cx.get::<Timer>(timer)?.timeout.seconds();
    TimerGetRemaining(timer: timer) -> real = cx.remaining(timer)?.seconds();
    TimerGetElapsed(timer: timer) -> real = cx.elapsed(timer)?.seconds();
}
