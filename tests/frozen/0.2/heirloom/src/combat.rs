//! The stages of a hit.

use ability_api::prelude::*;

use crate::{AMOUNT, COLUMNS, claim};

spell! {
    /// Deals spell damage.
    Hurt("Jhur", COLUMNS, &[]),
    |cx, target: Unit| cx.damage(target, Damage::spell(cx.get(AMOUNT)))
}

spell! {
    /// Kills outright.
    Slay("Jsla", &[], &[]),
    |cx, target: Unit| cx.kill(target)
}

/// Misses once. Its other attacks are critical strikes that carry an orb.
#[derive(Default, Serialize, Deserialize)]
pub struct Edge {
    has_missed: bool,
}

impl Passive for Edge {
    const CODE: Rawcode = rawcode!("Jedg");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Physical;

    fn orb_hits(cx: &mut Context, hit: &mut Hit) {
        hit.damage.amount += cx.get(AMOUNT);
    }

    fn orb_dealt(cx: &mut Context, hit: Hit) {
        claim(cx, "orb_dealt", hit.damage.amount == 200.0);
    }
}

impl Status for Edge {
    const NAME: &str = "edge";
    const PRIORITY: Priority = Priority::Early;

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.impose(Conditions::HOLDS_FIRE);
    }

    fn striking(&mut self, cx: &mut Context, strike: &mut events::Striking) {
        (strike.multiplier, strike.bonus) = (2.0, 3.0);
        let is_loaded = cx.load_orb(strike, 1);
        claim(cx, "striking", is_loaded && strike.is_ordered && !strike.is_ranged);
    }

    fn miss(&mut self, _: &mut Context, _: Hit) -> bool {
        !std::mem::replace(&mut self.has_missed, true)
    }

    fn deal(&mut self, _: &mut Context, hit: &mut Hit) {
        hit.damage.amount += 7.0;
    }

    fn dealt(&mut self, cx: &mut Context, hit: Hit) {
        claim(cx, "dealt", hit.by == Cause::Attack && hit.damage.amount == 200.0);
    }
}

/// Evades one attack, absorbs a part of each hit, and will not die.
#[derive(Default, Serialize, Deserialize)]
pub struct Guard {
    has_evaded: bool,
}

impl Passive for Guard {
    const CODE: Rawcode = rawcode!("Jgua");
    const COLUMNS: &[NamedColumn] = COLUMNS;
}

impl Status for Guard {
    const NAME: &str = "guard";
    const PRIORITY: Priority = Priority::Late;

    fn attacked(&mut self, cx: &mut Context, swing: &events::Attacked) {
        claim(cx, "attacked", swing.target == cx.holder() && cx.has::<Edge>(swing.attacker));
    }

    fn evade(&mut self, _: &mut Context, hit: Hit) -> bool {
        hit.is_attack && !std::mem::replace(&mut self.has_evaded, true)
    }

    fn evaded(&mut self, cx: &mut Context, miss: &events::Missed) {
        let cause = if self.has_evaded { Self::CODE } else { Edge::CODE };
        claim(cx, "evaded", miss.by == Cause::Attack && miss.stopped_by == Some(cause));
    }

    fn absorb(&mut self, cx: &mut Context, hit: &mut Hit) {
        hit.damage.amount -= cx.get(AMOUNT);
    }

    fn dying(&mut self, cx: &mut Context, hit: &mut Hit) {
        hit.damage.amount = cx.life(cx.holder()).unwrap_or_default() - 1.0;
        claim(cx, "dying", hit.by == Cause::Script);
    }

    fn being_killed(&mut self, cx: &mut Context, killing: &mut events::Killing) {
        killing.is_refused = true;
        claim(cx, "being_killed", killing.unit == cx.holder());
    }
}

/// Adds to an arrow, even if that outlives its archer.
#[derive(Default, Serialize, Deserialize)]
pub struct Grudge;

impl Passive for Grudge {
    const CODE: Rawcode = rawcode!("Jgru");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const LANDS_AFTER_DEATH: bool = true;
}

impl Status for Grudge {
    const NAME: &str = "grudge";

    fn attack(&mut self, cx: &mut Context, hit: &mut Hit) {
        hit.damage.amount += cx.get(AMOUNT);
        claim(cx, "lands after death", hit.is_ranged && !cx.is_alive(hit.source));
    }
}
