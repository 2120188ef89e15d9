use std::f32::consts::{PI, TAU};

use ability_api::prelude::*;

/// Gives a unit room for corpses, which do not decay there. They are put down `Dur` apart, and all at once if it dies.
///
/// While it has any it has the tag `corpse-cargo`, and invoking its Drop Corpse puts one down.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct CorpseHold {
    pub(crate) corpses: Vec<Corpse>,
}

/// All that is kept of a corpse, which is made anew as it is put down.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Corpse {
    pub(crate) unit_type: Rawcode,
    pub(crate) owner: Player,
}

columns! {
    const CAPACITY: Field<usize> = Field::data('A');
}

/// No row holds more, whatever it says.
const MOST: usize = 256;
/// How many places round the wagon its corpses are spread over.
const PLACES: usize = 8;
const LOADED: Tag = Tag::new("corpse-cargo");

impl Passive for CorpseHold {
    const CODE: Rawcode = rawcode!("Amtc");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Universal;
}

impl Status for CorpseHold {
    const NAME: &str = "corpse-hold";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        if !self.corpses.is_empty() {
            modifiers.tag(LOADED);
        }
    }

    fn end(&mut self, cx: &mut Context, _: End) {
        for (place, &corpse) in self.corpses.iter().enumerate() {
            put_down(cx, corpse, place);
        }
    }
}

/// The caster's hold's row.
pub(crate) fn row(cx: &Context) -> Option<Row<'_>> {
    cx.row_of(cx.caster(), CorpseHold::CODE)
}

/// What the caster carries.
pub(crate) fn corpses(cx: &Context) -> Vec<Corpse> {
    cx.state_of::<CorpseHold>(cx.caster()).unwrap_or_default().corpses
}

pub(crate) fn has_room(cx: &Context) -> bool {
    row(cx).is_some_and(|hold| corpses(cx).len() < hold.get(CAPACITY).min(MOST))
}

/// Returns whether there was room.
pub(crate) fn stow(cx: &mut Context, corpse: Corpse) -> bool {
    has_room(cx) && cx.edit_state::<CorpseHold>(cx.caster(), |hold| hold.corpses.push(corpse))
}

/// Puts down the corpse that came in last, and returns how many are left.
pub(crate) fn drop_one(cx: &mut Context) -> usize {
    let mut left = corpses(cx);
    let Some(corpse) = left.pop() else { return 0 };
    if !cx.edit_state::<CorpseHold>(cx.caster(), |hold| hold.corpses.truncate(left.len())) {
        return 0;
    }
    put_down(cx, corpse, left.len());
    left.len()
}

fn put_down(cx: &mut Context, corpse: Corpse, place: usize) {
    let wagon = cx.caster();
    let Some((at, facing)) = cx.position(wagon).zip(cx.facing(wagon)) else { return };
    let angle = facing + PI + TAU * (place % PLACES) as f32 / PLACES as f32;
    let at = at + Point::polar(2.0 * cx.body_radius(wagon).unwrap_or(0.0), angle);
    if let Some(body) = cx.create_corpse(corpse.unit_type, at) {
        cx.set_owner(body, corpse.owner);
    }
}
