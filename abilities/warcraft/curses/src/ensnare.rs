use ability_api::prelude::*;

/// Throws a net that holds a unit where it is, breaks its channel, and drags a flyer down.
///
/// It is no magic: neither immunity nor a spell shield stops it, nothing dispels it, and it cannot catch the ethereal.
///
/// Differences: the constants `EnsnareIsMagic` and `WebIsMagic` are not read.
pub(crate) struct Ensnare;

columns! {
    const DESCENT_TIME: Field<Millis> = Field::data('A');
    const STARTING_HEIGHT: Field<f32> = Field::data('B');
    const MELEE_RANGE: Field<f32> = Field::data('C');
}

impl Ability for Ensnare {
    const CODE: Rawcode = rawcode!("Aens");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Physical;
    const BLOCKING: Blocking = Blocking::Never;
    const USES: &[Export] = &[Export::missile::<Net>(), Export::status::<Bound>()];
    type Target = Unit;

    fn cast(cx: &mut Context, target: Unit) {
        cx.launch(target, Net);
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Net;

impl Missile for Net {
    const NAME: &str = "net";

    fn land(&mut self, cx: &mut Context, at: Place) {
        if let Place::Unit(target) = at
            && !cx.is_in(target, Conditions::INVULNERABLE)
        {
            cx.sound(target);
            // The row lists the buff for flyers first.
            cx.apply_with(
                target,
                Bound,
                Terms::default().buff(u32::from(!cx.is(target, Traits::AIR))),
            );
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Bound;

impl Status for Bound {
    const NAME: &str = "bound";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers
            .tag(Tag::HARMFUL)
            .impose(Conditions::ROOTED | Conditions::GROUNDED)
            .at_least(Stat::AttackRange, row.get(MELEE_RANGE));
    }

    fn apply(&mut self, cx: &mut Context) {
        cx.interrupt(cx.holder());
        if is_free_flyer(cx) {
            cx.glide(cx.holder(), cx.get(STARTING_HEIGHT), cx.get(DESCENT_TIME));
        }
    }

    fn end(&mut self, cx: &mut Context, _: End) {
        if is_free_flyer(cx) {
            cx.glide(cx.holder(), 0.0, cx.get(DESCENT_TIME));
        }
    }
}

/// True just before the first bind takes hold, and just after the last has let go.
fn is_free_flyer(cx: &Context) -> bool {
    cx.is(cx.holder(), Traits::AIR) && !cx.is_in(cx.holder(), Conditions::GROUNDED)
}
