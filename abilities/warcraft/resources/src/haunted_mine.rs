use ability_api::prelude::*;

use crate::workings::{AtWork, MOST_WORKERS, Shift, Worked, Workings, check_vacancy};

/// A mine that acolytes work from marked places on a ring round it.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct HauntedMine {
    workings: Workings,
}

columns! {
    ..super::workings::COLUMNS;
    const RING_RADIUS: Field<f32> = Field::data('D');
}

impl Passive for HauntedMine {
    const CODE: Rawcode = rawcode!("Abgm");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = Workings::USES;
    const CLASS: SpellClass = SpellClass::Universal;
}

impl Status for HauntedMine {
    const NAME: &str = "haunted-mine";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        Workings::modify(row, modifiers);
    }

    fn apply(&mut self, cx: &mut Context) {
        self.workings.open(cx);
        for (angle, place) in ring(cx, cx.holder()) {
            let mark = cx.show_lasting(Slot::Effect, place);
            cx.set_effect_facing(mark, angle);
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.workings.work(cx);
    }
}

/// Takes the nearest free place on a haunted mine's ring, and works there.
///
/// Differences: a worker in range jumps to its place.
pub(crate) struct AcolyteHarvest;

impl Ability for AcolyteHarvest {
    const CODE: Rawcode = rawcode!("Aaha");
    const USES: &[Export] =
        &[Export::task::<Shift>(), Export::status::<Worked>(), Export::status::<AtWork>()];
    const TIMING: Timing = Timing::Immediate;
    const CHECKS_MASK: bool = false;
    const CLASS: SpellClass = SpellClass::Universal;
    type Target = Unit;

    fn validate(cx: &Context, mine: Unit) -> Result<(), Refusal> {
        let row = cx
            .row_of(mine, HauntedMine::CODE)
            .ok_or(Refusal::new("the target must be a haunted mine"))?;
        check_vacancy(cx, mine, row)
    }

    fn cast(cx: &mut Context, mine: Unit) {
        /// How far from a place a worker may have been put, if something stood on it.
        const NEAR: f32 = 64.0;
        let Some(from) = cx.position(cx.caster()) else { return };
        let anyone = Targets::VULNERABLE | Targets::INVULNERABLE;
        let is_free =
            |&place: &Point| !cx.units_in(place, NEAR, anyone).any(|unit| cx.has::<AtWork>(unit));
        let nearest = ring(cx, mine)
            .into_iter()
            .map(|(_, place)| place)
            .filter(is_free)
            .min_by(|a, b| a.distance(from).total_cmp(&b.distance(from)));
        cx.teleport(cx.caster(), nearest.unwrap_or(from));
        cx.sound(cx.caster());
        Shift::begin(cx, mine);
    }
}

/// The workers' places, the first due north, each with its direction from the mine.
fn ring(cx: &Context, mine: Unit) -> Vec<(f32, Point)> {
    /// No ring has more, whatever its row says.
    const MOST: u32 = 64;
    let Some((centre, row)) = cx.position(mine).zip(cx.row_of(mine, HauntedMine::CODE)) else {
        return Vec::new();
    };
    let count = row.get(MOST_WORKERS).min(MOST);
    let angle = |place: u32| std::f32::consts::TAU * (0.25 + place as f32 / count as f32);
    (0..count)
        .map(angle)
        .map(|angle| (angle, centre + Point::polar(row.get(RING_RADIUS), angle)))
        .collect()
}
