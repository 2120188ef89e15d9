use ability_api::prelude::*;

/// Dispels a unit and hurts it if it is summoned. A foe is also stopped, then slowed, and recovers
/// little by little.
///
/// Differences: it strips every timed status, nets among them, and `DataB` and `DataF` are unused.
pub(crate) struct Purge;

/// Purge as a lightning orb has it: on every unit that its carrier's attacks hit.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct LightningPurge;

columns! {
    const SLOWNESS: Field<f32> = Field::data('A');
    const SUMMON_DAMAGE: Field<f32> = Field::data('C');
    const PAUSE: Field<Millis> = Field::data('D').optional();
    const HERO_PAUSE: Field<Millis> = Field::data('E').optional();
}
const EVERY_TICK: Millis = Millis::ZERO;

impl Ability for Purge {
    const CODE: Rawcode = rawcode!("Aprg");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::status::<Purged>()];
    type Target = Unit;

    fn cast(cx: &mut Context, target: Unit) {
        cx.dispel(target);
        if cx.is_enemy(target) {
            cx.apply(target, Purged::default());
        }
        if cx.is(target, Traits::SUMMONED) {
            cx.damage(target, Damage::spell(cx.get(SUMMON_DAMAGE)));
        }
        cx.show(Slot::Special, target);
        cx.sound(target);
    }
}

impl Ability for LightningPurge {
    const CODE: Rawcode = rawcode!("AIlp");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = Purge::USES;
    type Target = Unit;

    fn cast(cx: &mut Context, target: Unit) {
        Purge::cast(cx, target);
    }
}

impl Passive for LightningPurge {
    const CODE: Rawcode = <Self as Ability>::CODE;
}

impl Status for LightningPurge {
    const NAME: &str = "lightning-purge";

    fn attack(&mut self, cx: &mut Context, hit: &mut Hit) {
        if cx.accepts(hit.target) && !cx.is_in(hit.target, Conditions::MAGIC_IMMUNE) {
            Purge::cast(cx, hit.target);
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Purged {
    /// From 0 as the pause ends to 1 as the status does; `None` during the pause.
    recovery: Option<f32>,
}

impl Status for Purged {
    const NAME: &str = "purged";

    fn apply(&mut self, cx: &mut Context) {
        self.tick(cx);
    }

    fn tick(&mut self, cx: &mut Context) {
        let pause = cx.get(if cx.is(cx.holder(), Traits::HERO) { HERO_PAUSE } else { PAUSE });
        let slowed_for = cx.elapsed() - pause;
        self.recovery =
            (cx.elapsed() >= pause).then(|| slowed_for.fraction_of(slowed_for + cx.remaining()));
    }

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.tick_every(EVERY_TICK);
        // Above 1 the cell divides the speed; up to 1 it is the share that is left.
        let slowness = row.get(SLOWNESS);
        let left = if slowness > 1.0 { slowness.recip() } else { slowness.max(0.0) };
        match self.recovery {
            Some(recovery) => modifiers.multiply(Stat::MoveSpeed, left + (1.0 - left) * recovery),
            None => modifiers.multiply(Stat::MoveSpeed, 0.0).impose(Conditions::ROOTED),
        };
    }
}
