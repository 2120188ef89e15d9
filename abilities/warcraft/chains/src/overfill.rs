//! The life and mana that a drain gives its caster beyond the usual maximum.

use ability_api::prelude::*;

columns! {
    /// The most excess, as a share of the usual maximum.
    const EXCESS_LIFE_SHARE: Field<f32> = Field::data('F').optional();
    /// The excess that is lost each second.
    const EXCESS_LIFE_DECAY: Field<f32> = Field::data('G').optional();
    const EXCESS_MANA_SHARE: Field<f32> = Field::data('H').optional();
    const EXCESS_MANA_DECAY: Field<f32> = Field::data('I').optional();
}

#[derive(Clone, Copy)]
pub(crate) enum Pool {
    Life,
    Mana,
}

impl Pool {
    /// How much a unit has, and the most that it can have.
    fn read(self, cx: &Context, unit: Unit) -> Option<(f32, f32)> {
        match self {
            Self::Life => cx.life(unit).zip(cx.stat(unit, Stat::MaxLife)),
            Self::Mana => cx.mana(unit).zip(cx.stat(unit, Stat::MaxMana)),
        }
    }

    fn set(self, cx: &mut Context, unit: Unit, amount: f32) {
        match self {
            Self::Life => cx.set_life(unit, amount),
            Self::Mana => cx.set_mana(unit, amount),
        }
    }

    fn excess_share(self, cx: &Context) -> f32 {
        let (setting, share) = match self {
            Self::Life => ("DrainGivesBonusLife", EXCESS_LIFE_SHARE),
            Self::Mana => ("DrainGivesBonusMana", EXCESS_MANA_SHARE),
        };
        if cx.setting(setting) == Some(0.0) { 0.0 } else { cx.get(share) }
    }
}

/// Gives the caster life or mana, and raises its maximum to hold what does not fit, as far as the row allows.
pub(crate) fn fill(cx: &mut Context, pool: Pool, amount: f32, buff: u32) {
    let caster = cx.caster();
    let gained = match pool {
        Pool::Life => cx.heal(caster, amount),
        Pool::Mana => cx.restore_mana(caster, amount),
    };
    let Some((present, most)) = pool.read(cx, caster).filter(|(present, most)| present >= most)
    else {
        return;
    };
    let mut state = cx.state_of::<Overfilled>(caster).unwrap_or_default();
    let excess = state.excess(pool);
    let added = (amount - gained).min((most - *excess) * pool.excess_share(cx) - *excess);
    if added > 0.0 {
        *excess += added;
        if cx.edit_state(caster, |old: &mut Overfilled| *old = state)
            || cx.apply_with(caster, state, Terms::until_removed().buff(buff))
        {
            pool.set(cx, caster, present + added);
        }
    }
}

/// Has higher maximums, which sink back as the excess fades or is spent.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Overfilled {
    life: f32,
    mana: f32,
}

impl Overfilled {
    fn excess(&mut self, pool: Pool) -> &mut f32 {
        match pool {
            Pool::Life => &mut self.life,
            Pool::Mana => &mut self.mana,
        }
    }

    fn fade(&mut self, cx: &mut Context, pool: Pool, decay: Field<f32>) {
        let excess = self.excess(pool);
        let Some((present, most)) = pool.read(cx, cx.holder()).filter(|_| *excess > 0.0) else {
            return;
        };
        let usual = most - *excess;
        *excess = (present - usual - cx.get(decay).max(0.0)).max(0.0);
        let lowered = usual + *excess;
        // The pool keeps its share when the maximum sinks after this call, so give it the share that it is to have.
        if lowered > 0.0 {
            pool.set(cx, cx.holder(), most * (present / lowered).min(1.0));
        }
    }
}

impl Status for Overfilled {
    const NAME: &str = "overfilled";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.add(Stat::MaxLife, self.life).add(Stat::MaxMana, self.mana);
        modifiers.tick_every(Millis::SECOND);
    }

    fn tick(&mut self, cx: &mut Context) {
        self.fade(cx, Pool::Life, EXCESS_LIFE_DECAY);
        self.fade(cx, Pool::Mana, EXCESS_MANA_DECAY);
        if self.life <= 0.0 && self.mana <= 0.0 {
            cx.stop();
        }
    }
}
