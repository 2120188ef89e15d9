use ability_api::prelude::*;

/// Leaps to a point. For a time the same order is then [`ReelIn`], which has a row of its own.
pub struct Grapnel;

columns! {
    const SPEED: Field<f32> = Field::data('A');
    const SECOND_STAGE: Field<Option<Rawcode>> = Field::data('B');
}
const LEAP_HEIGHT: f32 = 160.0;

impl Ability for Grapnel {
    const CODE: Rawcode = rawcode!("Xar1");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::status::<Roped>()];
    type Target = Point;

    fn cast(cx: &mut Context, goal: Point) {
        let Some(anchor) = cx.position(cx.caster()) else { return };
        cx.sound(anchor);
        cx.apply(cx.caster(), Roped { anchor });
        cx.push(cx.caster(), Motion::to(goal, cx.get(SPEED)).leaping(LEAP_HEIGHT));
    }
}

/// Holds what the second stage needs to know. When it ends, the first stage is back.
#[derive(Default, Serialize, Deserialize)]
struct Roped {
    anchor: Point,
}

impl Status for Roped {
    const NAME: &str = "roped";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        if let Some(alias) = row.get(SECOND_STAGE) {
            modifiers.next_stage(alias);
        }
    }

    fn apply(&mut self, cx: &mut Context) {
        cx.show_lasting(Slot::Effect, self.anchor);
    }
}

/// Returns to where the leap began.
pub struct ReelIn;

impl Ability for ReelIn {
    const CODE: Rawcode = rawcode!("Xar2");
    const TIMING: Timing = Timing::Immediate;
    type Target = ();

    fn validate(cx: &Context, (): ()) -> Result<(), Refusal> {
        if cx.has::<Roped>(cx.caster()) { Ok(()) } else { Err(Refusal::new("it has not leapt")) }
    }

    fn cast(cx: &mut Context, (): ()) {
        let Some(Roped { anchor }) = cx.state_of(cx.caster()) else { return };
        cx.teleport(cx.caster(), anchor);
        cx.show(Slot::Special, anchor);
        cx.sound(anchor);
        cx.remove::<Roped>(cx.caster());
    }
}
