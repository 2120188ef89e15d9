//! Abilities that each unit can cast only so many times.

use ability_api::prelude::*;

const SPENT: Tag = Tag::new("supply-spent");

/// Refuses a caster who has used all that the cell allows. Zero allows any number.
pub(crate) fn check(cx: &Context, supply: Field<usize>) -> Result<(), Refusal> {
    let is_use = |status: &StatusInfo| status.alias == cx.alias() && status.tags.contains(&SPENT);
    let used = cx.statuses(cx.caster()).into_iter().filter(is_use).count();
    if (1..=used).contains(&cx.get(supply)) {
        Err(Refusal::new("it has none left"))
    } else {
        Ok(())
    }
}

pub(crate) fn spend(cx: &mut Context, supply: Field<usize>) {
    if cx.get(supply) > 0 {
        cx.apply_with(cx.caster(), Spent, Terms::until_removed().hidden());
    }
}

/// Records one use.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Spent;

impl Status for Spent {
    const NAME: &str = "supply-spent";
    const STACKING: Stacking = Stacking::Separate;

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.tag(SPENT);
    }
}
