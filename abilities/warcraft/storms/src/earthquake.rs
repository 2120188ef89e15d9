use ability_api::prelude::*;

/// Shakes an area for as long as it is channelled: structures and trees crumble, and walkers slow.
///
/// A mask that names no relation hits only enemies, unless the setting `EarthquakeFriendlyFire` is
/// true. Differences: the slow outlasts the channel by up to a second, two quakes do not slow more
/// than one, and `DataD` and the second buff are unused.
pub(crate) struct Earthquake;

columns! {
    const DELAY: Field<Millis> = Field::data('A');
    const DAMAGE_PER_SECOND: Field<f32> = Field::data('B');
    const SLOWED: Field<f32> = Field::data('C');
}
const SLOWEST: f32 = 140.0;
/// How far the ground heaves, and how often its shape changes. No column is known to hold either.
const HEAVE: f32 = 48.0;
const HEAVE_INTERVAL: Millis = Millis(200);

impl Ability for Earthquake {
    const CODE: Rawcode = rawcode!("AOeq");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::task::<Quake>(), Export::status::<Shaken>()];
    type Target = Point;

    fn cast(cx: &mut Context, at: Point) {
        cx.channel(DELAY, Quake { at }, Field::DURATION);
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Quake {
    at: Point,
}

impl Task for Quake {
    const NAME: &str = "earthquake";

    fn start(&mut self, cx: &mut Context) {
        cx.show_lasting(Slot::Area, self.at);
        cx.sound(self.at);
    }

    fn run(&mut self, cx: &mut Context) -> Next {
        cx.quake(self.at, cx.get(Field::AREA), HEAVE, HEAVE_INTERVAL, Millis::SECOND);
        let mut mask = cx.row().targets();
        if !mask.intersects(Targets::RELATIONS) && cx.setting("EarthquakeFriendlyFire") == Some(0.0)
        {
            mask |= Targets::ENEMY;
        }
        for unit in cx.units_in(self.at, cx.get(Field::AREA), mask) {
            if cx.is(unit, Traits::STRUCTURE | Traits::DESTRUCTABLE) {
                cx.damage(unit, Damage::universal(cx.get(DAMAGE_PER_SECOND)));
            } else {
                // Long enough to be renewed by the next pulse.
                cx.apply_with(unit, Shaken, Terms::default().lasting(Millis::SECOND + cx.step()));
            }
        }
        Next::After(Millis::SECOND)
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Shaken;

impl Status for Shaken {
    const NAME: &str = "shaken";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers
            .add_share(Stat::MoveSpeed, -row.get(SLOWED))
            .allow_down_to(Stat::MoveSpeed, SLOWEST);
    }
}
