//! Waves, which travel a fixed distance and damage each foe that they pass.

use ability_api::prelude::*;
use warcraft_common::hostile_mask;

/// Sends a wave along the ground, which damages each foe that it passes until it has dealt its cap in all. What it is
/// aimed at gives only its direction. Its radius goes from `Area` to the final radius.
pub(crate) struct Shockwave;

/// A wave like Shockwave's, which in the stock row widens and reaches flyers.
pub(crate) struct CarrionSwarm;

/// A wave like Shockwave's, which sets those under Drunken Haze alight.
pub(crate) struct BreathOfFire;

/// A wave like Shockwave's, whose victims go on taking damage.
pub(crate) struct BreathOfFrost;

columns! {
    const DAMAGE: Field<f32> = Field::data('A');
    /// With 0 there is none.
    const DAMAGE_CAP: Field<f32> = Field::data('B');
    const DISTANCE: Field<f32> = Field::data('C');
    const FINAL_RADIUS: Field<f32> = Field::data('D');
}

columns! {
    as BREATH_COLUMNS;
    ..COLUMNS;
    const DAMAGE_PER_SECOND: Field<f32> = Field::data('E');
}

const DRUNKEN_HAZE: Tag = Tag::new("drunken-haze");

macro_rules! waves {
    ($($ability:ident: $code:literal, $columns:ident, $lingers:expr, [$($status:ty)?];)*) => {$(
        impl Ability for $ability {
            const CODE: Rawcode = rawcode!($code);
            const COLUMNS: &[NamedColumn] = $columns;
            const CLASS: SpellClass = SpellClass::Magic;
            const BLOCKING: Blocking = Blocking::Never;
            const USES: &[Export] = &[Export::missile::<Wave>(), $(Export::status::<$status>())?];
            type Target = Place;

            fn cast(cx: &mut Context, towards: Place) {
                send(cx, towards, $lingers);
            }
        }
    )*};
}

waves! {
    Shockwave: "AOsh", COLUMNS, Lingers::Never, [];
    CarrionSwarm: "AUcs", COLUMNS, Lingers::Never, [];
    BreathOfFire: "ANbf", BREATH_COLUMNS, Lingers::OnTheDrunk, [Seared];
    BreathOfFrost: "ACbf", BREATH_COLUMNS, Lingers::Always, [Seared];
}

/// Where the caster stands, and the direction from there to a place. Aimed at its own feet, that is the way it faces.
pub(crate) fn aim(cx: &Context, towards: Place) -> Option<(Point, f32)> {
    let (from, to) = cx.position(cx.caster()).zip(cx.position(towards))?;
    Some((from, if from == to { cx.facing(cx.caster())? } else { (to - from).angle() }))
}

fn send(cx: &mut Context, towards: Place, lingers: Lingers) {
    if let Some((from, heading)) = aim(cx, towards) {
        let end = from + Point::polar(cx.get(DISTANCE).max(0.0), heading);
        cx.launch(end, Wave { spent: 0.0, lingers });
        cx.sound(from);
    }
}

/// Which of a wave's victims go on taking damage.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
enum Lingers {
    #[default]
    Never,
    OnTheDrunk,
    Always,
}

#[derive(Default, Serialize, Deserialize)]
struct Wave {
    /// How much of the cap it has used, before its victims' protections.
    spent: f32,
    lingers: Lingers,
}

impl Missile for Wave {
    const NAME: &str = "wave";

    fn hitbox(&self, row: Row<'_>) -> Option<Hitbox> {
        let hitbox = Hitbox::new(row.get(Field::AREA)).growing_to(row.get(FINAL_RADIUS));
        Some(hitbox.targeting(hostile_mask(row)))
    }

    fn touch(&mut self, cx: &mut Context, unit: Unit) {
        if !cx.can_affect(unit) {
            return;
        }
        let (full, cap) = (cx.get(DAMAGE), cx.get(DAMAGE_CAP));
        let damage = if cap > 0.0 { full.min(cap - self.spent) } else { full };
        if damage > 0.0 {
            self.spent += damage;
            cx.damage(unit, Damage::spell(damage));
            cx.show(Slot::Special, unit);
        }
        let lingers = match self.lingers {
            Lingers::Never => false,
            Lingers::OnTheDrunk => cx.has_tag(unit, DRUNKEN_HAZE),
            Lingers::Always => true,
        };
        if lingers {
            cx.apply(unit, Seared);
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Seared;

impl Status for Seared {
    const NAME: &str = "seared";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.tick_every(Millis::SECOND);
    }

    fn tick(&mut self, cx: &mut Context) {
        cx.damage(cx.holder(), Damage::spell(cx.get(DAMAGE_PER_SECOND)));
    }
}
