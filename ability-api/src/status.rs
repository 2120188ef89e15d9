use crate::abi::hook::Hook;
use crate::abi::types::{Lasting, RawExport, RawTerms};
use crate::{
    Activity, Context, Export, Hit, Item, Length, Millis, Modifiers, PushEnd, Rawcode, Row,
    SpellClass, State, Stored, Traits, Unit, events,
};

/// Something that stays on a unit. Start one with [`Context::apply`].
///
/// In its hooks the context gives the [`holder`](Context::holder), and the caster, alias and level
/// that applied it. A hook that is not implemented costs nothing.
///
/// ```
/// # use ability_api::prelude::*;
/// /// Slows its holder, and soaks up damage until it is spent.
/// #[derive(Default, Serialize, Deserialize)]
/// struct Shell {
///     soaked: f32,
/// }
///
/// const CAPACITY: Field<f32> = Field::data('A');
/// const SLOWED: Field<f32> = Field::data('B');
///
/// impl Status for Shell {
///     const NAME: &str = "shell";
///
///     fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
///         modifiers.add_share(Stat::MoveSpeed, -row.get(SLOWED));
///     }
///
///     fn absorb(&mut self, cx: &mut Context, hit: &mut Hit) {
///         let room = (cx.get(CAPACITY) - self.soaked).max(0.0);
///         let soaked = hit.damage.amount.min(room);
///         hit.damage.amount -= soaked;
///         self.soaked += soaked;
///         if soaked == room {
///             cx.stop();
///         }
///     }
/// }
/// ```
pub trait Status: State {
    /// Its name in saves and across reloads: unique in the pack, and never to be changed.
    const NAME: &'static str;

    /// What happens when it is applied to a unit that already has its buff.
    const STACKING: Stacking = Stacking::Refresh;

    /// When it hears an event, among the others that do.
    const PRIORITY: Priority = Priority::Normal;

    /// Says what it does to its holder's stats and conditions, and how often it ticks.
    ///
    /// Runs whenever its fields, its row or the pack's code may have changed. It sees nothing else and can
    /// do nothing else, so its answer is never out of date.
    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        let _ = row;
        modifiers.missing_from = Some(Self::NAME);
    }

    /// Runs at once when it is applied or refreshed; a refresh first takes away its lasting effects and
    /// reveals. May do anything.
    ///
    /// For one that was applied under a build without this hook, it runs at the reload or load that brings the hook.
    fn apply(&mut self, cx: &mut Context) {
        cx.unsubscribe(Self::NAME, Hook::Apply);
    }

    /// Runs when [`Modifiers::tick_every`] or [`Context::tick_after`] said, including at the instant of expiry.
    /// May do anything.
    fn tick(&mut self, cx: &mut Context) {
        let _ = cx;
    }

    /// Runs once, after it has left its holder and the call that ended it has returned. May do anything.
    fn end(&mut self, cx: &mut Context, why: End) {
        let _ = why;
        cx.unsubscribe(Self::NAME, Hook::End);
    }

    /// Runs at once when the holder sets off, begins a swing, or pays for an ability and is about to cast
    /// it. May do anything.
    fn act(&mut self, cx: &mut Context, activity: Activity) {
        let _ = activity;
        cx.unsubscribe(Self::NAME, Hook::Act);
    }

    /// Runs at once when a [`Hit`] of the holder's is about to reach a living unit. Returning `true` makes it miss: no
    /// later status is asked, and no later stage runs. May do anything.
    fn miss(&mut self, cx: &mut Context, hit: Hit) -> bool {
        let _ = hit;
        cx.unsubscribe(Self::NAME, Hook::Miss);
        false
    }

    /// Runs at once when a hit is about to reach the holder. Returning `true` evades it: no later status is asked, and no
    /// later stage runs. Spells come here too, so look at [`is_attack`](Hit::is_attack). May do anything.
    fn evade(&mut self, cx: &mut Context, hit: Hit) -> bool {
        let _ = hit;
        cx.unsubscribe(Self::NAME, Hook::Evade);
        false
    }

    /// Runs at once when the holder's attack lands, before the target's protections. May change the
    /// damage, and do anything else.
    fn attack(&mut self, cx: &mut Context, hit: &mut Hit) {
        let _ = hit;
        cx.unsubscribe(Self::NAME, Hook::Attack);
    }

    /// Runs at once when the holder is about to damage a living unit by any means, before the target's protections.
    /// May change the damage, and do anything else.
    fn deal(&mut self, cx: &mut Context, hit: &mut Hit) {
        let _ = hit;
        cx.unsubscribe(Self::NAME, Hook::Deal);
    }

    /// Runs at once when the holder is about to take damage that it is not immune to, before armour and the
    /// type table. May change the damage, and do anything else.
    ///
    /// Of a hit by one of Diablo II's missiles only the amount can be changed. If its [`Impact`](crate::diablo::Impact)
    /// has [`NO_EVENTS`](crate::diablo::HitFlags::NO_EVENTS), no hook hears of it.
    fn defend(&mut self, cx: &mut Context, hit: &mut Hit) {
        let _ = hit;
        cx.unsubscribe(Self::NAME, Hook::Defend);
    }

    /// Runs at once when the holder is about to lose life to a hit, after armour and the type table. This is where a
    /// shield takes its part. May change the amount, and do anything else.
    fn absorb(&mut self, cx: &mut Context, hit: &mut Hit) {
        let _ = hit;
        cx.unsubscribe(Self::NAME, Hook::Absorb);
    }

    /// Runs at once when a hit is about to kill the holder. If it lowers the amount or heals the holder enough, nobody
    /// dies, no bounty is paid, and no later status is asked. May do anything.
    fn dying(&mut self, cx: &mut Context, hit: &mut Hit) {
        let _ = hit;
        cx.unsubscribe(Self::NAME, Hook::Dying);
    }

    /// Runs after a hit of the holder's has hurt a unit, once the call that dealt it has returned. The amount is the
    /// life that the unit lost. May do anything.
    fn dealt(&mut self, cx: &mut Context, hit: Hit) {
        let _ = hit;
        cx.unsubscribe(Self::NAME, Hook::Dealt);
    }

    /// Runs after the holder has been hurt and lived, once the call that hurt it has returned. The
    /// amount is the life that it lost. May do anything.
    fn damaged(&mut self, cx: &mut Context, hit: Hit) {
        let _ = hit;
        cx.unsubscribe(Self::NAME, Hook::Damaged);
    }

    /// Runs at once when an enemy's spell is about to take effect on the holder. Returning `true` stops the
    /// spell, and no later status is asked. May do anything.
    fn block(&mut self, cx: &mut Context) -> bool {
        cx.unsubscribe(Self::NAME, Hook::Block);
        false
    }

    /// Runs after the holder has used an item and its charge has been spent. May do anything.
    fn item_used(&mut self, cx: &mut Context, item: Item) {
        let _ = item;
        cx.unsubscribe(Self::NAME, Hook::ItemUsed);
    }

    /// Runs when a unit has come into the [`Area`](crate::Area) that it watches, after the movement of that tick. May do
    /// anything.
    fn enter(&mut self, cx: &mut Context, unit: Unit) {
        let _ = unit;
        cx.unsubscribe(Self::NAME, Hook::Enter);
    }

    /// Runs when a unit is no longer in that area: it has walked out, died, or ceased to suit the mask, which
    /// [`Context::accepts`] tells. May do anything.
    fn leave(&mut self, cx: &mut Context, unit: Unit) {
        let _ = unit;
        cx.unsubscribe(Self::NAME, Hook::Leave);
    }

    /// Runs after a [forced movement](Context::push) that it began has ended. May do anything.
    fn push_ended(&mut self, cx: &mut Context, unit: Unit, why: PushEnd) {
        let _ = (unit, why);
        cx.unsubscribe(Self::NAME, Hook::PushEnded);
    }

    event_hooks!();

    /// Adapts state that an earlier build stored, if a field was renamed or changed type.
    ///
    /// Runs at a reload or a load, for each one whose stored fields are not exactly this build's. It can
    /// change only those; [`Stored`] has an example.
    fn migrate(stored: &mut Stored) {
        let _ = stored;
    }
}

/// A status that every living unit with the ability has. It shows no buff and cannot be dispelled.
///
/// It starts from its `Default`, with the unit as both caster and holder. When the level or the owner changes, it keeps
/// its fields and is refreshed. It ends at the unit's death, and starts afresh if that is revived. One code can have both a
/// passive and an [`Ability`](crate::Ability).
///
/// ```
/// # use ability_api::prelude::*;
/// /// Heals by a share of each attack.
/// #[derive(Default, Serialize, Deserialize)]
/// struct Thirst;
///
/// const SHARE: Field<f32> = Field::data('A');
///
/// impl Passive for Thirst {
///     const CODE: Rawcode = rawcode!("Xthi");
/// }
///
/// impl Status for Thirst {
///     const NAME: &str = "thirst";
///
///     fn dealt(&mut self, cx: &mut Context, hit: Hit) {
///         if hit.is_attack {
///             cx.heal(cx.holder(), hit.damage.amount * cx.get(SHARE));
///         }
///     }
/// }
/// ```
pub trait Passive: Status {
    /// The base code.
    const CODE: Rawcode;

    /// The columns of its row that it reads, as in [`Ability::COLUMNS`](crate::Ability::COLUMNS).
    const COLUMNS: &'static [crate::NamedColumn] = &[];

    /// The statuses, tasks and missiles that it starts, as in [`Ability::USES`](crate::Ability::USES).
    const USES: &'static [Export] = &[];

    /// Which protections keep its statuses off a unit. A code that is also an ability has that one's class.
    const CLASS: SpellClass = SpellClass::None;

    /// Units with any of these traits have it without its being listed, from the row whose id is the code.
    const INNATE_TO: Traits = Traits::empty();

    /// Whether its [`attack`](Status::attack) hook also runs for a missile that lands after the holder has died. The
    /// passive has ended by then, so the hook runs on its `Default`, and may not use what needs a running status.
    const LANDS_AFTER_DEATH: bool = false;

    /// Runs at once when an attack that carries its [orb effect](Context#weapons) lands, before the critical strike and the
    /// `attack` hooks. May change the damage, and do anything that needs no running status.
    ///
    /// The attacker is the caster. It may have died or lost the passive, whose fields [`Context::state_of`] gives if not.
    fn orb_hits(cx: &mut Context, hit: &mut Hit) {
        let _ = hit;
        cx.unsubscribe(Self::NAME, Hook::OrbHits);
    }

    /// Runs at once after that attack has hurt its target, and may do the same. The amount is the life that the target lost.
    fn orb_dealt(cx: &mut Context, hit: Hit) {
        let _ = hit;
        cx.unsubscribe(Self::NAME, Hook::OrbDealt);
    }
}

/// When a status hears an event, among the others that do. Those of one priority go oldest first.
///
/// ```
/// # use ability_api::prelude::*;
/// /// Takes off a flat amount, after every status that takes off a share.
/// #[derive(Default, Serialize, Deserialize)]
/// struct Plated;
///
/// impl Status for Plated {
///     const NAME: &str = "plated";
///     const PRIORITY: Priority = Priority::Late;
///
///     fn defend(&mut self, _: &mut Context, hit: &mut Hit) {
///         hit.damage.amount -= 12.0;
///     }
/// }
/// ```
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
#[non_exhaustive]
pub enum Priority {
    /// Before the rest.
    Early,
    /// After those, and before the map's script.
    Normal,
    /// After the rest. If the event is heard at once, that includes the script.
    Late,
}

impl Priority {
    pub(crate) const fn flags(self) -> u32 {
        match self {
            Self::Early => RawExport::EARLY,
            Self::Normal => 0,
            Self::Late => RawExport::LATE,
        }
    }

    pub(crate) fn from_flags(flags: u32) -> Self {
        [Self::Early, Self::Late]
            .into_iter()
            .find(|it| flags & it.flags() != 0)
            .unwrap_or(Self::Normal)
    }
}

coded! {
    /// What applying a status does when the unit already has that buff.
    ///
    /// If another ability's status of another type shows the buff, that one ends and the new one starts. Statuses of
    /// different types from one alias never meet, and a [hidden](Terms::hidden) one meets only its own type. Nor do
    /// passives, auras' statuses, and those that are [tied](Terms::while_this_lasts) to different callers.
    ///
    /// ```
    /// # use ability_api::prelude::*;
    /// /// Each caster's venom builds up on its own.
    /// #[derive(Default, Serialize, Deserialize)]
    /// struct Venom;
    ///
    /// impl Status for Venom {
    ///     const NAME: &str = "venom";
    ///     const STACKING: Stacking = Stacking::PerCaster;
    ///
    ///     fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
    ///         modifiers.tick_every(Millis::SECOND);
    ///     }
    ///
    ///     fn tick(&mut self, cx: &mut Context) {
    ///         cx.damage(cx.holder(), Damage::spell(4.0) * cx.stacks() as f32);
    ///     }
    /// }
    /// ```
    pub enum Stacking else Refresh {
        /// There is only one. It takes the new caster, level, duration and fields, and counts one
        /// more [stack](Context::stacks); its ticks keep their rhythm.
        ///
        /// A lower level only counts its stack, and waits. If the higher one runs out first, the lower then
        /// refreshes it for what is left of its own time.
        Refresh = 0,
        /// There is one for each caster, refreshed in the same way.
        PerCaster = 1,
        /// Each application is separate.
        Separate = 2,
        /// There is only one, which is refreshed only by an application that would outlast it. This suits a stun.
        Longest = 3,
        /// As `Refresh`, but it is the one with less [strength](Modifiers::stacking_strength) that waits, whatever the levels.
        Strongest = 4,
    }
}

coded! {
    /// Why a status or task ended.
    ///
    /// A reason from a later release reads as [`Removed`](Self::Removed).
    ///
    /// ```
    /// # use ability_api::prelude::*;
    /// /// Goes off, unless somebody gets rid of it in time.
    /// #[derive(Default, Serialize, Deserialize)]
    /// struct Fuse;
    ///
    /// impl Status for Fuse {
    ///     const NAME: &str = "fuse";
    ///
    ///     fn end(&mut self, cx: &mut Context, why: End) {
    ///         if why == End::Expired {
    ///             cx.damage(cx.holder(), Damage::spell(200.0));
    ///         }
    ///     }
    /// }
    /// ```
    pub enum End else Removed {
        /// Its time ran out.
        Expired = 0,
        /// It was dispelled.
        Dispelled = 1,
        /// Its holder died.
        Death = 2,
        /// It was removed, or lost what it depended on: its ability, switch, buff or holder.
        Removed = 3,
        /// It was a channel, and its caster was stunned, silenced or given another order.
        Interrupted = 4,
        /// It ended itself, with [`Context::stop`] or [`Next::Stop`](crate::Next::Stop).
        Stopped = 5,
    }
}

/// How a status is applied. By default it shows the row's first buff, lasts the row's duration for its
/// holder, and can be dispelled if the ability's [class](SpellClass) allows that.
///
/// That duration follows edits to the row. A `Dur` or `HeroDur` of 0 means that it never runs out. With any other
/// length of zero, or in a TOML row that has no `Dur`, it is not applied at all.
///
/// ```
/// # use ability_api::prelude::*;
/// # #[derive(Default, Serialize, Deserialize)]
/// # struct Marked;
/// # impl Status for Marked { const NAME: &str = "marked"; }
/// fn cast(cx: &mut Context, target: Unit) {
///     let unseen = Terms::default().hidden().dispellable(false);
///     cx.apply_with(target, Marked, unseen.lasting(Millis(2500)));
/// }
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Terms {
    pub(crate) raw: RawTerms,
    /// A length that follows the row, in place of that in `raw`.
    pub(crate) from_row: Option<Length>,
}

impl Default for Terms {
    fn default() -> Self {
        let raw = RawTerms {
            buff: Some(0).into(),
            lasting: Lasting::Row.code(),
            length: Millis::ZERO,
            dispellable: true,
        };
        Self { raw, from_row: None }
    }
}

impl Terms {
    /// Those of a status that has no time limit and cannot be dispelled.
    pub fn until_removed() -> Self {
        Self::default().lasting(Millis::FOREVER).dispellable(false)
    }

    /// Shows the buff at this position in the row's `BuffID`, or the last one if there are fewer.
    pub fn buff(mut self, index: u32) -> Self {
        self.raw.buff = Some(index.min(u16::MAX.into())).into();
        self
    }

    /// Shows this buff, whatever the row lists. If the data has no such buff, it shows the row's last.
    pub fn buff_id(mut self, buff: Rawcode) -> Self {
        self.raw.buff = Some(buff.to_u32()).into();
        self
    }

    /// Shows no buff.
    pub fn hidden(mut self) -> Self {
        self.raw.buff = None.into();
        self
    }

    /// Lasts this long: a time, which may be [`Millis::FOREVER`], or a [`Field`](crate::Field) of the row.
    pub fn lasting(mut self, length: impl Into<Length>) -> Self {
        let length = length.into();
        self.raw.lasting = Lasting::Given.code();
        self.raw.length = length.fixed().unwrap_or_default();
        self.from_row = length.fixed().is_none().then_some(length);
        self
    }

    /// Lasts until the caster switches the ability off, loses it or dies, and cannot be dispelled. While the
    /// ability is off it does not take.
    pub fn while_on(mut self) -> Self {
        self.raw.lasting = Lasting::WhileOn.code();
        self.dispellable(false)
    }

    /// Lasts as long as the status or task that applies it, and cannot be dispelled. From any other hook it
    /// does not take. Two that apply it to one unit each give it their own, so both count.
    pub fn while_this_lasts(mut self) -> Self {
        self.raw.lasting = Lasting::WhileCaller.code();
        self.dispellable(false)
    }

    /// Whether [`Context::dispel`] removes it, if the ability's [class](SpellClass) allows that.
    pub fn dispellable(mut self, dispellable: bool) -> Self {
        self.raw.dispellable = dispellable;
        self
    }
}
