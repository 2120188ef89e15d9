use ability_api::prelude::*;

/// While the caster channels, the foes in an area are drawn to its middle, held there, and hurt each second.
pub struct Whirlpool;

columns! {
    const DAMAGE_PER_SECOND: Field<f32> = Field::data('A');
    const PULL_SPEED: Field<f32> = Field::data('B');
}

impl Ability for Whirlpool {
    const CODE: Rawcode = rawcode!("Xapc");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::task::<Swirl>(), Export::status::<Caught>()];
    const CLASS: SpellClass = SpellClass::Magic;
    type Target = Point;

    fn cast(cx: &mut Context, centre: Point) {
        cx.channel(Millis::SECOND, Swirl { centre }, Field::DURATION);
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Swirl {
    centre: Point,
}

impl Task for Swirl {
    const NAME: &str = "swirl";

    fn start(&mut self, cx: &mut Context) {
        cx.show_lasting(Slot::Area, self.centre);
    }

    fn area(&self, row: Row<'_>) -> Option<Area> {
        Some(Area::at(self.centre, row.get(Field::AREA)))
    }

    fn enter(&mut self, cx: &mut Context, unit: Unit) {
        cx.apply_with(unit, Caught { centre: self.centre }, Terms::default().while_this_lasts());
    }

    fn leave(&mut self, cx: &mut Context, unit: Unit) {
        cx.release(unit);
    }

    fn run(&mut self, cx: &mut Context) -> Next {
        for foe in cx.targets_in(self.centre, cx.get(Field::AREA)) {
            cx.damage(foe, Damage::spell(cx.get(DAMAGE_PER_SECOND)));
        }
        Next::After(Millis::SECOND)
    }
}

/// The channel owns this, and this owns the pull, so whatever breaks the channel frees everyone.
#[derive(Default, Serialize, Deserialize)]
struct Caught {
    centre: Point,
}

impl Status for Caught {
    const NAME: &str = "caught";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.impose(Conditions::ROOTED);
    }

    fn apply(&mut self, cx: &mut Context) {
        cx.push(cx.holder(), Motion::to(self.centre, cx.get(PULL_SPEED)));
    }

    /// A knockback or a teleport breaks its hold.
    fn push_ended(&mut self, cx: &mut Context, _: Unit, why: PushEnd) {
        if why == PushEnd::Interrupted {
            cx.stop();
        }
    }
}
