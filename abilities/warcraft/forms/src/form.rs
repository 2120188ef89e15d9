//! What every change of form does. `DataA` is the normal type, and `UnitID` the other.

use ability_api::prelude::*;

use crate::morph::{self, Flags, Side};

columns! {
    as MORPH;
    pub(crate) const BASE_FORM: Field<Option<Rawcode>> = Field::data('A');
    /// The sum of the [`Flags`].
    pub(crate) const FLAGS: Field<u32> = Field::data('B').optional();
    pub(crate) const ASCENT_TIME: Field<Millis> = Field::data('C').optional();
    pub(crate) const LANDING_TIME: Field<Millis> = Field::data('D').optional();
}

columns! {
    ..MORPH;
    /// How long the other form lasts; with none, until it is turned off.
    pub(crate) const FORM_TIME: Field<Millis> = Field::HERO_DURATION.optional();
}

/// What sets one change of form apart from the rest. [`form!`] makes an ability of it.
pub(crate) trait Form: 'static {
    const CODE: Rawcode;
    const COLUMNS: &'static [NamedColumn] = COLUMNS;
    /// The status that [`take`](Self::take) applies.
    const STATUS: Option<Export> = None;
    /// Whether an order can end the other form.
    const IS_REVERSIBLE: bool = true;
    /// Whether a unit of either type obeys the orders without having the ability.
    const IS_INNATE: bool = false;

    fn flags(cx: &Context) -> Flags {
        Flags::of(cx)
    }

    /// Any further condition for taking the other form.
    fn check(_: &Context) -> Result<(), Refusal> {
        Ok(())
    }

    /// Gives the caster what the other form has beyond its type, usually with [`keep_while_changed`].
    fn take(_: &mut Context, _: Entry) {}
}

/// How a unit came to be in the other form.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Entry {
    Cast,
    /// It was placed, copied or revived so.
    Found,
}

/// Makes a [`Form`] an ability. With a name, it is also a passive, which tells what form a new unit is in.
macro_rules! form {
    ($form:ty) => {
        impl Ability for $form {
            const CODE: Rawcode = <Self as Form>::CODE;
            const COLUMNS: &[NamedColumn] = <Self as Form>::COLUMNS;
            const USES: &[Export] = &$crate::form::uses::<Self>();
            const SWITCH: Switch = if Self::IS_REVERSIBLE { Switch::Toggle } else { Switch::None };
            const TIMING: Timing = Timing::Immediate;
            const CLASS: SpellClass = SpellClass::Universal;
            const IS_FORM: bool = Self::IS_INNATE;
            type Target = ();

            fn validate(cx: &Context, (): ()) -> Result<(), Refusal> {
                $crate::form::validate::<Self>(cx)
            }

            fn cast(cx: &mut Context, (): ()) {
                $crate::form::change::<Self>(cx);
            }

            fn turn_off(cx: &mut Context) {
                $crate::form::change_back::<Self>(cx);
            }
        }

        impl Passive for $form {
            const CODE: Rawcode = <Self as Form>::CODE;
        }
    };
    ($form:ty, $name:literal) => {
        form!($form);

        impl Status for $form {
            const NAME: &str = $name;

            fn apply(&mut self, cx: &mut Context) {
                $crate::form::recognise::<Self>(cx);
            }
        }
    };
}
pub(crate) use form;

pub(crate) const fn uses<F: Form>() -> [Export; 4] {
    let timer = Export::status::<TimedForm>();
    let own = if let Some(own) = F::STATUS { own } else { timer };
    [morph::USES[0], morph::USES[1], timer, own]
}

pub(crate) fn validate<F: Form>(cx: &Context) -> Result<(), Refusal> {
    if !Side::Normal.holds(cx) {
        return Err(Refusal::new("its type cannot take that form"));
    }
    let Price { gold, lumber } = price::<F>(cx);
    if cx.gold(cx.player()) < gold {
        Err(Refusal::new("not enough gold"))
    } else if cx.lumber(cx.player()) < lumber {
        Err(Refusal::new("not enough lumber"))
    } else {
        F::check(cx)
    }
}

/// Takes the other form. Invoked on a unit that is in it, this changes it back.
pub(crate) fn change<F: Form>(cx: &mut Context) {
    if !Side::Normal.holds(cx) {
        return change_back::<F>(cx);
    }
    let (flags, player) = (F::flags(cx), cx.player());
    if !morph::morph(cx, Side::Other, flags) {
        return cx.switch(false);
    }
    let Price { gold, lumber } = price::<F>(cx);
    cx.set_gold(player, cx.gold(player).saturating_sub(gold));
    cx.set_lumber(player, cx.lumber(player).saturating_sub(lumber));
    cx.switch(!flags.has(Flags::PERMANENT));
    if flags.has(Flags::PERMANENT) {
        return;
    }
    F::take(cx, Entry::Cast);
    // A form that no order ends is at least ended by death.
    if cx.get(FORM_TIME) > Millis::ZERO || !F::IS_REVERSIBLE {
        cx.apply_with(cx.caster(), TimedForm, Terms::default().lasting(FORM_TIME));
    }
}

pub(crate) fn change_back<F: Form>(cx: &mut Context) {
    cx.switch(false);
    for status in cx.statuses(cx.caster()) {
        if status.tags.contains(&TIMER) && cx.code_of(status.alias) == Some(F::CODE) {
            cx.end_status(status.id);
        }
    }
    if Side::Other.holds(cx) {
        morph::morph(cx, Side::Normal, F::flags(cx));
    }
}

/// A unit that begins in the other form has the ability on already.
pub(crate) fn recognise<F: Form>(cx: &mut Context) {
    let is_changed = Side::Other.holds(cx) && !F::flags(cx).has(Flags::PERMANENT);
    cx.switch(is_changed);
    if is_changed {
        F::take(cx, Entry::Found);
    }
}

/// Puts a status on the caster until it leaves the other form.
pub(crate) fn keep_while_changed(cx: &mut Context, status: impl Status) {
    cx.apply_with(cx.caster(), status, Terms::default().hidden().while_on());
}

struct Price {
    gold: u32,
    lumber: u32,
}

/// How much more the other type costs, if the row asks for payment.
fn price<F: Form>(cx: &Context) -> Price {
    let is_paid_for = F::flags(cx).has(Flags::PAID_FOR);
    let extra = |number| {
        let cost = |side: Side| cx.type_number(side.unit_type(cx)?, number);
        let costs = cost(Side::Other).zip(cost(Side::Normal)).filter(|_| is_paid_for);
        costs.map_or(0, |(other, normal)| (other - normal) as u32)
    };
    Price { gold: extra(TypeNumber::GoldCost), lumber: extra(TypeNumber::LumberCost) }
}

const TIMER: Tag = Tag::new("timed-form");

/// The other form lasts no longer than this does, however it ends.
#[derive(Default, Serialize, Deserialize)]
struct TimedForm;

impl Status for TimedForm {
    const NAME: &str = "on-the-wing";
    const STACKING: Stacking = Stacking::Separate;

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.tag(TIMER);
    }

    fn end(&mut self, cx: &mut Context, why: End) {
        if !Side::Other.holds(cx) {
            return;
        }
        if why != End::Death && cx.is_alive(cx.holder()) {
            cx.invoke(cx.holder(), cx.alias(), cx.level(), None);
        } else if let Some(normal) = cx.get(BASE_FORM) {
            morph::change_type(cx, normal);
        }
    }
}
