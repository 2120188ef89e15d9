use std::f32::consts::TAU;

use ability_api::diablo::{Cell, Launch, Path};
use ability_api::prelude::*;

use crate::common::MOST;

/// Fires a row of `Missiles.txt`, at the level that it is cast at.
pub(crate) struct FireMissile;

columns! {
    const MISSILE: Field<String> = Field::data('A');
    /// The skill that makes it, if not its usual one.
    const SKILL: Field<String> = Field::data('B').optional();
    /// `lob`, `spiral` or `zigzag`, if it does not fly straight.
    const PATH: Field<String> = Field::data('C').optional();
    /// How many go out in a ring, if more than one.
    const RING: Field<i32> = Field::data('D').optional();
}
/// How far away those of a ring are aimed.
const RING_RADIUS: f32 = 30.0 * Cell::SIDE;

impl Ability for FireMissile {
    const CODE: Rawcode = rawcode!("Amis");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const BLOCKING: Blocking = Blocking::Never;
    type Target = Place;

    fn validate(cx: &Context, _: Place) -> Result<(), Refusal> {
        cx.missile_row(&cx.get(MISSILE))
            .ok_or(Refusal::new("its `missile` (DataA) names no missile"))?;
        path(cx).map(drop)
    }

    fn cast(cx: &mut Context, at: Place) {
        let launch =
            Launch::new(cx.missile_row(&cx.get(MISSILE))).path(path(cx).unwrap_or(Path::Straight));
        let skill = Some(cx.get(SKILL)).filter(|name| !name.is_empty());
        let count = cx.get(RING).min(MOST);
        let Some(centre) = cx.position(cx.caster()).filter(|_| count > 1) else {
            cx.fire_with(launch, at, skill.as_deref());
            return;
        };
        for index in 0..count {
            let way = Point::polar(RING_RADIUS, TAU * index as f32 / count as f32);
            cx.fire_with(launch, centre + way, skill.as_deref());
        }
    }
}

fn path(cx: &Context) -> Result<Path, Refusal> {
    Ok(match cx.get(PATH).to_lowercase().as_str() {
        "" | "straight" => Path::Straight,
        "lob" => Path::Lob,
        "spiral" => Path::Spiral,
        "zigzag" => Path::Zigzag,
        _ => {
            return Err(Refusal::new("its `path` (DataC) must be straight, lob, spiral or zigzag"));
        }
    })
}
