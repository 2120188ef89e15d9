//! Turns a call from the host into a call of a trait's method. This is the only code that is compiled
//! once for each behaviour, so it is kept small.
//!
//! They are methods rather than generic functions because the compiler puts a method with its type's
//! module, so an edit to one behaviour compiles no other's again.

use crate::abi::hook::Hook;
use crate::abi::types::Reply;
use crate::ability::sealed::Aim;
use crate::events::fields::read_field;
use crate::events::{Event, Listener};
use crate::state::{Bytes, Codec};
use crate::{
    Ability, Activity, Area, Context, End, Hit, Hitbox, Missile, Modifiers, Next, Passive, PushEnd,
    Status, Task,
};

pub(crate) type Dispatch = fn(&mut Context, &[u8]) -> Result<Reply, String>;

pub(crate) trait OfAbility: Ability {
    fn dispatch(cx: &mut Context, _: &[u8]) -> Result<Reply, String> {
        let target = Self::Target::from_raw(cx.call.target);
        match cx.hook() {
            Hook::Validate => {
                if let Err(refusal) = Self::validate(cx, target) {
                    cx.host.refuse(refusal.reason().into());
                }
            }
            Hook::Cast => Self::cast(cx, target),
            Hook::Autocast => {
                if let Some(target) = Self::autocast(cx) {
                    cx.host.choose(target.to_raw());
                }
            }
            Hook::TurnOff => Self::turn_off(cx),
            _ => return Ok(Reply::Unsubscribed),
        }
        Ok(Reply::Done)
    }
}

pub(crate) trait OfStatus: Status {
    fn dispatch(cx: &mut Context, stored: &[u8]) -> Result<Reply, String> {
        let mut status = Self::decode(stored)?;
        let hook = cx.hook();
        match hook {
            Hook::Modify => {}
            Hook::Apply => status.apply(cx),
            Hook::Tick => status.tick(cx),
            Hook::Act => status.act(cx, Activity::from_code(cx.call.detail)),
            Hook::End => status.end(cx, End::from_code(cx.call.detail)),
            Hook::Attack | Hook::Deal | Hook::Defend | Hook::Absorb | Hook::Dying => {
                let mut hit = read_hit(cx);
                match hook {
                    Hook::Attack => status.attack(cx, &mut hit),
                    Hook::Deal => status.deal(cx, &mut hit),
                    Hook::Defend => status.defend(cx, &mut hit),
                    Hook::Absorb => status.absorb(cx, &mut hit),
                    _ => status.dying(cx, &mut hit),
                }
                alter_hit(cx, hit);
            }
            Hook::Miss => stop_if(status.miss(cx, read_hit(cx)), cx),
            Hook::Evade => stop_if(status.evade(cx, read_hit(cx)), cx),
            Hook::Block => stop_if(status.block(cx), cx),
            Hook::Enter => status.enter(cx, cx.call.target.unit),
            Hook::Leave => status.leave(cx, cx.call.target.unit),
            Hook::PushEnded => {
                status.push_ended(cx, cx.call.target.unit, PushEnd::from_code(cx.call.detail))
            }
            Hook::ItemUsed => status.item_used(cx, cx.call.item),
            Hook::Dealt => status.dealt(cx, read_hit(cx)),
            Hook::Damaged => status.damaged(cx, read_hit(cx)),
            _ => {
                let Some(mut event) = Event::read(cx) else { return Ok(Reply::Unsubscribed) };
                Listener::hear(&mut status, cx, &mut event);
                event.write_back(cx);
            }
        }
        let is_changed = may_have_changed(cx) && store(cx, status.encode(), stored)?;
        if is_changed || matches!(hook, Hook::Apply | Hook::Modify) {
            let mut modifiers = Modifiers::default();
            status.modify(cx.row(), &mut modifiers);
            declare(cx, modifiers);
        }
        Ok(cx.reply)
    }
}

pub(crate) trait OfPassive: Passive {
    fn dispatch(cx: &mut Context, stored: &[u8]) -> Result<Reply, String> {
        let change_hit = |cx: &mut Context, hook: fn(&mut Context, &mut Hit)| {
            let mut hit = read_hit(cx);
            hook(cx, &mut hit);
            alter_hit(cx, hit);
        };
        match cx.hook() {
            Hook::OrbHits => change_hit(cx, Self::orb_hits),
            Hook::OrbDealt => Self::orb_dealt(cx, read_hit(cx)),
            Hook::AttackAfterDeath if Self::LANDS_AFTER_DEATH => {
                change_hit(cx, |cx, hit| Self::default().attack(cx, hit))
            }
            Hook::AttackAfterDeath => return Ok(Reply::Unsubscribed),
            _ => return <Self as OfStatus>::dispatch(cx, stored),
        }
        Ok(cx.reply)
    }
}

pub(crate) trait OfTask: Task {
    fn dispatch(cx: &mut Context, stored: &[u8]) -> Result<Reply, String> {
        let mut task = Self::decode(stored)?;
        match cx.hook() {
            Hook::Modify => {}
            Hook::Start => task.start(cx),
            Hook::Enter => task.enter(cx, cx.call.target.unit),
            Hook::Leave => task.leave(cx, cx.call.target.unit),
            Hook::PushEnded => {
                task.push_ended(cx, cx.call.target.unit, PushEnd::from_code(cx.call.detail))
            }
            Hook::Tick => match task.run(cx) {
                Next::After(delay) => cx.host.run_again(delay),
                Next::AfterLength(delay) => cx.host.run_again_in(delay.0),
                Next::Stop => cx.host.stop(),
            },
            Hook::End => task.end(cx, End::from_code(cx.call.detail)),
            _ => return Ok(Reply::Unsubscribed),
        }
        if (may_have_changed(cx) && store(cx, task.encode(), stored)?) || cx.hook() == Hook::Modify
        {
            let area = task.area(cx.row());
            declare_area(cx, area);
        }
        Ok(cx.reply)
    }
}

pub(crate) trait OfMissile: Missile {
    fn dispatch(cx: &mut Context, stored: &[u8]) -> Result<Reply, String> {
        let mut missile = Self::decode(stored)?;
        match cx.hook() {
            Hook::Modify => {}
            Hook::Touch => missile.touch(cx, cx.call.target.unit),
            Hook::Fly => missile.fly(cx, cx.call.target.point),
            Hook::Land => missile.land(cx, cx.call.target.into()),
            _ => return Ok(Reply::Unsubscribed),
        }
        let flies_on = cx.hook() != Hook::Land || cx.is_redirected;
        if (flies_on && may_have_changed(cx) && store(cx, missile.encode(), stored)?)
            || cx.hook() == Hook::Modify
        {
            let hitbox = missile.hitbox(cx.row());
            declare_hitbox(cx, hitbox);
        }
        Ok(cx.reply)
    }
}

impl<A: Ability> OfAbility for A {}
impl<S: Status> OfStatus for S {}
impl<P: Passive> OfPassive for P {}
impl<T: Task> OfTask for T {}
impl<M: Missile> OfMissile for M {}

fn read_hit(cx: &Context) -> Hit {
    Hit::from_raw(cx.host.hit(), read_field(cx, "by"))
}

fn alter_hit(cx: &Context, hit: Hit) {
    cx.host.alter_hit(hit.laid_over(cx.host.hit()));
}

/// Stops the hit or the spell that is being offered.
fn stop_if(is_stopped: bool, cx: &Context) {
    if is_stopped {
        cx.host.refuse("".into());
    }
}

fn declare(cx: &mut Context, modifiers: Modifiers) {
    if let Some(name) = modifiers.missing_from {
        cx.unsubscribe(name, Hook::Modify);
    }
    for &(property, value) in &modifiers.properties {
        cx.host.declare(property.code(), value);
    }
    let (aura, strength) = modifiers.aura.unwrap_or_default();
    let list = modifiers.list.as_slice().into();
    cx.host.set_modifiers(list, modifiers.conditions, aura.into(), strength);
}

fn declare_area(cx: &mut Context, area: Option<Area>) {
    let mut modifiers = Modifiers::default();
    match area {
        Some(Area { missing_from: Some(_), .. }) if cx.hook() != Hook::Modify => return,
        Some(Area { missing_from: name @ Some(_), .. }) => modifiers.missing_from = name,
        Some(area) => _ = modifiers.watch(area),
        None => {}
    }
    declare(cx, modifiers);
}

fn declare_hitbox(cx: &mut Context, hitbox: Option<Hitbox>) {
    match hitbox {
        Some(hitbox) if hitbox.area.missing_from.is_none() => {
            hitbox.each_property(|property, value| cx.host.declare(property.code(), value));
            declare(cx, Modifiers::default());
        }
        _ => declare_area(cx, hitbox.map(|hitbox| hitbox.area)),
    }
}

/// A passive or an aura's status has no stored state before its `Apply`, with or without that hook.
fn may_have_changed(cx: &Context) -> bool {
    cx.hook() == Hook::Apply || (cx.reply != Reply::Unsubscribed && cx.hook() != Hook::Modify)
}

/// Hands the state back if the call changed it, and says whether it did.
fn store(cx: &Context, after: Result<Bytes, String>, before: &[u8]) -> Result<bool, String> {
    let after = after?;
    let changed = *after != *before;
    if changed {
        cx.host.store(after.as_slice().into());
    }
    Ok(changed)
}
