use ability_api::prelude::*;
use warcraft_common::{Lifetime, arrow, nock, raise_minions, takes_effect};

/// An arrow that adds to the attack's damage and marks its target. Whoever dies marked, by any hand, is spent on minions
/// for the archer. Heroes, structures and illusions give none.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct BlackArrow;

columns! {
    const BONUS: Field<f32> = Field::data('A').optional();
    const MINIONS: Field<u32> = Field::data('B');
    const MINION_TIME: Field<Millis> = Field::data('C');
}

const USES: &[Export] = &[Export::status::<BlackMark>(), Export::status::<Lifetime>()];

arrow!(BlackArrow: "ANba", Magic, COLUMNS);

impl Passive for BlackArrow {
    const CODE: Rawcode = <Self as Ability>::CODE;
    const USES: &[Export] = USES;

    fn orb_hits(cx: &mut Context, hit: &mut Hit) {
        if takes_effect(cx, hit.target) {
            hit.damage.amount += cx.get(BONUS);
            mark(cx, hit.target);
            cx.sound(hit.target);
        }
    }
}

impl Status for BlackArrow {
    const NAME: &str = "black-arrow";

    fn striking(&mut self, cx: &mut Context, strike: &mut events::Striking) {
        nock(cx, strike);
    }
}

/// What an Orb of Darkness casts as it hits: Black Arrow's mark, with any bonus as spell damage.
pub(crate) struct Darkness;

impl Ability for Darkness {
    const CODE: Rawcode = rawcode!("ANbs");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = USES;
    const CLASS: SpellClass = SpellClass::Magic;
    type Target = Unit;

    fn cast(cx: &mut Context, target: Unit) {
        mark(cx, target);
        cx.damage(target, Damage::spell(cx.get(BONUS)));
    }
}

/// The stock rows have a `HeroDur` of 0, which would mark the resistant for ever.
fn mark(cx: &mut Context, target: Unit) {
    cx.apply_with(target, BlackMark, Terms::default().lasting(Field::DURATION));
}

#[derive(Default, Serialize, Deserialize)]
struct BlackMark;

impl Status for BlackMark {
    const NAME: &str = "black-mark";

    fn end(&mut self, cx: &mut Context, why: End) {
        if why == End::Death {
            raise_minions(cx, MINIONS, MINION_TIME);
        }
    }
}
