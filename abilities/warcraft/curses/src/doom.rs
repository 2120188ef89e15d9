use ability_api::prelude::*;
use warcraft_common::{Lifetime, check_creep_level, present};

use crate::affliction::check_resistance;

/// Silences a unit and hurts it each second, through any immunity, until it dies. Whoever kills it, demons then rise
/// from its corpse for the caster. Nothing dispels it.
///
/// It refuses resistant units if its mask keeps heroes out, and creeps above a level.
pub(crate) struct Doom;

columns! {
    const DAMAGE_PER_SECOND: Field<f32> = Field::data('A');
    const DEMONS: Field<u32> = Field::data('B');
    const DEMON_LIFETIME: Field<Millis> = Field::data('C');
    const MAX_CREEP_LEVEL: Field<u32> = Field::data('D').optional();
    const SPEED_LOST: Field<f32> = Field::data('E').optional();
}

/// No row raises more from one corpse, whatever it says.
const MOST_DEMONS: u32 = 256;

impl Ability for Doom {
    const CODE: Rawcode = rawcode!("ANdo");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Magic;
    const USES: &[Export] = &[Export::status::<Doomed>(), Export::status::<Lifetime>()];
    type Target = Unit;

    fn validate(cx: &Context, target: Unit) -> Result<(), Refusal> {
        check_resistance(cx, target)?;
        check_creep_level(cx, target, cx.get(MAX_CREEP_LEVEL))
    }

    fn cast(cx: &mut Context, target: Unit) {
        cx.apply_with(target, Doomed::default(), Terms::default().dispellable(false));
        present(cx, [target]);
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Doomed {
    /// Where the demons rise if the holder leaves no corpse.
    last_seen: Point,
}

impl Doomed {
    fn follow(&mut self, cx: &Context) {
        self.last_seen = cx.position(cx.holder()).unwrap_or(self.last_seen);
    }
}

impl Status for Doomed {
    const NAME: &str = "doomed";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers
            .tag(Tag::HARMFUL)
            .impose(Conditions::SILENCED)
            .add_share(Stat::MoveSpeed, -row.get(SPEED_LOST))
            .tick_every(Millis::SECOND);
    }

    fn apply(&mut self, cx: &mut Context) {
        self.follow(cx);
    }

    fn tick(&mut self, cx: &mut Context) {
        self.follow(cx);
        cx.damage(cx.holder(), Damage::universal(cx.get(DAMAGE_PER_SECOND)));
    }

    fn end(&mut self, cx: &mut Context, why: End) {
        if why != End::Death {
            return;
        }
        self.follow(cx);
        let victim = cx.holder();
        if !cx.is_alive(victim) && !cx.is(victim, Traits::HERO) {
            cx.vanish(victim);
        }
        let Some(demon_type) = cx.get(Field::UNIT) else { return };
        let terms = Terms::default().buff(1).lasting(DEMON_LIFETIME).dispellable(false);
        for _ in 0..cx.get(DEMONS).min(MOST_DEMONS) {
            let Some(demon) = cx.summon(demon_type, self.last_seen) else { return };
            cx.apply_with(demon, Lifetime::default(), terms);
        }
    }
}
