use ability_api::prelude::*;
use warcraft_common::{ITEM_ORB_RANK, hurt_summon, offer_orb, takes_effect};

/// Dispels a unit and hurts it if it is summoned. A foe is also stopped, then slowed, and recovers
/// little by little.
///
/// A row can slow the foe's attacks in the same way, and drain its mana.
pub(crate) struct Purge;

/// Purge as a lightning orb has it: an orb effect, on every unit that its carrier's attacks hit.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct LightningPurge;

columns! {
    const SLOWNESS: Field<f32> = Field::data('A');
    const ATTACK_SLOWNESS: Field<f32> = Field::data('B').optional();
    const SUMMON_DAMAGE: Field<f32> = Field::data('C');
    const PAUSE: Field<Millis> = Field::data('D').optional();
    const HERO_PAUSE: Field<Millis> = Field::data('E').optional();
    const MANA_LOSS: Field<f32> = Field::data('F').optional();
}

const EVERY_TICK: Millis = Millis::ZERO;

impl Ability for Purge {
    const CODE: Rawcode = rawcode!("Aprg");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Magic;
    const USES: &[Export] = &[Export::status::<Purged>()];
    type Target = Unit;

    fn cast(cx: &mut Context, target: Unit) {
        cx.dispel(target);
        if cx.is_enemy(target) {
            cx.apply(target, Purged::default());
            cx.drain_mana(target, cx.get(MANA_LOSS));
        }
        hurt_summon(cx, target, cx.get(SUMMON_DAMAGE));
        cx.show(Slot::Special, target);
        cx.sound(target);
    }
}

impl Ability for LightningPurge {
    const CODE: Rawcode = rawcode!("AIlp");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Magic;
    const USES: &[Export] = Purge::USES;
    type Target = Unit;

    fn cast(cx: &mut Context, target: Unit) {
        Purge::cast(cx, target);
    }
}

impl Passive for LightningPurge {
    const CODE: Rawcode = <Self as Ability>::CODE;

    fn orb_hits(cx: &mut Context, hit: &mut Hit) {
        if takes_effect(cx, hit.target) {
            Purge::cast(cx, hit.target);
        }
    }
}

impl Status for LightningPurge {
    const NAME: &str = "lightning-purge";

    fn striking(&mut self, cx: &mut Context, strike: &mut events::Striking) {
        offer_orb(cx, strike, ITEM_ORB_RANK);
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
        let unit = cx.holder();
        let is_resistant = cx.is(unit, Traits::HERO) || cx.is_in(unit, Conditions::RESISTANT);
        let pause = cx.get(if is_resistant { HERO_PAUSE } else { PAUSE });
        let slowed_for = cx.elapsed() - pause;
        self.recovery =
            (cx.elapsed() >= pause).then(|| slowed_for.fraction_of(slowed_for + cx.remaining()));
    }

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.tick_every(EVERY_TICK);
        match self.recovery {
            Some(recovery) => {
                modifiers.multiply(Stat::MoveSpeed, share_left(row.get(SLOWNESS), recovery))
            }
            None => modifiers.multiply(Stat::MoveSpeed, 0.0).impose(Conditions::ROOTED),
        };
        let attack_slowness = row.get(ATTACK_SLOWNESS);
        if attack_slowness > 0.0 {
            let recovery = self.recovery.unwrap_or(0.0);
            modifiers.multiply(Stat::AttackSpeed, share_left(attack_slowness, recovery));
        }
    }
}

/// Above 1 a slowness divides the speed at first; up to 1 it is the share that is left at first.
fn share_left(slowness: f32, recovery: f32) -> f32 {
    let at_first = if slowness > 1.0 { slowness.recip() } else { slowness.max(0.0) };
    at_first + (1.0 - at_first) * recovery
}
