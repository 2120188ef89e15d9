//! What Critical Strike, Drunken Brawler and Bash share. They differ only in their numbers, and in how a bonus is dealt.

use ability_api::prelude::*;
use warcraft_common::{Streak, Stunned, hostile_mask, may_leave_buff, stun};

columns! {
    const CHANCE: Field<f32> = Field::data('A');
    /// With 0 the damage is left alone.
    const MULTIPLIER: Field<f32> = Field::data('B').optional();
    const BONUS: Field<f32> = Field::data('C').optional();
    /// A share, unlike the other chance.
    pub(crate) const EVASION: Field<f32> = Field::data('D').optional();
    const NEVER_MISSES: Field<bool> = Field::data('E').optional();
}

pub(crate) const USES: &[Export] = &[Export::status::<Stunned>()];

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Kind {
    /// Its bonus is part of the attack, and an illusion has it too.
    Critical,
    /// In melee its bonus is a separate magic hit. An illusion lacks it.
    Bash,
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Luck {
    streak: Streak,
    /// The target of a lucky attack that has yet to land.
    due: Option<Unit>,
}

impl Luck {
    pub(crate) fn let_go(&mut self, cx: &mut Context, kind: Kind, strike: &mut events::Striking) {
        if !strike.is_ranged {
            self.due = None;
        }
        if rolls_on_landing(cx, strike.is_ranged) || !self.roll(cx, kind, strike.target) {
            return;
        }
        strike.multiplier = multiplier(cx).unwrap_or(strike.multiplier);
        strike.cannot_miss |= cx.get(NEVER_MISSES);
        if kind == Kind::Critical || strike.is_ranged {
            strike.bonus += cx.get(BONUS);
        }
        self.due = Some(strike.target);
    }

    pub(crate) fn land(&mut self, cx: &mut Context, kind: Kind, hit: &mut Hit) {
        if rolls_on_landing(cx, hit.is_ranged) {
            if !self.roll(cx, kind, hit.target) {
                return;
            }
            hit.damage.amount = hit.damage.amount * multiplier(cx).unwrap_or(1.0) + cx.get(BONUS);
        } else if self.due.take_if(|target| *target == hit.target).is_none() {
            return;
        }
        cx.show(Slot::Special, hit.target);
        cx.sound(hit.target);
        if kind == Kind::Bash && !hit.is_ranged {
            cx.damage(hit.target, Damage::spell(cx.get(BONUS)));
        }
        if may_leave_buff(cx, *hit) {
            stun(cx, hit.target);
        }
    }

    fn roll(&mut self, cx: &mut Context, kind: Kind, target: Unit) -> bool {
        let is_able = kind == Kind::Critical || !cx.is(cx.holder(), Traits::ILLUSION);
        is_able && is_fair_target(cx, target) && self.streak.roll(cx, cx.get(CHANCE))
    }
}

/// Several missiles may be in the air and any may miss, so a stun cannot be promised to one of them as it is let go.
fn rolls_on_landing(cx: &Context, is_ranged: bool) -> bool {
    let stuns = cx.get(Field::DURATION).max(cx.get(Field::HERO_DURATION)) > Millis::ZERO;
    is_ranged && stuns && !cx.get(NEVER_MISSES)
}

/// Reign of Chaos writes 1 for none, which must not undo another row's critical strike.
fn multiplier(cx: &Context) -> Option<f32> {
    Some(cx.get(MULTIPLIER)).filter(|&multiplier| multiplier > 0.0 && multiplier != 1.0)
}

/// Friends and structures are spared unless the mask names them.
fn is_fair_target(cx: &Context, target: Unit) -> bool {
    let mut mask = cx.row().targets();
    if !mask.intersects(Targets::KINDS) {
        mask |= Targets::GROUND | Targets::AIR;
    }
    if !mask.intersects(Targets::RELATIONS - Targets::NOT_SELF) {
        mask |= Targets::NEUTRAL;
    }
    cx.matches(target, mask | (hostile_mask(cx.row()) & Targets::ENEMY))
}

/// Makes a passive of a struct with a field `luck`.
macro_rules! lucky_blow {
    ($passive:ident: $code:literal, $name:literal, $kind:ident) => {
        impl Passive for $passive {
            const CODE: Rawcode = rawcode!($code);
            const COLUMNS: &[NamedColumn] = $crate::lucky_blow::COLUMNS;
            const USES: &[Export] = $crate::lucky_blow::USES;
            const CLASS: SpellClass = SpellClass::Physical;
            const LANDS_AFTER_DEATH: bool = true;
        }

        impl Status for $passive {
            const NAME: &str = $name;

            fn striking(&mut self, cx: &mut Context, strike: &mut events::Striking) {
                self.luck.let_go(cx, $crate::lucky_blow::Kind::$kind, strike);
            }

            fn attack(&mut self, cx: &mut Context, hit: &mut Hit) {
                self.luck.land(cx, $crate::lucky_blow::Kind::$kind, hit);
            }

            fn evade(&mut self, cx: &mut Context, hit: Hit) -> bool {
                $crate::evasion::evades(cx, hit, cx.get($crate::lucky_blow::EVASION))
            }
        }
    };
}

pub(crate) use lucky_blow;
