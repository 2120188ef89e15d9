//! Turns a call from the host into a call of a trait's method. This is the only code that is compiled
//! once for each behaviour, so it is kept small.

use crate::abi::types::{Hook, Reply};
use crate::ability::sealed::Aim;
use crate::state::{self, State};
use crate::{Ability, Activity, Context, End, Hit, Missile, Modifiers, Next, Status, Task};

pub(crate) type Dispatch = fn(&mut Context, &[u8]) -> Result<Reply, String>;

pub(crate) fn ability<A: Ability>(cx: &mut Context, _: &[u8]) -> Result<Reply, String> {
    let target = A::Target::from_raw(cx.call.target);
    match cx.hook() {
        Hook::Validate => {
            if let Err(refusal) = A::validate(cx, target) {
                cx.host.refuse(refusal.reason().into());
            }
        }
        Hook::Cast => A::cast(cx, target),
        Hook::Autocast => {
            if let Some(target) = A::autocast(cx) {
                cx.host.choose(target.to_raw());
            }
        }
        Hook::TurnOff => A::turn_off(cx),
        _ => return Ok(Reply::Unsubscribed),
    }
    Ok(Reply::Done)
}

pub(crate) fn status<S: Status>(cx: &mut Context, stored: &[u8]) -> Result<Reply, String> {
    let mut status: S = state::decode(stored)?;
    let hook = cx.hook();
    match hook {
        Hook::Modify => {}
        Hook::Apply => status.apply(cx),
        Hook::Tick => status.tick(cx),
        Hook::Act => status.act(cx, Activity::from_code(cx.call.detail)),
        Hook::End => status.end(cx, End::from_code(cx.call.detail)),
        Hook::Attack => alter_hit(cx, &mut |cx, hit| status.attack(cx, hit)),
        Hook::Defend => alter_hit(cx, &mut |cx, hit| status.defend(cx, hit)),
        Hook::Block => {
            if status.block(cx) {
                cx.host.refuse("blocked".into());
            }
        }
        Hook::ItemUsed => status.item_used(cx, cx.call.item),
        Hook::Damaged => status.damaged(cx, Hit::from_raw(cx.host.hit())),
        _ => return Ok(Reply::Unsubscribed),
    }
    if store(cx, &status, stored)? || matches!(hook, Hook::Apply | Hook::Modify) {
        let mut modifiers = Modifiers::default();
        status.modify(cx.row(), &mut modifiers);
        if let Some(name) = modifiers.missing_from {
            cx.unsubscribe(name, Hook::Modify);
        }
        let (aura, strength) = modifiers.aura.unwrap_or_default();
        cx.host.set_modifiers(
            modifiers.list.as_slice().into(),
            modifiers.conditions,
            aura.into(),
            strength,
        );
    }
    Ok(cx.reply)
}

pub(crate) fn task<T: Task>(cx: &mut Context, stored: &[u8]) -> Result<Reply, String> {
    let mut task: T = state::decode(stored)?;
    match cx.hook() {
        Hook::Start => task.start(cx),
        Hook::Tick => match task.run(cx) {
            Next::After(delay) => cx.host.run_again(delay),
            Next::Stop => cx.host.stop(),
        },
        Hook::End => task.end(cx, End::from_code(cx.call.detail)),
        _ => return Ok(Reply::Unsubscribed),
    }
    store(cx, &task, stored)?;
    Ok(cx.reply)
}

pub(crate) fn missile<M: Missile>(cx: &mut Context, stored: &[u8]) -> Result<Reply, String> {
    match cx.hook() {
        Hook::Land => state::decode::<M>(stored)?.land(cx, cx.call.target.into()),
        _ => return Ok(Reply::Unsubscribed),
    }
    Ok(Reply::Done)
}

fn alter_hit(cx: &mut Context, hook: &mut dyn FnMut(&mut Context, &mut Hit)) {
    let offered = cx.host.hit();
    let mut hit = Hit::from_raw(offered);
    hook(cx, &mut hit);
    cx.host.alter_hit(hit.laid_over(offered));
}

/// Hands the state back if the call changed it, and says whether it did.
fn store<T: State>(cx: &Context, state: &T, before: &[u8]) -> Result<bool, String> {
    if cx.reply == Reply::Unsubscribed || cx.hook() == Hook::Modify {
        return Ok(false);
    }
    let after = state::encode(state)?;
    let changed = *after != *before;
    if changed {
        cx.host.store(after.as_slice().into());
    }
    Ok(changed)
}
