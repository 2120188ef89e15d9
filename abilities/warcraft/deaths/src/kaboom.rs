use ability_api::prelude::*;

use crate::{blast, place_of_death};

/// Walks up to a unit or a point and blows itself up, leaving no corpse. The damage comes `Dur` later: in full close by,
/// less further out, and multiplied for buildings. Armour reduces it, and the sapper's mask spares no friend.
///
/// A row can have it go off when its unit is killed, too. On autocast it picks the nearest foe in sight.
pub(crate) struct Kaboom;

columns! {
    ..blast::BLAST;
    const BUILDING_FACTOR: Field<f32> = Field::data('E');
    const EXPLODES_ON_DEATH: Field<bool> = Field::data('F').optional();
}

/// How far a unit with no weapon, and so no acquisition range, looks for a foe.
const UNARMED_SEARCH_RANGE: f32 = 500.0;

impl Ability for Kaboom {
    const CODE: Rawcode = rawcode!("Asds");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::task::<Fuse>()];
    const CLASS: SpellClass = SpellClass::Physical;
    const SWITCH: Switch = Switch::Autocast;
    const BLOCKING: Blocking = Blocking::Never;
    type Target = Place;

    fn cast(cx: &mut Context, _: Place) {
        let Some(at) = cx.position(cx.caster()) else { return };
        cx.edit_state::<Explosives>(cx.caster(), |explosives| explosives.are_spent = true);
        cx.after(Field::DURATION, Fuse { at });
        cx.vanish(cx.caster());
    }

    fn autocast(cx: &Context) -> Option<Place> {
        let range = cx.stat(cx.caster(), Stat::AcquisitionRange).filter(|&range| range > 0.0);
        cx.targets_touching(cx.caster(), range.unwrap_or(UNARMED_SEARCH_RANGE))
            .find(|&unit| cx.is_enemy(unit) && cx.can_see(unit) && cx.can_affect(unit))
            .map(Place::Unit)
    }
}

/// Sets off Kaboom! when its unit is killed, if the row says so.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Explosives {
    are_spent: bool,
}

impl Passive for Explosives {
    const CODE: Rawcode = Kaboom::CODE;
    const USES: &[Export] = Kaboom::USES;
}

impl Status for Explosives {
    const NAME: &str = "kaboom-explosives";

    fn end(&mut self, cx: &mut Context, why: End) {
        let goes_off = cx.get(EXPLODES_ON_DEATH) && !self.are_spent;
        if let Some(at) = place_of_death(cx, why).filter(|_| goes_off) {
            cx.after(Field::DURATION, Fuse { at });
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Fuse {
    at: Point,
}

impl Task for Fuse {
    const NAME: &str = "kaboom-fuse";

    fn run(&mut self, cx: &mut Context) -> Next {
        for (unit, amount) in blast::victims(cx, self.at) {
            let factor = if cx.is(unit, Traits::STRUCTURE) { cx.get(BUILDING_FACTOR) } else { 1.0 };
            blast::hurt(cx, unit, amount * factor);
        }
        blast::present(cx, self.at);
        Next::Stop
    }
}
