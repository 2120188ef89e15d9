//! Triggers, their events, and `boolexpr`s.

use super::environment::TIME_OF_DAY;
use crate::machine::{Fault, Machine, event};
use crate::state::{
    Context, Gauge, Listener, Micros, Object, Phrase, Test, Timer, Trigger, VariableWatch, Watched,
};
use crate::value::Handle;

/// In seconds. A timer of its own can be quicker.
const SHORTEST_PERIOD: f32 = 0.01;

natives! { cx;
    CreateTrigger() -> trigger = cx.add(Trigger::default());
    DestroyTrigger(trigger: trigger) = cx.destroy::<Trigger>(trigger);
    ResetTrigger(trigger: trigger) = cx.trigger(trigger).map(|it| (it.evaluations, it.executions) = (0, 0));
    EnableTrigger(trigger: trigger) = cx.trigger(trigger)?.is_disabled = false;
    DisableTrigger(trigger: trigger) = cx.trigger(trigger)?.is_disabled = true;
    IsTriggerEnabled(trigger: trigger) -> boolean = !cx.trigger(trigger)?.is_disabled;
    GetTriggerEvalCount(trigger: trigger) -> integer = cx.trigger(trigger)?.evaluations;
    GetTriggerExecCount(trigger: trigger) -> integer = cx.trigger(trigger)?.executions;

    TriggerAddCondition(trigger: trigger, test: boolexpr) -> triggercondition = {
        let token = cx.add(Object::Token);
        cx.trigger(trigger)?.conditions.push((token, test));
        token
    };
    TriggerAddAction(trigger: trigger, action: code) -> triggeraction = {
        let token = cx.add(Object::Token);
        cx.trigger(trigger)?.actions.push((token, action?));
        token
    };
    TriggerRemoveCondition(trigger: trigger, condition: triggercondition) =
        cx.trigger(trigger)?.conditions.retain(|(token, _)| *token != condition);
    TriggerRemoveAction(trigger: trigger, action: triggeraction) =
        cx.trigger(trigger)?.actions.retain(|(token, _)| *token != action);
    TriggerClearConditions(trigger: trigger) = cx.trigger(trigger)?.conditions.clear();
    TriggerClearActions(trigger: trigger) = cx.trigger(trigger)?.actions.clear();
    TriggerEvaluate(trigger: trigger) -> boolean = cx.evaluate(trigger, cx.context)?;
    TriggerExecute(trigger: trigger) = cx.perform(trigger, cx.context);
    TriggerSleepAction(seconds: real) = cx.sleep(Micros::from_seconds(seconds));
    ExecuteFunc(name: string) = match cx.program.exports.get(&*name.shown()) {
        Some(&function) if cx.context.trigger == Handle::NULL => {
            let trigger = cx.add(Trigger::default());
            cx.start(vec![function], Context { trigger, ..cx.context })
        }
        Some(&function) => cx.start(vec![function], cx.context),
        None => cx.fail(Fault::NoFunction(name.shown().into())),
    };

    Condition(test: code) -> conditionfunc = cx.state.heap.test(test?);
    Filter(test: code) -> filterfunc = cx.state.heap.test(test?);
    And(first: boolexpr, second: boolexpr) -> boolexpr = cx.add(Test::And(first, second));
    Or(first: boolexpr, second: boolexpr) -> boolexpr = cx.add(Test::Or(first, second));
    Not(test: boolexpr) -> boolexpr = cx.add(Test::Not(test));

    TriggerRegisterTimerEvent(trigger: trigger, seconds: real, periodic: boolean) -> event = {
        let timeout = Micros::from_seconds(if periodic { seconds.max(SHORTEST_PERIOD) } else { seconds });
        let timer = cx.add(Timer { timeout, is_periodic: periodic, owner: Some(trigger), ..Timer::default() });
        cx.wind(timer, timeout);
        cx.listen(event::TIMER_EXPIRED, timer, plain(trigger))?
    };
    TriggerRegisterTimerExpireEvent(trigger: trigger, timer: timer) -> event =
        cx.listen(event::TIMER_EXPIRED, timer, plain(trigger))?;
    TriggerRegisterVariableEvent(trigger: trigger, name: string, comparison: limitop, limit: real) -> event =
        cx.watch_variable(&name.shown(), VariableWatch { trigger, comparison, limit })?;
    TriggerRegisterPlayerEvent(trigger: trigger, player: player, event: playerevent) -> event =
        cx.listen(event.0, player, plain(trigger))?;
    TriggerRegisterPlayerChatEvent(trigger: trigger, player: player, phrase: string, exact: boolean) -> event =
        cx.listen_to_chat(trigger, player, Phrase { text: phrase, is_exact: exact })?;
    TriggerRegisterPlayerUnitEvent(trigger: trigger, player: player, event: playerunitevent, filter: boolexpr) -> event =
        cx.listen(event.0, player, Listener { trigger, filter })?;
    TriggerRegisterUnitEvent(trigger: trigger, unit: unit, event: unitevent) -> event =
        cx.listen(event.0, unit, plain(trigger))?;
    TriggerRegisterFilterUnitEvent(trigger: trigger, unit: unit, event: unitevent, filter: boolexpr) -> event =
        cx.listen(event.0, unit, Listener { trigger, filter })?;
    TriggerRegisterDeathEvent(trigger: trigger, widget: widget) -> event =
        cx.listen(event::WIDGET_DEATH, widget, plain(trigger))?;
    TriggerRegisterEnterRegion(trigger: trigger, region: region, filter: boolexpr) -> event =
        cx.watch(Watched::Entering(region), Listener { trigger, filter })?;
    TriggerRegisterLeaveRegion(trigger: trigger, region: region, filter: boolexpr) -> event =
        cx.watch(Watched::Leaving(region), Listener { trigger, filter })?;
    TriggerRegisterUnitInRange(trigger: trigger, unit: unit, range: real, filter: boolexpr) -> event =
        cx.watch(Watched::Range { unit, range }, Listener { trigger, filter })?;
    TriggerRegisterUnitStateEvent(trigger: trigger, unit: unit, state: unitstate, comparison: limitop, limit: real) -> event =
        cx.watch(Watched::Limit { gauge: Gauge::Unit { unit, state }, comparison, limit }, plain(trigger))?;
    TriggerRegisterPlayerStateEvent(trigger: trigger, player: player, state: playerstate, comparison: limitop, limit: real) -> event =
        cx.watch(Watched::Limit { gauge: Gauge::Player { player, state }, comparison, limit }, plain(trigger))?;
    TriggerRegisterGameStateEvent(trigger: trigger, state: gamestate, comparison: limitop, limit: real) -> event = {
        let gauge = (state == TIME_OF_DAY).then_some(Gauge::Hour)?;
        cx.watch(Watched::Limit { gauge, comparison, limit }, plain(trigger))?
    };
}

fn plain(trigger: Handle) -> Listener {
    Listener { trigger, filter: Handle::NULL }
}

impl Machine<'_, '_> {
    fn trigger(&mut self, trigger: Handle) -> Option<&mut Trigger> {
        self.get_mut(trigger)
    }
}
