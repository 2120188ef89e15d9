use ability_api::prelude::*;
use warcraft_common::SWITCHES_OFF;

columns! {
    const DELAY: Field<Millis> = Field::data('A');
}

columns! {
    as ANKH_COLUMNS;
    ..COLUMNS;
    const LIFE: Field<f32> = Field::data('B');
    /// If it is negative, the unit comes back with the mana that it had.
    const MANA: Field<f32> = Field::data('C');
}

/// What a unit has while it waits, since with none it would be dead.
const LEAST_LIFE: f32 = 1.0;

macro_rules! reincarnation {
    ($(#[$doc:meta])* $type:ident, $code:literal, $name:literal) => {
        $(#[$doc])*
        #[derive(Default, Serialize, Deserialize)]
        pub(crate) struct $type {
            cooldown: Cooldown,
        }

        impl Passive for $type {
            const CODE: Rawcode = rawcode!($code);
            const COLUMNS: &[NamedColumn] = COLUMNS;
            const USES: &[Export] = &[Export::status::<Returning>()];
            const CLASS: SpellClass = SpellClass::Universal;
        }

        impl Status for $type {
            const NAME: &str = $name;

            fn dying(&mut self, cx: &mut Context, hit: &mut Hit) {
                if self.try_return(cx) {
                    hit.damage.amount = 0.0;
                }
            }

            fn being_killed(&mut self, cx: &mut Context, killing: &mut events::Killing) {
                killing.is_refused = self.try_return(cx);
            }
        }

        impl $type {
            fn try_return(&mut self, cx: &mut Context) -> bool {
                let is_ready = self.cooldown.try_start(cx);
                if is_ready {
                    cheat_death(cx, Returning::default());
                }
                is_ready
            }
        }
    };
}

reincarnation! {
    /// Unless it is cooling down, whatever would kill its unit, but for timed life, takes that out of the world instead. After the delay
    /// the unit stands up on the spot, with full life and mana and without its buffs. Nobody has died, so there is no
    /// bounty or experience, and no item drops. It is used before an Ankh.
    Reincarnation, "AOre", "reincarnation"
}

reincarnation! {
    /// Reincarnation, as creeps have it.
    CreepReincarnation, "ACrn", "creep-reincarnation"
}

/// Reincarnation from an item, which loses a charge or with its last is gone. The unit comes back with the row's life and mana.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Ankh {
    cooldown: Cooldown,
}

impl Passive for Ankh {
    const CODE: Rawcode = rawcode!("AIrc");
    const COLUMNS: &[NamedColumn] = ANKH_COLUMNS;
    const USES: &[Export] = &[Export::status::<Returning>()];
    const CLASS: SpellClass = SpellClass::Universal;
}

impl Status for Ankh {
    const NAME: &str = "ankh";
    const PRIORITY: Priority = Priority::Late;

    fn dying(&mut self, cx: &mut Context, hit: &mut Hit) {
        if self.try_return(cx) {
            hit.damage.amount = 0.0;
        }
    }

    fn being_killed(&mut self, cx: &mut Context, killing: &mut events::Killing) {
        killing.is_refused = self.try_return(cx);
    }
}

impl Ankh {
    fn try_return(&mut self, cx: &mut Context) -> bool {
        if !self.cooldown.try_start(cx) {
            return false;
        }
        let mana_held = cx.mana(cx.holder()).unwrap_or(0.0);
        cheat_death(cx, Returning { is_by_ankh: true, mana_held });
        let mut items = cx.items(cx.holder()).into_iter();
        if let Some(item) = items.find(|&item| cx.item_abilities(item).contains(&cx.alias())) {
            match cx.charges(item) {
                Some(charges @ 2..) => cx.set_charges(item, charges - 1),
                _ => cx.remove_item(item),
            }
        }
        true
    }
}

/// The host keeps the cooldown of a unit's own ability. That of an item's passive is kept here.
#[derive(Default, Serialize, Deserialize)]
struct Cooldown {
    item_ready_at: Millis,
}

impl Cooldown {
    /// Starts it, if the holder can come back now.
    fn try_start(&mut self, cx: &mut Context) -> bool {
        let (unit, alias, length) = (cx.holder(), cx.alias(), cx.get(Field::COOLDOWN));
        let is_ready = cx.cooldown(unit, alias) == Millis::ZERO && cx.now() >= self.item_ready_at;
        if !is_ready || cx.is(unit, Traits::ILLUSION) {
            return false;
        }
        if cx.ability_level(unit, alias) > 0 {
            cx.set_cooldown(unit, alias, length * cx.stat(unit, Stat::Cooldown).unwrap_or(1.0));
        } else {
            self.item_ready_at = cx.now() + length;
        }
        true
    }
}

fn cheat_death(cx: &mut Context, returning: Returning) {
    let unit = cx.holder();
    cx.order(unit, Order::Stop);
    cx.dodge(unit);
    for status in cx.statuses(unit) {
        if is_shed(cx, &status) {
            cx.end_status(status.id);
        }
    }
    cx.set_life(unit, LEAST_LIFE);
    // A wait of no length does not take.
    if !cx.apply_with(unit, returning, Terms::default().hidden().lasting(DELAY)) {
        returning.restore(cx);
    }
}

/// Whether a status ends as it would by death. What belongs to the unit's passives and forms stays.
fn is_shed(cx: &Context, status: &StatusInfo) -> bool {
    // The end of a summon's timed life would kill it.
    let may_be_timed_life = cx.is(cx.holder(), Traits::SUMMONED) && status.conditions.is_empty();
    let is_timed_buff = status.buff.is_some() && status.remaining != Millis::FOREVER;
    status.is_dispellable
        || status.tags.contains(&SWITCHES_OFF)
        || ((status.is_harmful || is_timed_buff) && !may_be_timed_life)
}

/// Is out of the world until it stands up again.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Returning {
    is_by_ankh: bool,
    mana_held: f32,
}

impl Returning {
    fn restore(self, cx: &mut Context) {
        let unit = cx.holder();
        let [life, mana] = if !self.is_by_ankh {
            [Stat::MaxLife, Stat::MaxMana].map(|stat| cx.stat(unit, stat).unwrap_or(0.0))
        } else if cx.get(MANA) < 0.0 {
            [cx.get(LIFE), self.mana_held]
        } else {
            [cx.get(LIFE), cx.get(MANA)]
        };
        cx.set_life(unit, life.max(LEAST_LIFE));
        cx.set_mana(unit, mana);
        if let Some(at) = cx.position(unit) {
            // Others may have walked onto the spot.
            cx.teleport(unit, at);
        }
        cx.show(Slot::Special, unit);
        cx.sound(unit);
    }
}

impl Status for Returning {
    const NAME: &str = "reincarnating";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.impose(Conditions::ABSENT);
    }

    fn apply(&mut self, cx: &mut Context) {
        if let Some(at) = cx.position(cx.holder()) {
            cx.show_lasting(Slot::Effect, at);
        }
    }

    fn end(&mut self, cx: &mut Context, _: End) {
        if cx.is_alive(cx.holder()) {
            self.restore(cx);
        }
    }
}
