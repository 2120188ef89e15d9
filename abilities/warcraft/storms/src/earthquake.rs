use ability_api::prelude::*;

/// Shakes an area for as long as it is channelled: structures and trees crumble, and walkers slow.
///
/// Its radius goes evenly from `Area` to the final radius, if the row has one. Two quakes slow no more than one. A mask
/// that names no relation hits only enemies, unless the setting `EarthquakeFriendlyFire` is true.
///
/// Differences: the second buff is unused, since what the game does with it is not known.
pub(crate) struct Earthquake;

columns! {
    const DELAY: Field<Millis> = Field::data('A');
    const DAMAGE_PER_SECOND: Field<f32> = Field::data('B');
    const SLOWED: Field<f32> = Field::data('C');
    const FINAL_RADIUS: Field<f32> = Field::data('D').optional();
}
const SLOWEST: f32 = 140.0;
/// How far the ground heaves, and how often its shape changes. No column is known to hold either.
const HEAVE: f32 = 48.0;
const HEAVE_INTERVAL: Millis = Millis(200);

impl Ability for Earthquake {
    const CODE: Rawcode = rawcode!("AOeq");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Magic;
    const USES: &[Export] = &[Export::task::<Quake>(), Export::status::<Shaken>()];
    type Target = Point;

    fn cast(cx: &mut Context, at: Point) {
        cx.channel(DELAY, Quake { at, slowed: Vec::new() }, Field::DURATION);
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Quake {
    at: Point,
    /// Those whom the last pulse slowed.
    slowed: Vec<Unit>,
}

fn radius(cx: &Context) -> f32 {
    let (first, last) = (cx.get(Field::AREA), cx.get(FINAL_RADIUS));
    let share = cx.elapsed().fraction_of(cx.elapsed() + cx.remaining());
    if last > 0.0 { first + (last - first) * share } else { first }
}

impl Task for Quake {
    const NAME: &str = "earthquake";

    fn start(&mut self, cx: &mut Context) {
        cx.show_lasting(Slot::Area, self.at);
        cx.sound(self.at);
    }

    fn run(&mut self, cx: &mut Context) -> Next {
        let radius = radius(cx);
        cx.quake(self.at, radius, HEAVE, HEAVE_INTERVAL, Millis::SECOND);
        let mut mask = cx.row().targets();
        if !mask.intersects(Targets::RELATIONS) && cx.setting("EarthquakeFriendlyFire") == Some(0.0)
        {
            mask |= Targets::ENEMY;
        }
        self.slowed.clear();
        for unit in cx.units_touching(self.at, radius, mask) {
            if cx.is(unit, Traits::STRUCTURE | Traits::DESTRUCTABLE) {
                cx.damage(unit, Damage::universal(cx.get(DAMAGE_PER_SECOND)));
            } else {
                // Long enough to be renewed by the next pulse.
                cx.apply_with(unit, Shaken, Terms::default().lasting(Millis::SECOND + cx.step()));
                self.slowed.push(unit);
            }
        }
        Next::After(Millis::SECOND)
    }

    fn end(&mut self, cx: &mut Context, _: End) {
        for &unit in &self.slowed {
            for status in cx.statuses(unit) {
                if (status.caster, status.alias) == (cx.caster(), cx.alias()) {
                    cx.end_status(status.id);
                }
            }
        }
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
