use ability_api::prelude::*;

use crate::overfill::{self, Overfilled, Pool};
use crate::tether::{Tethered, duration_field, holds, while_channelled};

/// Siphon Mana and Life Drain: a channel that takes life or mana from a foe for the caster, or gives the caster's to a
/// friend. It breaks when the target is further away than `Area`, or when there is no mana left to move.
///
/// What the caster has no room for can raise its maximum for a while. The caster never gives its last point of life.
///
/// Differences: Reforged's `DataJ` is unused, so a unit that dies while it is drained raises no Black Arrow minion.
pub(crate) struct Drain;

columns! {
    ..overfill::COLUMNS;
    const LIFE_DRAINED: Field<f32> = Field::data('A').optional();
    const MANA_DRAINED: Field<f32> = Field::data('B').optional();
    const INTERVAL: Field<Millis> = Field::data('C');
    const LIFE_GIVEN: Field<f32> = Field::data('D').optional();
    const MANA_GIVEN: Field<f32> = Field::data('E').optional();
}

/// `BuffID` is three groups of three. Each group, like `LightningEffect`, runs in the order of [`Flow::art`].
const CASTER_BUFFS: u32 = 0;
const TARGET_BUFFS: u32 = 3;
const OVERFILL_BUFFS: u32 = 6;

impl Ability for Drain {
    const CODE: Rawcode = rawcode!("AHdr");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Magic;
    const USES: &[Export] =
        &[Export::task::<Link>(), Export::status::<Tethered>(), Export::status::<Overfilled>()];
    type Target = Unit;

    fn validate(cx: &Context, target: Unit) -> Result<(), Refusal> {
        if target == cx.caster() {
            return Err(Refusal::new("it cannot be aimed at its caster"));
        }
        Flow::with(cx, target).check(cx, target)
    }

    fn cast(cx: &mut Context, target: Unit) {
        cx.channel(INTERVAL, Link { target }, duration_field(cx, target));
    }
}

/// What moves at each pulse.
#[derive(Clone, Copy)]
struct Flow {
    life: f32,
    mana: f32,
    is_gift: bool,
}

impl Flow {
    fn with(cx: &Context, target: Unit) -> Self {
        let is_gift = cx.is_friend(target);
        let [life, mana] =
            if is_gift { [LIFE_GIVEN, MANA_GIVEN] } else { [LIFE_DRAINED, MANA_DRAINED] };
        Self { life: cx.get(life), mana: cx.get(mana), is_gift }
    }

    /// Whether there is anything to move.
    fn check(self, cx: &Context, target: Unit) -> Result<(), Refusal> {
        let giver = if self.is_gift { cx.caster() } else { target };
        if self.life > 0.0 {
            Ok(())
        } else if self.mana <= 0.0 {
            Err(Refusal::new(if self.is_gift {
                "the target must be an enemy"
            } else {
                "the target must be a friend"
            }))
        } else if cx.stat(target, Stat::MaxMana) <= Some(0.0) || cx.mana(giver) <= Some(0.0) {
            Err(Refusal::new("there is no mana to move"))
        } else {
            Ok(())
        }
    }

    /// Which entry of the art it shows: that for both, for life or for mana.
    fn art(self) -> u32 {
        match (self.life > 0.0, self.mana > 0.0) {
            (true, true) => 0,
            (true, false) => 1,
            (false, _) => 2,
        }
    }

    fn give(self, cx: &mut Context, friend: Unit) {
        let caster = cx.caster();
        let Some((life, mana)) = cx.life(caster).zip(cx.mana(caster)) else { return };
        let offered = self.life.min(life - 1.0);
        if offered > 0.0 {
            let given = cx.heal(friend, offered).min(offered);
            cx.set_life(caster, life - given);
        }
        let given = cx.restore_mana(friend, self.mana.min(mana));
        cx.drain_mana(caster, given);
    }

    fn take(self, cx: &mut Context, foe: Unit) {
        let mana = cx.drain_mana(foe, self.mana);
        let life = if self.life > 0.0 {
            cx.damage(foe, Damage::spell(self.life / unwanted_bonus(cx, foe)))
        } else {
            0.0
        };
        let buff = OVERFILL_BUFFS + self.art();
        if cx.setting("DrainTransfersLife") != Some(0.0) {
            overfill::fill(cx, Pool::Life, life, buff);
        }
        if cx.setting("DrainTransfersMana") != Some(0.0) {
            overfill::fill(cx, Pool::Mana, mana, buff);
        }
    }
}

/// The factor by which spells hurt an ethereal unit more, where the game's constants deny it to drains.
fn unwanted_bonus(cx: &Context, foe: Unit) -> f32 {
    const SPELLS: u32 = 5;
    let is_denied =
        cx.is_in(foe, Conditions::ETHEREAL) && cx.setting("DrainUsesEtheralBonus") == Some(0.0);
    if is_denied {
        cx.setting_entry("EtherealDamageBonus", SPELLS).unwrap_or(1.0).max(1.0)
    } else {
        1.0
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Link {
    target: Unit,
}

impl Task for Link {
    const NAME: &str = "drain";

    fn start(&mut self, cx: &mut Context) {
        let flow = Flow::with(cx, self.target);
        cx.apply_with(cx.caster(), Tethered, while_channelled(CASTER_BUFFS + flow.art()));
        cx.apply_with(self.target, Tethered, while_channelled(TARGET_BUFFS + flow.art()));
        cx.show_lasting(Slot::Caster, cx.caster());
        cx.lasting_lightning(flow.art(), cx.caster(), self.target);
    }

    fn area(&self, row: Row<'_>) -> Option<Area> {
        Some(Area::around_holder(row.get(Field::AREA)))
    }

    fn leave(&mut self, cx: &mut Context, unit: Unit) {
        if unit == self.target {
            cx.stop();
        }
    }

    fn run(&mut self, cx: &mut Context) -> Next {
        // A target that was never within the area does not leave it.
        let is_near = cx.distance(cx.caster(), self.target) <= Some(cx.get(Field::AREA));
        if !is_near || !holds(cx, self.target) {
            return Next::Stop;
        }
        let flow = Flow::with(cx, self.target);
        if flow.is_gift {
            flow.give(cx, self.target)
        } else {
            flow.take(cx, self.target)
        }
        if !cx.is_alive(self.target) || flow.check(cx, self.target).is_err() {
            return Next::Stop;
        }
        Next::after(INTERVAL)
    }
}
