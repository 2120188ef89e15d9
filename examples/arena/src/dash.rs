use ability_api::prelude::*;

/// Dashes to a point, through any units, and cuts the foes round where it ends. A wall ends it early.
pub struct Lunge;

columns! {
    const SPEED: Field<f32> = Field::data('A');
    /// Of the caster's average attack.
    const DAMAGE_SHARE: Field<f32> = Field::data('B');
}

impl Ability for Lunge {
    const CODE: Rawcode = rawcode!("Xada");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::status::<Lunging>()];
    const TIMING: Timing = Timing::Immediate;
    type Target = Point;

    fn validate(cx: &Context, _: Point) -> Result<(), Refusal> {
        let is_held = cx.is_in(cx.caster(), Conditions::ROOTED | Conditions::PUSHED);
        if is_held { Err(Refusal::new("it cannot move")) } else { Ok(()) }
    }

    fn cast(cx: &mut Context, goal: Point) {
        let until_it_ends = Terms::until_removed();
        cx.sound(cx.caster());
        cx.apply_with(cx.caster(), Lunging { goal }, until_it_ends);
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Lunging {
    goal: Point,
}

impl Status for Lunging {
    const NAME: &str = "lunging";

    fn apply(&mut self, cx: &mut Context) {
        if !cx.push(cx.holder(), Motion::to(self.goal, cx.get(SPEED))) {
            cx.stop();
        }
    }

    fn push_ended(&mut self, cx: &mut Context, dasher: Unit, why: PushEnd) {
        cx.stop();
        if why == PushEnd::Interrupted {
            return;
        }
        let damage = cx.stat(dasher, Stat::AttackDamage).unwrap_or(0.0) * cx.get(DAMAGE_SHARE);
        for foe in cx.targets_in(dasher, cx.get(Field::AREA)) {
            cx.damage(foe, Damage::new(damage, AttackType::Hero, DamageKind::Physical));
            cx.show(Slot::Special, foe);
        }
    }
}
