//! One change from a form to the other. The type changes at once, and the morph is then played out.

use ability_api::prelude::*;

use crate::form::{ASCENT_TIME, BASE_FORM, FLAGS, LANDING_TIME};

pub(crate) const USES: [Export; 2] = [Export::task::<Morph>(), Export::status::<Morphing>()];

/// The morphing flags of `DataB`.
#[derive(Clone, Copy)]
pub(crate) struct Flags(pub(crate) u32);

impl Flags {
    /// Orders wait for the end of the morph, and do not cut it short.
    pub(crate) const UNINTERRUPTIBLE: u32 = 1;
    /// A flyer lands during the morph. Otherwise the landing adds to its length.
    pub(crate) const LANDS_AT_ONCE: u32 = 2;
    /// A flyer rises during the morph, and not after it.
    pub(crate) const RISES_AT_ONCE: u32 = 4;
    /// There is no way back, and the other form has nothing beyond its type.
    pub(crate) const PERMANENT: u32 = 8;
    /// The owner pays what the other type costs more.
    pub(crate) const PAID_FOR: u32 = 16;

    pub(crate) fn of(cx: &Context) -> Self {
        Self(cx.get(FLAGS))
    }

    pub(crate) fn has(self, flag: u32) -> bool {
        self.0 & flag != 0
    }
}

/// One of a row's two forms.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Side {
    Normal,
    Other,
}

impl Side {
    fn field(self) -> Field<Option<Rawcode>> {
        match self {
            Self::Normal => BASE_FORM,
            Self::Other => Field::UNIT,
        }
    }

    pub(crate) fn unit_type(self, cx: &Context) -> Option<Rawcode> {
        cx.get(self.field())
    }

    /// Whether the caster is in this form at any level, since it may have gained one meanwhile.
    pub(crate) fn holds(self, cx: &Context) -> bool {
        let Some(own) = cx.unit_type(cx.caster()) else { return false };
        (1..=cx.row().levels())
            .any(|level| cx.row_at(cx.alias(), level).get(self.field()) == Some(own))
    }
}

/// Changes the caster to a form, and returns whether it could.
pub(crate) fn morph(cx: &mut Context, to: Side, flags: Flags) -> bool {
    let unit = cx.caster();
    let (height, flown) = (cx.height(unit).unwrap_or(0.0), flying_height(cx));
    if !to.unit_type(cx).is_some_and(|form| change_type(cx, form)) {
        return false;
    }
    let mut length = cx.get(Field::CAST).max(cx.get(Field::DURATION));
    if flying_height(cx) < flown {
        cx.glide(unit, height, cx.get(LANDING_TIME));
        if !flags.has(Flags::LANDS_AT_ONCE) {
            length += cx.get(LANDING_TIME);
        }
    } else if flying_height(cx) > flown {
        if flags.has(Flags::RISES_AT_ONCE) || length == Millis::ZERO {
            cx.glide(unit, height, cx.get(ASCENT_TIME));
        } else {
            cx.glide(unit, 0.0, Millis::FOREVER);
        }
    }
    cx.show(Slot::Caster, unit);
    cx.sound(unit);
    if length > Millis::ZERO {
        let morph = Morph { is_outward: to == Side::Other };
        if flags.has(Flags::UNINTERRUPTIBLE) {
            if !cx.apply_with(unit, Morphing(morph), Terms::default().hidden().lasting(length)) {
                morph.take_off(cx);
            }
        } else {
            cx.channel(Millis::FOREVER, morph, length);
        }
    }
    true
}

/// Changes the caster's type. A hero keeps its attributes, whatever the new row says.
pub(crate) fn change_type(cx: &mut Context, unit_type: Rawcode) -> bool {
    let unit = cx.caster();
    let attributes = [Stat::Strength, Stat::Agility, Stat::Intelligence]
        .map(|stat| (stat, cx.base_stat(unit, stat).filter(|_| cx.is(unit, Traits::HERO))));
    if !cx.transform(unit, unit_type) {
        return false;
    }
    for (stat, before) in attributes {
        if let Some(before) = before.filter(|&before| cx.base_stat(unit, stat) != Some(before)) {
            cx.set_base_stat(unit, stat, before);
        }
    }
    true
}

fn flying_height(cx: &Context) -> f32 {
    let unit_type = cx.unit_type(cx.caster());
    unit_type.and_then(|it| cx.type_number(it, TypeNumber::FlyingHeight)).unwrap_or(0.0)
}

/// A morph that an order or a stun cuts short.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Morph {
    #[serde(rename = "takes_off")]
    is_outward: bool,
}

impl Morph {
    fn play(self, cx: &mut Context) {
        cx.animate_exactly(if self.is_outward { "morph" } else { "morph alternate" });
    }

    /// A flyer rises however its morph ends, so that nothing leaves it grounded.
    fn take_off(self, cx: &mut Context) {
        let side = if self.is_outward { Side::Other } else { Side::Normal };
        if side.holds(cx) && flying_height(cx) > 0.0 && cx.height(cx.caster()) == Some(0.0) {
            cx.glide(cx.caster(), 0.0, cx.get(ASCENT_TIME));
        }
    }
}

impl Task for Morph {
    const NAME: &str = "morph";

    fn start(&mut self, cx: &mut Context) {
        self.play(cx);
    }

    fn end(&mut self, cx: &mut Context, _: End) {
        self.take_off(cx);
    }
}

/// A morph that nothing cuts short.
#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
struct Morphing(Morph);

impl Status for Morphing {
    const NAME: &str = "morphing";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.impose(Conditions::STUNNED);
    }

    fn apply(&mut self, cx: &mut Context) {
        self.0.play(cx);
    }

    fn end(&mut self, cx: &mut Context, _: End) {
        self.0.take_off(cx);
    }
}
