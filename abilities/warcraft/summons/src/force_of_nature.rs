use ability_api::prelude::*;
use warcraft_common::{Lifetime, MOST_SUMMONED, summon_group};

/// Fells the trees that are nearest to a point, and puts a treant where each stood. It is refused if the area has none.
pub(crate) struct ForceOfNature;

columns! {
    const COUNT: Field<u32> = Field::data('A');
}

impl Ability for ForceOfNature {
    const CODE: Rawcode = rawcode!("AEfn");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::status::<Lifetime>()];
    const CLASS: SpellClass = SpellClass::Universal;
    type Target = Point;

    fn validate(cx: &Context, at: Point) -> Result<(), Refusal> {
        if trees(cx, at).is_empty() { Err(Refusal::new("there is no tree there")) } else { Ok(()) }
    }

    fn cast(cx: &mut Context, at: Point) {
        let trees = trees(cx, at);
        // All fall first, so that none is in the way of a treant.
        trees.iter().for_each(|&(tree, _)| cx.kill(tree));
        for (_, stump) in trees {
            summon_group(cx, cx.get(Field::UNIT), 1, stump, Slot::Target);
        }
        cx.sound(at);
    }
}

fn trees(cx: &Context, at: Point) -> Vec<(Unit, Point)> {
    cx.targets_touching(at, cx.get(Field::AREA))
        .filter(|&tree| cx.is(tree, Traits::DESTRUCTABLE))
        .filter_map(|tree| Some((tree, cx.position(tree)?)))
        .take(cx.get(COUNT).min(MOST_SUMMONED) as usize)
        .collect()
}
