use ability_api::prelude::*;

/// Stops time in an area, for the foes in it and any who wander in. They do nothing and feel nothing, until
/// time goes on and every blow that they were dealt lands at once, with interest.
pub struct Standstill;

columns! {
    const INTEREST: Field<f32> = Field::data('A');
}
/// How often it looks for newcomers.
const PERIOD: Millis = Millis(100);

impl Ability for Standstill {
    const CODE: Rawcode = rawcode!("Xhss");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::task::<Hush>(), Export::status::<Stopped>()];
    type Target = Point;

    fn cast(cx: &mut Context, centre: Point) {
        cx.sound(centre);
        cx.after(Millis::ZERO, Hush { centre });
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Hush {
    centre: Point,
}

impl Task for Hush {
    const NAME: &str = "standstill";

    fn start(&mut self, cx: &mut Context) {
        cx.show_lasting(Slot::Area, self.centre);
    }

    fn run(&mut self, cx: &mut Context) -> Next {
        if cx.elapsed() >= cx.get(Field::DURATION) {
            return Next::Stop;
        }
        for unit in cx.targets_in(self.centre, cx.get(Field::AREA)) {
            // Applying it again would wipe out what it has put off.
            if !cx.has::<Stopped>(unit) && !cx.is_in(unit, Conditions::MAGIC_IMMUNE) {
                cx.apply_with(unit, Stopped::default(), Terms::default().while_this_lasts());
            }
        }
        Next::After(PERIOD)
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Stopped {
    put_off: Vec<Damage>,
}

impl Status for Stopped {
    const NAME: &str = "stopped";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.impose(Conditions::STUNNED);
    }

    fn defend(&mut self, _: &mut Context, hit: &mut Hit) {
        self.put_off.push(hit.damage);
        hit.damage.amount = 0.0;
    }

    /// Each blow keeps its type, so armour counts as it would have.
    fn end(&mut self, cx: &mut Context, _: End) {
        if !self.put_off.is_empty() {
            cx.show(Slot::Special, cx.holder());
        }
        for &damage in &self.put_off {
            cx.damage(cx.holder(), damage * (1.0 + cx.get(INTEREST)));
        }
    }
}
